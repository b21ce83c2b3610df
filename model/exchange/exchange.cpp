#include "model/exchange/exchange.h"

#include "model/compile/export.h"
#include "model/exchange/arb.h"
#include "model/exchange/csv.h"
#include "model/exchange/po.h"
#include "model/exchange/xliff.h"
#include "model/exchange/xlsx.h"
#include "model/project/disk.h"
#include "model/project/encoding.h"
#include "model/text/locale_data.h"
#include "model/translate/strings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace befall {
namespace {

Records recordsFor(const Project& project, const Compiled& compiled, const std::vector<std::string>& languages) {
    Records records{compiled.schema->languages[0].tag, {}};
    const std::vector<StringRef> strings = stringsOf(compiled);
    records.entryCount = strings.size();
    for (const std::string& language : languages) {
        const auto locale = std::ranges::find(compiled.locales, language, &Locale::tag);
        for (const StringRef& string : strings) {
            const SourceText& source = *string.source;
            const auto translation = locale == compiled.locales.end() ? std::nullopt : (*locale)->find(source);
            const std::string state = stateOf(source, translation);
            Record record{source.key(),
                          source.text,
                          language,
                          std::string(translation ? translation->text : ""),
                          state == "outdated" ? "draft" : state,
                          language == languages.front() ? contextOf(project, string) : ""};
            if (language == records.sourceLanguage) {
                record.text = source.text;
                record.state = "translated";
            }
            if (translation && state == "outdated" && languages.size() == 1)
                record.context += "\nOutdated. The source was: " + std::string(translation->source.value_or(""));
            record.isMessage = source.isMessage();
            records.all.push_back(std::move(record));
        }
    }
    return records;
}

/// `intl_uk.arb`, `strings.pt-BR.po` or `uk.po`.
std::string languageInName(const std::string& fileName) {
    static const QRegularExpression ending(R"((?:^|[._ -])([a-z]{2,3}(?:[_-][A-Z][a-z]{3})?(?:[_-][A-Z]{2})?)$)");
    return languageNamed(ending.match(QFileInfo(qs(fileName)).completeBaseName()).captured(1).toStdString());
}

Records readAnyFormat(const std::string& bytes, ReadOptions options) {
    if (bytes.starts_with("PK\x03\x04")) return readXlsx(bytes, options);
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Malformed(1, "This is an old .xls workbook, or has a password. Save it as .xlsx.");
    const QString start = qs(toUtf8(bytes.substr(0, 1U << 16U))).trimmed();
    if (start.isEmpty()) throw Malformed(1, "The file is empty.");
    const QString suffix = QFileInfo(qs(options.fileName)).suffix().toLower();
    const bool isTable = suffix == "csv" || suffix == "tsv";
    if (!isTable && start.startsWith('<')) return readXliff(bytes);
    if (!isTable && start.startsWith('{')) return readArb(bytes, options);
    if (isTable || !(suffix == "po" || suffix == "pot" ||
                     start.contains(QRegularExpression("^msgid[ \t]*\"", QRegularExpression::MultilineOption))))
        return readCsv(bytes, options);
    Records records = readPo(bytes, options);
    if (!options.language.empty() || records.all.empty() || !records.all.front().language.empty()) return records;
    options.language = languageInName(options.fileName); // its plurals depend on it
    return readPo(bytes, options);
}

} // namespace

Result<ExportedStrings> exportStrings(const Project& project, const Compiled& compiled, const std::string& format,
                                      const std::string& language) {
    const bool isTable = format == "xlsx" || format == "csv" || format == "godot" || format == "unity";
    std::vector<std::string> languages;
    for (const auto& locale : compiled.locales)
        if (language.empty() && isTable) languages.push_back(locale->tag);
    if (!language.empty()) languages = {language};
    if (languages.empty() || (isTable && language == compiled.schema->languages[0].tag))
        return failure("no-language", headFile, "Name the language to translate into.");
    for (const auto& locale : compiled.locales)
        if (const auto& error = locale->file->error; error && std::ranges::count(languages, locale->tag) > 0)
            return tl::unexpected(Finding::of(*error, locale->path));
    Records records = recordsFor(project, compiled, languages);
    Result<std::string> bytes;
    if (format == "po") bytes = writePo(records, language);
    if (format == "xliff" || format == "xliff2") bytes = writeXliff(records, language, format == "xliff2");
    if (format == "arb") bytes = writeArb(records, language);
    if (format == "xlsx") bytes = writeXlsx(records);
    if (format == "csv") bytes = writeCsv(records, TableStyle::Spreadsheet);
    if (format == "godot" || format == "unity")
        bytes = writeCsv(records, format == "godot" ? TableStyle::Godot : TableStyle::Unity);
    return bytes.map(
        [&](const std::string& written) { return ExportedStrings{written, records.entryCount, records.problems}; });
}

Result<ExportedStrings> exportStringsTo(const QString& path, const Project& project, const Compiled& compiled,
                                        const std::string& format, const std::string& language) {
    return exportStrings(project, compiled, format, language).and_then([&](ExportedStrings strings) {
        for (Finding& problem : strings.problems) problem.file = path.toStdString();
        return writeOutside(project, path, strings.bytes).map([&] { return strings; });
    });
}

Result<Records> readStrings(const std::string& bytes, const ReadOptions& options) {
    try {
        Records records = readAnyFormat(bytes, options);
        const std::string named = languageInName(options.fileName);
        for (Record& record : records.all)
            if (record.language.empty() && options.language.empty()) record.language = named;
        return records;
    } catch (const Malformed& error) {
        return failure(error.code, options.fileName, error.what(), error.line);
    }
}

Result<Records> readStringsFile(const QString& path, ReadOptions options) {
    options.fileName = path.toStdString();
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return failure("unreadable", options.fileName, "This is not an ordinary file.");
    if (static_cast<std::size_t>(info.size()) > limits::fileBytes)
        return failure("limit", options.fileName, "The file is larger than the limit of 64 MiB.");
    return readBytes(path).and_then([&](const std::string& bytes) { return readStrings(bytes, options); });
}

} // namespace befall
