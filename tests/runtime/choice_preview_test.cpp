#include "tests/model/random_rules.h"
#include "tests/runtime/runtime_tests.h"
#include "tests/support/play_json.h"

namespace befall::test {
namespace {

using Changes = std::vector<ChoicePreview::Change>;

const ChoicePreview::Change* changeAt(const Changes& changes, Place place) {
    const auto found = std::ranges::find(changes, place, &ChoicePreview::Change::place);
    return found == changes.end() ? nullptr : &*found;
}

/// Empty if the entry did what the preview had told.
QString brokenPromise(const World& world, const ChoicePreview& preview, const Entry& entry) {
    std::map<Place, Change> made;
    for (const Change& change : entry.changes)
        made.try_emplace(change.place, change).first->second.after = change.after;
    for (const Changes* told : {&preview.cost, &preview.changes})
        for (const ChoicePreview::Change& change : *told) made.try_emplace(change.place, Change{change.place, 0, 0});
    for (const auto& [place, change] : made) {
        const ChoicePreview::Change* cost = changeAt(preview.cost, place);
        const ChoicePreview::Change* told = changeAt(preview.changes, place);
        if (!told && preview.hasMore) continue;
        constexpr double slack = 1e-9;
        const bool isNumber = world.state().variableAt(world.schema(), place).type.isNumeric();
        const Value by = change.after - change.before + (cost ? cost->by.low : 0);
        const Range wanted = told ? told->by : Range();
        if (isNumber ? by < wanted.low - slack || by > wanted.high + slack
                     : (change.after != change.before) != (told != nullptr) || (told && Range(change.after) != wanted))
            return qs(entryJson(world, entry, 0).dump() + " after " + previewJson(world, preview).dump());
    }
    return {};
}

struct Audit {
    int choices = 0;
    int outcomes = 0;
    /// Of the first outcome of each list: how often it was promised, the variance of that, and how often it came.
    double promised = 0;
    double variance = 0;
    int came = 0;

    QString follow(const World& world, const ChoicePreview& preview, std::span<const Entry> log) {
        const auto entry = std::ranges::find(log, preview.node, &Entry::node);
        if (entry == log.end()) return "No entry for " + qs(preview.node->path);
        if (QString broken = brokenPromise(world, preview, *entry); !broken.isEmpty()) return broken;
        // What is fired at once, or comes later, meets another state.
        if (preview.hasMore || preview.outcomes.empty() || preview.outcomes[0].delay != Range()) return {};
        const Node* next = entry + 1 == log.end() ? nullptr : (entry + 1)->node;
        const double share = preview.outcomes[0].percent / 100;
        promised += share;
        variance += share * (1 - share);
        came += next == preview.outcomes[0].node ? 1 : 0;
        if (!next || next->parent != preview.node->place) return {};
        const auto picked = std::ranges::find(preview.outcomes, next, &ChoicePreview::node);
        if (picked == preview.outcomes.end()) return "Not foretold: " + qs(next->path);
        ++outcomes;
        return follow(world, *picked, {entry + 1, log.end()});
    }

    QString tryEveryChoice(const World& world) {
        for (const OfferView& offer : world.offers())
            for (const ChoiceView& choice : offer.choices) {
                if (!choice.available) continue;
                const ChoicePreview preview = previewOf(world, offer.serial, *choice.node);
                World trial = world;
                trial.journal().log.clear();
                if (!trial.answer(offer.serial, choice.node->id)) return "Refused: " + qs(choice.node->path);
                if (!choice.node->cast.empty() || trial.journal().ranAway) continue;
                ++choices;
                if (QString broken = follow(trial, preview, trial.journal().log); !broken.isEmpty()) return broken;
            }
        return {};
    }
};

} // namespace

void ChoicePreviewTest::whatIsToldThenHappens() {
    const Hash projects = qEnvironmentVariableIsSet("BEFALL_THOROUGH") ? 10'000 : 400;
    Audit audit;
    for (Hash seed = 0; seed < projects; ++seed) {
        static const QStringList samples = examples + QStringList{"outpost"};
        const bool isSample = seed < 3 * static_cast<Hash>(samples.size());
        World world(rulesOf(isSample ? exampleProject(samples[static_cast<qsizetype>(seed / 3)]) : randomProject(seed)),
                    {.seed = seed});
        for (int turn = 0; turn < 15 && Player().step(world); ++turn) {
            const Json before = saveWorld(world);
            const QString broken = audit.tryEveryChoice(world);
            QVERIFY2(broken.isEmpty(), qPrintable(QString("Seed %1, turn %2: %3").arg(seed).arg(turn).arg(broken)));
            QVERIFY(saveWorld(world) == before);
            Player().answerOffers(world);
            world.journal().log.clear();
        }
    }
    QVERIFY2(audit.choices > 3000 && audit.outcomes > 300 && audit.variance > 30,
             qPrintable(QString("%1, %2, %3").arg(audit.choices).arg(audit.outcomes).arg(audit.variance)));
    QVERIFY2(std::abs(audit.came - audit.promised) < 4 * std::sqrt(audit.variance),
             qPrintable(QString("%1 of %2").arg(audit.came).arg(audit.promised)));
}

void ChoicePreviewTest::deepFormulasFitASmallStack() {
    const char* event = R"~({"id": "a", "pool": "main", "choices": [
        {"id": "sure", "effects": ["x = long0"]}, {"id": "rolled", "effects": ["x = random(1, 2)", "x = long0"]}]})~";
    World world(rulesOf(projectOf(headWithDeepFormulas().dump().c_str(), {event})), Start());
    QVERIFY(Player().step(world));
    const auto& offer = *world.state().offers.begin();
    Json told;
    runOnStack(256, [&] {
        for (const Node& choice : offer.second.node->choices)
            told.push_back(previewJson(world, previewOf(world, offer.first, choice)));
    });
    QCOMPARE(difference(told, Json::parse(R"([{"changes": {"x": 15000}}, {"more": true}])")), "");
}

} // namespace befall::test
