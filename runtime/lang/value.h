#pragma once

#include "runtime/base/index.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace befall {

/// Every value is a double, and its static type says how to read it: a bool is 0 or 1, an enum value its position,
/// an entity its number (0 is none), a text or a set its place in a StringPool.
using Value = double;

constexpr Index indexOf(Value value) { return static_cast<Index>(value); }
/// As std::round, which is a slow call on most processors, for a number within ±2^53.
inline Value rounded(Value value) {
    // The largest number below one half: adding a half itself would carry 0.49999999999999994 over to 1.
    constexpr Value nearlyHalf = 0.49999999999999994;
    return static_cast<Value>(static_cast<std::int64_t>(value + std::copysign(nearlyHalf, value)));
}

struct Type {
    enum class Base : std::uint8_t { Int, Number, Bool, Text, Enum, Set, Entity };
    Base base = Base::Int;
    Index of = noIndex; ///< the enum or kind; absent for `[]` and `none`, which fit any

    [[nodiscard]] bool isNumeric() const { return base == Base::Int || base == Base::Number; }
    [[nodiscard]] bool is(Base other) const { return base == other; }
    [[nodiscard]] bool accepts(const Type& other) const {
        return isNumeric() ? other.isNumeric() : base == other.base && (of == other.of || other.of == noIndex);
    }
    bool operator==(const Type&) const = default;
};

inline constexpr Type intType{Type::Base::Int};
inline constexpr Type numberType{Type::Base::Number};
inline constexpr Type boolType{Type::Base::Bool};
inline constexpr Type textType{Type::Base::Text};

/// How a value by key is filed: never 0, which is left for what has no key, and for none.
constexpr Index keyOf(Value key, bool isEntity) { return indexOf(key) + (isEntity ? 0 : 1); }

/// A set is a string of bits, one for each enum value, with no trailing zero byte.
namespace sets {
inline bool has(std::string_view set, Index member) {
    return member / 8 < set.size() &&
           ((static_cast<unsigned>(static_cast<unsigned char>(set[member / 8])) >> (member % 8)) & 1U) != 0;
}
void add(std::string& set, Index member);
[[nodiscard]] std::string united(std::string set, std::string_view other);
[[nodiscard]] std::string without(std::string set, std::string_view other);
/// Quick in a large set with few members. It gives the size if there is none.
[[nodiscard]] std::size_t firstUsedByte(std::string_view set, std::size_t from);
/// The lowest member that is at least `from`, or noIndex.
inline Index next(std::string_view set, Index from) {
    for (Index byte = from / 8, skipped = from % 8; byte < set.size(); ++byte, skipped = 0) {
        if (const unsigned bits = static_cast<unsigned>(static_cast<unsigned char>(set[byte])) >> skipped; bits != 0)
            return (byte * 8) + skipped + static_cast<Index>(std::countr_zero(bits));
        if (set.size() - byte > 8) byte = static_cast<Index>(firstUsedByte(set, byte + 1)) - 1;
    }
    return noIndex;
}
[[nodiscard]] std::vector<Index> members(std::string_view set);
} // namespace sets

/// Keeps each text and set once, so that equal ones are equal numbers. Place 0 is the empty one.
class StringPool {
public:
    Value intern(const std::string& bytes);
    [[nodiscard]] const std::string& at(Value place) const { return strings_[indexOf(place)]; }
    [[nodiscard]] std::size_t size() const { return strings_.size() - free_.size() - 1; }
    /// Every place is below this.
    [[nodiscard]] std::size_t placeCount() const { return strings_.size(); }
    /// Frees the places that are not `inUse`, to be given out again.
    void keepOnly(const std::vector<bool>& inUse);

private:
    Index& slotFor(const std::string& bytes);
    void index(std::size_t slots);

    std::vector<std::string> strings_{std::string()};
    std::vector<Index> slots_; ///< places by open addressing, which is copied in one piece; 0 is a free slot
    std::vector<Index> free_;
};

} // namespace befall
