#include "tests/model/random_rules.h"

#include "model/edit/edits.h"

namespace befall::test {
namespace {

class RuleMaker {
public:
    explicit RuleMaker(Hash seed)
        : picker_(seed), isFormat2_(seed % 2 == 1), isRich_(isFormat2_ && oneIn(2)), canEnd_(oneIn(3)),
          eventCount_(oneIn(10) ? 40 : 7) {}

    Project project() {
        Project made = projectOf(R"({
            "calendar": {"seasons": ["warm", "cold", "wet"]},
            "enums": [{"id": "mood", "variables": [{"id": "pay"}], "values": ["calm", {"id": "wild", "values": {"pay": 3}}]}],
            "variables": [{"id": "x", "min": 0, "max": 30, "start": 5}, {"id": "y", "type": "number", "min": -9, "max": 9},
                          {"id": "f", "type": "bool"}, {"id": "m", "type": "mood"}],
            "formulas": [{"id": "half", "params": [{"id": "n"}], "value": "n / 2 + y"}]})",
                                 {});
        Json head = made.json(headFile);
        if (isFormat2_) head["format"] = 2;
        if (isRich_)
            head["variables"].push_back({{"id", "by"}, {"keys", "mood"}, {"min", 0}, {"max", 20}, {"start", 4}});
        for (const char* id : {"p0", "p1"}) {
            Json& pool = head["pools"].emplace_back(Json{{"id", id}});
            maybe(pool, "limit", 2, any({"1", "2", "x % 3"}));
            maybe(pool, "when", 4, Json::array({condition()}));
            maybe(pool, "auto", 6, true);
            if (isRich_) maybe(pool, "hand", 2, any({"1", "2", "x % 3"}));
        }
        made.put(headFile, head);
        for (current_ = 0; current_ < eventCount_; ++current_) {
            const std::string id = "e" + std::to_string(current_);
            Json event = node(id, id, 0);
            if (isRich_) event["params"] = {{{"id", "given"}, {"start", 2}}};
            if (isFormat2_) maybe(event, "status", 20, "off");
            if (current_ < 4 || oneIn(2)) event["pool"] = any({"p0", "p1"});
            maybe(event, "chance", 2, amount(any({"30", "75", "x * 4", "100"})));
            maybe(event, "cooldown", 3, any({"2", "1 year", "x % 4"}));
            maybe(event, "priority", 4, picker_.below(3));
            maybe(event, "once", 8, true);
            made.put("events/" + stringIn(event, "id") + ".json", event);
        }
        current_ = 0;
        made.put("scenarios/start.json",
                 {{"id", "start"},
                  {"setup", {"x += random(0, 3)", any({"fire e1", "fire e2 in 2", "f = true for 3"})}},
                  {"expect", {{{"that", condition()}, {"at", picker_.below(20)}}}}});
        if (isRich_) setValue(made, {"scenarios/start.json", "/values/by/wild"}, 9);
        return made;
    }

private:
    bool oneIn(std::size_t count) { return picker_.below(count) == 0; }
    std::string any(const std::vector<std::string>& options) { return picker_.among(options); }
    void maybe(Json& object, const char* key, std::size_t rarity, const Json& value) {
        if (oneIn(rarity)) object[key] = value;
    }
    std::string someEvent() { return "e" + std::to_string(picker_.below(eventCount_)); }

    std::string number(int depth = 0) {
        if (depth > 1 || oneIn(2))
            return any({"x", "y", "2", "7", "0.5", "turn", "m.pay", "times(" + someEvent() + ")"});
        const std::string a = number(depth + 1);
        const std::string b = number(depth + 1);
        return any({"(" + a + " + " + b + ")", "(" + a + " - " + b + ")", a + " * " + b, "(" + a + " % 4)", a + " / 3",
                    "min(" + a + ", " + b + ")", "clamp(" + a + ", 1, 6)", "floor(" + a + ")", "round(" + a + ")",
                    "sqrt(abs(" + a + "))", "half(" + a + ")", "(if f then " + a + " else " + b + ")"});
    }
    std::string condition() {
        return any({"x > 4", "x <= 20", "not f", "f or x > 9", "season != cold", "season == warm",
                    "m == calm and y < 5", "turns_since(" + someEvent() + ") > 2",
                    number() + any({" < ", " >= ", " != "}) + number()});
    }
    std::string effect(bool hasLocal) {
        // Only a later event is fired at once, so that no chain is endless.
        const std::string later = "e" + std::to_string(std::min(current_ + 1 + picker_.below(2), eventCount_ - 1));
        const std::string plain =
            any({"x += " + number(), "x -= 3", "y = " + number(), "y *= -1.5", "x = random(0, 12)", "f = not f",
                 "f = true for 2", "f = false", "m = wild", "m = calm", hasLocal ? "x += kept" : "x += 1",
                 current_ + 1 < eventCount_ ? "fire " + later : "y += 1", "fire " + someEvent() + " in random(1, 3)",
                 canEnd_ && oneIn(3) ? "end" : "y -= 1"});
        return oneIn(4) ? plain + " if " + condition() : plain;
    }

