#pragma once

#include <array>
#include <befall.h>
#include <gdextension_interface.h>
#include <initializer_list>
#include <optional>
#include <string>

namespace befall::godot {

/// Godot sets it before anything else is called.
inline GDExtensionInterfaceGetProcAddress findInGodot = nullptr;

template <class Function> Function godotFunction(const char* name) {
    return reinterpret_cast<Function>(findInGodot(name));
}

/// A String or a StringName of Godot's.
class Text {
public:
    Text(GDExtensionVariantType type, const char* text);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;
    ~Text();

    [[nodiscard]] void* get() { return static_cast<void*>(&opaque_); }

private:
    GDExtensionVariantType type_;
    void* opaque_ = nullptr;
};

class Variant {
public:
    /// An empty one of this type.
    explicit Variant(GDExtensionVariantType type = GDEXTENSION_VARIANT_TYPE_NIL);
    /// `value` points to what Godot holds for this type.
    Variant(GDExtensionVariantType type, void* value);
    Variant(Variant&& other) noexcept : opaque_(other.opaque_) { other.opaque_ = {}; }
    Variant& operator=(Variant&&) = delete;
    ~Variant();

    [[nodiscard]] static Variant copyOf(GDExtensionConstVariantPtr other);
    [[nodiscard]] static Variant of(bool flag);
    [[nodiscard]] static Variant of(std::int64_t whole);
    /// A whole number becomes an int.
    [[nodiscard]] static Variant of(double number);
    [[nodiscard]] static Variant of(const char* text);
    [[nodiscard]] static Variant of(const BefallData* data);

    [[nodiscard]] GDExtensionVariantType type() const;
    /// 0 unless it is an int.
    [[nodiscard]] std::int64_t whole() const;
    /// Nothing for null.
    [[nodiscard]] std::optional<std::string> text() const;
    Variant call(const char* method, std::initializer_list<GDExtensionConstVariantPtr> arguments = {});
    void set(const char* key, const Variant& value);

    [[nodiscard]] const void* get() const { return opaque_.data(); }

private:
    std::array<std::uint64_t, 5> opaque_ = {}; ///< enough for a Godot of double precision; all zeros is null
};

} // namespace befall::godot
