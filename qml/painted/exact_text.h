#pragma once

#include <QQuickTextDocument>

namespace befall {

/// Shows a text in a TextArea, and reports edits with every character as it is. The area's own `text`, and its Copy,
/// turn a no-break space into a space and every line break into LF.
class ExactText : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target MEMBER target_ WRITE setTarget NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value_ WRITE setValue NOTIFY changed)
    /// Else each paragraph goes by its first letter, which may be that of an argument.
    Q_PROPERTY(bool isRightToLeft MEMBER isRightToLeft_ WRITE setRightToLeft NOTIFY changed)

public:
    using QObject::QObject;

    void setTarget(QQuickTextDocument* target);
    void setValue(const QString& value);
    void setRightToLeft(bool isRightToLeft);

    /// Positions are the area's.
    Q_INVOKABLE void copy(int start, int end) const;
    Q_INVOKABLE void replace(int start, int end, const QString& text);

Q_SIGNALS:
    void changed();
    void edited(const QString& text);

private:
    [[nodiscard]] QString shownText() const;
    void show();
    void showDirection();
    void noteEdit();

    QQuickTextDocument* target_ = nullptr;
    QString value_;
    bool isRightToLeft_ = false;
    bool isShowing_ = false;
};

} // namespace befall
