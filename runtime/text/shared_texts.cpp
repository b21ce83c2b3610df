#include "runtime/text/text.h"

namespace befall {
namespace {

/// Finds out how long and how deep each shared text can be.
class SharedTextSurvey {
public:
    SharedTextSurvey(Table<SharedText>& texts, Report& report) : texts_(texts), report_(report), seen_(texts.size()) {}

    struct Extent {
        std::size_t size = 1;
        int depth = 0;
    };

    Extent measure(Index position, int level) {
        SharedText& text = texts_[position];
        Seen& seen = seen_[position];
        if (seen.isOpen) refuse(text, "recursive-text", Notice("The shared text %1 shows itself.", quote(text.id)));
        if (level > limits::sharedTextNesting) return {1, level};
        if (seen.extent || !text.passages) return seen.extent.value_or(Extent());
        seen.isOpen = true;
        Extent own;
        const auto passages = text.passages; // which a refusal would free
        add(*passages, level, own);
        seen.isOpen = false;
        if (++own.depth > limits::sharedTextNesting || own.size > limits::sharedTextSize)
            refuse(text, "limit",
                   Notice("With those that it shows, the shared text %1 is past the limit of 16 levels or 1,000,000 "
                          "bytes.",
                          quote(text.id)));
        seen.extent = text.passages ? own : Extent();
        return *seen.extent;
    }

private:
    struct Seen {
        bool isOpen = false;
        std::optional<Extent> extent;
    };

    void refuse(SharedText& text, const char* code, Notice message) {
        if (std::exchange(text.passages, nullptr)) report_.error(code, text.pointer + "/text", std::move(message));
    }

    void add(const Passages& passages, int level, Extent& total) {
        for (const Passage& passage : passages) {
            add(passage.variants, level, total);
            std::vector<std::size_t> shared;
            for (const Index other : passage.text.shared) {
                const Extent inner = measure(other, level + 1);
                total.depth = std::max(total.depth, inner.depth);
                total.size += shared.emplace_back(inner.size);
            }
            std::size_t longest = 0;
            for (const std::optional<Message>& message : passage.text.byLanguage)
                if (message) longest = std::max(longest, lengthOf(*message, shared));
            total.size += longest;
        }
    }

    static std::size_t lengthOf(const Message& message, const std::vector<std::size_t>& shared) {
        std::size_t size = 0;
        for (const MessagePart& part : message) {
            size += part.kind == MessagePart::Kind::Shared ? shared[part.argument] : 1 + part.literal.size();
            for (const auto& branch : part.cases) size += lengthOf(branch.parts, shared);
        }
        return size;
    }

    Table<SharedText>& texts_;
    Report& report_;
    std::vector<Seen> seen_;
};

} // namespace

void checkSharedTexts(Table<SharedText>& texts, Report& report) {
    SharedTextSurvey survey(texts, report);
    for (Index position = 0; position < texts.size(); ++position) survey.measure(position, 0);
}

} // namespace befall
