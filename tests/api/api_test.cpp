#include "tests/api/api_test.h"

#include <QFile>
#include <QTest>
#include <befall.hpp>
#include <future>
#include <limits>
#include <random>

namespace befall::test {
namespace {

std::string fixture(const char* name, int format = 1) {
    QFile file(QString(BEFALL_SOURCE_DIR "/tests/fixtures/format-%1/%2").arg(format).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

Pack harbour() { return *Pack::load(fixture("pack.json")); }
Pack outpost() { return *Pack::load(fixture("pack.json", 2)); }

QString codeOf(const Status& status) { return QString::fromStdString(status.error().code); }
QString codeOf(BefallError* error) { return codeOf(Status(error)); }
QString jsonOf(const Data& data) { return QString::fromStdString(data.json()); }

QStringList pathsIn(World& world) {
    QStringList paths;
    for (const Data entry : (*world.drain())["log"]) paths.append(QString::fromStdString(entry["path"].text()));
    return paths;
}

/// Uses all that a game would each turn. Gives the hash at the end.
uint64_t playOn(World& world, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        (void)world.offers("uk");
        (void)world.autoAnswer();
        (void)world.step();
        (void)world.drain("uk");
        (void)world.read();
    }
    return *world.hash();
}

} // namespace

void ApiTest::anOfferIsShownAndAnswered() {
    World world = *harbour().start(1, "maiden_voyage", R"({"coins": 2})"); // by its former id; the pack is freed first
    QVERIFY(*world.fire("quarrel", {"ines"}));
    const Data offer = (*world.offers())[0];
    const uint64_t id = World::idOf(offer);
    QCOMPARE(jsonOf(offer["roles"]), R"({"hothead":"ines"})");
    QCOMPARE(jsonOf(offer["choices"][0]),
             R"({"id":"bribe","label":"Buy a round","available":false,"hint":"Five gold.","reason":"Too poor"})");
    QCOMPARE(jsonOf(offer["choices"][1]["roles"]), R"(["rival","second"])");
    QCOMPARE(jsonOf(*world.targets(id, "duel", {"tom"})), R"(["ada"])");
    QVERIFY(offer["required"].flag() && offer["data"].key(0) == "music" && offer["none"][3].type() == BEFALL_NULL);

    const uint64_t before = *world.hash();
    QCOMPARE(codeOf(world.step()), "held-up");
    QCOMPARE(codeOf(world.answer(id, "bribe")), "unavailable");
    QCOMPARE(codeOf(world.answer(id, "duel", {"ines"})), "unavailable");
    QCOMPARE(codeOf(world.answer(id, "duel", {"tom", "ada", "ines"})), "bad-argument");
    QCOMPARE(codeOf(world.answer(id, "dual")), "unknown-name");
    QCOMPARE(*world.hash(), before);
    QVERIFY(world.answer(id, "duel", {"", "tom"}));
    QCOMPARE(codeOf(world.answer(id, "duel")), "stale-offer");

    QVERIFY(jsonOf(*world.peek("uk-UA")).contains("Ines хапається за ніж."));
    const Data news = *world.drain("fi");
    QVERIFY(jsonOf(news).contains("Ines draws a knife."));
    QCOMPARE(jsonOf(news["signals"]), R"([{"id":"blood","values":["ada",3],"path":"quarrel.duel"}])");
    QCOMPARE(pathsIn(world), QStringList());
}

void ApiTest::poolsAndEventsRunAtAnyMoment() {
    World world = *harbour().start(1);
    QVERIFY(world.runPool("watch") && world.runPool("watch", "tom"));
    QCOMPARE(*world.number("hp", "tom"), 12);
    QCOMPARE(*world.number("hp", "ada"), 11);
    QCOMPARE(codeOf(world.runPool("alarms")), "wrong-pool");
    QCOMPARE(codeOf(world.runPool("sea", "tom")), "wrong-pool");
    QCOMPARE(world.runPool("wach").error().message, std::string(R"(No pool "wach". Did you mean "watch"?)"));

    // Each look has a roll of its own, at a chance of 50, though no turn passes.
    int blessings = 0;
    for (int look = 0; look < 1000; ++look) {
        blessings += *world.fire("blessing") ? 1 : 0;
        QVERIFY(world.setNumber("blessed", 0));
    }
    QVERIFY(blessings > 440 && blessings < 560);
    QCOMPARE(*world.number("turn"), 0);
    QCOMPARE(jsonOf((*world.drain())["stopped"][0]), R"({"path":"blessing","gate":"chance"})");
}

void ApiTest::aChoiceTellsItsPriceAndOdds() {
    World world = *outpost().start(1);
    while (!*world.fireWith("quarrel", R"({"first": "ann", "second": "bob"})")) {
    }
    const Data offer = (*world.offers())[0];
    QCOMPARE(jsonOf(offer["role_images"]), R"({"first":"images/coin.svg"})");
    QCOMPARE(offer["last_turn"].number(), 2);
    const uint64_t before = *world.hash();
    const Data preview = *world.preview(World::idOf(offer), "pay");
    QCOMPARE(*world.hash(), before);
    QCOMPARE(jsonOf(preview["changes"]), R"({"ann.opinion[bob]":10})");
    QCOMPARE(jsonOf(preview["outcomes"][0]), R"({"id":"peace","percent":70,"changes":{"morale":2}})");
    QCOMPARE(offer["choices"][1]["label"].text(), "Pay " + preview["cost"]["credits"].json());
    QCOMPARE(codeOf(world.preview(World::idOf(offer), "pey")), "unknown-name");

    QVERIFY(world.setNumber("credits", preview["cost"]["credits"].number() - 1));
    QCOMPARE((*world.offers("uk"))[0]["choices"][1]["reason"].text(), std::string("Замало кредитів"));
    QVERIFY(world.setNumber("credits", preview["cost"]["credits"].number()));
    QVERIFY(world.answer(World::idOf(offer), "pay"));
    QCOMPARE(*world.number("credits"), 0);
    QCOMPARE(*world.number("opinion[bob]", "ann"), -5);
}

void ApiTest::theGameGivesValuesAndAsksForThem() {
    World world = *outpost().start(1);
    QVERIFY(world.runPoolWith("docked", R"({"load": 20, "pickets": 3, "weather": "fair"})"));
    QCOMPARE(*world.number("credits"), 180);
    QCOMPARE(jsonOf(*world.get("support")), R"({"miners":4,"traders":2})");
    QCOMPARE(codeOf(world.runPoolWith("docked", R"({"load": "much"})")), "bad-value");
    QCOMPARE(codeOf(world.fireWith("cargo", R"({"lode": 20})")), "unknown-name");
    QVERIFY(!*world.fireWith("plague", "{}"));

    QCOMPARE(jsonOf(*world.evaluate("credits / 2 + support[miners]")), "94");
    QCOMPARE(jsonOf(*world.evaluate("tax", R"({"share": 0.1})")), "18");
    QCOMPARE(codeOf(world.evaluate("credit")), "bad-formula");
    QCOMPARE(codeOf(world.evaluate("1 / alarms")), "fault");
    const Data credits = (*outpost().describe())["variables"][0];
    QVERIFY(credits["min"].json() == "0" && credits["max"].number() == 500 &&
            credits["icon"].text() == "images/coin.svg");
}

void ApiTest::theGameAnswersAnExternalFormula() {
    struct Map : Callback {
        std::optional<std::string> answer(const std::string& formula, const Data& arguments) override {
            asked = formula + arguments.json();
            if (world) refusal = codeOf(world->step());
            return danger;
        }
        std::optional<std::string> danger;
        std::string asked;
        World* world = nullptr;
        QString refusal;
    } map;
    World world = *(*outpost().withCallback(map)).start(1);
    QCOMPARE(map.asked, std::string(R"(danger{"range":3})"));
    map.danger = "9";
    map.world = &world;
    QCOMPARE(*world.number("alarms"), 0);
    QVERIFY(world.refresh());
    QCOMPARE(*world.number("alarms"), 1);
    QCOMPARE(map.refusal, "busy");
    map.danger = "[";
    QVERIFY(world.refresh());
    QVERIFY((*world.drain())["faults"].size() > 0);
}

void ApiTest::allThatAGameDoesIsRecorded() const {
    struct Scout : Callback {
        int danger = 9;
        std::optional<std::string> answer(const std::string& /*formula*/, const Data& /*arguments*/) override {
            return std::to_string(danger);
        }
    } scout;
    QCOMPARE(codeOf(outpost().start(1)->recording()), "not-recording");
    World world = *outpost().withCallback(scout)->withRecorder()->start(3, "", R"({"credits": 300})");
    for (int turn = 0; turn < 6; ++turn) {
        scout.danger = turn % 3 * 9;
        QVERIFY(world.refresh() && world.runPoolWith("docked", R"({"load": 2})") &&
                world.setNumber("opinion[bob]", turn, "ann"));
        QVERIFY(world.write(R"({"values": {"credits": 250}})") && world.fire("quarrel", {"ann"}));
        QCOMPARE(codeOf(world.setNumber("nothing", 1)), "unknown-name");
        for (const Data offer : *world.offers())
            (void)world.answer(World::idOf(offer), offer["choices"][1]["id"].text());
        QVERIFY(world.autoAnswer() && world.step());
        world = *world.copy();
    }
    QVERIFY(*world.number("alarms") > 1);
    const std::string recording = *world.recording(R"([{"text": "Odd", "path": "quarrel", "turn": 2}])");
    Data report;
    World again = *outpost().withRecorder()->replay(recording, &report);
    QCOMPARE(jsonOf(report), R"({"skipped":[],"dropped":[],"differences":[]})");
    QCOMPARE(*again.hash(), *world.hash());
    QCOMPARE(jsonOf(*again.peek()), jsonOf(*world.peek()));
    QCOMPARE(*again.recording(), *world.recording());
    QCOMPARE(codeOf(world.recording(R"([{"txet": 1}])")), "unknown-field");
    QCOMPARE(codeOf(outpost().replay(*world.save())), "wrong-file");

    World resumed = *outpost().withRecorder()->resume(*world.save());
    const uint64_t end = playOn(resumed, 3);
    QCOMPARE(*outpost().replay(*resumed.recording())->hash(), end);
    QCOMPARE(jsonOf(*world.describeEntity("ann")), R"({"name":"Ann","image":"images/coin.svg"})");
}

void ApiTest::writesAreAllOrNothing() {
    World world = *harbour().start(1);
    QVERIFY(world.setNumber("stock.gold", 9000.4) && world.setText("ship", "Чайка") &&
            world.setText("captain", std::nullopt));
    QCOMPARE(*world.number("stock.gold"), 500);
    QCOMPARE(jsonOf(*world.get("ship")) + jsonOf(*world.get("captain")), "\"Чайка\"null");
    QVERIFY(world.write(R"({"values": {"stock.gold": 3, "captain": "7"}, "remove": ["tom"], "entities": [
        {"id": "7", "kind": "sailor", "values": {"friend": "8"}}, {"id": "8", "kind": "sailor"},
        {"id": "ada", "values": {"skills": ["cook", "pilot"]}}]})"));
    QCOMPARE(pathsIn(world), QStringList{"poverty"});
    QCOMPARE(jsonOf((*world.readEntity("7"))["values"]["friend"]), "\"8\"");
    QCOMPARE(jsonOf(*world.get("skills", "ada")) + jsonOf(*world.get("friend", "ines")), R"(["pilot","cook"]null)");
    QCOMPARE((*world.read())["entities"].size(), 4U);

