#pragma once

#include "model/editor/translate/string_list.h"

namespace befall {

/// Shows something about the string that a StringList has selected.
class StringView : public befall::View {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(befall::StringList* list MEMBER list_ NOTIFY changed)
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)

public:
    using View::View;
    void componentComplete() override {
        View::componentComplete();
        // The list follows the document first.
        disconnect(&document(), &Document::changed, this, nullptr);
        connect(list_, &StringList::changed, this, &StringView::refresh);
        connect(list_, &StringList::moved, this, &StringView::refresh);
    }

    [[nodiscard]] QVariant facts() const { return facts_; }

Q_SIGNALS:
    void changed();

protected:
    /// With no string, the facts that an empty one would have.
    virtual QVariantMap describe(const StringIndex::Item& item, const File& locale) = 0;
    void refresh() override {
        static const StringIndex::Item nothing{{}, {{""}, "", ""}, {}, {}, {}};
        const FilePtr file = locale() ? locale() : File::fromJson({});
        const QVariantMap facts = describe(list_->current() && locale() ? *list_->current() : nothing, *file);
        if (std::exchange(facts_, facts) != facts) Q_EMIT changed();
    }

    [[nodiscard]] StringList& list() const { return *list_; }
    [[nodiscard]] FilePtr locale() const { return project().find(list_->localePath()); }

private:
    StringList* list_ = nullptr;
    QVariantMap facts_;
};

} // namespace befall
