#pragma once

#include "model/project/project.h"

namespace befall {

/// One text in one language, as a file of any format has it.
struct Record {
    std::string key;
    std::optional<std::string> source = {}; ///< as it was when the file was made
    std::string language = {};              ///< as written; empty if the file does not say
    std::string text = {};
    std::string state = {}; ///< draft, translated or reviewed; empty if the format has none
    std::string context = {};
    int line = 1;
    bool isMessage = true;       ///< false for a name, in which braces are plain
    bool isNativePlural = false; ///< made from gettext's forms, with the argument `count`
    bool isFlutter = false;      ///< its text is still in ARB's dialect
};

struct Records {
    std::string sourceLanguage;
    std::vector<Record> all; ///< for writing: by language, each with the same keys in the same order
    std::size_t entryCount = 0;
    std::vector<Finding> problems = {};
};

/// Thrown by a reader. Nothing of such a file is taken.
struct Malformed : std::runtime_error {
    Malformed(int atLine, const std::string& message, std::string problemCode = "malformed")
        : std::runtime_error(message), line(atLine), code(std::move(problemCode)) {}
    int line;
    std::string code;
};

struct ReadOptions {
    std::string fileName;
    std::string sourceLanguage; ///< tells which column of a table is the source
    std::string language = {};  ///< where the file names none
    std::string encoding = {};
};

/// As UTF-8. With no `encoding`, the bytes must be UTF-8 or UTF-16.
[[nodiscard]] std::string decoded(const std::string& bytes, const std::string& encoding);
[[nodiscard]] int lineAt(std::string_view text, std::size_t offset);

} // namespace befall
