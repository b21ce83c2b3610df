#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Looks up anything that has a name, for Go to anything and for picking an event.
class Finder : public befall::View {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Options whose value is an address: the best few dozen.
    Q_INVOKABLE [[nodiscard]] QVariantList events(const QString& words) const;
    /// Events, the things of the world, and those of `commands` that fit, which are options too.
    Q_INVOKABLE [[nodiscard]] QVariantList anything(const QString& words, const QVariantList& commands) const;

protected:
    void refresh() override {} // it keeps nothing between questions

private:
    [[nodiscard]] QVariantList things() const;
};

} // namespace befall
