#include "runtime/game/recording.h"

#include <charconv>

namespace befall {
namespace {

constexpr int recordingFormat = 1;
constexpr int mostRecordedTurns = 1'000'000;
constexpr std::array inputNames = {"answer", "auto", "set", "force", "fire", "pool", "write", "refresh", "callback"};

struct BadRecording {
    std::string code;
    std::string pointer;
    Notice message;
};

/// Takes the members of one object, and refuses those that are wrong or left over.
class RecordedObject {
public:
    RecordedObject(const Json& json, std::string pointer) : json_(json), pointer_(std::move(pointer)) {
        if (!json.is_object()) throw BadRecording{"damaged-recording", pointer_, Notice("An object is needed here.")};
    }

    [[noreturn]] void refuse(const char* key) const {
        throw BadRecording{"damaged-recording", json_.contains(key) ? childPointer(pointer_, key) : pointer_,
                           Notice("%1 is missing, or holds what it cannot.", quote(key))};
    }

    const Json& any(const char* key) {
        taken_.emplace_back(key);
        return member(json_, key);
    }

    const Json& of(const char* key, Json::value_t type) {
        const Json& value = any(key);
        if (!value.is_null() && value.type() != type) refuse(key);
        return value;
    }

    std::string text(const char* key) { return of(key, Json::value_t::string).is_null() ? "" : stringIn(json_, key); }

    std::vector<std::string> texts(const char* key) {
        std::vector<std::string> all;
        for (const Json& one : of(key, Json::value_t::array)) {
            if (!one.is_string()) refuse(key);
            all.push_back(one.get<std::string>());
        }
        return all;
    }

    int count(const char* key, int least) {
        const Json& value = any(key);
        if (value.is_number() && value > mostRecordedTurns)
            throw BadRecording{"limit", childPointer(pointer_, key),
                               Notice("A recording holds at most 1,000,000 turns.")};
        const double number = value.is_number() ? value.get<double>() : 0;
        if ((!value.is_null() && !value.is_number()) || number != std::floor(number) || number < least) refuse(key);
        return static_cast<int>(number);
    }

