#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

/// The other strings that have the selected one's source.
class StringRepetitions : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    /// Those that have no translation, a draft or an outdated one.
    Q_PROPERTY(int unfinished MEMBER unfinished_ NOTIFY changed)
    /// Those that are translated otherwise, unless that was approved or its warning dismissed.
    Q_PROPERTY(int different MEMBER different_ NOTIFY changed)

public:
    /// Gives them its translation: the unfinished ones, or if there are none, the different ones. Gives how many took
    /// it.
    Q_INVOKABLE int fill();

protected:
    bool describe(const StringIndex::Item& item, const File& locale) override;

private:
    enum class Standing : std::uint8_t { Settled, Unfinished, Different };
    [[nodiscard]] static Standing standingOf(const SourceText& other, std::string_view text, const File& locale);

    /// The chapter keeps the item alive.
    std::vector<std::pair<std::shared_ptr<const StringIndex::Chapter>, const StringIndex::Item*>> others_;
    std::pair<QString, int> foundFor_; ///< the string, and the version of the index
    int unfinished_ = 0;
    int different_ = 0;
};

} // namespace befall
