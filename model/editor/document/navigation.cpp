#include "model/editor/document/navigation.h"

#include <QRegularExpression>
#include <QTimer>

namespace befall {

Navigation::Navigation(Document& document) : document_(document) {
    connect(&document, &Document::focusChanged, this, &Navigation::changed);
}

void Navigation::setScreen(const QString& screen) {
    Focus focus = document_.focus();
    focus.screen = screen;
    document_.setFocus(focus);
}

Focus Navigation::focusOn(Focus focus, const Address& address) {
    static const QRegularExpression node(R"(^(/(choices|outcomes)/\d+)*)");
    static const QRegularExpression thing(R"(^/(variables|enums|kinds|formulas|pools)/\d+)");
    const auto startOf = [&](const QRegularExpression& pattern) {
        return Address{address.file, pattern.match(qs(address.pointer)).captured().toStdString()};
    };
    if (address.file.starts_with("events/")) return {"events", startOf(node), focus.thing};
    if (address.file.starts_with("locales/")) return {"translate", focus.node, focus.thing};
    if (address.file.starts_with("scenarios/")) return {"world", focus.node, {address.file, ""}};
    if (address.file == headFile) return {"world", focus.node, startOf(thing)};
    return focus;
}

void Navigation::select(const QString& address) {
    document_.setFocus(focusOn(document_.focus(), addressFrom(address)));
}

void Navigation::reveal(const QString& address) {
    select(address);
    Q_EMIT revealing(address);
    // The field exists only once the form has been built.
    QTimer::singleShot(0, this, [this, address] { Q_EMIT fieldWanted(address); });
}

} // namespace befall
