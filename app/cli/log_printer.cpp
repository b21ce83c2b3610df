#include "app/cli/log_printer.h"

#include "app/cli/output.h"
#include "model/project/change.h"
#include "runtime/base/names.h"
#include "runtime/save/world_json.h"

#include <iostream>

namespace befall::cli {
namespace {

std::string dateOf(const Formatter& format, const Date& date) {
    const Schema& schema = format.schema;
    std::string turn = "turn " + numberText(date.turn);
    if (!schema.seasons) return turn;
    return format.label(schema.enums[*schema.seasons].values[date.season]) + ' ' + numberText(date.year) + ", " + turn;
}

std::string valueText(const World& world, const Formatter& format, const Type& type, Value value) {
    if (!type.is(Type::Base::Entity)) return format.value(type, value);
    return value == 0 ? "none" : world.nameOf(indexOf(value), format.language);
}

std::string changesOf(const World& world, const Formatter& format, const Entry& entry) {
    std::vector<std::string> parts;
    for (const auto& [place, before, after] : entry.changes) {
        const Variable& variable = world.state().variableAt(world.schema(), place);
        const std::string name =
            (place.entity == 0 ? "" : world.nameOf(place.entity, format.language) + ": ") + format.label(variable);
        if (variable.type.isNumeric())
            parts.push_back(name + (after > before ? " +" : " ") + format.value(variable.type, after - before));
        else
            parts.push_back(name + " → " + valueText(world, format, variable.type, after));
    }
    return join(parts, ", ");
}

std::string oneLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

} // namespace

void LogPrinter::tell(const World& world, const Entry& entry) {
    if (entry.node->hidden) return;
    const Formatter format = world.formatter(language_);
    if (assignIfChanged(shownTurn_, entry.date.turn))
        std::cout << "\n── " << printable(dateOf(format, entry.date)) << " ──\n";
    std::vector<std::string> words = {format(entry.label), format(entry.title), format(entry.text)};
    std::erase(words, "");
    std::cout << (entry.label.empty() ? "• " : "  › ")
              << printable(words.empty() ? entry.node->path : join(words, " — ")) << '\n';
    if (!entry.changes.empty()) std::cout << "    [" << printable(changesOf(world, format, entry)) << "]\n";
}

void LogPrinter::summarize(const World& world) const {
    const State& state = world.state();
    const Formatter format = world.formatter(language_);
    std::cout << '\n'
              << (state.ended ? "The playthrough ended in turn " : "After turn ") << numberText(state.turn()) << ":\n";
    for (Index slot = firstDeclaredSlot; slot < world.schema().variables.size(); ++slot) {
        const Variable& variable = world.schema().variables[slot];
        const std::string value = valueText(world, format, variable.type, state.values[slot]);
        std::cout << "  " << printable(format.label(variable) + ": " + value) << '\n';
    }
    for (const auto& open : state.offers) std::cout << "Still open: " << open.second.node->path << '\n';
}

// Nothing is printed before it must be, since a run that cannot start prints its problems instead.
void JsonLogPrinter::begin() {
    if (assignIfChanged(begun_, true)) std::cout << "{\n  \"log\": [";
}

void JsonLogPrinter::addItem(const Json& item) {
    std::cout << (listHasItems_ ? ",\n    " : "\n    ") << oneLine(item);
    listHasItems_ = true;
}

void JsonLogPrinter::nextList(const char* key) {
    std::cout << (listHasItems_ ? "\n  ],\n  \"" : "],\n  \"") << key << "\": [";
    listHasItems_ = false;
}

void JsonLogPrinter::tell(const World& world, const Entry& entry) {
    begin();
    addItem(entryJson(world, entry, language_));
}

void JsonLogPrinter::finish(const World& world, const std::vector<Dropped>& dropped) {
    const State& state = world.state();
    begin();
    nextList("entities");
    for (Index number = 1; number < state.entities.size(); ++number)
        if (state.isAlive(number)) addItem(entityJson(world, number));
    nextList("offers");
    for (const auto& open : state.offers) addItem(offerJson(world, open.first, language_));
    nextList("faults");
    for (const Fault& fault : world.journal().faults) addItem(faultJson(fault));
    nextList("dropped");
    for (const Dropped& one : dropped) addItem(droppedJson(one));
    std::cout << (listHasItems_ ? "\n  ]" : "]") << ",\n  \"turn\": " << oneLine(jsonNumber(state.turn()))
              << ",\n  \"ended\": " << (state.ended ? "true" : "false")
              << ",\n  \"values\": " << oneLine(valuesJson(world, 0)) << "\n}\n";
}

} // namespace befall::cli
