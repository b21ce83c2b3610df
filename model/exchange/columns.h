#pragma once

#include "model/exchange/table.h"

namespace befall {

/// What a column can be, besides a language. `target` is a translation whose language is told elsewhere, `language`
/// tells it row by row, and `context` is for translators to read.
inline const std::vector<std::string> columnRoles = {"key",  "source",   "target",  "language",
                                                     "note", "question", "context", "ignore"};
/// The heading of the source's column by which a table says that it is a glossary.
inline constexpr const char* glossaryHeading = "glossary term";

/// What a sheet's columns are taken for.
struct Columns {
    std::size_t headingRow = 0;
    /// For each column one of columnRoles, `plural` or a language tag; empty if it is not understood.
    std::vector<std::string> roles;
    bool isGodot = false;
    bool isUnity = false;
    bool isGlossary = false;

    [[nodiscard]] std::optional<std::size_t> find(const std::string& role) const;
    [[nodiscard]] bool isTranslation(std::size_t column) const;
    [[nodiscard]] std::vector<std::size_t> translations() const;
    [[nodiscard]] std::size_t understoodCount() const;
};

/// The heading is among the first few rows.
[[nodiscard]] Columns columnsOf(const Sheet& sheet, const ReadOptions& options);

/// The keys of ReadOptions::roles that speak of this column, the most exact first.
[[nodiscard]] std::vector<std::string> columnIds(const Sheet& sheet, const std::string& heading, std::size_t column);
/// Letter case and spaces at the ends do not count.
[[nodiscard]] bool isSameId(const std::string& one, const std::string& other);
/// What the user has said of the first of these ids that they speak of; empty if nothing.
[[nodiscard]] std::string chosenRole(const std::vector<std::string>& ids, const ReadOptions& options);

} // namespace befall
