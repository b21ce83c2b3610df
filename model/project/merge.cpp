#include "model/project/merge.h"

namespace befall {
namespace {

using Items = std::unordered_map<std::string, const Json*>;

/// The keys of an object or the ids of a list of named things, in order, with their values.
struct Keyed {
    std::vector<std::string> order;
    Items items;

    [[nodiscard]] const Json* find(const std::string& key) const {
        const auto found = items.find(key);
        return found == items.end() ? nullptr : found->second;
    }
};

std::optional<Keyed> keyed(const Json& json) {
    Keyed all;
    for (auto item = json.begin(); item != json.end(); ++item) {
        std::string key = json.is_object() ? item.key() : stringIn(*item, "id");
        if ((json.is_array() && key.empty()) || !all.items.emplace(key, &*item).second) return std::nullopt;
        all.order.push_back(std::move(key));
    }
    return all;
}

/// Unlike ==, it does not mind the order of an object's keys.
bool isSame(const Json* a, const Json* b) {
    return a && b ? *a == *b || nlohmann::json(*a) == nlohmann::json(*b) : a == b;
}

bool isReordered(const Keyed& base, const Keyed& side) {
    const auto sharedWith = [](std::vector<std::string> order, const Keyed& other) {
        std::erase_if(order, [&](const std::string& key) { return !other.find(key); });
        return order;
    };
    return sharedWith(base.order, side) != sharedWith(side.order, base);
}

} // namespace

std::optional<Json> mergeChanges(const Json& base, const Json& mine, const Json& theirs) {
    if (!mine.is_structured() || mine.type() != theirs.type() || (!base.is_null() && base.type() != mine.type()))
        return std::nullopt;
    const auto before = keyed(base);
    const auto ours = keyed(mine);
    const auto others = keyed(theirs);
    if (!before || !ours || !others) return std::nullopt;
    const bool keepsOurOrder = mine.is_array() && isReordered(*before, *ours);
    if (keepsOurOrder && isReordered(*before, *others)) return std::nullopt;
    const Keyed& leading = keepsOurOrder ? *ours : *others;
    std::vector<std::string> order = leading.order;
    for (const std::string& key : (keepsOurOrder ? *others : *ours).order)
        if (!leading.find(key)) order.push_back(key);

    Json merged = mine.is_object() ? Json::object() : Json::array();
    for (const std::string& key : order) {
        const Json* old = before->find(key);
        const Json* own = ours->find(key);
        const Json* other = others->find(key);
        const Json* taken = isSame(own, old) ? other : own;
        std::optional<Json> deeper;
        if (!isSame(own, old) && !isSame(other, old) && !isSame(own, other)) {
            if (own && other) deeper = mergeChanges(old ? *old : Json(), *own, *other);
            if (!deeper) return std::nullopt;
            taken = &*deeper;
        }
        if (taken && merged.is_array())
            merged.push_back(*taken);
        else if (taken)
            appendMember(merged, key, *taken);
    }
    return merged;
}

} // namespace befall
