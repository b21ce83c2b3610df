#include "model/edit/creation.h"
#include "model/editor/document/navigation.h"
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
    draft.focus = Navigation::focusOn(draft.focus, address);
    const std::vector<Json> values = {nullptr,         150, -1.5,           true,          "",
                                      "stock.food +",  "{", "<b>м’ясо</b>", Json::array(), Json::object(),
                                      Json::array({1})};
    switch (picker.below(isEvent ? 9 : 5)) {
    case 3: appendItem(draft.project, address, picker.among(values)); break;
    case 4: moveItem(draft.project, address, 0); break;
    case 5: (void)document.rename(draft, {address.file, ""}, "event_" + std::to_string(picker.below(1000))); break;
    case 6: duplicateFile(draft.project, document.compiled(), address.file); break;
    case 7: (void)moveToGroup(draft.project, address.file, "moved"); break;
    case 8: removeThing(draft.project, {address.file, ""}); break;
    default: setValue(draft.project, address, picker.among(values));
    }
}

std::map<QString, std::string> projectFiles(const QString& root) {
    auto files = snapshotOf(root);
    std::erase_if(files, [](const auto& file) { return file.first.contains(".befall/"); });
    return files;
}

} // namespace

void KeepingTest::randomEditsThenUndoGiveTheSameBytes() {
    QFETCH(QString, example);
    Editor editor(example);
    Document& document = editor.document();
    const QString root = document.project().root;
    // Undo must bring back the user's own bytes, not only the same JSON.
    for (const auto& [path, file] : document.project().files)
        writeFile(root + '/' + qs(path), "\xEF\xBB\xBF" + file->json.dump(1, '\t'));
    QVERIFY(editor.workspace().open(root));
    const auto original = projectFiles(root);

    Picker picker(hashOf(example.toStdString()));
    for (int edit = 0; edit < 40; ++edit) {
        document.apply("Edit", picker.below(3) == 0 ? "merged" : "",
                       [&](Document::Draft& draft) { editAtRandom(document, draft, picker); });
        if (picker.below(10) == 0) document.undo();
        if (picker.below(20) == 0) QVERIFY(editor.workspace().save());
        editor.settle();
    }
    QVERIFY(editor.workspace().save());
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

void KeepingTest::savingOverAnotherChangeAsks() {
    Editor editor;
    const QString file = editor.document().project().root + "/events/trade/buy_prisoners.json";
    const std::string theirs = R"({"id": "buy_prisoners"})";
    editor.fill("titleBox", "Mine");
    writeFile(file, theirs);
    editor.click("save");
    editor.click("keepTheirs");
    QCOMPARE(readFile(file), theirs);
    editor.click("save");
    editor.click("overwrite");
    QVERIFY(qs(readFile(file)).contains("Mine"));
}

void KeepingTest::badFilesAreNamedAndKept() {
    Editor editor;
    const QString root = editor.document().project().root;
    const std::string broken = "{\n  \"id\": \"torn\",\n  \"title\" \"Torn\"\n}";
    writeFile(root + "/events/torn.json", broken);
    QVERIFY(editor.workspace().open(root));
    editor.fill("titleBox", "Other");
    editor.click("save");
    editor.click("status");
    editor.click("problemRow");
    QVERIFY(editor.text("unreadable").contains("Line 3"));
    QCOMPARE(readFile(root + "/events/torn.json"), broken);

    writeFile(editor.scratch("newer/befall.json"), R"({"format": 2})");
    QVERIFY(!editor.workspace().open(editor.scratch("newer")));
    editor.click("dismiss");
    QCOMPARE(editor.document().project().root, root);
}

} // namespace befall::test
