#pragma once

#include "model/editor/forecast/outlook.h"

#include <QCoreApplication>

namespace befall {

/// Finds the cards that a card depends on: the one above it, those that fire it, and those that change what its
/// tightest gate reads.
class CauseFinder {
    Q_DECLARE_TR_FUNCTIONS(CauseFinder)

public:
    /// The card above first, then the most seen. Each holds address, place, how and shareText.
    [[nodiscard]] static QVariantList causesOf(const Outlook& outlook, const Document& document, const Address& node);
};

} // namespace befall
