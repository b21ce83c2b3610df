#include "model/exchange/columns.h"

#include "model/text/language_names.h"
#include "model/text/locale_data.h"
#include "model/translate/context_words.h"

#include <QRegularExpression>
#include <span>

namespace befall {
namespace {

constexpr std::size_t mostRowsAboveHeading = 20;
constexpr std::size_t mostHeadings = 300;

class HeadingReader {
public:
    HeadingReader(const Sheet& sheet, std::size_t row, const ReadOptions& options)
        : sheet_(sheet), options_(options), headings_(sheet.rows[row].cells),
          body_(std::span(sheet.rows).subspan(row + 1)) {
        static const QRegularExpression gap("(?<=.)[_-]");
        columns_.headingRow = row;
        columns_.roles.resize(headings_.size());
        for (std::size_t i = 0; i < std::min(headings_.size(), mostHeadings); ++i)
            names_.append(qs(headings_[i]).replace(gap, " ").simplified().toLower());
    }

    /// With `isTheHeading`, it is known to be that row, and the keys may be in a column of any name.
    Columns read(bool isTheHeading) && {
        for (std::size_t i = 0; i < headings_.size() && !options_.roles.empty(); ++i)
            role(i) = chosenRole(columnIds(sheet_, headings_[i], i), options_);
        readKey({"key", "keys", "string key", "string id", "stringid", "text id", "identifier"});
        readToolsLayouts();
        columns_.isGlossary = names_.contains(glossaryHeading);
        claim("source", {glossaryHeading});
        claim("question", {"questions", "question", "queries", "query"});
        readLanguages();
        readKey({"id", "name", "str"});
        claim("source", {"source", "source text", "original", "original text", "from"});
        if (columns_.translations().empty())
            claim("target", {"target", "target text", "translation", "translated", "translated text", "to"});
        if (columns_.translations().empty() && columns_.find("key")) claim("target", {"text", "value"});
        if (columns_.find("target")) claim("language", {"language", "locale", "lang"});
        readKey({"text"});
        const QStringList ofYarnSpinner = {"file", "node", "linenumber", "lock", "comment"};
        if (columns_.find("language")) claimAsContext(ofYarnSpinner);
        if (isTheHeading) guessKey();
        return std::move(columns_);
    }

private:
    std::string& role(std::size_t column) { return columns_.roles[column]; }

    /// In the order of `names`.
    [[nodiscard]] std::vector<std::size_t> freeColumnsCalled(const QStringList& names) const {
        std::vector<std::size_t> found;
        for (const QString& name : names)
            for (qsizetype at = names_.indexOf(name); at >= 0; at = names_.indexOf(name, at + 1))
                if (columns_.roles[static_cast<std::size_t>(at)].empty()) found.push_back(static_cast<std::size_t>(at));
        return found;
    }

    void claim(const char* wanted, const QStringList& names) {
        for (const std::size_t column : freeColumnsCalled(names))
            if (!columns_.find(wanted)) role(column) = wanted;
    }

    void claimAsContext(const QStringList& names) {
        for (const std::size_t column : freeColumnsCalled(names)) role(column) = "context";
    }

    void readKey(const QStringList& names) {
        for (const std::size_t column : freeColumnsCalled(names))
            if (!columns_.find("key") && !holdsOnlyNumbers(column)) role(column) = "key";
    }

    void guessKey() {
        for (std::size_t i = 0; i < headings_.size() && !columns_.find("key"); ++i) {
            if (role(i) == "source" || columns_.isTranslation(i)) return;
            if (role(i).empty() && !holdsOnlyNumbers(i) && !isEmpty(i)) role(i) = "key";
        }
    }

    void readToolsLayouts() {
        columns_.isGodot = names_.front() == "keys" || names_.contains("?plural") || names_.contains("?context") ||
                           names_.contains("_context") || (names_.front().isEmpty() && !columns_.find("key"));
        columns_.isUnity = names_.value(0) == "key" && qs(headings_.size() > 1 ? headings_[1] : "") == "Id";
        if (columns_.isUnity) claimAsContext({"id"});
        claim("plural", {"?plural"});
        for (const std::size_t column : freeColumnsCalled({"context", "_context", "shared comments"}))
            if (holdsOnlyContexts(column)) role(column) = "context";
    }

    [[nodiscard]] bool holdsOnly(std::size_t column, const QRegularExpression& pattern) const {
        constexpr std::size_t mostLookedAt = 1000;
        return std::ranges::all_of(body_.first(std::min(body_.size(), mostLookedAt)), [&](const TableRow& row) {
            return column >= row.cells.size() || row.cells[column].empty() || qs(row.cells[column]).contains(pattern);
        });
    }

    [[nodiscard]] bool isEmpty(std::size_t column) const {
        static const QRegularExpression nothing("^$");
        return holdsOnly(column, nothing);
    }

    [[nodiscard]] bool holdsOnlyNumbers(std::size_t column) const {
        static const QRegularExpression number(R"(^[\s#]*\d[\d.\s]*$)");
        return holdsOnly(column, number) && !isEmpty(column);
    }

    /// Anything else in such a column is someone's remark, which must not be passed over in silence.
    [[nodiscard]] bool holdsOnlyContexts(std::size_t column) const {
        return std::ranges::all_of(body_, [&](const TableRow& row) {
            return column >= row.cells.size() || row.cells[column].empty() || isContext(row.cells[column]) ||
                   row.cells[column] == headings_[column];
        });
    }

    /// A code that more often means something else: a row's number, machine translation, a country.
    static bool isDoubtful(const QString& name, const std::string& tag) {
        return name.size() <= 3 && name == qs(tag) &&
               (QStringList{"br", "id", "mt", "no", "se", "to"}.contains(name) ||
                !std::ranges::binary_search(knownLanguages(), tag));
    }

