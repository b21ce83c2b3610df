#include "model/exchange/glossary.h"

#include "model/exchange/columns.h"
#include "model/exchange/matching.h"

namespace befall {
namespace {

std::map<std::string, std::string> glossaryOf(const Locale* locale) {
    std::map<std::string, std::string> terms;
    if (!locale) return terms;
    for (const auto& term : member(locale->file->base().json(), "glossary").items())
        if (term.value().is_string()) terms[term.key()] = term.value().get<std::string>();
    return terms;
}

} // namespace

Grid glossaryGrid(const Compiled& compiled, const std::vector<std::string>& languages) {
    Grid grid = {{1, {glossaryHeading}}};
    std::map<std::string, std::vector<std::string>> rows;
    for (std::size_t i = 0; i < languages.size(); ++i) {
        grid[0].cells.push_back(languages[i]);
        for (const auto& [term, translation] : glossaryOf(compiled.locale(languages[i])))
            rows.try_emplace(term, languages.size()).first->second[i] = translation;
    }
    for (auto& [term, cells] : rows) {
        cells.insert(cells.begin(), term);
        grid.push_back({1, std::move(cells)});
    }
    return grid;
}

Result<ImportPlan> planGlossary(const Compiled& compiled, const Records& records, const ReadOptions& options) {
    const auto tags = matchLanguages(compiled, records, options);
    if (!tags) return tl::unexpected(tags.error());
    ImportPlan plan;
    std::map<std::string, std::map<std::string, std::string>> mine;
    std::map<std::pair<std::string, std::string>, std::string> read;
    for (const Record& record : records.all) {
        const auto found = tags->find(record.language);
        const std::string term = qs(record.source.value_or(record.key)).trimmed().toStdString();
        const std::string theirs = qs(record.text).trimmed().toStdString();
        if (found == tags->end() || theirs.empty() || term.empty()) continue;
        const std::string& tag = found->second;
        if (const auto usable = checkLanguage(compiled, tag, options, record.line); !usable)
            return tl::unexpected(usable.error());
        if (!record.comment.empty() || !record.question.empty())
            plan.warn("left-out", Notice("A glossary holds no notes, so that on %1 is left out.", quote(term)),
                      record.line, record.sheet);
        if (!mine.contains(tag)) mine[tag] = glossaryOf(compiled.locale(tag));
        if (const auto [first, isNew] = read.try_emplace({tag, term}, theirs); !isNew) {
            if (first->second != theirs)
                plan.warn("duplicate-key", Notice("%1 is in the file twice. The first is taken.", quote(term)),
                          record.line, record.sheet);
        } else if (mine[tag][term] == theirs) {
            ++plan.unchanged;
        } else {
            plan.changes.push_back({.language = tag,
                                    .key = term,
                                    .mine = mine[tag][term],
                                    .theirs = theirs,
                                    .state = "translated",
                                    .comment = "",
                                    .myState = "translated",
                                    .localePath = localePathOf(tag, compiled.locale(tag)),
                                    .isOfGlossary = true});
        }
    }
    return plan;
}

} // namespace befall
