#include "model/text/forms.h"
#include "model/text/message.h"
#include "model/translate/wording_aids.h"
#include "runtime/base/names.h"
#include "tests/model/model_tests.h"
#include "tests/support/support.h"

namespace befall::test {

void ChecksTest::findsWhatIsWrong_data() {
    for (const char* column : {"source", "text", "codes"}) QTest::addColumn<QString>(column);
    const auto row = [](const char* source, const char* text, const char* codes) {
        QTest::newRow(text) << source << text << codes;
    };
    row("Send 50 cossacks", "Надіслати 30 козаків", "different-numbers");
    row("Send 1,500 of 20", "Із 20 надіслати 1 500", "");
    row("Send 50", "٥٠", "");
    row("{n} coins", "монети", "missing-argument");
    row("{n} coins", "{m} монет", "unknown-argument missing-argument");
    row("{n} coins", "{n монет", "bad-text");
    row("the {n}", "l'{n}", "swallowed-argument");
    row("{n, plural, one {1 coin} other {# coins}}", "{n, plural, one {# а} few {# б} many {# в} other {# г}}", "");
    row("{n} coins", "{n, plural, =1 {# а} few {# б} other {# г}}", "missing-plural");
    row("<b>Run</b>", "<i>Біжи</i>", "different-markup");
    row("[color=red]Run[/color]", "[color=red]Біжи[/color]", "");
    row("Run", "Біжи ", "edge-spaces");
    row("The captives", "Полонені", "glossary");
    row("Came", "{s, select, north {Прибув} other {Прибув}}", "same-cases");
    row("Maud", "Maud", "untranslated");
    row("Go. It is late.", "Іди. It is late.", "untranslated");
    row("Hi. OK.", "Гей. OK.", "");
    row("{n}%", "{n}%", "");
    row("The captives", "Для бранців", "");
    row("So captivating", "Чарівно", "");
    row("{s, select, north {Safe} other {Lost}}", "{s, select, other {Кінець}}", "missing-case");
    row("{s, select, north {Safe} other {Lost}}", "Усе", "missing-case");
    row("{s, select, north {Safe} other {Lost}}", "{s, select, south {Ні} other {Так}}", "missing-case");
    row("{s, select, north {Safe} other {Lost}}", "{s, select, south {Ні} west {Ні} other {Так}}", "");
    row("You sail {s}", "На {s, select, north {північ} south {південь} other {захід}}", "");
    row("You sail {s}", "На {s, select, other {північ}}", "missing-argument");
    row("Short", "Цей переклад набагато довший, ніж дозволяють межі", "too-long");
}

void ChecksTest::findsWhatIsWrong() {
    QFETCH(QString, source);
    QFETCH(QString, text);
    QFETCH(QString, codes);
    Project project = projectOf(R"({"enums": [{"id": "side", "values": ["north", "south", "west"]}],
            "variables": [{"id": "n", "start": 1}, {"id": "s", "type": "side", "start": "west"}], "pools": [{"id": "main"}], "max_length": {"title": 40}})",
                                {});
    project.put("events/a.json", {{"id", "a"}, {"pool", "main"}, {"title", source.toStdString()}, {"text", "Text"}});
    project.put("locales/uk.json",
                {{"glossary", {{"captive", "бранець"}}}, {"strings", {{"a.title", {{"text", text.toStdString()}}}}}});
    QStringList found;
    const auto compiled = compile(project);
    for (const Finding& finding : compiled->findings) {
        found.append(qs(finding.code));
        QCOMPARE(qs(finding.file) + ':' + QString::number(finding.line), "locales/uk.json:4");
    }
    QCOMPARE(found.join(' '), codes);
}

