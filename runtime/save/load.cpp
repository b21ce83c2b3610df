#include "runtime/base/names.h"
#include "runtime/rules/pack.h"
#include "runtime/rules/value_json.h"
#include "runtime/save/save.h"

#include <charconv>

namespace befall {
namespace {

struct Damaged : NoticeError {
    explicit Damaged(const std::string& part)
        : NoticeError(Notice("The save is damaged: %1 is missing or wrong.", quote(part))) {}
};

double wholeNumber(const Json& json, const std::string& part, double least = 0) {
    // Turns may lie beyond 2^53, since a huge duration is added to one.
    if (!json.is_number() || json.get<double>() < least || json.get<double>() > limits::number * 2) throw Damaged(part);
    return std::floor(json.get<double>());
}

double wholeIn(const Json& json, const std::string& key) { return wholeNumber(member(json, key), key); }

/// Beyond 2^53, counting on would give a number twice.
double counterIn(const Json& json, const std::string& key) {
    const double count = wholeIn(json, key);
    if (count >= limits::number) throw Damaged(key);
    return count;
}

Hash hashIn(const std::string& digits, const std::string& part) {
    Hash hash = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), hash);
    if (read.ec != std::errc() || read.ptr != digits.data() + digits.size()) throw Damaged(part);
    return hash;
}

const Json& partOf(const Json& json, const std::string& key, Json::value_t type) {
    const Json& part = member(json, key);
    if (!part.is_null() && part.type() != type) throw Damaged(key);
    return part;
}
const Json& listOf(const Json& json, const std::string& key) { return partOf(json, key, Json::value_t::array); }
auto membersOf(const Json& json, const std::string& key) { return partOf(json, key, Json::value_t::object).items(); }

class Loader {
public:
    Loader(const Rules& rules, State& state, std::vector<Dropped>& dropped)
        : rules_(rules), schema_(rules.schema()), state_(state), dropped_(dropped) {}

    void load(const Json& save) {
        state_.values[turnSlot] = wholeIn(save, "turn");
        state_.ended = member(save, "ended") == true;
        state_.spawns = counterIn(save, "spawns");
        state_.nextSerial = static_cast<Serial>(counterIn(save, "serial"));
        if (schema_.seasons && save.contains("year")) {
            readValue({0, yearSlot}, member(save, "year"));
            readValue({0, seasonSlot}, member(save, "season"));
        }
        state_.scenario = rules_.findScenario(stringIn(save, "scenario"));
        for (const auto& item : membersOf(save, "wordings"))
            state_.wordingCounts[hashIn(item.key(), "wordings")] =
                indexOf(std::min<double>(wholeNumber(item.value(), "wordings"), noIndex));
        std::vector<const Json*> parts = {&save};
        for (const Json& entity : listOf(save, "entities")) {
            const std::string id = stringIn(entity, "id");
            if (id.empty() || numbers_.contains(id) || parts.size() > limits::entities) throw Damaged("entities");
            const auto kind = schema_.kinds.findEvenIfRenamed(stringIn(entity, "kind"));
            if (!kind) {
                drop("entity", id, Notice("Its sort %1 is gone.", quote(stringIn(entity, "kind"))));
                continue;
            }
            numbers_[id] = {state_.addEntity(rules_, *kind, id, stringIn(entity, "oldest_id")), *kind};
            parts.push_back(&entity);
        }
        for (Index number = 0; number < parts.size(); ++number) readOwn(*parts[number], number);
        for (const Json& offer : listOf(save, "offers")) readOffer(offer);
        for (const Json& item : listOf(save, "waiting")) readWaiting(item);
    }

private:
    void drop(const std::string& what, const std::string& id, const Notice& message) {
        if (reported_.emplace(what, id, message.english()).second) dropped_.push_back({what, id, message});
    }

    ValueReader reader() { return {schema_, state_.strings, &numbers_, true}; }
    ReadValue read(const Json& json, const Type& type) { return reader().read(json, type); }

    void readValue(Place place, const Json& json) {
        const Variable& variable = state_.variableAt(schema_, place);
        if (variable.keys) {
            const auto refuse = [&](const std::string& /*key*/, const Notice& why) {
                drop("value", qualified(place.entity, variable.id), Notice("The saved value no longer fits.") + why);
            };
            for (const auto& [key, value] : reader().readEntries(json, variable, refuse))
                state_.put({place.entity, place.slot, key}, value);
            return;
        }
        const ReadValue value = read(json, variable.type);
        if (!value.error.empty())
            drop("value", qualified(place.entity, variable.id),
                 Notice("The saved value no longer fits.") + value.error);
        if (value.error.empty() || (variable.type.is(Type::Base::Set) && json.is_array()))
            state_.values[state_.cellOf(place)] = variable.fit(value.value);
    }

