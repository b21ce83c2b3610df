#pragma once

#include "model/editor/preview/play_view.h"
#include "runtime/preview/choice_preview.h"

namespace befall {

struct OfferRow {
    BEFALL_ROW(OfferRow, offerRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(int, offer)
    BEFALL_PROPERTY(QString, path)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QString, reply) ///< to the answer that has just led back here
    BEFALL_PROPERTY(QUrl, picture)
    BEFALL_PROPERTY(QList<befall::ChoiceRow>, choices)
    BEFALL_PROPERTY(QList<befall::Chip>, roles)
    BEFALL_PROPERTY(QList<QUrl>, portraits) ///< of those in its roles
};

/// Something that is coming, or that is wrong.
struct PlayRemark {
    BEFALL_ROW(PlayRemark, playRemark)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QString, when)
    BEFALL_PROPERTY(QString, address)
};

struct PlayFacts {
    BEFALL_ROW(PlayFacts, playFacts)
    BEFALL_PROPERTY(QString, date)
    BEFALL_PROPERTY(QVariantList, scenarios)
    BEFALL_PROPERTY(int, offerCount)
    BEFALL_LIST(befall::PlayRemark, coming)
    BEFALL_LIST(befall::PlayRemark, notices)
    BEFALL_PROPERTY(bool, isEnded)
    BEFALL_PROPERTY(QString, ending)
    BEFALL_PROPERTY(bool, isHeldUp)
};

/// Who could fill a role.
struct RolePick {
    BEFALL_ROW(RolePick, rolePick)
    BEFALL_PROPERTY(int, offer) ///< 0 unless a target is being picked
    BEFALL_PROPERTY(QString, role)
    BEFALL_PROPERTY(QVariantList, options)
    BEFALL_PROPERTY(QStringList, ids)
};

/// The open offers as the player sees them, what is coming, and the picking of a choice's targets.
class PlayOffers : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::PlayFacts facts MEMBER facts_ NOTIFY changed)
    Q_PROPERTY(befall::RolePick picking MEMBER picking_ NOTIFY changed)

public:
    /// Answers, or begins to pick the choice's targets.
    Q_INVOKABLE void choose(int offer, const QString& choice);
    Q_INVOKABLE void pick(const QString& entity);
    Q_INVOKABLE void cancelPicking();
    /// For "Fire now": the roles of the event at this address.
    Q_INVOKABLE [[nodiscard]] QList<befall::RolePick> rolesOf(const QString& address) const;

protected:
    void describe() override;

private:
    [[nodiscard]] QString shortfallIn(const ChoicePreview& preview) const;
    [[nodiscard]] QString replyAt(const Node& offering) const;
    void addLines(const ChoicePreview& preview, int depth, QList<ChipLine>& lines) const;
    [[nodiscard]] OfferRow offerRow(Serial serial) const;
    [[nodiscard]] QList<PlayRemark> coming() const;
    [[nodiscard]] QList<PlayRemark> notices() const;
    [[nodiscard]] QVariantMap entityOption(Index entity) const;
    void askForNextTarget();

    PlayFacts facts_;
    RolePick picking_;
    int offer_ = 0;
    QString choice_;
    QStringList picked_;
};

} // namespace befall
