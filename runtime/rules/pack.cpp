#include "runtime/rules/pack.h"

#include "runtime/rules/read_schema.h"

namespace befall {

std::optional<Problem> checkFormat(const Json& file, const std::string& what) {
    constexpr std::array sorts = {translatable("project"), translatable("pack"), translatable("save")};
    const Notice sort(*std::ranges::find(sorts, what, &MessageId::text));
    if (what != "project" && member(file, "befall") != what)
        return Problem{Severity::Error, "wrong-file", "", Notice("This is not a Befall %1.", sort)};
    const Json& format = member(file, "format");
    if (format == 1 || format == limits::format) return std::nullopt;
    if (format.is_number() && format > limits::format)
        return Problem{
            Severity::Error, "newer-format", "/format",
            Notice("This %1 has format %2, from a newer Befall. This one reads format %3. Update Befall to open it.",
                   sort, format.dump(), limits::format)};
    return Problem{Severity::Error, "bad-format", "/format",
                   Notice("The %1 must say which format it has: \"format\": %2.", sort, limits::format)};
}

LoadedPack loadPack(std::string_view bytes) {
    const ParsedJson parsed = parseJson(bytes, limits::packNesting);
    if (parsed.error) return {nullptr, *parsed.error, {}};
    const Json& pack = parsed.value;
    const auto refuse = [&](const Problem& problem, const std::string& base) {
        LineMap lines;
        (void)parseJson(bytes, limits::packNesting, &lines);
        const auto line = lines.find(base + problem.pointer);
        return LoadedPack{nullptr, {line == lines.end() ? 1 : line->second, problem.code, problem.message}, {}};
    };
    if (const auto problem = checkFormat(pack, "pack")) return refuse(*problem, "");

    Report report;
    Fields head(pack, owners::Pack, "", report);
    for (const char* key : {"events", "scenarios"}) head.eachItem(key, [](const Json&, const std::string&) {});
    SchemaReader reader(pack, report);
    const Json& eventList = listIn(pack, "events");
    for (Index i = 0; i < eventList.size(); ++i) {
        Report own;
        reader.addEvent(eventList[i], own);
        if (const Problem* error = own.firstError()) return refuse(*error, childPointer("/events", i));
    }
    auto schema = std::make_shared<const Schema>(std::move(reader).finish());
    if (const Problem* error = report.firstError()) return refuse(*error, "");

    std::vector<std::shared_ptr<const Event>> events;
    const std::vector<std::string> listedOff = head.texts("events_off");
    const std::unordered_set<std::string> off(listedOff.begin(), listedOff.end());
    for (Index i = 0; i < eventList.size(); ++i) {
        Report own;
        Event event = readEvent(eventList[i], *schema, i, own);
        if (off.contains(event.node.id)) {
            event.status = Status::Off;
            event.broken = true;
        } else if (const Problem* error = own.firstError()) {
            return refuse(*error, childPointer("/events", i));
        }
        events.push_back(std::make_shared<const Event>(std::move(event)));
    }
    std::vector<std::shared_ptr<const Scenario>> scenarios;
    for (const Json& json : listIn(pack, "scenarios")) {
        Report own;
        scenarios.push_back(std::make_shared<const Scenario>(readScenario(json, *schema, own)));
        if (const Problem* error = own.firstError())
            return refuse(*error, childPointer("/scenarios", scenarios.size() - 1));
    }
    auto rules = std::make_shared<const Rules>(schema, std::move(events), std::move(scenarios), schema->format);
    return {std::move(rules), {}, head.texts("stand_ins")};
}

} // namespace befall
