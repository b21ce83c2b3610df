#include "model/exchange/xml.h"

namespace befall {

bool XmlReader::next() {
    if (reader_.atEnd()) return false;
    reader_.readNext();
    if (reader_.hasError()) throw Malformed(line(), "The XML is broken: " + reader_.errorString().toStdString());
    if (reader_.isDTD() && !reader_.entityDeclarations().isEmpty())
        throw Malformed(line(), "The XML declares entities, which are not read.");
    if (reader_.isEndElement()) --depth_;
    if (reader_.isStartElement() && ++depth_ > limits::nesting)
        throw Malformed(line(), "The XML nests deeper than the limit of 64 levels.", "limit");
    return true;
}

std::string XmlReader::attribute(const char* name) const {
    for (const QXmlStreamAttribute& one : reader_.attributes())
        if (one.name() == QLatin1String(name)) return one.value().toString().toStdString();
    return {};
}

std::string XmlReader::content() {
    std::string text;
    for (const int inside = depth_; next() && depth_ >= inside;) text += characters();
    return text;
}

} // namespace befall
