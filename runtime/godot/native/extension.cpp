// The class BefallNative: befall.h as static methods, for the addon's scripts alone. A handle is an int. Each method
// gives a Dictionary: `value` and perhaps `report`, or else `code` and `message`.
#include "runtime/godot/native/variant.h"

#include <bit>
#include <deque>
#include <span>
#include <vector>

namespace befall::godot {
namespace {

template <class Pointer> Pointer pointerFrom(std::int64_t number) {
    return std::bit_cast<Pointer>(static_cast<std::uintptr_t>(number));
}

/// The arguments and the result of one call. The first argument is the handle.
class Call {
public:
    explicit Call(std::span<const GDExtensionConstVariantPtr> arguments) : arguments_(arguments) {}

    [[nodiscard]] Variant at(std::size_t place) const {
        return place < arguments_.size() ? Variant::copyOf(arguments_[place]) : Variant();
    }
    [[nodiscard]] BefallPack* pack() const { return pointerFrom<BefallPack*>(at(0).whole()); }
    [[nodiscard]] BefallWorld* world() const { return pointerFrom<BefallWorld*>(at(0).whole()); }
    [[nodiscard]] std::uint64_t whole(std::size_t place) const { return static_cast<std::uint64_t>(at(place).whole()); }
    /// Null for an empty one.
    const char* text(std::size_t place) { return kept(at(place)); }
    [[nodiscard]] std::size_t size(std::size_t place) const { return at(place).text().value_or("").size(); }
    [[nodiscard]] std::size_t count(std::size_t place) const {
        return static_cast<std::size_t>(at(place).call("size").whole());
    }
    const char* const* ids(std::size_t place) {
        for (std::int64_t i = 0; static_cast<std::size_t>(i) < count(place); ++i)
            ids_.push_back(kept(at(place).call("get", {Variant::of(i).get()})));
        return ids_.data();
    }

    bool check(BefallError* error) {
        if (!error) return true;
        result.set("code", Variant::of(befall_error_code(error)));
        result.set("message", Variant::of(befall_error_message(error)));
        befall_free(error);
        return false;
    }

    /// For a function whose last argument takes a result of this type.
    template <class Value, class Function, class... Arguments> void give(Function function, Arguments... arguments) {
        if (Value value{}; check(function(arguments..., &value))) result.set("value", variantOf(value));
    }

    /// As JSON, for a file.
    template <class Function, class... Arguments> void giveText(Function function, Arguments... arguments) {
        BefallData* data = nullptr;
        if (check(function(arguments..., &data))) result.set("value", Variant::of(befall_json(data, nullptr)));
        befall_free(data);
    }

    void giveWorldFromFile(decltype(&befall_load) function) {
        BefallWorld* made = nullptr;
        BefallData* report = nullptr;
        if (!check(function(pack(), text(1), size(1), &made, &report))) return;
        result.set("value", variantOf(made));
        result.set("report", variantOf(report));
    }

    Variant result{GDEXTENSION_VARIANT_TYPE_DICTIONARY};

private:
    const char* kept(const Variant& value) {
        const std::string& own = texts_.emplace_back(value.text().value_or(""));
        return own.empty() ? nullptr : own.c_str();
    }

    static Variant variantOf(bool flag) { return Variant::of(flag); }
    static Variant variantOf(std::uint64_t hash) { return Variant::of(static_cast<std::int64_t>(hash)); }
    static Variant variantOf(void* handle) {
        return Variant::of(static_cast<std::int64_t>(std::bit_cast<std::uintptr_t>(handle)));
    }
    static Variant variantOf(BefallData* data) {
        Variant value = Variant::of(data);
        befall_free(data);
        return value;
    }

