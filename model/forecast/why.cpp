#include "model/forecast/why.h"

#include "model/forecast/forecast.h"
#include "model/forecast/step_reader.h"

namespace befall {
namespace {

std::optional<Index> poolOf(const Evaluator& onlooker, const Event& event) {
    const PoolRun* run = onlooker.poolRun;
    return run && std::ranges::find(event.pools, run->pool) != event.pools.end() ? run->pool : event.pool;
}

std::vector<std::string> startersOf(const Rules& rules, const Event& event) {
    std::vector<std::string> starters;
    const auto note = [&](const Program* effects, const std::string& name) {
        const auto starts = [&](const auto& command) {
            const Statement& own = *command.first;
            return own.verb == Verb::Fire ? own.index == event.node.event
                                          : own.verb == Verb::Draw && std::ranges::count(event.pools, own.index) > 0;
        };
        if (effects && std::ranges::any_of(effects->commands, starts)) starters.push_back(name);
    };
    for (Index place = 0; place < rules.schema().paths.size(); ++place)
        if (const Node* node = rules.node(place)) note(node->effectsProgram.get(), node->path);
    for (const Formula& formula : rules.schema().formulas) note(formula.effectsProgram.get(), formula.id);
    for (const auto& scenario : rules.scenarios()) note(scenario->setupProgram.get(), "scenario:" + scenario->id);
    return starters;
}

class Explainer {
public:
    Explainer(Evaluator& onlooker, const Event& event, const Look& look, Frame given)
        : onlooker_(onlooker), state_(onlooker.state), event_(event), node_(event.node), look_(look),
          position_(poolOf(onlooker, event)), pool_(position_ ? &onlooker.schema.pools[*position_] : nullptr),
          given_(std::move(given)) {}

    Explanation run(bool wasLookedAt) && {
        out_ = {&event_, state_.turn(), look_.gate == Gate::None};
        if (event_.isOff()) {
            add(Gate::Off, false);
            return std::move(out_);
        }
        findCast();
        addPool(wasLookedAt);
        if (pool_ && pool_->mode == Pool::Mode::React) add(Gate::Armed, isArmed());
        addBars();
        addCast();
        for (const Code& condition : node_.when) addCondition(Gate::When, condition, node_.givenCount);
        addLuck();
        return std::move(out_);
    }

private:
    Explanation::Step& add(Gate gate, bool holds, bool matters = true) {
        return out_.steps.emplace_back(Explanation::Step{gate, holds, matters || !holds});
    }
    [[nodiscard]] Index lead() const { return node_.cast.empty() ? 0 : indexOf(std::max(0.0, given_[0])); }

    /// The cast that play had, else the one that comes nearest: past the conditions, fitting the roles, or anyone.
    void findCast() {
        frame_ = Frame(event_.frameSize);
        if (!event_.broken) takeParams(onlooker_.schema, event_, given_.data(), frame_);
        if (look_.cast) {
            std::copy_n(look_.cast, node_.cast.size(), frame_.data());
            return;
        }
        const Index rolls = node_.cast.empty() ? 0 : state_.rollCount(lead(), node_.cast[0].key);
        for (const bool ignoreWhen : {false, true})
            if (Casting(onlooker_, node_, frame_,
                        {.given = given_.data(), .ignoreWhen = ignoreWhen, .rollEntity = lead(), .rollCount = rolls})
                    .run() == Gate::None)
                return;
        for (const Role& role : node_.cast) frame_[role.slot] = std::max(0.0, given_[role.slot]);
        for (const Role& role : node_.cast)
            if (given_[role.slot] == notGiven) frame_[role.slot] = nearestFit(role);
    }

    Index nearestFit(const Role& role) {
        std::pair<Index, Index> best{0, 0}; // conditions passed plus one, and entity
        Frame trial = frame_;
        for (const Index entity : onlooker_.livingOf(role.kind)) {
            if (std::count(frame_.data(), frame_.data() + node_.cast.size(), entity) > 0) continue;
            trial[role.slot] = entity;
            if (onlooker_.holds(role.conditions, trial)) return entity;
            if (!role.optional && onlooker_.stoppedAt + 1 > best.first) best = {onlooker_.stoppedAt + 1, entity};
        }
        return best.second;
    }

    Explanation::Step& addCondition(Gate gate, const Code& condition, std::size_t roles) {
        return out_.steps.emplace_back(reader_.stepOf(gate, condition, std::span(node_.locals).first(roles)));
    }

