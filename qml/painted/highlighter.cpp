#include "qml/painted/highlighter.h"

#include "model/editor/script/speller.h"
#include "runtime/base/names.h"
#include "runtime/lang/lexer.h"

namespace befall {

Highlighter::Highlighter(QObject* parent) : QSyntaxHighlighter(parent) {
    connect(this, &Highlighter::changed, this, &Highlighter::rehighlight);
}

void Highlighter::setTarget(QQuickTextDocument* target) {
    target_ = target;
    setDocument(target ? target->textDocument() : nullptr);
    Q_EMIT changed();
}

void Highlighter::highlightBlock(const QString& text) {
    if (language_ == "code")
        highlightCode(text);
    else if (language_ == "message")
        highlightMessage(text);
    else if (language_ == "diff")
        highlightDiff();
    if (checksSpelling_) underlineMistakes();
}

void Highlighter::setChecksSpelling(bool checks) {
    checksSpelling_ = checks;
    if (checks && !speller_) {
        speller_ = singletonOf<Speller>(*qmlEngine(this)).ofTranslation();
        connect(speller_, &Speller::changed, this, &Highlighter::rehighlight);
    }
    Q_EMIT changed();
}

void Highlighter::underlineMistakes() {
    QTextCharFormat look;
    look.setFontUnderline(true);
    look.setForeground(colours_["loss"].value<QColor>()); // Qt Quick draws the line in the colour of the text
    for (const auto& [start, length] : speller_->mistakesInMessage(document()->toPlainText()))
        if (currentBlock().contains(start)) setFormat(start - currentBlock().position(), length, look);
}

void Highlighter::highlightDiff() {
    int start = -currentBlock().position();
    for (const QVariant& one : runs_) {
        const int length = static_cast<int>(one.toMap()["text"].toString().size());
        const int change = one.toMap()["change"].toInt();
        auto ink = colours_[change == 1 ? "loss" : "gain"].value<QColor>();
        QTextCharFormat format;
        format.setForeground(ink);
        ink.setAlphaF(0.15F);
        format.setBackground(ink);
        format.setFontStrikeOut(change == 1);
        format.setFontUnderline(change == 2);
        if (change != 0) setFormat(std::max(0, start), length + std::min(0, start), format);
        start += length;
    }
}

void Highlighter::highlightCode(const QString& text) {
    const std::string source = text.toStdString();
    const std::vector<Token> tokens = tokenize(source);
    const auto position = [&](int bytes) { return static_cast<int>(QString::fromUtf8(source.data(), bytes).size()); };
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const bool isVerb = i == 0 && tokens[1].kind == Token::Kind::Word && !isReservedWord(tokens[1].spelling);
        QString tone;
        if (token.kind == Token::Kind::Number)
            tone = "accent";
        else if (token.kind == Token::Kind::Text)
            tone = "gain";
        else if (token.kind == Token::Kind::Word && (isVerb || isReservedWord(token.spelling)))
            tone = "link";
        else if (token.kind == Token::Kind::Word && tokens[i + 1].spelling == "(")
            tone = "choice";
        if (!tone.isEmpty())
            setFormat(position(token.offset), position(token.end()) - position(token.offset),
                      colours_[tone].value<QColor>());
    }
}

// At an odd depth of braces stands syntax; at an even one, words for the player.
void Highlighter::highlightMessage(const QString& text) {
    int depth = std::max(0, previousBlockState());
    const auto colour = colours_["choice"].value<QColor>();
    for (int i = 0; i < text.size(); ++i) {
        const bool isBrace = text[i] == '{' || (text[i] == '}' && depth > 0);
        if (isBrace) depth += text[i] == '{' ? 1 : -1;
        if (isBrace || depth % 2 == 1 || (depth > 0 && text[i] == '#')) setFormat(i, 1, colour);
    }
    setCurrentBlockState(depth);
}

} // namespace befall
