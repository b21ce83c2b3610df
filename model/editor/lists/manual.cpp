#include "model/editor/lists/manual.h"

#include "model/editor/document/conversions.h"
#include "model/project/disk.h"

#include <QDir>
#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>

namespace befall {
namespace {

const QString manualFolder = ":/befall/docs/";

/// Each heading, paragraph, list and table by itself, since Qt's Markdown leaves no room between them. The pictures are
/// left out: they show the window that the reader has open.
QStringList blocksOf(const QString& page) {
    static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
    QStringList blocks;
    bool isInCode = false;
    bool isBetween = true;
    for (const QString& line : qs(readBytes(manualFolder + page).value_or("")).remove(picture).split('\n')) {
        const bool begins = std::exchange(isBetween, !isInCode && line.trimmed().isEmpty());
        isInCode = isInCode != line.startsWith("```");
        if (isBetween) continue;
        if (begins) blocks.append(QString());
        blocks.last() += line + '\n';
    }
    return blocks;
}

QString headingIn(const QString& block) {
    return block.startsWith('#') ? block.section('\n', 0, 0).section(' ', 1) : "";
}

QString anchorOf(const QString& block) {
    static const QRegularExpression dropped("[^a-z0-9 _-]");
    return headingIn(block).toLower().remove(dropped).replace(' ', '-');
}

} // namespace

const QList<std::pair<QString, QString>>& Manual::topics() {
    static const QList<std::pair<QString, QString>> all = {{"effects", "formulas.md#effects"},
                                                           {"setup", "formulas.md#effects"},
                                                           {"among", "formulas.md#blocks"},
                                                           {"when", "play.md#gates"},
                                                           {"chance", "play.md#gates"},
                                                           {"cooldown", "play.md#gates"},
                                                           {"formula", "formulas.md"},
                                                           {"modifier", "formulas.md#modifiers"},
                                                           {"price", "play.md#offers"},
                                                           {"requires", "play.md#offers"},
                                                           {"choices", "play.md#offers"},
                                                           {"outcomes", "play.md#outcomes"},
                                                           {"cast", "play.md#casting"},
                                                           {"role", "play.md#casting"},
                                                           {"pool", "play.md#pools"},
                                                           {"order", "play.md#pools"},
                                                           {"text", "texts.md"},
                                                           {"title", "texts.md"},
                                                           {"label", "texts.md"},
                                                           {"why", "forecast.md#why-not"},
                                                           {"nextTurn", "editor.md#preview"},
                                                           {"offer", "editor.md#preview"},
                                                           {"problem", "problems.md"},
                                                           {"changes", "team.md#changes"},
                                                           {"comments", "team.md#comments"},
                                                           {"replacing", "editor.md#finding-things"},
                                                           {"event", "editor.md#events"},
                                                           {"map", "canvas.md#map"},
                                                           {"script", "writing.md"},
                                                           {"table", "canvas.md#table"},
                                                           {"player", "answers.md#players"},
                                                           {"world", "editor.md#world"},
                                                           {"forecast", "forecast.md"},
                                                           {"translate", "translating.md"},
                                                           {"start", "first-event.md"}};
    return all;
}

void Manual::explain(QObject* item, const QString& screen) {
    static const QRegularExpression word("^(nextTurn|[a-z]+)");
    QStringList names;
    // On the other screens, the same names stand for other things.
    for (; item && screen != "translate" && screen != "forecast"; item = item->property("parent").value<QObject*>())
        names.append(word.match(item->objectName()).captured());
    if (screen == "world") names.removeAll("label");
    trail_.clear();
    for (const QString& name : names + QStringList{screen})
        for (const auto& [topic, place] : topics())
            if (name == topic && follow(place)) return;
}

bool Manual::follow(const QString& link) {
    const QString wanted = link.startsWith('#') ? page() + link : link;
    const QString anchor = wanted.section('#', 1);
    const QStringList blocks = blocksOf(wanted.section('#', 0, 0));
    const auto block = anchor.isEmpty() ? blocks.begin() : std::ranges::find(blocks, anchor, anchorOf);
    if (block == blocks.end()) return false;
    trail_.append(wanted);
    rows_.assign(blocks, [blocks](int row) { return blocks[row]; });
    Q_EMIT turned(static_cast<int>(block - blocks.begin()));
    return true;
}

void Manual::back() {
    if (!canGoBack()) return;
    trail_.removeLast();
    follow(trail_.takeLast());
}

QColor Manual::linkColour() { return QGuiApplication::palette().color(QPalette::Link); }

void Manual::setLinkColour(const QColor& colour) {
    QPalette palette = QGuiApplication::palette();
    palette.setColor(QPalette::Link, colour);
    QGuiApplication::setPalette(palette);
    rows_.clear();
    Q_EMIT linkColourChanged();
}

QVariantList Manual::pages() {
    QVariantList options;
    for (const QString& page : QDir(manualFolder).entryList())
        options.append(option(page, headingIn(blocksOf(page).value(0))));
    return options;
}

} // namespace befall
