#include "model/edit/branches.h"
#include "model/edit/rename.h"
#include "model/translate/strings.h"
#include "tests/model/exchange_support.h"
#include "tests/model/model_tests.h"

namespace befall::test {
namespace {

const std::string ukrainian = "locales/uk.json";

/// An event `e0`, `e1`… for each, whose text is translated as `ours0.`, `ours1.`…
Project translatedGame(std::size_t count) {
    Project project = projectOf("{}", {});
    Json strings = Json::object();
    for (std::size_t i = 0; i < count; ++i) {
        const std::string id = 'e' + std::to_string(i);
        project.put("events/" + id + ".json", {{"id", id}, {"text", "Source " + id}});
        strings[id + ".text"] = {{"text", "ours" + std::to_string(i) + '.'}, {"source", "Source " + id}};
    }
    project.put(ukrainian, {{"strings", strings}});
    return project;
}

void retranslate(Project& project, const std::string& key, const std::string& text, const std::string& state = {}) {
    const Json& entry = project.find(ukrainian)->entry(key);
    project.patch(ukrainian, {{key, entryWith(entry, text, stringIn(entry, "source"), state)}});
}

/// Its text, and then whatever else it has but the source.
QString entryOf(const Project& project, const std::string& key) {
    const Json& entry = project.find(ukrainian)->entry(key);
    QStringList words = {qs(stringIn(entry, "text")), qs(stringIn(entry, "state")), qs(stringIn(entry, "note"))};
    for (const Json& other : listIn(entry, "alternatives")) words.append("or " + qs(other.get<std::string>()));
    return words.join(' ').simplified();
}

QString warningsOf(const Result<ImportPlan>& plan) {
    QStringList codes;
    for (const Finding& problem : plan.value().problems) codes.append(qs(problem.code));
    return codes.join(' ');
}

} // namespace

void ImportTest::onlyWhatTheFileChangedIsTaken_data() {
    QTest::addColumn<QString>("format");
    for (const ExchangeFormat& format : exchangeFormats()) QTest::newRow(format.id.c_str()) << qs(format.id);
}

void ImportTest::onlyWhatTheFileChangedIsTaken() {
    QFETCH(QString, format);
    Project project = translatedGame(8);
    std::string file = exported(project, format.toStdString());
    for (const auto& [before, after] : NamedParts{{"ours1.", "theirs1."},
                                                  {"ours2.", "theirs2."},
                                                  {"ours3.", "same3."},
                                                  {"ours5.", " "},
                                                  {"ours6.", "Source e6"},
                                                  {"ours7.", ""}})
        file = withReplaced(file, before, after);
    retranslate(project, "e0.text", "mine0.", "reviewed");
    retranslate(project, "e2.text", "mine2.");
    retranslate(project, "e3.text", "same3.", "reviewed");
    retranslate(project, "e4.text", "");

    Project taking = project;
    auto plan = imported(project, file);
    QCOMPARE(warningsOf(plan), "conflict blank source-copy blank");
    const auto all = [](const Project& one) {
        QStringList entries;
        for (int i = 0; i < 8; ++i) entries.append(entryOf(one, 'e' + std::to_string(i) + ".text"));
        return entries.join('|');
    };
    QCOMPARE(all(project), "mine0. reviewed|theirs1.|mine2. or theirs2.|same3. reviewed||ours5.|ours6.|ours7.");
    const Project once = project;
    QVERIFY(imported(project, file));
    QVERIFY(changedFiles(once, project).empty());

    for (ImportPlan::Change& change : plan->changes) change.isTaken = true;
    plan->applyTo(taking);
    QCOMPARE(all(taking),
             "mine0. reviewed|theirs1.|theirs2. or mine2.|same3. reviewed||or ours5.|Source e6 or ours6.|or ours7.");
}

void ImportTest::argumentsFollowRenames() {
    QFETCH(QString, format);
    Project project = projectOf(R"({"enums": [{"id": "sex", "values": ["male", "female"]}],
        "variables": [{"id": "stock.coins"}], "kinds": [{"id": "man", "variables": [{"id": "sex", "type": "sex"}]}]})",
                                {R"({"id": "a", "cast": [{"id": "hero", "kind": "man"}], "title": "{stock_coins} won",
                                    "text": "Pay {stock_coins}"})"});
    project.put(ukrainian, Json::parse(R"({"strings": {
        "a.title": {"text": "{stock_coins} виграно", "source": "{stock_coins} won"},
        "a.text": {"text": "{hero_sex, select, male{Дав} other{Дала}} {stock_coins}", "source": "Pay {stock_coins}"}}})"));
    const std::string file = withReplaced(exported(project, format.toStdString()), "Дав", "Платив");
    for (const auto& [named, id] :
         std::vector<std::pair<Address, std::string>>{{{headFile, "/variables/0"}, "purse"},
                                                      {{headFile, "/enums/0/values/0"}, "he"},
                                                      {{headFile, "/kinds/0/variables/0"}, "gender"},
                                                      {{"events/a.json", "/cast/0"}, "lord"},
                                                      {{"events/a.json", ""}, "toll"}})
        QVERIFY(rename(project, *compile(project), named, id));
    const auto plan = imported(project, file);
    QCOMPARE(warningsOf(plan), "");
    QCOMPARE(plan->changes.size(), 1U);
    QCOMPARE(plan->changes[0].state, "translated");
    QCOMPARE(entryOf(project, "toll.title"), "{purse} виграно");
    QCOMPARE(entryOf(project, "toll.text"), "{lord_gender, select, he{Платив} other{Дала}} {purse}");
}

