#include "runtime/godot/native/variant.h"

#include <cmath>

namespace befall::godot {

Text::Text(GDExtensionVariantType type, const char* text) : type_(type) {
    static const auto string = godotFunction<GDExtensionInterfaceStringNewWithUtf8Chars>("string_new_with_utf8_chars");
    static const auto name =
        godotFunction<GDExtensionInterfaceStringNameNewWithUtf8Chars>("string_name_new_with_utf8_chars");
    (type == GDEXTENSION_VARIANT_TYPE_STRING ? string : name)(get(), text);
}

Text::~Text() {
    static const auto destructorOf =
        godotFunction<GDExtensionInterfaceVariantGetPtrDestructor>("variant_get_ptr_destructor");
    destructorOf(type_)(get());
}

Variant::Variant(GDExtensionVariantType type) {
    static const auto construct = godotFunction<GDExtensionInterfaceVariantConstruct>("variant_construct");
    GDExtensionCallError error{};
    if (type != GDEXTENSION_VARIANT_TYPE_NIL) construct(type, opaque_.data(), nullptr, 0, &error);
}

Variant::Variant(GDExtensionVariantType type, void* value) {
    static const auto constructorOf =
        godotFunction<GDExtensionInterfaceGetVariantFromTypeConstructor>("get_variant_from_type_constructor");
    constructorOf(type)(opaque_.data(), value);
}

Variant::~Variant() {
    static const auto destroy = godotFunction<GDExtensionInterfaceVariantDestroy>("variant_destroy");
    destroy(opaque_.data());
}

Variant Variant::copyOf(GDExtensionConstVariantPtr other) {
    static const auto copy = godotFunction<GDExtensionInterfaceVariantNewCopy>("variant_new_copy");
    Variant made;
    copy(made.opaque_.data(), other);
    return made;
}

Variant Variant::of(bool flag) {
    GDExtensionBool own = flag ? 1 : 0;
    return {GDEXTENSION_VARIANT_TYPE_BOOL, &own};
}

Variant Variant::of(std::int64_t whole) { return {GDEXTENSION_VARIANT_TYPE_INT, &whole}; }

Variant Variant::of(double number) {
    constexpr double largestWhole = 0x1p53;
    if (number == std::floor(number) && std::abs(number) <= largestWhole) return of(static_cast<std::int64_t>(number));
    return {GDEXTENSION_VARIANT_TYPE_FLOAT, &number};
}

Variant Variant::of(const char* text) {
    return {GDEXTENSION_VARIANT_TYPE_STRING, Text(GDEXTENSION_VARIANT_TYPE_STRING, text).get()};
}

Variant Variant::of(const BefallData* data) {
    const BefallType type = befall_type(data);
    if (type == BEFALL_NULL) return Variant();
    if (type == BEFALL_FLAG) return of(befall_flag(data, nullptr));
    if (type == BEFALL_NUMBER) return of(befall_number(data, nullptr));
    if (type == BEFALL_TEXT) return of(befall_text(data, nullptr));
    Variant whole(type == BEFALL_LIST ? GDEXTENSION_VARIANT_TYPE_ARRAY : GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    for (std::size_t i = 0; i < befall_count(data); ++i) {
        const Variant part = of(befall_item(data, i));
        if (type == BEFALL_LIST)
            whole.call("append", {part.get()});
        else
            whole.set(befall_key(data, i), part);
    }
    return whole;
}

GDExtensionVariantType Variant::type() const {
    static const auto typeOf = godotFunction<GDExtensionInterfaceVariantGetType>("variant_get_type");
    return typeOf(get());
}

std::int64_t Variant::whole() const {
    static const auto readerOf =
        godotFunction<GDExtensionInterfaceGetVariantToTypeConstructor>("get_variant_to_type_constructor");
    std::int64_t value = 0;
    if (auto own = opaque_; type() == GDEXTENSION_VARIANT_TYPE_INT)
        readerOf(GDEXTENSION_VARIANT_TYPE_INT)(&value, own.data());
    return value;
}

std::optional<std::string> Variant::text() const {
    static const auto stringify = godotFunction<GDExtensionInterfaceVariantStringify>("variant_stringify");
    static const auto toUtf8 = godotFunction<GDExtensionInterfaceStringToUtf8Chars>("string_to_utf8_chars");
    if (type() == GDEXTENSION_VARIANT_TYPE_NIL) return std::nullopt;
    Text string(GDEXTENSION_VARIANT_TYPE_STRING, "");
    stringify(get(), string.get());
    std::string bytes(static_cast<std::size_t>(toUtf8(string.get(), nullptr, 0)), '\0');
    toUtf8(string.get(), bytes.data(), static_cast<GDExtensionInt>(bytes.size()));
    return bytes;
}

Variant Variant::call(const char* method, std::initializer_list<GDExtensionConstVariantPtr> arguments) {
    static const auto invoke = godotFunction<GDExtensionInterfaceVariantCall>("variant_call");
    Variant result;
    GDExtensionCallError error{};
    invoke(opaque_.data(), Text(GDEXTENSION_VARIANT_TYPE_STRING_NAME, method).get(), arguments.begin(),
           static_cast<GDExtensionInt>(arguments.size()), result.opaque_.data(), &error);
    return result;
}

void Variant::set(const char* key, const Variant& value) {
    static const auto store = godotFunction<GDExtensionInterfaceVariantSet>("variant_set");
    GDExtensionBool isValid = 0;
    store(opaque_.data(), of(key).get(), value.get(), &isValid);
}

} // namespace befall::godot
