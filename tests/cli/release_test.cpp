#include "tests/cli/cli_tests.h"
#include "tests/cli/generated_game.h"
#include "tests/cli/run.h"

namespace befall::test {
namespace {

constexpr int recordedSeeds = 60;
constexpr const char* recordFile = BEFALL_SOURCE_DIR "/tests/fixtures/generated-games.json";

/// A generated game on disk, and what programs make of it.
class Trial {
public:
    explicit Trial(int seed)
        : seed_(seed),
          flags_{"--json", "--player", QStringList{"random", "first", "last", "ignore", "best:y"}[seed % 5]} {
        for (const auto& [path, file] : generatedGame(static_cast<Hash>(seed)).files)
            writeFile(folder_.filePath("game/" + qs(path)), file->bytes());
    }

    /// Their output, by command. The save that `load` goes on from is written by `saver`.
    [[nodiscard]] Json resultsOf(const QString& program, const QString& saver) const {
        const QString save = folder_.filePath("save");
        const QStringList start = {"--seed", QString::number(seed_), "--turns"};
        (void)run(saver, "play", start + QStringList{"5", "--save", save});
        return {{"play", run(program, "play", start + QStringList{"16"})},
                {"load", run(program, "play", {"--load", save, "--turns", "8"})},
                {"why", run(program, "why", start + QStringList{"4", 'e' + QString::number(seed_ % 9)})},
                {"forecast", run(program, "forecast", start + QStringList{"8", "--runs", "20", "--jobs", "1"})}};
    }

    /// Whether its entities multiply, so that the first release would take minutes.
    [[nodiscard]] bool explodes() const {
        constexpr std::size_t mostEntities = 300;
        return run(befallProgram, "play", {"--seed", QString::number(seed_), "--turns", "8"})["entities"].size() >
               mostEntities;
    }

    /// Leaves the game on disk, and says where.
    [[nodiscard]] QString keep() {
        folder_.setAutoRemove(false);
        return folder_.filePath("game");
    }

private:
    [[nodiscard]] Json run(const QString& program, const QString& command, const QStringList& more) const {
        const Ran ran = runProgram(program, QStringList{command, folder_.filePath("game")} + flags_ + more);
        Json out = Json::parse(ran.out, nullptr, false);
        if (!out.is_object() || out.contains("problems"))
            throw std::runtime_error("Game " + std::to_string(seed_) + ": " + ran.err.toStdString());
        // These fields were added since.
        for (std::size_t i = 0; i < listIn(out, "offers").size(); ++i) {
            out["offers"][i].erase("last_turn");
            for (Json& choice : out["offers"][i]["choices"]) choice.erase("preview");
        }
        // The first release put a percentile of whole values a little above them.
        if (command == "forecast")
            for (Json& series : out["values"]) {
                series.erase("shares");
                for (const char* name : {"p5", "p25", "p50", "p75", "p95"})
                    for (Json& value : series[name]) value = std::floor(value.get<double>());
            }
        if (command == "why" && out.is_object()) out.erase("started_by");
        return out;
    }

    QTemporaryDir folder_;
    int seed_;
    QStringList flags_;
};

/// The first release searched all entities for those that refer to one, and so met the limit of work in games that now
/// go on. Of such a playthrough, only the log until then can be compared.
bool cutAtLimitOfWork(Json& wanted, Json& got) {
    if (member(wanted, "faults").dump().find("units of work") == std::string::npos) return false;
    const auto length = std::max<std::size_t>(listIn(wanted, "log").size(), 1) - 1;
    for (Json* result : {&wanted, &got}) {
        Json log = result->contains("log") ? std::move((*result)["log"]) : Json::array();
        log.get_ref<Json::array_t&>().resize(length);
        *result = std::move(log);
    }
    return true;
}

Json digestsOf(Json results) {
    for (Json& result : results) result = QString::number(hashOf(result.dump()), 16).toStdString();
    return results;
}

} // namespace

void ReleaseTest::generatedGamesPlayAsRecorded() {
    const Json recorded = Json::parse(readFile(recordFile));
    QCOMPARE(std::ssize(recorded), recordedSeeds);
    for (int seed = 0; seed < recordedSeeds; ++seed) {
        const QString differs = difference(digestsOf(Trial(seed).resultsOf(befallProgram, befallProgram)),
                                           recorded[static_cast<std::size_t>(seed)]);
        QVERIFY2(differs.isEmpty(), qPrintable(QString("Game %1: %2").arg(seed).arg(differs)));
    }
}

void ReleaseTest::generatedGamesPlayAsInARelease() {
    const QString release = qEnvironmentVariable("BEFALL_RELEASE");
    if (release.isEmpty()) QSKIP("BEFALL_RELEASE does not name the befall of a release.");
    constexpr int seeds = 1899; // the player `best:` takes minutes over the next game
    QStringList record;
    for (int seed = 0; seed < seeds; ++seed) {
        Trial trial(seed);
        if (seed >= recordedSeeds && trial.explodes()) {
            qInfo("Game %d is left out, since its entities multiply.", seed);
            continue;
        }
        Json wanted = trial.resultsOf(release, release);
        Json got = trial.resultsOf(befallProgram, release);
        if (seed < recordedSeeds) record.append("  " + qs(digestsOf(wanted).dump()));
        for (const auto& [command, result] : wanted.items())
            if (result != got[command] && cutAtLimitOfWork(result, got[command]))
                qInfo("Game %d met the limit of work in %s.", seed, command.c_str());
        const QString differs = difference(got, wanted);
        if (!differs.isEmpty()) QFAIL(qPrintable(QString("Game %1, in %2: %3").arg(seed).arg(trial.keep(), differs)));
        if (seed + 1 == recordedSeeds) writeFile(recordFile, "[\n" + record.join(",\n").toStdString() + "\n]\n");
    }
}

} // namespace befall::test
