#pragma once

#include "runtime/lang/schema.h"

namespace befall {

struct Scenario : Named {
    struct Entity {
        std::string id;
        Index kind = 0;
        std::vector<Value> fields;
        std::string oldestId;
        std::string image;
    };
    struct KeyedValue {
        Index entity = 0; ///< from 1, or 0 for the world
        Index slot = 0;
        Index key = 0;
        Value value = 0;
    };
    struct Expectation {
        Code that;
        std::optional<double> at; ///< absent for the last turn
        double atLeast = 0;
        double atMost = 100;
        Index position = 0; ///< in `expect`
    };
    StringPool strings;
    std::vector<Value> values; ///< every variable, the date included
    std::vector<Entity> entities;
    std::vector<KeyedValue> keyed;
    std::unordered_map<std::string, Index> pictured; ///< the entities that have a picture, by oldest id
    std::vector<Effect> setup;
    std::unique_ptr<const Program> setupProgram;
    std::vector<Expectation> expectations;
    Index frameSize = 0;

    /// Why `value` cannot be a starting value of this variable here; empty if it can.
    [[nodiscard]] Notice misfit(const Schema& schema, const Json& value, const Variable& variable) const;
};

/// The variables' `start` values, and nothing else.
[[nodiscard]] Scenario blankScenario(const Schema& schema);
/// What has an error is left out, so that the rest can still be played.
[[nodiscard]] Scenario readScenario(const Json& json, const Schema& schema, Report& report);

} // namespace befall
