#pragma once

#include "model/exchange/records.h"

#include <QXmlStreamReader>

namespace befall {

/// Reads XML that nobody vouches for: it throws Malformed at an error, an entity's declaration, or deep nesting.
class XmlReader {
public:
    explicit XmlReader(const QByteArray& bytes) : reader_(bytes) {}

    /// False at the end.
    bool next();
    [[nodiscard]] bool opens(const char* name) const {
        return reader_.isStartElement() && reader_.name() == QLatin1String(name);
    }
    [[nodiscard]] bool closes(const char* name) const {
        return reader_.isEndElement() && reader_.name() == QLatin1String(name);
    }
    /// By its name without a prefix.
    [[nodiscard]] std::string attribute(const char* name) const;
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
    QXmlStreamReader reader_;
    int depth_ = 0;
};

} // namespace befall
