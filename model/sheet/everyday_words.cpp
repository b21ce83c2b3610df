#include "model/sheet/everyday_words.h"

#include <QRegularExpression>

namespace befall {
namespace {

using Rewrites = std::vector<std::pair<QRegularExpression, QString>>;

/// In a pattern, NAME is a name and NUMBER a number; each is a group.
Rewrites rewritesOf(std::initializer_list<std::pair<const char*, const char*>> rules) {
    Rewrites rewrites;
    for (const auto& [pattern, result] : rules)
        rewrites.emplace_back(QRegularExpression(QString(pattern)
                                                     .replace("NAME", R"((\p{L}[\w.'’]*(?: [\w'’]+){0,2}?))")
                                                     .replace("NUMBER", R"((\d+(?:[.,]\d+)?))"),
                                                 QRegularExpression::UseUnicodePropertiesOption |
                                                     QRegularExpression::CaseInsensitiveOption),
                              result);
    return rewrites;
}

QString rewritten(QString text, const Rewrites& rewrites) {
    if (text.contains('"')) return text;
    for (const auto& [pattern, result] : rewrites) text.replace(pattern, result);
    return text;
}

} // namespace

QStringList conditionsInSigns(const QString& written) {
    static const Rewrites rewrites =
        rewritesOf({{R"(^NAME (?:is )?between NUMBER and NUMBER$)", R"(\1 >= \2 and \1 <= \3)"},
                    {R"( (?:is )?(?:below|under|less than|fewer than) (?=-?\d))", " < "},
                    {R"( (?:is )?(?:above|over|more than|greater than) (?=-?\d))", " > "},
                    {R"( (?:is )?at least (?=-?\d))", " >= "},
                    {R"( (?:is )?at most (?=-?\d))", " <= "},
                    {R"(^NAME NUMBER(?:\+| or more)$)", R"(\1 >= \2)"},
                    {R"(^NAME NUMBER or (?:less|fewer)$)", R"(\1 <= \2)"},
                    {R"(^after (turn|year) NUMBER$)", R"(\1 > \2)"},
                    {R"(^before (turn|year) NUMBER$)", R"(\1 < \2)"},
                    {R"(^no NAME left$)", R"(\1 <= 0)"},
                    {R"(^(not )?in NAME$)", R"(\1\2)"}});
    static const QRegularExpression isOne(R"(\bbetween \S+ and |[("]|\b(?:or|if)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList conditions = written.contains(isOne) ? QStringList{written}
                                                     : written.split(" and ", Qt::SkipEmptyParts, Qt::CaseInsensitive);
    for (QString& condition : conditions) condition = rewritten(condition, rewrites);
    return conditions;
}

QStringList effectsInSigns(const QString& written) {
    static const Rewrites rewrites =
        rewritesOf({{R"(^(?:lose|pay|spend|costs?) NUMBER NAME$)", R"(\2 -\1)"},
                    {R"(^(?:gain|get) NUMBER NAME$)", R"(\2 +\1)"},
                    {R"(^NAME ([-+])NUMBER ?(?:to|\.\.) ?\2?NUMBER$)", R"(\1 \2= random(min(\3, \4), max(\3, \4)))"},
                    {R"(^NAME ([-+])NUMBER ?%$)", R"(\1 *= 1 \2 \3 / 100)"},
                    {R"(^halve NAME$)", R"(\1 *= 0.5)"},
                    {R"(^double NAME$)", R"(\1 *= 2)"},
                    {R"(^(?:game over|the end)$)", "end"},
                    {R"(^(?:nothing|none|no effect|-)$)", ""}});
    static const QRegularExpression between(" (?:and|/) ", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression isCode(R"([=("]|\bif\b|^for\b)");
    QStringList effects = written.contains(isCode) ? QStringList{written} : written.split(between);
    for (QString& effect : effects) effect = rewritten(effect, rewrites);
    effects.removeAll(QString());
    return effects;
}

} // namespace befall
