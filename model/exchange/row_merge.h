#pragma once

#include "model/exchange/import_plan.h"
#include "model/translate/argument_names.h"

namespace befall {

/// A translation that has come in, put into the project's terms.
struct Incoming {
    const Record& record;
    const StringRef& string;
    std::string language;
    std::string text;  ///< an ICU message with today's names
    std::string state; ///< empty if the file does not say
    bool isByKey = true;
    std::string comment = {}; ///< for the note
};

/// The three-way merge of one translation.
class RowMerge {
public:
    /// With `isRestoring` the project has nothing in this language, so even an untouched row is taken.
    RowMerge(Incoming theirs, const Records& file, const Locale* locale, const ArgumentNames& names, bool isRestoring);

    /// Whether the file's text is not the one that went out.
    [[nodiscard]] bool isEdited() const { return isEdited_; }
    /// Nothing if the project's entry should stay as it is.
    [[nodiscard]] std::optional<ImportPlan::Change> change() const;
    /// Whether the file sends back or approves a wording that the project has replaced since.
    [[nodiscard]] bool judgesEarlierWording() const;

private:
    [[nodiscard]] std::string meaningOf(const std::string& text) const { return names_.meaning(theirs_.string, text); }
    [[nodiscard]] std::string fileSource() const;
    [[nodiscard]] bool isForPresentSource() const;
    [[nodiscard]] bool isStateEdited() const;
    [[nodiscard]] bool isSourceCopy() const;
    [[nodiscard]] bool isConflict() const;
    [[nodiscard]] std::optional<std::string> newStateOfMine() const;
    void replaceText(ImportPlan::Change& change) const;

    Incoming theirs_;
    const Records& file_;
    const ArgumentNames& names_;
    const SourceText& source_;
    const Locale* locale_;
    std::optional<Translation> mine_;
    std::optional<RowOrigin::Translation> base_;
    std::string myState_;
    std::string myMeaning_;
    std::string theirMeaning_;
    bool isEdited_ = true;
    bool isRestoring_;
};

} // namespace befall
