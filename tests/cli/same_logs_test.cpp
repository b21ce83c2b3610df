#include "model/compile/export.h"
#include "model/project/disk.h"
#include "runtime/game/replay.h"
#include "runtime/include/befall.h"
#include "tests/cli/cases.h"
#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"
#include "tests/support/play_json.h"

namespace befall::test {
namespace {

/// The flags of a `play`, as the other three need them. Nothing if one of them has no counterpart there.
std::optional<Json> setupOf(const QStringList& command) {
    Json setup = {{"seed", 1},           {"turns", 40},         {"player", "random"},
                  {"scenario", nullptr}, {"language", nullptr}, {"values", Json::object()}};
    for (qsizetype i = 1; i + 1 < command.size(); i += 2) {
        const std::string flag = command[i].mid(2).toStdString();
        const std::string word = (flag == "set" ? command[i + 1].section('=', 1) : command[i + 1]).toStdString();
        const Json value = Json::accept(word) ? Json::parse(word) : Json(word);
        if (flag == "set" && word.find(',') == std::string::npos)
            setup["values"][command[i + 1].section('=', 0, 0).toStdString()] = value;
        else if (setup.contains(flag) && !word.starts_with("best:"))
            setup[flag] = value;
        else
            return std::nullopt;
    }
    return command[0] == "play" ? std::optional(setup) : std::nullopt;
}

Json logInPreview(const Compiled& compiled, const Json& setup) {
    Script script{stringIn(setup, "scenario"), setup["seed"], {}, setup["turns"], 0};
    for (int turn = 0; turn <= script.turn; ++turn)
        script.inputs.push_back({.kind = Input::Kind::AnswerAll, .turn = turn, .player = setup["player"]});
    script.inputCount = script.inputs.size();
    Replay replay(compiled.rules, script);
    replay.advance(script, std::atomic(false));
    return playJson(replay.world(),
                    findLanguage(compiled.schema->languages, stringIn(setup, "language")).value_or(0))["log"];
}

/// Gives `setup` its hash. The recording of it must play the same.
Json logInApi(Json& setup) {
    const auto codeOf = [](BefallError* error) {
        std::string code = befall_error_code(error);
        befall_free(error);
        return code;
    };
    const auto text = [&](const char* key) {
        return setup[key].is_null() ? nullptr : setup[key].get_ref<const std::string&>().c_str();
    };
    BefallPack* plain = nullptr;
    BefallPack* pack = nullptr;
    BefallWorld* world = nullptr;
    BefallData* news = nullptr;
    std::string failed = codeOf(befall_pack_load(text("pack"), stringIn(setup, "pack").size(), &plain));
    failed += codeOf(befall_pack_with_recorder(plain, &pack));
    failed += codeOf(befall_start(pack, text("scenario"), setup["seed"], setup["values"].dump().c_str(), &world));
    const auto step = [&] {
        for (int round = 0; codeOf(befall_step(world)) == "held-up"; ++round) {
            if (round == limits::answerDepth) return false;
            codeOf(befall_auto_answer(world, text("player"), true));
        }
        return true;
    };
    for (int turn = 0; turn <= setup["turns"] && (turn == 0 || step()); ++turn)
        codeOf(befall_auto_answer(world, text("player"), false));
    failed += codeOf(befall_drain(world, text("language"), &news));
    BefallData* recording = nullptr;
    BefallWorld* again = nullptr;
    BefallData* newsAgain = nullptr;
    std::array<std::uint64_t, 2> hashes = {};
    failed += codeOf(befall_recording(world, nullptr, &recording));
    const std::string recorded = befall_json(recording, nullptr);
    failed += codeOf(befall_replay(plain, recorded.data(), recorded.size(), &again, nullptr));
    failed += codeOf(befall_drain(again, text("language"), &newsAgain));
    failed += codeOf(befall_hash(world, hashes.data())) + codeOf(befall_hash(again, &hashes[1]));
    const std::string told = befall_json(befall_member(news, "log"), nullptr);
    if (hashes[0] != hashes[1] || told != befall_json(befall_member(newsAgain, "log"), nullptr))
        failed += "its recording plays otherwise";
    setup["hash"] = std::to_string(hashes[0]);
    Json log = failed.empty() ? Json::parse(told) : Json(failed);
    for (void* handle : std::initializer_list<void*>{plain, pack, world, news, recording, again, newsAgain})
        befall_free(handle);
    return log;
}

} // namespace

void SameLogsTest::allAgree() {
    std::vector<Json> cases = allCases();
    for (const QString& example : examples)
        cases.push_back({{"name", example.toStdString()}, {"command", "play --seed 12 --turns 30"}});
    Json playthroughs = Json::array();
    for (const Json& one : cases) {
        const QString name = qs(stringIn(one, "name"));
        QStringList command = qs(stringIn(one, "command")).split(' ');
        std::optional<Json> setup = setupOf(command);
        if (!setup || name.startsWith("runaways") || name.startsWith("limits")) continue; // their logs are huge
        const QTemporaryDir folder;
        if (one.contains("head")) writeProject(folder.path(), one);
        command.insert(1, one.contains("head") ? folder.path() : examplePath(name));
        const Ran ran = runBefall(command << "--json");
        const Json log = ran.out.empty() ? Json() : member(Json::parse(ran.out), "log");
        if (log.is_null() || log.size() > 5000) continue; // a refusal, or more than the preview keeps
        const auto compiled = compile(openProject(command[1]).value());
        const bool withDrafts = compiled->obstacles(true).empty();
        setup->update({{"name", name.toStdString()},
                       {"pack", buildPack(*compiled, true, withDrafts).value().bytes},
                       {"log", log}});
        QCOMPARE(name + difference(logInApi(*setup), log), name);
        // The preview sets values only after the setup.
        if ((*setup)["values"].empty()) QCOMPARE(name + difference(logInPreview(*compiled, *setup), log), name);
        (*setup)["seed"] = (*setup)["seed"].dump(); // most languages would round a large one
        playthroughs.push_back(std::move(*setup));
    }
    QVERIFY(playthroughs.size() > 150);
    writeFile(BEFALL_BINARY_DIR "/playthroughs.json", playthroughs.dump());
}

} // namespace befall::test
