#pragma once

#include <QString>
#include <span>

namespace befall {

/// The runtime and the command word their problems in English. The editor translates them by their patterns.
class Phrases {
public:
    /// Each sentence that a pattern fits is given in the editor's language; any other stays as it is.
    [[nodiscard]] static QString translated(const std::string& message);

private:
    /// Whole sentences, with %1, %2… for what varies.
    [[nodiscard]] static std::span<const char* const> sentences();
    /// What can stand for a %1, such as "a number".
    [[nodiscard]] static std::span<const char* const> fragments();
};

} // namespace befall
