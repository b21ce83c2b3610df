#include "model/sheet/everyday_words.h"

#include "model/sheet/labelled_code.h"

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

/// `Food -5 to -10` and `Food -10%`, whose numbers must be worked out.
QString withRangeOrShare(const QString& effect) {
    static const Rewrites patterns = rewritesOf({{R"(^NAME ([-+])NUMBER ?(?:%|(?:to|\.\.) ?\2?NUMBER)$)", ""}});
    const QRegularExpressionMatch parts = patterns[0].first.match(effect);
    if (!parts.hasMatch()) return effect;
    const double first = numberInCell(parts.captured(3)).value_or(0);
    if (parts.capturedLength(4) == 0)
        return parts.captured(1) +
               " *= " + QString::number(1 + ((parts.captured(2) == "-" ? -first : first) / 100), 'g', 12);
    const double second = numberInCell(parts.captured(4)).value_or(0);
    return QString("%1 %2= random(%3, %4)")
        .arg(parts.captured(1), parts.captured(2), QString::number(std::min(first, second), 'g', 12),
             QString::number(std::max(first, second), 'g', 12));
}

} // namespace

QStringList conditionsInSigns(const QString& written) {
    static const Rewrites rewrites =
        rewritesOf({{R"(^NAME (?:is )?between NUMBER and NUMBER$)", R"(\1 >= \2 and \1 <= \3)"},
                    {R"(^NAME NUMBER ?(?:-|–|to|\.\.) ?NUMBER$)", R"(\1 >= \2 and \1 <= \3)"},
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
                    {R"(^NAME ([-+]) ?1?d(\d+)$)", R"(\1 \2= random(1, \3))"},
                    {R"(^NAME ([-+]) ?2d(\d+)$)", R"(\1 \2= random(1, \3) + random(1, \3))"},
                    {R"(^halve NAME$)", R"(\1 *= 0.5)"},
                    {R"(^double NAME$)", R"(\1 *= 2)"},
                    {R"(^(?:game over|the end)$)", "end"},
                    {R"(^(?:nothing|none|no effect|-)$)", ""}});
    static const QRegularExpression between(" (?:and|/) ", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression isCode(R"([=("]|\bif\b|^for\b)");
    QStringList effects = written.contains(isCode) ? QStringList{written} : written.split(between);
    for (QString& effect : effects) effect = withRangeOrShare(rewritten(effect, rewrites));
    effects.removeAll(QString());
    return effects;
}

} // namespace befall
