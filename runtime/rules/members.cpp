#include "runtime/rules/members.h"

namespace befall {
namespace {

std::vector<Members::Seasonal> partedBySeason(const Schema& schema, const std::vector<const Event*>& events) {
    constexpr Index mostSeasons = 24;
    const Index seasons = schema.seasons ? schema.enums[*schema.seasons].values.size() : 0;
    const auto isSeasonal = [](const Event* event) {
        return event->node.cast.empty() && event->node.conditions.firstTestOf(seasonSlot);
    };
    if (seasons > mostSeasons || std::ranges::none_of(events, isSeasonal)) return {};
    std::vector<Members::Seasonal> parted(seasons);
    for (const Event* event : events) {
        for (Index season = 0; season < seasons; ++season) {
            const Instruction* test = event->node.conditions.firstTestOf(seasonSlot);
            const bool isOut = isSeasonal(event) && test->covers(season) == test->flag;
            (isOut ? parted[season].outOfSeason : parted[season].inSeason).push_back(event);
        }
    }
    return parted;
}

void addSharedTests(const Node& event, Index bit, std::vector<Members::SharedTest>& shared) {
    if (event.givenCount != 1 || event.cast.empty()) return;
    for (const Conditions* conditions : {&event.cast[0].conditions, &event.conditions}) {
        for (Instruction test : conditions->plain) {
            test.to = 0;
            auto found = std::ranges::find(shared, test, &Members::SharedTest::test);
            if (found == shared.end()) found = shared.insert(found, {test});
            found->events |= std::uint64_t{1} << bit;
        }
        if (!conditions->isAllPlain) return; // what follows may fault, which must be reported
    }
}

/// False if it reads anything else.
bool addInputs(const Program* program, Index member, std::vector<Members::Input>& inputs) {
    if (!program) return true;
    for (const Instruction& one : program->instructions) {
        if (!readsOnlyOperands(one.opcode)) return false;
        if (one.aBank == Bank::Variable) inputs.push_back({member, one.a});
        if (one.bBank == Bank::Variable) inputs.push_back({member, one.b});
    }
    return true;
}

} // namespace

Members::Members(const Schema& schema, const Pool& pool, std::vector<const Event*> unsorted)
    : events(std::move(unsorted)),
      fixedOrder(std::ranges::all_of(events, [](const Event* event) { return event->priority.expr.isConstant(); })) {
    const bool byPriority = fixedOrder && pool.mode != Pool::Mode::React;
    std::ranges::sort(events, [&](const Event* a, const Event* b) {
        const Value ahead = byPriority ? a->priority.expr.value - b->priority.expr.value : 0;
        return ahead != 0 ? ahead > 0 : a->node.oldestId() < b->node.oldestId();
    });
    if (!byPriority) return;
    if (pool.mode == Pool::Mode::All) bySeason = partedBySeason(schema, events);
    for (Index member = 0; member < events.size(); ++member) {
        const Node& node = events[member]->node;
        if (pool.mode == Pool::Mode::Draw) {
            readsOnlyVariables.push_back(node.givenCount == 0 &&
                                         addInputs(node.conditions.program.get(), member, inputs) &&
                                         (!node.weight || addInputs(node.weight->program.get(), member, inputs)));
        } else if (pool.each) {
            testsByGroup.resize((member / eventsInAGroup) + 1);
            addSharedTests(node, member % eventsInAGroup, testsByGroup.back());
        }
    }
}

} // namespace befall