    [[nodiscard]] std::string qualified(Index number, const std::string& id) const {
        return number == 0 ? id : schema_.kinds[state_.entities[number].kind].id + '.' + id;
    }

    [[nodiscard]] std::optional<Place> findPlace(Index number, const std::string& id) const {
        const auto slot = state_.variablesOf(schema_, number).findEvenIfRenamed(id);
        if (!slot || (number == 0 && *slot < firstDeclaredSlot)) return std::nullopt;
        return Place{number, *slot};
    }

    [[nodiscard]] std::optional<Index> findMark(const std::string& name) const {
        const std::vector<std::string> parts = split(name, ':');
        const Node* node = rules_.findNode(parts[0], true);
        if (!node) return std::nullopt;
        if (parts.size() == 1) return node->place;
        const Event& event = rules_.event(node->event);
        for (const Role& role : event.node.cast)
            if (event.node.locals[role.slot].isCalled(parts[1])) return event.firstRoleMark + role.slot;
        return std::nullopt;
    }

    void readTimer(const Json& timer, Index number) {
        const std::string id = stringIn(timer, "variable");
        auto place = findPlace(number, id);
        const Variable* variable = place ? &state_.variableAt(schema_, *place) : nullptr;
        if (place && variable->keys) {
            const ReadValue key = read(member(timer, "key"), *variable->keys);
            place->key = key.error.empty() ? keyOf(key.value, variable->keys->is(Type::Base::Entity)) : 0;
        }
        const bool isThere = place && (variable->keys ? place->key != 0 : !timer.contains("key"));
        const Type type = isThere ? variable->type : textType;
        const Json& change = member(timer, "change");
        std::optional<Index> timed;
        if (type.is(Type::Base::Set))
            timed = schema_.enums[type.of].values.findEvenIfRenamed(stringIn(timer, "member"));
        else if (type.is(Type::Base::Bool) && change.is_null())
            timed = 0;
        if (place && timed)
            state_.timers[{*place, *timed}] = wholeIn(timer, "ends");
        else if (place && type.isNumeric() && change.is_number())
            state_.timedChanges[{*place, wholeIn(timer, "ends")}] += change.get<double>(); // also 0, which is hashed
        else
            drop("timer", qualified(number, id), Notice("What it timed is gone."));
    }

    void readOwn(const Json& json, Index number) {
        for (const auto& item : membersOf(json, "values")) {
            if (const auto place = findPlace(number, item.key()))
                readValue(*place, item.value());
            else
                drop("variable", qualified(number, item.key()), Notice("The variable is gone."));
        }
        for (const auto& item : membersOf(json, "history")) {
            const Json& numbers = item.value();
            if (!numbers.is_array() || numbers.size() != 3) throw Damaged("history");
            const auto key = findMark(item.key());
            if (!key) {
                drop("history", split(item.key(), ':')[0], Notice("It happened, but the rules no longer have it."));
                continue;
            }
            state_.writableMark(number, *key) = {*key, 0, wholeNumber(numbers[0], "history"),
                                                 wholeNumber(numbers[1], "history"),
                                                 wholeNumber(numbers[2], "history", -limits::number)};
            if (number != 0 && *key >= schema_.paths.size())
                state_.noteCooldown(number, *key, state_.markOf(number, *key).readyTurn);
        }
        for (const Json& timer : listOf(json, "timers")) readTimer(timer, number);
        const Entity& entity = state_.entities[number];
        for (const auto& item : membersOf(json, "rolls"))
            state_.countRoll(number, hashIn(item.key(), "rolls"),
                             indexOf(std::min(wholeNumber(item.value(), "rolls", 1), 1e9)));
        const std::vector<Index>& reactions =
            rules_.reactionsOf(number == 0 ? std::nullopt : std::optional(entity.kind));
        for (const Json& id : listOf(json, "disarmed")) {
            const Node* node = id.is_string() ? rules_.findNode(id.get<std::string>(), true) : nullptr;
            for (Index i = 0; i < reactions.size(); ++i)
                if (&rules_.reactions()[reactions[i]]->node == node)
                    state_.watches[entity.firstWatch + i].armed = false;
        }
    }

