#pragma once

#include "model/editor/document/document.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace befall {

/// What a card of the Event view says, and where its chips lie.
class CardFace {
    Q_DECLARE_TR_FUNCTIONS(CardFace)

public:
    static constexpr double width = 208;
    static constexpr double headerHeight = 34;
    static constexpr double footerHeight = 16; ///< for the forecast

    CardFace(const Document& document, const QFont& chipFont) : document_(document), metrics_(chipFont) {}

    /// As lookOf, with severity, note, chips and height.
    [[nodiscard]] QVariantMap of(const Address& node) const;

private:
    [[nodiscard]] QVariantList chipsOf(const Json& node) const;
    [[nodiscard]] QString severityOf(const Address& node) const;

    const Document& document_;
    QFontMetricsF metrics_;
};

} // namespace befall
