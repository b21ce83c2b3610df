#include "runtime/api/handles.h"

#include <cstring>

namespace befall::api {
namespace {

// Short enough that making it needs no memory.
BefallError* outOfMemory() noexcept {
    static BefallError lasting{{Tag::LastingError}, "no-memory", "Out of memory."};
    return &lasting;
}

bool isError(const void* handle) { return hasTag(handle, Tag::Error) || hasTag(handle, Tag::LastingError); }

[[noreturn]] void refuseHandle(const void* handle, const std::string& wanted) {
    std::string given = handle ? "something else" : "NULL";
    if (hasTag(handle, Tag::Pack)) given = "a BefallPack";
    if (hasTag(handle, Tag::World)) given = "a BefallWorld";
    if (hasTag(handle, Tag::Data) || hasTag(handle, Tag::Part)) given = "a BefallData";
    if (isError(handle)) given = "a BefallError";
    throw Refusal("wrong-handle", "This needs a " + wanted + ", and was given " + given + ".");
}

} // namespace

bool hasTag(const void* handle, Tag tag) { return handle && std::memcmp(handle, &tag, sizeof tag) == 0; }

const LoadedPack& packOf(const BefallPack* handle) {
    if (!hasTag(handle, Tag::Pack)) refuseHandle(handle, "BefallPack");
    return handle->loaded;
}

const Game& gameOf(const BefallWorld* handle) {
    if (!hasTag(handle, Tag::World)) refuseHandle(handle, "BefallWorld");
    if (handle->isBroken) throw Refusal("broken", "This world failed in the middle of play. Free it, and load a save.");
    return handle->game;
}

void refuseIfBusy(const BefallWorld* handle) {
    if (gameOf(handle).world.state().callsToGame > 0)
        throw Refusal("busy", "A callback cannot change, copy or save the world that called it.");
}

std::string required(const char* text, const char* name) {
    if (!text) throw Refusal("bad-argument", std::string("The ") + name + " is NULL.");
    return text;
}

std::string_view bytesOf(const char* bytes, std::size_t size) {
    if (!bytes && size > 0) throw Refusal("bad-argument", "The bytes are NULL.");
    return {bytes ? bytes : "", size};
}

BefallData* dataOf(Json json) {
    auto whole = std::make_unique<const Json>(std::move(json));
    const Json* root = whole.get();
    return new BefallData{{Tag::Data}, root, std::move(whole)};
}

BefallError* currentError() noexcept {
    try {
        try {
            throw;
        } catch (const Refusal& refusal) {
            return new BefallError{{Tag::Error}, refusal.code, refusal.what()};
        } catch (const std::bad_alloc&) {
            return outOfMemory();
        } catch (const std::exception& error) {
            return new BefallError{{Tag::Error}, "internal", error.what()};
        }
    } catch (...) {
        return outOfMemory();
    }
}

} // namespace befall::api

using namespace befall::api;

const char* befall_version() { return BEFALL_VERSION; }

void befall_free(void* handle) {
    if (hasTag(handle, Tag::Pack))
        delete static_cast<BefallPack*>(handle);
    else if (hasTag(handle, Tag::World))
        delete static_cast<BefallWorld*>(handle);
    else if (hasTag(handle, Tag::Data))
        delete static_cast<BefallData*>(handle);
    else if (hasTag(handle, Tag::Error))
        delete static_cast<BefallError*>(handle);
}

const char* befall_error_code(const BefallError* error) { return isError(error) ? error->code.c_str() : ""; }

const char* befall_error_message(const BefallError* error) { return isError(error) ? error->message.c_str() : ""; }

void* befall_allocate(size_t size) { return ::operator new(size, std::nothrow); }

void befall_deallocate(void* memory) { ::operator delete(memory); }
