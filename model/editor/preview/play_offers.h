#pragma once

#include "model/editor/preview/play_view.h"

namespace befall {

/// The open offers as the player sees them, what is coming, and the picking of a choice's targets.
class PlayOffers : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    /// date, scenarios, offerCount, coming, notices, isEnded, ending, isHeldUp
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)
    /// While a target is being picked: offer, role, options, ids. Else `offer` is 0.
    Q_PROPERTY(QVariant picking READ picking NOTIFY changed)

public:
    using PlayView::PlayView;

    /// Answers, or begins to pick the choice's targets.
    Q_INVOKABLE void choose(int offer, const QString& choice);
    Q_INVOKABLE void pick(const QString& entity);
    Q_INVOKABLE void cancelPicking();
    /// For "Fire now": the roles of the event at this address, each with the `options` that could fill it.
    Q_INVOKABLE [[nodiscard]] QVariantList rolesOf(const QString& address) const;
    [[nodiscard]] QVariant facts() const { return facts_; }
    [[nodiscard]] QVariant picking() const { return picking_; }

protected:
    QList<QVariantMap> describe() override;

private:
    [[nodiscard]] QVariantMap offerRow(Serial serial) const;
    [[nodiscard]] QVariantList coming() const;
    [[nodiscard]] QVariantList notices() const;
    [[nodiscard]] QVariantMap entityOption(Index entity) const;
    void askForNextTarget();

    QVariantMap facts_ = {{"date", ""},
                          {"scenarios", QVariantList()},
                          {"offerCount", 0},
                          {"coming", QVariantList()},
                          {"notices", QVariantList()},
                          {"isEnded", false},
                          {"ending", ""},
                          {"isHeldUp", false}};
    QVariantMap picking_ = notPicking();
    static QVariantMap notPicking() {
        return {{"offer", 0}, {"role", ""}, {"options", QVariantList()}, {"ids", QStringList()}};
    }
    int offer_ = 0;
    QString choice_;
    QStringList picked_;
};

} // namespace befall
