#pragma once

#include "model/editor/preview/play_view.h"

#include <QSet>

namespace befall {

struct ValueItem {
    BEFALL_ROW(ValueItem, valueItem)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(bool, isHeading)
    BEFALL_PROPERTY(int, depth)
    BEFALL_PROPERTY(QString, entity)
    BEFALL_PROPERTY(QString, variable)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, icon)
    BEFALL_PROPERTY(QString, value)
    BEFALL_PROPERTY(QString, typed)
    BEFALL_PROPERTY(bool, isTyped)
    BEFALL_PROPERTY(QString, change)
    BEFALL_PROPERTY(bool, gains)
};

/// The variables with this turn's changes, and then the entities, each under the one that it refers to.
class PlayValues : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT

public:
    /// Opens or closes a group, a kind or an entity.
    Q_INVOKABLE void toggle(const QString& key);
    /// What a value that is not typed can be changed to.
    Q_INVOKABLE [[nodiscard]] QVariantList optionsFor(const QString& entity, const QString& variable) const;

protected:
    void describe() override;

private:
    [[nodiscard]] ValueItem valueRow(Place place, int depth) const;
    /// One row, or for a variable with keys a heading and one for each.
    void addValue(QList<ValueItem>& rows, Place place, int depth) const;
    /// Gives whether it is open.
    bool addHeading(QList<ValueItem>& rows, const QString& key, const QString& label, const QString& detail, int depth,
                    bool opensByDefault) const;
    void addEntities(QList<ValueItem>& rows, Index kind) const;

    QSet<QString> toggled_;
};

} // namespace befall
