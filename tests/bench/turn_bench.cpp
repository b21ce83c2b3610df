#include "runtime/rules/pack.h"
#include "runtime/world/player.h"

#include <ctime>
#include <iomanip>
#include <iostream>

// Times a turn of a court with 10,000 characters against one with 1,000. See docs/performance.md.
namespace befall {
namespace {

constexpr int eventCount = 50;
constexpr int reactionCount = 10;
constexpr double worstRatio = 12;

/// Five sorts of event in turn. `#` stands for a digit that differs between events of one sort.
const std::array<const char*, 5> eventForms = {
    R"json({"when": ["c.age > 2#", "c.gold < 60"], "chance": 2, "effects": ["c.gold += random(5, 30)"]})json",
    R"json({"when": ["c.traits has brave", "c.mood > 3#"], "chance": 4, "cooldown": 4, "outcomes": [
        {"id": "won", "chance": 60, "effects": ["c.gold += 10"]}, {"id": "lost", "effects": ["c.mood -= 15"]}]})json",
    R"json({"when": ["c.gold > 7#", "c.liege != none", "c.liege.mood < 60"], "chance": 5,
        "effects": ["c.gold -= 30", "c.liege.mood += 5"]})json",
    R"json({"when": ["c.mood < 3#", "not c.traits has ill"], "chance": 3,
        "effects": ["c.traits += ill for 3 turns", "c.mood += 20"]})json",
    R"json({"when": ["c.age < 3#"], "chance": "1 + c.mood / 50", "auto": true, "choices": [
        {"id": "feast", "requires": ["c.gold >= 20"], "effects": ["c.gold -= 20", "c.mood += 10"]},
        {"id": "sulk", "effects": ["c.mood -= 10"]}]})json"};
const std::array<const char*, 2> reactionForms = {
    R"({"when": ["c.gold < #"], "effects": ["c.mood -= 2"]})",
    R"({"when": ["c.mood > 8#", "c.traits has brave"], "effects": ["c.gold -= 2"]})"};

Json eventFrom(std::string form, const std::string& pool, int number) {
    form.replace(form.find('#'), 1, std::to_string(number % 10));
    Json event = Json::parse(form);
    event["id"] = pool + std::to_string(number);
    event["pool"] = pool;
    event["cast"] = Json::parse(R"([{"id": "c", "kind": "character"}])");
    return event;
}

World courtOf(int characters) {
    Json pack = Json::parse(R"json({"befall": "pack", "format": 1,
        "enums": [{"id": "trait", "values": ["brave", "ill"]}],
        "variables": [{"id": "lord", "type": "character"}, {"id": "size"}],
        "kinds": [{"id": "character", "variables": [{"id": "age"}, {"id": "gold", "min": 0},
            {"id": "mood", "min": 0, "max": 100}, {"id": "liege", "type": "character"},
            {"id": "traits", "type": "set of trait"}]}],
        "formulas": [{"id": "born", "effects": [
            "spawn character as c with age = random(16, 70), gold = random(0, 100), mood = random(0, 100), liege = lord",
            "c.traits += brave if random(1, 3) == 1", "lord = c if random(1, 10) == 1"]}],
        "pools": [{"id": "life", "each": "character"}, {"id": "watch", "mode": "react"}],
        "scenarios": [{"id": "court", "setup": ["for i in 1..size: do born()"]}]})json");
    pack["scenarios"][0]["values"]["size"] = characters;
    for (int i = 0; i < eventCount; ++i)
        pack["events"].push_back(eventFrom(eventForms.at(i % eventForms.size()), "life", i));
    for (int i = 0; i < reactionCount; ++i)
        pack["events"].push_back(eventFrom(reactionForms.at(i % reactionForms.size()), "watch", i));
    const LoadedPack loaded = loadPack(pack.dump());
    if (!loaded.rules) throw std::runtime_error(loaded.error.message);
    return {loaded.rules, Start{.logging = false}};
}

/// Of processor time, so that other programs disturb it less.
double millisecondsOfStep(World& world) {
    const std::clock_t start = std::clock();
    if (!world.step() || !world.journal().faults.empty()) throw std::runtime_error("The court did not play.");
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double happeningsIn(const World& world) {
    double count = 0;
    for (Index place = 0; place < world.schema().paths.size(); ++place) count += world.state().marks[place].count;
    return count;
}

int compareCourts() {
    constexpr int turns = 101;
    constexpr std::array sizes = {1'000, 10'000};
    std::array worlds = {courtOf(sizes[0]), courtOf(sizes[1])};
    std::array<std::vector<double>, 2> times;
    // The two take turns, so that a busy machine slows both alike.
    for (int turn = 0; turn < turns; ++turn)
        for (std::size_t i = 0; i < worlds.size(); ++i) times.at(i).push_back(millisecondsOfStep(worlds.at(i)));
    std::cout << std::fixed << std::setprecision(2);
    for (std::size_t i = 0; i < worlds.size(); ++i) {
        std::ranges::sort(times.at(i));
        std::cout << std::setw(6) << sizes.at(i) << " characters: " << times.at(i)[turns / 2] << " ms a turn (median), "
                  << std::lround(happeningsIn(worlds.at(i)) / turns) << " nodes happen in a turn\n";
    }
    const double ratio = times[1][turns / 2] / times[0][turns / 2];
    std::cout << "Ratio: " << ratio << " (at most " << worstRatio << ")\n";
    return ratio <= worstRatio ? 0 : 1;
}

} // namespace
} // namespace befall

int main() {
    try {
        return befall::compareCourts();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
