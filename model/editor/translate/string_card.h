#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

/// The card that holds the selected string, put into words by the runtime. Its facts: title, text, picture, choices,
/// and arguments, each with a name, a sample value and the options for it.
class StringCard : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT

public:
    using StringView::StringView;

    /// By argument, as a user would type them.
    Q_INVOKABLE void setSamples(const QVariantMap& samples);

protected:
    QVariantMap describe(const StringIndex::Item& item, const File& locale) override;

private:
    [[nodiscard]] QString say(const Passages& passages);
    [[nodiscard]] Value sampleOf(const Text::Argument& argument);

    QString shown_;
    QVariantMap samples_;
    QVariantList arguments_;
    StringPool strings_;
};

} // namespace befall
