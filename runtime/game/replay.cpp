#include "runtime/game/replay.h"

namespace befall {
namespace {

/// An empty id is left to the rules.
std::vector<const char*> pointersTo(const std::vector<std::string>& ids) {
    std::vector<const char*> pointers;
    pointers.reserve(ids.size());
    for (const std::string& id : ids) pointers.push_back(id.empty() ? nullptr : id.c_str());
    return pointers;
}

/// Changes nothing.
const Node* choiceRolledFor(World& world, Serial offer) {
    Journal journal = std::exchange(world.journal(), {}); // which may be large
    World trial = world;
    world.journal() = std::move(journal);
    trial.listen({});
    trial.observe({});
    return trial.answer(offer, Strategy::Random);
}

} // namespace

Replay::Replay(const std::shared_ptr<const Rules>& rules, const Script& script, Observer observer, Listener listener)
    : rules_(rules), game_(begin(script, std::move(observer), std::move(listener))) {
    valuesBefore = world().state().values;
}

Replay::Replay(const Replay& other)
    : inputCount(other.inputCount), skipped(other.skipped), dropped(other.dropped), valuesBefore(other.valuesBefore),
      rules_(other.rules_), answers_(other.answers_), player_(other.player_), game_(other.game_) {
    if (world().state().externals) world().setExternals(recordedExternals());
}

std::shared_ptr<const Externals> Replay::recordedExternals() {
    return externalsOf(rules_, [this](const std::string& formula, const Json& arguments) {
        const auto found = answers_.find({formula, arguments.empty() ? "null" : arguments.dump()});
        return found != answers_.end() && found->second.is_string()
                   ? found->second.get_ref<const std::string&>().c_str()
                   : nullptr;
    });
}

World Replay::begin(const Script& script, Observer observer, Listener listener) {
    const bool hasCallbacks = std::ranges::count(script.inputs, Input::Kind::Callback, &Input::kind) > 0;
    for (const Input& input : script.inputs)
        if (input.turn == Input::beforeStart) answers_[{input.path, input.arguments.dump()}] = input.value;
    if (script.save) {
        LoadedSave loaded = loadWorld(rules_, *script.save);
        dropped = std::move(loaded.dropped);
        if (loaded.world) {
            loaded.world->observe(std::move(observer));
            loaded.world->listen(std::move(listener));
            if (hasCallbacks) loaded.world->setExternals(recordedExternals());
            return std::move(*loaded.world);
        }
        dropped.push_back({"save", "", loaded.error.message});
    }
    const Scenario* scenario = rules_->findScenario(script.scenario);
    if (!scenario && !script.scenario.empty() && script.scenario != rules_->defaultScenario().id)
        dropped.push_back({"scenario", script.scenario, Notice("It is gone, so the first scenario is played.")});
    Start start{
        .scenario = scenario, .seed = script.seed, .listener = std::move(listener), .observer = std::move(observer)};
    for (const auto& item : script.values.items()) {
        try {
            start.overrides.push_back(
                Game::startOf(*rules_, scenario ? scenario->id.c_str() : nullptr, 0, {{item.key(), item.value()}})
                    .overrides.at(0));
        } catch (const Refusal&) {
            dropped.push_back({"variable", item.key(), Notice("It is gone, or its starting value no longer fits.")});
        }
    }
    if (hasCallbacks) start.externals = recordedExternals();
    return {rules_, start};
}

bool Replay::answer(const Input& input) {
    const Node* choice = rules_->findNode(input.path, true);
    for (const auto& [serial, offer] : world().state().offers) {
        if (std::ranges::none_of(offer.node->choices, [&](const Node& own) { return &own == choice; })) continue;
        if (const Input open = answerTo(world(), serial); open.roles != input.roles || open.twin != input.twin)
            continue;
        if (input.isRolled && choiceRolledFor(world(), serial) == choice)
            return world().answer(serial, Strategy::Random) != nullptr;
        if (input.targets.size() > choice->cast.size()) return false;
        std::vector<Value> given(choice->cast.size(), notGiven);
        for (std::size_t i = 0; i < input.targets.size(); ++i) {
            const std::string& id = input.targets[i];
            const bool isNobody = id == "none" && world().findEntity(id) == 0;
            if (!id.empty()) given[i] = isNobody ? 0 : game_.entity(id.c_str());
            if (given[i] > 0 && world().state().entities[indexOf(given[i])].kind != choice->cast[i].kind) return false;
        }
        return world().act(
            [&, own = serial](Engine& engine) { return engine.offers.answer(own, *choice, given.data()); });
    }
    return false;
}

bool Replay::force(const Input& input) {
    const Node* node = rules_->findNode(input.path, true);
    if (!node) return false;
    std::vector<Index> forced;
    for (std::string path = node->path; path.find('.') != std::string::npos; path.resize(path.rfind('.')))
        forced.push_back(world().schema().findPath(path).value_or(noIndex));
    std::vector<Index> cast;
    cast.reserve(input.roles.size());
    for (const std::string& id : input.roles) cast.push_back(world().findEntity(id));
    return world().force(node->event, cast, forced);
}

bool Replay::set(const Input& input) {
    const Place place = game_.place(input.entity.empty() ? nullptr : input.entity.c_str(), input.variable);
    const bool isNobody = input.value == "none" && world().findEntity("none") == 0 &&
                          world().state().variableAt(world().schema(), place).type.is(Type::Base::Entity);
    game_.set(place, isNobody ? Json() : input.value);
    return true;
}

bool Replay::apply(const Input& input) {
    using enum Input::Kind;
    if (input.kind != Callback && input.kind != AnswerAll && world().state().ended) return false;
    switch (input.kind) {
    case Answer: return answer(input);
    case Force: return force(input);
    case Set: return set(input);
    case AnswerAll:
        player_ = readPlayer(input.player, world().schema()).first;
        player_->answerOffers(world());
        break;
    case Fire: game_.fire(input.path, pointersTo(input.roles).data(), input.roles.size(), input.arguments); break;
    case RunPool:
        game_.runPool(input.path, input.entity.empty() ? nullptr : input.entity.c_str(), input.arguments);
        break;
    case Write: game_.write(input.value); break;
    case Refresh: game_.refresh(); break;
    case Callback: answers_[{input.path, input.arguments.dump()}] = input.value; break;
    }
    return true;
}

void Replay::advance(const Script& script, const std::atomic<bool>& cancelled) {
    while (!cancelled) {
        for (; inputCount < script.inputCount && script.inputs[inputCount].turn <= world().state().turn();
             ++inputCount) {
            try {
                if (!apply(script.inputs[inputCount])) skipped.push_back(inputCount);
            } catch (const Refusal&) {
                skipped.push_back(inputCount);
            }
        }
        if (world().state().turn() >= script.turn) return;
        std::vector<Value> before = world().state().values;
        if (!(player_ ? player_->step(world()) : world().step())) return;
        player_.reset();
        valuesBefore = std::move(before);
    }
}

Script Replay::finish(const Script& script) {
    advance(script, std::atomic(false));
    for (; inputCount < script.inputCount; ++inputCount) skipped.push_back(inputCount);
    Script played{script.scenario, script.seed, {}, static_cast<int>(world().state().turn()), 0,
                  script.values,   script.save};
    for (std::size_t place = 0; place < script.inputCount; ++place)
        if (!std::ranges::binary_search(skipped, place)) played.inputs.push_back(script.inputs[place]);
    played.inputCount = played.inputs.size();
    return played;
}

} // namespace befall
