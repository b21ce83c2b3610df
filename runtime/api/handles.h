#pragma once

#ifdef _WIN32
#define BEFALL_API __declspec(dllexport)
#else
#define BEFALL_API __attribute__((visibility("default")))
#endif

#include "runtime/game/replay.h"
#include "runtime/include/befall.h"
#include "runtime/rules/pack.h"

namespace befall::api {

/// Every handle begins with its tag, by which one of the wrong type is known.
enum class Tag : std::uint32_t { Pack = 0xBEFA1101, World, Data, Part, Error, LastingError };
struct Handle {
    Tag tag;
};

} // namespace befall::api

struct BefallPack : befall::api::Handle {
    befall::LoadedPack loaded;
    std::shared_ptr<const befall::Answerer> answerer = {};
    bool records = false;
};

struct BefallWorld : befall::api::Handle {
    befall::Game game;
    BefallPack pack;
    std::unique_ptr<befall::Recorder> recorder = nullptr;
    bool isBroken = false; ///< memory ran out in the middle of play
};

struct BefallData : befall::api::Handle {
    const befall::Json* json = nullptr;
    std::unique_ptr<const befall::Json> whole = nullptr; ///< only the root has it
    mutable std::vector<BefallData> parts = {};          ///< made when first asked for
    mutable std::string written = {};
};

struct BefallError : befall::api::Handle {
    std::string code;
    std::string message;
};

namespace befall::api {

[[nodiscard]] bool hasTag(const void* handle, Tag tag);
/// These throw a Refusal for a wrong handle.
[[nodiscard]] const LoadedPack& packOf(const BefallPack* handle);
[[nodiscard]] const Game& gameOf(const BefallWorld* handle);
/// Throws a Refusal while the world waits for the game's callback.
void refuseIfBusy(const BefallWorld* handle);
/// Throws a Refusal for null.
[[nodiscard]] std::string required(const char* text, const char* name);
[[nodiscard]] std::string_view bytesOf(const char* bytes, std::size_t size);

[[nodiscard]] BefallData* dataOf(Json json);
/// Turns the exception that is being handled into an error.
[[nodiscard]] BefallError* currentError() noexcept;

template <class Action> BefallError* guarded(Action action) noexcept {
    try {
        action();
        return nullptr;
    } catch (...) {
        return currentError();
    }
}

/// Stores what `make` gives, or else nothing.
template <class Result, class Make> BefallError* giving(Result* result, Make make) noexcept {
    return guarded([&] {
        if (!result) throw Refusal("bad-argument", "The pointer for the result is NULL.");
        *result = {};
        *result = make();
    });
}

template <class Action> BefallError* changing(BefallWorld* world, Action action) noexcept {
    return guarded([&] {
        refuseIfBusy(world);
        if (gameOf(world).world.state().ended) throw Refusal("ended", "The playthrough is over.");
        try {
            action(world->game);
        } catch (const Refusal&) {
            throw;
        } catch (...) {
            world->isBroken = true;
            throw;
        }
    });
}

} // namespace befall::api
