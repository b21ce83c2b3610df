#include "model/edit/rename.h"
#include "model/exchange/csv.h"
#include "model/sheet/sheet_export.h"
#include "model/sheet/sheet_import.h"
#include "tests/model/team_tests.h"

namespace befall::test {
namespace {

constexpr const char* townHead =
    R"({"format": 2, "calendar": {"seasons": [{"id": "summer", "label": "Summer"}, "winter"]},
    "variables": [{"id": "stock.money", "label": "Money"}, {"id": "stock.food", "label": "Food"},
                  {"id": "props.church", "label": "Church bells"}, {"id": "flags.plague", "type": "bool", "label": "Plague"},
                  {"id": "a.mood", "label": "Mood"}, {"id": "b.mood", "label": "Mood"}],
    "pools": [{"id": "fake", "export": false}, {"id": "main"}]})";
const std::string fairFile = "events/fair.json";

Project town() {
    return projectOf(townHead,
                     {R"({"id": "fair", "title": "The fair", "text": "Stalls go up.", "pool": "main", "chance": 50,
        "effects": ["stock.money += 5", {"if": ["flags.plague"], "then": ["stock.food -= 1"]}],
        "choices": [{"id": "buy", "label": "Buy", "requires": [{"id": "rich", "that": "stock.money > 9", "reason": "Poor"}]}]})"});
}

SheetImport withSheet(const Project& project, const std::string& text, const SheetOptions& options = {}) {
    const auto compiled = compile(project);
    const auto sheets = readEventSheets(text, "", "", *compiled->schema, options.columns);
    if (!sheets) throw std::runtime_error(sheets.error().message.english());
    return importEventSheets(project, *compiled, *sheets, options);
}

QString warningsOf(const SheetImport& done) {
    QStringList lines;
    for (const Finding& problem : done.problems) lines.append(qs(problem.message.english()));
    return lines.join('\n');
}

Grid wentOut(const Project& project) { return eventGrid(project, project.filesIn("events")); }

std::string& cellIn(Grid& grid, std::size_t row, const char* heading) {
    return grid.at(row).cells.at(
        static_cast<std::size_t>(std::ranges::find(grid[0].cells, heading) - grid[0].cells.begin()));
}

QString fieldOf(const SheetImport& done, const std::string& file, const std::string& pointer) {
    return qs(valueAt(done.project, {file, pointer}).dump());
}

} // namespace

void SheetTest::labelsBecomeCode_data() {
    QTest::addColumn<QString>("column");
    QTest::addColumn<QString>("cell");
    QTest::addColumn<QString>("code");
    const std::vector<std::array<const char*, 3>> rows = {
        {"when", "Money > 40", "stock.money > 40"},
        {"when", "MONEY ≥ 1,5; church bells = 2", "stock.money >= 1.5|props.church == 2"},
        {"when", "Summer, not Plague", "season == summer|not flags.plague"},
        {"when", "Season is not Winter\nPlague = no", "season != winter|not flags.plague"},
        {"when", "Money > Food * 2 OR Plague", "stock.money > stock.food * 2 or flags.plague"},
        {"when", "min(1,5) < Food", "min(1,5) < stock.food"},
        {"when", "Money below 3 AND Summer", "stock.money < 3|season == summer"},
        {"when", "Turn > 3", "turn > 3"},
        {"effects", "Food -50", "stock.food -= 50"},
        {"effects", "+5 Money, −2,5 food", "stock.money += 5|stock.food -= 2.5"},
        {"effects", "Church bells: +1 000", "props.church += 1000"},
        {"effects", "Food +3 for 2 Years", "stock.food += 3 for 2 years"},
        {"effects", "Food -1 if Plague", "stock.food -= 1 if flags.plague"},
        {"effects", "Plague = yes; Money = 0", "flags.plague = true|stock.money = 0"},
        {"effects", "Money += Food / 2", "stock.money += stock.food / 2"},
        {"effects", "Fire The Fair in 1 turn", "fire fair in 1 turn"},
        {"effects", "let food = random(1, 6); Money += food", "let food = random(1, 6)|stock.money += food"},
        {"when", "Money below 30; Food 100+; no food left; after turn 6",
         "stock.money < 30|stock.food >= 100|stock.food <= 0|turn > 6"},
        {"when", "Food between 2 and 4, not in Winter", "stock.food >= 2 and stock.food <= 4|season != winter"},
        {"when", "Summer or Winter; The fair has happened", "season == summer or season == winter|times(fair) > 0"},
        {"effects", "lose 5 food and +2 Money / halve Food", "stock.food -= 5|stock.money += 2|stock.food *= 0.5"},
        {"effects", "Food -3 to -6; Money -10%; nothing", "stock.food -= random(3, 6)|stock.money *= 0.9"},
        {"effects", "Food -6 to -3; Money +1d6; Money +12,5%",
         "stock.food -= random(3, 6)|stock.money += random(1, 6)|stock.money *= 1.125"},
        {"when", "Food 20-60; after The fair; before the fair",
         "stock.food >= 20 and stock.food <= 60|times(fair) > 0|times(fair) == 0"},
        {"effects", "End", "end"}};
    for (const auto& [column, cell, code] : rows) QTest::newRow(cell) << column << cell << code;
}

