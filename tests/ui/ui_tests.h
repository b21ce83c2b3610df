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
    void aTranslationFollowsItsSource();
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
    void everyThingOfTheExamplesShows_data() { addExampleRows(); }
    void everyThingOfTheExamplesShows();
};

class KeepingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void randomEditsThenUndoGiveTheSameBytes_data() { addExampleRows(); }
    void randomEditsThenUndoGiveTheSameBytes();
    void typingIsOneStepAndSavesOneFile();
    void closingAsks();
    void savingOverAnotherChangeAsks();
    void badFilesAreNamedAndKept();
};

} // namespace befall::test
