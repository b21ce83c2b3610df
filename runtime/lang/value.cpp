#include "runtime/lang/value.h"

#include <algorithm>
#include <cstring>

namespace befall {

Index& StringPool::slotFor(const std::string& bytes) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = std::hash<std::string>()(bytes) & mask;
    while (slots_[at] != 0 && strings_[slots_[at]] != bytes) at = (at + 1) & mask;
    return slots_[at];
}

void StringPool::index(std::size_t slots) {
    slots_.assign(slots, 0);
    for (Index place = 1; place < strings_.size(); ++place)
        if (!strings_[place].empty()) slotFor(strings_[place]) = place;
}

Value StringPool::intern(const std::string& bytes) {
    if (bytes.empty()) return 0;
    if (slots_.size() < strings_.size() * 2) index(std::bit_ceil(strings_.size() * 3));
    Index& place = slotFor(bytes);
    if (place != 0) return place;
    if (free_.empty()) {
        free_.push_back(sizeOf(strings_));
        strings_.emplace_back();
    }
    place = free_.back();
    free_.pop_back();
    strings_[place] = bytes;
    return place;
}

void StringPool::keepOnly(const std::vector<bool>& inUse) {
    for (Index place = 1; place < strings_.size(); ++place) {
        if (inUse[place] || strings_[place].empty()) continue;
        std::string().swap(strings_[place]);
        free_.push_back(place);
    }
    index(slots_.size());
}

namespace sets {
namespace {
unsigned bitsOf(char byte) { return static_cast<unsigned char>(byte); }

constexpr std::size_t wordSize = sizeof(std::uint64_t);
std::uint64_t wordAt(std::string_view set, std::size_t at) {
    std::uint64_t word = 0;
    std::memcpy(&word, &set[at], wordSize);
    return word;
}
} // namespace

std::size_t firstUsedByte(std::string_view set, std::size_t from) {
    while (from + wordSize <= set.size() && wordAt(set, from) == 0) from += wordSize;
    while (from < set.size() && set[from] == 0) ++from;
    return from;
}

void add(std::string& set, Index member) {
    set.resize(std::max<std::size_t>(set.size(), (member / 8) + 1));
    set[member / 8] = static_cast<char>(bitsOf(set[member / 8]) | (1U << (member % 8)));
}

std::string united(std::string set, std::string_view other) {
    set.resize(std::max(set.size(), other.size()));
    for (std::size_t i = firstUsedByte(other, 0); i < other.size(); ++i)
        set[i] = static_cast<char>(bitsOf(set[i]) | bitsOf(other[i]));
    return set;
}

std::string without(std::string set, std::string_view other) {
    for (std::size_t i = firstUsedByte(other, 0); i < std::min(set.size(), other.size()); ++i)
        set[i] = static_cast<char>(bitsOf(set[i]) & ~bitsOf(other[i]));
    while (!set.empty() && set.back() == 0) set.pop_back();
    return set;
}

std::vector<Index> members(std::string_view set) {
    std::vector<Index> found;
    for (Index member = next(set, 0); member != noIndex; member = next(set, member + 1)) found.push_back(member);
    return found;
}

} // namespace sets
} // namespace befall
