#include "runtime/game/game.h"

#include "runtime/lang/code_reader.h"

namespace befall {

Index languageOf(const Schema& schema, const char* tag) {
    return tag ? findLanguage(schema.languages, tag).value_or(0) : 0;
}

Json objectIn(const char* json) {
    ParsedJson parsed = parseJson(json ? json : "{}");
    if (parsed.error) throw Refusal(*parsed.error);
    if (!parsed.value.is_object()) throw Refusal("wrong-type", "The values must be a JSON object.");
    return std::move(parsed.value);
}

Start Game::startOf(const Rules& rules, const char* scenario, Hash seed, const Json& values) {
    Start start{.scenario = scenario ? rules.findScenario(scenario) : &rules.defaultScenario(), .seed = seed};
    if (!start.scenario) throw Refusal("unknown-name", "No scenario " + inQuotes(scenario) + ".");
    const Schema& schema = rules.schema();
    for (const auto& item : values.items()) {
        const Index slot = positionIn(schema.variables, item.key(), "variable");
        if (slot == turnSlot) throw Refusal("read-only", "Play always begins at turn 0.");
        if (const std::string why = start.scenario->misfit(schema, item.value(), schema.variables[slot]).english();
            !why.empty())
            throw Refusal("bad-value", inQuotes(item.key()) + ": " + why);
        start.overrides.emplace_back(slot, item.value());
    }
    return start;
}

Index Game::find(const std::string& id) const {
    const State& state = world.state();
    if (renumberings_ != state.renumberings) {
        renumberings_ = state.renumberings;
        numbers_.clear();
        indexed_ = 1;
    }
    for (; indexed_ < state.entities.size(); ++indexed_)
        if (state.isAlive(indexed_)) numbers_[state.entities[indexed_].id] = indexed_;
    const auto found = numbers_.find(id);
    return found != numbers_.end() && state.isAlive(found->second) ? found->second : 0;
}

Index Game::entity(const char* id) const {
    const Index number = id ? find(id) : 0;
    if (id && number == 0) throw Refusal("unknown-name", "No living entity has the id " + inQuotes(id) + ".");
    return number;
}

Index Game::pastEntity(const std::string& id) const {
    if (const Index living = find(id)) return living;
    for (Index number = sizeOf(world.state().entities); number-- > 1;)
        if (world.state().entities[number].id == id) return number;
    throw Refusal("unknown-name", "No entity has the id " + inQuotes(id) + ".");
}

Place Game::place(const char* owner, const std::string& variable) const {
    const Index number = entity(owner);
    return placeIn(world.state().variablesOf(world.schema(), number), number, variable);
}

const Node& Game::choice(Serial offer, const std::string& id) const {
    const auto open = world.state().offers.find(offer);
    if (open == world.state().offers.end())
        throw Refusal("stale-offer", "The offer " + std::to_string(offer) + " is not open.");
    const std::string& path = open->second.node->path;
    const Node* named = world.rules().findNode(path + '.' + id, true);
    for (const Node& own : open->second.node->choices)
        if (&own == named) return own;
    throw Refusal("unknown-name", inQuotes(path) + " has no choice " + inQuotes(id) + ".");
}

std::vector<Value> Game::cast(const Node& node, const char* const* ids, std::size_t count) const {
    if (count > 0 && !ids) throw Refusal("bad-argument", "The list of entities is NULL.");
    if (count > node.cast.size())
        throw Refusal("bad-argument", "There are more entities than " + inQuotes(node.path) + " has roles.");
    std::vector<Value> given(node.cast.size(), notGiven);
    for (std::size_t i = 0; i < count; ++i) {
        const Index number = entity(ids[i]);
        if (number == 0) continue;
        if (world.state().entities[number].kind != node.cast[i].kind)
            throw Refusal("bad-value",
                          inQuotes(ids[i]) + " is not of the kind of the role " + inQuotes(node.cast[i].id) + ".");
        given[i] = number;
    }
    return given;
}

std::vector<Binding> Game::bindingsOf(const Json& with, const std::vector<Index>& events) const {
    std::vector<Binding> bindings;
    for (const auto& item : with.items()) {
        const std::size_t before = bindings.size();
        for (const Index event : events) {
            const auto given = world.schema().events[event].findGiven(item.key());
            if (given && (bindings.size() == before || !given->second.accepts(bindings.back().type)))
                bindings.push_back({item.key(), given->second, read(item.value(), item.key(), given->second)});
        }
    }
    return bindings;
}

Json Game::evaluate(const std::string& source, const Json& arguments) const {
    const Schema& schema = world.schema();
    Report report;
    CodeReader reader(schema, report);
    reader.checker.exported = false;
    Frame frame;
    std::string call = source;
    if (const auto named = schema.formulas.findEvenIfRenamed(source)) {
        const Formula& formula = schema.formulas[*named];
        frame = Frame(formula.params.size());
        for (const Variable& param : formula.params)
            frame[reader.checker.declare({param.id, param.type})] = param.start;
        for (const auto& item : arguments.items()) {
            const Index slot = positionIn(formula.params, item.key(), "parameter");
            frame[slot] = read(item.value(), item.key(), formula.params[slot].type);
        }
        call = formula.id + '(' + join(formula.params.ids(), ", ") + ')';
    } else if (!arguments.empty()) {
        throw Refusal("bad-argument", "Only the id of a formula can be given arguments.");
    }
    const std::optional<Code> code = reader.expression(call, "", std::nullopt);
    if (!code) throw Refusal("bad-formula", report.problems.back().message.english());
    const std::optional<Value> value = world.peek(*code, frame);
    if (!value)
        throw Refusal("fault", inQuotes(source) +
                                   " has no value now: it divides by zero, reads through none, or passes a limit.");
    return world.valueJson(code->expr.type, *value);
}

void Game::runPool(const std::string& id, const char* only, const Json& with) {
    const Index position = positionIn(world.schema().pools, id, "pool");
    const Pool& pool = world.schema().pools[position];
    const Index number = entity(only);
    if (pool.mode == Pool::Mode::React)
        throw Refusal("wrong-pool", "The reactions of " + inQuotes(id) + " run by themselves.");
    if (number != 0 && pool.each != world.state().entities[number].kind)
        throw Refusal("wrong-pool", inQuotes(id) + " does not run for each of that kind.");
    std::vector<Index> events;
    for (Index event = 0; !with.empty() && event < world.schema().events.size(); ++event) {
        const EventOutline& outline = world.schema().events[event];
        if (std::ranges::find(outline.pools, position) == outline.pools.end()) continue;
        events.push_back(event);
        if (pool.each && !outline.roles.empty() && with.contains(outline.roles[0].id))
            throw Refusal("wrong-pool", inQuotes(id) + " runs for each, so give its first role as the entity.");
    }
    const std::vector<Binding> bindings = bindingsOf(with, events);
    world.act([&](Engine& engine) {
        engine.pools.run({position, bindings}, number, true);
        return true;
    });
}

bool Game::fire(const std::string& id, const char* const* ids, std::size_t count, const Json& with) {
    const Event& event = world.rules().event(positionIn(world.schema().events, id, "event"));
    Frame given = nothingGiven(world.schema(), event);
    std::ranges::copy(cast(event.node, ids, count), given.data());
    for (const auto& item : with.items())
        if (!event.isOff() && !world.schema().events[event.node.event].findGiven(item.key()))
            throw Refusal("unknown-name", "No role or parameter " + inQuotes(item.key()) + ".");
    give(world.schema(), event, bindingsOf(with, {event.node.event}), given);
    return world.act([&](Engine& engine) {
        const bool fired = engine.runFire(event, given) == Gate::None;
        engine.settle();
        return fired;
    });
}

void Game::refresh() {
    world.act([](Engine& engine) {
        engine.askGameAgain();
        return true;
    });
}

void Game::answer(Serial offer, const std::string& id, const char* const* ids, std::size_t count) {
    const Node& chosen = choice(offer, id);
    const std::vector<Value> given = cast(chosen, ids, count);
    if (!world.act([&](Engine& engine) { return engine.offers.answer(offer, chosen, given.data()); }))
        throw Refusal("unavailable",
                      inQuotes(chosen.path) + " cannot be taken now" + (count > 0 ? " with these targets." : "."));
}

} // namespace befall
