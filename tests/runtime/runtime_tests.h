#pragma once

#include <QObject>

namespace befall::test {

class SavesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void savingAtAnyTurnChangesNothing_data();
    void savingAtAnyTurnChangesNothing();
    void randomGamesGoOnAlikeAfterLoading();
    void timedChangesThatCancelOutAreKept();
    void savesOutliveUpdates();
    void renamedEntityKeepsItsRolls();
    void aCounterThatCannotCountOnIsDamage();
    void removalFindsWhatWasLoaded();
};

class ChoicePreviewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void whatIsToldThenHappens();
    void deepFormulasFitASmallStack();
};

class PlayTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void examplesHaveNoFaults_data();
    void examplesHaveNoFaults();
    void reactionsAreLookedAtOnlyOnChange();
    void unusedSetsAreFreed();
    void loggedSetsAreKept();
    void listenerGetsTheLog();
    void removedEntitiesAreFreed();
    void shortcutsChangeNothing();
    void aHashSurvivesSaving();
};

class LanguageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void numbersAgreeWithIcu();
    void wordingsComeInRounds();
    void languagesMatchByLikelySubtags();
    void numbersAreReadUnderAnyLocale();
    void deepCodeIsReadOnASmallStack();
    void randomCodeNeverCrashes();
    void codeIsFoldedInlinedAndFused();
    void draftsMayBeHalfTyped();
    void theNearestNameIsSuggested();
    void noticesAreWordedAtTheEdge();
};

} // namespace befall::test
