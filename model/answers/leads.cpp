#include "model/answers/leads.h"

namespace befall {
namespace {

constexpr std::size_t mostLeads = 300;

} // namespace

std::vector<const Code*> conditionsOnWayTo(const Rules& rules, const Node* node) {
    std::vector<const Code*> conditions;
    for (; node; node = node->parent == noIndex ? nullptr : rules.node(node->parent))
        for (const Code* own : conditionsOf(*node)) conditions.push_back(own);
    return conditions;
}

bool Leads::onlySpoils(const Node& writer, const Distance& distance, double now, Trials& trials) const {
    bool spoils = false;
    for (const Effect& effect : writer.effects) {
        const Statement& own = effect.statement;
        if (own.verb != Verb::Assign || own.target.op != Op::Variable) continue;
        const Value before = start_.state().values[own.target.index];
        const bool isSet = own.assignment == Assignment::Set;
        if (!own.value || !own.value->isConstant() || !(isSet || own.target.type.isNumeric())) continue;
        if (!isSet && own.assignment != Assignment::Add && own.assignment != Assignment::Subtract) continue;
        const Value amount = own.value->value;
        const Value after = isSet ? amount : before + (own.assignment == Assignment::Add ? amount : -amount);
        const auto [trial, isNew] = trials.try_emplace({own.target.index, after});
        if (isNew) {
            State changed = start_.state();
            changed.values[own.target.index] = after;
            trial->second = distance.from(World(plan_.rules, std::move(changed)));
        }
        if (trial->second < now) return false;
        spoils = spoils || trial->second > now;
    }
    return spoils;
}

std::vector<Leads::Lead> Leads::nextTo(const Node* node, const std::vector<const Code*>& conditions) const {
    std::vector<Lead> leads;
    const auto add = [&](const std::vector<const Node*>& ways) {
        // Of many ways, no single one matters much.
        for (const Node* way : ways) leads.push_back({way, 1 / std::sqrt(static_cast<double>(ways.size()))});
    };
    add(proof_.helpersOf(node, {}));
    for (const Code* condition : conditions) {
        const Distance distance(plan_.rules->schema(), {&condition, 1}, nullptr,
                                node ? plan_.rules->event(node->event).frameSize : 0);
        const double now = distance.from(start_);
        if (!distance.isEmpty() && now == 0) continue;
        std::vector<const Node*> writers = proof_.helpersOf(nullptr, {&condition, 1});
        writers.resize(std::min(writers.size(), mostLeads));
        Trials trials;
        std::erase_if(writers, [&](const Node* writer) { return onlySpoils(*writer, distance, now, trials); });
        add(writers);
    }
    return leads;
}

std::shared_ptr<const Leads::Strengths> Leads::to(const Node* node, const Code* condition) {
    constexpr double fading = 0.9;
    constexpr std::size_t mostKept = 4000;
    if (kept_.size() > mostKept) kept_.clear();
    std::shared_ptr<const Strengths>& kept = kept_[{node, condition}];
    if (kept) return kept;
    Strengths strengths;
    std::vector<const Node*> found;
    const auto add = [&](const std::vector<Lead>& leads, double strength) {
        for (const auto& [lead, share] : leads)
            if (strengths.size() < mostLeads && strengths.try_emplace(lead->place, strength * share).second)
                found.push_back(lead);
    };
    add(node ? std::vector<Lead>{{node, 1}} : nextTo(nullptr, {condition}), 1);
    for (std::size_t i = 0; i < found.size() && found.size() < mostLeads; ++i) {
        const Node* lead = found[i];
        const auto [next, isNew] = next_.try_emplace(lead->place);
        if (isNew) next->second = nextTo(lead, conditionsOf(*lead));
        add(next->second, strengths[lead->place] * fading);
    }
    return kept = std::make_shared<const Strengths>(std::move(strengths));
}

} // namespace befall
