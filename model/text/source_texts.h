#pragma once

#include "runtime/base/json.h"

namespace befall {

/// One thing to translate, and where it stands.
struct SourceText {
    enum class Part : std::uint8_t { Title, Text, Label, Hint, Reason, Name };
    std::vector<std::string> keys; ///< today's key, then those that it had before renames
    std::string pointer;
    std::string text;
    Part part = Part::Text;
    std::string owner = {}; ///< the pointer of the node or named thing
    bool written = true;    ///< false for a name that has no label, and so shows its id
    bool isOfDraft = false;
    bool isOff = false;

    [[nodiscard]] const std::string& key() const { return keys.front(); }
    /// A name is plain words; everything else is an ICU message.
    [[nodiscard]] bool isMessage() const { return part != Part::Name; }
    /// Whether it is among the strings that go out and are counted. Translations of the others are kept and taken.
    [[nodiscard]] bool counts(bool withDrafts = false) const {
        return needsTranslating() && !isOff && (withDrafts || !isOfDraft);
    }
    /// Of the names that have no label, only terms ever reach the player.
    [[nodiscard]] bool needsTranslating() const { return !text.empty() && (written || isTerm()); }
    /// Whether sentences can show it, so that it may have forms and traits.
    [[nodiscard]] bool isTerm() const { return key().starts_with("value:") || key().starts_with("name:"); }
};

/// In story order. `path` tells whether `json` is the head, an event or a scenario.
[[nodiscard]] std::vector<SourceText> sourceTextsOf(const std::string& path, const Json& json,
                                                    int format = limits::format);

} // namespace befall
