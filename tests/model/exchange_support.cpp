#include "tests/model/exchange_support.h"

#include "tests/support/support.h"

#include <zip.h>

namespace befall::test {
namespace {

std::string zipOf(const NamedParts& parts, bool compresses) {
    const QTemporaryDir folder;
    zip_t* zip = zip_open(qPrintable(folder.filePath("book")), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const auto index = zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(zip, static_cast<zip_uint64_t>(index), compresses ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                 compresses ? 1 : 0);
    }
    zip_close(zip);
    return readFile(folder.filePath("book"));
}

NamedParts partsOfZip(const std::string& bytes) {
    zip_t* zip = zip_open_from_source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), 0, nullptr);
    NamedParts parts;
    for (zip_stat_t facts{}; zip_stat_index(zip, parts.size(), 0, &facts) == 0;) {
        std::string& content = parts.emplace_back(facts.name, std::string(facts.size, 0)).second;
        zip_file_t* file = zip_fopen_index(zip, facts.index, 0);
        zip_fread(file, content.data(), content.size());
        zip_fclose(file);
    }
    zip_discard(zip);
    return parts;
}

} // namespace

Result<ImportPlan> imported(Project& project, const std::string& bytes, const ReadOptions& options) {
    const auto compiled = compile(project);
    const ReadOptions reading = withLanguagesOf(*compiled, options);
    auto plan = readStrings(bytes, reading).and_then([&](const Records& records) {
        return planImport(project, *compiled, records, reading);
    });
    if (plan) plan->applyTo(project);
    return plan;
}

std::string exported(const Project& project, const std::string& format, const std::string& language) {
    return exportStrings(project, *compile(project), format, language).value().bytes;
}

std::string workbookOf(const NamedParts& sheets, const std::string& shared, const NamedParts& more, bool compresses) {
    NamedParts parts = more;
    QString list;
    QString relations;
    for (const auto& [name, rows] : sheets) {
        list += QString(R"(<sheet name="%1" r:id="%1"/>)").arg(qs(name));
        relations += QString(R"(<Relationship Id="%1" Target="/xl/%1.xml"/>)").arg(qs(name));
        parts.emplace_back("xl/" + name + ".xml", "<worksheet>" + rows + "</worksheet>");
    }
    parts.emplace_back("xl/workbook.xml", R"(<workbook xmlns:r="r">)" + list.toStdString() + "</workbook>");
    parts.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + relations.toStdString() + "</Relationships>");
    parts.emplace_back("xl/sharedStrings.xml", "<sst>" + shared + "</sst>");
    return zipOf(parts, compresses);
}

std::string rowOf(const std::vector<std::string>& cells) {
    std::string row = "<row>";
    for (const std::string& cell : cells)
        row += cell.starts_with('<') ? cell : R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
    return row + "</row>";
}

std::string withReplaced(const std::string& file, const std::string& before, const std::string& after) {
    const bool isZip = file.starts_with("PK");
    NamedParts parts = isZip ? partsOfZip(file) : NamedParts{{"", file}};
    for (auto& [name, bytes] : parts) {
        if (bytes.find(before) == std::string::npos) continue;
        bytes.replace(bytes.find(before), before.size(), after);
        return isZip ? zipOf(parts, true) : bytes;
    }
    throw std::runtime_error("The file does not hold " + before);
}

} // namespace befall::test