    const uint64_t before = *world.hash();
    const std::vector<std::pair<const char*, QString>> refused = {
        {R"({"values": {"wind": 1, "blessed": "no"}})", "bad-value"},
        {R"({"values": {"wind": 1, "turn": 5}})", "read-only"},
        {R"({"values": {"wind": 1e300}})", "bad-value"},
        {R"({"values": {"wind": 1}, "remove": ["tom"]})", "unknown-name"},
        {R"({"entities": [{"id": "a", "kind": "sailor"}, {"id": "a", "kind": "sailor"}]})", "duplicate-id"},
        {R"({"entities": [{"id": "sailor#1", "kind": "sailor"}]})", "bad-id"},
        {R"({"entities": [{"id": "a", "kind": "sailor", "values": {"hq": 1}}]})", "unknown-name"},
        {R"({"entities": [{"id": "ada", "kind": "sailor"}], "remove": ["ada"]})", "duplicate-id"},
        {R"({"entities": [{"id": 43, "kind": "sailor"}]})", "wrong-type"},
        {R"({"entities": [{"id": "a\u0000", "kind": "sailor"}]})", "bad-id"},
        {R"({"value": {}})", "unknown-field"},
        {R"({"values": []})", "wrong-type"},
        {"{", "invalid-json"}};
    for (const auto& [changes, code] : refused) QCOMPARE(changes + codeOf(world.write(changes)), changes + code);
    QCOMPARE(codeOf(world.setNumber("wind", std::numeric_limits<double>::quiet_NaN())), "bad-value");
    QCOMPARE(codeOf(world.setText("ship", "\xff")), "bad-value");
    QVERIFY(world.write(R"({"entities": [{"id": "ada", "values": {"hp": ""}}]})")
                .error()
                .message.starts_with("In \"ada\""));
    QCOMPARE(codeOf(world.number("ship")), "bad-value");
    QCOMPARE(*world.hash(), before);

    QVERIFY(world.write(R"({"entities": [{"id": "tom", "kind": "sailor", "values": {"hp": 1}}]})"));
    QCOMPARE(*world.number("hp", "tom"), 1);
}

void ApiTest::savesAndCopiesGoOnAlike() {
    const Pack pack = harbour();
    for (int turns = 0; turns < 20; ++turns) {
        World world = *pack.start(std::numeric_limits<uint64_t>::max());
        const uint64_t saved = playOn(world, turns);
        World loaded = *pack.resume(*world.save());
        World copy = *world.copy();
        QCOMPARE(*loaded.hash(), saved);
        const uint64_t later = playOn(world, 8);
        QVERIFY(later != saved);
        QCOMPARE(playOn(loaded, 8), later);
        QCOMPARE(playOn(copy, 8), later);
    }
    Data dropped;
    QVERIFY(pack.resume(QString::fromStdString(fixture("save.json")).replace("\"wind\"", "\"gale\"").toStdString(),
                        &dropped));
    QCOMPARE(jsonOf(dropped[0]["id"]), "\"gale\"");

    World over = *pack.resume(
        QString::fromStdString(*pack.start(1)->save()).replace("\"ended\":false", "\"ended\":true").toStdString());
    QVERIFY(over.hasEnded() && over.read());
    QCOMPARE(codeOf(over.step()), "ended");
}

void ApiTest::wrongHandlesAreErrors() {
    const Pack pack = harbour();
    const World world = *pack.start(1);
    BefallData* data = nullptr;
    QVERIFY(!befall_read(world.handle(), &data));
    BefallError* error = befall_step(nullptr);
    const std::vector<const void*> strangers = {nullptr, pack.handle(), data, befall_item(data, 0), error, "some text"};
    for (const void* stranger : strangers) {
        auto* asWorld = static_cast<BefallWorld*>(const_cast<void*>(stranger));
        BefallData* result = data;
        QCOMPARE(codeOf(befall_step(asWorld)), "wrong-handle");
        QCOMPARE(codeOf(befall_drain(asWorld, nullptr, &result)), "wrong-handle");
        QVERIFY(!result && !befall_has_ended(asWorld));
    }
    const Result<World> started = Pack().start(1);
    QCOMPARE(started.error().message, std::string("This needs a BefallPack, and was given NULL."));
    QCOMPARE(befall_count(reinterpret_cast<const BefallData*>(world.handle())), 0U);
    QCOMPARE(codeOf(befall_read(world.handle(), nullptr)), "bad-argument");
    QCOMPARE(codeOf(befall_run_pool(world.handle(), nullptr, nullptr)), "bad-argument");
    QCOMPARE(codeOf(befall_fire(world.handle(), "quarrel", nullptr, 1, nullptr)), "bad-argument");
    befall_free(const_cast<BefallData*>(befall_member(data, "values")));
    QCOMPARE(befall_number(befall_member(data, "values"), "stock.gold"), 30);
    befall_free(data);
    befall_free(error);
}

void ApiTest::damagedInputIsAnError() {
    const Pack pack = harbour();
    QCOMPARE(codeOf(Pack::load(fixture("save.json"))), "wrong-file");
    QCOMPARE(codeOf(Pack::load(R"({"befall": "pack", "format": 99})")), "newer-format");
    QVERIFY(Pack::load("{\n\n,").error().message.starts_with("Line 3: "));
    std::mt19937 dice(7);
    int refusals = 0;
    for (int round = 0; round < 1500; ++round) {
        const bool isPack = round % 2 == 0;
        std::string bytes = fixture(isPack ? "pack.json" : "save.json");
        bytes[dice() % bytes.size()] = static_cast<char>(round % 3 == 0 ? dice() : '0' + (dice() % 10));
        Result<World> world = isPack ? Pack::load(bytes)->start(1) : pack.resume(bytes);
        QVERIFY(codeOf(isPack ? Status(Pack::load(bytes)) : Status(world)) != "internal");
        refusals += world ? 0 : 1;
        if (world) QVERIFY(playOn(*world, 3) != 0);
    }
    QVERIFY(refusals > 500 && refusals < 1400);
}

void ApiTest::threadsShareAPack() {
    const Pack pack = harbour();
    const auto play = [&](uint64_t seed) {
        World world = *pack.start(seed);
        return playOn(world, 1000);
    };
    std::vector<std::future<uint64_t>> hashes(6);
    for (uint64_t seed = 0; seed < hashes.size(); ++seed) hashes[seed] = std::async(std::launch::async, play, seed);
    for (uint64_t seed = 0; seed < hashes.size(); ++seed) QCOMPARE(hashes[seed].get(), play(seed));
}

} // namespace befall::test

QTEST_APPLESS_MAIN(befall::test::ApiTest)
