#include "runtime/world/evaluator.h"

namespace befall {

void Evaluator::overwork() {
    throw Runaway(Notice("One step did more than the limit of 50,000,000 units of work, so the playthrough ends."));
}

void Evaluator::fault(MessageId message) {
    ++faultCount;
    if (!journal) return;
    spend(limits::workToAllocate);
    journal->addFault({state.turn(), origin ? origin->path : "", origin ? origin->source : "", Notice(message)});
}

void Evaluator::noteMark(Index entity, Index key) const {
    if (watch == noIndex) return;
    if (entity == 0 || scans > 0)
        noteTopic(schema.kindTopicCount + key);
    else
        noteCell(state.entities[entity].marksCell());
}

const std::vector<Index>& Evaluator::livingOf(Index kind) {
    constexpr std::int64_t movedForOneUnit = 256;
    if (!state.departed[kind].empty()) spend(state.dropDeparted(kind) / movedForOneUnit);
    noteTopic(schema.kinds[kind].firstTopic);
    return state.living[kind];
}

const std::vector<Index>* Evaluator::referrersOf(Index kind, Index field, Index target) {
    if (target == 0 || livingOf(kind).size() <= fewEntities) return nullptr;
    const Index topic = schema.kinds[kind].topicOf(field);
    noteTopic(topic);
    if (!state.referrers.covers(topic))
        for (const Index entity : state.living[kind])
            state.referrers.add(topic, entity, indexOf(state.at({entity, field})));
    return &state.referrers.of(topic, target);
}

[[gnu::noinline]] std::optional<Value> Evaluator::askGame(const Formula& formula, const Value* arguments) {
    noteTopic(schema.externalsTopic());
    const Scoped calling(state.callsToGame, state.callsToGame + 1);
    try {
        // A callback that evaluates its own formula gets the stand-in.
        return state.externals && state.callsToGame == 1 ? (*state.externals)(state, formula, arguments) : std::nullopt;
    } catch (const NoticeError& wrong) {
        ++faultCount;
        if (journal) journal->addFault({state.turn(), formula.id, "", wrong.notice});
        return std::nullopt;
    }
}

Value Evaluator::keepSet(const std::string& set) {
    const std::size_t before = state.strings.size();
    const Value place = state.strings.intern(set);
    spend(state.strings.size() > before ? limits::workToAllocate + (std::ssize(set) / 2) : std::ssize(set) / 32);
    return place;
}

} // namespace befall
