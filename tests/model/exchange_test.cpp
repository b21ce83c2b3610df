#include "model/edit/edits.h"
#include "model/text/message.h"
#include "tests/model/exchange_support.h"
#include "tests/model/model_tests.h"
#include "tests/support/support.h"

#include <QProcess>

namespace befall::test {
namespace {

Project awkwardProject() {
    const std::vector<std::string> pieces = {
        "+5 gold",
        "-10% food",
        "=SUM(1)",
        "@home",
        "'Tis",
        "'=x",
        "м'ясо",
        "007",
        "\"quoted\"",
        "two\nlines",
        "\n",
        " edge ",
        "<b>",
        "&amp; &",
        "🐎",
        "a,b;c|d\te",
        "\\n \\",
        "_x0041_",
        "]]>",
        "\x1b",
        "'{'brace'}'",
        "{n}",
        "1e5",
        "\uFFFF",
        "{n, plural, one {# coin} other {{f, select, true {{n, plural, one {a} other {b}}} other {c}} coins}}"};
    Project project = projectOf(R"({"variables": [{"id": "n", "label": "{N}'s"}, {"id": "f", "type": "bool"}]})", {});
    Json strings = {{"variable:n", {{"text", "-{Н}"}, {"source", "{N}'s"}}}};
    Picker pick(3);
    const auto textFor = [&](std::size_t i) {
        std::string text = pieces[i % pieces.size()];
        if (i >= pieces.size()) text += pick.among(pieces);
        return text;
    };
    for (std::size_t i = 0; i < 120; ++i) {
        const std::string id = "e" + std::to_string(i);
        const std::string source = textFor(i);
        project.put("events/" + id + ".json", {{"id", id}, {"text", source}});
        Json& entry = strings[id + ".text"] = {{"text", textFor(i + 1)}, {"source", i % 7 == 0 ? "older" : source}};
        if (i % 5 < 2) entry["state"] = i % 5 == 0 ? "draft" : "reviewed";
    }
    project.put("locales/uk.json", {{"strings", strings}});
    return project;
}

Project smallGame() {
    return projectOf(
        R"({"variables": [{"id": "n"}]})",
        {R"({"id": "a", "was": ["old"], "title": "Gate", "text": "{n, plural, one {# coin} other {# coins}}"})"});
}

QString ukrainianOf(const Project& project) {
    QStringList entries;
    for (const auto& entry : member(project.json("locales/uk.json"), "strings").items())
        entries.append(
            qs(entry.key() + '=' + stringIn(entry.value(), "text") + ' ' + stringIn(entry.value(), "state")).trimmed());
    return entries.join(';');
}

QString runTool(const QString& program, const QStringList& arguments) {
    QProcess tool;
    tool.start(program, arguments);
    if (!tool.waitForFinished() || tool.exitCode() != 0)
        throw std::runtime_error(program.toStdString() + ": " + tool.readAllStandardError().toStdString());
    return tool.readAllStandardOutput();
}

} // namespace

void ExchangeTest::nothingChangesInTransit_data() {
    QTest::addColumn<QString>("format");
    for (const ExchangeFormat& format : exchangeFormats()) QTest::newRow(format.id.c_str()) << qs(format.id);
}

void ExchangeTest::nothingChangesInTransit() {
    QFETCH(QString, format);
    const Project original = awkwardProject();
    Project project = original;
    for (int trip = 0; trip < 2; ++trip) {
        const auto strings = exportStrings(project, *compile(project), format.toStdString(), "uk").value();
        Project same = project;
        QCOMPARE(imported(same, strings.bytes).value().changes.size(), 0U);
        QVERIFY(changedFiles(project, same).empty());
        project.files.erase("locales/uk.json");
        const auto leftOut = static_cast<std::size_t>(std::ranges::count(strings.problems, "left-out", &Finding::code));
        QCOMPARE(imported(project, strings.bytes).value().changes.size() + leftOut,
                 trip == 0 ? 121 : member(same.json("locales/uk.json"), "strings").size());
        QVERIFY(leftOut < (format == "arb" ? 20U : 1U));
        for (const auto& entry : project.json("locales/uk.json").at("strings").items()) {
            // ARB has no `#` and no quoting, so there it is the meaning that stays.
            const auto meaning = [&](const Json& one) {
                const std::string text = stringIn(one, "text");
                return format != "arb"
                           ? qs(text)
                           : qs(parseMessage(text).value_or(text).dump()).replace(R"({"type":"#"})", R"({"arg":"n"})");
            };
            QCOMPARE(meaning(entry.value()), meaning(original.find("locales/uk.json")->entry(entry.key())));
        }
    }
}

void ExchangeTest::otherToolsReadIt() {
#ifndef Q_OS_LINUX
    QSKIP("The other tools are Debian's.");
#endif
    const QTemporaryDir folder;
    const Project project = awkwardProject();
    writeFile(folder.filePath("uk.po"), exported(project, "po"));
    writeFile(folder.filePath("uk.xlf"), exported(project, "xliff"));
    runTool("msgfmt", {"-c", "-o", folder.filePath("uk.mo"), folder.filePath("uk.po")});
    const QString script =
        "import json, sys\nfrom translate.storage import factory\nunits = factory.getobject(sys.argv[1]).units\n"
        "print(json.dumps([str(unit.target) for unit in units if not unit.isheader()]))";
    const QRegularExpression inlineCodes(R"([\x1b\x{ffff}])");
    for (const char* name : {"uk.po", "uk.xlf"}) {
        const Json targets =
            Json::parse(runTool("/usr/bin/python3", {"-c", script, folder.filePath(name)}).toStdString());
        const Records own = readStrings(readFile(folder.filePath(name)), {name, "en"}).value();
        QCOMPARE(targets.size(), 121U);
        for (std::size_t i = 0; i < targets.size(); ++i)
            QCOMPARE(qs(targets[i].get<std::string>()).remove(inlineCodes), qs(own.all[i].text).remove(inlineCodes));
    }
    QVERIFY(qs(exported(exampleProject("sloboda"), "po")).contains("#. When: season == autumn; stock.money > 40"));
}

void ExchangeTest::aSpreadsheetSeesNoFormula() {
#ifndef Q_OS_LINUX
    QSKIP("The other tools are Debian's.");
#endif
    const QTemporaryDir folder;
    writeFile(folder.filePath("uk.csv"), exported(awkwardProject(), "csv"));
    writeFile(folder.filePath("uk.xlsx"), exported(awkwardProject(), "xlsx"));
    const QString script =
        "import csv, re, sys, zipfile\n"
        "cells = [c for row in csv.reader(open(sys.argv[1], encoding='utf-8-sig', newline='')) for c in row]\n"
        "sheet = zipfile.ZipFile(sys.argv[2]).read('xl/worksheets/sheet1.xml').decode()\n"
        "print(len(cells), sum(c[:1] in tuple('=+-@') for c in cells), sheet.count(' t=\"s\"'), len(re.findall('<f[ "
        ">]', sheet)))";
    QCOMPARE(
        runTool("/usr/bin/python3", {"-c", script, folder.filePath("uk.csv"), folder.filePath("uk.xlsx")}).trimmed(),
        "488 0 488 0");
}

void ExchangeTest::filesOfOtherToolsAreRead_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("result");
    const auto row = [](const char* name, const QByteArray& bytes, const char* result = "a.title=Брама") {
        QTest::newRow(name) << bytes << result;
    };
    row("clean", "key,en,uk\na.title,Gate,Брама\na.text,x,\n");
    row("semicolons, BOM, CRLF", "\xEF\xBB\xBFkey;en;uk\r\na.title;\"Gate, a\";Брама\r\n");
    row("spaces after commas", "key, en, uk\na.title, \"Gate, a\", Брама\n");
    row("sep", "sep=|\nkey|en|uk\na.title|Gate|Брама");
    const QString wide = QChar(0xFEFF) + QString("key\ten\tuk\r\na.title\tGate\tБрама\r\n");
    row("UTF-16", QByteArray(std::bit_cast<const char*>(wide.utf16()), wide.size() * 2));
    row("title and empty rows", "Ukrainian,,\n,,\n\n KEY ,English,Українська\n,,\na.title,Gate,Брама\n");
    row("Unity", "Key,Id,Ukrainian(uk),English(en)\na.title,17,Брама,Gate\n");
    row("Godot", ",en_US,uk_UA\na.title,Gate,'=Брама\n", "a.title='=Брама");
    row("former key", "key,uk\nold.title,Брама\n");
    row("same source", "key,en,uk\nGATE,Gate,Брама\n", "a.title=Брама draft");
    row("PO in its charset", "msgid \"\"\nmsgstr \"Language: uk_UA\\n\"\n\"Content-Type: text/plain; "
                             "charset=CP1251\\n\"\n#, fuzzy\n#~ msgid \"x\"\n#~ msgstr \"y\"\n"
                             "msgctxt \"a.title\"\nmsgid \"Gate\"\nmsgstr \"\xC1\xF0\"\n\"\\340\\xec\xE0\"");
    row("PO plural",
        "msgid \"\"\nmsgstr \"Language: uk\\nPlural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 2 : "
        "\"\n\"n%10>=2 && n%10<=4 ? 0 : 1);\\n\"\n\n"
        "msgid \"%d coin\"\nmsgid_plural \"%d coins\"\nmsgstr[0] \"%d и\"\nmsgstr[1] \"%d т\"\nmsgstr[2] \"%d а\"\n",
        "a.text={n, plural, one {{n} а} few {{n} и} many {{n} т} other {{n} т}} draft");
    row("XLIFF 1.2",
        R"(<xliff><file target-language="uk"><group><trans-unit id="1" resname="a.title"><source>Gate</source><target state="final">)"
        R"(<bpt>&lt;b&gt;</bpt>Брама<x equiv-text="{n}"/></target><alt-trans><target>ні</target></alt-trans></trans-unit></group></file></xliff>)",
        "a.title=<b>Брама{n} reviewed");
    row("XLIFF 2.0",
        R"(<xliff trgLang="uk"><file><unit id="a.title"><segment><source>Ga</source><target>Бра</target></segment><ignorable><source> </source></ignorable>)"
        R"(<segment><source>te</source><target><![CDATA[ма]]></target></segment></unit></file></xliff>)",
        "a.title=Бра ма");
    row("ARB",
        R"({"@@locale": "uk", "aText": "x", "aText": "{n, plural, =1{# l'{n}} other{б}}", "@aText": {"x-key": "a.text"}})",
        "a.text={n, plural, one{'#' l''{n}} other{б}}");
}

void ExchangeTest::filesOfOtherToolsAreRead() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, result);
    Project project = smallGame();
    project.put("locales/uk.json", Json::object());
    const auto plan = imported(project, bytes.toStdString());
    QVERIFY2(plan, (plan ? "" : plan.error().message.english()).c_str());
    QCOMPARE(ukrainianOf(project), result);
    QCOMPARE(project.filesIn("locales").size(), 1U);
}

void ExchangeTest::badFilesAreRefused_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("refusal");
    const auto row = [](const char* name, const QByteArray& bytes, const char* refusal) {
        QTest::newRow(name) << bytes << refusal;
    };
    row("Windows-1251", "key,uk\na.title,\xC1\xF0\xE0\xEC\xE0\n", "2 encoding");
    row("UTF-16 with half a letter", QByteArray("\xFF\xFEk\0,\0u\0k\0\n\0\x00\xD8x\0", 16), "2 encoding");
    row("UTF-16 with no mark", QByteArray("k\0e\0y\0", 6), "1 encoding");
    row("PO in another charset than it says", "\xEF\xBB\xBFmsgid \"\"\nmsgstr \"Content-Type: a; charset=CP1251\"\n",
        "1 encoding");
    row("PO form out of order", "msgid \"a\"\rmsgid_plural \"b\"\rmsgstr[1] \"c\"\r", "3 malformed");
    std::string flipped = workbookOf({{"a", rowOf({"key", "uk"}) + rowOf({"a.title", "Gate"})}}, "", {}, false);
    flipped[flipped.find("Gate")] = 'L';
    row("wrong checksum", QByteArray::fromStdString(flipped), "1 malformed");
    row("XML in another encoding than it says", R"(<?xml version="1.0" encoding="UTF-16"?><xliff />)", "1 encoding");
    row("open quote", "key,uk\na.title,x\na.text,\"y\n\n", "3 malformed");
    row("empty", "\r\n", "1 malformed");
    row("no heading", "a,b\nc,d\n", "1 malformed");
    row("PO quote", "msgid \"a\"\nmsgstr \"say \"b\"\"\n", "2 malformed");
    row("PO cut short", "msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"c\"\n", "4 malformed");
    row("no language", "msgid \"Gate\"\nmsgstr \"b\"\n", "1 no-language");
    row("entities", R"(<!DOCTYPE xliff [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><xliff>&b;</xliff>)", "1 malformed");
    row("deep XML", "<xliff>" + QByteArray("<a>").repeated(100'000), "1 limit");
    row("deep JSON", "{\"a\":" + QByteArray("[").repeated(100'000), "1 limit");
    row("zip bomb", QByteArray::fromStdString(workbookOf({{"a", std::string(130U << 20U, ' ')}})), "1 limit");
    row("shared string bomb",
        QByteArray::fromStdString(
            workbookOf({{"a", QByteArray(R"(<row><c t="s"><v>0</v></c></row>)").repeated(5000).toStdString()}},
                       "<si><t>" + std::string(1U << 20U, 'x') + "</t></si>")),
        "1 limit");
}

void ExchangeTest::badFilesAreRefused() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, refusal);
    Project project = smallGame();
    const auto plan = imported(project, bytes.toStdString());
    QVERIFY(!plan);
    QCOMPARE(QString::number(plan.error().line) + ' ' + qs(plan.error().code), refusal);
    if (bytes.trimmed().isEmpty()) QCOMPARE(qs(plan.error().message.english()), "The file is empty.");
    if (QTest::currentDataTag() != QLatin1String("Windows-1251")) return;
    QVERIFY(imported(project, bytes.toStdString(), {"file", "en", "", "windows-1251"}));
    QCOMPARE(ukrainianOf(project), "a.title=Брама");
}

void ExchangeTest::oldFilesComeInOutdated() {
    for (const ExchangeFormat& one : exchangeFormats()) {
        const std::string& format = one.id;
        Project project = smallGame();
        project.put("locales/uk.json", {{"strings", {{"a.title", {{"text", "Брама"}}}}}});
        const std::string bytes = exported(project, format);
        project.files.erase("locales/uk.json");
        setValue(project, {"events/a.json", "/title"}, "Old gate");
        QCOMPARE(qs(format + ' ' + imported(project, bytes).value().changes.at(0).state), qs(format + " outdated"));
    }
}

void ExchangeTest::damagedFilesNeverCrash() {
    const Project project = awkwardProject();
    Picker pick(6);
    int refused = 0;
    for (const ExchangeFormat& one : exchangeFormats()) {
        const std::string& format = one.id;
        const std::string whole = exported(project, format);
        for (int round = 0; round < 40; ++round) {
            std::string bytes = whole.substr(0, round % 4 == 0 ? 1 + pick.below(whole.size()) : whole.size());
            bytes[pick.below(bytes.size())] = pick.among<char>({'"', '\\', '\n', '{', '<', '\0', '\xFF', ','});
            refused += readStrings(bytes, {"file", "en"}) ? 0 : 1;
        }
    }
    QVERIFY(refused > 50 && refused < 300);
}

} // namespace befall::test
