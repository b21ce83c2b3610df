#pragma once

#include "model/exchange/import_plan.h"
#include "model/translate/strings.h"

// Each form and trait of a term travels as a row of its own, with a key such as `value:title.count#forms.dative`.
namespace befall {

/// Makes the rows that follow each term's own.
class GrammarRows {
public:
    GrammarRows(const Compiled& compiled, const std::vector<std::string>& languages)
        : compiled_(compiled), languages_(languages) {}

    /// One for each form and trait that a term of its sort has or needs, in any of the languages.
    [[nodiscard]] std::vector<Row> of(const SourceText& term);

private:
    const Compiled& compiled_;
    const std::vector<std::string>& languages_;
    std::map<std::string, Grammar> wanted_; ///< by how the terms' keys begin
};

/// Nothing if it is not the key of such a row.
[[nodiscard]] std::optional<std::pair<std::string, GrammarCell>> termAndCellOf(const std::string& key);

/// The three-way merge of one form or trait. Nothing if the project's should stay as it is.
[[nodiscard]] std::optional<ImportPlan::Change> grammarChange(const Record& record, const SourceText& term,
                                                              const GrammarCell& cell, const std::string& language,
                                                              const Locale* locale, bool isRestoring);

} // namespace befall
