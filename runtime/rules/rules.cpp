#include "runtime/rules/rules.h"

namespace befall {
namespace {

std::vector<Rules::Seasonal> partedBySeason(const Schema& schema, const std::vector<const Event*>& events) {
    constexpr Index mostSeasons = 24;
    const Index seasons = schema.seasons ? schema.enums[*schema.seasons].values.size() : 0;
    const auto isSeasonal = [](const Event* event) {
        const Node& node = event->node;
        return node.cast.empty() && !node.when.empty() && node.when[0].test.of == Test::Of::Variable &&
               node.when[0].test.slot == seasonSlot;
    };
    if (seasons > mostSeasons || std::ranges::none_of(events, isSeasonal)) return {};
    std::vector<Rules::Seasonal> parted(seasons);
    for (const Event* event : events) {
        for (Index season = 0; season < seasons; ++season) {
            const bool isOut = isSeasonal(event) && !event->node.when[0].test.passes(season);
            (isOut ? parted[season].outOfSeason : parted[season].inSeason).push_back(event);
        }
    }
    return parted;
}

} // namespace

Rules::Rules(std::shared_ptr<const Schema> schema, std::vector<std::shared_ptr<const Event>> events,
             std::vector<std::shared_ptr<const Scenario>> scenarios)
    : schema_(std::move(schema)), events_(std::move(events)), scenarios_(std::move(scenarios)),
      blank_(blankScenario(*schema_)), nodes_(schema_->paths.size()), members_(schema_->pools.size()),
      reactionsByKind_(schema_->kinds.size() + 1) {
    std::ranges::sort(scenarios_, [](const auto& a, const auto& b) { return a->oldestId() < b->oldestId(); });
    for (const auto& event : events_) {
        addNodes(event->node);
        const auto pool = event->pool;
        if (!pool || event->broken || schema_->pools[*pool].broken) continue;
        members_[*pool].events.push_back(event.get());
        if (!event->priority.expr.isConstant()) members_[*pool].fixedOrder = false;
    }
    for (Index pool = 0; pool < members_.size(); ++pool) {
        auto& [list, fixedOrder, bySeason] = members_[pool];
        std::ranges::sort(list, [](const Event* a, const Event* b) { return a->node.oldestId() < b->node.oldestId(); });
        if (schema_->pools[pool].mode == Pool::Mode::React) {
            for (const Event* event : list) {
                reactionsByKind_[event->node.cast.empty() ? 0 : event->node.cast[0].kind + 1].push_back(
                    sizeOf(reactions_));
                reactions_.push_back(event);
            }
        }
        if (!fixedOrder) continue;
        std::ranges::stable_sort(list, std::greater(), [](const Event* event) { return event->priority.expr.value; });
        if (schema_->pools[pool].mode == Pool::Mode::All) bySeason = partedBySeason(*schema_, list);
    }
}

void Rules::addNodes(const Node& node) {
    nodes_[node.place] = &node;
    for (const Node& outcome : node.outcomes) addNodes(outcome);
    for (const Node& choice : node.choices) addNodes(choice);
}

const Node* Rules::findNode(std::string_view path, bool evenIfRenamed) const {
    const auto place = schema_->findPath(path, evenIfRenamed);
    return place ? nodes_[*place] : nullptr;
}

const Scenario* Rules::findScenario(const std::string& id) const {
    for (const auto& scenario : scenarios_)
        if (scenario->id == id || std::ranges::find(scenario->was, id) != scenario->was.end()) return scenario.get();
    return nullptr;
}

} // namespace befall
