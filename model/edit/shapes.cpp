#include "model/edit/shapes.h"

#include <QRegularExpression>

namespace befall {
namespace {

/// In `pattern`, NAME and VALUE stand for a dotted name and for one plain value or none.
QRegularExpression shapePattern(QString pattern) {
    pattern.replace("VALUE", R"((-?[\d.]*|NAME|"(?:[^"\\]|\\.)*"))")
        .replace("|NAME|", R"(|[a-z_][\w.]*|)")
        .replace("NAME", R"(((?!(?:not|true|false)\b)[a-z_][\w.]*))");
    return QRegularExpression(R"(^\s*)" + pattern + R"(\s*$)");
}

std::string part(const QRegularExpressionMatch& match, int group) { return match.captured(group).toStdString(); }

} // namespace

Shape Shape::ofCondition(const std::string& source) {
    static const QRegularExpression compare = shapePattern(R"(NAME\s*(==|!=|<=|>=|<|>)\s*VALUE)");
    static const QRegularExpression flag = shapePattern(R"((not\s+)?NAME)");
    static const QRegularExpression has = shapePattern(R"((not\s+)?NAME\s+has\s+VALUE)");
    static const QRegularExpression history = shapePattern(R"(times\(NAME\)\s*(>|==)\s*0)");
    const QString text = QString::fromStdString(source);
    if (const auto match = compare.match(text); match.hasMatch())
        return {Kind::Compare, part(match, 1), part(match, 2), part(match, 3)};
    if (const auto match = flag.match(text); match.hasMatch())
        return {Kind::Compare, part(match, 2), part(match, 1).empty() ? "yes" : "no", ""};
    if (const auto match = has.match(text); match.hasMatch())
        return {Kind::Compare, part(match, 2), part(match, 1).empty() ? "has" : "lacks", part(match, 3)};
    if (const auto match = history.match(text); match.hasMatch())
        return {Kind::History, part(match, 1), part(match, 2) == ">" ? "happened" : "never", ""};
    return {};
}

Shape Shape::ofEffect(const std::string& source) {
    static const QRegularExpression change = shapePattern(R"(NAME\s*(\+=|-=|\*=|=)\s*VALUE(\s+for\s+(\d*)\s*turns?)?)");
    static const QRegularExpression fire = shapePattern(R"(fire\s+NAME(\s+in\s+VALUE\s*turns?)?)");
    const QString text = QString::fromStdString(source);
    if (const auto match = change.match(text); match.hasMatch())
        return {Kind::Change, part(match, 1), part(match, 2), part(match, 3),
                part(match, 4).empty() ? std::nullopt : std::optional(part(match, 5))};
    if (const auto match = fire.match(text); match.hasMatch())
        return {Kind::Fire, part(match, 1), part(match, 2).empty() ? "now" : "later", part(match, 3)};
    return {};
}

std::string Shape::source() const {
    if (kind == Kind::History) return "times(" + subject + (verb == "happened" ? ") > 0" : ") == 0");
    if (kind == Kind::Fire)
        return "fire " + subject + (verb == "now" ? "" : " in " + operand + (operand == "1" ? " turn" : " turns"));
    if (verb == "yes") return subject;
    if (verb == "no") return "not " + subject;
    if (verb == "lacks") return "not " + subject + " has " + operand;
    return subject + ' ' + verb + ' ' + operand +
           (duration ? " for " + *duration + (duration == "1" ? " turn" : " turns") : "");
}

} // namespace befall
