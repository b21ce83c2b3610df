#include "runtime/rules/jumps.h"

#include "runtime/base/names.h"

#include <ranges>
#include <set>

namespace befall {
namespace {

class JumpLinker {
public:
    JumpLinker(const std::map<Index, NodeNotes>& notes, const Schema& schema, Report& report)
        : notes_(notes), schema_(schema), report_(report) {}

    void run(Node& event) {
        gather(event);
        for (const auto& [place, node] : nodes_)
            if (!notes_.at(place).jumpsTo.empty()) link(*node, notes_.at(place).jumpsTo);
        for (bool hasGrown = true; hasGrown;) {
            hasGrown = false;
            for (const auto& [place, node] : std::views::reverse(nodes_)) hasGrown = addNeeds(*node) || hasGrown;
        }
        for (const auto& [place, node] : nodes_)
            if (node->jump && node->jump->to == Jump::To::Node) checkSight(*node);
    }

private:
    using Slots = std::set<Index>;

    void gather(Node& node) {
        nodes_[node.place] = &node;
        for (auto* children : {&node.outcomes, &node.choices})
            for (Node& child : *children) gather(child);
    }

    [[nodiscard]] std::span<const Local> localsAbove(const Node& node) const {
        return node.parent == noIndex ? std::span(node.locals).first(node.givenCount)
                                      : std::span(nodes_.at(node.parent)->locals);
    }

    void noteUses(const std::string& path, const std::string& pointer) {
        for (std::size_t begin = 0; begin < path.size();) {
            const std::size_t end = std::min(path.find('.', begin), path.size());
            report_.uses.push_back({Subject::Path, path.substr(0, end), Access::Jump, pointer, static_cast<int>(begin),
                                    static_cast<int>(end - begin)});
            begin = end + 1;
        }
    }

    void link(Node& node, const std::string& path) {
        const std::string pointer = node.pointer + "/goto";
        const auto found = nodes_.find(schema_.findPath(path).value_or(noIndex));
        if (found == nodes_.end()) {
            std::vector<std::string> known;
            known.reserve(nodes_.size());
            for (const auto& [place, other] : nodes_) known.push_back(other->path);
            report_.error("unknown-name", pointer,
                          schema_.findPath(path)
                              ? Notice("%1 is in another event. To start that one, use fire.", quote(path))
                              : Notice("No choice or outcome %1.", quote(path)) + didYouMean(path, known));
            return;
        }
        noteUses(path, pointer);
        if (!node.outcomes.empty() || !node.choices.empty()) {
            report_.error("bad-goto", pointer, Notice("What has outcomes or choices of its own cannot have a goto."));
            return;
        }
        const Node& target = *found->second;
        Jump jump{target.place, sideAbove(node, target), {}};
        if (jump.to == Jump::To::Node &&
            (!target.costs.empty() || (target.parent != noIndex && !target.cast.empty()))) {
            report_.error("bad-goto", pointer,
                          Notice("%1 has a cost or roles, so only what is below it can go there.", quote(path)));
            return;
        }
        for (const Local& needed : jump.to == Jump::To::Node ? localsAbove(target) : std::span<const Local>()) {
            const auto same = std::ranges::find_if(
                node.locals, [&](const Local& own) { return own.id == needed.id && needed.type.accepts(own.type); });
            jump.sources.push_back(same == node.locals.end() ? noIndex
                                                             : static_cast<Index>(same - node.locals.begin()));
        }
        node.jump = std::make_unique<const Jump>(std::move(jump));
    }

    [[nodiscard]] Jump::To sideAbove(const Node& node, const Node& target) const {
        for (const Node* below = &node; below->parent != noIndex; below = nodes_.at(below->parent)) {
            if (below->parent != target.place) continue;
            const bool isChoice = std::ranges::find(target.choices, below->place, &Node::place) != target.choices.end();
            return isChoice ? Jump::To::Choices : Jump::To::Outcomes;
        }
        return Jump::To::Node;
    }

    void addSide(const std::vector<Node>& children, Slots& slots) {
        for (const Node& child : children) {
            slots.insert(notes_.at(child.place).readByGates.begin(), notes_.at(child.place).readByGates.end());
            slots.insert(needs_[child.place].begin(), needs_[child.place].end());
        }
    }

    /// Works out which of the locals above it are read from its entry on. False if that is as before.
    bool addNeeds(const Node& node) {
        const NodeNotes& own = notes_.at(node.place);
        Slots slots(own.readByEntry.begin(), own.readByEntry.end());
        slots.insert(own.readLater.begin(), own.readLater.end());
        addSide(node.outcomes, slots);
        addSide(node.choices, slots);
        if (const Jump* jump = node.jump.get(); jump && jump->to == Jump::To::Node) {
            for (const Index slot : needs_[jump->place]) slots.insert(jump->sources[slot]);
        } else if (jump) {
            const Node& target = *nodes_.at(jump->place);
            Slots there(notes_.at(target.place).readLater.begin(), notes_.at(target.place).readLater.end());
            addSide(jump->to == Jump::To::Choices ? target.choices : target.outcomes, there);
            slots.insert(there.begin(), there.lower_bound(sizeOf(target.locals)));
        }
        slots.erase(slots.lower_bound(sizeOf(localsAbove(node))), slots.end());
        return std::exchange(needs_[node.place], slots) != slots;
    }

    void checkSight(const Node& node) {
        const Node& target = *nodes_.at(node.jump->place);
        for (const Index slot : needs_[target.place])
            if (node.jump->sources[slot] == noIndex)
                report_.error("bad-goto", node.pointer + "/goto",
                              Notice("From %1 on, play needs %2, which is not known here.", quote(target.path),
                                     quote(localsAbove(target)[slot].id)));
    }

    const std::map<Index, NodeNotes>& notes_;
    const Schema& schema_;
    Report& report_;
    std::map<Index, Node*> nodes_;
    std::map<Index, Slots> needs_;
};

} // namespace

void linkJumps(Node& event, const std::map<Index, NodeNotes>& notes, const Schema& schema, Report& report) {
    if (std::ranges::any_of(notes, [](const auto& own) { return !own.second.jumpsTo.empty(); }))
        JumpLinker(notes, schema, report).run(event);
}

} // namespace befall
