#pragma once

#include "runtime/lang/value.h"

#include <array>
#include <memory>

namespace befall {

/// The values of roles and locals, by slot. A small one needs no allocation.
class Frame {
public:
    explicit Frame(Index size = 0) {
        if (size > inlineSlots) spill(size, nullptr);
    }
    Frame(const Frame& other) : inline_(other.inline_) {
        if (other.spilled_) spill(sizeOf(*other.spilled_), other.data());
    }
    Frame(Frame&&) noexcept = default;
    Frame& operator=(const Frame& other) { return *this = Frame(other); }
    Frame& operator=(Frame&&) noexcept = default;

    [[nodiscard]] Value* data() { return spilled_ ? spilled_->data() : inline_.data(); }
    [[nodiscard]] const Value* data() const { return spilled_ ? spilled_->data() : inline_.data(); }
    Value& operator[](Index slot) { return data()[slot]; }
    Value operator[](Index slot) const { return data()[slot]; }

private:
    [[gnu::cold, gnu::noinline]] void spill(Index size, const Value* values) {
        spilled_ = values ? std::make_unique<std::vector<Value>>(values, values + size)
                          : std::make_unique<std::vector<Value>>(size);
    }

    static constexpr Index inlineSlots = 8;
    std::array<Value, inlineSlots> inline_{};
    std::unique_ptr<std::vector<Value>> spilled_;
};

} // namespace befall
