#pragma once

#include "model/editor/document/rows.h"

#include <QColor>
#include <QQmlEngine>

namespace befall {

/// One page of the manual that is built into the editor, as rows of Markdown: one for each heading and paragraph.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    Q_PROPERTY(QString page READ page NOTIFY turned)
    Q_PROPERTY(QVariantList pages READ pages CONSTANT)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY turned)
    Q_PROPERTY(QColor linkColour READ linkColour WRITE setLinkColour NOTIFY linkColourChanged)

public:
    /// Object names of the interface, each with where the manual explains it.
    static const QList<std::pair<QString, QString>>& topics();

    /// At what explains this item, or else the `screen` or view that it is in.
    Q_INVOKABLE void explain(QObject* item, const QString& screen);
    /// `page.md#section`, or only `#section`. Gives false, and stays, if the manual has no such place.
    Q_INVOKABLE bool follow(const QString& link);
    Q_INVOKABLE void back();

    [[nodiscard]] Rows* rows() { return &rows_; }
    [[nodiscard]] QString page() const { return trail_.isEmpty() ? QString() : trail_.last().section('#', 0, 0); }
    [[nodiscard]] static QVariantList pages();
    [[nodiscard]] bool canGoBack() const { return trail_.size() > 1; }
    // Qt's Markdown takes it from the program's palette, whatever the item says.
    [[nodiscard]] static QColor linkColour();
    void setLinkColour(const QColor& colour);

Q_SIGNALS:
    void linkColourChanged();
    void turned(int row);

private:
    Rows rows_{this};
    QStringList trail_;
};

} // namespace befall
