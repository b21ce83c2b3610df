#include "runtime/base/names.h"
#include "runtime/lang/code_reader.h"
#include "runtime/rules/pack.h"
#include "runtime/world/player.h"
#include "tests/support/play_json.h"

#include <fstream>
#include <iostream>
#include <sstream>

// One program holds the three libFuzzer targets. BEFALL_FUZZ_TARGET picks one, and BEFALL_FUZZ_PACK names the pack
// that code is checked against and that saves are loaded into.
namespace befall {
namespace {

[[noreturn]] void giveUp(const std::string& why) {
    std::cerr << why << '\n';
    std::abort();
}

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    if (!value) giveUp(std::string(name) + " is not set. tools/fuzz sets it.");
    return value;
}

const std::shared_ptr<const Rules>& givenRules() {
    static const LoadedPack pack = [] {
        std::ostringstream bytes;
        bytes << std::ifstream(setting("BEFALL_FUZZ_PACK")).rdbuf();
        return loadPack(bytes.str());
    }();
    if (!pack.rules) giveUp(pack.error.message.english());
    return pack.rules;
}

/// Plays, shows and saves, as a game would.
void playOn(const std::shared_ptr<const Rules>& rules, World& world) {
    const Index language = sizeOf(rules->schema().languages) - 1;
    world.listen([language](const World& from, const Entry& entry) { (void)entryJson(from, entry, language); });
    (void)playJson(world, language);
    Player().answerOffers(world);
    Player().play(world, 2);
    Player().step(world);
    (void)playJson(world, language);
    if (const LoadedSave again = loadWorld(rules, saveWorld(world).dump()); !again.world)
        giveUp("A save of this version does not load: " + again.error.message.english());
}

/// The source is checked as an expression, and its lines are run as the setup of a scenario.
void fuzzCode(const std::string& source) {
    const Schema& schema = givenRules()->schema();
    Report report;
    CodeReader reader(schema, report);
    (void)reader.expression(source, "/when/0", std::nullopt);

    Json json = {{"id", "fuzzed"}, {"setup", Json::array({"for n in 1..3: spawn character"})}};
    for (const std::string& line : split(source, '\n')) json["setup"].push_back(line);
    const Scenario scenario = readScenario(json, schema, report);
    World world(givenRules(), {.scenario = &scenario, .logging = false});
    world.step();
}

void fuzzPack(const std::string& bytes) {
    const LoadedPack pack = loadPack(bytes);
    if (!pack.rules) return;
    World world(pack.rules, Start());
    playOn(pack.rules, world);
}

void fuzzSave(const std::string& bytes) {
    LoadedSave loaded = loadWorld(givenRules(), bytes);
    if (loaded.world) playOn(givenRules(), *loaded.world);
}

void gatherValues(Json& json, std::vector<Json*>& values) {
    values.push_back(&json);
    if (json.is_structured())
        for (Json& item : json) gatherValues(item, values);
}

/// Empty if `text` is not JSON.
std::string withAnotherValue(const std::string& text, Hash seed) {
    static const Json awkward = {nullptr, true,   0,     -1, 0.5,           4294967296,
                                 9e15,    1.8e16, 1e300, "", Json::array(), Json::object()};
    ParsedJson parsed = parseJson(text, limits::packNesting);
    if (parsed.error) return {};
    std::vector<Json*> values;
    gatherValues(parsed.value, values);
    const auto below = [&](std::size_t end) { return (seed = mix(seed, 1)) % end; };
    Json other = below(2) == 0 ? awkward[below(awkward.size())] : *values[below(values.size())];
    *values[below(values.size())] = std::move(other);
    return parsed.value.dump();
}

} // namespace
} // namespace befall

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// Few changes of bytes leave JSON that parses, so half of the changes put one of its values in place of another.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    const std::string changed = seed % 2 == 0 ? befall::withAnotherValue(std::string(data, data + size), seed) : "";
    if (changed.empty() || changed.size() > most) return LLVMFuzzerMutate(data, size, most);
    std::ranges::copy(changed, data);
    return changed.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace befall;
    static const auto target = std::map<std::string, void (*)(const std::string&)>{
        {"code", fuzzCode},
        {"pack", fuzzPack},
        {"save", fuzzSave}}.at(setting("BEFALL_FUZZ_TARGET"));
    target(std::string(data, data + size));
    return 0;
}
