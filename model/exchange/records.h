#pragma once

#include "model/exchange/origin.h"
#include "model/project/project.h"

namespace befall {

/// One text in one language, as read from a file of any format.
struct Record {
    std::string key;
    std::optional<std::string> source = {}; ///< as it was when the file was made
    std::string language = {};              ///< as written; empty if the file does not say
    std::string text = {};
    std::string state = {};   ///< draft, translated or reviewed; empty if the file does not say
    std::string comment = {}; ///< a translator's or reviewer's
    std::shared_ptr<const RowOrigin> origin = {};
    std::vector<std::string> forms = {}; ///< in place of `text`, a plural's numbered forms
    int line = 1;
    std::string sheet = {};
    std::string question = {}; ///< a comment that the file itself calls so
};

/// What a file is taken for.
enum class FileUse : std::uint8_t {
    Translations,
    Memory, ///< drafts for the strings that have no translation, by the likeness of their sources
    Glossary,
};

/// What a table's column or a workbook's sheet is taken for.
struct TablePart {
    std::string id; ///< for ReadOptions::roles
    std::string name;
    std::string role;
    bool isSheet = false;
};

struct Warnings {
    std::vector<Finding> problems;

    void warn(std::string code, Notice message, int line = 1, const std::string& sheet = {});
};

struct Records : Warnings {
    std::vector<Record> all;
    std::size_t entryCount = 0;
    FileUse use = FileUse::Translations;
    std::map<std::string, std::string> pluralFormulas = {}; ///< gettext's, by language as written
    std::string languageOfName = {};                        ///< the one that the name of the file ends with
    std::vector<TablePart> parts = {};
    bool lacksHeading = false; ///< of a table; `parts` still lets the user say what the columns are
    bool isFlutter = false;    ///< names and texts are in ARB's dialect
    bool hasNoReview = false;  ///< the format calls a reviewed text translated
};

/// Thrown by a reader. Nothing of such a file is taken.
struct Malformed : NoticeError {
    Malformed(int atLine, const Notice& message, std::string problemCode = "malformed")
        : NoticeError(message), line(atLine), code(std::move(problemCode)) {}
    int line;
    std::string code;
};

struct ReadOptions {
    std::string fileName;
    std::string sourceLanguage; ///< tells which column of a table is the source
    std::string language = {};  ///< where the file names none
    std::string encoding = {};
    std::vector<std::string> projectLanguages = {};
    /// What the user says that columns and sheets are, by `HEADING`, `#NUMBER`, `SHEET!` or `SHEET!` and one of those.
    std::map<std::string, std::string> roles = {};
    std::optional<FileUse> use = {}; ///< unless the file is to tell
};

/// One text as it goes out.
struct Row {
    struct Translation {
        std::string text;
        std::string state; ///< missing, draft, translated or reviewed
    };
    std::string key;
    std::string source;
    std::string context;
    std::string stamp;
    bool isMessage = true;                      ///< false for a name, in which braces are plain
    std::vector<Translation> translations = {}; ///< one for each language of the file
    std::vector<std::string> wordings = {};     ///< the source, and every translation that the project has
    std::string questions = {};                 ///< with their answers, as quotedThreads gives them

    [[nodiscard]] std::string stampedContext(bool withQuestions = true) const {
        return context + '\n' + stamp + (withQuestions && !questions.empty() ? '\n' + questions : "");
    }
};

struct OutgoingStrings : Warnings {
    std::string sourceLanguage;
    std::vector<std::string> languages;
    std::vector<Row> rows = {};
    bool hasQuestionColumn = false; ///< in a table for people
};

/// As decodeText, but it throws Malformed.
[[nodiscard]] std::string decoded(std::string_view bytes, const std::string& encoding);
/// Adds a line to a comment.
void addComment(std::string& comment, const std::string& more);

} // namespace befall
