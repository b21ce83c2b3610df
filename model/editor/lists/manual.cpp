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

/// Without its pictures, which show the window that the reader has open.
QStringList sectionsOf(const QString& page) {
    static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
    QStringList sections;
    bool isInCode = false;
    for (const QString& line : qs(readBytes(manualFolder + page).value_or("")).remove(picture).split('\n')) {
        isInCode = isInCode != line.startsWith("```");
        if (line.startsWith('#') && !isInCode) sections.append(QString());
        if (!sections.isEmpty()) sections.last() += line + '\n';
    }
    return sections;
}

QString headingIn(const QString& section) { return section.section('\n', 0, 0).section(' ', 1); }

QString anchorOf(const QString& section) {
    static const QRegularExpression dropped("[^a-z0-9 _-]");
    return headingIn(section).toLower().remove(dropped).replace(' ', '-');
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
    const QStringList sections = sectionsOf(wanted.section('#', 0, 0));
    const auto section = anchor.isEmpty() ? sections.begin() : std::ranges::find(sections, anchor, anchorOf);
    if (section == sections.end()) return false;
    trail_.append(wanted);
    rows_.assign(sections, [sections](int row) { return sections[row]; });
    Q_EMIT turned(static_cast<int>(section - sections.begin()));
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
        options.append(option(page, headingIn(sectionsOf(page).value(0))));
    return options;
}

} // namespace befall
