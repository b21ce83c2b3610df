#include "runtime/base/notice.h"

#include "runtime/base/format.h"
#include "runtime/base/names.h"

namespace befall {

Notice verbatim(std::string_view text) { return {Notice::Sort::Verbatim, text}; }
Notice quote(std::string_view text) { return {Notice::Sort::Quoted, text}; }
Notice quoteKey(std::string_view key) { return {Notice::Sort::Key, key}; }

Notice Notice::argumentOf(double number) { return verbatim(numberText(number)); }

Notice Notice::labelled(std::string label) && {
    label_ = std::move(label);
    return std::move(*this);
}

Notice& Notice::operator+=(const Notice& more) {
    if (more.empty()) return *this;
    if (sort_ != Sort::Sentences) {
        Notice sentences;
        sentences.parts_.push_back(std::move(*this));
        *this = std::move(sentences);
    }
    parts_.push_back(more);
    return *this;
}

std::string Notice::words(const Voice* voice) const {
    const auto quoted = [&](std::string_view text) { return Notice("\"%1\"", shortened(text)).words(voice); };
    if (voice && !label_.empty()) return quoted(label_);
    if (sort_ == Sort::Verbatim) return text_;
    if (sort_ == Sort::Quoted) return quoted(text_);
    if (sort_ == Sort::Key) {
        const FieldSpec* field = voice ? findField(text_) : nullptr;
        return quoted(field && *field->label.text != '\0' ? voice->translate(field->label.text) : text_);
    }
    std::vector<std::string> parts;
    parts.reserve(parts_.size());
    for (const Notice& part : parts_) parts.push_back(part.words(voice));
    if (sort_ == Sort::Sentences) return join(parts, " ");
    const std::string pattern = voice ? voice->translate(text_.c_str()) : text_;
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto number = static_cast<std::size_t>(pattern[at + 1] - '1');
        const bool isArgument = pattern[at] == '%' && number < parts.size();
        filled += isArgument ? parts[number] : std::string(1, pattern[at]);
        at += isArgument ? 1 : 0;
    }
    return filled;
}

} // namespace befall
