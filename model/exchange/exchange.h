#pragma once

#include "model/compile/compiler.h"
#include "model/exchange/records.h"

namespace befall {

struct ExchangeFormat {
    std::string id;
    std::string suffix;
    bool isTable = false; ///< it can hold several languages
    Result<std::string> (*write)(OutgoingStrings& strings) = nullptr;
};
[[nodiscard]] const std::vector<ExchangeFormat>& exchangeFormats();
/// `id` must be one of them.
[[nodiscard]] const ExchangeFormat& exchangeFormat(const std::string& id);

struct ExportedStrings {
    std::string bytes;
    std::size_t count = 0;
    std::vector<Finding> problems;
};

/// Which strings go out.
struct ExportScope {
    bool withDrafts = false;
    std::vector<std::string> states = {}; ///< in any of the file's languages; none for all
    std::optional<std::set<std::string>> files = {};
    bool withQuestionColumn = false; ///< in a table for people
    bool isGlossary = false;         ///< the glossary goes out, in place of the strings
};

/// A language that the project lacks gives a file to fill in. With no language, a table has them all.
[[nodiscard]] Result<ExportedStrings> exportStrings(const Project& project, const Compiled& compiled,
                                                    const std::string& format, const std::string& language,
                                                    const ExportScope& scope = {});

/// Refuses a place among the project's own files.
[[nodiscard]] Result<ExportedStrings> exportStringsTo(const QString& path, const Project& project,
                                                      const Compiled& compiled, const std::string& format,
                                                      const std::string& language, const ExportScope& scope = {});

/// With the project's source language and translations filled in.
[[nodiscard]] ReadOptions withLanguagesOf(const Compiled& compiled, ReadOptions options);

/// Tells the format by the content, and then by the name.
[[nodiscard]] Result<Records> readStrings(const std::string& bytes, const ReadOptions& options);
/// A project's folder gives its translations, as a memory.
[[nodiscard]] Result<Records> readStringsFile(const ReadOptions& options);

} // namespace befall