void SheetTest::labelsBecomeCode() {
    QFETCH(QString, column);
    QFETCH(QString, cell);
    QFETCH(QString, code);
    const SheetImport done =
        withSheet(town(), csvText({{1, {"title", column.toStdString()}}, {2, {"A", cell.toStdString()}}}, ',', true));
    QCOMPARE(warningsOf(done), "");
    QStringList items;
    for (const Json& item : valueAt(done.project, {"events/a.json", '/' + column.toStdString()}))
        items.append(qs(idOf(item)));
    QCOMPARE(items.join('|'), code);
}

void SheetTest::aSheetAsPeopleSaveItReadsAsACleanOne() {
    const SheetImport clean = withSheet(town(),
                                        "title,sort,text,chance,once,conditions,food,Faith\n"
                                        "Hail,,It falls.,12.5,yes,Money > 40,-50,\n"
                                        "Pray,choice,,,,,,2\n"
                                        "Heard,outcome,,30,,,5,\n",
                                        {.columns = {{"faith", "new"}}});
    QCOMPARE(warningsOf(clean), "");
    QCOMPARE(difference(clean.project.json("events/hail.json"),
                        Json::parse(R"({"id": "hail", "title": "Hail", "text": "It falls.",
        "pool": "main", "chance": 12.5, "once": true, "when": ["stock.money > 40"], "effects": ["stock.food -= 50"],
        "choices": [{"id": "pray", "label": "Pray", "effects": ["faith += 2"],
                     "outcomes": [{"id": "heard", "title": "Heard", "chance": 30, "effects": ["stock.food += 5"]}]}]})")),
             "");
    QCOMPARE(problemsOf(*compile(clean.project)).count("error"), 0);
    const SheetImport messy = withSheet(town(),
                                        "\xEF\xBB\xBFOur events, v3;;\r\n;;\r\n"
                                        " NAME ;Type;Description;Chance (%);ONCE;Condition;FOOD;Faith\r\n\r\n"
                                        "Hail ;Event;It falls.;12,5 %;TRUE;money>40;−50;\r\n;;;;\r\n"
                                        "Pray;CHOICE;;;;;;+2\r\n"
                                        "Heard;Outcome;;30%;;;5,0\r\n",
                                        {.columns = {{"faith", "new"}}});
    QCOMPARE(warningsOf(messy), "");
    QVERIFY(changedFiles(clean.project, messy.project).empty());
    // Such a sheet can come in again.
    const SheetImport again = withSheet(clean.project, "title,sort,food\nhail,,-40\nPray,choice,\n");
    QCOMPARE(fieldOf(again, "events/hail.json", "/effects"), R"(["stock.food -= 40"])");
    QCOMPARE(again.added + again.updated * 10 + again.unchanged * 100, 110U);
}

