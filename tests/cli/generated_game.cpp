#include "tests/cli/generated_game.h"

namespace befall::test {
namespace {

constexpr std::size_t eventCount = 9;

constexpr const char* declarations = R"j({
    "calendar": {"seasons": ["warm", "cold", "wet"], "start_year": 1200},
    "enums": [{"id": "mood", "variables": [{"id": "pay", "start": 1}],
               "values": ["calm", {"id": "wild", "values": {"pay": 3}}, "glum"]}],
    "variables": [{"id": "stock.x", "min": 0, "max": 30, "start": 5}, {"id": "y", "type": "number", "min": -9, "max": 9},
                  {"id": "f", "type": "bool"}, {"id": "m", "type": "mood"}, {"id": "moods", "type": "set of mood"},
                  {"id": "motto", "type": "text"}, {"id": "king", "type": "man"}],
    "kinds": [{"id": "man", "variables": [{"id": "hp", "min": 0, "max": 9, "start": 4}, {"id": "ill", "type": "bool"},
                                          {"id": "traits", "type": "set of mood"}, {"id": "boss", "type": "man"}]}],
    "formulas": [{"id": "half", "params": [{"id": "n"}], "value": "n / 2 + y"},
                 {"id": "men", "value": "count(one in man)"},
                 {"id": "hurt", "params": [{"id": "who", "type": "man"}, {"id": "n"}],
                  "effects": ["let blow = n + 1", "who.hp -= blow", "emit ouch(blow)"]}]})j";

/// Each pick is a statement of its own, or an item in braces, since compilers order other operands as they like.
class GameMaker {
public:
    explicit GameMaker(Hash seed) : picker_(seed) {}

    Project project() && {
        Project made = projectOf(declarations, {});
        Json head = made.json(headFile);
        for (const char* id : {"all", "deck", "each", "hand", "react"}) head["pools"].push_back(pool(id));
        made.put(headFile, head);
        for (std::size_t i = 0; i < eventCount; ++i) hasHero_.push_back(oneIn(2));
        for (current_ = 0; current_ < eventCount; ++current_) {
            const Json json = event();
            made.put("events/" + stringIn(json, "id") + ".json", json);
        }
        made.put("scenarios/start.json", scenario());
        return made;
    }

private:
    bool oneIn(std::size_t count) { return picker_.below(count) == 0; }

    /// One of the forms. In it `$n` stands for a number, `$c` for a condition, `$e` for an entity, `$m` for a mood,
    /// `$v` for any event, and `$l` for a later event.
    std::string any(const std::vector<std::string>& forms) {
        const std::string form = picker_.among(forms);
        std::string text;
        ++depth_;
        for (std::size_t at = 0; at < form.size(); ++at)
            text += form[at] == '$' ? piece(form[++at]) : form.substr(at, 1);
        --depth_;
        return text;
    }

    std::string piece(char sort) {
        if (sort == 'n') return number();
        if (sort == 'c') return condition();
        if (sort == 'e') return roles_.empty() || oneIn(6) ? "king" : picker_.among(roles_);
        if (sort == 'm') return any({"calm", "wild", "glum", "m"});
        const std::size_t first = sort == 'l' ? std::min(current_ + 1, eventCount - 1) : 0;
        return 'e' + std::to_string(first + picker_.below(eventCount - first));
    }

    /// Loops within loops need names of their own.
    std::string looped(const std::vector<std::string>& forms) {
        std::vector<std::string> own;
        own.reserve(forms.size());
        for (const std::string& form : forms)
            own.push_back(qs(form).replace('@', 'k' + QString::number(depth_)).toStdString());
        return any(own);
    }

    std::string number() {
        if (depth_ > 2 || oneIn(2))
            return any({"stock.x", "y", "2", "7", "0.5", "turn", "m.pay", "men", "times($v)", "$e.hp", "1 year",
                        hasLocal_ ? "kept" : "year % 3"});
        return looped({"($n + $n)",
                       "($n - $n)",
                       "$n * $n",
                       "($n % 4)",
                       "$n / 3",
                       "-($n)",
                       "6 / ($n)",
                       "min($n, $n)",
                       "max($n, $n, 1)",
                       "clamp($n, 1, 6)",
                       "floor($n)",
                       "ceil($n)",
                       "round($n)",
                       "sqrt(abs($n))",
                       "half($n)",
                       "noise(turn / 4, $n)",
                       "(if $c then $n else $n)",
                       "count(@ in man where @.hp > $n)",
                       "sum(@.pay for @ in moods)",
                       "sum(@ for @ in 1..3 where $c)",
                       "sum(@.hp for @ in man)"});
    }

