#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"

// Each comment and each reply is a file of its own, so that two branches never conflict over them.
namespace befall {

struct Comment {
    std::string file;
    std::string author;
    std::string time; ///< ISO 8601, in UTC
    std::string text;
};

struct Thread {
    std::string about;    ///< a card's path, or a string's key
    std::string language; ///< of a string; empty for a card
    bool isDone = false;
    std::vector<Comment> comments; ///< the first, and its replies
    Address place = {};            ///< of the card or the string; empty if that is gone
    Address card = {};             ///< that the string belongs to, or the same
    bool isReview = false;         ///< it tells why a translation was sent back, so an approval settles it
};

/// The oldest first. A reply whose comment is gone becomes a thread.
[[nodiscard]] std::vector<Thread> threadsOf(const Project& project, const Compiled& compiled);

/// Begins a thread, or if that has comments already, replies to it.
void addComment(Project& project, const Thread& thread, const std::string& author, const std::string& text);
/// For a card that has a new path. Those on the cards below it, and on their strings, go along.
void moveComments(Project& project, const std::string& fromPath, const std::string& toPath);

} // namespace befall
