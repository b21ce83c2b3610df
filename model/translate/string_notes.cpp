#include "model/translate/string_notes.h"

#include "model/edit/passages.h"
#include "model/edit/paths.h"
#include "model/text/forms.h"
#include "model/text/translation_checks.h"
#include "model/translate/context_words.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

constexpr std::size_t mostListed = 4;

/// `word` gives the words for one value.
template <class Word> std::string firstValuesOf(const Enum& list, Word word) {
    std::vector<std::string> words;
    for (const Named& value : list.values)
        if (words.size() < mostListed) words.push_back(word(value));
    return join(words, ", ") + (list.values.size() > mostListed ? ", …" : "");
}

} // namespace

NameBearers::NameBearers(const Rules& rules) : schema_(rules.schema()) {
    const Scenario& scenario = rules.defaultScenario();
    for (const Scenario::Entity& entity : scenario.entities) {
        const Table<Variable>& fields = schema_.kinds[entity.kind].fields;
        for (Index i = 0; i < sizeOf(fields); ++i)
            if (fields[i].isTranslated && !fields[i].keys)
                byName_.emplace(scenario.strings.at(entity.fields[i]), &entity);
    }
}

std::string NameBearers::describe(const std::string& name) const {
    const auto found = byName_.find(name);
    if (found == byName_.end()) return {};
    const Scenario::Entity& entity = *found->second;
    const Table<Variable>& fields = schema_.kinds[entity.kind].fields;
    std::vector<std::string> facts;
    for (Index i = 0; i < sizeOf(fields); ++i)
        if (const Type& type = fields[i].type; type.is(Type::Base::Enum) && !fields[i].keys)
            facts.push_back(fields[i].id + ": " + schema_.enums[type.of].values[indexOf(entity.fields[i])].id);
    return join(facts, ", ");
}

StringNotes::StringNotes(const Project& project, const Compiled& compiled, const ArgumentNames& names)
    : project_(project), compiled_(compiled), names_(names), bearers_(*compiled.rules) {
    const Schema& schema = *compiled.schema;
    for (const StringRef& string : stringsOf(compiled)) {
        for (const ArgumentNames::Argument& argument : names.argumentsOf(string)) {
            const std::string terms = termsOf(schema, argument.type);
            if (terms.empty() || !argument.isShown) continue;
            if (Showings& showings = showings_[terms]; ++showings.count <= mostListed)
                showings.first.push_back('{' + argument.present + "} in " + string.source->key());
        }
    }
    const Scenario& scenario = compiled.rules->defaultScenario();
    for (Index slot = 0; slot < std::min(sizeOf(scenario.values), sizeOf(schema.variables)); ++slot) {
        const Variable& variable = schema.variables[slot];
        samples_.emplace(&variable, scenario.values[slot]);
        if (variable.type.is(Type::Base::Entity) && !variable.keys)
            worldsPeople_.push_back({underscored(variable.id), variable.type});
    }
    for (const Scenario::Entity& entity : scenario.entities)
        for (Index field = 0; field < sizeOf(entity.fields); ++field)
            samples_.emplace(&schema.kinds[entity.kind].fields[field], entity.fields[field]);
}

std::vector<std::string> StringNotes::placeOf(const StringRef& string) const {
    const SourceText& source = *string.source;
    const Json& whole = project_.json(*string.file);
    std::vector<std::string> lines = {partNames.at(static_cast<std::size_t>(source.part))};
    if (!source.isMessage()) {
        lines.push_back(whereShown(source));
        if (source.key().starts_with("value:"))
            lines.push_back("A value of the list " + inQuotes(qs(termsLike(source)).mid(6).chopped(1).toStdString()));
        if (const std::string bearer = source.key().starts_with("name:") ? bearers_.describe(source.text) : "";
            !bearer.empty())
            lines.push_back("The name of someone with " + bearer);
    } else if (*string.file == headFile) {
        lines.emplace_back("A shared text: other texts show it among their own words");
    } else {
        lines[0] +=
            beforeEventName + inQuotes(whole.contains("title") ? gistOf(firstWordsOf(whole["title"])) : idOf(whole));
        const std::string after =
            source.owner.empty()
                ? ""
                : stringIn(valueAt(whole, Address{"", source.owner}.parent().parent().pointer), "label");
        if (source.part == SourceText::Part::Hint || source.part == SourceText::Part::Reason)
            lines.push_back("The button says " +
                            inQuotes(gistOf(firstWordsOf(member(valueAt(whole, source.owner), "label")))));
        if (!after.empty()) lines.push_back("After the choice " + inQuotes(gistOf(after)));
    }
    return lines;
}

