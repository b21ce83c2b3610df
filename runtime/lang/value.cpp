#include "runtime/lang/value.h"

#include <algorithm>
#include <utility>

namespace befall {

Value StringPool::intern(const std::string& bytes) {
    if (bytes.empty()) return 0;
    const auto [place, isNew] = places_.try_emplace(bytes, free_.empty() ? sizeOf(strings_) : free_.back());
    if (isNew && free_.empty()) {
        strings_.push_back(bytes);
    } else if (isNew) {
        strings_[place->second] = bytes;
        free_.pop_back();
    }
    return place->second;
}

void StringPool::keepOnly(const std::vector<bool>& inUse) {
    for (Index place = 1; place < strings_.size(); ++place) {
        if (inUse[place] || strings_[place].empty()) continue;
        places_.erase(std::exchange(strings_[place], {}));
        free_.push_back(place);
    }
}

namespace sets {
namespace {
unsigned bitsOf(char byte) { return static_cast<unsigned char>(byte); }
} // namespace

void add(std::string& set, Index member) {
    set.resize(std::max<std::size_t>(set.size(), (member / 8) + 1));
    set[member / 8] = static_cast<char>(bitsOf(set[member / 8]) | (1U << (member % 8)));
}

std::string united(std::string set, std::string_view other) {
    set.resize(std::max(set.size(), other.size()));
    for (std::size_t i = 0; i < other.size(); ++i) set[i] = static_cast<char>(bitsOf(set[i]) | bitsOf(other[i]));
    return set;
}

std::string without(std::string set, std::string_view other) {
    for (std::size_t i = 0; i < std::min(set.size(), other.size()); ++i)
        set[i] = static_cast<char>(bitsOf(set[i]) & ~bitsOf(other[i]));
    while (!set.empty() && set.back() == 0) set.pop_back();
    return set;
}

std::vector<Index> members(std::string_view set) {
    std::vector<Index> found;
    for (Index member = 0; member < set.size() * 8; ++member)
        if (has(set, member)) found.push_back(member);
    return found;
}

} // namespace sets
} // namespace befall
