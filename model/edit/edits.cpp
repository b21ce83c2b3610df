#include "model/edit/edits.h"

#include "runtime/base/names.h"

#include <charconv>
#include <span>
#include <unicode/locid.h>
#include <unicode/translit.h>

namespace befall {
namespace {

std::vector<std::string> stepsOf(const std::string& pointer) {
    std::vector<std::string> steps;
    for (Json::json_pointer rest(pointer); !rest.empty(); rest.pop_back()) steps.insert(steps.begin(), rest.back());
    return steps;
}

std::optional<std::size_t> indexIn(const std::string& step) {
    std::size_t index = 0;
    const auto read = std::from_chars(step.data(), step.data() + step.size(), index);
    return read.ec == std::errc() && read.ptr == step.data() + step.size() ? std::optional(index) : std::nullopt;
}

/// `isInValues` below an entity's or a scenario's `values`.
void set(Json& json, std::span<const std::string> steps, Json& value, bool isInValues = false) {
    const std::string& step = steps.front();
    const bool removes = value.is_null();
    if (const auto index = indexIn(step)) {
        if (!json.is_array() || *index >= json.size()) return;
        if (steps.size() > 1)
            set(json[*index], steps.subspan(1), value);
        else if (removes)
            json.erase(*index);
        else
            json[*index] = std::move(value);
        return;
    }
    if (removes && !json.contains(step)) return;
    if (json.is_string()) json = Json{{"id", json}};
    if (!json.is_object()) json = Json::object();
    Json& child = json[step];
    if (step == "data" && steps.size() > 1 && !removes && !child.is_null() && !child.is_object())
        child = Json{{"value", child}}; // a property joins the game's own data
    if (steps.size() > 1)
        set(child, steps.subspan(1), value, step == "values");
    else
        child = std::move(value);
    const bool isEmptied = removes && steps.size() > 1 && child.empty();
    if (child.is_null() ||
        (isEmptied && (child.is_array() || step == "values" || step == "cost" || step == "data" || isInValues)))
        json.erase(step);
    else if (removes && child.size() == 1 && child.contains("base") && steps.size() == 3 && steps[1] == "modifiers")
        child = Json(child["base"]); // an amount that has lost its last modifier
}

} // namespace

const Json& valueAt(const Json& json, const std::string& pointer) {
    const Json* at = &json;
    for (const std::string& step : stepsOf(pointer)) {
        const auto index = at->is_array() ? indexIn(step) : std::nullopt;
        at = index && *index < at->size() ? &(*at)[*index] : &member(*at, step);
    }
    return *at;
}

const Json& valueAt(const Project& project, const Address& address) {
    return valueAt(project.json(address.file), address.pointer);
}

void setValue(Json& json, const std::string& pointer, Json value) {
    if (!pointer.empty()) set(json, stepsOf(pointer), value);
}

void setValue(Project& project, const Address& address, Json value) {
    Json json = project.json(address.file);
    if (!json.is_object()) return;
    setValue(json, address.pointer, std::move(value));
    project.put(address.file, std::move(json));
}

Address appendItem(Project& project, const Address& list, Json item) {
    Json items = valueAt(project, list);
    if (!items.is_array()) items = items.is_null() ? Json::array() : Json::array({items});
    items.push_back(std::move(item));
    const std::size_t last = items.size() - 1;
    setValue(project, list, std::move(items));
    return list.child(last);
}

void moveItem(Project& project, const Address& item, std::size_t to) {
    Json items = valueAt(project, item.parent());
    const auto from = indexIn(item.key());
    if (!items.is_array() || !from || *from >= items.size() || to >= items.size()) return;
    Json moved = std::move(items[*from]);
    items.erase(*from);
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    setValue(project, item.parent(), std::move(items));
}

std::string idFromWords(const std::string& words, const std::string& fallback) {
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(words);
    if (text.length() != std::ssize(words)) {
        UErrorCode status = U_ZERO_ERROR;
        static const std::unique_ptr<icu::Transliterator> toLatin(
            icu::Transliterator::createInstance("Ukrainian-Latin/BGN; Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
        if (toLatin) toLatin->transliterate(text);
    }
    std::string latin;
    std::string id;
    constexpr std::size_t longest = 40;
    for (const char c : text.toLower(icu::Locale::getRoot()).toUTF8String(latin)) {
        if (id.size() == longest) break;
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            id += c;
        else if (c != '\'' && !id.empty() && id.back() != '_')
            id += '_';
    }
    id.erase(id.find_last_not_of('_') + 1);
    if (id.empty()) return fallback;
    return isId(id) && !isReservedWord(id) ? id : fallback + '_' + id;
}

std::string freeId(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken) {
    std::string id = wanted;
    for (int number = 2; isTaken(id); ++number) id = wanted + '_' + std::to_string(number);
    return id;
}

bool hasId(const Json& list, const std::string& id) {
    return list.is_array() && std::ranges::any_of(list, [&](const Json& item) {
               return idOf(item) == id ||
                      std::ranges::any_of(listIn(item, "was"), [&](const Json& former) { return former == id; });
           });
}

} // namespace befall
