#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Something that a player, a game or the preview did. It goes by ids, so it can be replayed on edited rules.
struct Input {
    enum class Kind : std::uint8_t {
        Answer,
        AnswerAll,
        Set,
        Force, ///< an event past its gates, as Fire now does
        Fire,  ///< an event through its gates, as a game does
        RunPool,
        Write,
        Refresh,
        Callback, ///< what the game answers for an external formula from now on
    };
    /// The turn of what the game answered while the scenario was set up.
    static constexpr int beforeStart = -1;

    Kind kind = Kind::Answer;
    int turn = 0;
    std::string path = {};               ///< of the choice, the event, the outcome to force, the pool or the formula
    std::vector<std::string> roles = {}; ///< entities' ids: the offer's, or the cast to fire with
    std::vector<std::string> targets = {};
    std::string entity = {};
    std::string variable = {};
    Json value = {};
    std::string player = "random"; ///< who answers all; see readPlayer
    Json arguments = {};           ///< roles and parameters by name
    int twin = 0;                  ///< how many older open offers have the same path and roles
    bool isRolled = false;         ///< by the random player, whose dice are a part of the world
};

/// A playthrough is this, played on the rules.
struct Script {
    std::string scenario;
    Hash seed = 1;
    std::vector<Input> inputs; ///< by turn
    int turn = 0;
    std::size_t inputCount = 0;                   ///< the inputs beyond this lie ahead on the preview's timeline
    Json values = {};                             ///< set before the scenario's setup
    std::shared_ptr<const std::string> save = {}; ///< to go on from, in place of a scenario
};

/// What a player wrote about a playthrough.
struct PlayNote {
    std::string text;
    std::string path = {}; ///< of the card that it is about
    int turn = 0;
    std::string author = {};
};

struct Recording {
    Script script;
    std::vector<PlayNote> notes = {};
    Json endValues = {}; ///< the world's variables as it ended, to tell whether a replay comes out the same
};

struct LoadedRecording {
    std::optional<Recording> recording;
    JsonError error; ///< if there is none
};

[[nodiscard]] Json inputJson(const Input& input);
[[nodiscard]] Json recordingJson(const Recording& recording);
[[nodiscard]] LoadedRecording loadRecording(std::string_view bytes);
/// From a JSON list. The recording holds only them. Those that name no turn get this one.
[[nodiscard]] LoadedRecording loadNotes(std::string_view bytes, int turn);
/// A list of {id, recorded, now}, for the variables that a replay has brought to another end.
[[nodiscard]] Json differencesAtEnd(const Recording& recording, const World& replayed);

} // namespace befall