void ImportTest::aMovedCardIsFound() {
    QFETCH(QString, format);
    Project project =
        projectOf("{}", {R"({"id": "a", "choices": [{"id": "go", "label": "Go"}, {"id": "ask", "label": "Ask"}]})"});
    project.put(ukrainian, {{"strings", {{"a.go.label", {{"text", "Іти"}, {"source", "Go"}}}}}});
    const std::string file = withReplaced(exported(project, format.toStdString()), "Іти", "Рушати");
    QVERIFY(reconnect(project, *compile(project), {"events/a.json", "/choices/0"}, {"events/a.json", "/choices/1"}));
    QCOMPARE(warningsOf(imported(project, file)), "");
    QCOMPARE(entryOf(project, "a.ask.go.label"), "Рушати");
}

void ImportTest::aRemarkAfterTheStampIsKept() {
    for (const char* format : {"po", "arb", "xliff", "xliff2", "csv"}) {
        Project project = translatedGame(1);
        QCOMPARE(warningsOf(imported(project, withReplaced(exported(project, format), "t]", "t] Too long"))), "");
        QCOMPARE(entryOf(project, "e0.text"), "ours0. Too long");
    }
}

void ImportTest::aDeletedTextsRowGoesToNoOther() {
    Project project = projectOf("{}", {R"({"id": "a", "text": "Yes"})", R"({"id": "b", "text": "Yes"})"});
    project.put(ukrainian, {{"strings", {{"a.text", {{"text", "Так"}}}}}});
    const std::string file = withReplaced(exported(project, "po"), "Так", "Авжеж");
    project.set("events/a.json", nullptr);
    QCOMPARE(imported(project, file).value().unmatched, std::vector<std::string>{"a.text"});
    QCOMPARE(entryOf(project, "b.text"), "");
}

void ImportTest::aBrokenTextKeepsTheOneThatItReplaces() {
    Project project = translatedGame(1);
    const auto plan = imported(project, "key,uk\ne0.text,\"{n, plural, other {a} b.\"\n");
    QVERIFY(qs(plan.value().problems.at(0).message.english()).contains("has no closing }"));
    QCOMPARE(entryOf(project, "e0.text"), "{n, plural, other {a} b. or ours0.");
}

void ImportTest::aSheetOfQuestionsJoinsTheNotes() {
    Project project = translatedGame(1);
    const std::string file = workbookOf({{"Strings", rowOf({"key", "uk"}) + rowOf({"e0.text", "theirs"})},
                                         {"Queries", rowOf({"key", "Question"}) + rowOf({"e0.text", "Who?"})}});
    const ReadOptions options{
        .fileName = "file", .sourceLanguage = "en", .roles = {{"Queries!", "uk"}, {"Question", "note"}}};
    QCOMPARE(warningsOf(imported(project, file, options)), "");
    QCOMPARE(entryOf(project, "e0.text"), "theirs Who?");
}

