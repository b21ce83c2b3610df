#pragma once

#include "model/editor/preview/play_view.h"
#include "model/forecast/why.h"

namespace befall {

struct WhyRow {
    BEFALL_ROW(WhyRow, whyRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(bool, holds)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, detail)
};

/// Every gate of a card, as it stood in the turn that the preview shows. It plays a copy, so asking changes nothing.
class WhyNot : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString card MEMBER card_ WRITE setCard NOTIFY changed)
    /// The id of the one in its first role; empty for anyone.
    Q_PROPERTY(QString entity MEMBER entity_ WRITE setEntity NOTIFY changed)
    Q_PROPERTY(QVariantList entities MEMBER entities_ NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)

public:
    void setCard(const QString& address) { setInput(card_, address); }
    void setEntity(const QString& id) { setInput(entity_, id); }

protected:
    void refresh() override;
    void describe() override;

private:
    void listEntities(const Node* event);
    [[nodiscard]] QString titleOf(const Explanation::Step& step) const;
    [[nodiscard]] QString detailOf(const Explanation::Step& step) const;
    [[nodiscard]] QString modifiersOf(const Explanation::Step& step) const;
    [[nodiscard]] QString readingText(const Explanation::Reading& reading) const;
    [[nodiscard]] QString entityName(const Json& id) const;
    [[nodiscard]] QString rivals() const;
    [[nodiscard]] QString starters() const;
    [[nodiscard]] QString verdictOf(const Explanation& explanation) const;

    QString card_;
    QString entity_;
    QVariantList entities_;
    QString verdict_;
    std::shared_ptr<const Rules> rules_; ///< which the explanation points into
    std::optional<Explanation> explanation_;
    Worker worker_;
};

} // namespace befall
