#include "model/project/canonical.h"

#include "runtime/base/names.h"

#include <algorithm>

namespace befall {
namespace {

constexpr std::size_t lineWidth = 120;

using Member = Json::object_t::value_type;

enum class Order : std::uint8_t {
    Fields, ///< the format's own fields
    Sorted, ///< keys that users choose, whose members are fields again
    Kept,   ///< users' own JSON
};

std::size_t rankOf(const std::string& key) {
    static const std::vector<std::string> order = split("$schema format id was name language kind type label title "
                                                        "hint that text source state reason note image icon tone "
                                                        "hidden tags pool mode each cast where best optional when "
                                                        "requires chance weight priority limit nothing repeat manual "
                                                        "once cooldown per default stay min max start external export "
                                                        "calendar seasons start_year year season max_length enums "
                                                        "variables kinds formulas pools params value values entities "
                                                        "setup effects delay outcomes expires required auto choices "
                                                        "expect at at_least at_most glossary strings cards data",
                                                        ' ');
    static const std::unordered_map<std::string, std::size_t> ranks = [] {
        std::unordered_map<std::string, std::size_t> all;
        for (const std::string& name : order) all.emplace(name, all.size());
        return all;
    }();
    const auto found = ranks.find(key);
    return found == ranks.end() ? ranks.size() : found->second;
}

Order orderWithin(Order outer, const Member& member) {
    if (outer != Order::Fields) return outer == Order::Sorted ? Order::Fields : Order::Kept;
    if (member.first == "strings" || member.first == "glossary" || member.first == "cards") return Order::Sorted;
    if (member.first == "data" || rankOf(member.first) == rankOf("")) return Order::Kept;
    return member.first == "values" && member.second.is_object() ? Order::Kept : Order::Fields;
}

std::vector<const Member*> ordered(const Json& object, Order order) {
    std::vector<const Member*> members;
    for (const Member& member : object.get_ref<const Json::object_t&>()) members.push_back(&member);
    if (order == Order::Fields)
        std::ranges::stable_sort(members, {}, [](const Member* member) { return rankOf(member->first); });
    if (order == Order::Sorted)
        std::ranges::sort(members, [](const Member* a, const Member* b) { return a->first < b->first; });
    return members;
}

std::string scalar(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// Holds nothing deeper than a list of plain values.
bool isFlat(const Json& json) {
    return std::ranges::all_of(json, [&](const Json& item) {
        return item.is_primitive() || (json.is_object() && item.is_array() && isFlat(item));
    });
}

/// Without `indent`, on one line.
void write(std::string& out, const Json& json, Order order, std::optional<std::size_t> indent) {
    if (json.is_primitive() || json.empty()) {
        out += scalar(json);
        return;
    }
    if (indent && *indent > 0 && isFlat(json)) {
        const std::size_t start = out.size();
        write(out, json, order, std::nullopt);
        if (out.size() - out.rfind('\n') <= lineWidth) return;
        out.resize(start);
    }
    const std::optional<std::size_t> inner = indent ? std::optional(*indent + 2) : std::nullopt;
    bool first = true;
    const auto beginItem = [&] {
        if (!std::exchange(first, false)) out += inner ? "," : ", ";
        if (inner) out += '\n' + std::string(*inner, ' ');
    };
    out += json.is_array() ? '[' : '{';
    if (json.is_array()) {
        for (const Json& item : json) {
            beginItem();
            write(out, item, order, inner);
        }
    } else {
        for (const Member* member : ordered(json, order)) {
            beginItem();
            out += scalar(member->first) + ": ";
            write(out, member->second, orderWithin(order, *member), inner);
        }
    }
    if (indent) out += '\n' + std::string(*indent, ' ');
    out += json.is_array() ? ']' : '}';
}

} // namespace

std::string canonicalText(const Json& json) {
    std::string text;
    write(text, json, Order::Fields, 0);
    return text + '\n';
}

} // namespace befall
