#include "runtime/world/arithmetic.h"
#include "runtime/world/engine.h"

namespace befall {

Effects::Effects(Engine& engine) : engine_(engine), schema_(engine.schema), state_(engine.state) {}

Entry Effects::record(const Node& node, Frame& frame, Wordings& wordings) {
    Entry entry{todayIn(engine_.state), &node};
    entry.label = engine_.say(node.choiceLabel, frame, wordings, true);
    if (!node.effectsProgram) return entry;
    const Scoped recording(entry_, &entry);
    engine_.run(*node.effectsProgram, frame, *this);
    for (Change& change : entry.changes) change.after = state_.at(change.place);
    std::erase_if(entry.changes, [](const Change& change) { return change.after == change.before; });
    changedPlaces_.clear();
    return entry;
}

[[gnu::noinline]] void Effects::perform(const Statement& statement, const Value* operands, Value* locals) {
    const Value* const arguments = operands + FirstArgument;
    switch (statement.verb) {
    case Verb::Assign: assign(statement, operands); break;
    case Verb::Fire: fire(statement, operands); break;
    case Verb::Cancel: cancel(statement, arguments); break;
    case Verb::Draw: draw(statement, operands); break;
    case Verb::Spawn:
        if (const Index entity = spawn(statement, arguments); statement.slot != noIndex)
            locals[statement.slot] = entity;
        break;
    case Verb::Remove: remove(indexOf(operands[ValueOperand])); break;
    case Verb::Emit:
        engine_.spend(limits::workToAllocate);
        if (entry_) entry_->emitted.push_back({&statement, {arguments, arguments + statement.arguments.size()}});
        break;
    case Verb::End: endsPlay = true; break;
    case Verb::Let:
    case Verb::Do:
    case Verb::If:
    case Verb::For: break; // they have instructions of their own
    }
}

Value Effects::combined(const Statement& statement, Value before, Value operand) {
    if (statement.assignment == Assignment::Set) return operand;
    if (!statement.target.type.is(Type::Base::Set))
        return engine_.bounded(applied(statement.assignment, before, operand));
    const StringPool& strings = state_.strings;
    return engine_.keepSet(statement.assignment == Assignment::Add
                               ? sets::united(strings.at(before), strings.at(operand))
                               : sets::without(strings.at(before), strings.at(operand)));
}

void Effects::assign(const Statement& statement, const Value* operands) {
    const Expr& target = statement.target.withoutKey();
    Place place{target.op == Op::Field ? indexOf(operands[OwnerOperand]) : 0, target.index};
    if (target.op == Op::Field && place.entity == 0) {
        engine_.fault(translatable("A field was written through none."));
        return;
    }
    if (statement.target.op == Op::Keyed) {
        place.key = keyOf(operands[FirstArgument], statement.target.args[1].type.is(Type::Base::Entity));
        if (place.key == 0) {
            engine_.fault(noneAsKey);
            return;
        }
        engine_.spend(limits::workToAllocate / 4 + (std::ssize(state_.entities[place.entity].keyed) / 1024));
    }
    const bool isNumber = target.type.isNumeric();
    if (!isNumber && (statement.duration || !state_.timers.empty())) retime(statement, place, operands);
    const Value before = state_.at(place);
    write(place, combined(statement, before, operands[ValueOperand]));
    if (isNumber && statement.duration) {
        state_.timedChanges.add(place, endOf(state_.turn(), operands[DurationOperand]), state_.at(place) - before);
        engine_.countWaiting();
    } else if (statement.assignment == Assignment::Set && !state_.timedChanges.empty()) {
        state_.timedChanges.cancel(place);
    }
}

[[gnu::noinline]] void Effects::cancelTimedChanges(Index slot) { state_.timedChanges.cancel({0, slot}); }

void Effects::endTimedChanges() {
    state_.timedChanges.endDue(state_.turn(), [&](Place place, Value change) {
        if (state_.hasLostKey(schema_, place)) return 0.0;
        const Value wanted = state_.at(place) - change;
        write(place, wanted);
        return state_.at(place) - wanted;
    });
}

// A flag is timed as a set whose one member is 0.
void Effects::retime(const Statement& statement, Place place, const Value* operands) {
    if (!statement.duration && statement.assignment == Assignment::Set) {
        state_.stopTimers(place);
        return;
    }
    const bool isSet = statement.target.type.is(Type::Base::Set);
    const std::string_view members = isSet ? std::string_view(state_.strings.at(operands[ValueOperand])) : "\1";
    auto& timers = state_.timers;
    // The members come in order, so each timer is at or after the one before it.
    auto timer = timers.begin();
    for (Index member = sets::next(members, 0); member != noIndex; member = sets::next(members, member + 1)) {
        const std::pair key{place, member};
        if (timer != timers.end() && timer->first < key)
            timer = timers.rbegin()->first < key ? timers.end() : timers.lower_bound(key);
        const bool isTimed = timer != timers.end() && timer->first == key;
        if (!statement.duration) {
            if (isTimed) timer = timers.erase(timer);
            continue;
        }
        const double end = endOf(state_.turn(), operands[DurationOperand]);
        const bool held = isSet ? sets::has(state_.strings.at(state_.at(place)), member) : state_.at(place) != 0;
        if (isTimed) {
            timer->second = std::max(timer->second, end);
            ++timer;
        } else if (!held) {
            timers.emplace_hint(timer, key, end);
            engine_.countWaiting();
        }
    }
}

// The members that leave one set do so together, or each would make a new set.
void Effects::endTimers() {
    auto& timers = state_.timers;
    for (auto timer = timers.begin(); timer != timers.end();) {
        const Place place = timer->first.first;
        std::string leavers;
        while (timer != timers.end() && timer->first.first == place) {
            const auto own = timer++;
            if (own->second > state_.turn()) continue;
            sets::add(leavers, own->first.second);
            timers.erase(own);
        }
        if (leavers.empty() || state_.hasLostKey(schema_, place)) continue;
        const bool isSet = state_.variableAt(schema_, place).type.is(Type::Base::Set);
        write(place, isSet ? state_.strings.intern(sets::without(state_.strings.at(state_.at(place)), leavers)) : 0);
    }
}

[[gnu::noinline]] void Effects::write(Place place, Value value) {
    value = state_.variableAt(schema_, place).fit(value);
    const Index cell = state_.cellOf(place);
    const Value before = state_.at(place);
    if (before == value) return;
    if (place.key == 0)
        state_.values[cell] = value;
    else
        state_.put(place, value);
    state_.watches.cellChanged(cell);
    if (place.entity != 0) {
        const Index topic = schema_.kinds[state_.entities[place.entity].kind].topicOf(place.slot);
        state_.watches.topicChanged(topic);
        if (state_.referrers.covers(topic) && state_.isAlive(place.entity)) {
            state_.referrers.remove(topic, place.entity, indexOf(before));
            state_.referrers.add(topic, place.entity, indexOf(value));
        }
    }
    if (entry_ && isFirstChange(place)) entry_->changes.push_back({place, before, value});
}

// Most entries change a few places, for which a search is quicker than a set.
bool Effects::isFirstChange(Place place) {
    constexpr std::size_t searched = 8;
    const auto first = std::span(entry_->changes).first(std::min(searched, entry_->changes.size()));
    if (std::ranges::find(first, place, &Change::place) != first.end()) return false;
    return first.size() < searched || changedPlaces_.insert(place).second;
}

void Effects::store(Place place, Value value) {
    state_.stopTimers(place);
    write(place, value);
}

} // namespace befall