    std::string condition() {
        if (depth_ > 2 || oneIn(2))
            return any({"stock.x > 4", "stock.x <= 20", "not f", "season != cold", "m >= wild", "moods has $m",
                        "turns_since($v) > 2", "motto != \"on\"", "king != none", "not $e.ill", "$e.hp > 2"});
        return looped({"$n < $n", "$n >= $n", "$n != $n", "($c or $c)", "($c and $c)", "not ($c)", "$n in [1, 2, 7]",
                       "$m in $e.traits", "$e.boss == $e", "moods == [calm]", "any(@ in man where @.boss == $e)",
                       "any(@ in mood where $e.traits has @)"});
    }

    std::string effect() {
        std::string text = looped({"stock.x += $n",
                                   "stock.x -= 3",
                                   "y = $n",
                                   "y *= -1.5",
                                   "stock.x = random(0, 12)",
                                   "f = not f",
                                   "f = true for 2",
                                   "f = false",
                                   "m = $m",
                                   "moods += $m",
                                   "moods += $m for 3 turns",
                                   "moods -= $m",
                                   "moods = $e.traits + [glum] - [calm]",
                                   "motto = \"on\"",
                                   "king = $e",
                                   "$e.hp += $n",
                                   "$e.ill = true for 2",
                                   "$e.boss = $e",
                                   "$e.traits += $m for 1 year",
                                   "do hurt($e, 1)",
                                   "emit bell($n, \"x\")",
                                   "for @ in man where @.hp < 5: @.hp += 1",
                                   "for @ in 1..2: stock.x += @",
                                   "spawn man with hp = random(1, 9), boss = $e",
                                   "remove $e",
                                   "cancel $v",
                                   "fire $v in random(1, 3)"});
        const std::size_t other = picker_.below(eventCount);
        const std::string named = " e" + std::to_string(other);
        if (oneIn(8) && current_ + 1 < eventCount) text = any({"fire $l"});
        if (oneIn(10) && hasHero_[other])
            text = any({"fire" + named + " in 1 with hero = $e", "cancel" + named + " with hero = $e",
                        "y = times(e" + std::to_string(other) + ", $e)"});
        if (oneIn(10) && mayDraw_) text = any({"draw hand", "draw each with $e"});
        if (oneIn(150)) text = "end";
        return oneIn(4) ? text + any({" if $c"}) : text;
    }

    void maybe(Json& object, const char* key, std::size_t rarity, const Json& value) {
        if (oneIn(rarity)) object[key] = value;
    }

    Json pool(const std::string& id) {
        Json json = {{"id", id}};
        if (id == "react") json["mode"] = id;
        if (id == "deck" || (id != "all" && id != "react" && oneIn(2))) {
            json["mode"] = "draw";
            maybe(json, "nothing", 2, any({"1", "stock.x / 9"}));
            maybe(json, "repeat", 3, true);
        }
        if (id == "each") json["each"] = "man";
        if (id == "hand") json["manual"] = true;
        if (id != "react") maybe(json, "limit", 2, any({"1", "2", "stock.x % 3"}));
        maybe(json, "when", 6, Json::array({condition()}));
        maybe(json, "auto", 6, true);
        return json;
    }

    Json role(const std::string& id) {
        roles_.push_back(id);
        Json json = {{"id", id}, {"kind", "man"}};
        maybe(json, "where", 2, Json::array({any({id + ".hp > 1", id + " != king", id + ".boss == $e", "$c"})}));
        maybe(json, "best", 3, id + ".hp");
        return json;
    }

