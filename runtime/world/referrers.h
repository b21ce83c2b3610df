#pragma once

#include "runtime/lang/value.h"

#include <algorithm>
#include <memory>
#include <unordered_map>

namespace befall {

/// For the reference fields that were searched by: which living entities refer to whom. A field goes by its topic.
/// It follows from the state, so a copy starts empty.
class Referrers {
public:
    Referrers() = default;
    Referrers(const Referrers& /*other*/) noexcept {}
    Referrers& operator=(const Referrers& other) noexcept {
        if (this != &other) fields_.clear();
        return *this;
    }

    [[nodiscard]] bool covers(Index field) const { return field < fields_.size() && fields_[field]; }
    /// In the order of creation. The list holds until the next `add` or `remove`.
    const std::vector<Index>& of(Index field, Index target) { return (*fields_[field])[target]; }

    void add(Index field, Index entity, Index target) {
        if (field >= fields_.size()) fields_.resize(field + 1);
        if (!fields_[field]) fields_[field] = std::make_unique<ByTarget>();
        if (target == 0) return;
        std::vector<Index>& list = (*fields_[field])[target];
        list.insert(std::ranges::lower_bound(list, entity), entity);
    }
    /// The entity must have been added with this target.
    void remove(Index field, Index entity, Index target) {
        if (target == 0) return;
        std::vector<Index>& list = (*fields_[field])[target];
        list.erase(std::ranges::lower_bound(list, entity));
    }

private:
    using ByTarget = std::unordered_map<Index, std::vector<Index>>;
    std::vector<std::unique_ptr<ByTarget>> fields_;
};

} // namespace befall
