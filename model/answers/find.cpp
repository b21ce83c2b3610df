#include "model/answers/find.h"

#include "model/answers/explorer.h"
#include "model/preview/playthrough_file.h"
#include "model/project/change.h"
#include "runtime/base/names.h"
#include "runtime/game/recorder.h"
#include "runtime/game/replay.h"
#include "runtime/lang/code_reader.h"

#include <deque>

namespace befall {
namespace {

/// Keeps the best way to all that it has seen, and plays on from those: from the least tried, and from the nearest.
class Search {
public:
    Search(const Plan& plan, const Proof& proof)
        : plan_(plan), proof_(proof), leads_(plan, proof), nextSeed_(plan.start.seed) {}

    /// Gives its place among the aims.
    std::size_t addAim(const Sought& sought) {
        if (const auto known = aimByName_.find(sought.name()); known != aimByName_.end()) return known->second;
        const std::vector<const Code*> conditions =
            sought.node ? conditionsOnWayTo(*plan_.rules, sought.node) : std::vector{sought.condition.get()};
        const Event* event = sought.node ? &plan_.rules->event(sought.node->event) : nullptr;
        const Role* lead = event && !event->node.cast.empty() ? event->node.cast.data() : nullptr;
        aims_.push_back({sought, {plan_.rules->schema(), conditions, lead, event ? event->frameSize : 0}});
        helpers_.push_back(proof_.helpersOf(sought.node, conditions));
        return aimByName_[sought.name()] = aims_.size() - 1;
    }

    [[nodiscard]] const Aim& aim(std::size_t place) const { return aims_[place]; }
    [[nodiscard]] const Trail* trailTo(Hash mark) const {
        const auto found = landmarks_.find(mark);
        return found == landmarks_.end() ? nullptr : &found->second;
    }

    /// Once all are met, only what is earlier is of use. Gives how many turns they take together.
    std::uint64_t keepWithin(const std::vector<std::size_t>& met) {
        std::uint64_t total = 0;
        plan_.turns = 0;
        for (const std::size_t aim : met) {
            const Index turn = trailTo(aims_[aim].metMark())->turn;
            plan_.turns = std::max(plan_.turns, turn);
            total += turn;
        }
        return total;
    }

    void playRound(const std::vector<std::size_t>& wanted, std::size_t size, const Crew& crew) {
        struct Task {
            std::size_t aim;
            Trail from;
            Hash luck;
            std::shared_ptr<const Leads::Strengths> leads;
            Index seeds = 0; ///< to pick the luckiest of
            std::vector<std::pair<Hash, Trail>> reached = {};
        };
        std::vector<Task> tasks;
        for (std::size_t i = 0; i < size; ++i) {
            const std::size_t aim = aimFor(wanted[nextAim_++ % wanted.size()]);
            tasks.push_back({aim, startFor(aims_[aim]), mix(plan_.start.seed, ++rolls_), leadsTo(aim)});
            // Looking through seeds serves one aim, and playing serves all.
            if (wanted.size() > size) continue;
            if (const Trail* near = trailTo(aims_[aim].nearMark()); near && !tasks.back().from.moves && below(2) == 0) {
                constexpr Index turnsToScan = 512;
                tasks.back().from.turn = near->turn;
                nextSeed_ += tasks.back().seeds = turnsToScan / (near->turn + 1);
            }
        }
        const std::vector<double> pulls = pullsOf(wanted, crew);
        crew.forEach(size, [&](std::size_t i) {
            auto& [aim, from, luck, leads, seeds, reached] = tasks[i];
            from.seed = luckiestSeed(plan_, from.seed, seeds, from.turn, aims_[aim]);
            reached = explore(plan_, from, aims_[aim], {*leads, helpers_[aim], pulls}, landmarks_, luck);
        });
        for (Task& task : tasks)
            for (auto& [mark, trail] : task.reached) keep(mark, std::move(trail));
    }

private:
    std::size_t below(std::size_t end) { return mix(mix(plan_.start.seed, 7), ++rolls_) % end; }

    std::shared_ptr<const Leads::Strengths> leadsTo(std::size_t aim) {
        return leads_.to(aims_[aim].sought.node, aims_[aim].sought.condition.get());
    }

