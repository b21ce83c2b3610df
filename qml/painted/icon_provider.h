#pragma once

#include <QQuickImageProvider>

namespace befall {

/// `image://icon/<rrggbb>/<name>` draws one of the editor's icons, or a project's own if the name is a file's URL.
/// A picture of one colour takes the given one, so that it follows the theme; any other keeps its own.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace befall