void SheetTest::choicesStandBesideTheirEvent() {
    const SheetImport done = withSheet(town(), "Event,Likelihood,Only when,Option A,Result A,Option B,Result B\n"
                                               "Pedlar,1 in 8,,Buy,Money -20,Leave,nothing\nFeast,0.2,,,,,\nLeak,,the "
                                               "hull is weak,,,,\nFog,,bad weather,,,,\n");
    QCOMPARE(fieldOf(done, "events/pedlar.json", "/chance") + fieldOf(done, "events/pedlar.json", "/choices"),
             R"(12.5[{"id":"buy","label":"Buy","effects":["stock.money -= 20"]},{"id":"leave","label":"Leave"}])");
    QVERIFY2(warningsOf(done).contains("0.2% or 20%"), qPrintable(warningsOf(done)));
    for (const char* file : {"events/feast.json", "events/leak.json", "events/fog.json"})
        QCOMPARE(fieldOf(done, file, "/status"), R"("draft")");
    QVERIFY(done.newNames.empty());
}

void SheetTest::everyCellComesBackAsItWent_data() { addExampleAndFixtureRows(); }

void SheetTest::everyCellComesBackAsItWent() {
    QFETCH(QString, example);
    const Project project = exampleProject(example);
    Grid grid = wentOut(project);
    for (const bool hasStamps : {true, false}) {
        const SheetImport done = withSheet(project, csvText(grid, ';', true));
        QCOMPARE(warningsOf(done), "");
        QCOMPARE(done.unchanged, grid.size() - 1);
        QVERIFY(changedFiles(project, done.project).empty());
        for (TableRow& row : grid) row.cells.resize(row.cells.size() - (hasStamps ? 1 : 0));
    }
    // Each cell is read, and not only compared, when the project has lost it.
    for (const char* key : {"title", "when", "chance", "cooldown", "pool", "tone"}) {
        Project bare = project;
        for (const std::string& file : project.filesIn("events"))
            if (const Json& value = member(project.json(file), key);
                !value.is_object() && !(value.is_array() && value.front().is_object()))
                setValue(bare, Address{file, ""}.child(key), nullptr);
        const SheetImport done = withSheet(bare, csvText(grid, ',', true));
        for (const std::string& file : project.filesIn("events"))
            QCOMPARE(difference(done.project.json(file), project.json(file)), "");
    }
}

void SheetTest::aSheetComesBackAsAMerge() {
    Project project = town();
    Grid grid = wentOut(project);
    cellIn(grid, 1, "chance") = "38%";
    cellIn(grid, 1, "effects") = "[block 2]\nMoney +7";
    cellIn(grid, 1, "text") = "Stalls rise.";
    cellIn(grid, 1, "group") = "Trade";
    cellIn(grid, 2, "requires") = "Money > 20";
    setValue(project, {fairFile, "/title"}, "Market day");
    setValue(project, {fairFile, "/text"}, "Tents go up.");
    QVERIFY(rename(project, *compile(project), {fairFile, "/choices/0"}, "haggle"));
    const std::string sheet = csvText(grid, ',', true);
    const SheetImport done = withSheet(project, sheet);
    const std::string moved = "events/trade/fair.json";
    QCOMPARE(fieldOf(done, moved, "/title") + fieldOf(done, moved, "/text") + fieldOf(done, moved, "/chance"),
             R"("Market day""Tents go up."38)");
    QCOMPARE(fieldOf(done, moved, "/effects"),
             R"([{"if":["flags.plague"],"then":["stock.food -= 1"]},"stock.money += 7"])");
    QCOMPARE(fieldOf(done, moved, "/choices/0/requires/0"),
             R"({"id":"rich","that":"stock.money > 20","reason":"Poor"})");
    QCOMPARE(done.conflicts.size(), 1U);
    QCOMPARE(done.conflicts[0].theirs, "Stalls rise.");
    QCOMPARE(fieldOf(withSheet(project, sheet, {.takesConflicts = true}), moved, "/text"), R"("Stalls rise.")");
    setValue(project, {fairFile, "/choices/0"}, nullptr);
    QVERIFY(warningsOf(withSheet(project, sheet)).contains("Row 4: This card has been deleted"));
}