    /// Gives why the frame cannot be filled, or nothing. A `fire` casts afresh the roles that it lacks.
    Notice readFrame(const Json& json, const Node& node, Index slots, bool isFire, Frame& frame) {
        frame = Frame(rules_.event(node.event).frameSize);
        for (Index slot = 0; slot < slots; ++slot) {
            const Local& local = node.locals[slot];
            const Variable* param = rules_.paramAt(node, slot);
            ReadValue value{notGiven, isFire ? Notice() : Notice("It has no value in the save.")};
            if (param) value = {param->start};
            for (const auto& item : membersOf(json, param && isFire ? "params" : "locals"))
                if (local.isCalled(item.key())) value = read(item.value(), local.type);
            if (param && isFire) value.value = param->fit(value.value);
            if (!value.error.empty()) return Notice("It needs %1.", quote(local.id)) + value.error;
            frame[slot] = value.value;
        }
        if (isFire)
            for (const auto& item : membersOf(json, "locals"))
                if (std::ranges::none_of(std::span(node.locals).first(slots),
                                         [&](const Local& role) { return role.isCalled(item.key()); }))
                    return Notice("Its role %1 is gone.", quote(item.key()));
        return {};
    }

    [[nodiscard]] Serial serialIn(const Json& json) const {
        const auto serial = static_cast<Serial>(wholeIn(json, "serial"));
        if (serial >= state_.nextSerial || state_.offers.contains(serial)) throw Damaged("serial");
        return serial;
    }

    [[nodiscard]] const Node* playableNode(const std::string& path) const {
        const Node* node = rules_.findNode(path, true);
        return node && !rules_.event(node->event).broken ? node : nullptr;
    }

    void readOffer(const Json& json) {
        const std::string path = stringIn(json, "path");
        Offer offer{playableNode(path), Frame(), std::nullopt};
        if (const Json& lastTurn = member(json, "last_turn"); !lastTurn.is_null())
            offer.lastTurn = wholeNumber(lastTurn, "last_turn", -limits::number * 2);
        const Notice why = offer.node && !offer.node->choices.empty()
                               ? readFrame(json, *offer.node, sizeOf(offer.node->locals), false, offer.frame)
                               : Notice("The question is gone.");
        if (!why.empty()) {
            dropped_.push_back({"offer", path, why});
            return;
        }
        for (const auto& item : membersOf(json, "wordings"))
            offer.wordings.emplace_back(hashIn(item.key(), "wordings"),
                                        hashIn(stringIn(member(json, "wordings"), item.key()), "wordings"));
        state_.addOffer(rules_, serialIn(json), std::move(offer));
    }

    void readWaiting(const Json& json) {
        const std::string path = stringIn(json, "path");
        const bool isFire = member(json, "what") == "fire";
        Waiting item{isFire ? Waiting::What::Fire : Waiting::What::Outcome, playableNode(path), Frame()};
        const bool exists =
            item.node && (isFire ? item.node == &rules_.event(item.node->event).node : !item.node->outcomes.empty());
        const Notice why = exists ? readFrame(json, *item.node, slotsOf(item), isFire, item.frame)
                                  : Notice("What was waiting to happen is gone.");
        if (why.empty())
            state_.addWaiting({wholeIn(json, "turn"), serialIn(json)}, std::move(item));
        else
            dropped_.push_back({isFire ? "fire" : "outcome", path, why});
    }

    const Rules& rules_;
    const Schema& schema_;
    State& state_;
    std::vector<Dropped>& dropped_;
    std::set<std::tuple<std::string, std::string, std::string>> reported_;
    EntityIds numbers_;
};

} // namespace

LoadedSave loadWorld(std::shared_ptr<const Rules> rules, std::string_view bytes) {
    const ParsedJson parsed = parseJson(bytes);
    if (parsed.error) return {std::nullopt, *parsed.error, {}};
    if (const auto problem = checkFormat(parsed.value, "save"))
        return {std::nullopt, {1, problem->code, problem->message}, {}};
    try {
        LoadedSave loaded;
        Scenario blank = blankScenario(rules->schema());
        State state(*rules, hashIn(stringIn(parsed.value, "seed"), "seed"), std::move(blank.strings),
                    std::move(blank.values));
        Loader(*rules, state, loaded.dropped).load(parsed.value);
        loaded.world.emplace(std::move(rules), std::move(state));
        return loaded;
    } catch (const Damaged& damaged) {
        return {std::nullopt, {1, "damaged-save", damaged.notice}, {}};
    }
}

} // namespace befall
