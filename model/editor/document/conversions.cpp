#include "model/editor/document/conversions.h"

#include "model/project/disk.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "model/words/code_words.h"

#include <QDir>
#include <QFileInfo>
#include <QJSValue>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace befall {

QString addressText(const Address& address) {
    return address.file.empty() ? QString() : qs(address.file + '|' + address.pointer);
}

Address addressFrom(const QString& text) {
    const QString end = ".json|";
    const qsizetype at = text.indexOf(end, 0, Qt::CaseInsensitive);
    if (at < 0) return {};
    return {text.left(at + end.size() - 1).toStdString(), text.mid(at + end.size()).toStdString()};
}

Json jsonFrom(const QVariant& variant) {
    const QVariant plain =
        variant.metaType() == QMetaType::fromType<QJSValue>() ? variant.value<QJSValue>().toVariant() : variant;
    return parseJson(QJsonDocument(QJsonArray{QJsonValue::fromVariant(plain)}).toJson().toStdString()).value[0];
}

QVariant variantFrom(const Json& json) {
    if (json.is_null()) return {};
    return QJsonDocument::fromJson(QByteArray::fromStdString('[' + json.dump() + ']')).array().at(0).toVariant();
}

QString typedText(const Json& json) { return qs(sourceOf(json)); }

Json numberOrText(const QString& typed) {
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? jsonNumber(number) : Json(typed.toStdString());
}

Json wordList(const QString& typed) {
    Json words = Json::array();
    for (const QString& word : typed.split(','))
        if (!word.trimmed().isEmpty()) words.push_back(word.trimmed().toStdString());
    return words;
}

QString meantPath(const QString& typed) {
    QString path = typed.trimmed();
    // As Windows' "Copy as path" gives it.
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"')) path = path.mid(1).chopped(1);
    return path.startsWith("~/") ? QDir::home().filePath(path.mid(2)) : path;
}

QString typedPath(const Project& project, const QString& typed) {
    const QString path = meantPath(typed);
    return path.isEmpty() ? path : QFileInfo(QDir(project.root), path).absoluteFilePath();
}

bool holdsWords(const QString& text, const QString& words) {
    return std::ranges::all_of(words.split(' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QUrl pictureUrl(const Project& project, const std::string& image) {
    if (image.empty()) return {};
    const auto path = pathInside(project.root, image);
    return path && QFileInfo(*path).isFile() ? QUrl::fromLocalFile(*path) : QUrl();
}

QString withoutMarkup(QString words) { return withoutEmphasis(std::move(words)).replace(qs(shieldedLessThan), "<"); }

QString withMarkup(QString words) {
    static const QRegularExpression escapedTag("&lt;(/?[bi])&gt;");
    const QChar isStyled(0x2063);
    QString html = words.remove(isStyled).toHtmlEscaped();
    if (!html.contains(escapedTag)) return withoutMarkup(words);
    return isStyled + html.replace(escapedTag, "<\\1>").replace(qs(shieldedLessThan), "&lt;").replace('\n', "<br>");
}

QString withDirection(const QString& text, const std::string& tag) {
    const auto runsLeft = [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    };
    // With no such letter, it is a fallback to another language.
    if (std::ranges::none_of(text, runsLeft)) return text;
    const bool wanted = isRightToLeft(tag);
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        if (line.isRightToLeft() != wanted) line.prepend(wanted ? u'\u200f' : u'\u200e');
    return lines.join('\n');
}

QVariantMap option(const QString& value, const QString& label, const QString& detail, const QString& icon) {
    return {{"value", value}, {"label", label}, {"detail", detail}, {"icon", icon}};
}

} // namespace befall
