#include "model/answers/explorer.h"

#include "model/preview/playthrough_file.h"
#include "runtime/game/recorder.h"
#include "runtime/save/world_json.h"

namespace befall {
namespace {

bool make(World& world, const Move& move) {
    return move.choice ? world.answer(move.offer, move.choice->id, move.targets) : world.step();
}

/// Each whole number up to 32 has its own; beyond that, each eighth more.
int levelOf(double value) {
    constexpr double exact = 32;
    const double size = std::abs(value);
    return static_cast<int>(
        std::copysign(size <= exact ? std::round(size) : exact + (6 * std::log2(size / exact)), value));
}

class Explorer {
public:
    Explorer(const Plan& plan, const Trail& from, const Aim& aim, const Steering& steering, const Landmarks& known,
             Hash luck)
        : plan_(plan), aim_(aim), steering_(steering), known_(known), seed_(from.seed), luck_(luck),
          world_(plan.worldWith(from.seed)) {
        for (const Node* helper : steering.helpers)
            for (Index place = helper->parent; place != noIndex; place = plan.rules->node(place)->parent)
                aboveHelpers_.insert(place);
        if (from.moves) moves_.assign(from.moves->begin(), from.moves->begin() + from.length);
        for (const Move& move : moves_) make(world_, move);
        if (moves_.empty()) return;
        values_ = world_.state().values;
        for (Index place = 0; place < world_.schema().paths.size(); ++place)
            counts_.push_back(world_.state().marks[place].count);
    }

    std::vector<std::pair<Hash, Trail>> run() && {
        look();
        while (!world_.state().ended) {
            answerOffers();
            if (world_.state().turn() >= plan_.turns || !play({})) break;
        }
        const auto moves = std::make_shared<const std::vector<Move>>(std::move(moves_));
        for (auto& [mark, trail] : reached_) trail.moves = moves;
        return {reached_.begin(), reached_.end()};
    }

private:
    std::size_t below(std::size_t end) { return mix(luck_, ++rolls_) % end; }

    void reach(Hash mark, double distance = 0) {
        const Trail here{seed_, {}, sizeOf(moves_), indexOf(world_.state().turn()), distance};
        if (const auto best = known_.find(mark); best != known_.end() && !here.isBetterThan(best->second)) return;
        if (const auto [own, isNew] = reached_.try_emplace(mark, here); here.isBetterThan(own->second))
            own->second = here;
    }

    void lookAtValues(Index entity) {
        const State& state = world_.state();
        const Table<Variable>& variables = state.variablesOf(world_.schema(), entity);
        for (Index slot = entity == 0 ? firstDeclaredSlot : 0; slot < variables.size(); ++slot) {
            const Index cell = state.cellOf({entity, slot});
            const Value value = state.values[cell];
            if (cell < values_.size() && values_[cell] == value) continue;
            const Type& type = variables[slot].type;
            const Hash level = type.is(Type::Base::Set) || type.is(Type::Base::Text)
                                   ? hashOf(state.strings.at(value)) % 64
                                   : static_cast<Hash>(levelOf(value));
            if (!type.is(Type::Base::Entity))
                reach(
                    mix(Aim::mark(Aim::Sort::Value, entity == 0 ? noIndex : state.entities[entity].kind, slot), level));
        }
    }

    void look() {
        const State& state = world_.state();
        counts_.resize(world_.schema().paths.size());
        for (Index place = 0; place < counts_.size(); ++place) {
            const double count = state.marks[place].count;
            if (count == counts_[place]) continue;
            if (std::exchange(counts_[place], count) == 0) reach(Aim::cardMark(place, 1));
            reach(Aim::cardMark(place, static_cast<int>(std::bit_width(indexOf(count)))));
        }
        lookAtValues(0);
        for (Index kind = 0; kind < state.living.size(); ++kind) {
            reach(Aim::mark(Aim::Sort::Count, kind, static_cast<Hash>(levelOf(sizeOf(state.living[kind])))));
            for (const Index entity : state.living[kind]) lookAtValues(entity);
        }
        values_ = state.values;
        if (aim_.sought.condition && aim_.sought.isMetIn(world_)) reach(aim_.metMark());
        if (!aim_.distance.isEmpty()) reach(aim_.nearMark(), aim_.distance.from(world_));
    }

    bool play(Move move) {
        if (!make(world_, move)) return false;
        moves_.push_back(std::move(move));
        look();
        return true;
    }

    Move withTargets(Serial offer, const Node& choice) {
        Move move{offer, &choice};
        while (move.targets.size() < choice.cast.size()) {
            const std::vector<Index> fitting = world_.targets(offer, choice, move.targets);
            if (fitting.empty()) break;
            move.targets.push_back(fitting[below(fitting.size())]);
        }
        return move;
    }

