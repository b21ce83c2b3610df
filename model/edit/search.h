#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"
#include "model/text/message.h"

namespace befall {

struct Query {
    QString words;
    std::string language = {}; ///< empty for the source texts
    bool matchesCase = false;
    bool wholeWords = false;
};

/// One text that holds the words.
struct Hit {
    Address address;
    Address source; ///< for a translation, the text that it translates
    QString text;
    bool isMessage = true;
    std::vector<WordsSpan> spans;
    bool isRemark = false; ///< a note or a comment, which is never replaced
};

/// Looks only at what a player reads, never at an argument's name or a plural's keywords.
[[nodiscard]] std::vector<Hit> findInTexts(const Compiled& compiled, const Query& query);

/// In notes and comments. The `source` of each is what it is about.
[[nodiscard]] std::vector<Hit> findInRemarks(const Project& project, const Compiled& compiled, const Query& query);

/// The replacement stays plain words, braces and all. A text that has changed since it was found is left alone.
void replaceInTexts(Project& project, const std::vector<Hit>& hits, const QString& replacement);

} // namespace befall
