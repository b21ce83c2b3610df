#include "runtime/rules/read_players.h"

namespace befall {
namespace {

std::vector<Index> readChoices(Fields& fields, std::string_view key, const Schema& schema) {
    std::vector<Index> places;
    fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
        const std::string path = item.is_string() ? item.get<std::string>() : item.dump();
        const auto place = schema.findPath(path);
        if (!place || path.find('.') == std::string::npos) {
            fields.report.error("unknown-name", pointer, Notice("No choice %1.", quote(path)));
            return;
        }
        places.push_back(*place);
        std::size_t offset = 0;
        for (const std::string& id : split(path, '.')) {
            fields.report.uses.push_back({Subject::Path, path.substr(0, offset + id.size()), Access::Read, pointer,
                                          static_cast<int>(offset), static_cast<int>(id.size())});
            offset += id.size() + 1;
        }
    });
    return places;
}

Wishes readWishes(Fields& fields, const Schema& schema) {
    CodeReader reader(schema, fields.report);
    reader.checker.exported = false;
    const Json& goal = fields.any("seeks");
    Wishes wishes{goal.is_null() ? std::nullopt : readGoal(reader, goal, fields.pointer("seeks")),
                  reader.conditions(fields, "avoids"), readChoices(fields, "always", schema),
                  readChoices(fields, "never", schema)};
    const double turns = fields.number("looks_ahead").value_or(0);
    if (turns < 0 || turns > limits::turnsPlanned)
        fields.error("out-of-range", "looks_ahead", Notice("A player plans for 0 to 100 turns."));
    else
        wishes.looksAhead = indexOf(rounded(turns));
    return wishes;
}

} // namespace

std::optional<Code> readGoal(CodeReader& reader, const Json& json, const std::string& pointer) {
    auto goal = reader.expression(json, pointer, std::nullopt);
    if (!goal) return goal;
    if (const Type& type = goal->expr.type; type.isNumeric() || type.is(Type::Base::Bool) || type.is(Type::Base::Enum))
        return goal;
    reader.checker.report.error("wrong-type", pointer, Notice("Only a number can be made as high as possible."));
    return std::nullopt;
}

void readPlayers(Fields& head, Schema& schema) {
    Report& report = head.report;
    const int packFormat = report.packFormat;
    const std::size_t first = report.problems.size();
    head.eachObject("players", [&](Fields& fields) {
        const std::size_t before = report.problems.size();
        NamedPlayer player;
        if (!readNamed(fields, player)) return;
        player.label.byLanguage = {fields.text("name")};
        if (std::ranges::count(split("first last random ignore", ' '), player.id) > 0)
            fields.error("duplicate-id", "id", Notice("%1 is a player that Befall has already.", quote(player.id)));
        Wishes wishes = readWishes(fields, schema);
        if (report.problems.size() == before) player.wishes = std::make_shared<const Wishes>(std::move(wishes));
        schema.players.add(std::move(player), report);
    });
    for (Problem& problem : std::span(report.problems).subspan(first)) problem.severity = Severity::Warning;
    report.packFormat = packFormat;
}

} // namespace befall
