#include "model/editor/document/phrases.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace befall {
namespace {

struct Pattern {
    const char* source = nullptr;
    QRegularExpression expression;
};

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(%([1-9]))");
    return pattern;
}

/// The longest first, since a short one may fit too.
std::vector<Pattern> patternsOf(std::span<const char* const> sources, const QString& ending) {
    std::vector<Pattern> patterns;
    for (const char* source : sources) {
        QStringList parts = QString(source).split(placeholder());
        for (QString& part : parts) part = QRegularExpression::escape(part);
        // What is in quotes is the user's, so no sentence ends inside it.
        patterns.push_back({source, QRegularExpression('^' + parts.join(R"(((?:"[^"]*"|.)+?))") + ending,
                                                       QRegularExpression::DotMatchesEverythingOption)});
    }
    std::ranges::stable_sort(patterns, std::greater(),
                             [](const Pattern& pattern) { return std::strlen(pattern.source); });
    return patterns;
}

/// Translates the start of `text`, and leaves the rest in it.
std::optional<QString> takeStart(QString& text, const std::vector<Pattern>& patterns,
                                 const std::vector<Pattern>& inner) {
    for (const Pattern& pattern : patterns) {
        const QRegularExpressionMatch match = pattern.expression.match(text);
        if (!match.hasMatch()) continue;
        const QString form = QCoreApplication::translate("Problems", pattern.source);
        QString result;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& slot : placeholder().globalMatch(form)) {
            QString value = match.captured(slot.captured(1).toInt());
            result += form.mid(copied, slot.capturedStart() - copied) +
                      takeStart(value, inner, inner).value_or(match.captured(slot.captured(1).toInt()));
            copied = slot.capturedEnd();
        }
        text = text.mid(match.capturedEnd());
        return result + form.mid(copied);
    }
    return std::nullopt;
}

} // namespace

QString Phrases::translated(const std::string& message) {
    QString rest = QString::fromStdString(message);
    if (rest.isEmpty() || QCoreApplication::translate("Problems", sentences().front()) == sentences().front())
        return rest;
    static const std::vector<Pattern> whole = patternsOf(sentences(), "(?: |$)");
    static const std::vector<Pattern> inner = patternsOf(fragments(), "$");
    QStringList done;
    while (const auto sentence = takeStart(rest, whole, inner)) done.append(*sentence);
    if (!rest.isEmpty()) done.append(rest);
    return done.join(' ');
}

} // namespace befall
