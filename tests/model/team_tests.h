#pragma once

#include "tests/support/support.h"

namespace befall::test {

class VersionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void changesAreToldInWords();
    void aRenameIsOneChange();
    void takingAllBackGivesTheOlderVersion();
    void mergingKeepsBothSides();
    void aMessageKeepsItsMeaningAsProse();
};

class SheetTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void labelsBecomeCode_data();
    void labelsBecomeCode();
    void aSheetAsPeopleSaveItReadsAsACleanOne();
    void choicesStandBesideTheirEvent();
    void everyCellComesBackAsItWent_data();
    void everyCellComesBackAsItWent();
    void aSheetComesBackAsAMerge();
    void mistakesLoseNothing();
    void copiedRowsAreVariants();
    void typosKeepTranslationsCurrent();
};

} // namespace befall::test
