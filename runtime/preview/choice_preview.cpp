#include "runtime/preview/choice_preview.h"

#include "runtime/preview/effect_sketch.h"
#include "runtime/world/arithmetic.h"

namespace befall {
namespace {

class Previewer {
public:
    explicit Previewer(const World& world) : sketch_(world.onlooker()) {}

    /// A price is shown whole, also where it cannot be paid.
    void addCost(ChoicePreview& preview, const Sketch::Locals& locals) {
        for (const Cost& cost : preview.node->costs) {
            const std::optional<Place> payer = sketch_.placeOf(cost.payer.expr, locals);
            const Range due = sketch_.valueOf(cost.due, locals);
            if (!payer || !due.isExact()) preview.hasMore = true;
            if (!payer || !due.isExact() || !Sketch::exists(*payer) || due.low == 0) continue;
            if (const auto same = std::ranges::find(preview.cost, *payer, &ChoicePreview::Change::place);
                same != preview.cost.end())
                same->by = Range(same->by.low + due.low);
            else
                preview.cost.push_back({*payer, due});
        }
    }

    void addWhatFollows(ChoicePreview& preview, Sketch::Locals locals) {
        const Node& node = *preview.node;
        if (node.secret || node.jump || !node.choices.empty()) preview.hasMore = true;
        if (node.secret) return;
        sketch_.enterHistory(0, node.place);
        if (const Index lead = leadOf(node, locals.frame); sketch_.evaluator.state.isAlive(lead))
            sketch_.enterHistory(lead, node.place);
        EffectSketch(sketch_).run(node.payments, locals);
        EffectSketch effects(sketch_);
        effects.run(node.effects, locals);
        preview.changes = effects.changes();
        const bool toldOutcomes = !effects.hidesOutcomes && addOutcomes(preview, locals);
        if (effects.hasMore || !toldOutcomes) preview.hasMore = true;
    }

private:
    /// In percent; nothing if a roll has a say in them.
    std::optional<std::vector<double>> oddsOf(const std::vector<Node>& outcomes, const Sketch::Locals& locals) {
        std::vector<double> shares(outcomes.size());
        OutcomeOdds odds;
        std::optional<std::size_t> plain;
        for (std::size_t i = 0; i < outcomes.size(); ++i) {
            const Node& outcome = outcomes[i];
            const Code* amount = outcome.chance ? outcome.chance.get() : outcome.weight.get();
            if (!amount && plain) continue;
            const std::optional<bool> holds = sketch_.holds(outcome.when, locals);
            if (holds == false) continue;
            const Range value = amount ? sketch_.valueOf(amount->expr, locals) : Range(0);
            if (!holds || !value.isExact()) return std::nullopt;
            if (!amount) plain = i;
            shares[i] = outcome.chance ? odds.addChance(value.low) : odds.addWeight(value.low);
        }
        for (std::size_t i = 0; i < outcomes.size(); ++i)
            if (outcomes[i].weight && shares[i] > 0) shares[i] = (100 - odds.taken) * shares[i] / odds.weights;
        if (plain && odds.weights == 0) shares[*plain] = 100 - odds.taken;
        return shares;
    }

    /// False if they cannot be told.
    bool addOutcomes(ChoicePreview& preview, const Sketch::Locals& locals) {
        const Node& node = *preview.node;
        const auto shares = oddsOf(node.outcomes, locals);
        if (!shares) return false;
        const Range turns = node.delay && !shares->empty() ? sketch_.valueOf(node.delay->expr, locals) : Range(0);
        if (turns.isUnknown()) return false;
        for (std::size_t i = 0; i < shares->size(); ++i) {
            if ((*shares)[i] <= 0) continue;
            const std::size_t stroke = sketch_.strokes();
            const Sketch::Doubts doubts = sketch_.doubts;
            const Range delay(std::max(0.0, rounded(turns.low)), std::max(0.0, rounded(turns.high)));
            addWhatFollows(preview.outcomes.emplace_back(ChoicePreview{&node.outcomes[i], (*shares)[i], delay}),
                           locals);
            sketch_.rubOutSince(stroke);
            sketch_.doubts = doubts;
        }
        return true;
    }

    Sketch sketch_;
};

} // namespace

ChoicePreview previewOf(const World& world, Serial offer, const Node& choice, std::span<const Index> targets) {
    ChoicePreview preview{&choice};
    Sketch::Locals locals{world.state().offers.at(offer).frame};
    for (std::size_t role = 0; role < choice.cast.size(); ++role)
        locals.set(choice.cast[role].slot,
                   role < targets.size() && targets[role] != 0 ? Range(targets[role]) : Range::unknown());
    try {
        Previewer previewer(world);
        previewer.addCost(preview, locals);
        previewer.addWhatFollows(preview, std::move(locals));
    } catch (const Runaway&) {
        preview = {.node = &choice, .cost = std::move(preview.cost), .hasMore = true};
    }
    return preview;
}

} // namespace befall
