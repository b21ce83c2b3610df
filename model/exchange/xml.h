#pragma once

#include "model/exchange/records.h"

#include <QXmlStreamReader>

namespace befall {

/// The encoding that an XML declaration names; empty if these bytes do not begin with one that does.
[[nodiscard]] std::string encodingOfXml(std::string_view bytes);

/// Reads XML that nobody vouches for: it throws Malformed at an error, an entity's declaration, or deep nesting.
class XmlReader {
public:
    explicit XmlReader(std::string_view text) : reader_(qs(text)) {}

    /// False at the end.
    bool next();
    /// Of an element in the root's namespace.
    [[nodiscard]] bool opens(const char* name) const { return reader_.isStartElement() && isCalled(name); }
    [[nodiscard]] bool closes(const char* name) const { return reader_.isEndElement() && isCalled(name); }
    [[nodiscard]] bool opensAny() const { return reader_.isStartElement(); }
    [[nodiscard]] bool opensForeign() const { return opensAny() && reader_.namespaceUri() != namespace_; }
    /// One that has no prefix, or the prefix `xml`, which is then part of `name`.
    [[nodiscard]] std::string attribute(const char* name) const {
        return reader_.attributes().value(QLatin1String(name)).toString().toStdString();
    }
    /// One that has any prefix.
    [[nodiscard]] std::string prefixedAttribute(const char* name) const;
    /// Empty unless it is at characters.
    [[nodiscard]] std::string characters() const {
        return reader_.isCharacters() ? reader_.text().toString().toStdString() : "";
    }
    /// How many elements are open.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] int line() const { return static_cast<int>(reader_.lineNumber()); }
    /// Goes to the end of the element that has just opened, and gives the characters in it.
    std::string content();

private:
    [[nodiscard]] bool isCalled(const char* name) const {
        return reader_.name() == QLatin1String(name) && reader_.namespaceUri() == namespace_;
    }

    QXmlStreamReader reader_;
    QString namespace_;
    int depth_ = 0;
};

} // namespace befall