    Json amount(const std::string& base) {
        if (!isFormat2_ || oneIn(2)) return base;
        return {{"base", base},
                {"modifiers", {{{"when", {condition()}}, {"add", 5}}, {{"when", {condition()}}, {"times", 0.5}}}}};
    }
    Json newerEffect() {
        if (oneIn(3))
            return {{"if", {condition()}}, {"then", {effect(hasLocal_), newerEffect()}}, {"else", {effect(hasLocal_)}}};
        if (isRich_ && oneIn(8))
            return {{"for", "k in mood where by[k] > 2"}, {"do", {"by[k] -= 1", "x += k.pay", effect(hasLocal_)}}};
        if (isRich_ && oneIn(2))
            return any({"by[m] += 3", "by[wild] -= 2 for 2", "x += by[calm] + given", "m = pick(k in mood)",
                        "by[m] = x", "y = pick(i in 1..x % 5 where i != 2)",
                        "for i in y % 3..2 where i < x: for j in 0..i where j != 1: x += random(0, j)",
                        "x -= count(i in 1..x % 4 where any(k in mood where by[k] > i))",
                        current_ + 1 < eventCount_ ? "fire e" + std::to_string(current_ + 1) + " with given = y"
                                                   : "by[m] *= 2",
                        "fire " + someEvent() + " in 2 with given = x"});
        return any({"x += 9 for 1", "x -= 7 for 3", "y += x / 4 for 2", "x += random(1, 4) for random(1, 3)"});
    }
    void addNewerFields(Json& choice, const std::string& parentPath, const std::string& id) {
        maybe(choice, "cost", 3, {{any({"x", "y", isRich_ ? "by[m]" : "x"}), amount(any({"2", "x / 2", "y"}))}});
        maybe(choice, "fallback", 6, true);
        maybe(choice, "secret", 10, true);
        if (choice.contains("outcomes") || choice.contains("choices") || choice.contains("default") || id != "c1")
            return;
        // Asked once a turn, so that no loop is endless.
        if (oneIn(3) && !choice.contains("fallback")) {
            choice["when"] = {"turns_since(" + parentPath + ".c1) > 0"};
            choice["goto"] = parentPath;
        } else {
            maybe(choice, "goto", 3, parentPath + ".c3");
        }
    }

    Json node(const std::string& id, const std::string& path, int depth) {
        Json json = {{"id", id}};
        if (isFormat2_ && oneIn(4))
            json["text"] = {{{"id", "p"},
                             {"one_of",
                              {{{"id", "a"}, {"text", "A"}},
                               {{"id", "b"}, {"text", "B"}},
                               {{"id", "c"}, {"text", "C"}, {"when", {condition()}}}}}}};
        maybe(json, "when", 2, Json::array({condition()}));
        if (depth == 0) hasLocal_ = oneIn(3);
        if (depth == 0 && hasLocal_) json["effects"].push_back("let kept = random(1, 5)");
        for (std::size_t i = picker_.below(3); i > 0; --i)
            json["effects"].push_back(isFormat2_ && oneIn(2) ? newerEffect() : Json(effect(hasLocal_)));
        if (depth > 1) return json;
        const std::size_t shape = picker_.below(hasLocal_ || isRich_ ? 4 : 5);
        if (shape == 0 || shape == 4) {
            for (const char* own : {"o1", "o2", "o3"})
                maybe(json["outcomes"].emplace_back(node(own, path + '.' + own, depth + 1)),
                      oneIn(2) ? "chance" : "weight", 2, any({"30", "x"}));
            maybe(json, "delay", 3, any({"1", "random(0, 2)"}));
        }
        if (shape == 1 || shape == 4) {
            for (const char* own : {"c1", "c2"}) {
                Json& choice = json["choices"].emplace_back(node(own, path + '.' + own, depth + 1));
                maybe(choice, "requires", 3, Json::array({condition()}));
                maybe(choice, "weight", 3, "x + 1");
                maybe(choice, "stay", 5, true);
                maybe(choice, "default", 3, true);
                if (isFormat2_) addNewerFields(choice, path, own);
            }
            if (isFormat2_ || !oneIn(4)) json["choices"].push_back({{"id", "c3"}});
            maybe(json, "expires", 3, any({"2", "3", "never"}));
            maybe(json, "auto", 6, "x > 10");
        }
        return json;
    }

    Picker picker_;
    bool isFormat2_;
    bool isRich_; ///< it has keys, parameters, hands and loops
    bool canEnd_;
    std::size_t eventCount_;
    std::size_t current_ = 0;
    bool hasLocal_ = false;
};

} // namespace

Project randomProject(Hash seed) { return RuleMaker(seed).project(); }

} // namespace befall::test
