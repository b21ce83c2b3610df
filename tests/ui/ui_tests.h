#pragma once

#include "tests/ui/editor.h"

namespace befall::test {

class AuthoringTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNewEventPlaysFromItsPackAsInThePreview();
    void aFormulaCompletesAndShowsItsErrorInPlace();
    void oddsAreDragged();
    void aDroppedPictureIsCopiedIn();
    void renamingFollowsEveryUse();
    void deletingWhatIsUsedAsksFirst();
    void exportTellsOfSavesAndRemembers();
    void aLongFormMakesOnlyTheRowsInView();
    void aProblemInAFarRowIsReachedByOneClick();
    void aPickerIsMarkedUntilItsValueIsFixed();
    void aFieldIsNotCarriedToANodeThatLacksIt();
    void aDurationKeepsItsUnitWhileItIsRetyped();
    void everyCardOfTheExamplesShows_data() { addExampleRows(); }
    void everyCardOfTheExamplesShows();
};

class PreviewingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anEditIsReplayedAndALostAnswerIsTold();
    void theTimelineGoesBack();
    void valuesLanguageAndFireNow();
    void aSavedStateDoesNotBecomeTheStart();
    void aTargetIsPickedOnTheBoard();
    void theExamplesPlayToTheirEnd();
    void runawayContentLeavesTheEditorUsable();
};

class WorldTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aCharacterGameIsBuiltInForms();
    void everyThingOfTheExamplesShows_data() { addExampleAndFixtureRows(); }
    void everyThingOfTheExamplesShows();
};

class CrewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aQuarrelIsBuiltFromNothingInForms();
    void theTableSortsFiltersAndRoundTrips();
    void theFirstNewerEditRaisesTheFormat();
    void statusIsSetForManyAndFiltered();
    void aModifierIsBuiltAndExplained();
    void loopsAndPicksAreNarrowedByPickers();
    void parametersAndPropertiesNeedNoSyntax();
};

class SharingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aChangeIsShownAndTakenBack();
    void aTeamsOwnSheetComesIn();
    void rowsGoToASpreadsheetAndBack();
    void aScriptAndASheetAreWritten();
    void aRecordingAndASaveOpenInThePreview();
    void aPlaytestIsWrittenOrItsLackIsTold();
    void aCommentIsAnsweredFoundAndDone();
};

class NewcomerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aSettlementPlaysAtOnce();
    void upkeepAndAnEndingComeOnTime();
    void aPoolsOrderIsDragged();
    void pickersHoldThroughArithmeticAndOr();
    void aLinkedEventIsOfferedToLeaveItsPool();
    void anExportKeepsAnIdFromFollowingItsTitle();
    void helpOpensAtWhatHasTheKeyboard();
    void courtOpensSimplyAndShowsItsDraws();
};

class WritingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBranchingEventIsWrittenByKeyboard();
    void tokensAreEditedAsWholes();
    void spellingIsChecked();
    void theFormShowsTokensToo();
    void cardsShowTheirProse();
    void aLongPageMakesOnlyTheRowsInView();
    void everyBoxCompletes();
};

class KeepingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void randomEditsThenUndoGiveTheSameBytes_data() {
        addExampleRows();
        QTest::newRow("large") << "large";
    }
    void randomEditsThenUndoGiveTheSameBytes();
    void typingIsOneStepAndSavesOneFile();
    void closingAsks();
    void switchingWithAHalfTypedFieldChangesOneEvent();
    void openingAndSavingChangesNoByte();
    void unknownFieldsSurviveEditing();
    void badFilesAreNamedAndKept();
};

class CanvasTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aChainIsBuiltFromPorts();
    void aChainIsBuiltByKeyboard();
    void cardsAreMovedAndTidied();
    void reconnectingTakesFormulasAndTranslationsAlong();
    void severalCardsAreCopiedAndDeleted();
    void eventsArePastedIntoAnotherProject();
    void theViewPansAndZooms();
    void aHandleLeavesWithItsCard();
    void playedCardsLightUp();
    void aHugeEventKeepsToThePool();
};

class OverviewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theMapShowsEachSortOfLink();
    void draggingOnTheMapMakesAChain();
    void aLargeMapHasAMinimap();
    void theTableSortsFiltersAndEditsMany();
    void eventsMoveBetweenGroups();
    void goToAnythingAndBack();
    void textsAreReplaced();
    void idsFollowTitlesInALargeProject();
};

class FolderTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void unsavedWorkComesBackAfterAKill();
    void whatGitChangesIsReloadedAndNotUndone();
    void aClashAsks();
    void aSaveOverAnUnseenChangeAsks();
    void mergeMarkersAreANamedProblem();
    void twoBranchesMergeCleanly();
    void aDeletedFolderIsToldAndWrittenWhole();
    void aRenamedFolderIsFollowed();
    void saveAsTakesThePicturesAlong();
    void anUnfinishedSaveCanBeTriedAgain();
    void aPathMayBeQuotedAndItsDialogStartsNearIt();
};

class FinishTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyScreenIsNamedAndUnclipped_data();
    void everyScreenIsNamedAndUnclipped();
    void bothThemesHaveContrast();
    void tabGoesRoundTheWindow();
    void settingsAndPanesAreRemembered();
    void problemsAreTranslated();
};

class ForecastingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anEditShowsEverywhereAndIsCompared();
    void numbersLeadToPlaythroughs();
    void questionsAreAnswered();
    void aPlayerIsMadeAndStandsBeside();
    void aWarningIsDismissedAndAChoiceExplained();
    void crowdingOutIsExplained();
    void aConditionLeadsToWhatChangesIt();
    void aTestIsAddedAndMetByASweep();
    void whyNotFollowsTurnAndEntity();
    void playersEndingsAndTheReport();
};

class TranslatingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void polishIsAddedByKeyboard();
    void aDesignersEditsAreFound();
    void checksAndAidsShow();
    void aSelectIsAddedAndArabicRunsLeft();
    void aNameIsDeclinedOnceAndUsedInASentence();
    void filesGoOutAndComeIn();
    void aHiddenScreenTakesNoKeys();
};

class ReviewingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void repetitionsAreFilledInAndKeptAlike();
    void aLanguageIsReviewedByKeys();
    void earlierWordingsComeFromGit();
    void theTranslationIsSpelledAndAGlossaryTravels();
    void aTranslatorChangesNothingElse();
    void theCardShowsAnyCharacter();
};

class ImportingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void conflictsArePickedRowByRow();
    void columnsAreShownAndChanged();
    void everyCharacterIsKept();
    void arabicRunsLeftAfterAnArgument();
    void boxesShowTheirSourceAndTakeTheKeys();
    void replaceStartsInTheTranslation();
};

class InputTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDoubleClickDoesNotReachWhatAppears();
    void enterAfterATitleGoesOnToTheText();
    void aShortMenuIsSearchedByTyping();
    void aDialogKeepsTheKeyboard();
    void aDialogKeepsTheKeysOfAnInactiveWindow();
    void slipsAreWarnedOf();
    void aRoleIsRenamedAndACutEventKeepsItsPast();
    void aScreenSelectsAsItIsShown();
    void aTipOpensOnlyWhileItsOwnerIsInTheWindow();
    void aMonkeyMeetsNoWarning_data();
    void aMonkeyMeetsNoWarning();
};

/// Writes the manual's pictures; not among the tests that ctest runs.
class Screenshots : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void take();
    /// The frames of the README's animation, five to a second.
    void film();
};

/// Types into a project, says so on its output, and waits to be killed.
int beKilled(const QString& root);

} // namespace befall::test