    void addPool(bool wasLookedAt) {
        if (event_.broken) add(Gate::Broken, false);
        add(Gate::Pool, wasLookedAt, false).facts = {{"pool", pool_ ? Json(pool_->id) : Json()},
                                                     {"looked", wasLookedAt}};
        if (!pool_) return;
        const std::size_t first = out_.steps.size();
        for (const Code& condition : pool_->when) addCondition(Gate::Pool, condition, 0);
        // A `fire` starts an event whatever its pool says, and so does a pool that an earlier event has since closed.
        if (wasLookedAt && look_.gate != Gate::Pool)
            out_.steps.erase(std::remove_if(out_.steps.begin() + static_cast<std::ptrdiff_t>(first), out_.steps.end(),
                                            [](const Explanation::Step& step) { return !step.holds; }),
                             out_.steps.end());
    }

    [[nodiscard]] bool isArmed() const {
        if (look_.gate == Gate::None || look_.gate == Gate::Chance) return true; // trying it has just disarmed it
        for (Index watch = 0; watch < state_.watches.size(); ++watch)
            if (const auto& own = state_.watches[watch];
                own.entity == lead() && onlooker_.rules.reactions()[own.reaction] == &event_)
                return own.armed;
        return true;
    }

    void addBars() {
        const bool perRole =
            event_.per == Event::Per::Role || (event_.per == Event::Per::WhoeverIsSupplied && lead() != 0);
        const Index entity = perRole ? indexOf(frame_[event_.perRole]) : 0;
        const Mark mark = perRole && entity == 0
                              ? Mark{}
                              : state_.markOf(entity, perRole ? event_.firstRoleMark + event_.perRole : node_.place);
        const bool repeats = pool_ && pool_->repeat && look_.gate != Gate::Open;
        add(Gate::Once, !event_.once || mark.count == 0, event_.once);
        Explanation::Step& cooldown = add(Gate::Cooldown, mark.readyTurn <= state_.turn(),
                                          !event_.cooldown.expr.isConstant() || event_.cooldown.expr.value > 0);
        if (!cooldown.holds) cooldown.facts["ready_turn"] = jsonNumber(mark.readyTurn);
        add(Gate::Open, mark.open == 0 || repeats, false);
    }

    void addCast() {
        if (node_.cast.empty()) add(Gate::Cast, true, false);
        for (const Role& role : node_.cast) {
            const Index entity = indexOf(frame_[role.slot]);
            const std::size_t own = out_.steps.size();
            add(Gate::Cast, entity != 0 || role.optional).facts = {
                {"role", role.id}, {"entity", entity == 0 ? Json() : Json(state_.entities[entity].id)}};
            if (entity == 0 && role.optional) continue;
            for (const Code& condition : role.where) {
                Explanation::Step& step = addCondition(Gate::Cast, condition, node_.givenCount);
                step.facts["role"] = role.id;
                out_.steps[own].holds = out_.steps[own].holds && step.holds;
            }
        }
    }

    void addHand() {
        if (!position_ || !pool_->hand) return;
        Explanation::Step& step = add(Gate::Hand, !look_.isHandFull);
        step.facts = {{"pool", pool_->id},
                      {"hand", jsonNumber(rounded(reader_.valueOf(*pool_->hand).value_or(0)))},
                      {"open", cardsInHand(onlooker_.rules, state_, *position_, pool_->each ? lead() : 0)}};
        reader_.addModifiers(step, &*pool_->hand);
    }

    void addLuck() {
        const bool isDrawn = pool_ && pool_->mode == Pool::Mode::Draw;
        if (isDrawn) {
            const double weight = node_.weight ? reader_.valueOf(*node_.weight).value_or(0) : 1;
            const bool wasFired = look_.cast && !look_.odds;
            add(Gate::Weight, weight > 0 || wasFired, node_.weight != nullptr).facts["weight"] = jsonNumber(weight);
            reader_.addModifiers(out_.steps.back(), node_.weight.get());
        }
        double percent = node_.chance ? reader_.valueOf(*node_.chance).value_or(0) : 100;
        if (look_.rolled) percent = look_.rolled->high;
        const double rolled =
            look_.rolled ? look_.rolled->rolled : 100 * onlooker_.peekRoll(node_.keys.chance, leadOf(node_, frame_));
        Explanation::Step& chance = add(Gate::Chance, rolled < percent, node_.chance != nullptr);
        chance.facts["percent"] = jsonNumber(std::clamp(percent, 0.0, 100.0));
        if (percent < 100) chance.facts["rolled"] = rolled;
        reader_.addModifiers(chance, node_.chance.get());
        if (pool_ && pool_->limit)
            add(Gate::Limit, !look_.isCrowdedOut, !isDrawn).facts = {
                {"pool", pool_->id}, {"limit", jsonNumber(rounded(reader_.valueOf(*pool_->limit).value_or(0)))}};
        addHand();
        if (isDrawn)
            add(Gate::Draw, look_.gate == Gate::None).facts = {{"pool", pool_->id},
                                                               {"odds", look_.odds ? Json(*look_.odds) : Json()}};
    }

