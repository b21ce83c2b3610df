#pragma once

#include <QObject>

namespace befall::test {

class ApiTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anOfferIsShownAndAnswered();
    void poolsAndEventsRunAtAnyMoment();
    void aChoiceTellsItsPriceAndOdds();
    void theGameGivesValuesAndAsksForThem();
    void theGameAnswersAnExternalFormula();
    void allThatAGameDoesIsRecorded() const;
    void writesAreAllOrNothing();
    void savesAndCopiesGoOnAlike();
    void wrongHandlesAreErrors();
    void damagedInputIsAnError();
    void threadsShareAPack();
};

} // namespace befall::test
