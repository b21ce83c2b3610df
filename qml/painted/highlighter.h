#pragma once

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>

namespace befall {

class Speller;

/// Colours a formula's words, or a text's arguments.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target MEMBER target_ WRITE setTarget NOTIFY changed)
    /// "code", "message", or anything else for none.
    Q_PROPERTY(QString language MEMBER language_ NOTIFY changed)
    /// link, accent, gain, choice
    Q_PROPERTY(QVariantMap colours MEMBER colours_ NOTIFY changed)
    /// For the language "diff": the runs that make up the text, each with `text` and `change` (1 removed, 2 added).
    Q_PROPERTY(QVariantList runs MEMBER runs_ NOTIFY changed)
    /// Underlines what is misspelled in the language that is being translated into.
    Q_PROPERTY(bool checksSpelling MEMBER checksSpelling_ WRITE setChecksSpelling NOTIFY changed)

public:
    explicit Highlighter(QObject* parent = nullptr);
    void setTarget(QQuickTextDocument* target);
    void setChecksSpelling(bool checks);

Q_SIGNALS:
    void changed();

protected:
    void highlightBlock(const QString& text) override;

private:
    void highlightCode(const QString& text);
    void highlightDiff();
    void underlineMistakes();
    void highlightMessage(const QString& text);

    QQuickTextDocument* target_ = nullptr;
    bool checksSpelling_ = false;
    Speller* speller_ = nullptr;
    QVariantList runs_;
    QString language_;
    QVariantMap colours_;
};

} // namespace befall
