#include "runtime/rules/rules.h"

namespace befall {

Rules::Rules(std::shared_ptr<const Schema> schema, std::vector<std::shared_ptr<const Event>> events,
             std::vector<std::shared_ptr<const Scenario>> scenarios, int packFormat)
    : schema_(std::move(schema)), events_(std::move(events)), scenarios_(std::move(scenarios)), format_(packFormat),
      blank_(blankScenario(*schema_)), nodes_(schema_->paths.size()), reactionsByKind_(schema_->kinds.size() + 1) {
    std::ranges::sort(scenarios_, [](const auto& a, const auto& b) { return a->oldestId() < b->oldestId(); });
    std::vector<std::vector<const Event*>> byPool(schema_->pools.size());
    for (const auto& event : events_) {
        addNodes(event->node);
        for (const Index pool : event->pools)
            if (!event->broken && !schema_->pools[pool].broken) byPool[pool].push_back(event.get());
    }
    for (const Pool& pool : schema_->pools) {
        members_.emplace_back(*schema_, pool, std::move(byPool[members_.size()]));
        if (pool.mode != Pool::Mode::React) continue;
        for (const Event* event : members_.back().events) {
            reactionsByKind_[event->node.cast.empty() ? 0 : event->node.cast[0].kind + 1].push_back(sizeOf(reactions_));
            reactions_.push_back(event);
        }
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

const Variable* Rules::paramAt(const Node& node, Index slot) const {
    const Node& top = event(node.event).node;
    const Index roles = sizeOf(top.cast);
    return slot >= roles && slot < top.givenCount ? &schema_->events[node.event].params[slot - roles] : nullptr;
}

const Scenario* Rules::findScenario(const std::string& id) const {
    for (const auto& scenario : scenarios_)
        if (scenario->id == id || std::ranges::find(scenario->was, id) != scenario->was.end()) return scenario.get();
    return nullptr;
}

} // namespace befall
