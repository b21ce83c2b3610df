#include "runtime/base/limits.h"
#include "tests/bench/games.h"
#include "tests/bench/timed.h"

#include <QDir>
#include <QRegularExpression>
#include <fstream>
#include <iomanip>
#include <iostream>

// Times this build against the first release, which `./dev bench release` builds. See docs/performance.md.
namespace befall::bench {
namespace {

/// Takes the folder of a build's programs, and gives seconds.
using Work = std::function<double(const QString& bin)>;

struct Row {
    const char* name;
    double aim;
    Work work;
};

QString written(const QString& name, const Json& pack) {
    QDir().mkpath(BEFALL_BINARY_DIR "/bench");
    const QString path = BEFALL_BINARY_DIR "/bench/" + name + ".json";
    std::ofstream(path.toStdString()) << pack.dump();
    return path;
}

Work forecastOf(const QString& game, int runs, int turns, const QStringList& more = {}) {
    const QStringList arguments = {
        "forecast", game, "--json", "--jobs", "1", "--runs", QString::number(runs), "--turns", QString::number(turns)};
    return [=](const QString& bin) { return timed(bin + "/befall", arguments + more).processor; };
}

double turnOfLargeCourt(const QString& bin) {
    static const QRegularExpression figure(R"(10000 characters: ([\d.]+) ms)");
    return figure.match(timed(bin + "/befall-bench-turn", {}).out).captured(1).toDouble() / 1000;
}

std::vector<Row> allRows() {
    const QString frozen = BEFALL_SOURCE_DIR "/tests/bench/release/";
    const QString sloboda = BEFALL_SOURCE_DIR "/tests/bench/forecast/frozen_pack.json";
    Json pack = Json::parse(std::ifstream(sloboda.toStdString()));
    pack["kinds"] = Json::array({{{"id", "guest"}}});
    const QString withKind = written("unused-kind", pack);
    pack["scenarios"][0]["entities"] = Json::array({{{"id", "first"}, {"kind", "guest"}}});
    return {{"Court", 4, forecastOf(frozen + "court.json", 1'000, 40)},
            {"Roulette", 4, forecastOf(frozen + "roulette.json", 1'000, 40)},
            {"Sloboda", 1, forecastOf(sloboda, 10'000, 200)},
            {"Sloboda, --answer", 2, forecastOf(sloboda, 10'000, 200, {"--answer", "bell_founder=order"})},
            {"Sloboda, an unused kind", 2, forecastOf(withKind, 10'000, 200)},
            {"Sloboda, an entity", 1, forecastOf(written("an-entity", pack), 10'000, 200)},
            {"The story game", 2.5, forecastOf(written("story", storyGame()), 2'000, 60)},
            {"10,000 characters, a turn", 2.5, turnOfLargeCourt}};
}

bool compare(const Row& row, const QString& release) {
    constexpr int repeats = 5;
    std::array<double, 2> best = {limits::number, limits::number};
    // The two take turns, so that a busy machine slows both alike.
    for (int i = 0; i < repeats; ++i)
        best = {std::min(best[0], row.work(release)), std::min(best[1], row.work(BEFALL_BINARY_DIR "/bin"))};
    std::cout << std::left << std::setw(26) << row.name << std::right << std::fixed << std::setprecision(3)
              << std::setw(10) << best[0] << std::setw(10) << best[1] << std::setprecision(2) << std::setw(8)
              << best[0] / best[1] << std::setw(8) << row.aim << '\n'
              << std::flush;
    return best[0] / best[1] >= row.aim;
}

} // namespace
} // namespace befall::bench

/// An argument picks the rows that have it in their name.
int main(int argc, char** argv) {
    using namespace befall::bench;
    try {
        const QString release = QFileInfo(qEnvironmentVariable("BEFALL_RELEASE")).path();
        const std::vector<QString> arguments(argv, argv + argc);
        std::cout << "                          release, s    now, s   ratio     aim\n";
        bool reachesAll = true;
        for (const Row& row : allRows())
            if (argc == 1 || QString(row.name).contains(arguments[1])) reachesAll = compare(row, release) && reachesAll;
        return reachesAll ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