    Json event() {
        roles_.clear();
        hasLocal_ = false;
        Json json = {{"id", 'e' + std::to_string(current_)}};
        const std::string pool =
            any({"all", "all", "deck", "deck", "hand", "react", hasHero_[current_] ? "each" : "all", ""});
        if (!pool.empty()) json["pool"] = pool;
        // What is drawn or fired does not draw, and a reaction rests, so that no chain is endless.
        mayDraw_ = current_ < 2 && (pool == "all" || pool == "deck");
        maybe(json, "priority", 4, any({"1", "2", "stock.x % 3"}));
        if (hasHero_[current_]) json["cast"].push_back(role("hero"));
        if (hasHero_[current_] && oneIn(2)) maybe(json["cast"].emplace_back(role("rival")), "optional", 3, true);
        if (hasHero_[current_]) maybe(json, "per", 3, any({"world", "hero"}));
        maybe(json, "chance", 2, any({"30", "75", "stock.x * 4"}));
        maybe(json, "weight", 3, any({"3", "stock.x / 4"}));
        maybe(json, "cooldown", pool == "react" ? 1 : 3, any({"2", "1 year", "1 + stock.x % 4"}));
        maybe(json, "once", 8, true);
        maybe(json, "when", pool == "react" ? 1 : 2, Json::array({condition()}));
        hasLocal_ = oneIn(3);
        if (hasLocal_) json["effects"].push_back("let kept = random(1, 5)");
        addBody(json, 0);
        return json;
    }

    void addBody(Json& json, int level) {
        for (std::size_t i = picker_.below(4); i > 0; --i) json["effects"].push_back(effect());
        maybe(json, "title", 3, "{stock_x, plural, =0 {None} one {# coin} other {# coins}} in {season} {year}");
        const std::string when = condition();
        maybe(json, "text", 3,
              Json::array({{{"id", "a"}, {"text", "{y} {moods} {motto}"}},
                           {{"id", "b"}, {"when", {when}}, {"text", "{m, select, wild {Wild} other {{m}}}"}}}));
        maybe(json, "hidden", 12, true);
        const std::size_t shape = level > 1 ? 2 : picker_.below(5);
        if (shape == 0 || shape == 4) addOutcomes(json, level);
        if (shape == 1 || shape == 4) addChoices(json, level);
    }

    void addOutcomes(Json& json, int level) {
        maybe(json, "delay", 3, any({"1", "random(0, 2)"}));
        for (const char* id : {"o1", "o2", "o3"}) {
            Json outcome = {{"id", id}};
            maybe(outcome, "when", 3, Json::array({condition()}));
            const char* odds = oneIn(2) ? "chance" : "weight";
            maybe(outcome, odds, 2, any({"30", "stock.x"}));
            addBody(outcome, level + 1);
            json["outcomes"].push_back(std::move(outcome));
        }
    }

    void addChoices(Json& json, int level) {
        maybe(json, "expires", 3, any({"2", "3", "never"}));
        maybe(json, "auto", 6, "stock.x > 10");
        maybe(json, "required", 8, true);
        for (const char* id : {"c1", "c2"}) {
            Json choice = {{"id", id}};
            const std::vector<std::string> above = roles_;
            if (oneIn(5)) choice["cast"].push_back(role("target" + std::to_string(level)));
            maybe(choice, "when", 4, Json::array({condition()}));
            maybe(choice, "requires", 3, Json::array({condition()}));
            maybe(choice, "weight", 3, "stock.x + 1");
            if (!json.contains("required")) maybe(choice, "stay", 6, true);
            maybe(choice, "default", 3, true);
            addBody(choice, level + 1);
            json["choices"].push_back(std::move(choice));
            roles_ = above;
        }
        if (!oneIn(4)) json["choices"].push_back({{"id", "c3"}});
    }

    Json scenario() {
        roles_.clear();
        hasLocal_ = mayDraw_ = false;
        current_ = 0;
        Json json = {{"id", "start"}, {"season", any({"warm", "wet"})}, {"values", {{"king", "m0"}}}};
        for (std::size_t i = 0, count = 1 + picker_.below(6); i < count; ++i) {
            Json values = {{"hp", picker_.below(10)}};
            maybe(values, "boss", 2, 'm' + std::to_string(picker_.below(count)));
            maybe(values, "traits", 2, Json::array({"wild"}));
            json["entities"].push_back({{"id", 'm' + std::to_string(i)}, {"kind", "man"}, {"values", values}});
        }
        json["setup"].push_back(effect());
        json["expect"].push_back({{"that", condition()}, {"at", picker_.below(8)}});
        return json;
    }

    Picker picker_;
    std::vector<bool> hasHero_;
    std::size_t current_ = 0;
    std::vector<std::string> roles_; ///< in sight
    bool hasLocal_ = false;
    bool mayDraw_ = false;
    int depth_ = 0;
};

} // namespace

Project generatedGame(Hash seed) { return GameMaker(seed).project(); }

} // namespace befall::test
