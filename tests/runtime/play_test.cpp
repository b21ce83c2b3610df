#include "runtime/save/save.h"
#include "tests/runtime/runtime_tests.h"
#include "tests/support/play_json.h"
#include "tests/support/support.h"

namespace befall::test {
namespace {

/// Each turn makes a thousand sets that were never seen before. The first of them waits in a local until turn 21.
std::shared_ptr<const Rules> setChurner() {
    Project project =
        projectOf(R"({"enums": [{"id": "bit"}], "pools": [{"id": "main"}],
        "variables": [{"id": "bits", "type": "set of bit"}, {"id": "first", "type": "set of bit"}]})",
                  {R"({"id": "churn", "pool": "main", "text": "{bits}", "effects": [
             "for i in 1..25: for b in bit: bits = if random(0, 1) == 1 then bits + [b] else bits - [b]"]})",
                   R"({"id": "keep", "pool": "main", "once": true, "effects": ["let held = bits"], "delay": 20,
             "outcomes": [{"id": "back", "effects": ["first = held"]}]})"});
    Json head = project.json(headFile);
    for (int i = 0; i < 80; ++i) head["enums"][0]["values"].push_back("b" + std::to_string(i));
    project.put(headFile, head);
    return rulesOf(project);
}

} // namespace

void PlayTest::examplesHaveNoFaults_data() { addExampleRows(); }

void PlayTest::examplesHaveNoFaults() {
    QFETCH(QString, example);
    const auto rules = rulesOf(exampleProject(example));
    for (const auto& scenario : rules->scenarios()) {
        for (const Strategy strategy : {Strategy::Random, Strategy::First, Strategy::Last, Strategy::Ignore}) {
            for (Hash seed = 1; seed <= 10; ++seed) {
                World world(rules, {scenario.get(), seed});
                const Player player{strategy};
                player.answerOffers(world);
                player.play(world, 200);
                for (const Fault& fault : world.journal().faults) QFAIL(faultJson(fault).dump().c_str());
                QVERIFY(!world.journal().log.empty());
                if (example != "sloboda" && strategy == Strategy::Random) QVERIFY(world.state().ended);
            }
        }
    }
}

void PlayTest::reactionsAreLookedAtOnlyOnChange() {
    const auto rules = rulesOf(projectOf(
        R"({"variables": [{"id": "danger", "start": 5}, {"id": "other"}], "pools": [{"id": "watch", "mode": "react"}],
            "kinds": [{"id": "unit", "variables": [{"id": "hp", "start": 10}, {"id": "gold"}]}]})",
        {R"({"id": "flee", "pool": "watch", "cast": [{"id": "u", "kind": "unit"}], "when": ["u.hp < danger"]})"},
        R"({"setup": ["for i in 1..100: spawn unit"]})"));
    World world(rules, Start());
    const auto looksAfterSetting = [&](Place place, Value value) {
        const auto before = world.state().watches.looks;
        world.set(place, value);
        world.step();
        return world.state().watches.looks - before;
    };
    QCOMPARE(looksAfterSetting({0, firstDeclaredSlot + 1}, 1), 0U);
    QCOMPARE(looksAfterSetting({7, 1}, 1), 0U);
    QCOMPARE(looksAfterSetting({7, 0}, 10), 0U);
    QCOMPARE(looksAfterSetting({7, 0}, 9), 1U);
    QCOMPARE(looksAfterSetting({0, firstDeclaredSlot}, 6), 100U);
    QVERIFY(world.journal().log.empty());
    QVERIFY(looksAfterSetting({7, 0}, 1) <= 2);
    QCOMPARE(world.journal().log.size(), 1U);
}

