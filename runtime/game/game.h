#pragma once

#include "runtime/base/names.h"
#include "runtime/rules/value_json.h"
#include "runtime/world/world.h"

namespace befall {

/// What a caller asked for cannot be done, and nothing has changed.
struct Refusal : std::runtime_error {
    Refusal(std::string stableCode, const std::string& message) : runtime_error(message), code(std::move(stableCode)) {}
    explicit Refusal(const JsonError& error)
        : Refusal(error.code, "Line " + std::to_string(error.line) + ": " + error.message.english()) {}
    std::string code;
};

template <class Item> Index positionIn(const Table<Item>& table, const std::string& id, const std::string& what) {
    if (const auto position = table.findEvenIfRenamed(id)) return *position;
    throw Refusal("unknown-name", "No " + what + ' ' + inQuotes(id) + "." + suggestion(id, table.ids()));
}

/// The nearest that the pack has.
[[nodiscard]] Index languageOf(const Schema& schema, const char* tag);

/// An empty one for null.
[[nodiscard]] Json objectIn(const char* json);

/// A world as a game addresses it: by ids. What cannot be done throws a Refusal.
class Game {
public:
    explicit Game(World played) : world(std::move(played)) {}

    // game.cpp
    /// A null `scenario` is the usual one. `values` are set before its setup.
    [[nodiscard]] static Start startOf(const Rules& rules, const char* scenario, Hash seed, const Json& values);
    /// 0 for null.
    [[nodiscard]] Index entity(const char* id) const;
    /// Also of one that the log tells of, and that is gone by now.
    [[nodiscard]] Index pastEntity(const std::string& id) const;
    /// The variable's name may end in a key.
    [[nodiscard]] Place place(const char* owner, const std::string& variable) const;
    [[nodiscard]] const Node& choice(Serial offer, const std::string& id) const;
    /// For the first of the node's roles; `notGiven` for a null id.
    [[nodiscard]] std::vector<Value> cast(const Node& node, const char* const* ids, std::size_t count) const;
    void runPool(const std::string& id, const char* only, const Json& with);
    bool fire(const std::string& id, const char* const* ids, std::size_t count, const Json& with);
    void refresh();
    [[nodiscard]] Json evaluate(const std::string& source, const Json& arguments) const;
    void answer(Serial offer, const std::string& id, const char* const* ids, std::size_t count);

    // writes.cpp
    void set(Place where, const Json& value);
    void write(const Json& changes);

    World world;

private:
    struct Writes;

    /// 0 if no living entity has the id.
    [[nodiscard]] Index find(const std::string& id) const;
    /// For the roles and parameters of these events.
    [[nodiscard]] std::vector<Binding> bindingsOf(const Json& with, const std::vector<Index>& events) const;
    /// `writes` has the entities that are about to be added.
    [[nodiscard]] Value read(const Json& value, const std::string& name, const Type& type,
                             const Writes* writes = nullptr) const;
    void planValue(Place where, const Variable& variable, const Json& value, Writes& writes) const;
    [[nodiscard]] Place placeIn(const Table<Variable>& variables, Index number, const std::string& name,
                                const Writes* writes = nullptr) const;
    void planValues(const Json& values, Index number, const Table<Variable>& variables, Writes& writes);
    void planEntities(const Json& entities, Writes& writes);

    mutable std::unordered_map<std::string, Index> numbers_; ///< of all entities before `indexed_`, the last of each id
    mutable Index indexed_ = 1;
    mutable Index renumberings_ = 0;
};

} // namespace befall
