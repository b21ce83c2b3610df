#pragma once

#include "runtime/lang/schema.h"

namespace befall {

struct Scenario : Named {
    struct Entity {
        std::string id;
        Index kind = 0;
        std::vector<Value> fields;
        std::string oldestId;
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
    std::vector<Effect> setup;
    std::unique_ptr<const Program> setupProgram;
    std::vector<Expectation> expectations;
    Index frameSize = 0;

    /// Why `value` cannot be a starting value of this type here; empty if it can.
    [[nodiscard]] Notice misfit(const Schema& schema, const Json& value, const Type& type) const;
};

/// The variables' `start` values, and nothing else.
[[nodiscard]] Scenario blankScenario(const Schema& schema);
/// What has an error is left out, so that the rest can still be played.
[[nodiscard]] Scenario readScenario(const Json& json, const Schema& schema, Report& report);

} // namespace befall
