#include "qml/painted/strip.h"

#include <QPainter>

namespace befall {

Strip::Strip(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Strip::changed, this, [this] { update(); });
}

void Strip::paint(QPainter* painter) {
    constexpr double faintest = 0.07;
    const double pitch =
        std::max(1.0, std::floor(width() / static_cast<double>(std::max<qsizetype>(shares_.size(), 1))));
    double x = 0;
    for (const QVariant& one : std::as_const(shares_)) {
        const double share = one.toDouble();
        const double top = asColumns_ ? std::floor((height() - 1) * (1 - share)) : 0;
        painter->setOpacity(asColumns_ ? 1 : faintest + ((1 - faintest) * share));
        painter->fillRect(QRectF(x, top, pitch > 2 ? pitch - 1 : pitch, height() - top), colour_);
        x += pitch;
    }
}

} // namespace befall
