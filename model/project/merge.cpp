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

/// With `holdsIds`, a bare word in a list is an id.
std::optional<Keyed> keyed(const Json& json, bool holdsIds) {
    Keyed all;
    for (auto item = json.begin(); item != json.end(); ++item) {
        std::string key = json.is_object() ? item.key() : stringIn(*item, "id");
        if (json.is_array() && holdsIds) key = idOf(*item);
        if ((json.is_array() && key.empty()) || !all.items.emplace(key, &*item).second) return std::nullopt;
        all.order.push_back(std::move(key));
    }
    return all;
}

bool isSame(const Json* a, const Json* b) { return a && b ? isSameJson(*a, *b) : a == b; }

bool isReordered(const Keyed& base, const Keyed& side) {
    const auto sharedWith = [](std::vector<std::string> order, const Keyed& other) {
        std::erase_if(order, [&](const std::string& key) { return !other.find(key); });
        return order;
    };
    return sharedWith(base.order, side) != sharedWith(side.order, base);
}

/// What only `following` has stands before the same neighbour as there.
std::vector<std::string> mergedOrder(const Keyed& leading, const Keyed& following) {
    std::unordered_map<std::string, std::vector<std::string>> before;
    std::vector<std::string> waiting;
    for (const std::string& key : following.order) {
        if (!leading.find(key))
            waiting.push_back(key);
        else if (!waiting.empty())
            before[key] = std::exchange(waiting, {});
    }
    std::vector<std::string> order;
    for (const std::string& key : leading.order) {
        if (const auto own = before.find(key); own != before.end())
            order.insert(order.end(), own->second.begin(), own->second.end());
        order.push_back(key);
    }
    order.insert(order.end(), waiting.begin(), waiting.end());
    return order;
}

struct ThreeWayMerge {
    MergeSide onConflict;
    std::vector<std::string> conflicts = {};

    /// Null stands for a value that is absent, and nothing is given for one.
    std::optional<Json> value(const Json* base, const Json* mine, const Json* theirs, const std::string& place) {
        const Json* taken = isSame(mine, base) ? theirs : mine;
        if (!isSame(mine, base) && !isSame(theirs, base) && !isSame(mine, theirs)) {
            if (auto deeper = mine && theirs ? parts(base ? *base : Json(), *mine, *theirs, place) : std::nullopt)
                return deeper;
            conflicts.push_back(place);
            taken = std::array{base, mine, theirs}.at(static_cast<std::size_t>(onConflict));
        }
        return taken ? std::optional(*taken) : std::nullopt;
    }

    /// Nothing if they have no parts that can be matched.
    std::optional<Json> parts(const Json& base, const Json& mine, const Json& theirs, const std::string& place) {
        if (!mine.is_structured() || mine.type() != theirs.type() || (!base.is_null() && base.type() != mine.type()))
            return std::nullopt;
        const bool holdsIds = place.ends_with("/values") || place.ends_with("/seasons") || place.ends_with("/tags") ||
                              place == "/spelling";
        const auto before = keyed(base, holdsIds);
        const auto ours = keyed(mine, holdsIds);
        const auto others = keyed(theirs, holdsIds);
        if (!before || !ours || !others) return std::nullopt;
        const bool keepsOurOrder = mine.is_array() && isReordered(*before, *ours);
        if (keepsOurOrder && isReordered(*before, *others) && isReordered(*ours, *others)) return std::nullopt;
        Json merged = mine.is_object() ? Json::object() : Json::array();
        for (const std::string& key : keepsOurOrder ? mergedOrder(*ours, *others) : mergedOrder(*others, *ours)) {
            auto taken = value(before->find(key), ours->find(key), others->find(key), childPointer(place, key));
            if (taken && merged.is_array())
                merged.push_back(std::move(*taken));
            else if (taken)
                appendMember(merged, key, std::move(*taken));
        }
        return merged;
    }
};

} // namespace

bool isSameJson(const Json& one, const Json& other) {
    if (one == other) return true;
    return one.is_structured() && one.size() == other.size() && nlohmann::json(one) == nlohmann::json(other);
}

Merged mergeChanges(const Json& base, const Json& mine, const Json& theirs, MergeSide onConflict) {
    ThreeWayMerge merge{onConflict};
    std::optional<Json> json = merge.value(&base, &mine, &theirs, "");
    return {std::move(json).value_or(Json()), std::move(merge.conflicts)};
}

std::optional<Json> mergeChanges(const Json& base, const Json& mine, const Json& theirs) {
    if (mine.is_null() || theirs.is_null()) return std::nullopt; // a file that cannot be read
    Merged merged = mergeChanges(base, mine, theirs, MergeSide::Mine);
    return merged.conflicts.empty() ? std::optional(std::move(merged.json)) : std::nullopt;
}

} // namespace befall
