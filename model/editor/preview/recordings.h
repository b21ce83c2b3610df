#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Brings playthroughs from files into the preview, and back. Both give why it cannot be done, or nothing.
class Recordings : public befall::View {
    Q_OBJECT
    QML_ELEMENT

public:
    /// A recording, whose notes become comments, or a save.
    Q_INVOKABLE QString open(const QString& path);
    Q_INVOKABLE QString save(const QString& path);
    Q_INVOKABLE [[nodiscard]] QString usualPath() const { return project().root + "/export/preview.recording.json"; }

protected:
    void refresh() override {}
};

} // namespace befall