    Evaluator& onlooker_;
    State& state_;
    const Event& event_;
    const Node& node_;
    const Look& look_;
    std::optional<Index> position_;
    const Pool* pool_;
    Frame given_;
    Frame frame_;
    StepReader reader_{onlooker_, frame_};
    Explanation out_;
};

} // namespace

Observer EventTracer::observer() {
    return {nullptr, &event_, [this](Evaluator& onlooker, const Look& look) { hear(onlooker, look, true); },
            [this](auto&&... told) { hearBranching(told...); }};
}

void EventTracer::hear(Evaluator& onlooker, const Look& look, bool wasLookedAt) {
    const State& state = onlooker.state;
    if (best_ && best_->fired && best_->turn == state.turn()) return;
    Frame given = nothingGiven(onlooker.schema, event_);
    if (look.given) std::copy_n(look.given, event_.node.givenCount, given.data());
    Look own = look;
    if (!entity_.empty() && !event_.node.cast.empty()) {
        const auto isAsked = [&](Value entity) { return state.entities[indexOf(entity)].id == entity_; };
        if (given[0] > 0 && !isAsked(given[0])) return;
        const auto asked = std::ranges::find(state.entities, entity_, &Entity::id);
        if (given[0] <= 0 && asked != state.entities.end() && !(look.cast && isAsked(look.cast[0]))) {
            given[0] = static_cast<Value>(asked - state.entities.begin());
            own = {look.cast ? Gate::Cast : look.gate};
            own.isCrowdedOut = look.isCrowdedOut;
            own.isHandFull = look.isHandFull;
        }
    }
    try {
        best_ = Explainer(onlooker, event_, own, std::move(given)).run(wasLookedAt);
    } catch (const Runaway&) {
        best_ = Explanation{&event_, state.turn(), own.gate == Gate::None};
    }
    // Someone else was cast in the place of the one who was asked about.
    if (look.cast && !own.cast && std::ranges::all_of(best_->steps, &Explanation::Step::holds)) {
        Explanation::Step step{Gate::Cast, false};
        step.facts = {{"role", event_.node.cast[0].id}, {"instead", state.entities[indexOf(look.cast[0])].id}};
        best_->steps.push_back(std::move(step));
    }
}

Explanation EventTracer::conclude(World& world) {
    world.reviewReactions();
    if (!best_ || best_->turn != world.state().turn()) {
        best_.reset();
        Evaluator onlooker = world.onlooker();
        hear(onlooker, {Gate::Pool}, false);
    }
    if (auto ofBranch = concludeBranch(world)) return std::move(*ofBranch);
    Explanation explanation = best_.value_or(Explanation{&event_});
    if (!explanation.fired) explanation.starters = startersOf(world.rules(), event_);
    return explanation;
}

Json explanationJson(const Explanation& explanation) {
    Json gates = Json::array();
    for (const Explanation::Step& step : explanation.steps) {
        Json& gate = gates.emplace_back(Json{{"gate", gateName(step.gate)}});
        if (!step.condition.empty()) gate["condition"] = step.condition;
        gate["holds"] = step.holds;
        if (!step.condition.empty()) gate["values"] = Json::object();
        for (const Explanation::Reading& reading : step.values) gate["values"][reading.name] = reading.value;
        gate.update(step.facts);
        for (const auto& [rule, applies, by] : step.modifiers) {
            Json when = Json::array();
            for (const Code& condition : rule->when) when.push_back(condition.origin.source);
            gate["modifiers"].push_back(
                {{"when", when}, {rule->op == Op::Add ? "add" : "times", jsonNumber(by)}, {"applies", applies}});
        }
    }
    Json json = {{"event", explanation.event->node.id},
                 {"turn", jsonNumber(explanation.turn)},
                 {"fired", explanation.fired},
                 {"gates", std::move(gates)}};
    if (explanation.branch) json["path"] = explanation.branch->path;
    if (!explanation.starters.empty()) json["started_by"] = explanation.starters;
    return json;
}

} // namespace befall
