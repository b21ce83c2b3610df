#include "model/preview/playthrough_file.h"

#include "model/edit/comments.h"
#include "model/project/disk.h"
#include "runtime/save/save.h"

namespace befall {
namespace {

Result<Recording> recordingFrom(const std::string& bytes, const QString& path) {
    LoadedRecording loaded = loadRecording(bytes);
    if (!loaded.recording) return tl::unexpected(Finding::of(loaded.error, path.toStdString()));
    return std::move(*loaded.recording);
}

bool isForeign(const Json& values, const Rules& rules) {
    bool hasAny = false;
    for (const auto& item : values.items()) {
        const auto slot = rules.schema().variables.findEvenIfRenamed(item.key());
        if (slot && *slot >= firstDeclaredSlot) return false;
        hasAny = hasAny || !slot;
    }
    return hasAny && values.is_object();
}

} // namespace

Script scriptFrom(const Start& start, const Rules& rules, Hash seed) {
    Script script{(start.scenario ? *start.scenario : rules.defaultScenario()).id, seed, {}};
    for (const auto& [slot, value] : start.overrides) script.values[rules.schema().variables[slot].id] = value;
    return script;
}

std::string recordingText(const Recording& recording) { return recordingJson(recording).dump(1) + '\n'; }

Result<Recording> readRecording(const QString& path) {
    return readBytes(path).and_then([&](const std::string& bytes) { return recordingFrom(bytes, path); });
}

Result<Recording> readPlaythrough(const QString& path, const std::shared_ptr<const Rules>& rules) {
    return readBytes(path).and_then([&](const std::string& bytes) -> Result<Recording> {
        Result<Recording> recording = recordingFrom(bytes, path);
        if (!recording && recording.error().code == "invalid-json")
            return failure("invalid-json", path.toStdString(),
                           Notice("This is no recording or save, or it was cut short. Ask for the file again."));
        const Json file = parseJson(bytes).value;
        if (isForeign(member(file, member(file, "befall") == "save" ? "values" : "end"), *rules))
            return failure("wrong-file", path.toStdString(),
                           Notice("This is from another project: it has none of these variables."));
        if (recording || recording.error().code != "wrong-file") return recording;
        const LoadedSave loaded = loadWorld(rules, bytes);
        if (!loaded.world && loaded.error.code == "wrong-file")
            return failure("wrong-file", path.toStdString(), Notice("This is neither a recording nor a save."));
        if (!loaded.world) return tl::unexpected(Finding::of(loaded.error, path.toStdString()));
        const State& state = loaded.world->state();
        return Recording{{state.scenario ? state.scenario->id : "",
                          state.seed,
                          {},
                          static_cast<int>(state.turn()),
                          0,
                          {},
                          std::make_shared<const std::string>(bytes)}};
    });
}

int addNotes(Project& project, const Compiled& compiled, const std::vector<PlayNote>& notes,
             const std::function<std::string(const PlayNote&)>& wording, const std::string& anonymous) {
    std::set<std::tuple<std::string, std::string, std::string>> known;
    for (const Thread& thread : threadsOf(project, compiled))
        known.emplace(thread.about, thread.comments.front().author, thread.comments.front().text);
    int added = 0;
    for (const PlayNote& note : notes) {
        const Node* card = compiled.rules->findNode(note.path, true);
        const Thread thread{card ? card->path : note.path, {}, false, {}};
        const std::string author = note.author.empty() ? anonymous : note.author;
        if (qs(note.text).trimmed().isEmpty() || !known.emplace(thread.about, author, wording(note)).second) continue;
        addComment(project, thread, author, wording(note));
        ++added;
    }
    return added;
}

} // namespace befall