void SheetTest::mistakesLoseNothing() {
    const std::string sheet =
        "title,chance,effects,Owner\nThe fair,\"1,000\",Luck +1,\nFlood,10,Luck -2; Rain = yes,Ann\n"
        "Riot,,Mood -1,\nChapter two\nFlood,20,,\nTotal,30,,\nDrought,,Food -1.200,\n";
    const SheetImport done = withSheet(town(), sheet);
    QCOMPARE(done.project.find(fairFile)->bytes(), town().find(fairFile)->bytes());
    QCOMPARE(fieldOf(done, "events/flood.json", "/status") + fieldOf(done, "events/flood.json", "/effects"),
             R"("draft"["luck -= 2","rain = true"])");
    QCOMPARE(fieldOf(done, "events/riot.json", "/status") + fieldOf(done, "events/riot.json", "/note"),
             R"("draft""effects: Mood -1")");
    for (const char* told :
         {R"(Column D, "Owner", is not read)", R"(Row 2, column "chance": "1,000" may be)",
          R"(Row 2, column "effects")", "a.mood, b.mood", "Row 5: It has only one cell", "Row 6: An earlier row",
          "Row 7: It is taken for a row of totals", R"("1.200" may be thousands)"})
        QVERIFY2(warningsOf(done).contains(told), qPrintable(warningsOf(done)));
    const SheetImport declared = withSheet(town(), sheet, {.addsVariables = true});
    QCOMPARE(fieldOf(declared, "events/flood.json", "/status"), "null");
    QCOMPARE(fieldOf(declared, headFile, "/variables/7"), R"({"id":"rain","label":"Rain","type":"bool"})");
    QCOMPARE(withSheet(town(), "a,b\n1,2\n").problems.at(0).code, "no-heading");

    Project old = projectOf(R"({"pools": [{"id": "main"}]})", {});
    setValue(old, {headFile, "/format"}, 1);
    QCOMPARE(withSheet(old, "title,text\nA,Fine\n").project.format(), 1);
    QCOMPARE(withSheet(old, "title,text\nA,{broken\n").project.format(), 2);
}

void SheetTest::copiedRowsAreVariants() {
    Grid grid = wentOut(town());
    grid.push_back(grid[1]);
    grid.push_back(grid[2]);
    cellIn(grid, 3, "path") = cellIn(grid, 4, "path") = "";
    cellIn(grid, 3, "title") = "Winter fair";
    const SheetImport done = withSheet(town(), csvText(grid, '\t', true));
    Json wanted = town().json(fairFile);
    wanted.update({{"id", "winter_fair"}, {"title", "Winter fair"}});
    QCOMPARE(warningsOf(done), "");
    QCOMPARE(difference(done.project.json("events/winter_fair.json"), wanted), "");
}

void SheetTest::typosKeepTranslationsCurrent() {
    const Project project = exampleProject("sloboda");
    Grid grid = wentOut(project);
    std::string& passages = cellIn(grid, 1, "text");
    QVERIFY(passages.starts_with('['));
    passages += " Alas.";
    for (const bool typosOnly : {false, true}) {
        const SheetImport done = withSheet(project, csvText(grid, ',', true), {.typosOnly = typosOnly});
        QCOMPARE(done.updated, 1U);
        QCOMPARE(compile(done.project)->progress.locales.at(0).outdated, typosOnly ? 0 : 1);
    }
}

} // namespace befall::test
