#include "tests/bench/forecast/city.h"
#include "tests/bench/timed.h"

#include <QFile>
#include <QTemporaryDir>
#include <iomanip>
#include <iostream>

// Times `befall forecast` against the same rules written by hand. See docs/performance.md.
namespace befall::bench {
namespace {

constexpr int runs = 10'000;
constexpr int turns = 200;
constexpr const char* folder = BEFALL_SOURCE_DIR "/tests/bench/forecast/";

Timed timedForecast(const QString& pack, int runCount, int jobs) {
    return timed(BEFALL_BINARY_DIR "/bin/befall",
                 {"forecast", pack, "--json", "--turns", QString::number(turns), "--runs", QString::number(runCount),
                  "--jobs", QString::number(jobs)});
}

void printByHand() {
    Json out = {{"values", playByHand(runs, turns)}};
    for (const auto& [path, count] : counters()) out["paths"][path] = static_cast<double>(*count) / runs;
    std::cout << out.dump() << '\n';
}

/// The three roll different dice, so they agree if no mean is further off than chance explains.
int disagreements(const Json& forecast, const Json& byHand, const char* name) {
    int found = 0;
    const auto compare = [&](const std::string& what, double own, double theirs, double deviation) {
        constexpr double errors = 5;
        if (std::abs(own - theirs) <= errors * deviation * std::sqrt(2.0 / runs)) return;
        std::cout << name << " has " << theirs << " for " << what << ", and Befall " << own << '\n';
        ++found;
    };
    // Counts vary more than Poisson's, since one thing leads to another.
    for (const auto& path : forecast.at("paths").items()) {
        const double mean = path.value().at("mean");
        compare(path.key(), mean, byHand.at("paths").value(path.key(), 0.0), 2 * std::sqrt(mean + 0.01));
    }
    std::size_t position = 0;
    for (const auto& series : forecast.at("values").items()) {
        const auto last = [&](const char* key) { return series.value().at(key).back().get<double>(); };
        compare(series.key(), last("mean"), byHand.at("values").at(position++),
                std::max(0.5, (last("p95") - last("p5")) / 3));
    }
    return found;
}

/// The pack with each event ten times, and ten times the room for offers.
void writeTenfold(const QString& from, const QString& to) {
    QFile in(from);
    QFile out(to);
    if (!in.open(QIODevice::ReadOnly) || !out.open(QIODevice::WriteOnly)) throw std::runtime_error("No pack to copy.");
    Json pack = Json::parse(in.readAll().toStdString());
    for (const Json& event : Json(pack["events"])) {
        for (int copy = 1; copy < 10; ++copy) {
            Json& added = pack["events"].emplace_back(event);
            added["id"] = stringIn(event, "id") + std::to_string(copy);
        }
    }
    pack["pools"].back()["limit"] = 30;
    out.write(pack.dump().c_str());
}

double peakMegabytes(const QString& pack, int runCount) {
    return timed(QFile::symLinkTarget("/proc/self/exe"), {"memory", pack, QString::number(runCount)}).json();
}

int compareAll(const QString& self) {
    constexpr int repeats = 7;
    const QString pack = folder + QString("frozen_pack.json");
    const QTemporaryDir scratch;
    writeTenfold(pack, scratch.filePath("tenfold.json"));
    std::map<std::string, std::vector<double>> times;
    int wrong = 0;
    // All take turns, so that a busy machine slows them alike.
    for (int i = 0; i < repeats; ++i) {
        const Timed own = timedForecast(pack, runs, 1);
        const Timed lua =
            timed("luajit", {folder + QString("by_hand.lua"), QString::number(runs), QString::number(turns)});
        const Timed cpp = timed(self, {"by-hand"});
        if (i == 0)
            wrong = disagreements(own.json(), lua.json(), "LuaJIT") + disagreements(own.json(), cpp.json(), "C++");
        times["befall"].push_back(own.processor);
        times["lua"].push_back(lua.processor);
        times["cpp"].push_back(cpp.processor);
        times["speed-up"].push_back(own.clock / timedForecast(pack, runs, 2).clock);
        if (i % 3 == 0)
            times["tenfold"].push_back(timedForecast(scratch.filePath("tenfold.json"), runs, 1).processor /
                                       own.processor);
    }
    const auto median = [&](const char* name) {
        std::ranges::sort(times[name]);
        return times[name][times[name].size() / 2];
    };
    const double fewer = peakMegabytes(pack, runs);
    const double more = peakMegabytes(pack, 10 * runs);
    std::cout << std::fixed << std::setprecision(2) << "befall forecast: " << median("befall")
              << " s\nLuaJIT by hand:  " << median("lua") << " s\nC++ by hand:     " << median("cpp")
              << " s\nAgainst LuaJIT:  " << median("befall") / median("lua")
              << " (below 1)\nAgainst C++:     " << median("befall") / median("cpp")
              << " (aim 3)\nTwo threads:     " << median("speed-up")
              << " (at least 1.7)\nTenfold events:  " << median("tenfold")
              << " (at most 12)\nMemory:          " << fewer << " MB, and " << more << " MB for ten times the runs\n"
              << (wrong == 0 ? "The means agree.\n" : "The means disagree.\n");
    return wrong == 0 && median("befall") < median("lua") && median("speed-up") >= 1.7 && median("tenfold") <= 12 &&
                   more < fewer * 1.1
               ? 0
               : 1;
}

} // namespace
} // namespace befall::bench

int main(int argc, char** argv) {
    using namespace befall::bench;
    try {
        const std::vector<QString> arguments(argv, argv + argc);
        if (arguments.size() == 1) return compareAll(arguments[0]);
        if (arguments.size() == 2) {
            printByHand();
        } else { // in a process of its own, whose only child is the one to measure
            timedForecast(arguments.at(2), arguments.at(3).toInt(), 1);
            std::cout << static_cast<double>(childrenSoFar().ru_maxrss) / 1024 << '\n';
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