    std::vector<double> pullsOf(const std::vector<std::size_t>& wanted, const Crew& crew) {
        constexpr std::size_t mostPulling = 2000;
        std::vector<double> pulls(plan_.rules->schema().paths.size());
        for (std::size_t i = 0; i < std::min(wanted.size(), mostPulling) && !crew.cancelled; ++i) {
            const auto leads = leadsTo(wanted[(nextAim_ + i) % wanted.size()]);
            for (const auto& [place, strength] : *leads) pulls[place] += strength * strength;
        }
        return pulls;
    }

    /// Now and then, a card that may help with it and that has not been reached either.
    std::size_t aimFor(std::size_t aim) {
        while (!helpers_[aim].empty() && below(2) == 0) {
            const Node* helper = helpers_[aim][below(helpers_[aim].size())];
            if (trailTo(Aim::cardMark(helper->place, 1))) break;
            aim = addAim({helper});
        }
        return aim;
    }

    Trail startFor(const Aim& aim) {
        const std::size_t way = marks_.empty() ? 0 : below(8);
        if (way < 3) return {nextSeed_++};
        const Trail* near = trailTo(aim.nearMark());
        if (const auto own = aimByName_.find(aim.sought.name()); way == 3 && !helpers_[own->second].empty())
            near = trailTo(Aim::cardMark(helpers_[own->second][below(helpers_[own->second].size())]->place, 1));
        Trail from = way < 6 && near ? *near : leastTried();
        // The last answers may have been the wrong ones.
        if (below(2) == 0) from.length -= static_cast<Index>(below(below(from.length + 1) + 1));
        return from;
    }

    const Trail& leastTried() {
        constexpr int compared = 6;
        std::size_t least = below(marks_.size());
        for (int i = 1; i < compared; ++i)
            if (const std::size_t other = below(marks_.size()); marks_[other].second < marks_[least].second)
                least = other;
        ++marks_[least].second;
        return landmarks_.at(marks_[least].first);
    }

    void keep(Hash mark, Trail trail) {
        const auto [own, isNew] = landmarks_.try_emplace(mark, trail);
        if (isNew) marks_.emplace_back(mark, 0);
        if (trail.isBetterThan(own->second)) own->second = std::move(trail);
    }