std::string StringNotes::whereShown(const SourceText& label) const {
    if (label.key().starts_with("scenario:")) return "Shown where the player picks how a game starts";
    if (!label.isTerm())
        return "Shown by itself: beside its value, and in prices and changes, such as +5 " + label.text;
    const auto showings = showings_.find(termsLike(label));
    if (showings == showings_.end()) return "Shown by itself, as a value. No source text has it in a sentence";
    const auto& [first, count] = showings->second;
    return "Shown by itself, and in sentences: " + join(first, "; ") +
           (count > first.size() ? "; and " + std::to_string(count - first.size()) + " more" : "");
}

std::string StringNotes::describe(const ArgumentNames::Argument& argument) const {
    const Type& type = argument.type;
    const auto sample = samples_.find(argument.variable);
    const Value value = sample == samples_.end() ? 0 : sample->second;
    const std::string label = argument.variable ? argument.variable->sourceLabel() : "";
    const std::string start = '{' + argument.present + '}' + (label.empty() ? "" : " (" + label + ')') + ": ";
    if (type.isNumeric())
        return start + "a number, such as " + QString::number(value == 0 ? 21 : value, 'g', 10).toStdString();
    if (type.is(Type::Base::Bool)) return start + "true or false";
    if (type.is(Type::Base::Text)) {
        const std::string& text = compiled_.rules->defaultScenario().strings.at(value);
        return start + "a name or other words" + (text.empty() ? "" : ", such as " + inQuotes(text));
    }
    if (type.is(Type::Base::Entity) || type.of == noIndex) return start + "a name";
    return start + (type.is(Type::Base::Set) ? "a list of some of " : "one of ") +
           firstValuesOf(compiled_.schema->enums[type.of], [&](const Named& one) {
               return !argument.isShown ? one.id : inQuotes(one.sourceLabel().empty() ? one.id : one.sourceLabel());
           });
}

/// A line for each who takes part.
std::vector<std::string> StringNotes::waysToAgree(const StringRef& string) const {
    const auto& event = compiled_.unit(*string.file)->event;
    std::vector<Local> people = event ? localsAt(*event, string.source->pointer) : std::vector<Local>();
    people.insert(people.end(), worldsPeople_.begin(),
                  worldsPeople_.begin() + std::min<std::ptrdiff_t>(std::ssize(worldsPeople_), mostListed));
    std::vector<std::string> lines;
    for (const Local& one : people) {
        if (!one.type.is(Type::Base::Entity) || one.type.of == noIndex) continue;
        std::vector<std::string> fields;
        for (const Variable& field : compiled_.schema->kinds[one.type.of].fields)
            if (field.type.is(Type::Base::Enum) && !field.keys)
                fields.push_back(
                    one.id + '_' + field.id + " (" +
                    firstValuesOf(compiled_.schema->enums[field.type.of], [](const Named& value) { return value.id; }) +
                    ')');
        if (!fields.empty()) lines.push_back("To agree with " + one.id + ", you can select by " + join(fields, ", "));
    }
    return lines;
}

std::string StringNotes::of(const StringRef& string) const {
    const SourceText& source = *string.source;
    const Json& owner = valueAt(project_.json(*string.file), source.owner);
    std::vector<std::string> lines = placeOf(string);
    for (const auto& [list, heading] : {std::pair{"when", "When: "}, {"effects", "Effects: "}}) {
        std::vector<std::string> items;
        for (const Json& item : listIn(owner, list))
            if (item.is_string()) items.push_back(item.get<std::string>());
        if (!items.empty()) lines.push_back(heading + join(items, "; "));
    }
    if (!stringIn(owner, "note").empty()) lines.push_back("Designer's note: " + stringIn(owner, "note"));
    if (const int limit = lengthLimitOf(source, project_.json(headFile)); limit > 0)
        lines.push_back("At most " + std::to_string(limit) + " letters");
    if (!source.isMessage()) return join(lines, "\n");
    if (source.text.find('{') != std::string::npos) lines.emplace_back("ICU MessageFormat: keep the names in { }");
    for (const ArgumentNames::Argument& argument : names_.argumentsOf(string)) lines.push_back(describe(argument));
    std::ranges::move(waysToAgree(string), std::back_inserter(lines));
    return join(lines, "\n");
}

} // namespace befall
