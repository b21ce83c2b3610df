#include "model/project/encoding.h"

#include <QString>
#include <QStringDecoder>

namespace befall {

// The files that Befall reads begin with an ASCII character, so a zero in the first two bytes means UTF-16.
const char* utf16NameOf(const std::string& bytes) {
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
    return nullptr;
}

std::string toUtf8(const std::string& bytes) {
    const char* utf16 = utf16NameOf(bytes);
    if (!utf16) return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
    QStringDecoder decoder(utf16);
    return QString(decoder(QByteArrayView(bytes.data(), std::ssize(bytes)))).toStdString();
}

} // namespace befall
