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
};

} // namespace befall::test
