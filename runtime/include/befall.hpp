// befall.h for C++17: handles that free themselves, and results that hold a value or an error. It throws nothing of
// its own. Each method does what the C function of the same name does; an empty string stands for NULL.
#pragma once

#include "befall.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The inline namespace keeps these names apart from those inside a static libbefall.
namespace befall { // NOLINT(modernize-concat-nested-namespaces): that would need C++20
inline namespace v1 {

struct Error {
    std::string code;
    std::string message;
};

/// True if the call went well.
class [[nodiscard]] Status {
public:
    explicit Status(BefallError* error) : error_{befall_error_code(error), befall_error_message(error)} {
        befall_free(error);
    }
    explicit operator bool() const { return error_.code.empty(); }
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
};

/// After a failure the value is empty or 0, and is safe to use.
template <class Value> class [[nodiscard]] Result : public Status {
public:
    Result(BefallError* error, Value value) : Status(error), value_(std::move(value)) {}
    Result(const Status& status, Value value) : Status(status), value_(std::move(value)) {}
    Value& operator*() & { return value_; }
    const Value& operator*() const& { return value_; }
    Value operator*() && { return std::move(value_); }
    Value* operator->() { return &value_; }
    const Value* operator->() const { return &value_; }

private:
    Value value_;
};

/// A result or a part of one. A part keeps the whole alive; what is not there reads as empty.
class Data {
public:
    explicit Data(BefallData* whole = nullptr) : data_(whole, befall_free) {}

    [[nodiscard]] BefallType type() const { return befall_type(data_.get()); }
    [[nodiscard]] std::size_t size() const { return befall_count(data_.get()); }
    [[nodiscard]] Data operator[](const std::string& key) const {
        return {*this, befall_member(data_.get(), key.c_str())};
    }
    [[nodiscard]] Data operator[](std::size_t index) const { return {*this, befall_item(data_.get(), index)}; }
    [[nodiscard]] std::string key(std::size_t index) const { return befall_key(data_.get(), index); }
    [[nodiscard]] std::string text() const { return befall_text(data_.get(), nullptr); }
    [[nodiscard]] double number() const { return befall_number(data_.get(), nullptr); }
    [[nodiscard]] bool flag() const { return befall_flag(data_.get(), nullptr); }
    [[nodiscard]] std::string json() const { return befall_json(data_.get(), nullptr); }

    struct Cursor {
        const Data* list;
        std::size_t index;
        Data operator*() const { return (*list)[index]; }
        void operator++() { ++index; }
        bool operator!=(const Cursor& other) const { return index != other.index; }
    };
    [[nodiscard]] Cursor begin() const { return {this, 0}; }
    [[nodiscard]] Cursor end() const { return {this, size()}; }

    /// Of what someone else frees.
    [[nodiscard]] static Data borrowed(const BefallData* data) { return {Data(), data}; }

private:
    Data(const Data& whole, const BefallData* part) : data_(whole.data_, part) {}

    std::shared_ptr<const BefallData> data_;
};

using Ids = std::vector<std::string>;

namespace detail {

inline const char* orNull(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

inline std::vector<const char*> pointersTo(const Ids& ids) {
    std::vector<const char*> pointers;
    pointers.reserve(ids.size());
    for (const std::string& id : ids) pointers.push_back(orNull(id));
    return pointers;
}

/// Calls a C function whose last argument takes its result.
template <class Value, class Raw, class Function, class... Arguments>
Result<Value> call(Function function, Arguments... arguments) {
    Raw raw{};
    BefallError* error = function(arguments..., &raw);
    return {error, Value(raw)};
}

template <class Function, class... Arguments> Result<Data> fetch(Function function, Arguments... arguments) {
    return call<Data, BefallData*>(function, arguments...);
}

} // namespace detail

/// Derive from this to answer external formulas.
class Callback {
public:
    virtual ~Callback() = default;
    /// The value as JSON, or nothing to let the formula's own value stand in. It must not throw, or keep `arguments`.
    virtual std::optional<std::string> answer(const std::string& formula, const Data& arguments) = 0;

private:
    friend class Pack;
    static const char* call(void* context, const char* formula, const BefallData* arguments) noexcept {
        Callback& own = *static_cast<Callback*>(context);
        own.answer_ = own.answer(formula, Data::borrowed(arguments));
        return own.answer_ ? own.answer_->c_str() : nullptr;
    }

    std::optional<std::string> answer_;
};

class World {
public:
    explicit World(BefallWorld* owned = nullptr) : world_(owned, befall_free) {}
    [[nodiscard]] BefallWorld* handle() const { return world_.get(); }

    Result<std::string> save() const {
        BefallData* raw = nullptr;
        BefallError* error = befall_save(handle(), &raw);
        return {error, Data(raw).json()};
    }
    /// `notes` is a JSON list.
    Result<std::string> recording(const std::string& notes = {}) const {
        const Result<Data> made = detail::fetch(befall_recording, handle(), detail::orNull(notes));
        return {made, made->json()};
    }
    Result<World> copy() const { return detail::call<World, BefallWorld*>(befall_copy, handle()); }
    Result<uint64_t> hash() const { return detail::call<uint64_t, uint64_t>(befall_hash, handle()); }

    [[nodiscard]] bool hasEnded() const { return befall_has_ended(handle()); }
    Status step() { return Status(befall_step(world_.get())); }
    Status runPool(const std::string& pool, const std::string& entity = {}) {
        return Status(befall_run_pool(world_.get(), pool.c_str(), detail::orNull(entity)));
    }
    /// The value tells whether it got past its gates.
    Result<bool> fire(const std::string& event, const Ids& cast = {}) {
        return detail::call<bool, bool>(befall_fire, world_.get(), event.c_str(), detail::pointersTo(cast).data(),
                                        cast.size());
    }
    /// `with` is a JSON object of roles and parameters.
    Status runPoolWith(const std::string& pool, const std::string& with, const std::string& entity = {}) {
        return Status(befall_run_pool_with(world_.get(), pool.c_str(), detail::orNull(entity), detail::orNull(with)));
    }
    Result<bool> fireWith(const std::string& event, const std::string& with) {
        return detail::call<bool, bool>(befall_fire_with, world_.get(), event.c_str(), detail::orNull(with));
    }
    Status refresh() { return Status(befall_refresh(world_.get())); }

    Result<Data> offers(const std::string& language = {}) const {
        return detail::fetch(befall_offers, handle(), detail::orNull(language));
    }
    Result<Data> targets(uint64_t offer, const std::string& choice, const Ids& picked = {}) const {
        return detail::fetch(befall_targets, handle(), offer, choice.c_str(), detail::pointersTo(picked).data(),
                             picked.size());
    }
    Result<Data> preview(uint64_t offer, const std::string& choice, const Ids& targets = {}) const {
        return detail::fetch(befall_preview, handle(), offer, choice.c_str(), detail::pointersTo(targets).data(),
                             targets.size());
    }
    Status answer(uint64_t offer, const std::string& choice, const Ids& targets = {}) {
        return Status(
            befall_answer(world_.get(), offer, choice.c_str(), detail::pointersTo(targets).data(), targets.size()));
    }
    /// Of an item of `offers`.
    [[nodiscard]] static uint64_t idOf(const Data& offer) { return static_cast<uint64_t>(offer["id"].number()); }
    Status autoAnswer(const std::string& player = "random", bool onlyRequired = false) {
        return Status(befall_auto_answer(world_.get(), player.c_str(), onlyRequired));
    }
    Result<Data> drain(const std::string& language = {}) {
        return detail::fetch(befall_drain, world_.get(), detail::orNull(language));
    }
    Result<Data> peek(const std::string& language = {}) const {
        return detail::fetch(befall_peek, handle(), detail::orNull(language));
    }

    Result<double> number(const std::string& variable, const std::string& entity = {}) const {
        return detail::call<double, double>(befall_get_number, handle(), detail::orNull(entity), variable.c_str());
    }
    Result<Data> get(const std::string& variable, const std::string& entity = {}) const {
        return detail::fetch(befall_get, handle(), detail::orNull(entity), variable.c_str());
    }
    Status setNumber(const std::string& variable, double value, const std::string& entity = {}) {
        return Status(befall_set_number(world_.get(), detail::orNull(entity), variable.c_str(), value));
    }
    /// Nothing is `none`.
    Status setText(const std::string& variable, const std::optional<std::string>& text,
                   const std::string& entity = {}) {
        return Status(
            befall_set_text(world_.get(), detail::orNull(entity), variable.c_str(), text ? text->c_str() : nullptr));
    }
    Result<Data> evaluate(const std::string& formula, const std::string& arguments = {}) const {
        return detail::fetch(befall_evaluate, handle(), formula.c_str(), detail::orNull(arguments));
    }
    Result<Data> read() const { return detail::fetch(befall_read, handle()); }
    Result<Data> readEntity(const std::string& entity) const {
        return detail::fetch(befall_read_entity, handle(), entity.c_str());
    }
    Result<Data> describeEntity(const std::string& entity, const std::string& language = {}) const {
        return detail::fetch(befall_describe_entity, handle(), entity.c_str(), detail::orNull(language));
    }
    Status write(std::string_view changes) {
        return Status(befall_write(world_.get(), changes.data(), changes.size()));
    }

private:
    std::unique_ptr<BefallWorld, void (*)(void*)> world_;
};

/// Copies share the one loaded pack.
class Pack {
public:
    explicit Pack(BefallPack* owned = nullptr) : pack_(owned, befall_free) {}
    [[nodiscard]] const BefallPack* handle() const { return pack_.get(); }

    static Result<Pack> load(std::string_view bytes) {
        return detail::call<Pack, BefallPack*>(befall_pack_load, bytes.data(), bytes.size());
    }
    Result<Data> describe(const std::string& language = {}) const {
        return detail::fetch(befall_pack_describe, handle(), detail::orNull(language));
    }
    /// `callback` must outlive the worlds of the pack that this gives.
    Result<Pack> withCallback(Callback& callback) const {
        return detail::call<Pack, BefallPack*>(befall_pack_with_callback, handle(), &Callback::call, &callback);
    }
    Result<World> start(uint64_t seed, const std::string& scenario = {}, const std::string& values = {}) const {
        return detail::call<World, BefallWorld*>(befall_start, handle(), detail::orNull(scenario), seed,
                                                 detail::orNull(values));
    }
    /// As befall_load.
    Result<World> resume(std::string_view save, Data* dropped = nullptr) const {
        return read(befall_load, save, dropped);
    }
    Result<Pack> withRecorder() const { return detail::call<Pack, BefallPack*>(befall_pack_with_recorder, handle()); }
    Result<World> replay(std::string_view recording, Data* report = nullptr) const {
        return read(befall_replay, recording, report);
    }

private:
    Result<World> read(decltype(&befall_load) function, std::string_view bytes, Data* told) const {
        BefallWorld* world = nullptr;
        BefallData* data = nullptr;
        BefallError* error = function(handle(), bytes.data(), bytes.size(), &world, told ? &data : nullptr);
        if (told) *told = Data(data);
        return {error, World(world)};
    }

    std::shared_ptr<const BefallPack> pack_;
};

} // namespace v1
} // namespace befall
