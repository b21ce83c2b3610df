#pragma once

#include <QObject>

namespace befall::test {

/// Plays tests/cases through the real command.
class CasesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void holds_data();
    void holds();
};

/// Plays the same cases in the preview, the command and the C API, and writes them out for the Dart package's test.
class SameLogsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void allAgree();
};

class UpdatesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyFormatStillPlays_data();
    void everyFormatStillPlays();
    void aFirstFormatProjectGivesTheSamePack();
    void aPackHasTheLowestFormat();
    void exportTellsWhatSavesLose();
    void everyLossIsForetold_data();
    void everyLossIsForetold();
    void renamingAnythingKeepsSavesAndPlay();
    void languagesArePicked();
};

class CommandTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void examplesAreClean_data();
    void examplesAreClean();
    void packPlaysAsProject_data();
    void packPlaysAsProject();
    void packWithoutStandInsSaysSo();
    void exportIsRepeatable();
    void exportRefusesErrors();
    void newMakesCleanProjects();
    void saveGoesOn();
    void renameChangesNoPlay();
    void renameRefusesWhatIsUnclear();
    void stringsGoOutAndComeBack();
    void badInputChangesNoFile();
    void importTellsOfConflictsAndColumns();
    void exportKeepsThePackThatItReplaces();
    void formatCheckTakesWindowsLineEnds();
    void packsAreReadAsAGameReadsThem();
    void outputNeverReplacesTheSource();
    void forecastsAreCompared();
    void aCloseVerdictIsCalledClose();
};

class TeamTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoBranchesMerge();
    void changesAreListed();
    void aWorkbookChangesNoByte();
    void textStaysText();
};

class RecordingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRecordingPlaysTheSame_data();
    void aRecordingPlaysTheSame();
    void aReplayTellsWhatNoLongerApplies();
    void theFirstFormatStillPlays();
    void aBadRecordingNamesItsLine_data();
    void aBadRecordingNamesItsLine();
    void damageNeverCrashes();
};

class AnswersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void locksAreOpened_data();
    void locksAreOpened();
    void writersThatHelpAreToldFromThoseThatSpoil();
    void impossibleIsNeverWrong();
    void aVerdictHasItsReason_data();
    void aVerdictHasItsReason();
    void onlyTheAnswersThatMatterAreKept();
    void threadsChangeNoResult();
    void thePlannerComesNearTheBestPlay_data();
    void thePlannerComesNearTheBestPlay();
    void aPlayerFollowsRenamesAndStaysOutOfPacks();
    void anAnswerGoesIntoTheReport();
    void numbersAreRankedByInfluence();
    void choicesAreWeighed();
    void tuningMeetsTheTestsOrNamesTheConflict();
};

class ReleaseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void generatedGamesPlayAsRecorded();
    void generatedGamesPlayAsInARelease();
};

} // namespace befall::test
