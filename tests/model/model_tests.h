#pragma once

#include "tests/support/support.h"

#include <QObject>

namespace befall::test {

class FilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void saveCutShortOpensAsOldOrNew_data();
    void saveCutShortOpensAsOldOrNew();
    void aFileThatCannotBePutInPlaceIsNotLost();
    void aNewerProjectIsNotSavedOver();
    void unsavedTranslationsOutliveACrash();
    void changesToOneFileMerge();
    void pathsMayNotLeaveTheProject();
    void linksMayNotLeaveTheProject();
    void aLinkedFolderIsReported();
    void aChangeOfLetterCaseLosesNoFile();
    void namesSuitEverySystem();
    void aLongPathAndAFileThatIsBeingReadAreSaved();
    void onlyOrdinaryFilesAreReplaced();
    void aDamagedEncodingIsAnError();
    void hugeFileIsNotRead();
    void canonicalTextRoundTrips();
};

class EditsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void renamingChangesNoPlay_data();
    void renamingChangesNoPlay();
    void incrementalCompileEqualsFresh_data();
    void incrementalCompileEqualsFresh();
    void newBoundsAreCheckedAgainst();
    void aNewChoiceRecompilesFewEvents();
    void aNewVariableRecompilesWhatItCouldChange();
    void editedVariablesCompileAsFresh_data();
    void editedVariablesCompileAsFresh();
    void shapesRoundTrip();
};

class RefactoringTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void renamingMovesLayout();
    void renamingOneOfTwinsLeavesTheIdToTheOther();
    void pathsAreRetargetedOnlyInCode();
    void reconnectingKeepsEveryUse_data();
    void reconnectingKeepsEveryUse();
    void anyEventPastesIntoABlankProject_data();
    void anyEventPastesIntoABlankProject();
    void aMoveKeepsFormerIdsAndACopyDoesNot();
    void rolesParametersAndEntitiesAreRenamed();
    void aDamagedClippingDoesNoHarm();
    void replacingTouchesOnlyWords_data();
    void replacingTouchesOnlyWords();
};

class ChecksTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void findsWhatIsWrong_data();
    void findsWhatIsWrong();
    void deepFormulasAreFollowedOnASmallStack();
    void formsSayWhatTheMessageSays();
    void eachFormHasItsSource();
    void wordsAreDiffed();
};

class ForecastTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void runsArePlaythroughs_data() { addExampleRows(); }
    void runsArePlaythroughs();
    void jobsAndRoundsChangeNothing_data() { addExampleRows(); }
    void jobsAndRoundsChangeNothing();
    void cohortsAgreeWithTheEngine();
    void aCohortFindsHistoryWhereverItIsRead();
    void aCohortOrdersAnyNumberOfTies();
    void askingWhyChangesNothing_data() { addExampleRows(); }
    void longFormulasThatUseOthersRun();
    void askingWhyChangesNothing();
    void percentilesAreNear();
    void aSweepFindsTheValue();
    void theReportKeepsTextAsText();
};

class ExchangeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void nothingChangesInTransit_data();
    void nothingChangesInTransit();
    void otherToolsReadIt();
    void aSpreadsheetSeesNoFormula();
    void filesOfOtherToolsAreRead_data();
    void filesOfOtherToolsAreRead();
    void badFilesAreRefused_data();
    void badFilesAreRefused();
    void oldFilesComeInOutdated();
    void damagedFilesNeverCrash();
};

class LayersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void linksLeadRightAndNothingOverlaps();
    void treesHaveNoCrossings();
};

class AgencyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void grammarTravels_data();
    void grammarTravels();
    void grammarIsMerged();
    void questionsAndAnswersTravel_data() { grammarTravels_data(); }
    void questionsAndAnswersTravel();
    void aSecondImportChangesNothing();
    void aTableHasAColumnForQuestions();
    void theContextExplainsArgumentsAndLabels();
    void theGlossaryGoesOutAndComesIn();
    void draftsArePrefilled();
    void aMemoryFindsTheLikestSource();
    void oneSourceIsTranslatedAlike();
};

class ImportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void onlyWhatTheFileChangedIsTaken_data();
    void onlyWhatTheFileChangedIsTaken();
    void argumentsFollowRenames_data() { onlyWhatTheFileChangedIsTaken_data(); }
    void argumentsFollowRenames();
    void aMovedCardIsFound_data() { onlyWhatTheFileChangedIsTaken_data(); }
    void aMovedCardIsFound();
    void aWeekOfWorkLosesNothing_data() { onlyWhatTheFileChangedIsTaken_data(); }
    void aWeekOfWorkLosesNothing();
    void statesAreMerged();
    void aRemarkAfterTheStampIsKept();
    void aDeletedTextsRowGoesToNoOther();
    void aBrokenTextKeepsTheOneThatItReplaces();
    void aSheetOfQuestionsJoinsTheNotes();
    void filesAreReadAsTheirToolsMeanThem_data();
    void filesAreReadAsTheirToolsMeanThem();
    void headingsNameLanguages();
    void filesAreWrittenAsTheirToolsReadThem();
};

} // namespace befall::test
