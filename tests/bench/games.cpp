#include "tests/bench/games.h"

#include "runtime/base/hash.h"

#include <array>

namespace befall::bench {
namespace {

constexpr int eventCount = 50;
constexpr int reactionCount = 10;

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

class StoryMaker {
public:
    Json pack() {
        Json made = Json::parse(R"json({"befall": "pack", "format": 1,
            "enums": [{"id": "stage", "values": ["unknown", "met", "trusted", "lost"]}],
            "formulas": [{"id": "standing", "value": "n0 + n1 * 2 - n2"},
                {"id": "odds", "params": [{"id": "skill"}], "value": "clamp(40 + 5 * skill, 10, 90)"}],
            "pools": [{"id": "deck0", "mode": "draw"}, {"id": "deck1", "mode": "draw"},
                {"id": "deck2", "mode": "draw", "nothing": 5}]})json");
        const auto declare = [&](const char* prefix, int count, const Json& rest) {
            for (int i = 0; i < count; ++i) made["variables"].emplace_back(rest)["id"] = prefix + std::to_string(i);
        };
        declare("f", flags, {{"type", "bool"}});
        declare("n", numbers, {{"min", -20}, {"max", 100}});
        declare("s", stages, {{"type", "stage"}});
        declare("t", texts, {{"type", "text"}});
        for (int i = 0; i < cards + menus; ++i) made["events"].push_back(event(i));
        return made;
    }

private:
    static constexpr int flags = 620;
    static constexpr int numbers = 300;
    static constexpr int stages = 60;
    static constexpr int texts = 20;
    static constexpr int cards = 210;
    static constexpr int menus = 140;

    int below(int count) { return static_cast<int>(mix(1, ++picks_) % static_cast<Hash>(count)); }

    /// One of the forms, with a variable for each of `F`, `N`, `S` and `T`, and a digit for each `#`.
    std::string any(const std::vector<std::string>& forms) {
        std::string text;
        for (const char letter : forms[static_cast<std::size_t>(below(static_cast<int>(forms.size())))]) {
            const std::size_t sort = std::string_view("FNST#").find(letter);
            if (sort == std::string_view::npos)
                text += letter;
            else
                text += std::array{"f", "n", "s", "t", ""}.at(sort) +
                        std::to_string(below(std::array{flags, numbers, stages, texts, 10}.at(sort)));
        }
        return text;
    }

    std::string condition() {
        return any({"not F", "N < 1#", "S != lost", "T != \"the harbour office\"", "(F or N <= #) and not F",
                    "standing + N > -#", "N + N >= 0 or T == \"a letter from home\"", "S in [unknown, met] or F"});
    }

    Json effects() {
        Json list = Json::array();
        for (int i = below(3); i > 0; --i)
            list.push_back(any({"F = true", "N += #", "N -= 1", "S = met", "T = \"a letter from home\"",
                                "N = max(N, N + 1)", "N += 2 if F or N > #"}));
        return list;
    }

    Json event(int number) {
        Json json = {{"id", 'e' + std::to_string(number)}, {"effects", effects()}};
        if (number < cards) {
            json["pool"] = "deck" + std::to_string(number % 3);
            json["when"] = {condition(), condition(), any({"F", "N > #", "not F"})};
            json["weight"] = any({"1", "1#", "if F then 5 else 1"});
            json["cooldown"] = below(8);
        }
        const int firstMenu = std::max(number + 1, cards);
        for (int i = 0; i < 3; ++i) {
            Json choice = {{"id", 'c' + std::to_string(i)}, {"effects", effects()}};
            if (i > 0) choice[i == 1 ? "when" : "requires"] = Json::array({condition()});
            if (const int next = firstMenu + below(40); next < cards + menus && below(5) > 0)
                choice["effects"].push_back("fire e" + std::to_string(next));
            if (below(5) == 0)
                choice["outcomes"] = {{{"id", "won"}, {"chance", any({"odds(N)"})}, {"effects", effects()}},
                                      {{"id", "lost"}, {"effects", effects()}}};
            json["choices"].push_back(std::move(choice));
        }
        return json;
    }

    Hash picks_ = 0;
};

/// Storylines in three decks. Each step has one answer that goes on, some behind a menu, and may ask for a high
/// standing with a faction or for progress in an earlier storyline. Every answer pleases one faction and annoys
/// another.
class QuestMaker {
public:
    Json pack() && {
        for (int i = 0; i < factions; ++i)
            made_["variables"].push_back({{"id", 'f' + std::to_string(i)}, {"min", -30}, {"max", 30}});
        for (int line = 0; line < lines; ++line) {
            made_["variables"].push_back({{"id", 'q' + std::to_string(line)}});
            for (int step = 0; step < steps; ++step) addStep(line, step);
        }
        return std::move(made_);
    }

private:
    static constexpr int factions = 12;
    static constexpr int lines = 45;
    static constexpr int steps = 7;

    int below(int count) { return static_cast<int>(mix(2, ++picks_) % static_cast<Hash>(count)); }
    std::string faction() { return 'f' + std::to_string(below(factions)); }

    Json choices(const std::string& onward, const std::string& stage) {
        Json all = Json::array();
        const int right = below(3);
        for (int i = 0; i < 3; ++i) {
            Json effects = {faction() + " += 1", faction() + " -= 1"};
            if (i == right || below(3) == 0) effects.push_back(i == right ? onward : stage + " = -1");
            all.push_back({{"id", 'c' + std::to_string(i)}, {"effects", std::move(effects)}});
        }
        return all;
    }

    void addStep(int line, int step) {
        const std::string stage = 'q' + std::to_string(line);
        const std::string id = stage + '_' + std::to_string(step);
        Json when = {stage + " == " + std::to_string(step)};
        if (step > 0 && below(3) == 0) when.push_back(faction() + " >= " + std::to_string(step + below(4)));
        if (step > 0 && line > 0 && below(6) == 0) when.push_back('q' + std::to_string(below(line)) + " >= 2");
        const bool hasMenu = below(5) < 2;
        made_["events"].push_back({{"id", id},
                                   {"pool", "deck" + std::to_string(line % 3)},
                                   {"when", std::move(when)},
                                   {"weight", 1 + step},
                                   {"choices", choices(hasMenu ? "fire " + id + "_menu" : stage + " += 1", stage)}});
        if (hasMenu) made_["events"].push_back({{"id", id + "_menu"}, {"choices", choices(stage + " += 1", stage)}});
    }

    Json made_ = Json::parse(R"({"befall": "pack", "format": 1, "pools": [{"id": "deck0", "mode": "draw"},
        {"id": "deck1", "mode": "draw"}, {"id": "deck2", "mode": "draw"}]})");
    Hash picks_ = 0;
};

} // namespace

Json questGame() { return QuestMaker().pack(); }

Json largeCourt(int characters) {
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
    return pack;
}

Json storyGame() { return StoryMaker().pack(); }

} // namespace befall::bench
