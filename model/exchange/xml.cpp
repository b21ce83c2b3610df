#include "model/exchange/xml.h"

#include <QRegularExpression>

namespace befall {

std::string encodingOfXml(std::string_view bytes) {
    constexpr std::size_t declarationBytes = 200;
    static const QRegularExpression declaration(R"(^<\?xml\s[^>]*\bencoding\s*=\s*["']([\w.:-]+))");
    const QString start = QString::fromLatin1(QByteArrayView(bytes.substr(0, declarationBytes)));
    return declaration.match(start).captured(1).toStdString();
}

bool XmlReader::next() {
    if (reader_.atEnd()) return false;
    reader_.readNext();
    if (reader_.hasError())
        throw Malformed(line(), Notice("The XML is broken: %1", reader_.errorString().toStdString()));
    if (reader_.isDTD() && !reader_.entityDeclarations().isEmpty())
        throw Malformed(line(), Notice("The XML declares entities, which are not read."));
    if (reader_.isEndElement()) --depth_;
    if (reader_.isStartElement() && depth_ == 0) namespace_ = reader_.namespaceUri().toString();
    if (reader_.isStartElement() && ++depth_ > limits::nesting)
        throw Malformed(line(), Notice("The XML nests deeper than the limit of 64 levels."), "limit");
    return true;
}

std::string XmlReader::prefixedAttribute(const char* name) const {
    for (const QXmlStreamAttribute& one : reader_.attributes())
        if (one.name() == QLatin1String(name) && !one.prefix().isEmpty()) return one.value().toString().toStdString();
    return {};
}

std::string XmlReader::content() {
    std::string text;
    for (const int inside = depth_; next() && depth_ >= inside;) text += characters();
    return text;
}

} // namespace befall
