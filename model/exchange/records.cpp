#include "model/exchange/records.h"

#include "model/project/encoding.h"

namespace befall {

void Warnings::warn(std::string code, Notice message, int line, const std::string& sheet) {
    if (!sheet.empty()) message += Notice("It is in the sheet %1.", quote(sheet));
    problems.push_back({{Severity::Warning, std::move(code), "", std::move(message)}, "", line});
}

std::string decoded(std::string_view bytes, const std::string& encoding) {
    auto text = decodeText(bytes, encoding);
    if (!text) throw Malformed(text.error().line, text.error().message, text.error().code);
    return std::move(*text);
}

void addComment(std::string& comment, const std::string& more) {
    const std::string words = qs(more).trimmed().toStdString();
    if (!words.empty()) comment += (comment.empty() ? "" : "\n") + words;
}

} // namespace befall
