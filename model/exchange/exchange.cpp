#include "model/exchange/exchange.h"

#include "model/compile/export.h"
#include "model/exchange/arb.h"
#include "model/exchange/csv.h"
#include "model/exchange/flutter.h"
#include "model/exchange/po.h"
#include "model/exchange/xliff.h"
#include "model/exchange/xlsx.h"
#include "model/exchange/xml.h"
#include "model/project/disk.h"
#include "model/text/language_names.h"
#include "model/translate/argument_names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace befall {
namespace {

bool isWithin(const ExportScope& scope, const StringRef& string, const Compiled& compiled,
              const std::vector<std::string>& languages) {
    const auto isWantedIn = [&](const std::string& language) {
        const Locale* locale = compiled.locale(language);
        return std::ranges::count(scope.states,
                                  stateOf(*string.source, locale ? locale->find(*string.source) : std::nullopt)) > 0;
    };
    return string.source->counts(scope.withDrafts) && (!scope.files || scope.files->contains(*string.file)) &&
           (scope.states.empty() || std::ranges::any_of(languages, isWantedIn));
}

OutgoingStrings stringsFor(const Project& project, const Compiled& compiled, const std::string& format,
                           const std::vector<std::string>& languages, const ExportScope& scope) {
    OutgoingStrings strings{{}, compiled.schema->languages[0].tag, languages};
    const ArgumentNames names(compiled);
    bool hasGrammar = false;
    for (const StringRef& string : stringsOf(compiled)) {
        const SourceText& source = *string.source;
        if (!isWithin(scope, string, compiled, languages)) continue;
        Row row{source.key(), source.text, contextOf(project, string), "", source.isMessage()};
        RowOrigin origin{fingerprintOf(names.meaning(string, source.text))};
        for (const std::string& language : languages) {
            if (language == strings.sourceLanguage) {
                row.translations.push_back({source.text, "translated"});
                continue;
            }
            const Locale* locale = compiled.locale(language);
            const auto translation = locale ? locale->find(source) : std::nullopt;
            const std::string text(translation ? translation->text : "");
            const std::string state = stateOf(source, translation);
            hasGrammar =
                hasGrammar ||
                (translation && (translation->entry->contains("forms") || translation->entry->contains("traits")));
            row.translations.push_back({text, state == "outdated" ? "draft" : state});
            const std::string comingBack = format == "arb" ? throughFlutter(text, source.isMessage(), language) : text;
            origin.translations[language] = {fingerprintOf(names.meaning(string, comingBack)), state};
            if (translation && state == "outdated" && languages.size() == 1)
                row.context += "\nOutdated. The source was: " + std::string(translation->source.value_or(""));
        }
        row.stamp = stampOf(origin);
        row.wordings = {source.text};
        for (const auto& locale : compiled.locales)
            if (const auto translation = locale->find(source); translation && format == "arb")
                row.wordings.emplace_back(translation->text);
        strings.rows.push_back(std::move(row));
    }
    if (hasGrammar)
        strings.problems.push_back(
            {{Severity::Warning, "grammar-stays", "",
              Notice("The forms and traits of names are not in this file. An import keeps them as they are.")},
             headFile});
    return strings;
}

/// `intl_uk.arb`, `strings.pt-BR.po` or `uk.po`.
std::string languageInName(const std::string& fileName) {
    static const QRegularExpression ending(
        R"((?:^|[._ -])([a-z]{2,3}(?:[_-][A-Z][a-z]{3})?(?:[_-](?:[A-Z]{2}|\d{3}))?(?:@[a-z]+)?)$)");
    return languageNamed(ending.match(QFileInfo(qs(fileName)).completeBaseName()).captured(1).toStdString());
}

Records readAnyFormat(const std::string& bytes, const ReadOptions& options) {
    if (isWorkbook(bytes)) return readTables(readXlsx(bytes), options);
    const QString suffix = QFileInfo(qs(options.fileName)).suffix().toLower();
    const bool isTable = suffix == "csv" || suffix == "tsv";
    std::string encoding = options.encoding;
    if (encoding.empty() && !isTable) encoding = bytes.starts_with('<') ? encodingOfXml(bytes) : charsetOfPo(bytes);
    const std::string text = decoded(bytes, encoding);
    // Some tools declare UTF-16, and write UTF-8.
    if (bytes.starts_with("<?xml") && !text.starts_with("<?xml"))
        throw Malformed(1, Notice("The file has bytes that are not %1. Save it again as UTF-8.", encoding), "encoding");

    constexpr std::size_t sniffedBytes = 1U << 16U;
    static const QRegularExpression poEntry(R"((^|[\r\n])\s*msgid\s*")");
    const QString start = qs(std::string_view(text).substr(0, sniffedBytes)).trimmed();
    if (start.isEmpty()) throw Malformed(1, Notice("The file is empty."));
    if (isTable) return readCsv(text, options);
    if (start.startsWith('<')) return readXliff(text);
    if (start.startsWith('{')) return readArb(text);
    if (suffix == "po" || suffix == "pot" || start.contains(poEntry)) return readPo(text, encoding);
    if (suffix == "arb" || suffix == "json") return readArb(text);
    return suffix == "xlf" || suffix == "xliff" ? readXliff(text) : readCsv(text, options);
}

template <auto write, auto... style> Result<std::string> written(OutgoingStrings& strings) {
    return write(strings, style...);
}

} // namespace

