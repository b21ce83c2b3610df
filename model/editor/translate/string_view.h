#pragma once

#include "model/editor/translate/string_list.h"

namespace befall {

/// Shows something about the string that a StringList has selected.
class StringView : public befall::View {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(befall::StringList* list MEMBER list_ NOTIFY changed)

public:
    void componentComplete() override {
        View::componentComplete();
        // The list follows the document first.
        disconnect(&document(), &Document::changed, this, nullptr);
        connect(list_, &StringList::changed, this, &StringView::refresh);
        connect(list_, &StringList::moved, this, &StringView::refresh);
    }

protected:
    /// Gives whether its facts changed. With no string, `item` is an empty one.
    virtual bool describe(const StringIndex::Item& item, const File& locale) = 0;
    void refresh() override {
        static const StringIndex::Item nothing{{{""}, "", ""}, {}, {}, {}};
        const FilePtr file = locale() ? locale() : File::fromJson({});
        if (describe(list_->current() && locale() ? *list_->current() : nothing, *file)) Q_EMIT changed();
    }

    [[nodiscard]] StringList& list() const { return *list_; }
    [[nodiscard]] std::string tag() const { return list_->language().toStdString(); }
    [[nodiscard]] FilePtr locale() const { return project().find(list_->localePath()); }

private:
    StringList* list_ = nullptr;
};

} // namespace befall
