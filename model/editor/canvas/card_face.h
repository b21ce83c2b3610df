#pragma once

#include "model/editor/document/document.h"
#include "model/editor/document/row_types.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace befall {

struct CardRow : befall::NodeLook {
    BEFALL_ROW(CardRow, cardFace)
    BEFALL_PROPERTY(QString, severity)
    BEFALL_PROPERTY(QString, note)
    BEFALL_LIST(befall::Chip, chips)
    BEFALL_PROPERTY(QRectF, rect)
    BEFALL_PROPERTY(bool, hasComment)
    BEFALL_PROPERTY(QString, prose)
    BEFALL_PROPERTY(QRectF, proseRect)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(bool, isFollowUp)
    BEFALL_PROPERTY(bool, isFolded)
    BEFALL_PROPERTY(int, below) ///< how many cards unfolding it shows
    BEFALL_PROPERTY(bool, isShown)
    BEFALL_PROPERTY(bool, isSelected)
    BEFALL_PROPERTY(bool, isLit)
};

struct CardStyle {
    QFont font; ///< of chips and prose
    bool showsProse = false;
};

/// What a card of the Event view says, and where its chips lie.
class CardFace {
    Q_DECLARE_TR_FUNCTIONS(CardFace)

public:
    static constexpr double width = 208;
    static constexpr double headerHeight = 34;
    static constexpr double footerHeight = 16; ///< for the forecast

    CardFace(const Document& document, CardStyle style) : document_(document), style_(std::move(style)) {}

    /// Up to its `rect`, which lies at the origin.
    [[nodiscard]] CardRow of(const Address& node) const;
    /// `withLinks` adds what the canvas draws as wires.
    [[nodiscard]] QList<Chip> chipsOf(const Json& node, bool withLinks = false) const;

private:
    [[nodiscard]] QString severityOf(const Address& node) const;

    const Document& document_;
    CardStyle style_;
};

} // namespace befall
