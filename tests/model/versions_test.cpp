#include "model/edit/creation.h"
#include "model/edit/rename.h"
#include "model/project/merge.h"
#include "model/text/message.h"
#include "model/versions/difference_words.h"
#include "model/words/prose.h"
#include "model/words/prose_line.h"
#include "tests/model/team_tests.h"

namespace befall::test {
namespace {

QString inWords(const Project& older, const Project& now) {
    const auto compiled = compile(now);
    const CodeWords words(*compiled->schema, titlesIn(now, *compiled));
    QStringList lines;
    for (const Difference& one : differencesBetween(older, now).all)
        lines.append(qs(DifferenceWords(one, now, words).line()));
    return lines.join('\n');
}

Project farm() {
    return projectOf(
        R"({"variables": [{"id": "stock.food", "label": "Food"}, {"id": "war", "type": "bool", "label": "War"}],
                         "enums": [{"id": "mood", "values": ["calm", "wild"]}], "pools": [{"id": "main"}]})",
        {R"({"id": "locusts", "title": "Locusts", "pool": "main", "chance": 50, "when": ["not war"],
                          "effects": ["stock.food -= 5", "war = true"],
                          "choices": [{"id": "pray", "label": "Pray"}, {"id": "burn", "label": "Burn the field"}]})"},
        R"({"id": "start", "values": {"stock.food": 10}})");
}

void editAtRandom(Project& project, Picker& picker, int serial) {
    const auto compiled = compile(project);
    const Address thing = picker.among(namedThings(project, true));
    const bool isNode = thing.file.starts_with("events/");
    const std::string id = "new_" + std::to_string(serial);
    switch (picker.below(isNode ? 8 : 3)) {
    case 0: (void)rename(project, *compiled, thing, id); break;
    case 1:
        if (valueAt(project, thing).is_object()) setValue(project, thing.child("note"), id);
        break;
    case 2:
        if (!thing.pointer.empty()) moveItem(project, thing, 0);
        break;
    case 3: removeThing(project, thing); break;
    case 4: appendItem(project, thing.child("outcomes"), {{"id", id}}); break;
    case 5: setValue(project, thing.child("effects"), nullptr); break;
    case 6: (void)moveToGroup(project, thing.file, "elsewhere"); break;
    default: addFile(project, *compiled, "events", id, {{"title", "New"}});
    }
}

} // namespace

void VersionsTest::changesAreToldInWords() {
    const Project before = farm();
    const auto after = [&](const std::string& file, const std::string& pointer, const char* json) {
        Project project = before;
        setValue(project, {file, pointer}, Json::parse(json));
        return inWords(before, project);
    };
    const std::string event = "events/locusts.json";
    QCOMPARE(after(event, "/chance", "38"), "Locusts: chance 50% → 38%");
    QCOMPARE(after(event, "/chance", "null"), "Locusts: chance 50% → 100%");
    QCOMPARE(after(event, "/cooldown", R"("2 years")"), "Locusts: cooldown 0 turns → 2 years");
    QCOMPARE(after(event, "/effects/0", R"("stock.food -= 9 if war")"), "Locusts: effects −5 Food → −9 Food if War");
    QCOMPARE(after(event, "/when/0", R"("war or stock.food >= 3")"), "Locusts: conditions not War → War or Food ≥ 3");
    QCOMPARE(after(event, "/once", "true"), "Locusts: once no → yes");
    QCOMPARE(after(event, "/choices/1", "null"), "Locusts › Burn the field: choice removed");
    QCOMPARE(after(event, "/choices/0/cost", R"({"stock.food": 4})"), "Locusts › Pray: price (Food) none → 4");
    QCOMPARE(after(event, "/choices/0/effects", "[]"), "");
    QCOMPARE(after(headFile, "/enums/0/values", R"(["wild", "calm", "sad"])"),
             "Mood › Sad: value added\nMood: order of values calm, wild → wild, calm");
    QCOMPARE(after("scenarios/start.json", "/values/stock.food", "12"), "Start: Food 10 → 12");
}

