#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace befall {

/// A condition or an effect so simple that three pickers can say it.
struct Shape {
    enum class Kind : std::uint8_t {
        Formula, ///< none of the others
        Compare, ///< verbs: == != < <= > >= has lacks; and yes, no for a flag
        History, ///< verbs: happened, never
        Change,  ///< verbs: += -= *= =
        Fire,    ///< verbs: now, later
    };
    Kind kind = Kind::Formula;
    std::string subject;
    std::string verb;
    std::string operand;
    std::optional<std::string> duration = {}; ///< in turns, for a change that lasts a while

    /// Goes by words alone, so that a row with its operand half typed keeps its shape.
    [[nodiscard]] static Shape ofCondition(const std::string& source);
    [[nodiscard]] static Shape ofEffect(const std::string& source);
    [[nodiscard]] std::string source() const;
};

} // namespace befall
