#pragma once

#include <optional>
#include <string>
#include <vector>

namespace befall {

/// Turns the numbered forms of gettext and Godot into an ICU plural. Which form is which is known only by trying
/// numbers on the file's own formula.
class PluralNumbering {
public:
    /// `header` is as in `Plural-Forms`. With no formula in it, `formCount` forms that fit the language are in its
    /// usual order, and any others go by gettext's default.
    PluralNumbering(const std::string& header, std::string tag, std::size_t formCount);

    [[nodiscard]] bool isReadable() const { return !formOfNumber_.empty(); }

    struct Message {
        std::string text;
        bool isFaithful = true; ///< it shows every form, for the same numbers as the file does
    };
    [[nodiscard]] Message messageOf(const std::vector<std::string>& forms, const std::string& argument) const;

private:
    [[nodiscard]] std::optional<std::size_t> usualFormOf(const std::string& keyword) const;

    std::string tag_;
    std::vector<std::size_t> formOfNumber_;
};

/// One form as a piece of a message, in which `%d`, `{n}` and the like show `argument`.
[[nodiscard]] std::string countedWords(const std::string& form, const std::string& argument);

} // namespace befall