void VersionsTest::aRenameIsOneChange() {
    const Project before = exampleProject("sloboda");
    Project after = before;
    const auto compiled = compile(after);
    const Index food = compiled->schema->variables.find("stock.food").value_or(0);
    QVERIFY(rename(after, *compiled, {headFile, compiled->schema->variables[food].pointer}, "stock.grain"));
    QVERIFY(changedFiles(before, after).size() > 5);
    QCOMPARE(inWords(before, after), "Food: id stock.food → stock.grain");
    QCOMPARE(inWords(after, before), "Food: id stock.grain → stock.food");
}

void VersionsTest::takingAllBackGivesTheOlderVersion() {
    for (Hash seed = 0; seed < 24; ++seed) {
        const Project before = exampleProject(seed % 2 == 0 ? "outpost" : "roulette");
        Project project = before;
        Picker picker(seed);
        for (int edit = 0; edit < 4; ++edit) editAtRandom(project, picker, edit);
        Differences left = differencesBetween(before, project);
        for (int step = 0; step < 60 && !left.all.empty(); ++step) {
            (void)revert(project, *compile(project), left.older, picker.among(left.all));
            left = differencesBetween(before, project);
        }
        QVERIFY2(left.all.empty(), qPrintable(QString::number(seed) + ' ' + inWords(before, project)));
        for (const std::string& file : changedFiles(before, project))
            if (!file.starts_with("layout/") && !file.starts_with("locales/"))
                QCOMPARE(difference(project.json(file), before.json(file)), "");
    }
}

void VersionsTest::mergingKeepsBothSides() {
    const auto merged = [](const char* base, const char* mine, const char* theirs) {
        const Merged both = mergeChanges(Json::parse(base), Json::parse(mine), Json::parse(theirs), MergeSide::Theirs);
        return qs(both.json.dump() + (both.conflicts.empty() ? "" : ' ' + both.conflicts.front()));
    };
    QCOMPARE(merged(R"({"values":["a","c"]})", R"({"values":["a","b","c"]})", R"({"values":["a","c","d"]})"),
             R"({"values":["a","b","c","d"]})");
    // Effects have no ids, so two edits of one must not both be kept.
    QCOMPARE(
        merged(R"({"effects":["x += 1"],"n":1})", R"({"effects":["x += 2"],"n":2})", R"({"effects":["x += 3"],"n":1})"),
        R"({"effects":["x += 3"],"n":2} /effects)");
    QCOMPARE(
        merged(R"({"l":[{"id":"a"},{"id":"b"}]})", R"({"l":[{"id":"a","n":1},{"id":"b"}]})", R"({"l":[{"id":"b"}]})"),
        R"({"l":[{"id":"b"}]} /l/a)");
}

void VersionsTest::aMessageKeepsItsMeaningAsProse() {
    const Project project = farm();
    const auto compiled = compile(project);
    const CodeWords words(*compiled->schema, titlesIn(project, *compiled));
    const std::vector<std::string> pieces = {
        "a",
        " ",
        "'",
        "''",
        "'{'",
        "'}'",
        "#",
        "é😀",
        "{war}",
        "{n, number, percent}",
        "<b>x</b>y",
        "}",
        "{n, plural, offset:1 =0 {it's} other {# '#' {war, select, true {#} other {''}}}}"};
    for (Hash seed = 0; seed < 3000; ++seed) {
        Picker picker(seed);
        std::string message;
        for (std::size_t count = picker.below(7); count > 0; --count) message += picker.among(pieces);
        const std::string again = ProseLine(message, words).message();
        QVERIFY2(parseMessage(again).value_or(again) == parseMessage(message).value_or(message),
                 qPrintable(qs(message) + " became " + qs(again)));
    }
}

} // namespace befall::test
