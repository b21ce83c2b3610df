#pragma once

#include "model/editor/preview/play_view.h"

#include <QSet>

namespace befall {

/// The variables with this turn's changes, and then the entities, each under the one that it refers to.
class PlayValues : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT

public:
    using PlayView::PlayView;

    /// Opens or closes a group, a kind or an entity.
    Q_INVOKABLE void toggle(const QString& key);
    /// What a value that is not typed can be changed to.
    Q_INVOKABLE [[nodiscard]] QVariantList optionsFor(const QString& entity, const QString& variable) const;

protected:
    QList<QVariantMap> describe() override;

private:
    [[nodiscard]] QVariantMap valueRow(Place place, int depth) const;
    /// Gives whether it is open.
    bool addHeading(QList<QVariantMap>& rows, const QString& key, const QString& label, const QString& detail,
                    int depth, bool opensByDefault) const;
    void addEntities(QList<QVariantMap>& rows, Index kind) const;

    QSet<QString> toggled_;
};

} // namespace befall