// Whatever both sides do, and whoever wins, each wording that was written after the export is still in the project.
void ImportTest::aWeekOfWorkLosesNothing() {
    QFETCH(QString, format);
    constexpr std::size_t count = 60;
    Picker pick(hashOf(format.toStdString()));
    Project project = translatedGame(count);
    const auto numbered = [](const char* word, std::size_t i) { return word + std::to_string(i) + '.'; };
    const auto keyOf = [](std::size_t i) { return 'e' + std::to_string(i) + ".text"; };
    for (std::size_t i = 0; i < count; ++i)
        retranslate(project, keyOf(i), numbered("ours", i), pick.among<std::string>({"", "draft", "reviewed"}));
    std::string file = exported(project, format.toStdString());
    std::vector<QStringList> written(count);
    for (std::size_t i = 0; i < count; ++i) {
        if (pick.below(2) == 0) {
            file = withReplaced(file, numbered("ours", i), numbered("theirs", i));
            written[i].append(qs(numbered("theirs", i)));
        }
        if (pick.below(2) == 0) {
            retranslate(project, keyOf(i), numbered("mine", i), pick.among<std::string>({"", "draft", "reviewed"}));
            written[i].append(qs(numbered("mine", i)));
        }
        if (pick.below(4) == 0) setValue(project, {"events/e" + std::to_string(i) + ".json", "/text"}, "Reworded");
    }
    for (const bool takesTheirs : {false, true}) {
        Project merged = project;
        ImportPlan plan = imported(merged, file).value();
        merged = project;
        plan.takeAll(ImportPlan::Change::Sort::Conflict, takesTheirs);
        plan.applyTo(merged);
        for (std::size_t i = 0; i < count; ++i) {
            const QString entry = entryOf(merged, keyOf(i));
            for (const QString& wording : written[i]) QVERIFY2(entry.contains(wording), qPrintable(entry));
            QCOMPARE(entry.contains(" or "), written[i].size() == 2);
            QCOMPARE(stringIn(merged.find(ukrainian)->entry(keyOf(i)), "source"), "Source e" + std::to_string(i));
            if (!written[i].join("").contains("theirs")) QCOMPARE(entry, entryOf(project, keyOf(i)));
        }
    }
}

void ImportTest::statesAreMerged() {
    struct Review {
        const char* format;
        const char* wentOutAs;
        const char* before;
        const char* after;
        const char* meanwhile; ///< the state that a colleague gave it
        const char* result;
    };
    for (const Review& review : std::vector<Review>{
             {"po", "reviewed", "msgctxt", "# Wrong word\n#, fuzzy\nmsgctxt", "reviewed", "ours0. draft Wrong word"},
             {"po", "draft", "#, fuzzy\n", "", "draft", "ours0."},
             {"po", "draft", "fuzzy", "fuzzy", "reviewed", "ours0. reviewed"},
             {"po", "", "msgctxt", "msgctxt", "draft", "ours0. draft"},
             {"po", "", "ours0.", "new", "reviewed", "ours0. reviewed or new"},
             {"xliff", "", "<target state=\"translated", "<note>Redo</note><target state=\"needs-review-l10n", "",
              "ours0. draft Redo"},
             {"xliff", "", "\"translated", "\"signed-off", "", "ours0. reviewed"},
             {"xliff", "reviewed", "\"final", "\"translated", "reviewed", "ours0."},
             {"xliff2", "reviewed", "\"reviewed", "\"initial", "reviewed", "ours0. draft"},
             {"xliff2", "reviewed", "state", "state", "draft", "ours0. draft"},
             {"csv", "", "]\"", "] Is it a ship?\"", "", "ours0. Is it a ship?"}}) {
        Project project = translatedGame(1);
        retranslate(project, "e0.text", "ours0.", review.wentOutAs);
        const std::string file = withReplaced(exported(project, review.format), review.before, review.after);
        retranslate(project, "e0.text", "ours0.", review.meanwhile);
        QVERIFY(imported(project, file));
        QCOMPARE(review.after + (": " + entryOf(project, "e0.text")), QString(review.after) + ": " + review.result);
    }

    Project project = translatedGame(1);
    const std::string file = exported(project, "po");
    retranslate(project, "e0.text", "newer");
    QCOMPARE(warningsOf(imported(project, withReplaced(file, "msgctxt", "# No\n#, fuzzy\nmsgctxt"))),
             "earlier-wording");
    QCOMPARE(entryOf(project, "e0.text"), "newer No");
    QCOMPARE(warningsOf(imported(project, withReplaced(file, "\"Source e0", "\"Sauce"))), "source-edited");
}

} // namespace befall::test
