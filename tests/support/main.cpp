#include "tests/cli/cli_tests.h"
#include "tests/model/model_tests.h"
#include "tests/model/team_tests.h"
#include "tests/runtime/runtime_tests.h"

#include <QCoreApplication>
#include <QTest>

namespace {

/// Runs the class that the first argument names, or all of them. The other arguments are Qt Test's.
template <class... Tests> int runTests(QStringList arguments) {
    const QString only = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    const auto run = [&](auto&& test) {
        if (!only.isEmpty() && "befall::test::" + only != test.metaObject()->className()) return;
        ++ran;
        failures += QTest::qExec(&test, arguments);
    };
    (run(Tests()), ...);
    if (ran == 0) qWarning("There is no test class %s.", qPrintable(only));
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    using namespace befall::test;
    return runTests<CasesTest, SameLogsTest, UpdatesTest, ReleaseTest, CommandTest, FilesTest, EditsTest,
                    RefactoringTest, ChecksTest, ExchangeTest, ImportTest, AgencyTest, LayersTest, ForecastTest,
                    SavesTest, ChoicePreviewTest, PlayTest, LanguageTest, VersionsTest, SheetTest, TeamTest,
                    RecordingTest, AnswersTest>(QCoreApplication::arguments());
}
