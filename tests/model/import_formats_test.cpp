#include "model/edit/edits.h"
#include "model/text/language_names.h"
#include "runtime/base/names.h"
#include "tests/model/exchange_support.h"
#include "tests/model/model_tests.h"

namespace befall::test {
namespace {

Project ferryGame() {
    return projectOf(R"({"variables": [{"id": "n"}]})",
                     {R"({"id": "a", "title": "Ferry", "text": "{n, plural, one {# coin} other {# coins}}"})"});
}

/// Every translation, and after `!` every warning.
QString outcomeOf(const Project& project, const ImportPlan& plan) {
    QStringList parts;
    for (const std::string& path : project.filesIn("locales"))
        for (const auto& entry : project.json(path).at("strings").items())
            parts.append(qs(join({stemOf(path), stringIn(entry.value(), "text"), stringIn(entry.value(), "state"),
                                  stringIn(entry.value(), "note")},
                                 " "))
                             .trimmed());
    for (const Finding& problem : plan.problems) parts.append('!' + qs(problem.code));
    for (const std::string& key : plan.unmatched) parts.append('?' + qs(key));
    return parts.join("; ");
}

void fileRow(const char* name, const std::string& bytes, const char* result, const char* language = "") {
    QTest::newRow(name) << QByteArray::fromStdString(bytes) << result << language;
}

std::string poOf(const std::string& header, const std::string& entries) {
    return "msgid \"\"\nmsgstr \"" + header + "\"\n" + entries;
}

std::string poPlural(const std::string& header, const std::vector<std::string>& forms) {
    std::string entry = R"(msgctxt "a.text" msgid "%d coin" msgid_plural "%d coins")";
    for (std::size_t i = 0; i < forms.size(); ++i) entry += "\nmsgstr[" + std::to_string(i) + "] \"" + forms[i] + '"';
    return poOf(header, entry);
}

void addTableRows() {
    const char* prom = "pl Prom";
    fileRow("codes that are not languages", "No,key,id,en,pl,MT\n1,a.title,17,Ferry,Prom,Promm\n",
            "pl Prom; !unread-column; !unread-column; !unread-column");
    fileRow("the same in small letters", "key,en,pl,id,mt,no\na.title,Ferry,Prom,x7,Promm,1\n",
            "pl Prom; !unread-column; !unread-column; !unread-column");
    fileRow("Norwegian among its like", "key,en,sv,no\na.title,Ferry,Färja,Ferje\n", "no Ferje; sv Färja");
    fileRow("Indonesian alone", "key,en,id\na.title,Ferry,Feri\n", "id Feri");
    fileRow("a country's code", "key,pl,ua\na.title,Prom,Пором\n", "pl Prom; !unknown-language");
    fileRow("one language twice", "key,pl,Polish\na.title,Prom,Łódź\n", "pl Prom; !unread-column");
    fileRow("no heading over a column", "key,pl,\na.title,Prom,Łódź\n", "pl Prom; !unread-column");
    fileRow("a remark in the context's column", "key,pl,context\na.title,Prom,Or boat?\n", "pl Prom; !unread-column");
    fileRow("an empty column", "key,pl,Remarks\na.title,Prom,\n", prom);
    fileRow("a title that names a language", "Language:;Polish\nkey;en;pl\na.title;Ferry;Prom\n", prom);
    fileRow("source and target", "key,source,target\na.title,Ferry,Prom\n", prom, "pl");
    fileRow("Yarn Spinner",
            "language,id,text,file,node,lineNumber,lock,comment\nen,a.title,Ferry,f,n,1,x,\npl,a.title,Prom,f,n,1,x,\n",
            prom);
    fileRow("a space after a quote", "key,pl,en\na.title,\"Prom\" ,Ferry\n", prom);
    fileRow("bare CR", "sep=;\rkey;pl\ra.title;Prom\r", prom);
    fileRow("a comma with no quotes", "key,pl\na.title,Prom, stary\n", "!uneven-row");
    fileRow("a short row", "key,de,pl\na.title,Fähre\n", "de Fähre; !uneven-row");
    fileRow("a row with no key", "key,pl\n,Prom\n", "!no-key");
    fileRow("the source as a first translation", "key,pl\na.title,Ferry\n", "pl Ferry draft");
    fileRow("a blank as a first translation", "key,pl\na.title,\" \"\n", "");
    fileRow("an argument that is not there", "key,pl\na.title,{m}\n", "pl {m}; !unknown-argument");
    fileRow("an escape outside Godot", "key,pl\na.title,A\\nB\n", "pl A\\nB; !backslash");
    fileRow("Godot's escapes", "keys,pl\na.title,A\\nB\\\\ \\q\n", "pl A\nB\\ \\q");
    fileRow("Godot's plural rows",
            "keys,?plural,en,pl\na.text,x,%d coin,%d a\n,,%d coins,%d b\n,,,%d c\na.title,,Ferry,Prom\n",
            "pl {n, plural, one {{n} a} few {{n} b} many {{n} c} other {{n} c}}; pl Prom");
    fileRow("Godot's plural rule", "keys,?plural,fr\n?pluralrule,,nplurals=2; plural=n != 1;\na.text,x,a\n,,b\n",
            "fr {n, plural, =0 {b} one {a} other {b}}");
}

void addWorkbookRows() {
    const std::string heading = rowOf({"key", "pl"});
    const auto typed = [&](const char* name, const std::string& cell, const char* result) {
        fileRow(name,
                workbookOf({{"s", heading + rowOf({"a.title", cell})}}, "",
                           {{"xl/styles.xml",
                             R"(<s><numFmt numFmtId="164" formatCode="0.0%"/><xf numFmtId="9"/><cellXfs>)"
                             R"(<xf/><xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>)"}}),
                result);
    };
    typed("a whole number", "<c><v>1700</v></c>", "pl 1700");
    typed("a percentage", R"(<c s="1"><v>0.5</v></c>)", "pl 50%");
    typed("a percentage with a fraction", R"(<c s="3"><v>0.125</v></c>)", "pl 12.5%; !typed-cell");
    typed("a fraction", "<c><v>0.30000000000000004</v></c>", "pl 0.3; !typed-cell");
    typed("a flag", R"(<c t="b"><v>1</v></c>)", "pl TRUE; !typed-cell");
    typed("a date", R"(<c s="2"><v>45000</v></c>)", "!typed-cell");
    typed("a formula's error", R"(<c t="e"><f>+5 gold</f><v>#NAME?</v></c>)", "!typed-cell");
    typed("a formula that was never worked out", "<c><f>A1</f><v/></c>", "!typed-cell");
    fileRow(
        "rich text, gaps and a formula",
        workbookOf(
            {{"s", R"(<row r="3"><c r="A3" t="inlineStr"><is><t>key</t></is></c><c r="C3" t="s"><v>0</v></c></row>)"
                   R"(<row r="5"><c r="C5" t="s"><v>1</v></c><c r="A5" t="str"><f>X()</f><v>a.title</v></c></row>)"}},
            "<si><t>pl</t></si><si><r><t>Pr</t></r><r><t>om</t></r><rPh><t>no</t></rPh></si>"),
        "pl Prom");
    fileRow("every sheet",
            workbookOf({{"Read me", rowOf({"Fill in the next sheet"})},
                        {"First", heading + rowOf({"a.title", "Prom"})},
                        {"Empty", ""},
                        {"German", rowOf({"key", "target"}) + rowOf({"a.title", "Fähre"})}}),
            "de Fähre; pl Prom; !unread-sheet");
    fileRow("a comment above an exported context",
            workbookOf({{"s", rowOf({"key", "pl", "context"}) +
                                  rowOf({"a.title", "Prom", "Why?\nName\n[befall 00000000 pl:m]"})}}),
            "pl Prom draft Why?; !unread-column");
    fileRow("a comment on a cell",
            workbookOf({{"s", heading + rowOf({"a.title", "Prom"})}}, "",
                       {{"xl/_rels/s.xml.rels", R"(<R><Relationship Id="c" Type="x/comments" Target="c.xml"/></R>)"},
                        {"xl/c.xml", R"(<C><comment ref="B2"><text><t>Or boat?</t></text></comment></C>)"}}),
            "pl Prom  Or boat?");
}

void addGettextRows() {
    const std::string title = "msgctxt \"a.title\"\nmsgid \"Ferry\"\nmsgstr ";
    fileRow("CP949", poOf("Language: ko\\nContent-Type: text/plain; char\"\n\"set=CP949\\n", title + "\"\x8c\x63\\n\""),
            "ko 똠");
    fileRow("Shift_JIS with a backslash's byte",
            poOf("Language: ja\\nContent-Type: a; charset=Shift_JIS", title + "\"\x95\x5c\""), "ja 表");
    fileRow("@latin", poOf("Language: sr@latin", title + "\"Skela\""), "sr-Latn Skela");
    fileRow("PO with bare CR",
            qs(poOf("Language: pl", "#, c-format, fuzzy\n" + title + "\"Prom\"")).replace('\n', '\r').toStdString(),
            "pl Prom draft");
    fileRow("PO in free form", poOf("Language: uk", R"(domain "x" msgctxt
"a." "title" msgid "" "Ferry" msgstr "\320" "\257" # late)"),
            "uk Я");
    fileRow("a formula of its own",
            poPlural("Language: de\\nPlural-Forms: nplurals=3; plural=n==0 ? 2 : n!=1;", {"a", "%d b", "l'%d%%"}),
            "de {n, plural, =0 {l''{n}%} one {a} other {{n} b}}");
    fileRow(
        "a form for fractions",
        poPlural("Language: pl\\nPlural-Forms: plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;",
                 {"a", "b", "c", "d"}),
        "pl {n, plural, one {a} few {b} many {c} other {d}}");
    fileRow("a formula that is not the language's",
            poPlural("Language: de\\nPlural-Forms: plural=n%10!=1;", {"a", "b"}),
            "de {n, plural, one {a} other {b}} draft; !plural-forms");
    fileRow("a plural for a text with no number",
            poOf("Language: de", R"(msgctxt "a.title" msgid "a" msgid_plural "b" msgstr[0] "c")"), "!plural-forms");
}

void addXliffAndArbRows() {
    const auto version1 = [](const std::string& unit) {
        return R"(<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:t="urn:tool">)"
               R"(<file target-language="de"><trans-unit t:id="7" id="a.title"><source>Ferry</source>)" +
               unit + "</trans-unit></file></x:xliff>";
    };
    const auto version2 = [](const std::string& segments) {
        return R"(<xliff trgLang="de"><file><unit id="a.title">)" + segments + "</unit></file></xliff>";
    };
    fileRow(
        "elements of a tool's own",
        version1(
            R"(<x:target t:state="final">Fähre</x:target><t:match><t:target>Boot</t:target><target>Kahn</target></t:match>)"),
        "de Fähre");
    fileRow("a declared encoding",
            R"(<?xml version="1.0" encoding="windows-1252"?>)" + version1("<target>F\xE4hre</target>"), "de Fähre");
    fileRow("a reviewer's note",
            version1(R"(<target>Fähre</target><note from="developer">Short</note><note>Name</note><note>Boot?</note>)"),
            "de Fähre  Boot?");
    fileRow("a tag with no text", version1(R"(<target><g id="1">Fähre</g></target>)"), "de Fähre; !inline-code");
    fileRow("a segment of version 1 that is empty",
            version1(R"(<target><mrk mtype="seg">Fä</mrk><mrk mtype="seg"/></target>)"), "!partly-translated");
    fileRow(
        "the least finished segment",
        version2(
            R"(<segment state="translated"><source>Fer</source><target>Fäh</target></segment><segment state="final"><source>ry</source><target>re</target></segment>)"),
        "de Fähre");
    fileRow(
        "segments in another order",
        version2(
            R"(<segment><source>Fer</source><target order="2">re<cp hex="1F40E"/></target></segment><segment><source>ry</source><target order="1">Fäh</target></segment>)"),
        "de Fähre🐎");
    fileRow(
        "a segment with no target",
        version2("<segment><source>Fer</source><target>Fäh</target></segment><segment><source>ry</source></segment>"),
        "!partly-translated");
    fileRow("ARB with no details", R"({"@@locale": "pl", "aTitle": "Prom"})", "pl Prom");
    fileRow("ARB's exact cases", R"({"@@locale": "pl", "aText": "{n, plural, zero{a} =1{b} =2{c} other{d}}"})",
            "pl {n, plural, =0{a} one{b} =2{c} other{d}}");
    fileRow("ARB's =1 where 21 is one", R"({"@@locale": "uk", "aText": "{n, plural, =1{одна} other{б}}"})",
            "uk {n, plural, =1{одна} other{б}}");
}

} // namespace

void ImportTest::filesAreReadAsTheirToolsMeanThem_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("result");
    QTest::addColumn<QString>("language");
    addTableRows();
    addWorkbookRows();
    addGettextRows();
    addXliffAndArbRows();
}

void ImportTest::filesAreReadAsTheirToolsMeanThem() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, result);
    QFETCH(QString, language);
    Project project = ferryGame();
    const auto plan = imported(project, bytes.toStdString(), {"file", "en", language.toStdString()});
    QVERIFY2(plan, (plan ? "" : plan.error().message.english()).c_str());
    QCOMPARE(outcomeOf(project, *plan), result);
}

void ImportTest::headingsNameLanguages() {
    for (const auto& [heading, tag] : NamedParts{{"Portuguese (Brazil)", "pt-BR"},
                                                 {"Brazilian Portuguese", "pt-BR"},
                                                 {"Portuguese (BR)", "pt-BR"},
                                                 {"Português - Brasil", "pt-BR"},
                                                 {"Simplified Chinese", "zh-Hans"},
                                                 {"Chinese (Traditional)", "zh-Hant"},
                                                 {"简体中文", "zh-Hans"},
                                                 {"Chinese (Simplified)(zh-CN)", "zh-CN"},
                                                 {"Spanish (LATAM)", "es-419"},
                                                 {"English (UK)", "en-GB"},
                                                 {"German (DE)", "de"},
                                                 {"Target (pl)", "pl"},
                                                 {"Polish translation", "pl"},
                                                 {"pt_BR", "pt-BR"},
                                                 {"sr_RS@latin", "sr-Latn-RS"},
                                                 {"Comments (pl)", ""},
                                                 {"Polish(pl) Comments", ""},
                                                 {"Polish reviewer", ""},
                                                 {"to_do_list", ""},
                                                 {"Text", ""},
                                                 {"str", ""}})
        QCOMPARE(qs(join({heading, languageNamed(heading)}, ": ")), qs(join({heading, tag}, ": ")));
}

void ImportTest::filesAreWrittenAsTheirToolsReadThem() {
    Project project =
        projectOf(R"({"variables": [{"id": "n"}, {"id": "rich", "type": "bool"}, {"id": "class"}]})",
                  {R"({"id": "a", "title": "{n} {class}", "text": "{n, plural, =0 {None} =1 {One} other {#}}"})"});
    project.put("locales/uk.json", Json::parse(R"({"strings": {
        "a.title": {"text": "{n, plural, one {#} other {#}}{rich, select, true {!} other {.}} {class}"},
        "a.text": {"text": "{n, plural, =1 {Одна} one {# а} other {# б}}"}}})"));
    const Json english = Json::parse(exported(project, "arb", "en"));
    const ExportedStrings ukrainian = exportStrings(project, *compile(project), "arb", "uk").value();
    QCOMPARE(stringIn(english, "aText"), "{n, plural, =0{None} =1{One} other{{n}}}");
    QCOMPARE(stringIn(english, "aTitle"), "{n} {classValue}");
    for (const Json& file : {english, Json::parse(ukrainian.bytes)})
        QCOMPARE(qs(file["@aTitle"]["placeholders"].dump()),
                 R"({"n":{"type":"num"},"classValue":{},"rich":{"type":"String"}})");
    QCOMPARE(ukrainian.problems.size(), 1U);
    QVERIFY(qs(ukrainian.problems[0].message.english()).endsWith("the wrong words for 21."));
    QVERIFY(imported(project, withReplaced(ukrainian.bytes, "{!}", "{?}"))
                .value()
                .changes.at(0)
                .theirs.ends_with("{class}"));

    QVERIFY(exported(project, "unity", "zh-TW").starts_with("Key,Id,English(en),Chinese (Traditional)(zh-TW),"));
    QVERIFY(qs(exported(project, "po", "sr-Latn")).contains("Language: sr@latin"));
    setValue(project, {"events/a.json", "/title"}, "a\\z\uFFFF");
    QVERIFY(qs(exported(project, "godot")).contains("a\\\\z"));
    QVERIFY(qs(exported(project, "xliff2")).contains(R"(z<cp hex="FFFF"/>)"));

    // A language that looks like something else, or like one that the project has, comes back as itself.
    project.put("locales/pt.json", {{"strings", Json::object()}});
    for (const std::string tag : {"id", "pt-BR"}) {
        QVERIFY(imported(project, withReplaced(exported(project, "unity", tag), ",,", ",Nowy,")));
        QCOMPARE(stringIn(project.find("locales/" + tag + ".json")->entry("a.title"), "text"), "Nowy");
    }
}

} // namespace befall::test
