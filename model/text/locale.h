#pragma once

#include "model/project/project.h"
#include "model/text/source_texts.h"

namespace befall {

/// Its words lie in the locale's file.
struct Translation {
    std::string_view key;
    std::string_view text;
    std::optional<std::string_view> source; ///< the text that was translated
    std::string_view state;

    [[nodiscard]] bool isOutdated(const SourceText& now) const { return source && *source != now.text; }
};

/// One file of `locales/`, indexed by key.
struct Locale {
    std::string path;
    FilePtr file;
    std::string tag; ///< empty if the file's name is no language
    std::unordered_map<std::string_view, Translation> strings;
    Report report;

    Locale(std::string filePath, FilePtr content);
    /// Null if there is none, or it is empty.
    [[nodiscard]] const Translation* find(const SourceText& source) const;
};
using Locales = std::vector<std::shared_ptr<const Locale>>;

} // namespace befall
