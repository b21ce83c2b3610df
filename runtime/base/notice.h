#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace befall {

/// The id of a message is its English, with %1, %2… for the arguments. `./dev translations` finds each literal that
/// stands first in `translatable(` or `Notice(`.
struct MessageId {
    const char* text = "";
};
constexpr MessageId translatable(const char* text) { return {text}; }

/// What a user is told: a message id and typed arguments. It is put into words only at the edge: in English and with
/// ids for scripts, and in the interface's language and with labels for designers.
class Notice {
public:
    /// How to word it for a designer.
    struct Voice {
        std::function<std::string(const char* id)> translate = [](const char* id) { return id; };
    };

    Notice() = default;
    /// An argument is a Notice, a number, or a string that is shown as it is.
    template <class... Arguments>
    explicit Notice(MessageId id, const Arguments&... arguments)
        : sort_(Sort::Message), text_(id.text), parts_{argumentOf(arguments)...} {}
    template <std::size_t size, class... Arguments>
    explicit Notice(const char (&id)[size], const Arguments&... arguments) // NOLINT(modernize-avoid-c-arrays)
        : Notice(MessageId{id}, arguments...) {}

    friend Notice verbatim(std::string_view text);
    friend Notice quote(std::string_view text);
    friend Notice quoteKey(std::string_view key);
    /// What a designer sees in place of this argument, unless it is empty.
    [[nodiscard]] Notice labelled(std::string label) &&;

    /// Adds sentences.
    Notice& operator+=(const Notice& more);
    [[nodiscard]] Notice operator+(const Notice& more) const { return Notice(*this) += more; }
    bool operator==(const Notice&) const = default;

    [[nodiscard]] bool empty() const { return sort_ == Sort::Sentences && parts_.empty(); }
    [[nodiscard]] std::string english() const { return words(nullptr); }
    [[nodiscard]] std::string withLabels(const Voice& voice) const { return words(&voice); }

private:
    enum class Sort : std::uint8_t { Sentences, Message, Verbatim, Quoted, Key };

    Notice(Sort sort, std::string_view text) : sort_(sort), text_(text) {}
    static Notice argumentOf(const Notice& notice) { return notice; }
    static Notice argumentOf(std::string_view text) { return {Sort::Verbatim, text}; }
    static Notice argumentOf(double number);
    static Notice argumentOf(std::integral auto number) { return argumentOf(std::to_string(number)); }
    [[nodiscard]] std::string words(const Voice* voice) const;

    Sort sort_ = Sort::Sentences;
    std::string text_;
    std::string label_;
    std::vector<Notice> parts_;
};

[[nodiscard]] Notice verbatim(std::string_view text);
/// In quotes, and cut short if it would swamp the message.
[[nodiscard]] Notice quote(std::string_view text);
/// The key of a field of the format.
[[nodiscard]] Notice quoteKey(std::string_view key);

/// Carries a notice up to whoever reports it.
struct NoticeError : std::runtime_error {
    explicit NoticeError(Notice told) : runtime_error(told.english()), notice(std::move(told)) {}
    Notice notice;
};

} // namespace befall
