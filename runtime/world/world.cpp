#include "runtime/world/world.h"

#include "runtime/rules/value_json.h"

namespace befall {
namespace {

const Scenario& scenarioOf(const Rules& rules, const Start& start) {
    return start.scenario ? *start.scenario : rules.defaultScenario();
}

std::vector<Value> givenFrom(const std::vector<Index>& entities, const Node& node) {
    std::vector<Value> given(entities.begin(), entities.end());
    given.resize(node.cast.size(), notGiven);
    return given;
}

Speech reasonAgainst(Evaluator& evaluator, const Node& choice, const Frame& frame, Wordings& kept) {
    Frame cast = frame;
    const bool isCast = Casting(evaluator, choice, cast, {}).run() == Gate::None;
    for (const Requirement& requirement : choice.requirements) {
        const bool needsCast =
            !choice.cast.empty() && requirement.that.expr.readsLocals(choice.cast[0].slot, choice.cast.back().slot + 1);
        if (requirement.reason.empty() || ((isCast || !needsCast) && evaluator.eval(requirement.that, cast) != 0))
            continue;
        return evaluator.say(requirement.reason, frame, kept);
    }
    return {};
}

} // namespace

Engine& World::engine() {
    if (own_.engine) return *own_.engine;
    own_.engine = std::make_unique<Engine>(*rules_, state_, journal_);
    own_.engine->reporter.observer = observer_;
    if (listener_) own_.engine->onEntry = [this](const Entry& entry) { listener_(*this, entry); };
    return *own_.engine;
}

void World::endAt(const Runaway& runaway) {
    Origin origin = engine().whereabouts();
    journal_.addFault({state_.turn(), std::move(origin.path), std::move(origin.source), runaway.notice});
    journal_.ranAway = true;
    for (Entity& entity : state_.entities)
        if (entity.status == Entity::Status::Leaving) entity.status = Entity::Status::Gone;
    own_.engine = nullptr;
    engine().endPlaythrough();
}

template <class Action> bool World::play(Action action) {
    if (state_.ended) return false;
    Engine& playing = engine();
    playing.begin();
    playing.forcedOutcomes = forcedOutcomes_.empty() ? nullptr : &forcedOutcomes_;
    bool done = true;
    try {
        done = action(playing);
    } catch (const Runaway& runaway) {
        endAt(runaway);
    }
    for (Index kind = 0; kind < state_.living.size(); ++kind)
        if (!state_.departed[kind].empty()) state_.dropDeparted(kind);
    return done;
}

World::World(std::shared_ptr<const Rules> rules, const Start& start)
    : rules_(std::move(rules)),
      state_(*rules_, start.seed, scenarioOf(*rules_, start).strings, scenarioOf(*rules_, start).values),
      listener_(start.listener), observer_(start.observer) {
    const Scenario& scenario = scenarioOf(*rules_, start);
    journal_.logging = start.logging;
    for (const Scenario::Entity& entity : scenario.entities) {
        const Index number = state_.addEntity(*rules_, entity.kind, entity.id, entity.oldestId);
        std::ranges::copy(entity.fields, state_.values.begin() + state_.entities[number].firstCell);
    }
    for (const auto& [entity, slot, key, value] : scenario.keyed) state_.put({entity, slot, key}, value);
    for (const auto& [slot, json] : start.overrides) setAtStart(slot, json);
    state_.scenario = &scenario;
    state_.externals = start.externals;
    play([&](Engine& engine) {
        engine.setUp(scenario);
        return true;
    });
}

World::World(std::shared_ptr<const Rules> rules, State state) : rules_(std::move(rules)), state_(std::move(state)) {}

void World::setAtStart(Index slot, const Json& json) {
    const Variable& variable = schema().variables[slot];
    if (!variable.keys) {
        state_.values[slot] = variable.fit(readValue(json, variable.type).first);
        return;
    }
    for (const auto& item : json.items()) {
        const Index key = keyOf(readValue(item.key(), *variable.keys).first, variable.keys->is(Type::Base::Entity));
        state_.put({0, slot, key}, variable.fit(readValue(item.value(), variable.type).first));
    }
}

void World::listen(Listener listener) {
    listener_ = std::move(listener);
    own_.engine = nullptr;
}

void World::observe(Observer observer) {
    observer_ = std::move(observer);
    own_.engine = nullptr;
}

void World::reviewReactions() {
    if (!state_.ended && state_.watches.size() > 0) engine().reporter.reviewReactions();
}

World World::trial(Hash luck) const {
    World copy(rules_, state_);
    copy.state_.luck = luck;
    copy.journal_.logging = false;
    return copy;
}

void World::hasten(Serial since) {
    play([&](Engine& engine) {
        engine.hasten(since);
        return true;
    });
}

bool World::step() {
    if (state_.strings.size() >= nextSweep_) sweepStrings();
    if (state_.entities.size() >= nextRenumbering_) freeEntities();
    return play([](Engine& engine) {
        if (engine.offers.holdUpPlay()) return false;
        engine.step();
        return true;
    });
}

bool World::answer(Serial offer, const std::string& choice, const std::vector<Index>& targets) {
    const auto open = state_.offers.find(offer);
    if (open == state_.offers.end()) return false;
    const std::vector<Node>& choices = open->second.node->choices;
    const auto chosen = std::ranges::find(choices, choice, &Node::id);
    if (chosen == choices.end() || targets.size() > chosen->cast.size()) return false;
    return play(
        [&](Engine& engine) { return engine.offers.answer(offer, *chosen, givenFrom(targets, *chosen).data()); });
}

const Node* World::answer(Serial offer, Strategy strategy) {
    const Node* taken = nullptr;
    play([&](Engine& engine) { return (taken = engine.offers.answer(offer, strategy)) != nullptr; });
    return taken;
}

void World::set(Place place, Value value) {
    play([&](Engine& engine) {
        engine.effects.store(place, value);
        engine.settle();
        return true;
    });
}

bool World::act(const std::function<bool(Engine&)>& action) { return play(std::cref(action)); }

bool World::force(Index event, const std::vector<Index>& cast, const std::vector<Index>& outcomes) {
    forcedOutcomes_ = outcomes;
    return play([&](Engine& engine) {
        const Event& forced = rules_->event(event);
        Frame given = nothingGiven(schema(), forced);
        for (Index role = 0; role < std::min(cast.size(), forced.node.cast.size()); ++role)
            if (cast[role] != 0) given[role] = cast[role];
        if (!engine.force(forced, given.data())) return false;
        engine.settle();
        return true;
    });
}

bool World::isHeldUp() const {
    Journal unheard;
    try {
        return Engine(*rules_, state_, unheard).offers.holdUpPlay();
    } catch (const Runaway&) {
        return false; // the next step meets the same limit, and reports it
    }
}

OfferView World::view(Serial offer) const {
    const Offer& open = state_.offers.at(offer);
    OfferView view{offer, &open, {}, {}, {}};
    Evaluator evaluator = onlooker();
    Frame frame = open.frame;
    Wordings kept = open.wordings;
    try {
        view.title = evaluator.say(open.node->title, frame, kept);
        view.text = evaluator.say(open.node->text, frame, kept);
        for (const Node& choice : open.node->choices) {
            if (!isShown(evaluator, choice, frame)) continue;
            ChoiceView shown{&choice,
                             evaluator.say(choice.choiceLabel, frame, kept),
                             evaluator.say(choice.hint, frame, kept),
                             isAvailable(evaluator, choice, frame),
                             {}};
            if (!shown.available) shown.reason = reasonAgainst(evaluator, choice, frame, kept);
            view.choices.push_back(std::move(shown));
        }
    } catch (const Runaway&) {
        view.choices.clear();
    }
    return view;
}

std::vector<OfferView> World::offers() const {
    std::vector<OfferView> views;
    views.reserve(state_.offers.size());
    for (const auto& open : state_.offers) views.push_back(view(open.first));
    return views;
}

std::vector<Index> World::targets(Serial offer, const Node& choice, const std::vector<Index>& picked) const {
    const auto open = state_.offers.find(offer);
    if (open == state_.offers.end() || picked.size() >= choice.cast.size()) return {};
    Evaluator evaluator = onlooker();
    std::vector<Value> given = givenFrom(picked, choice);
    Frame frame = open->second.frame;
    std::vector<Index> found;
    try {
        for (const Index entity : state_.living[choice.cast[picked.size()].kind]) {
            given[picked.size()] = entity;
            if (isAvailable(evaluator, choice, frame, given.data())) found.push_back(entity);
        }
    } catch (const Runaway&) {
        found.clear();
    }
    return found;
}

std::optional<Value> World::peek(const Code& code, const Frame& frame) const {
    Evaluator evaluator = onlooker();
    try {
        const Value value = evaluator.eval(code, frame);
        return evaluator.faultCount == 0 ? std::optional(value) : std::nullopt;
    } catch (const Runaway&) {
        return std::nullopt;
    }
}

std::string World::nameOf(Index entity, Index language) const {
    const Table<Variable>& fields = state_.variablesOf(schema(), entity);
    const auto field = fields.find("name");
    if (!field) return state_.entities[entity].id;
    const Value value = state_.at({entity, *field});
    const std::string name = fields[*field].isTranslated ? formatter(language).name(value)
                                                         : formatter(language).value(fields[*field].type, value);
    return name.empty() ? state_.entities[entity].id : name;
}

std::string World::pictureOf(Index entity) const {
    if (entity == 0) return {};
    const auto renamed = state_.oldestIds.find(entity);
    const Scenario& scenario = state_.scenario ? *state_.scenario : rules_->defaultScenario();
    if (const auto own =
            scenario.pictured.find(renamed == state_.oldestIds.end() ? state_.entities[entity].id : renamed->second);
        own != scenario.pictured.end())
        return scenario.entities[own->second].image;
    const Table<Variable>& fields = state_.variablesOf(schema(), entity);
    for (Index slot = 0; slot < fields.size(); ++slot) {
        if (!fields[slot].type.is(Type::Base::Enum) || fields[slot].keys) continue;
        const Named& value = schema().enums[fields[slot].type.of].values[indexOf(state_.at({entity, slot}))];
        if (!value.image.empty()) return value.image;
    }
    return {};
}

Index World::findEntity(std::string_view id) const {
    for (Index number = 1; number < state_.entities.size(); ++number)
        if (state_.entities[number].id == id && state_.isAlive(number)) return number;
    return 0;
}

std::pair<Value, Notice> World::readValue(const Json& json, const Type& type) const {
    EntityIds entities;
    if (type.is(Type::Base::Entity))
        for (const Index number : state_.living[type.of])
            entities.try_emplace(state_.entities[number].id, number, type.of);
    ReadValue read = ValueReader{schema(), state_.strings, &entities}.read(json, type);
    return {read.value, std::move(read.error)};
}

Json World::valueJson(const Type& type, Value value) const {
    if (type.is(Type::Base::Entity) && state_.isAlive(indexOf(value))) return state_.entities[indexOf(value)].id;
    return befall::valueJson(schema(), state_.strings, type, value);
}

Json World::valueJson(Place place) const {
    const Variable& variable = state_.variableAt(schema(), place);
    if (!variable.keys || place.key != 0) return valueJson(variable.type, state_.at(place));
    Json entries = Json::object();
    for (const KeyedValue& entry : state_.entriesOf(place.entity, place.slot)) {
        place.key = entry.key;
        const bool isNone = variable.type.is(Type::Base::Entity) && !state_.isAlive(indexOf(entry.value));
        if (!isNone && !state_.hasLostKey(schema(), place))
            appendMember(entries, state_.keyId(schema(), place), valueJson(variable.type, entry.value));
    }
    return entries;
}

} // namespace befall
