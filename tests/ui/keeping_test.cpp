#include "model/edit/branches.h"
#include "model/edit/clipping.h"
#include "model/edit/creation.h"
#include "model/edit/layout.h"
#include "tests/support/large_project.h"
#include "tests/ui/ui_tests.h"

namespace befall::test {
namespace {

/// Any value in any file.
Address anyAddress(const Project& project, Picker& picker) {
    Address address{
        std::next(project.files.begin(), static_cast<std::ptrdiff_t>(picker.below(project.files.size())))->first, ""};
    for (const Json* at = &project.json(address.file);
         at->is_structured() && !at->empty() && (address.pointer.empty() || picker.below(4) > 0);) {
        const std::size_t index = picker.below(at->size());
        const auto child = std::next(at->begin(), static_cast<std::ptrdiff_t>(index));
        address = at->is_array() ? address.child(index) : address.child(child.key());
        at = &*child;
    }
    return address;
}

/// Wrong ones too, since the editor must show whatever a file holds.
void editAtRandom(Document& document, Document::Draft& draft, Picker& picker) {
    const Address address = anyAddress(draft.project, picker);
    const bool isEvent = address.file.starts_with("events/");
    draft.focus.turnTo(address);
    draft.focus.view = picker.among<QString>({"event", "event", "map", "table"});
    const std::vector<Json> values = {nullptr,         150, -1.5,           true,          "",
                                      "stock.food +",  "{", "<b>м’ясо</b>", Json::array(), Json::object(),
                                      Json::array({1})};
    switch (picker.below(isEvent ? 12 : 5)) {
    case 3: appendItem(draft.project, address, picker.among(values)); break;
    case 4: moveItem(draft.project, address, 0); break;
    case 5: (void)document.rename(draft, {address.file, ""}, "event_" + std::to_string(picker.below(1000))); break;
    case 6:
        paste(draft.project, document.compiled(), clip(draft.project, document.compiled(), {ownerOf(address)}), {});
        break;
    case 7: (void)moveToGroup(draft.project, address.file, "moved"); break;
    case 8: removeThing(draft.project, {address.file, ""}); break;
    case 9: reconnect(draft.project, document.compiled(), ownerOf(address), {address.file, ""}); break;
    case 10: linkTo(draft.project, ownerOf(address), stemOf(document.focus().node.file)); break;
    case 11: storePositions(draft.project, address.file, {{stemOf(address.file), {40, 400}}}); break;
    default: setValue(draft.project, address, picker.among(values));
    }
}

} // namespace

void KeepingTest::randomEditsThenUndoGiveTheSameBytes() {
    QFETCH(QString, example);
    Editor editor(example == "large" ? "" : example);
    Document& document = editor.document();
    if (example == "large") {
        writeLargeProject(editor.scratch("large"), 130);
        editor.open(editor.scratch("large"));
        QVERIFY(document.isLarge());
    }
    const QString root = document.project().root;
    // Undo must bring back the user's own bytes, not only the same JSON.
    for (const auto& [path, file] : document.project().files)
        writeFile(root + '/' + qs(path), "\xEF\xBB\xBF" + file->json().dump(1, '\t'));
    editor.open(root);
    const auto original = projectFiles(root);

    Picker picker(hashOf(example.toStdString()));
    for (int edit = 0; edit < 40; ++edit) {
        document.apply("Edit", picker.below(3) == 0 ? "merged" : "",
                       [&](Document::Draft& draft) { editAtRandom(document, draft, picker); });
        if (picker.below(10) == 0) document.undo();
        if (picker.below(20) == 0) QVERIFY(editor.workspace().save());
        if (picker.below(4) > 0) editor.settle(); // else the next edit may come before this one is compiled
    }
    QVERIFY(editor.workspace().save());
    editor.settle();
    QCOMPARE(editor.problems(), problemsOf(*compile(document.project())));
    const auto edited = projectFiles(root);
    QVERIFY(edited != original);

    int steps = 0;
    for (; !document.undoLabel().isEmpty(); ++steps) {
        document.undo();
        editor.settle();
    }
    QVERIFY(editor.workspace().save());
    QVERIFY(projectFiles(root) == original);
    for (; steps > 0; --steps) {
        document.redo();
        editor.settle();
    }
    QVERIFY(editor.workspace().save());
    QVERIFY(projectFiles(root) == edited);
}

void KeepingTest::typingIsOneStepAndSavesOneFile() {
    Editor editor;
    const QString root = editor.document().project().root;
    auto files = projectFiles(root);
    editor.fill("titleBox", "Half typ");
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(editor.text("titleBox"), "Captives for sale");
    editor.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    editor.openEvent("Locusts");
    editor.click("save");
    QCOMPARE(std::erase_if(
                 files, [saved = projectFiles(root)](const auto& file) { return saved.at(file.first) != file.second; }),
             1U);
    QVERIFY(qs(readFile(root + "/events/trade/buy_prisoners.json")).contains("\"title\": \"Half typ\""));
}

void KeepingTest::closingAsks() {
    Editor editor;
    const QString file = editor.document().project().root + "/events/trade/buy_prisoners.json";
    editor.fill("titleBox", "Kept");
    editor.window().close();
    editor.click("stay");
    QVERIFY(editor.window().isVisible());
    editor.press(Qt::Key_W, Qt::ControlModifier);
    editor.click("saveFirst");
    QVERIFY(qs(readFile(file)).contains("Kept"));

    editor.click("example sloboda");
    editor.fill("titleBox", "Dropped");
    editor.press(Qt::Key_W, Qt::ControlModifier);
    editor.click("discard");
    editor.click("recent Sloboda");
    QCOMPARE(editor.text("titleBox"), "Kept");
}

void KeepingTest::switchingWithAHalfTypedFieldChangesOneEvent() {
    Editor editor;
    const auto before = projectFiles(editor.root());
    editor.fill("effects0/formula", "let price = 40 + (");
    editor.fill("titleBox", "Captives for");
    for (int i = 0; i < 100; ++i) {
        editor.click("row Horse fair");
        editor.click("row Captives for");
    }
    QCOMPARE(editor.text("effects0/formula"), "let price = 40 + (");
    // An id is the one field that waits for the user to leave it.
    editor.fill("idBox", "buy_pri");
    editor.click("row Horse fair");
    editor.click("undo");
    editor.click("save");
    auto changed = projectFiles(editor.root());
    std::erase_if(
        changed, [&](const auto& file) { return before.contains(file.first) && before.at(file.first) == file.second; });
    QCOMPARE(changed.size(), 1U);
    QVERIFY(changed.begin()->first.endsWith("events/trade/buy_prisoners.json"));
    QVERIFY(qs(changed.begin()->second).contains("let price = 40 + ("));
}

void KeepingTest::openingAndSavingChangesNoByte() {
    Editor editor("court");
    const QString root = editor.root();
    for (const auto& [path, file] : editor.document().project().files)
        writeFile(root + '/' + qs(path), file->json().dump(3) + "\r\n");
    const auto before = projectFiles(root);
    editor.open(root);
    for (const char* place : {"view map", "view table", "view event", "tidy", "tab world", "tab translate"})
        editor.click(place);
    editor.press(Qt::Key_S, Qt::ControlModifier);
    QVERIFY(!editor.document().isDirty());
    QVERIFY(projectFiles(root) == before);
}

void KeepingTest::unknownFieldsSurviveEditing() {
    Editor editor;
    const QString file = editor.root() + "/events/trade/buy_prisoners.json";
    Json json = Json::parse(readFile(file));
    const Json unknown = Json::parse(R"({"z": [1, {"b": null}], "a": "ü"})");
    json["voice"] = json["choices"][0]["outcomes"][0]["voice"] = unknown;
    writeFile(file, json.dump());
    writeFile(editor.root() + "/layout/buy_prisoners.json", Json{{"voice", unknown}}.dump());
    editor.open(editor.root());
    editor.fill("titleBox", "Other");
    editor.drag(editor.at("card The deal holds", 0), editor.at("card Shut the gate"));
    editor.press(Qt::Key_Down, Qt::ControlModifier);
    editor.click("save");
    const Json saved = Json::parse(readFile(file));
    QCOMPARE(saved["voice"].dump(), unknown.dump());
    QCOMPARE(saved["choices"][1]["outcomes"][0]["voice"].dump(), unknown.dump());
    const Json layout = Json::parse(readFile(editor.root() + "/layout/buy_prisoners.json"));
    QVERIFY(layout["voice"] == unknown && layout.contains("cards"));
}

void KeepingTest::badFilesAreNamedAndKept() {
    Editor editor;
    const QString root = editor.document().project().root;
    const std::string broken = "{\n  \"id\": \"torn\",\n  \"title\" \"Torn\"\n}";
    writeFile(root + "/events/torn.json", broken);
    editor.open(root);
    editor.fill("titleBox", "Other");
    editor.click("save");
    editor.click("status");
    editor.click("problemRow");
    QVERIFY(editor.text("unreadable").contains("Line 3"));
    QCOMPARE(readFile(root + "/events/torn.json"), broken);

    writeFile(editor.scratch("newer/befall.json"), R"({"format": 3})");
    editor.open(editor.scratch("newer"));
    editor.click("dismiss");
    QCOMPARE(editor.document().project().root, root);
}

} // namespace befall::test
