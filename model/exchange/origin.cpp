#include "model/exchange/origin.h"

#include "model/translate/context_words.h"
#include "runtime/base/hash.h"

#include <QRegularExpression>

namespace befall {
namespace {

QRegularExpressionMatch stampIn(const std::string& words) {
    static const QRegularExpression stamp(R"(\[befall\s+([0-9a-f]{8})([\s\w:-]*)\])");
    return words.find("[befall") == std::string::npos ? QRegularExpressionMatch()
                                                      : stamp.match(QString::fromStdString(words));
}

} // namespace

std::string fingerprintOf(const std::string& meaning) {
    const auto bits = static_cast<std::uint32_t>(mix(0, hashOf(meaning)));
    return meaning.empty() ? "" : QString::number(bits, 16).rightJustified(8, '0').toStdString();
}

std::string stampOf(const RowOrigin& origin) {
    std::string stamp = "[befall " + origin.sourceFingerprint;
    for (const auto& [tag, translation] : origin.translations)
        stamp += ' ' + tag + ':' + translation.fingerprint + translation.state.front();
    return stamp + ']';
}

std::shared_ptr<const RowOrigin> originIn(const std::string& words) {
    static const QRegularExpression entry(R"(([\w-]+):([0-9a-f]{8})?([a-z])\b)");
    const QRegularExpressionMatch stamp = stampIn(words);
    if (!stamp.hasMatch()) return nullptr;
    RowOrigin origin{stamp.captured(1).toStdString()};
    for (const QRegularExpressionMatch& one : entry.globalMatch(stamp.captured(2)))
        for (const char* state : {"missing", "outdated", "draft", "translated", "reviewed"})
            if (QString(state).startsWith(one.captured(3)))
                origin.translations[one.captured(1).toStdString()] = {one.captured(2).toStdString(), state};
    return std::make_shared<const RowOrigin>(std::move(origin));
}

std::string remarksAroundContext(const std::string& words) {
    const QRegularExpressionMatch stamp = stampIn(words);
    if (!stamp.hasMatch()) return "";
    const QString all = QString::fromStdString(words);
    const QStringList lines = all.left(stamp.capturedStart()).split('\n');
    const auto context = std::ranges::find_if(lines, [](const QString& line) { return isContext(line.toStdString()); });
    const QString before = context == lines.end() ? "" : QStringList(lines.begin(), context).join('\n');
    return (before + '\n' + all.mid(stamp.capturedEnd()).trimmed()).trimmed().toStdString();
}

} // namespace befall
