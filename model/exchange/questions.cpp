#include "model/exchange/questions.h"

#include <QRegularExpression>

namespace befall {
namespace {

/// So that the line's own quotes tell where it ends.
std::string inOneLine(const std::string& words) {
    return qs(words).simplified().replace(u'“', '"').replace(u'”', '"').toStdString();
}

/// Without the comments that these threads hold, as they went out or as they came in.
std::string newLinesOf(const std::string& remark, std::span<const Thread> threads) {
    static const QRegularExpression wentOut(R"(> (?:Comment|Reply|Sent back)(?: from [^“\n]*)?: “([^“”\n]*)”)");
    QStringList known;
    for (const Thread& thread : threads)
        for (const Comment& comment : thread.comments) {
            known.append(qs(inOneLine(comment.text)));
            for (const QString& line : qs(comment.text).split('\n')) known.append(line.trimmed());
        }
    // Someone may write their own reply in that form, or add to the end of such a line.
    QStringList lines = qs(remark).replace(wentOut, threads.empty() ? "\\1" : "\n\\1\n").split('\n');
    if (threads.empty()) return lines.join('\n').toStdString();
    for (QString& line : lines) line = line.trimmed();
    lines.removeIf([&](const QString& line) { return line.isEmpty() || known.contains(line); });
    return lines.join('\n').toStdString();
}

} // namespace

StringThreads::StringThreads(const Project& project, const Compiled& compiled) {
    for (Thread& thread : threadsOf(project, compiled))
        if (!thread.language.empty()) threads_[thread.place].push_back(std::move(thread));
}

std::span<const Thread> StringThreads::on(const StringRef& string) const {
    const auto found = threads_.find({*string.file, string.source->pointer});
    return found == threads_.end() ? std::span<const Thread>() : found->second;
}

std::string StringThreads::quoted(const StringRef& string, const std::vector<std::string>& languages) const {
    std::string lines;
    for (const Thread& thread : on(string)) {
        if (thread.isReview && (thread.isDone || std::ranges::count(languages, thread.language) == 0)) continue;
        const std::string sortOfFirst = thread.isReview ? "Sent back" : "Comment";
        for (const Comment& comment : thread.comments)
            addComment(lines, "> " + (&comment == &thread.comments.front() ? sortOfFirst : "Reply") +
                                  (comment.author.empty() ? "" : " from " + inOneLine(comment.author)) + ": “" +
                                  inOneLine(comment.text) + "”");
    }
    return lines;
}

StringThreads::Remarks StringThreads::remarksOf(const Record& record, const StringRef& string,
                                                const std::string& language) const {
    static const QRegularExpression questionMark("[?？؟]");
    if (record.comment.empty() && record.question.empty()) return {};
    const std::span<const Thread> threads = on(string);
    const auto open =
        std::ranges::find_if(threads, [&](const Thread& one) { return !one.isDone && one.language == language; });
    Remarks remarks{newLinesOf(record.comment, threads), {}};
    std::string asked = newLinesOf(record.question, threads);
    if (open != threads.end())
        addComment(asked, std::exchange(remarks.note, {}));
    else if (qs(remarks.note).contains(questionMark))
        addComment(asked, remarks.note); // it may be a reviewer's doubt too, so the note keeps it
    if (!asked.empty())
        remarks.question = {open != threads.end() ? *open : Thread{string.source->key(), language, false, {}}, asked};
    return remarks;
}

} // namespace befall
