#include "model/exchange/records.h"

#include "model/project/encoding.h"
#include "model/text/utf8.h"
#include "runtime/base/names.h"

#include <unicode/ucnv.h>

namespace befall {
namespace {

std::string converted(const std::string& bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (status > U_ZERO_ERROR)
        throw Malformed(1, inQuotes(encoding) + " is not the name of an encoding, such as windows-1251.", "encoding");
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    if (status > U_ZERO_ERROR)
        throw Malformed(1, "The file is not in the encoding " + inQuotes(encoding) + ".", "encoding");
    return utf8(text);
}

} // namespace

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string decoded(const std::string& bytes, const std::string& encoding) {
    const std::string mark = "\xEF\xBB\xBF";
    std::string text = bytes;
    if (const char* utf16 = utf16NameOf(bytes))
        text = converted(bytes, utf16);
    else if (!bytes.starts_with(mark) && !encoding.empty() && ucnv_compareNames(encoding.c_str(), "UTF-8") != 0)
        text = converted(bytes, encoding);
    // Whatever is not UTF-8 comes back from ICU changed.
    const std::string checked = utf8(icu::UnicodeString::fromUTF8(text));
    if (checked != text)
        throw Malformed(lineAt(text, static_cast<std::size_t>(std::ranges::mismatch(text, checked).in1 - text.begin())),
                        "The file is not UTF-8. Save it again as UTF-8, or name its encoding, such as windows-1251.",
                        "encoding");
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

} // namespace befall
