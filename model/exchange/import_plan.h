#pragma once

#include "model/edit/comments.h"
#include "model/exchange/records.h"

namespace befall {

/// One form or trait of a term.
struct GrammarCell {
    bool isTrait = false;
    std::string name;
};

/// What importing a file would do: a three-way merge of the project, the file, and what the file was when it went out.
struct ImportPlan : Warnings {
    struct Change {
        enum class Sort : std::uint8_t {
            Plain,
            Conflict,   ///< both sides changed it; whichever text loses stays in the entry
            Blank,      ///< it would erase a translation
            SourceCopy, ///< it would put the source in a translation's place
        };
        Sort sort = Sort::Plain;
        std::string language;
        std::string key;
        std::string mine;
        std::string theirs;
        std::string state;     ///< if theirs is taken, as stateOf has it
        std::string comment;   ///< if the project does not have it yet
        bool isTaken = true;   ///< at first, only a plain change is
        bool isBroken = false; ///< theirs has a mistake, so players would not get it
        std::string source = {};
        std::string myState = {};

        std::string localePath = {};
        std::string entryKey = {};
        Json entryIfTaken = {};
        Json entryIfNot = {};
        std::optional<GrammarCell> cell = {}; ///< if that changes, in place of the entry's text
        bool isOfGlossary = false;            ///< then `key` is the term, and there is no entry
        int likeness = 0;                     ///< of a pre-filled draft, in percent

        /// One that changes nothing yet.
        [[nodiscard]] static Change of(const SourceText& source, const std::string& language, const Locale* locale);
    };
    /// A new comment, or a reply.
    struct Question {
        Thread thread;
        std::string text;
    };
    std::vector<Change> changes;
    std::vector<Question> questions;
    std::string author;        ///< of the questions
    std::size_t unchanged = 0; ///< besides the changes that are not taken
    std::vector<std::string> unmatched;

    void takeAll(Change::Sort sort, bool isTaken);
    [[nodiscard]] std::size_t takenCount() const;
    void applyTo(Project& project) const;
};

/// The file of a language, which may be yet to come.
[[nodiscard]] inline std::string localePathOf(const std::string& language, const Locale* locale) {
    return locale ? locale->path : "locales/" + language + ".json";
}
/// Fails unless translations can be put into this language.
[[nodiscard]] Result<void> checkLanguage(const Compiled& compiled, const std::string& tag, const ReadOptions& options,
                                         int line);

} // namespace befall