const std::vector<ExchangeFormat>& exchangeFormats() {
    static const std::vector<ExchangeFormat> formats = {
        {"po", "po", false, written<writePo>},
        {"xliff", "xlf", false, written<writeXliff1>},
        {"xliff2", "xlf", false, written<writeXliff2>},
        {"arb", "arb", false, written<writeArb>},
        {"xlsx", "xlsx", true, writeXlsx},
        {"csv", "csv", true, written<writeCsv, TableStyle::Spreadsheet>},
        {"godot", "csv", true, written<writeCsv, TableStyle::Godot>},
        {"unity", "csv", true, written<writeCsv, TableStyle::Unity>}};
    return formats;
}

const ExchangeFormat& exchangeFormat(const std::string& id) {
    return *std::ranges::find(exchangeFormats(), id, &ExchangeFormat::id);
}

Result<ExportedStrings> exportStrings(const Project& project, const Compiled& compiled, const std::string& format,
                                      const std::string& language, const ExportScope& scope) {
    const bool isTable = exchangeFormat(format).isTable;
    std::vector<std::string> languages;
    for (const auto& locale : compiled.locales)
        if (language.empty() && isTable) languages.push_back(locale->tag);
    if (!language.empty()) languages = {language};
    if (languages.empty() || (isTable && language == compiled.schema->languages[0].tag))
        return failure("no-language", headFile, Notice("Name the language to translate into."));
    for (const auto& locale : compiled.locales)
        if (const auto& error = locale->file->error; error && std::ranges::count(languages, locale->tag) > 0)
            return tl::unexpected(Finding::of(*error, locale->path));
    OutgoingStrings strings = stringsFor(project, compiled, format, languages, scope);
    return exchangeFormat(format).write(strings).map(
        [&](const std::string& bytes) { return ExportedStrings{bytes, strings.rows.size(), strings.problems}; });
}

Result<ExportedStrings> exportStringsTo(const QString& path, const Project& project, const Compiled& compiled,
                                        const std::string& format, const std::string& language,
                                        const ExportScope& scope) {
    return exportStrings(project, compiled, format, language, scope).and_then([&](ExportedStrings strings) {
        for (Finding& problem : strings.problems) problem.file = path.toStdString();
        return writeOutside(project, path, strings.bytes).map([&] { return strings; });
    });
}

ReadOptions withLanguagesOf(const Compiled& compiled, ReadOptions options) {
    options.sourceLanguage = compiled.schema->languages[0].tag;
    options.projectLanguages.clear();
    for (const auto& locale : compiled.locales) options.projectLanguages.push_back(locale->tag);
    return options;
}

Result<Records> readStrings(const std::string& bytes, const ReadOptions& options) {
    try {
        Records records = readAnyFormat(bytes, options);
        records.languageOfName = languageInName(options.fileName);
        return records;
    } catch (const Malformed& error) {
        return failure(error.code, options.fileName, error.notice, error.line);
    }
}

Result<Records> readStringsFile(const ReadOptions& options) {
    const QFileInfo info(qs(options.fileName));
    if (info.exists() && !info.isFile())
        return failure("unreadable", options.fileName, Notice("This is not an ordinary file."));
    if (static_cast<std::size_t>(info.size()) > limits::fileBytes)
        return failure("limit", options.fileName, Notice("The file is larger than the limit of 64 MiB."));
    return readBytes(info.filePath()).and_then([&](const std::string& bytes) { return readStrings(bytes, options); });
}

} // namespace befall
