#include "model/exchange/exchange.h"

#include "model/compile/export.h"
#include "model/exchange/arb.h"
#include "model/exchange/csv.h"
#include "model/exchange/flutter.h"
#include "model/exchange/glossary.h"
#include "model/exchange/grammar_rows.h"
#include "model/exchange/matching.h"
#include "model/exchange/po.h"
#include "model/exchange/prefill.h"
#include "model/exchange/questions.h"
#include "model/exchange/tmx.h"
#include "model/exchange/xliff.h"
#include "model/exchange/xlsx.h"
#include "model/exchange/xml.h"
#include "model/project/disk.h"
#include "model/text/forms.h"
#include "model/text/language_names.h"
#include "model/text/translation_checks.h"
#include "model/translate/string_notes.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace befall {
namespace {

/// Gathers the rows of one file.
class RowGatherer {
public:
    RowGatherer(const Project& project, const Compiled& compiled, const std::string& format,
                const std::vector<std::string>& languages, const ExportScope& scope)
        : compiled_(compiled), isFlutter_(format == "arb"), scope_(scope), names_(compiled),
          notes_(project, compiled, names_), threads_(project, compiled), grammar_(compiled, languages),
          strings_{{}, compiled.schema->languages[0].tag, languages, {}, scope.withQuestionColumn} {}

    /// With the number of strings among the rows.
    std::pair<OutgoingStrings, std::size_t> gather() && {
        std::size_t count = 0;
        bool leavesGrammar = false;
        for (const StringRef& string : stringsOf(compiled_)) {
            if (!string.source->counts(scope_.withDrafts) || (scope_.files && !scope_.files->contains(*string.file)))
                continue;
            const bool isWanted = std::ranges::any_of(strings_.languages, [&](const std::string& language) {
                return wants(stateOf(*string.source, translationOf(*string.source, language)));
            });
            if (isWanted) strings_.rows.push_back(rowOf(string));
            count += isWanted ? 1 : 0;
            for (Row& row : grammar_.of(*string.source)) {
                const bool isBlank = std::ranges::count(row.translations, "missing", &Row::Translation::state) > 0;
                if (!isWanted && !(isBlank && wants("missing"))) continue;
                leavesGrammar = isFlutter_;
                if (!isFlutter_) strings_.rows.push_back(std::move(row));
            }
        }
        if (leavesGrammar)
            strings_.warn(
                "grammar-stays",
                Notice("The forms and traits of names are not in this file. An import keeps them as they are."));
        return {std::move(strings_), count};
    }

private:
    [[nodiscard]] bool wants(const std::string& state) const {
        return scope_.states.empty() || std::ranges::count(scope_.states, state) > 0;
    }

    [[nodiscard]] std::optional<Translation> translationOf(const SourceText& source,
                                                           const std::string& language) const {
        const Locale* locale = compiled_.locale(language);
        return locale ? locale->find(source) : std::nullopt;
    }

    [[nodiscard]] Row rowOf(const StringRef& string) const {
        const SourceText& source = *string.source;
        Row row{source.key(), source.text, notes_.of(string), "", source.isMessage()};
        RowOrigin origin{fingerprintOf(names_.meaning(string, source.text))};
        for (const std::string& language : strings_.languages) {
            if (language == strings_.sourceLanguage) {
                row.translations.push_back({source.text, "translated"});
                continue;
            }
            const auto translation = translationOf(source, language);
            const std::string text(translation ? translation->text : "");
            const std::string state = stateOf(source, translation);
            row.translations.push_back({text, state == "outdated" ? "draft" : state});
            const std::string comingBack = isFlutter_ ? throughFlutter(text, source.isMessage(), language) : text;
            origin.translations[language] = {fingerprintOf(names_.meaning(string, comingBack)), state};
            if (translation && state == "outdated" && strings_.languages.size() == 1)
                row.context += "\nOutdated. The source was: " + std::string(translation->source.value_or(""));
        }
        if (const Locale* only = strings_.languages.size() == 1 ? compiled_.locale(strings_.languages[0]) : nullptr;
            only && only->file->base().json().contains("glossary"))
            for (const Term& term : termsIn(qs(gistOf(source.text)), *only->file))
                row.context += ("\nGlossary: " + term.source + " = " + term.translation).toStdString();
        row.stamp = stampOf(origin);
        row.questions = threads_.quoted(string, strings_.languages);
        row.wordings = {source.text};
        for (const auto& locale : compiled_.locales)
            if (const auto translation = isFlutter_ ? locale->find(source) : std::nullopt)
                row.wordings.emplace_back(translation->text);
        return row;
    }

    const Compiled& compiled_;
    bool isFlutter_;
    const ExportScope& scope_;
    ArgumentNames names_;
    StringNotes notes_;
    StringThreads threads_;
    GrammarRows grammar_;
    OutgoingStrings strings_;
};

Result<ExportedStrings> exportGlossary(const Compiled& compiled, const std::string& format,
                                       const std::vector<std::string>& languages) {
    constexpr std::size_t narrowest = 30;
    if (format != "xlsx" && format != "csv")
        return failure("wrong-format", headFile, Notice("A glossary goes out as a table: xlsx or csv."));
    const Sheet table{"Glossary", glossaryGrid(compiled, languages)};
    Warnings warnings;
    return (format == "csv" ? std::string(byteOrderMark) + csvText(table.rows, ',', true)
                            : workbookOf(table, narrowest, warnings))
        .map(
            [&](const std::string& bytes) { return ExportedStrings{bytes, table.rows.size() - 1, warnings.problems}; });
}

Result<Records> readProjectAsMemory(const ReadOptions& options) {
    return openProject(qs(options.fileName)).and_then([&](const Project& other) -> Result<Records> {
        const auto compiled = compile(other);
        for (const auto& [path, file] : other.files)
            if (const auto& error = file->error; error && !isForEditorOnly(path))
                return tl::unexpected(Finding::of(*error, other.root.toStdString() + '/' + path));
        if (const std::string& tag = compiled->schema->languages[0].tag;
            baseLanguageOf(tag) != baseLanguageOf(options.sourceLanguage))
            return failure("wrong-language", options.fileName,
                           Notice("That project is written in %1, and this one in %2.", quote(tag),
                                  quote(options.sourceLanguage)));
        return memoryOf(*compiled);
    });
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
    if (start.startsWith('<') && start.contains("<tmx")) return readTmx(text, options.sourceLanguage);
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
    if (scope.isGlossary) return exportGlossary(compiled, format, languages);
    auto [strings, count] = RowGatherer(project, compiled, format, languages, scope).gather();
    Result<std::string> bytes = exchangeFormat(format).write(strings);
    if (!bytes) return tl::unexpected(bytes.error());
    return ExportedStrings{std::move(*bytes), count, std::move(strings.problems)};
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
    if (holdsProject(info.filePath()) || info.fileName() == qs(headFile)) return readProjectAsMemory(options);
    if (info.exists() && !info.isFile())
        return failure("unreadable", options.fileName, Notice("This is not an ordinary file."));
    if (static_cast<std::size_t>(info.size()) > limits::fileBytes)
        return failure("limit", options.fileName, Notice("The file is larger than the limit of 64 MiB."));
    return readBytes(info.filePath()).and_then([&](const std::string& bytes) { return readStrings(bytes, options); });
}

} // namespace befall