    [[nodiscard]] double weightOf(const Node& choice) const {
        constexpr double ofOwnAim = 10'000;
        constexpr double ofAllAims = 300;
        if (!isSteered_) return 1;
        const auto own = steering_.leads.find(choice.place);
        return 1 + (own == steering_.leads.end() ? 0 : ofOwnAim * own->second) +
               (ofAllAims * steering_.pulls[choice.place]);
    }

    /// The answers to try, the first that works. One without a choice leaves the offer alone.
    std::vector<Move> answersTo(Serial offer) {
        const Node& node = *world_.state().offers.at(offer).node;
        // Habits save up, and stay the course; whims find what no habit does.
        const Hash order = below(8) < whim_ ? mix(luck_, ++rolls_) : mix(mix(luck_, 0), node.place);
        std::vector<std::pair<std::pair<double, double>, Move>> ranked;
        // A race, which each wins as often as its weight says.
        const auto timeOf = [&](Index place, double weight) {
            return -std::log1p(-fractionOf(mix(order, place))) / weight;
        };
        constexpr double idleWeight = 0.3;
        if (!node.required) ranked.push_back({{0, timeOf(noIndex, idleWeight)}, {}});
        for (const Node& choice : node.choices)
            ranked.push_back({{0, timeOf(choice.place, weightOf(choice))}, withTargets(offer, choice)});
        const bool looksAhead = !aim_.distance.isEmpty() && ((isSteered_ && aboveHelpers_.contains(node.place)) ||
                                                             (isGreedy_ && below(8) >= whim_));
        for (auto& [rank, move] : ranked) {
            if (looksAhead) {
                World trial = world_;
                rank.first = !move.choice || make(trial, move) ? aim_.distance.from(trial) : 0;
            }
            if (move.choice && aim_.sought.node && (aim_.sought.node->path + '.').starts_with(move.choice->path + '.'))
                rank.first = -1;
        }
        std::ranges::sort(ranked, {}, [](const auto& one) { return one.first; });
        std::vector<Move> moves;
        moves.reserve(ranked.size());
        for (auto& one : ranked) moves.push_back(std::move(one.second));
        return moves;
    }

    void answerOffers() {
        constexpr int mostAnswers = 400; // in one turn, since a menu may lead back to itself
        const State::OpenOffers& offers = world_.state().offers;
        Serial next = 0;
        for (int answers = 0; answers < mostAnswers && offers.lower_bound(next) != offers.end(); ++answers) {
            const Serial offer = offers.lower_bound(next)->first;
            const bool isRequired = offers.at(offer).node->required;
            bool isAnswered = false;
            for (Move& move : answersTo(offer)) {
                if (!move.choice) break;
                isAnswered = play(std::move(move));
                if (isAnswered) break;
            }
            // One that stays open may be answered again.
            next = isAnswered && (isRequired || below(4) > 0) ? offer : offer + 1;
        }
    }

    const Plan& plan_;
    const Aim& aim_;
    const Steering& steering_;
    std::unordered_set<Index> aboveHelpers_;
    const Landmarks& known_;
    Hash seed_;
    Hash luck_;
    Hash rolls_ = 0;
    std::size_t whim_ = std::array<std::size_t, 4>{0, 1, 1, 8}.at(below(4)); ///< in eighths of the answers
    bool isGreedy_ = below(3) == 0;
    bool isSteered_ = below(8) > 0; ///< some are not, since leads can mislead
    World world_;
    std::vector<Move> moves_;
    std::vector<Value> values_;
    std::vector<double> counts_;
    std::map<Hash, Trail> reached_;
};

} // namespace

std::vector<std::pair<Hash, Trail>> explore(const Plan& plan, const Trail& from, const Aim& aim,
                                            const Steering& steering, const Landmarks& known, Hash luck) {
    return Explorer(plan, from, aim, steering, known, luck).run();
}

Hash luckiestSeed(const Plan& plan, Hash first, Index count, Index turn, const Aim& aim) {
    const Player idler{Strategy::Ignore};
    std::pair best(std::numeric_limits<double>::max(), first);
    for (Hash seed = first; seed < first + count; ++seed) {
        World world = plan.worldWith(seed);
        idler.play(world, turn);
        best = std::min(best, {aim.distance.from(world), seed});
    }
    return best.second;
}

std::pair<World, Script> follow(const Plan& plan, const Trail& trail) {
    World world = plan.worldWith(trail.seed);
    Recorder recorder(scriptFrom(plan.start, *plan.rules, trail.seed));
    for (const Move& move : std::span(*trail.moves).first(trail.length)) {
        if (move.choice) {
            recorder.asking(world, move.offer);
            recorder.answered(move.choice->id, entityIdsJson(world, move.targets), false);
        }
        make(world, move);
    }
    recorder.follow(world);
    Script script = recorder.script();
    // An offer that runs out can end the playthrough before the turn goes up.
    if (trail.length > 0 && !(*trail.moves)[trail.length - 1].choice)
        script.turn =
            static_cast<int>(std::ranges::count(std::span(*trail.moves).first(trail.length), nullptr, &Move::choice));
    return {std::move(world), std::move(script)};
}

} // namespace befall