    [[nodiscard]] bool wasExported(const std::string& tag) const {
        return !body_.empty() && std::ranges::any_of(body_.front().cells, [&](const std::string& cell) {
            const auto origin = originIn(cell);
            return origin && origin->translations.contains(tag);
        });
    }

    /// `sure` are the columns that are languages beyond doubt.
    [[nodiscard]] bool isMeantAsLanguage(std::size_t column, const std::string& tag,
                                         const std::map<std::size_t, std::string>& sure) const {
        if (column == 0 || holdsOnlyNumbers(column)) return false;
        if (wasExported(tag) || tag == options_.language || tag == options_.sourceLanguage ||
            std::ranges::count(options_.projectLanguages, tag) > 0)
            return true;
        const QString heading = qs(headings_[column]).trimmed();
        const auto isAlike = [&](const auto& other) {
            const QString code = qs(headings_[other.first]).trimmed();
            return other.first < column && code.size() == 2 && code.isUpper() == heading.isUpper() &&
                   code.isLower() == heading.isLower();
        };
        const auto isSource = [&](const auto& other) { return other.second == options_.sourceLanguage; };
        const bool isAlone = std::ranges::all_of(sure, isSource) && column == lastLanguageColumn_;
        if (tag == "no" && std::ranges::any_of(sure, isAlike)) return true;
        return isAlone && heading.isLower() && tag != "to";
    }

    void readLanguages() {
        std::map<std::size_t, std::string> sure;
        std::map<std::size_t, std::string> doubtful;
        for (qsizetype at = 0; at < names_.size(); ++at) {
            const auto i = static_cast<std::size_t>(at);
            const std::string tag = role(i).empty() && !names_[at].startsWith('_') ? languageNamed(headings_[i]) : "";
            if (tag.empty()) continue;
            (isDoubtful(names_[at], tag) ? doubtful : sure)[i] = tag;
            lastLanguageColumn_ = i;
        }
        const bool hasTarget = names_.contains("target") || names_.contains("translation") || names_.contains("text");
        std::erase_if(doubtful, [&](const auto& one) {
            return (hasTarget && one.second == "id") || !isMeantAsLanguage(one.first, one.second, sure);
        });
        sure.merge(doubtful);
        for (const auto& [column, tag] : sure)
            if (!columns_.find(tag)) role(column) = tag;
        readSourceLanguage();
    }

    /// `en-US` serves for `en`, unless the table has `en` too, or the project translates into `en-US`.
    void readSourceLanguage() {
        const std::string& source = options_.sourceLanguage;
        const auto serves = [&](const std::string& tag) {
            return (tag.starts_with(source + '-') || source.starts_with(tag + '-')) && !wasExported(tag) &&
                   tag != options_.language && std::ranges::count(options_.projectLanguages, tag) == 0;
        };
        if (const auto own = columns_.find(source)) role(*own) = columns_.find("source") ? "" : "source";
        if (const auto near = std::ranges::find_if(columns_.roles, serves);
            near != columns_.roles.end() && !columns_.find("source"))
            *near = "source";
    }

    const Sheet& sheet_;
    const ReadOptions& options_;
    const std::vector<std::string>& headings_;
    std::span<const TableRow> body_;
    QStringList names_; ///< the headings, simplified
    std::size_t lastLanguageColumn_ = 0;
    Columns columns_;
};

} // namespace

std::optional<std::size_t> Columns::find(const std::string& role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - roles.begin()));
}

bool Columns::isTranslation(std::size_t column) const {
    const std::string& role = roles[column];
    return role == "target" || (!role.empty() && role != "plural" && std::ranges::count(columnRoles, role) == 0);
}

std::vector<std::size_t> Columns::translations() const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < roles.size(); ++i)
        if (isTranslation(i)) found.push_back(i);
    return found;
}

std::size_t Columns::understoodCount() const {
    return roles.size() - static_cast<std::size_t>(std::ranges::count(roles, ""));
}

Columns columnsOf(const Sheet& sheet, const ReadOptions& options) {
    // A title such as "Language: | Polish" may stand above the heading, and a text such as "Polish" below it.
    ReadOptions byHeadings = options;
    std::erase_if(byHeadings.roles, [](const auto& role) { return qs(role.first).section('!', -1).startsWith('#'); });
    std::optional<std::size_t> best;
    std::size_t bestCount = 0;
    for (std::size_t row = 0; row < std::min(sheet.rows.size(), mostRowsAboveHeading) && bestCount < 2; ++row) {
        const std::vector<std::string>& cells = sheet.rows[row].cells;
        const auto filled = std::ssize(cells) - std::ranges::count(cells, "");
        if (filled == 0 || (filled == 1 && !cells.front().empty())) continue;
        const std::size_t count = HeadingReader(sheet, row, byHeadings).read(false).understoodCount();
        if (best && count <= bestCount) continue;
        best = row;
        bestCount = count;
    }
    return best ? HeadingReader(sheet, *best, options).read(true) : Columns();
}

std::vector<std::string> columnIds(const Sheet& sheet, const std::string& heading, std::size_t column) {
    const std::string number = '#' + std::to_string(column + 1);
    if (heading.empty()) return {sheet.name + '!' + number, number};
    return {sheet.name + '!' + number, sheet.name + '!' + heading, number, heading};
}

bool isSameId(const std::string& one, const std::string& other) {
    return qs(one).trimmed().compare(qs(other).trimmed(), Qt::CaseInsensitive) == 0;
}

std::string chosenRole(const std::vector<std::string>& ids, const ReadOptions& options) {
    for (const std::string& id : ids)
        for (const auto& [named, role] : options.roles)
            if (isSameId(named, id)) return role;
    return {};
}

} // namespace befall
