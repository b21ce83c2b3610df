#include "qml/painted/icon_provider.h"

#include <QImageReader>
#include <QPainter>

namespace befall {
namespace {

bool isOfOneColour(const QImage& image) {
    constexpr int solid = 200;
    constexpr int tolerance = 24;
    std::optional<QColor> first;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor colour = image.pixelColor(x, y);
            if (colour.alpha() < solid) continue;
            if (!first) first = colour;
            if (std::abs(colour.red() - first->red()) + std::abs(colour.green() - first->green()) +
                    std::abs(colour.blue() - first->blue()) >
                tolerance)
                return false;
        }
    }
    return true;
}

} // namespace

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const QString name = QUrl::fromPercentEncoding(id.section('/', 1).toUtf8());
    const bool isOwn = name.startsWith("file:");
    QImageReader reader(isOwn ? QUrl(name).toLocalFile() : ":/befall/icons/" + name + ".svg");
    const QSize wanted = requestedSize.isEmpty() ? QSize(16, 16) : requestedSize;
    reader.setScaledSize(reader.size().scaled(wanted, Qt::KeepAspectRatio));
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    // A user's unreadable picture shows as a gap; a missing icon of the editor's own stays an error.
    if (image.isNull() && isOwn) {
        image = QImage(wanted, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
    }
    if (!image.isNull() && (!isOwn || isOfOneColour(image))) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor('#' + id.section('/', 0, 0)));
    }
    if (size) *size = image.size();
    return image;
}

} // namespace befall
