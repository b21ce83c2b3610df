#include "model/exchange/table.h"
#include "model/text/locale_data.h"

#include <QRegularExpression>

namespace befall {
namespace {

bool needsGuard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

/// Unity finds a column by Mono's English name for the locale. These are the ones that differ from ICU's.
std::string unityName(const std::string& tag) {
    static const std::map<std::string, std::string> names = {{"cs-CZ", "Czech (Czech Republic)"},
                                                             {"ff", "Fulah"},
                                                             {"mk-MK", "Macedonian (Macedonia)"},
                                                             {"my-MM", "Burmese (Myanmar (Burma))"},
                                                             {"sah", "Sakha"},
                                                             {"sah-RU", "Sakha (Russia)"},
                                                             {"zh", "Chinese (Simplified)"},
                                                             {"zh-CN", "Chinese (Simplified)"},
                                                             {"zh-HK", "Chinese (Traditional, Hong Kong SAR China)"},
                                                             {"zh-MO", "Chinese (Traditional, Macau SAR China)"},
                                                             {"zh-SG", "Chinese (Simplified, Singapore)"},
                                                             {"zh-TW", "Chinese (Traditional)"}};
    const auto found = names.find(tag);
    return found == names.end() ? englishName(tag) : found->second;
}

std::string headingOf(const std::string& tag, TableStyle style) {
    if (style == TableStyle::Unity) return unityName(tag) + '(' + tag + ')';
    return style == TableStyle::Godot ? qs(tag).replace('-', '_').toStdString() : tag;
}

std::string godotCell(const std::string& text, const std::string& key, OutgoingStrings& strings) {
    // Godot replaces one escape after the other, so doubling does not protect these.
    static const QRegularExpression misread(R"(\\[abfnrtv'"])");
    if (qs(text).contains(misread))
        strings.warn("backslash", Notice("Godot will take a backslash in %1 for an escape, such as \\n.", quote(key)));
    return qs(text).replace('\\', "\\\\").toStdString();
}

} // namespace

std::string guarded(const std::string& cell) { return needsGuard(cell) ? '\'' + cell : cell; }

std::string unguarded(const std::string& cell) {
    return cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell;
}

Grid gridOf(OutgoingStrings& strings, TableStyle style) {
    const bool isUnity = style == TableStyle::Unity;
    const bool isGodot = style == TableStyle::Godot;
    std::vector<std::string> heading = {isGodot ? "keys" : "key"};
    if (isUnity) heading = {"Key", "Id"};
    heading.push_back(headingOf(strings.sourceLanguage, style));
    for (const std::string& tag : strings.languages) heading.push_back(headingOf(tag, style));
    // Godot passes over a column whose name begins with _.
    heading.emplace_back(std::array{"context", "_context", "Shared Comments"}.at(static_cast<std::size_t>(style)));
    const bool asks = strings.hasQuestionColumn && style == TableStyle::Spreadsheet;
    if (asks) heading.emplace_back("questions");
    Grid grid = {{1, std::move(heading)}};
    for (const Row& row : strings.rows) {
        std::vector<std::string> cells = {row.key};
        const auto add = [&](const std::string& text) {
            cells.push_back(isGodot ? godotCell(text, row.key, strings) : text);
        };
        if (isUnity) cells.emplace_back("0");
        add(row.source);
        for (const Row::Translation& translation : row.translations) add(translation.text);
        cells.push_back(row.stampedContext(!asks));
        if (asks) cells.push_back(row.questions);
        grid.push_back({1, std::move(cells)});
    }
    return grid;
}

} // namespace befall
