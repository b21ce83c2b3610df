#include "model/project/canonical.h"

#include "runtime/base/format.h"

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

/// Unknown keys come last.
std::ptrdiff_t rankOf(const std::string& key) {
    const FieldSpec* field = findField(key);
    return key == "$schema" ? -1 : (field ? field : std::to_address(allFields().end())) - allFields().data();
}

Order orderWithin(Order outer, const Member& member) {
    if (outer != Order::Fields) return outer == Order::Sorted ? Order::Fields : Order::Kept;
    const FieldSpec* field = findField(member.first);
    if (!field || field->isUsersOwn() || (field->type == FieldSpec::Type::List && member.second.is_object()))
        return Order::Kept;
    return field->type == FieldSpec::Type::Map ? Order::Sorted : Order::Fields;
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
    const bool isAmount = order == Order::Fields && json.contains("modifiers");
    if (indent && *indent > 0 && (isFlat(json) || isAmount)) {
        const std::size_t start = out.size();
        write(out, json, order, std::nullopt);
        if (out.size() - out.rfind('\n') <= lineWidth) return;
        out.resize(start);
    }
    const std::optional<std::size_t> inner = indent ? std::optional(*indent + 2) : std::nullopt;
    bool first = true;
    const auto beginItem = [&] {
        if (!first) out += inner ? "," : ", ";
        first = false;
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
