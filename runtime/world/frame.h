#pragma once

#include "runtime/lang/value.h"

#include <array>

namespace befall {

/// The values of roles and locals, by slot. A small one needs no allocation.
class Frame {
public:
    explicit Frame(Index size = 0) {
        if (size > inlineSlots) spilled_.resize(size);
    }
    [[nodiscard]] Value* data() { return spilled_.empty() ? inline_.data() : spilled_.data(); }
    [[nodiscard]] const Value* data() const { return spilled_.empty() ? inline_.data() : spilled_.data(); }
    Value& operator[](Index slot) { return data()[slot]; }
    Value operator[](Index slot) const { return data()[slot]; }

private:
    static constexpr Index inlineSlots = 8;
    std::array<Value, inlineSlots> inline_{};
    std::vector<Value> spilled_;
};

} // namespace befall
