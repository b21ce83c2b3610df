#include "model/edit/rename.h"
#include "tests/model/random_rules.h"
#include "tests/runtime/runtime_tests.h"
#include "tests/support/play_json.h"
#include "tests/support/support.h"

namespace befall::test {
namespace {

World reloaded(const World& world, const std::shared_ptr<const Rules>& rules, Json* dropped = nullptr) {
    LoadedSave loaded = loadWorld(rules, saveWorld(world).dump());
    if (!loaded.world) throw std::runtime_error(loaded.error.message.english());
    if (!dropped && !loaded.dropped.empty()) throw std::runtime_error(loaded.dropped.front().message.english());
    for (const Dropped& one : loaded.dropped) dropped->push_back(one.what + ' ' + one.id);
    return std::move(*loaded.world);
}

// Saving before the answers too meets open offers, and rolls that were counted earlier in the turn.
QString differenceAfterLoading(const std::shared_ptr<const Rules>& rules, Hash seed, int turns) {
    World whole(rules, {.seed = seed});
    World split = whole;
    for (int half = 0; half < 2 * turns && whole.journal().faults.empty(); ++half) {
        whole.journal().log.clear();
        split = reloaded(split, rules);
        for (World* world : {&whole, &split}) {
            if (half % 2 == 0)
                Player().answerOffers(*world);
            else
                Player().step(*world);
        }
        if (QString found = difference(playJson(split, 0), playJson(whole, 0)); !found.isEmpty()) return found;
    }
    return difference(saveWorld(split), saveWorld(whole));
}

} // namespace

void SavesTest::savingAtAnyTurnChangesNothing_data() { addExampleAndFixtureRows(); }

void SavesTest::savingAtAnyTurnChangesNothing() {
    QFETCH(QString, example);
    const auto rules = rulesOf(exampleProject(example));
    for (Hash seed = 1; seed <= 3; ++seed) QCOMPARE(differenceAfterLoading(rules, seed, 40), "");
}

void SavesTest::randomGamesGoOnAlikeAfterLoading() {
    for (Hash seed = 0; seed < (qEnvironmentVariableIsSet("BEFALL_THOROUGH") ? 3000 : 80); ++seed) {
        const QString found = differenceAfterLoading(rulesOf(randomProject(seed)), seed, 10);
        QVERIFY2(found.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(found)));
    }
}

void SavesTest::timedChangesThatCancelOutAreKept() {
    const auto rules = rulesOf(projectOf(R"({"format": 2, "variables": [{"id": "x"}]})", {},
                                         R"({"setup": ["x += 4 for 3", "x -= 4 for 3"]})"));
    QCOMPARE(differenceAfterLoading(rules, 1, 1), "");
}

void SavesTest::savesOutliveUpdates() {
    Project project =
        projectOf(R"({"variables": [{"id": "gold"}]})",
                  {R"({"id": "trade", "effects": ["let price = 40"], "expires": "never",
             "choices": [{"id": "yes", "effects": ["gold += price"]}, {"id": "no"}]})",
                   R"({"id": "voyage", "delay": 2, "outcomes": [{"id": "home", "effects": ["gold += 2"]}]})",
                   R"({"id": "storm", "effects": ["gold = -1000"]})"},
                  R"({"setup": ["fire trade", "fire voyage", "fire storm in 2 turns"]})");
    World before(rulesOf(project), Start());
    QVERIFY(before.step());

    moveItem(project, {"events/trade.json", "/choices/0"}, 1);
    QVERIFY(rename(project, *compile(project), {"events/trade.json", ""}, "bargain"));
    QVERIFY(rename(project, *compile(project), {"events/voyage.json", ""}, "journey"));
    moveItem(project, appendItem(project, {headFile, "/variables"}, {{"id", "fame"}, {"start", 7}}), 0);
    project.files.erase("events/storm.json");
    setValue(project, {"scenarios/start.json", "/setup/2"}, nullptr);

    Json dropped;
    World world = reloaded(before, rulesOf(project), &dropped);
    QCOMPARE(dropped.dump(), R"(["fire storm"])");
    QCOMPARE(world.offers().size(), 1U);
    QCOMPARE(world.offers()[0].offer->node->path, "bargain");
    QVERIFY(world.answer(world.offers()[0].serial, "yes"));
    QVERIFY(world.step());
    QCOMPARE(valuesJson(world, 0).dump(), R"({"fame":7,"gold":42})");
    QCOMPARE(world.journal().log.back().node->path, "journey.home");
    QVERIFY(world.journal().faults.empty());
}

void SavesTest::renamedEntityKeepsItsRolls() {
    const auto hitPointsOf = [](const char* scenario) {
        const auto rules =
            rulesOf(projectOf(R"({"kinds": [{"id": "unit", "variables": [{"id": "hp"}]}], "pools": [{"id": "main"}]})",
                              {R"json({"id": "a", "pool": "main", "cast": [{"id": "u", "kind": "unit"}],
                     "effects": ["u.hp = random(0, 999999)"]})json"},
                              scenario));
        World world = reloaded(reloaded(World(rules, Start()), rules), rules);
        world.step();
        return valuesJson(world, 1).dump();
    };
    QCOMPARE(hitPointsOf(R"({"entities": [{"id": "adele", "was": ["ada", "addie"], "kind": "unit"}]})"),
             hitPointsOf(R"({"entities": [{"id": "ada", "kind": "unit"}]})"));
}

void SavesTest::aCounterThatCannotCountOnIsDamage() {
    const auto rules = rulesOf(projectOf("{}", {}));
    for (const char* counter : {"serial", "spawns"}) {
        Json save = saveWorld(World(rules, Start()));
        save[counter] = 9e15;
        QVERIFY(loadWorld(rules, save.dump()).world);
        save[counter] = 1.8e16;
        QCOMPARE(qs(loadWorld(rules, save.dump()).error.message.english()),
                 QString("The save is damaged: \"%1\" is missing or wrong.").arg(counter));
    }
}

void SavesTest::removalFindsWhatWasLoaded() {
    const auto rules = rulesOf(projectOf(
        R"({"kinds": [{"id": "unit"}]})",
        {R"({"id": "ask", "cast": [{"id": "u", "kind": "unit"}], "expires": "never", "choices": [{"id": "ok"}]})",
         R"({"id": "plague", "effects": ["for u in unit: remove u"]})"},
        R"({"setup": ["spawn unit as u", "fire ask", "fire ask in 9 turns", "fire plague in 1 turn"]})"));
    World world = reloaded(World(rules, Start()), rules);
    QCOMPARE(world.state().offers.size(), 1U);
    QVERIFY(world.step());
    QVERIFY(world.state().offers.empty() && world.state().waiting.empty() && world.state().living[0].empty());
}

} // namespace befall::test
