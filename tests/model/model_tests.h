#pragma once

#include <QObject>

namespace befall::test {

class FilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void saveCutShortOpensAsOldOrNew();
    void pathsMayNotLeaveTheProject();
    void linksMayNotLeaveTheProject();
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
    void shapesRoundTrip();
};

} // namespace befall::test