    std::span<const GDExtensionConstVariantPtr> arguments_;
    std::deque<std::string> texts_;
    std::vector<const char*> ids_;
};

/// `context` is the instance id of an object with a method `answer`, which gives JSON or null.
const char* askScript(void* context, const char* formula, const BefallData* arguments) {
    static const auto objectOf =
        godotFunction<GDExtensionInterfaceObjectGetInstanceFromId>("object_get_instance_from_id");
    thread_local std::optional<std::string> answer;
    GDExtensionObjectPtr object = objectOf(std::bit_cast<std::uintptr_t>(context));
    if (!object) return nullptr;
    answer = Variant(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&object))
                 .call("answer", {Variant::of(formula).get(), Variant::of(arguments).get()})
                 .text();
    return answer ? answer->c_str() : nullptr;
}

struct Method {
    const char* name;
    void (*run)(Call& c);
};

using Data = BefallData*;

// clang-format off
std::array methods = {
    Method{"version", [](Call& c) { c.result.set("value", Variant::of(befall_version())); }},
    Method{"release", [](Call& c) { befall_free(c.world()); }},
    Method{"pack_load", [](Call& c) { c.give<BefallPack*>(befall_pack_load, c.text(0), c.size(0)); }},
    Method{"describe", [](Call& c) { c.give<Data>(befall_pack_describe, c.pack(), c.text(1)); }},
    Method{"with_callback", [](Call& c) {
        c.give<BefallPack*>(befall_pack_with_callback, c.pack(), askScript, pointerFrom<void*>(c.at(1).whole())); }},
    Method{"with_recorder", [](Call& c) { c.give<BefallPack*>(befall_pack_with_recorder, c.pack()); }},
    Method{"start", [](Call& c) { c.give<BefallWorld*>(befall_start, c.pack(), c.text(1), c.whole(2), c.text(3)); }},
    Method{"resume", [](Call& c) { c.giveWorldFromFile(befall_load); }},
    Method{"replay", [](Call& c) { c.giveWorldFromFile(befall_replay); }},
    Method{"save", [](Call& c) { c.giveText(befall_save, c.world()); }},
    Method{"recording", [](Call& c) { c.giveText(befall_recording, c.world(), c.text(1)); }},
    Method{"copy", [](Call& c) { c.give<BefallWorld*>(befall_copy, c.world()); }},
    Method{"state_hash", [](Call& c) { c.give<std::uint64_t>(befall_hash, c.world()); }},
    Method{"has_ended", [](Call& c) { c.result.set("value", Variant::of(befall_has_ended(c.world()))); }},
    Method{"step", [](Call& c) { c.check(befall_step(c.world())); }},
    Method{"run_pool", [](Call& c) { c.check(befall_run_pool_with(c.world(), c.text(1), c.text(2), c.text(3))); }},
    Method{"fire", [](Call& c) { c.give<bool>(befall_fire_with, c.world(), c.text(1), c.text(2)); }},
    Method{"refresh", [](Call& c) { c.check(befall_refresh(c.world())); }},
    Method{"offers", [](Call& c) { c.give<Data>(befall_offers, c.world(), c.text(1)); }},
    Method{"targets", [](Call& c) { c.give<Data>(befall_targets, c.world(), c.whole(1), c.text(2), c.ids(3), c.count(3)); }},
    Method{"preview", [](Call& c) { c.give<Data>(befall_preview, c.world(), c.whole(1), c.text(2), c.ids(3), c.count(3)); }},
    Method{"answer", [](Call& c) { c.check(befall_answer(c.world(), c.whole(1), c.text(2), c.ids(3), c.count(3))); }},
    Method{"auto_answer", [](Call& c) { c.check(befall_auto_answer(c.world(), c.text(1), c.whole(2) != 0)); }},
    Method{"drain", [](Call& c) { c.give<Data>(befall_drain, c.world(), c.text(1)); }},
    Method{"peek", [](Call& c) { c.give<Data>(befall_peek, c.world(), c.text(1)); }},
    Method{"value", [](Call& c) { c.give<Data>(befall_get, c.world(), c.text(1), c.text(2)); }},
    Method{"evaluate", [](Call& c) { c.give<Data>(befall_evaluate, c.world(), c.text(1), c.text(2)); }},
    Method{"read", [](Call& c) { c.give<Data>(befall_read, c.world()); }},
    Method{"read_entity", [](Call& c) { c.give<Data>(befall_read_entity, c.world(), c.text(1)); }},
    Method{"describe_entity", [](Call& c) { c.give<Data>(befall_describe_entity, c.world(), c.text(1), c.text(2)); }},
    Method{"write", [](Call& c) { c.check(befall_write(c.world(), c.text(1), c.size(1))); }},
};
// clang-format on

void callMethod(void* method, GDExtensionClassInstancePtr /*instance*/, const GDExtensionConstVariantPtr* arguments,
                GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    static const auto copy = godotFunction<GDExtensionInterfaceVariantNewCopy>("variant_new_copy");
    Call call({arguments, static_cast<std::size_t>(count)});
    static_cast<const Method*>(method)->run(call);
    copy(result, call.result.get());
    error->error = GDEXTENSION_CALL_OK;
}

constexpr auto nameType = GDEXTENSION_VARIANT_TYPE_STRING_NAME;

void addClass(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    Text className(nameType, "BefallNative");
    Text noName(nameType, "");
    Text noHint(GDEXTENSION_VARIANT_TYPE_STRING, "");
    GDExtensionClassCreationInfo2 info{};
    info.is_abstract = info.is_exposed = 1;
    godotFunction<GDExtensionInterfaceClassdbRegisterExtensionClass2>("classdb_register_extension_class2")(
        library, className.get(), Text(nameType, "Object").get(), &info);
    GDExtensionPropertyInfo result{GDEXTENSION_VARIANT_TYPE_DICTIONARY, noName.get(), noName.get(), 0, noHint.get(), 0};
    for (Method& method : methods) {
        Text name(nameType, method.name);
        GDExtensionClassMethodInfo own{};
        own.name = name.get();
        own.method_userdata = &method;
        own.call_func = callMethod;
        own.method_flags =
            std::uint32_t{GDEXTENSION_METHOD_FLAG_STATIC} | std::uint32_t{GDEXTENSION_METHOD_FLAG_VARARG};
        own.has_return_value = 1;
        own.return_value_info = &result;
        godotFunction<GDExtensionInterfaceClassdbRegisterExtensionClassMethod>(
            "classdb_register_extension_class_method")(library, className.get(), &own);
    }
}

void removeClass(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    godotFunction<GDExtensionInterfaceClassdbUnregisterExtensionClass>("classdb_unregister_extension_class")(
        library, Text(nameType, "BefallNative").get());
}

} // namespace
} // namespace befall::godot

#ifdef _WIN32
#define BEFALL_GODOT_EXPORT __declspec(dllexport)
#else
#define BEFALL_GODOT_EXPORT __attribute__((visibility("default")))
#endif

// NOLINTNEXTLINE(readability-identifier-naming): befall.gdextension names it
extern "C" BEFALL_GODOT_EXPORT GDExtensionBool befall_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                                 GDExtensionClassLibraryPtr library,
                                                                 GDExtensionInitialization* initialization) {
    befall::godot::findInGodot = find;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, library, befall::godot::addClass, befall::godot::removeClass};
    return 1;
}
