#include "model/project/encoding.h"

#include <QRegularExpression>
#include <unicode/ucnv.h>

namespace befall {
namespace {

/// People and gettext mean Windows' code page by `cp949`, but ICU would give IBM's.
std::string icuNameOf(const std::string& encoding) {
    static const QRegularExpression codePage(R"(^cp-?(874|9(32|36|49|50)|125\d)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(encoding).replace(codePage, R"(windows-\1)").toStdString();
}

tl::unexpected<JsonError> misfit(int line, Notice message) {
    return tl::unexpected(JsonError{line, "encoding", std::move(message)});
}

} // namespace

int lineAt(std::string_view text, std::size_t offset) {
    int line = 1;
    for (std::size_t at = 0; at < std::min(offset, text.size()); ++at)
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n'))) ++line;
    return line;
}

tl::expected<std::string, JsonError> decodeText(std::string_view bytes, const std::string& encoding) {
    if (bytes.empty()) return {};
    UErrorCode status = U_ZERO_ERROR;
    const char* from = std::to_address(bytes.begin());
    const char* marked = ucnv_detectUnicodeSignature(from, static_cast<int>(bytes.size()), nullptr, &status);
    std::string name = marked ? marked : "UTF-8";
    if (!encoding.empty()) name = encoding;
    const icu::LocalUConverterPointer source(ucnv_open(icuNameOf(name).c_str(), &status));
    if (status > U_ZERO_ERROR)
        return misfit(1, Notice("%1 is not the name of an encoding, such as windows-1251.", quote(name)));
    if (marked && !std::string_view(marked).starts_with(ucnv_getName(source.getAlias(), &status)))
        return misfit(1, Notice("The file begins with the byte-order mark of %1, so it is not %2.", marked, name));
    ucnv_setToUCallBack(source.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

    std::u16string units(bytes.size() + 2, u'\0');
    char16_t* to = units.data();
    ucnv_toUnicode(source.getAlias(), &to, std::to_address(units.end()), &from, std::to_address(bytes.end()), nullptr,
                   1, &status);
    std::string text = QStringView(units.data(), to).toUtf8().toStdString();
    if (std::string_view(text).substr(0, 2).find('\0') != std::string_view::npos)
        return misfit(
            1, Notice("The file holds zero bytes, as UTF-16 without a byte-order mark does. Save it again as UTF-8."));
    if (status > U_ZERO_ERROR)
        return misfit(lineAt(text, text.size()),
                      Notice("The file has bytes that are not %1. Save it again as UTF-8.", name));
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (text.starts_with(mark)) text.erase(0, mark.size());
    return text;
}

} // namespace befall
