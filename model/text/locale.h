#pragma once

#include "model/project/project.h"
#include "model/text/source_texts.h"

namespace befall {

/// Its words lie in the locale's file, and its key in the source text.
struct Translation {
    std::string_view key;
    std::string_view text;
    std::optional<std::string_view> source; ///< the text that was translated
    std::string_view state;
    const Json* entry = nullptr;

    [[nodiscard]] bool isOutdated(const SourceText& now) const { return source && *source != now.text; }
};

/// Nothing if there is none, or it is empty.
[[nodiscard]] std::optional<Translation> translationIn(const File& locale, const SourceText& source);

/// Where its entry stands, which may be under a former key.
[[nodiscard]] std::string entryKeyIn(const File& locale, const SourceText& source);

/// The key, if the pointer leads into an entry of `strings`.
[[nodiscard]] std::optional<std::string> entryKeyOf(const std::string& pointer);

/// One file of `locales/`, checked.
struct Locale {
    std::string path;
    FilePtr file;
    std::string tag; ///< empty if the file's name is no language
    Report report;

    /// Takes from `earlier` what holds for both.
    Locale(std::string filePath, FilePtr content, const Locale* earlier = nullptr);

    [[nodiscard]] std::optional<Translation> find(const SourceText& source) const {
        return translationIn(*file, source);
    }

private:
    std::shared_ptr<const std::vector<Problem>> problemsOfBase_;
};

using Locales = std::vector<std::shared_ptr<const Locale>>;

} // namespace befall
