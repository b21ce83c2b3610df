#pragma once

#include "runtime/rules/members.h"
#include "runtime/rules/scenario.h"

#include <memory>

namespace befall {

/// All that a world plays by. It never changes, so any number of worlds and threads can share it.
class Rules {
public:
    /// `events` are in the schema's order.
    Rules(std::shared_ptr<const Schema> schema, std::vector<std::shared_ptr<const Event>> events,
          std::vector<std::shared_ptr<const Scenario>> scenarios, int packFormat = 1);

    [[nodiscard]] const Schema& schema() const { return *schema_; }
    /// Of their pack, and so of their saves.
    [[nodiscard]] int format() const { return format_; }
    [[nodiscard]] const Event& event(Index position) const { return *events_[position]; }
    /// Null for a node that could not be read.
    [[nodiscard]] const Node* node(Index place) const { return nodes_[place]; }
    [[nodiscard]] const Node* findNode(std::string_view path, bool evenIfRenamed = false) const;
    /// Null unless that slot of the node's locals is a parameter of its event, which must have no error.
    [[nodiscard]] const Variable* paramAt(const Node& node, Index slot) const;
    [[nodiscard]] const Members& members(Index pool) const { return members_[pool]; }
    /// By pool, then by id.
    [[nodiscard]] const std::vector<const Event*>& reactions() const { return reactions_; }
    /// The reactions whose first role is of this kind, or that have no role.
    [[nodiscard]] const std::vector<Index>& reactionsOf(std::optional<Index> kind) const {
        return reactionsByKind_[kind ? *kind + 1 : 0];
    }

    /// By id.
    [[nodiscard]] const std::vector<std::shared_ptr<const Scenario>>& scenarios() const { return scenarios_; }
    [[nodiscard]] const Scenario* findScenario(const std::string& id) const;
    [[nodiscard]] const Scenario& defaultScenario() const { return scenarios_.empty() ? blank_ : *scenarios_.front(); }
    [[nodiscard]] const Scenario& scenarioOrDefault(const std::string& id) const {
        const Scenario* found = findScenario(id);
        return found ? *found : defaultScenario();
    }

private:
    void addNodes(const Node& node);

    std::shared_ptr<const Schema> schema_;
    std::vector<std::shared_ptr<const Event>> events_;
    std::vector<std::shared_ptr<const Scenario>> scenarios_;
    int format_;
    Scenario blank_;
    std::vector<const Node*> nodes_;
    std::vector<Members> members_;
    std::vector<const Event*> reactions_;
    std::vector<std::vector<Index>> reactionsByKind_;
};

} // namespace befall
