#pragma once

#include "model/editor/document/document.h"
#include "model/words/prose_line.h"

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>

namespace befall {

class Speller;

/// Shows a message in a text area as a ProseLine, and reports each edit as a message again.
class ProseText : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target MEMBER target_ WRITE setTarget NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value_ WRITE setValue NOTIFY changed)
    Q_PROPERTY(QColor tokenColour MEMBER tokenColour_ NOTIFY coloursChanged)
    Q_PROPERTY(QColor mistakeColour MEMBER mistakeColour_ NOTIFY coloursChanged)

public:
    explicit ProseText(QObject* parent = nullptr);

    void setTarget(QQuickTextDocument* target);
    void setValue(const QString& value);

    /// These give the position after what they put in.
    Q_INVOKABLE int insertMessage(int start, int end, const QString& message);
    Q_INVOKABLE int insertWords(int start, int end, const QString& words);
    Q_INVOKABLE int paste(int start, int end);
    Q_INVOKABLE void copy(int start, int end) const;
    /// With nothing selected, for the word around the cursor, or else for what is typed next. `style` is b or i.
    Q_INVOKABLE void emphasise(const QString& style, int start, int end);
    /// Its start and end; empty if there is none.
    Q_INVOKABLE [[nodiscard]] QVariantList tokenAt(int position) const;
    /// It differs from the area's own while an edit is being taken.
    Q_INVOKABLE [[nodiscard]] int shownLength() const { return static_cast<int>(line_.shown().size()); }
    Q_INVOKABLE [[nodiscard]] QVariantList mistakeAt(int position) const;
    Q_INVOKABLE [[nodiscard]] QString messageIn(int start, int end) const {
        return qs(line_.part(start, end).message());
    }

Q_SIGNALS:
    void changed();
    void coloursChanged();
    void edited(const QString& message);

protected:
    void highlightBlock(const QString& text) override;

private:
    [[nodiscard]] ProseLine lineOf(const QString& message) const;
    void show();
    void noteEdit();
    int commit(int cursor);

    QQuickTextDocument* target_ = nullptr;
    Speller* speller_ = nullptr;
    Document* project_ = nullptr;
    QString value_;
    ProseLine line_;
    QString ownWords_; ///< with spaces for the tokens
    QColor tokenColour_;
    QColor mistakeColour_;
    int editedAt_ = 0;
    int toggledAt_ = -1; ///< what is typed here differs from the text before it in `toggledStyles_`
    unsigned toggledStyles_ = 0;
    bool isShowing_ = false;
};

} // namespace befall
