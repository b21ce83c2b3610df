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

std::string nameOfKey(const World& world, const Formatter& format, Place place) {
    const Type keys = world.state().variableAt(world.schema(), place).keys.value_or(Type());
    return valueText(world, format, keys, keys.is(Type::Base::Entity) ? place.key : place.key - 1);
}

std::string nameOfPlace(const World& world, const Formatter& format, Place place) {
    return (place.entity == 0 ? "" : world.nameOf(place.entity, format.language) + ": ") +
           format.label(world.state().variableAt(world.schema(), place)) +
           (place.key == 0 ? "" : " (" + nameOfKey(world, format, place) + ')');
}

/// `by` is the new value of what is no number.
std::string changeText(const World& world, const Formatter& format, Place place, Range by) {
    const Type type = world.state().variableAt(world.schema(), place).type;
    const auto withSign = [&](Value step) { return (step > 0 ? "+" : "") + format.value(type, step); };
    if (!type.isNumeric()) return nameOfPlace(world, format, place) + " → " + valueText(world, format, type, by.low);
    return nameOfPlace(world, format, place) + ' ' + withSign(by.low) +
           (by.isExact() ? "" : " to " + withSign(by.high));
}

std::string changesOf(const World& world, const Formatter& format, const Entry& entry) {
    std::vector<std::string> parts;
    for (const auto& [place, before, after] : entry.changes) {
        const bool isNumber = world.state().variableAt(world.schema(), place).type.isNumeric();
        parts.push_back(changeText(world, format, place, Range(isNumber ? after - before : after)));
    }
    return join(parts, ", ");
}

std::string oneLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

} // namespace

std::string previewText(const World& world, const Formatter& format, const ChoicePreview& preview) {
    std::vector<std::string> parts;
    parts.reserve(preview.cost.size() + preview.changes.size() + preview.outcomes.size());
    for (const ChoicePreview::Change& due : preview.cost)
        parts.push_back("costs " + format.value(numberType, due.by.low) + ' ' + nameOfPlace(world, format, due.place));
    for (const auto& [place, by, turns] : preview.changes)
        parts.push_back(
            changeText(world, format, place, by) +
            (turns == 0 ? "" : " for " + format.value(numberType, turns) + (turns == 1 ? " turn" : " turns")));
    for (const ChoicePreview& outcome : preview.outcomes) {
        const std::string inner = previewText(world, format, outcome);
        parts.push_back(format.value(numberType, outcome.percent) + '%' + (outcome.delay.high > 0 ? " later" : "") +
                        " (" + (inner.empty() ? "nothing" : inner) + ')');
    }
    if (preview.hasMore) parts.emplace_back("…");
    return join(parts, ", ");
}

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
        const auto print = [&](Place place) {
            const std::string value = valueText(world, format, variable.type, state.at(place));
            std::cout << "  " << printable(nameOfPlace(world, format, place) + ": " + value) << '\n';
        };
        if (!variable.keys) print({0, slot});
        for (const KeyedValue& entry : state.entriesOf(0, slot))
            if (!state.hasLostKey(world.schema(), {0, slot, entry.key})) print({0, slot, entry.key});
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

void JsonLogPrinter::finish(const World& world, const std::vector<Dropped>& dropped, const Json& skipped) {
    const State& state = world.state();
    begin();
    nextList("entities");
    for (Index number = 1; number < state.entities.size(); ++number)
        if (state.isAlive(number)) addItem(entityJson(world, number));
    nextList("offers");
    for (const auto& open : state.offers) addItem(offerJson(world, open.first, language_, true));
    nextList("faults");
    for (const Fault& fault : world.journal().faults) addItem(faultJson(fault));
    nextList("dropped");
    for (const Dropped& one : dropped) addItem(droppedJson(one));
    if (!skipped.is_null()) nextList("skipped");
    for (const Json& input : skipped) addItem(input);
    std::cout << (listHasItems_ ? "\n  ]" : "]") << ",\n  \"turn\": " << oneLine(jsonNumber(state.turn()))
              << ",\n  \"ended\": " << (state.ended ? "true" : "false")
              << ",\n  \"values\": " << oneLine(valuesJson(world, 0)) << "\n}\n";
}

} // namespace befall::cli
