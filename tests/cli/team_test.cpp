#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"

namespace befall::test {
namespace {

/// Sloboda, in a folder of a repository whose path a shell would trip over.
struct Clone {
    QTemporaryDir folder;
    QString root = folder.filePath("it's 100%/game");

    Clone() {
        (void)runBefall({"new", root, "--template", "sloboda"});
        (void)git({"init", "-qb", "main", ".."});
        commit();
    }
    [[nodiscard]] Ran git(const QStringList& arguments) const {
        return runProgram("git", QStringList{"-C", root, "-c", "user.name=Test", "-c", "user.email=test@example.org"} +
                                     arguments);
    }
    void commit() const {
        (void)git({"add", "-A"});
        (void)git({"commit", "-qm", "A change"});
    }
    [[nodiscard]] Ran import(const QString& what, const std::string& table) const {
        writeFile(folder.filePath("table.csv"), table);
        return runBefall(QStringList{what, "import", root, folder.filePath("table.csv")} +
                         QStringList(what == "events" ? 1 : 0, "--add-variables"));
    }
};

} // namespace

void TeamTest::twoBranchesMerge() {
    if (isGitExcused()) QSKIP("There is no git.");
    const Clone clone;
    QCOMPARE(runBefall({"merge", "--set-up", clone.root}).status, 0);
    clone.commit();
    for (const std::string wolf : {"pack", "hunt"}) {
        (void)clone.git({"checkout", "-qb", qs(wolf), "main"});
        QCOMPARE(clone.import("events", QString("title,effects\nWolf %1,Fear of %1 +1\n").arg(qs(wolf)).toStdString())
                     .status,
                 0);
        QCOMPARE(clone.import("strings", "key,uk\nwolf_" + wolf + ".title,Вовки\n").status, 0);
        clone.commit();
    }
    const Ran merged = clone.git({"merge", "pack"});
    QVERIFY2(merged.status == 0, merged.out.c_str());
    QCOMPARE(runBefall({"check", clone.root}).status, 0);
    QCOMPARE(qs(runBefall({"changes", clone.root, "--against", "main"}).out).count('\n'), 6);

    for (const std::string branch : {"hunt", "pack"}) {
        (void)clone.git({"checkout", "-q", qs(branch)});
        QCOMPARE(clone
                     .import("events", "path,chance," + std::string(branch == "hunt" ? "note" : "tags") + "\nlocusts," +
                                           (branch == "hunt" ? "11" : "22") + ",x\n")
                     .status,
                 0);
        clone.commit();
    }
    const Ran clashed = clone.git({"merge", "hunt"});
    QVERIFY2(clashed.status == 1 && clashed.err.contains("Both sides changed /chance"), qPrintable(clashed.err));
    const QString file = qs(readFile(clone.root + "/events/nature/locusts.json"));
    QVERIFY2(file.contains("<<<<<<< ours\n  \"chance\": 22,\n=======\n  \"chance\": 11,\n>>>>>>> theirs") &&
                 file.contains(R"("note": "x")") && file.contains(R"("tags": ["x"])"),
             qPrintable(file));
}

void TeamTest::changesAreListed() {
    if (isGitExcused()) QSKIP("There is no git.");
    const Clone clone;
    QCOMPARE(runBefall({"changes", clone.root, "--against", "HEAD"}).out, "No changes.\n");
    QCOMPARE(clone.import("events", "path,chance\nlocusts,38\n").status, 0);
    for (const QString& version : {QString("HEAD"), examplePath("sloboda")}) {
        const Json found = Json::parse(runBefall({"changes", clone.root, "--against", version, "--json"}).out);
        QCOMPARE(
            difference(
                found,
                Json::parse(R"({"changes": [{"path": "locusts", "change": "changed", "field": "chance", "before": 50,
                                                   "after": 38, "sort": "event", "text": "Locusts: chance 50% → 38%"}]})")),
            "");
    }
    for (const char* version : {"--against=nowhere", "--against=--help"}) {
        const Ran refused = runBefall({"changes", clone.root, version});
        QVERIFY2(refused.status == 1 && refused.err.contains("neither a folder"), qPrintable(refused.err));
    }
}

void TeamTest::aWorkbookChangesNoByte() {
    const Clone clone;
    const auto before = snapshotOf(clone.root + "/events");
    for (const QString format : {"xlsx", "csv"}) {
        const QString sheet = clone.folder.filePath("events." + format);
        QCOMPARE(
            runBefall({"events", "export", clone.root, "--format", format, "-o", sheet, "--group", "Nature"}).status,
            0);
        const Json done = Json::parse(runBefall({"events", "import", clone.root, sheet, "--json"}).out);
        QVERIFY(done["unchanged"] > 5 && done["added"] == 0 && done["updated"] == 0 && done["problems"].empty());
        QCOMPARE(runBefall({"events", "import", clone.root, sheet, "--column", "Nothing=text"}).status, 2);
    }
    QVERIFY(snapshotOf(clone.root + "/events") == before);
    QCOMPARE(runBefall(
                 {"events", "export", clone.root, "--format", "csv", "-o", clone.folder.filePath("x"), "--group", "no"})
                 .status,
             2);
}

void TeamTest::textStaysText() {
    const Clone clone;
    QCOMPARE(clone
                 .import("events", "title,text,effects,group\n<script>x</script>,\"=1+1 *a* <b>bold</b> <i> [b](c) "
                                   "{stock_food, plural, one {# sack} other {# sacks}}\",Food -5,Odd\n")
                 .status,
             0);
    const auto written = [&](const QStringList& command, const QString& name) {
        (void)runBefall(command + QStringList{clone.root, "-o", clone.folder.filePath(name)});
        return qs(readFile(clone.folder.filePath(name)));
    };
    const QString page = written({"script"}, "all.html");
    QVERIFY(!page.contains("<script") && page.contains("<b>bold</b> &lt;i&gt;") &&
            page.contains("<var>Food: # sack / # sacks</var>"));
    QVERIFY(page.contains("−5 Food") && page.contains("data:image/svg+xml;base64,") &&
            page.contains("href=\"#locusts\""));
    QVERIFY(written({"script", "--group", "odd"}, "odd.md").contains(R"(\=1+1 \*a\* <b>bold</b> &lt;i&gt; \[b\](c))"));
    const QString translated = written({"script", "--language", "uk"}, "uk.html");
    QVERIFY(translated.contains("Сарана") && translated.contains("−5 Харчі") &&
            translated.contains("Ще не перекладено текстів: 2") && !translated.contains("once in"));
    QVERIFY(written({"events", "export", "--format", "csv"}, "all.csv").contains("\"'=1+1"));
    QCOMPARE(runBefall({"script", clone.root, "-o", clone.folder.filePath("a.html"), "--language", "de"}).status, 2);
}

} // namespace befall::test
