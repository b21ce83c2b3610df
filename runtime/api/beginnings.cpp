// Packs, and the ways in which a world begins or is written down.
#include "runtime/api/handles.h"
#include "runtime/api/reports.h"
#include "runtime/save/world_json.h"

using namespace befall;
using namespace befall::api;

namespace {

std::unique_ptr<Recorder> recorderFor(const BefallPack& pack, Script script) {
    return pack.records ? std::make_unique<Recorder>(std::move(script)) : nullptr;
}

std::shared_ptr<const Externals> externalsFor(const BefallPack& pack, Recorder* recorder) {
    if (!pack.answerer) return nullptr;
    return externalsOf(pack.loaded.rules, recorder ? recorder->overhearing(*pack.answerer) : *pack.answerer);
}

std::unique_ptr<BefallWorld> handleFor(World world, const BefallPack& pack, std::unique_ptr<Recorder> recorder) {
    world.setExternals(externalsFor(pack, recorder.get()));
    if (recorder) recorder->follow(world);
    return std::make_unique<BefallWorld>(BefallWorld{{Tag::World}, Game(std::move(world)), pack, std::move(recorder)});
}

std::unique_ptr<BefallPack> twinOf(const BefallPack* pack) {
    (void)packOf(pack);
    return std::make_unique<BefallPack>(*pack);
}

Json droppedListOf(const std::vector<Dropped>& dropped) {
    Json list = Json::array();
    for (const Dropped& one : dropped) list.push_back(droppedJson(one));
    return list;
}

} // namespace

BefallError* befall_pack_load(const char* bytes, size_t size, BefallPack** pack) {
    return giving(pack, [&] {
        LoadedPack loaded = loadPack(bytesOf(bytes, size));
        if (!loaded.rules) throw Refusal(loaded.error);
        return new BefallPack{{Tag::Pack}, std::move(loaded)};
    });
}

BefallError* befall_pack_describe(const BefallPack* pack, const char* language, BefallData** description) {
    return giving(description, [&] {
        const LoadedPack& loaded = packOf(pack);
        return dataOf(descriptionJson(loaded, languageOf(loaded.rules->schema(), language)));
    });
}

BefallError* befall_pack_with_callback(const BefallPack* pack, BefallCallback callback, void* context,
                                       BefallPack** result) {
    return giving(result, [&] {
        auto made = twinOf(pack);
        const auto ask = [=](const std::string& formula, const Json& arguments) {
            const BefallData data{{Tag::Part}, &arguments};
            return callback(context, formula.c_str(), &data);
        };
        made->answerer = callback ? std::make_shared<const Answerer>(ask) : nullptr;
        return made.release();
    });
}

BefallError* befall_pack_with_recorder(const BefallPack* pack, BefallPack** result) {
    return giving(result, [&] {
        auto made = twinOf(pack);
        made->records = true;
        return made.release();
    });
}

BefallError* befall_start(const BefallPack* pack, const char* scenario, uint64_t seed, const char* values,
                          BefallWorld** world) {
    return giving(world, [&] {
        const std::shared_ptr<const Rules>& rules = packOf(pack).rules;
        const Json given = objectIn(values);
        Start start = Game::startOf(*rules, scenario, seed, given);
        auto recorder = recorderFor(*pack, {start.scenario->id, seed, {}, Input::beforeStart, 0, given});
        start.externals = externalsFor(*pack, recorder.get());
        World begun(rules, start);
        return handleFor(std::move(begun), *pack, std::move(recorder)).release();
    });
}

BefallError* befall_save(const BefallWorld* world, BefallData** save) {
    return giving(save, [&] {
        refuseIfBusy(world);
        return dataOf(saveWorld(gameOf(world).world));
    });
}

BefallError* befall_load(const BefallPack* pack, const char* bytes, size_t size, BefallWorld** world,
                         BefallData** dropped) {
    if (dropped) *dropped = nullptr;
    return giving(world, [&] {
        LoadedSave loaded = loadWorld(packOf(pack).rules, bytesOf(bytes, size));
        if (!loaded.world) throw Refusal(loaded.error);
        Script script{"", loaded.world->state().seed, {}};
        if (pack->records) script.save = std::make_shared<const std::string>(bytesOf(bytes, size));
        auto made = handleFor(std::move(*loaded.world), *pack, recorderFor(*pack, std::move(script)));
        if (dropped) *dropped = dataOf(droppedListOf(loaded.dropped));
        return made.release();
    });
}

BefallError* befall_copy(const BefallWorld* world, BefallWorld** copy) {
    return giving(copy, [&] {
        refuseIfBusy(world);
        auto made = std::make_unique<BefallWorld>(BefallWorld{{Tag::World}, gameOf(world), world->pack});
        if (!world->recorder) return made.release();
        made->recorder = std::make_unique<Recorder>(*world->recorder);
        made->game.world.setExternals(externalsFor(made->pack, made->recorder.get()));
        return made.release();
    });
}

BefallError* befall_recording(const BefallWorld* world, const char* notes, BefallData** recording) {
    return giving(recording, [&] {
        refuseIfBusy(world);
        if (!world->recorder)
            throw Refusal("not-recording", "Only a world that comes from a pack with a recorder is recorded.");
        LoadedRecording made = loadNotes(notes ? notes : "[]", world->recorder->script().turn);
        if (!made.recording) throw Refusal(made.error);
        made.recording->script = world->recorder->script();
        made.recording->endValues = valuesJson(world->game.world, 0);
        return dataOf(recordingJson(*made.recording));
    });
}

BefallError* befall_replay(const BefallPack* pack, const char* bytes, size_t size, BefallWorld** world,
                           BefallData** report) {
    if (report) *report = nullptr;
    return giving(world, [&] {
        const std::shared_ptr<const Rules>& rules = packOf(pack).rules;
        const LoadedRecording loaded = loadRecording(bytesOf(bytes, size));
        if (!loaded.recording) throw Refusal(loaded.error);
        const Script& script = loaded.recording->script;
        Replay replay(rules, script);
        Script played = replay.finish(script);
        Json skipped = Json::array();
        for (const std::size_t place : replay.skipped) skipped.push_back(inputJson(script.inputs[place]));
        Json differences = differencesAtEnd(*loaded.recording, replay.world());
        auto made = handleFor(std::move(replay.world()), *pack, recorderFor(*pack, std::move(played)));
        if (report)
            *report = dataOf({{"skipped", std::move(skipped)},
                              {"dropped", droppedListOf(replay.dropped)},
                              {"differences", std::move(differences)}});
        return made.release();
    });
}
