#pragma once

#include "model/text/locale.h"

namespace befall {

struct Term {
    QString source;
    QString translation; ///< several may stand with / between them
};

/// The terms of a locale's glossary that occur in a text.
[[nodiscard]] std::vector<Term> termsIn(const QString& text, const File& locale);

/// What `max_length` allows for this part; 0 for no limit.
[[nodiscard]] int lengthLimitOf(const SourceText& source, const Json& head);
/// Of its longest wording. An argument counts as two letters.
[[nodiscard]] int lengthOf(const std::string& text, bool isMessage);

/// What is likely to be wrong with a translation that can be shown. All are warnings, with no pointer.
[[nodiscard]] std::vector<Problem> checkTranslation(const SourceText& source, const Translation& translation,
                                                    const Locale& locale, const std::string& sourceTag,
                                                    const Json& head);

} // namespace befall
