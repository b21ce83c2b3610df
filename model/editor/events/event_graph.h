#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"

#include <QFont>
#include <QSizeF>

namespace befall {

/// Lays one event out as cards and wires, from left to right.
class EventGraph : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    Q_PROPERTY(QFont chipFont MEMBER chipFont_ NOTIFY changed)
    Q_PROPERTY(befall::Rows* cards READ cards CONSTANT)
    /// from, to, tone, text, dashed
    Q_PROPERTY(QVariantList wires MEMBER wires_ NOTIFY changed)
    Q_PROPERTY(QSizeF size MEMBER size_ NOTIFY changed)

public:
    using View::View;

    [[nodiscard]] QString address() const { return addressText({file_, ""}); }
    void setAddress(const QString& address) { setInput(file_, addressFrom(address).file); }
    [[nodiscard]] Rows* cards() { return &cards_; }

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    struct Card {
        QVariantMap row;
        QString wireText;
        std::vector<Card> children;
        double height = 0;
        double treeHeight = 0;
    };
    [[nodiscard]] Card cardOf(const Address& node) const;
    [[nodiscard]] QVariantList gateChips(const Json& node) const;
    [[nodiscard]] std::optional<Card> followUp(const Address& effect) const;
    void measure(Card& card, const QVariantList& chips) const;
    /// Gives the middle of the card's left edge.
    QPointF place(Card& card, QPointF corner, QList<QVariantMap>& rows);

    std::string file_;
    QFont chipFont_;
    Rows cards_{this};
    QVariantList wires_;
    QSizeF size_;
};

} // namespace befall
