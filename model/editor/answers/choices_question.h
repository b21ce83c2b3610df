#pragma once

#include "model/answers/choices.h"
#include "model/editor/answers/question.h"

namespace befall {

struct WorthRow {
    BEFALL_ROW(WorthRow, worthRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, offer) ///< only beside its first choice
    BEFALL_PROPERTY(QString, choice)
    BEFALL_PROPERTY(qreal, bar) ///< from -1 to 1
    BEFALL_PROPERTY(QString, gain)
    BEFALL_PROPERTY(QString, margin)
    BEFALL_PROPERTY(befall::RunLink, run) ///< in which the offer comes up
    BEFALL_PROPERTY(befall::Chip, remark)
};

/// What always taking each choice does to a goal.
class ChoicesQuestion : public befall::Question {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE void weigh(const QString& goal);
    /// In the preview, a playthrough in which the choice is always taken.
    Q_INVOKABLE void play(const befall::WorthRow& row);

private:
    void show(const std::vector<OfferWorth>& offers);

    Plan plan_;
};

} // namespace befall
