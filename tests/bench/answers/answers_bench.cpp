#include "tests/bench/games.h"
#include "tests/bench/timed.h"
#include "tests/cli/cases.h"

#include <QTemporaryDir>
#include <iomanip>
#include <iostream>

// Times find, choices and tune by the clock on all cores, and measures the players. See docs/performance.md.
namespace befall::bench {
namespace {

Timed befall(const QString& command, const QString& project, const QStringList& flags) {
    return timed(BEFALL_BINARY_DIR "/bin/befall", QStringList{command, project, "--json"} + flags);
}

Json listed(const QString& file) { return Json::parse(test::readFile(BEFALL_SOURCE_DIR "/tests/answers/" + file)); }

bool openLocks() {
    bool meetsAims = true;
    for (const Json& lock : listed("locks.json")) {
        const QTemporaryDir folder;
        test::writeProject(folder.path(), lock);
        const Timed found = befall("find", folder.path(), {"lock", "--seconds", "60"});
        const Json share = befall("forecast", folder.path(), {"--runs", "100000"}).json()["paths"]["lock"]["share"];
        std::cout << stringIn(lock, "name") << ": " << found.clock << " s, " << found.json()["playthroughs"]
                  << " playthroughs; in random play " << share << '\n';
        meetsAims = meetsAims && found.clock < 10 && share == 0;
    }
    return meetsAims;
}

void searchExamples() {
    for (const char* name : {"sloboda", "court", "roulette"}) {
        const Timed found = befall("find", test::examplePath(name), {});
        const Json played = found.json()["playthroughs"];
        const Json random = befall("forecast", test::examplePath(name), {"--runs", qs(played.dump())}).json()["paths"];
        std::cout << name << ": all " << found.json()["targets"].size() << " cards in " << found.clock << " s and "
                  << played << " playthroughs; as many random runs see "
                  << std::ranges::count_if(random, [](const Json& card) { return card["share"] > 0; }) << '\n';
    }
}

/// Gives how many cards a short search finds, against those that random play sees in twice as many runs.
double searchGame(const char* name, const Json& game) {
    const QTemporaryDir folder;
    const QString pack = folder.filePath("game.json");
    test::writeFile(pack, game.dump());
    const auto seenIn = [&](int runs) {
        const Timed played = befall("forecast", pack, {"--runs", QString::number(runs)});
        const auto seen =
            std::ranges::count_if(played.json()["paths"], [](const Json& card) { return card["share"] > 0; });
        std::cout << "  random play sees " << seen << " in " << runs << " runs and " << played.clock << " s\n";
        return static_cast<double>(seen);
    };
    double ratio = 0;
    for (const int budget : {512, 2048}) {
        const Timed found = timed(BEFALL_BINARY_DIR "/bin/befall",
                                  {"find", pack, "--json", "--seconds", "60", "--budget", QString::number(budget)}, 1);
        const Json cards = found.json()["targets"];
        const auto count = [&](const char* verdict) {
            return std::ranges::count_if(cards, [&](const Json& card) { return card["verdict"] == verdict; });
        };
        std::cout << name << ", " << cards.size() << " cards, " << budget << " playthroughs: " << count("found")
                  << " found and " << count("impossible") << " impossible in " << found.clock << " s\n";
        ratio = static_cast<double>(count("found")) / seenIn(2 * budget);
    }
    seenIn(100'000);
    return ratio;
}

bool playSolvedGames() {
    bool meetsAims = true;
    for (const Json& game : listed("solved-games.json")) {
        const QTemporaryDir folder;
        test::writeProject(folder.path(), game);
        std::cout << stringIn(game, "name") << ", in percent of the best:";
        double percent = 0;
        for (const char* player : {"random", "best:score", "plan:score"}) {
            const Json got = befall("forecast", folder.path(),
                                    {"--player", player, "--runs", "2000", "--turns", qs(game["turns"].dump())})
                                 .json();
            percent = 100 * got["values"]["score"]["mean"].back().get<double>() / game["best"].get<double>();
            std::cout << ' ' << player << ' ' << percent;
        }
        std::cout << '\n';
        meetsAims = meetsAims && percent > 95;
    }
    return meetsAims;
}

bool askAboutSloboda() {
    const QString sloboda = test::examplePath("sloboda");
    for (const char* player : {"random", "best:props.glory", "plan:props.glory"}) {
        const Timed played = befall("forecast", sloboda, {"--player", player, "--runs", "200"});
        std::cout << "200 runs of sloboda by " << player << ": " << played.clock << " s, glory "
                  << played.json()["values"]["props.glory"]["mean"].back() << '\n';
    }
    const double choices = befall("choices", sloboda, {"--goal", "props.glory"}).clock;
    const QTemporaryDir folder;
    const QString copy = folder.filePath("sloboda");
    timed(BEFALL_BINARY_DIR "/bin/befall", {"new", copy, "--template", "sloboda"});
    test::writeFile(copy + "/scenarios/a_test.json", R"({"id": "a_test", "expect": [
        {"that": "stock.food > 150", "at": 8, "at_least": 80}, {"that": "times(locusts) > 4", "at_most": 20},
        {"that": "stock.money > 100", "at": 4, "at_least": 70}]})");
    const Timed tuned = befall("tune", copy,
                               {"--vary", "locusts:chance=0..100", "--vary", "start:stock.food=0..400", "--vary",
                                "start:stock.money=0..300", "--vary", "start:props.citizens=10..80"});
    std::cout << "choices: " << choices << " s\ntune: " << tuned.clock << " s, " << tuned.json()["values"] << '\n';
    return choices < 5 && tuned.clock < 20;
}

} // namespace
} // namespace befall::bench

int main() {
    using namespace befall::bench;
    try {
        std::cout << std::fixed << std::setprecision(2) << std::unitbuf;
        searchExamples();
        const std::array results = {searchGame("The quest game", questGame()) > 1.2,
                                    searchGame("The story game", storyGame()) > 1, askAboutSloboda(), openLocks(),
                                    playSolvedGames()};
        return std::ranges::count(results, false) == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
