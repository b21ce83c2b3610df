#include "model/graph/links.h"

#include <set>

namespace befall {
namespace {

/// Whether the field at `pointer` has a say in what happens, rather than being an effect or words.
bool hasSay(const Use& use) {
    return use.argument.empty() && use.pointer.find("/effects/") == std::string::npos &&
           use.pointer.find("/text/") == std::string::npos;
}

using UsesByFormula = std::unordered_map<std::string, std::vector<const Use*>>;

UsesByFormula usesOfFormulas(const Compiled& compiled) {
    UsesByFormula uses;
    const Unit* head = compiled.unit(headFile);
    if (!head) return uses;
    for (const Formula& formula : compiled.schema->formulas)
        for (const Use& use : head->report.uses)
            if (use.pointer.starts_with(formula.pointer + '/')) uses[formula.id].push_back(&use);
    return uses;
}

void addOnce(std::vector<Index>& events, Index event) {
    if (events.empty() || events.back() != event) events.push_back(event);
}

} // namespace

Links::Links(const Compiled& compiled) {
    UsesByFormula inFormulas = usesOfFormulas(compiled);
    for (Index event = 0; event < compiled.eventFiles.size(); ++event) {
        for (const Use& own : compiled.unit(compiled.eventFiles[event])->report.uses) {
            std::vector<const Use*> waiting = {&own};
            std::set<std::string> entered;
            while (!waiting.empty()) {
                const Use& use = *waiting.back();
                waiting.pop_back();
                if (use.subject != Subject::Formula)
                    note(*compiled.rules, event, use, hasSay(own));
                else if (entered.insert(use.id).second)
                    std::ranges::copy(inFormulas[use.id], std::back_inserter(waiting));
            }
        }
    }
    constexpr std::size_t mostPairs = 12;
    std::erase_if(crowded_, [&](const auto& variable) {
        const auto& [writers, readers] = variable.second;
        if (writers.size() * readers.size() > mostPairs) return false;
        for (const Index writer : writers)
            for (const Index reader : readers)
                if (writer != reader) links_.push_back({writer, reader, Link::Kind::Data, variable.first});
        return true;
    });
    std::ranges::sort(links_);
    const auto repeats =
        std::ranges::unique(links_, {}, [](const Link& link) { return std::tie(link.from, link.to, link.kind); });
    links_.erase(repeats.begin(), repeats.end());
}

void Links::note(const Rules& rules, Index event, const Use& use, bool decides) {
    const Schema& schema = rules.schema();
    if (const auto pool =
            use.subject == Subject::Pool && use.access == Access::Fire ? schema.pools.find(use.id) : std::nullopt)
        for (const Event* drawn : rules.members(*pool).events)
            if (drawn->node.event != event) links_.push_back({event, drawn->node.event, Link::Kind::Fire, "draw"});
    if (use.subject == Subject::Variable || use.subject == Subject::Field) {
        if (use.access == Access::Write)
            addOnce(crowded_[use.id].writers, event);
        else if (decides)
            addOnce(crowded_[use.id].readers, event);
    }
    const auto other = use.subject == Subject::Path ? schema.events.find(use.id) : std::nullopt;
    if (!other || *other == event) return;
    if (use.access == Access::Read)
        links_.push_back({*other, event, Link::Kind::History});
    else
        links_.push_back({event, *other, Link::Kind::Fire, use.access == Access::Write ? "cancel" : ""});
}

std::vector<Link> Links::crowdedAt(Index event) const {
    std::vector<Link> links;
    for (const auto& [variable, sharers] : crowded_) {
        if (std::ranges::binary_search(sharers.writers, event))
            for (const Index reader : sharers.readers)
                if (reader != event) links.push_back({event, reader, Link::Kind::Data, variable});
        if (std::ranges::binary_search(sharers.readers, event))
            for (const Index writer : sharers.writers)
                if (writer != event) links.push_back({writer, event, Link::Kind::Data, variable});
    }
    return links;
}

} // namespace befall