// A thread on macOS has 512 kB.
void ChecksTest::deepFormulasAreFollowedOnASmallStack() {
    const Project project = projectOf(headWithDeepFormulas().dump().c_str(),
                                      {R"({"id": "a", "pool": "main", "when": ["long0 > 0", "twice0 >= 0"],
        "effects": ["x = long0 + twice0"], "choices": [{"id": "b", "when": ["long0 > 1"]}, {"id": "c"}]})"});
    std::shared_ptr<const Compiled> compiled;
    runOnStack(512, [&] { compiled = compile(project); });
    QCOMPARE(compiled->findings.size(), 0U);
}

void ChecksTest::formsSayWhatTheMessageSays() {
    const std::vector<std::string> words = {"a ", "it's ", "l''", "'{'x'}' ", "{n}", "’", " <b>", "'#' "};
    const auto said = [](const std::string& message) {
        Project project =
            projectOf(R"({"language": "pl", "variables": [{"id": "n"}, {"id": "f", "type": "bool"}]})", {});
        project.put("events/a.json", {{"id", "a"}, {"text", message}});
        World world(rulesOf(project), Start());
        std::string all;
        for (const int number : {0, 1, 2, 5, 22}) {
            world.set({0, firstDeclaredSlot}, number);
            world.set({0, firstDeclaredSlot + 1}, number % 2);
            world.force(0);
            all += world.formatter(0)(world.journal().log.back().text) + '|';
        }
        return qs(all);
    };
    Picker pick(2);
    for (int round = 0; round < 150; ++round) {
        QString form = "W{n, plural, =0 {W} one {#W} few {W#} many {W} other {#}}W" +
                       QString(round % 2 == 0 ? "" : "{f, select, true {W} other {W}}");
        while (form.contains('W')) form.replace(form.indexOf('W'), 1, qs(pick.among(words)));
        const Json parts = parseMessage(form.toStdString()).value();
        std::vector<Selector> selectors;
        gatherSelectors(parts, "pl", selectors);
        const std::string joined =
            joinForms(splitIntoForms(parts, selectors).value_or(std::vector<Form>(1)), selectors);
        QVERIFY2(said(joined) == said(form.toStdString()), qPrintable(form + " became " + qs(joined)));
    }
}

void ChecksTest::eachFormHasItsSource() {
    const Json source = parseMessage("Pay {n, plural, =0 {nothing} one {a coin} other {# coins}}.").value();
    const auto beside = [&](const std::string& tag) {
        std::vector<Selector> selectors;
        gatherSelectors(source, tag, selectors);
        std::vector<std::string> boxes;
        const std::vector<Form> forms = splitIntoForms(source, selectors).value_or(std::vector<Form>());
        boxes.reserve(forms.size());
        for (const Form& form : forms)
            boxes.push_back(form.cases[0] + ": " + join(sourceWordingsFor(form, selectors, tag, source, "en"), " "));
        return qs(join(boxes, " | "));
    };
    QCOMPARE(beside("uk"), "=0: Pay nothing. | one: Pay a coin. Pay {n} coins. | few: Pay {n} coins. | "
                           "many: Pay {n} coins. | other: Pay {n} coins.");
    const QString sentence = "A trader waits at the ford with a line of captives, and asks %1 for the five that he "
                             "doubts will reach the coast.";
    QCOMPARE(aroundDifference(sentence.arg("a coin"), {sentence.arg("a coin"), sentence.arg("two coins")}),
             "…captives, and asks a coin for the five that he…");
    QCOMPARE(beside("ja"), "=0: Pay nothing. | other: Pay a coin. Pay {n} coins.");
}

void ChecksTest::wordsAreDiffed() {
    QString marked;
    for (const DiffRun& run : diffWords("A trader wants coins.", "A trader at the gate asks coins!"))
        marked += QString(std::array{"%1", "[-%1]", "[+%1]"}.at(static_cast<std::size_t>(run.change))).arg(run.text);
    QCOMPARE(marked, "A trader [-wants][+at] [+the gate asks ]coins[-.][+!]");
}

} // namespace befall::test
