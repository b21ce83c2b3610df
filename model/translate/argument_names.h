#pragma once

#include "model/translate/strings.h"

namespace befall {

/// Follows the arguments and select cases of messages through renames, by the `was` of what they name.
class ArgumentNames {
public:
    struct Argument {
        std::string present;
        std::string oldest;
        Type type;
        const Variable* variable = nullptr; ///< or the field that it reads
        bool isShown = false;               ///< and not only selected by
    };

    explicit ArgumentNames(const Compiled& compiled);

    /// Those of its source, each once.
    [[nodiscard]] std::vector<Argument> argumentsOf(const StringRef& string) const;
    /// Whether players would get this as its translation: it parses, and all its arguments are in sight.
    [[nodiscard]] bool fits(const StringRef& string, const std::string& message) const;
    /// The message with today's names.
    [[nodiscard]] std::string present(const StringRef& string, const std::string& message) const;
    /// What the message says, spelled so that no rename changes it, nor the spacing of its syntax, nor the sort of its
    /// line breaks.
    [[nodiscard]] std::string meaning(const StringRef& string, const std::string& message) const;
    /// The first argument that names nothing in sight; empty if there is none.
    [[nodiscard]] std::string firstUnknown(const StringRef& string, const std::string& message) const;

private:
    [[nodiscard]] std::optional<Argument> find(const StringRef& string, const Json& part) const;
    [[nodiscard]] std::optional<Argument> withFields(const Argument& owner, std::string_view rest, bool orTrait,
                                                     int& budget) const;
    [[nodiscard]] std::string renamed(const StringRef& string, const std::string& message, bool toOldest) const;

    const Compiled& compiled_;
    std::unordered_map<std::string, Argument> globals_; ///< by every spelling that they have had
};

} // namespace befall