    void finish() const {
        for (const auto& item : json_.items())
            if (std::ranges::find(taken_, item.key()) == taken_.end())
                throw BadRecording{"unknown-field", childPointer(pointer_, item.key()),
                                   Notice("A recording has no field %1 here.", quote(item.key()))};
    }

private:
    const Json& json_;
    std::string pointer_;
    std::vector<std::string_view> taken_;
};

Input inputIn(RecordedObject object, int earliest) {
    const auto kind = std::ranges::find(inputNames, object.text("do")) - inputNames.begin();
    if (kind == std::ssize(inputNames)) object.refuse("do");
    Input input{static_cast<Input::Kind>(kind),
                object.count("turn", earliest),
                object.text("path"),
                object.texts("roles"),
                object.texts("targets"),
                object.text("entity"),
                object.text("variable"),
                object.any("value"),
                object.text("player"),
                object.of("arguments", Json::value_t::object),
                object.count("twin", 0),
                object.of("rolled", Json::value_t::boolean) == true};
    if (input.turn == Input::beforeStart && input.kind != Input::Kind::Callback) object.refuse("turn");
    object.finish();
    return input;
}

std::vector<PlayNote> notesIn(const Json& list, const std::string& pointer, int lastTurn) {
    if (!list.is_array() && !list.is_null())
        throw BadRecording{"damaged-recording", pointer, Notice("The notes must be a list.")};
    std::vector<PlayNote> notes;
    for (const Json& one : list) {
        RecordedObject object(one, childPointer(pointer, notes.size()));
        notes.push_back({object.text("text"), object.text("path"), object.count("turn", 0), object.text("author")});
        if (member(one, "turn").is_null()) notes.back().turn = lastTurn;
        object.finish();
    }
    return notes;
}

Recording recordingIn(const Json& json) {
    if (member(json, "befall") != "recording")
        throw BadRecording{"wrong-file", "", Notice("This is not a Befall %1.", Notice("recording"))};
    RecordedObject object(json, "");
    (void)object.any("befall");
    const Json& format = object.any("format");
    if (format.is_number() && format > recordingFormat)
        throw BadRecording{
            "newer-format", "/format",
            Notice("This %1 has format %2, from a newer Befall. This one reads format %3. Update Befall to open it.",
                   Notice("recording"), format.dump(), recordingFormat)};
    if (format != recordingFormat) object.refuse("format");
    Script script{object.text("scenario"), 1, {}};
    // A text, since JavaScript would round a large number.
    const std::string seed = member(json, "seed").is_number() ? object.any("seed").dump() : object.text("seed");
    if (const auto read = std::from_chars(seed.data(), seed.data() + seed.size(), script.seed);
        read.ec != std::errc() || read.ptr != seed.data() + seed.size())
        object.refuse("seed");
    script.values = object.of("values", Json::value_t::object);
    if (const Json& save = object.of("save", Json::value_t::object); !save.is_null())
        script.save = std::make_shared<const std::string>(save.dump());
    for (const Json& one : object.of("inputs", Json::value_t::array))
        script.inputs.push_back(inputIn({one, childPointer("/inputs", script.inputs.size())},
                                        script.inputs.empty() ? Input::beforeStart : script.inputs.back().turn));
    script.inputCount = script.inputs.size();
    script.turn = object.count("turn", script.inputs.empty() ? 0 : std::max(0, script.inputs.back().turn));
    std::vector<PlayNote> notes = notesIn(object.any("notes"), "/notes", script.turn);
    Recording recording{std::move(script), std::move(notes), object.of("end", Json::value_t::object)};
    object.finish();
    return recording;
}

LoadedRecording loadWith(std::string_view bytes, const std::function<Recording(const Json&)>& read) {
    constexpr int nesting = limits::nesting + 3; // a save and a write lie inside it
    const ParsedJson parsed = parseJson(bytes, nesting);
    if (parsed.error) return {std::nullopt, *parsed.error};
    try {
        return {read(parsed.value), {}};
    } catch (const BadRecording& bad) {
        LineMap lines;
        (void)parseJson(bytes, nesting, &lines);
        return {std::nullopt, {std::max(1, lines[bad.pointer]), bad.code, bad.message}};
    }
}

void addRecorded(Json& json, const char* key, Json value) {
    // NOLINTNEXTLINE(readability-container-size-empty): no JSON string is empty()
    if (!value.empty() && value != "") json[key] = std::move(value);
}

} // namespace

Json inputJson(const Input& input) {
    Json json = {{"turn", input.turn}, {"do", inputNames.at(static_cast<std::size_t>(input.kind))}};
    addRecorded(json, "path", input.path);
    addRecorded(json, "roles", input.roles);
    if (input.twin > 0) json["twin"] = input.twin;
    if (input.isRolled) json["rolled"] = true;
    addRecorded(json, "targets", input.targets);
    addRecorded(json, "entity", input.entity);
    addRecorded(json, "variable", input.variable);
    addRecorded(json, "arguments", input.arguments);
    if (!input.value.is_null()) json["value"] = input.value;
    if (input.kind == Input::Kind::AnswerAll) json["player"] = input.player;
    return json;
}

Json recordingJson(const Recording& recording) {
    const Script& script = recording.script;
    Json json = {{"befall", "recording"}, {"format", recordingFormat}};
    addRecorded(json, "scenario", script.scenario);
    json["seed"] = std::to_string(script.seed);
    addRecorded(json, "values", script.values);
    json["turn"] = script.turn;
    addRecorded(json, "end", recording.endValues);
    json["notes"] = Json::array();
    for (const PlayNote& note : recording.notes) {
        Json& own = json["notes"].emplace_back(Json{{"turn", note.turn}, {"text", note.text}});
        addRecorded(own, "path", note.path);
        addRecorded(own, "author", note.author);
    }
    Json& inputs = json["inputs"] = Json::array();
    for (const Input& input : std::span(script.inputs).first(script.inputCount)) inputs.push_back(inputJson(input));
    if (script.save) json["save"] = parseJson(*script.save).value;
    return json;
}

LoadedRecording loadRecording(std::string_view bytes) { return loadWith(bytes, recordingIn); }

LoadedRecording loadNotes(std::string_view bytes, int turn) {
    return loadWith(bytes, [&](const Json& list) { return Recording{{}, notesIn(list, "", turn)}; });
}

Json differencesAtEnd(const Recording& recording, const World& replayed) {
    Json differences = Json::array();
    for (const auto& item : recording.endValues.items())
        if (const auto slot = replayed.schema().variables.findEvenIfRenamed(item.key()))
            if (Json now = replayed.valueJson(Place{0, *slot}); now != item.value())
                differences.push_back({{"id", replayed.schema().variables[*slot].id},
                                       {"recorded", item.value()},
                                       {"now", std::move(now)}});
    return differences;
}

} // namespace befall