void PlayTest::unusedSetsAreFreed() {
    const auto rules = setChurner();
    const World world = played(rules, {.logging = false}, 100);
    QVERIFY(world.state().strings.placeCount() < 10'000);
    QCOMPARE(difference(valuesJson(world, 0).at("first"), valuesJson(played(rules, Start(), 1), 0).at("bits")), "");
}

void PlayTest::loggedSetsAreKept() {
    const auto rules = setChurner();
    const World early = played(rules, Start(), 2);
    const World late = played(rules, Start(), 40);
    for (std::size_t i = 0; i < early.journal().log.size(); ++i)
        QCOMPARE(difference(entryJson(late, late.journal().log[i], 0), entryJson(early, early.journal().log[i], 0)),
                 "");
}

void PlayTest::listenerGetsTheLog() {
    const auto rules = rulesOf(exampleProject("court"));
    Json heard;
    const World world = played(
        rules, {.listener = [&](const World& from, const Entry& entry) { heard.push_back(entryJson(from, entry, 0)); }},
        20);
    QVERIFY(world.journal().log.empty());
    QCOMPARE(difference(heard, playJson(played(rules, Start(), 20), 0).at("log")), "");
}

void PlayTest::removedEntitiesAreFreed() {
    const auto rules = rulesOf(projectOf(
        R"({"variables": [{"id": "eldest", "type": "fly"}, {"id": "seen"}], "pools": [{"id": "main"}, {"id": "watch", "mode": "react"}],
            "kinds": [{"id": "fly", "variables": [{"id": "born"}, {"id": "fed", "type": "bool"}]}]})",
        {R"({"id": "swarm", "pool": "main", "effects": ["for f in fly where f.born < turn - 1: remove f",
             "for i in 1..500: spawn fly with born = turn", "for f in fly where f.born == turn: f.fed = true for 1",
             "for f in fly where f.born == turn - 1: eldest = f"]})",
         R"({"id": "hunger", "pool": "watch", "cast": [{"id": "f", "kind": "fly"}], "when": ["not f.fed"], "effects": ["seen += 1"]})"}));
    World world(rules, {.logging = false});
    constexpr int turns = 60;
    for (int turn = 0; turn < turns; ++turn) QVERIFY(world.step());
    const State& state = world.state();
    QVERIFY(state.renumberings > 0);
    QVERIFY2(state.entities.size() < 8'000, qPrintable(QString::number(state.entities.size())));
    QCOMPARE(state.values[firstDeclaredSlot + 1], 500.0 * (turns - 1));
    QCOMPARE(state.entities[indexOf(state.values[firstDeclaredSlot])].id, "fly#" + std::to_string(500 * (turns - 1)));
}

// Where `@` is a condition that always holds but might fault, no index, clue or shared test can be used.
void PlayTest::shortcutsChangeNothing() {
    const auto playWith = [](const QString& guard, Hash seed) {
        const auto event = [&](const char* json) { return QString(json).replace('@', guard).toStdString(); };
        const std::array events = {
            event(R"j({"id": "visit", "pool": "life", "chance": 30, "cast": [{"id": "a", "kind": "man"},
                {"id": "b", "kind": "man", "where": [@ "b.gold > 1", "b.boss == a"]}], "effects": ["b.gold -= 1", "b.boss = a.boss"]})j"),
            event(R"j({"id": "petition", "pool": "life", "chance": 40, "cast": [{"id": "a", "kind": "man"},
                {"id": "b", "kind": "man", "where": [@ "b.gold < 9", "b == a.boss"]}], "effects": ["b.gold += 2", "a.boss = king"]})j"),
            event(R"j({"id": "rise", "pool": "life", "cast": [{"id": "a", "kind": "man"}], "when": [@ "a.gold > 6"],
                "chance": 50, "effects": ["a.gold = 3", "king = a", "spawn man with boss = a, gold = 4"]})j"),
            event(R"j({"id": "starve", "pool": "life", "cast": [{"id": "a", "kind": "man"}], "when": [@ "a.gold <= 3"],
                "chance": 10, "effects": ["remove a"]})j")};
        const auto rules = rulesOf(projectOf(
            R"({"variables": [{"id": "king", "type": "man"}], "pools": [{"id": "life", "each": "man"}],
                "kinds": [{"id": "man", "variables": [{"id": "gold"}, {"id": "boss", "type": "man"}]}]})",
            {events[0].c_str(), events[1].c_str(), events[2].c_str(), events[3].c_str()},
            R"({"setup": ["for i in 1..90: spawn man with gold = random(0, 9), boss = king",
                          "for m in man: for o in man: m.boss = o if random(1, 12) == 1"]})"));
        const World world = played(rules, {.seed = seed}, 12);
        return saveWorld(world);
    };
    for (Hash seed = 1; seed <= 10; ++seed)
        QCOMPARE(difference(playWith("", seed), playWith(R"("1 / turn > 0",)", seed)), "");
}

void PlayTest::aHashSurvivesSaving() {
    const auto rules = rulesOf(exampleProject("court"));
    World world(rules, Start());
    const Player player;
    std::set<Hash> seen;
    for (int turn = 0; turn < 20; ++turn) {
        QVERIFY(player.step(world));
        const LoadedSave loaded = loadWorld(rules, saveWorld(world).dump());
        QCOMPARE(loaded.world ? hashWorld(*loaded.world) : 0, hashWorld(world));
        QVERIFY(seen.insert(hashWorld(world)).second);
        player.answerOffers(world);
    }
}

} // namespace befall::test