    Plan plan_;
    const Proof& proof_;
    Leads leads_;
    std::deque<Aim> aims_;
    std::vector<std::vector<const Node*>> helpers_; ///< by aim
    std::map<std::string, std::size_t> aimByName_;
    Landmarks landmarks_;
    std::vector<std::pair<Hash, Index>> marks_; ///< each with how often it was played on from
    Hash nextSeed_;
    Hash rolls_ = 0;
    std::size_t nextAim_ = 0;
};

bool getsThere(const Plan& plan, const Sought& sought, Script script) {
    script.inputCount = script.inputs.size();
    Replay replay(plan.rules, script);
    replay.world().journal().logging = false;
    (void)replay.finish(script);
    return replay.skipped.empty() && sought.isMetIn(replay.world());
}

} // namespace

Premises premisesOf(const Plan& plan) {
    Premises premises{{&plan.scenario()}, static_cast<double>(plan.turns)};
    for (const auto& [slot, value] : plan.start.overrides) premises.freeSlots.insert(slot);
    return premises;
}

Script scriptOf(const Plan& plan, Player player, Witness run) {
    Recorder recorder(scriptFrom(plan.start, *plan.rules, run.seed));
    player.witness = &recorder;
    World world = plan.worldWith(run.seed);
    player.answerOffers(world);
    for (Index turn = 0; turn < run.turn && player.step(world); ++turn) {
        recorder.follow(world);
        player.answerOffers(world);
    }
    Script script = recorder.script();
    script.turn = static_cast<int>(run.turn); // an offer that runs out can end it before the turn goes up
    return script;
}

std::vector<Sought> everyCard(const Rules& rules) {
    std::vector<Sought> cards;
    for (Index place = 0; place < rules.schema().paths.size(); ++place)
        if (const Node* node = rules.node(place)) cards.push_back({node});
    std::ranges::sort(cards, {}, &Sought::name);
    return cards;
}

std::pair<Sought, Notice> soughtCondition(const std::string& source, const Schema& schema) {
    Report report;
    CodeReader reader(schema, report);
    reader.checker.exported = false;
    std::optional<Code> code = reader.expression(source, "", boolType);
    if (!code) return {{}, report.problems.front().message};
    return {{nullptr, std::make_shared<const Code>(std::move(*code))}, {}};
}

Reaches find(const Plan& plan, const std::vector<Sought>& sought, const FindBudget& budget, const Crew& crew) {
    constexpr std::uint64_t roundSize = 64;
    constexpr int roundsToShorten = 96; // without success
    const auto begun = std::chrono::steady_clock::now();
    const Proof proof(*plan.rules, premisesOf(plan));
    Premises forEver = premisesOf(plan);
    forEver.turns = limits::number;
    std::optional<Proof> proofForEver;
    Search search(plan, proof);
    Reaches reaches;
    std::map<std::size_t, std::size_t> aims; // by place in `sought`
    for (const Sought& one : sought) {
        Reach& reach = reaches.all.emplace_back(Reach{one});
        const auto by = [&](const Proof& own) {
            return one.node ? own.against(*one.node) : own.against(*one.condition);
        };
        reach.reason = by(proof);
        if (!reach.reason.empty() &&
            by(proofForEver ? *proofForEver : proofForEver.emplace(*plan.rules, forEver)).empty())
            reach.reason = Notice("Not within %1 turns. With more, it may happen.", numberText(plan.turns));
        if (reach.reason.empty())
            aims[reaches.all.size() - 1] = search.addAim(one);
        else
            reach.verdict = Reach::Verdict::Impossible;
    }
    std::uint64_t turnsTaken = 0;
    for (int shortenings = 0; !aims.empty() && shortenings < roundsToShorten && !crew.cancelled;) {
        const double spent = (std::chrono::steady_clock::now() - begun) / budget.time;
        if (reaches.playthroughs >= budget.playthroughs || (spent >= 1 && reaches.playthroughs > 0)) break;
        crew.tell(std::min(spent, 1.0));
        std::vector<std::size_t> open;
        std::vector<std::size_t> met;
        for (const auto& [place, aim] : aims) (search.trailTo(search.aim(aim).metMark()) ? met : open).push_back(aim);
        if (open.empty()) shortenings = assignIfChanged(turnsTaken, search.keepWithin(met)) ? 0 : shortenings + 1;
        const std::uint64_t size = std::min(roundSize, budget.playthroughs - reaches.playthroughs);
        search.playRound(open.empty() ? met : open, size, crew);
        reaches.playthroughs += size;
    }
    for (const auto& [place, own] : aims) {
        const Aim& aim = search.aim(own);
        Reach& reach = reaches.all[place];
        if (const Trail* there = search.trailTo(aim.metMark())) {
            reach.verdict = Reach::Verdict::Found;
            reach.script = follow(plan, *there).second;
        } else if (const Trail* near = search.trailTo(aim.nearMark())) {
            auto [world, script] = follow(plan, *near);
            reach.miss = aim.distance.missIn(world);
            reach.script = std::move(script);
        }
    }
    return reaches;
}

std::vector<std::size_t> pareDown(const Plan& plan, Reach& found) {
    constexpr int mostTrials = 2000;
    if (found.verdict != Reach::Verdict::Found || !found.script) return {};
    Script& script = *found.script;
    int trials = 0;
    for (auto count = std::ssize(script.inputs); count > 0; count /= 2) {
        for (auto end = std::ssize(script.inputs); end >= count && ++trials < mostTrials; end -= count) {
            Script shorter = script;
            shorter.inputs.erase(shorter.inputs.begin() + end - count, shorter.inputs.begin() + end);
            if (getsThere(plan, found.sought, shorter)) script = std::move(shorter);
        }
    }
    script.inputCount = script.inputs.size();
    std::vector<std::size_t> mattering;
    for (std::size_t place = 0; place < script.inputs.size(); ++place) {
        const Node& taken = *plan.rules->findNode(script.inputs[place].path);
        const Node& offer = *plan.rules->node(taken.parent);
        const auto fails = [&](const Node& other) {
            Script changed = script;
            changed.inputs[place].path = other.path;
            changed.inputs[place].targets.clear();
            return &other != &taken && !getsThere(plan, found.sought, changed);
        };
        if (!offer.required || ++trials >= mostTrials || std::ranges::any_of(offer.choices, fails))
            mattering.push_back(place);
    }
    return mattering;
}

} // namespace befall
