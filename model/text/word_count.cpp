#include "model/text/word_count.h"

#include "model/project/project.h"
#include "model/text/message.h"

#include <unicode/brkiter.h>

namespace befall {

std::size_t wordCountOf(const std::string& message) {
    UErrorCode status = U_ZERO_ERROR;
    // Not thread_local: MinGW frees such storage before it runs the destructor.
    static const std::unique_ptr<const icu::BreakIterator> original(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    const std::unique_ptr<icu::BreakIterator> breaks(original->clone());
    const QString whole = qs(message);
    std::size_t count = 0;
    for (const WordsSpan& span : wordsIn(message)) {
        const QString words = withoutEmphasis(whole.mid(span.start, span.end - span.start));
        const icu::UnicodeString text(words.utf16(), static_cast<int>(words.size()));
        breaks->setText(text);
        while (breaks->next() != icu::BreakIterator::DONE)
            count += breaks->getRuleStatus() >= UBRK_WORD_NONE_LIMIT ? 1 : 0;
    }
    return count;
}

} // namespace befall
