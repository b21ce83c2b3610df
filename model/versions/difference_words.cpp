#include "model/versions/difference_words.h"

#include "model/project/merge.h"
#include "model/text/labels.h"
#include "model/translate/wording_aids.h"
#include "model/words/prose.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

Notice nameOfSort(const std::string& sort) {
    static const std::map<std::string, MessageId> names = {
        {"event", translatable("event")},         {"choice", translatable("choice")},
        {"outcome", translatable("outcome")},     {"role", translatable("role")},
        {"parameter", translatable("parameter")}, {"variable", translatable("variable")},
        {"field", translatable("field")},         {"formula", translatable("formula")},
        {"pool", translatable("pool")},           {"kind", translatable("sort of people or things")},
        {"enum", translatable("list")},           {"value", translatable("value")},
        {"text", translatable("shared text")},    {"signal", translatable("signal")},
        {"property", translatable("property")},   {"scenario", translatable("scenario")},
        {"entity", translatable("entity")},       {"language", translatable("language")}};
    const auto found = names.find(sort);
    return found == names.end() ? verbatim(sort) : Notice(found->second);
}

std::string thingTitle(const Json& thing) {
    if (std::string name = stringIn(member(thing, "values"), "name"); !name.empty()) return name;
    const bool hasWords = thing.contains("label") || thing.contains("title") || thing.contains("text");
    return hasWords ? shortened(nodeTitle(thing)) : wordsFromId(split(idOf(thing), '.').back());
}

/// The titles of the things that it lies in, and then its own.
std::string placeOfThing(const Difference& difference, const Project& now) {
    const bool isGone = difference.change == Difference::Change::Removed;
    std::string place = thingTitle(isGone ? difference.before : valueAt(now, difference.thing));
    for (Address above = difference.thing; !above.pointer.empty();) {
        above = above.parent();
        if (const Json& owner = valueAt(now, above); owner.is_object() && owner.contains("id"))
            place.insert(0, thingTitle(owner) + " › ");
    }
    return place;
}

std::string passagesInWords(const Json& text, const CodeWords& words) {
    if (!text.is_array()) return plainProse(sourceOf(text), words);
    std::vector<std::string> each;
    for (const Json& passage : text) {
        std::string& own =
            each.emplace_back(passagesInWords(member(passage, passage.contains("one_of") ? "one_of" : "text"), words));
        if (passage.contains("when")) own += " (" + words.say(Notice("if %1", words.conditions(passage["when"]))) + ')';
    }
    return join(each, " ¶ ");
}

/// The items that the other list lacks; all if the two differ only in their order.
Json itemsNotIn(const Json& list, const Json& other) {
    const auto without = [](const Json& all, const Json& some) {
        Json left = Json::array();
        for (const Json& item : all)
            if (std::ranges::none_of(some, [&](const Json& one) { return isSameJson(one, item); }))
                left.push_back(item);
        return left;
    };
    const Json own = without(list, other);
    return own.empty() && without(other, list).empty() ? list : own;
}

std::string valueInWords(const Difference& difference, const Json& written, const Json& other, const CodeWords& words) {
    using enum FieldSpec::Type;
    const FieldSpec* field = difference.spec;
    const FieldSpec::Type type = field ? field->type : Data;
    if (written.is_null() && type == OneOf) return split(field->fallback, ' ').front();
    Json value = written;
    if (value.is_null() && field && !field->fallback.empty()) value = Json::parse(field->fallback);
    if (value.is_boolean() || type == Flag) return words.say(value == true ? Notice("yes") : Notice("no"));
    if (value.is_null()) return {};
    if (type == Effects) return words.effects(itemsNotIn(value, other));
    if (type == Conditions || difference.field == "requires") return words.conditions(itemsNotIn(value, other));
    if (type == Condition) return words.condition(sourceOf(value)).text;
    if (difference.field == "goto") return words.title(sourceOf(value));
    if (type == Turns && !value.is_object()) return words.say.duration(value);
    if (type == Passages) return passagesInWords(value, words);
    if (field && field->isCode()) return words.amount(value, type == Percent ? "%" : "");
    if (value.is_primitive()) return sourceOf(value);
    std::vector<std::string> items;
    for (const auto& item : value.items())
        if (value.is_array() || member(other, item.key()) != item.value())
            items.push_back((value.is_array() ? "" : item.key() + ": ") + sourceOf(item.value()));
    return join(items, ", ");
}

std::string fieldInWords(const Difference& difference, const CodeWords& words) {
    const FieldSpec* field = difference.spec;
    const std::string key = Address{"", difference.pointer}.key();
    if (!field) return difference.field == "group" ? words.say(Notice("group")) : difference.field;
    std::string name =
        *field->label.text != '\0' ? words.say(Notice(field->label)) : qs(field->key).replace('_', ' ').toStdString();
    if (difference.isOrder) return words.say(Notice("order of %1", name));
    if (key == field->key) return name;
    return field->type == FieldSpec::Type::Values ? words.formula(key) : name + " (" + words.formula(key) + ')';
}

} // namespace

DifferenceWords::DifferenceWords(const Difference& difference, const Project& now, const CodeWords& words) {
    if (difference.sort == "comment") {
        const Json& comment = difference.after.is_null() ? difference.before : difference.after;
        const auto wordsOf = [&](const Json& side) {
            if (side.is_null()) return words.say(Notice("none"));
            return member(side, "done") == true ? words.say(Notice("done")) : shortened(stringIn(side, "text"));
        };
        place = plainProse(words.title(stringIn(comment, "about")), words);
        const std::string author = stringIn(comment, "author");
        what = words.say(author.empty() ? Notice("comment") : Notice("comment by %1", author));
        before = wordsOf(difference.before);
        after = wordsOf(difference.after);
        return;
    }
    const bool isOwnPlace =
        difference.sort == "file" || difference.sort == "language" || difference.sort == "translation";
    place = isOwnPlace ? difference.path : placeOfThing(difference, now);
    if (!isOwnPlace) place = plainProse(place, words);
    if (difference.sort == "project") place = words.say(Notice("The project"));
    if (difference.change == Difference::Change::Added || difference.change == Difference::Change::Removed) {
        what = words.say(difference.change == Difference::Change::Added
                             ? Notice("%1 added", nameOfSort(difference.sort))
                             : Notice("%1 removed", nameOfSort(difference.sort)));
        return;
    }
    if (difference.sort == "file") {
        what = words.say(Notice("changed, and one of the two versions cannot be read"));
        return;
    }
    what = fieldInWords(difference, words);
    if (difference.sort == "translation") {
        const auto textOf = [](const Json& entry) {
            return sourceOf(entry.is_object() ? member(entry, "text") : entry);
        };
        before = textOf(difference.before);
        after = textOf(difference.after);
    } else {
        before = valueInWords(difference, difference.before, difference.after, words);
        after = valueInWords(difference, difference.after, difference.before, words);
    }
    if (before == after) { // what differs has no words of its own
        before = sourceOf(difference.before);
        after = sourceOf(difference.after);
    }
    const QStringList both = {qs(before), qs(after)};
    before = before.empty() ? words.say(Notice("none")) : aroundDifference(both[0], both).toStdString();
    after = after.empty() ? words.say(Notice("none")) : aroundDifference(both[1], both).toStdString();
}

std::string DifferenceWords::line() const {
    return place + ": " + what + (before.empty() && after.empty() ? "" : ' ' + before + " → " + after);
}

} // namespace befall
