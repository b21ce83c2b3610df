#include "model/edit/branches.h"
#include "model/edit/clipping.h"
#include "model/edit/creation.h"
#include "model/edit/layout.h"
#include "model/edit/rename.h"
#include "model/edit/search.h"
#include "tests/model/model_tests.h"
#include "tests/support/support.h"

namespace befall::test {

void RefactoringTest::renamingMovesLayout() {
    Project project =
        projectOf("{}", {R"({"id": "a", "effects": ["fire b"]})", R"({"id": "b", "choices": [{"id": "yes"}]})"});
    storePositions(project, "a.json", {{"a", {0, 0}}, {"b", {1, 1}}, {"b.yes", {2, 2}}, {"bb", {3, 3}}});
    storePositions(project, "b.json", {{"b.yes", {4, 4}}});
    QVERIFY(rename(project, *compile(project), {"events/b.json", "/choices/0"}, "aye"));
    QVERIFY(rename(project, *compile(project), {"events/b.json", ""}, "c"));
    QCOMPARE(project.json("layout/a.json").dump(), R"({"cards":{"a":[0,0],"bb":[3,3],"c":[1,1],"c.aye":[2,2]}})");
    QCOMPARE(project.json("layout/c.json").dump(), R"({"cards":{"c.aye":[4,4]}})");
    QVERIFY(!project.find("layout/b.json"));
}

void RefactoringTest::renamingOneOfTwinsLeavesTheIdToTheOther() {
    const Project twins = projectOf(
        R"({"enums": [{"id": "hue", "values": ["red", "red"]}], "variables": [{"id": "x", "type": "hue"}],
            "kinds": [{"id": "man"}]})",
        {R"({"id": "a", "when": ["x == red"], "cast": [{"id": "m", "kind": "man"}, {"id": "m", "kind": "man"}],
             "choices": [{"id": "ok"}, {"id": "ok"}]})"});
    for (const std::string twin : {"0", "1"}) {
        Project project = twins;
        for (const Address& list :
             {Address{headFile, "/enums/0/values"}, {"events/a.json", "/cast"}, {"events/a.json", "/choices"}})
            QVERIFY(rename(project, *compile(project), list.child(twin), "other" + list.key()));
        QCOMPARE(compile(project)->count(Severity::Error), 0U);
        QCOMPARE(project.json("events/a.json")["when"].dump(), R"(["x == red"])");
    }
}

void RefactoringTest::pathsAreRetargetedOnlyInCode() {
    const QString form =
        R"json({"id":"a","title":"fire a","data":["fire a"],"effects":["fire X in 1 turn","for u in unit: cancel X",)json"
        R"json("a = times(X.yes) + times(ab) + turns_since( X, u)","name = \"times(a)\"","fire = a","fire X with"],)json"
        R"json("text":[{"text":"times(a)","when":["times(X) >"]}]})json";
    Json json = Json::parse(QString(form).replace('X', 'a').toStdString());
    retarget(json, {{"a", "b"}});
    QCOMPARE(qs(json.dump()), QString(form).replace('X', 'b'));
}

void RefactoringTest::reconnectingKeepsEveryUse_data() { addExampleAndFixtureRows(); }

// Each branch is hung below a new choice beside it, where it sees the same roles and locals.
void RefactoringTest::reconnectingKeepsEveryUse() {
    QFETCH(QString, example);
    const Project original = exampleProject(example);
    const auto before = compile(original);
    int moved = 0;
    for (const Address& node : namedThings(original, true)) {
        if (!node.file.starts_with("events/") || node.pointer.empty()) continue;
        if (mentionsOf(*before, identityAt(original, node)).empty() && moved > 10) continue;
        Project project = original;
        const Address parent = appendItem(project, node.parent().parent().child("choices"), {{"id", "detour"}});
        const Address now = reconnect(project, *before, node, parent).value_or(node);
        QVERIFY(pathOf(project, now).ends_with(".detour." + idOf(valueAt(original, node))));
        const auto after = compile(project);
        QVERIFY2(after->count(Severity::Error) == 0, qPrintable(problemsOf(*after)));
        QVERIFY(std::ranges::equal(after->progress.locales, before->progress.locales, {}, &Progress::Counts::done,
                                   &Progress::Counts::done));
        QCOMPARE(mentionsOf(*after, identityAt(project, now)).size(),
                 mentionsOf(*before, identityAt(original, node)).size());
        ++moved;
    }
    QVERIFY(moved > 5);
}

void RefactoringTest::anyEventPastesIntoABlankProject_data() { addExampleAndFixtureRows(); }

void RefactoringTest::anyEventPastesIntoABlankProject() {
    QFETCH(QString, example);
    const Project source = exampleProject(example);
    const auto compiled = compile(source);
    for (const std::string& file : source.filesIn("events")) {
        const QTemporaryDir folder;
        Project blank{folder.path(), {}};
        blank.put(headFile, {{"format", 2}});
        const Json clipping = clip(source, *compiled, {{file, ""}});
        bringPictures(blank.root, clipping);
        QCOMPARE(paste(blank, *compile(blank), clipping, Address()).things.size(), 1U);
        // Only other events, which were not copied, may be missed, and files that are no pictures.
        const auto pasted = compile(blank);
        const bool missesEvents = problemsOf(*pasted).contains("No event");
        const bool isWhole = std::ranges::all_of(pasted->findings, [](const Finding& one) {
            return one.code.starts_with("never-") || one.pointer == "/data/sound";
        });
        QVERIFY2(isWhole || missesEvents, qPrintable(qs(file) + ": " + problemsOf(*pasted)));
    }
}

void RefactoringTest::aMoveKeepsFormerIdsAndACopyDoesNot() {
    Project project = projectOf("{}", {R"({"id": "a", "was": ["old"], "title": "Gate", "choices": [
        {"id": "yes", "was": ["aye"], "label": "Yes"}, {"id": "no", "label": "No"}]})"});
    project.put(
        "locales/uk.json",
        {{"strings",
          {{"a.title", {{"note", "Ask"}}}, {"old.title", {{"text", "Брама"}}}, {"old.aye.label", {{"text", "Так"}}}}}});
    const auto translations = [](const Project& one, const std::string& file) {
        QStringList texts;
        for (const SourceText& source : sourceTextsOf(file, one.json(file)))
            if (const auto found = translationIn(*one.find("locales/uk.json"), source)) texts.append(qs(found->text));
        return texts.join(' ');
    };
    const Address event{"events/a.json", ""};
    const Json clipping = clip(project, *compile(project), {event});

    Project copied = project;
    const Address copy = paste(copied, *compile(copied), clipping, std::nullopt).things.at(0);
    QVERIFY(!qs(valueAt(copied, copy).dump()).contains("was"));
    QCOMPARE(translations(copied, copy.file), "Брама Так");

    Project moved = project;
    removeThing(moved, event);
    paste(moved, *compile(moved), clipping, std::nullopt);
    QCOMPARE(difference(moved.json(event.file), project.json(event.file)), "");
    QCOMPARE(translations(moved, event.file), "Брама Так");

    const Address choice =
        reconnect(project, *compile(project), {event.file, "/choices/0"}, {event.file, "/choices/1"}).value_or(event);
    QCOMPARE(qs(valueAt(project, choice.child("was")).dump()), R"(["aye"])");
    QCOMPARE(translations(project, event.file), "Брама Так");
}

void RefactoringTest::rolesParametersAndEntitiesAreRenamed() {
    const Project original = projectOf(
        R"j({"kinds": [{"id": "man", "variables": [{"id": "hp"}, {"id": "liege", "type": "man"}]}],
            "variables": [{"id": "gold"}], "pools": [{"id": "main", "auto": "hero.hp > 1"}],
            "formulas": [{"id": "twice", "params": [{"id": "n"}], "value": "n + n"}]})j",
        {R"j({"id": "a", "pool": "main", "cast": [{"id": "hero", "kind": "man"}], "per": "hero", "text": "{hero_hp}",
             "effects": ["fire b"], "choices": [{"id": "ok"}]})j",
         R"j({"id": "b", "cast": [{"id": "hero", "kind": "man"}], "effects": ["let x = 1", "hero.hp += twice(x)"]})j",
         R"j({"id": "c", "pool": "main", "cast": [{"id": "king", "kind": "man"}],
             "effects": ["fire b with hero = king", "for hero in man: fire b in (1) if (hero.hp > 0)"]})j"},
        R"({"id": "start", "entities": [{"id": "tom", "kind": "man"}, {"id": "ned", "kind": "man", "values": {"liege": "tom"}}]})");
    const auto compiled = compile(original);
    Project project = original;
    const auto at = [&](const std::string& file, const char* pointer) {
        return qs(valueAt(project, {file, pointer}).get<std::string>());
    };
    const Address role{"events/a.json", "/cast/0"};
    for (const char* taken : {"gold", "x", "world"}) QVERIFY2(!rename(project, *compiled, role, taken), taken);
    QVERIFY(changedFiles(original, project).empty());

    QVERIFY(rename(project, *compiled, role, "knight"));
    QCOMPARE(at("events/a.json", "/text") + at("events/a.json", "/per"), "{knight_hp}knight");
    QCOMPARE(at("events/a.json", "/auto") + ", " + at(headFile, "/pools/0/auto"), "knight.hp > 1, hero.hp > 1");
    QCOMPARE(at("events/b.json", "/effects/1"), "knight.hp += twice(x)");
    QCOMPARE(at("events/c.json", "/effects/0"), "fire b with knight = king");
    QCOMPARE(at("events/c.json", "/effects/1"), "for hero in man: fire b in (1) with knight = hero if (hero.hp > 0)");

    QVERIFY(rename(project, *compile(project), {headFile, "/formulas/0/params/0"}, "amount"));
    QCOMPARE(at(headFile, "/formulas/0/value"), "amount + amount");
    const std::string scenario = project.filesIn("scenarios").at(0);
    QVERIFY(rename(project, *compile(project), {scenario, "/entities/0"}, "thomas"));
    QCOMPARE(at(scenario, "/entities/1/values/liege"), "thomas");
    QCOMPARE(problemsOf(*compile(project)), "");
}

void RefactoringTest::aDamagedClippingDoesNoHarm() {
    const Project source = exampleProject("sloboda");
    const auto compiled = compile(source);
    const Address event{"events/trade/buy_prisoners.json", ""};
    const Json whole = clip(source, *compiled, {event, {"events/trade/horse_fair.json", "/choices/0"}});
    const QTemporaryDir folder;
    QVERIFY(QDir(folder.path()).mkdir("project"));
    Picker pick(5);
    for (int round = 0; round < 200; ++round) {
        Json clipping = whole;
        Json* at = &clipping;
        for (int depth = 0; at->is_structured() && !at->empty() && (depth < 2 || pick.below(3) > 0); ++depth)
            at = &*std::next(at->begin(), static_cast<std::ptrdiff_t>(pick.below(at->size())));
        *at = pick.among<Json>(
            {nullptr, 7, "", "../../out.svg", ".git/hooks/x.svg", "a/b", Json::array({1}), Json::object()});
        Project project = source;
        bringPictures(folder.filePath("project"), clipping);
        paste(project, *compiled, clipping, round % 2 == 0 ? std::optional(event) : std::nullopt);
        for (const std::string& path : changedFiles(source, project))
            QVERIFY2(isProjectPath(path) && project.find(path), path.c_str());
    }
    for (const auto& file : snapshotOf(folder.path()))
        QVERIFY2(file.first.contains("project/images/"), qPrintable(file.first));
}

void RefactoringTest::replacingTouchesOnlyWords_data() {
    for (const char* column : {"text", "words", "replacement", "result"}) QTest::addColumn<QString>(column);
    QTest::newRow("not a name") << "Gold: {gold}" << "gold" << "silver" << "silver: {gold}";
    QTest::newRow("not a keyword") << "{gold, plural, one {one} other {#}} one" << "one" << "1"
                                   << "{gold, plural, one {1} other {#}} 1";
    QTest::newRow("braces") << "a x" << "x" << "{it's}" << "a '{'it''s'}'";
    QTest::newRow("hash") << "x {gold, plural, other {x}}" << "x" << "#1" << "#1 {gold, plural, other {'#'1}}";
    QTest::newRow("apostrophe before an argument") << "le {gold}" << "le " << "l'" << "l''{gold}";
    QTest::newRow("apostrophe in the words") << "It's {gold}" << "it's" << "Now" << "Now {gold}";
    QTest::newRow("pattern signs") << "a.b (c) axb" << "a.b (" << "\\1$" << "\\1$c) axb";
    QTest::newRow("beyond ASCII") << "🐎 КІНЬ {gold}" << "кінь" << "віл" << "🐎 віл {gold}";
}

void RefactoringTest::replacingTouchesOnlyWords() {
    QFETCH(QString, text);
    QFETCH(QString, words);
    QFETCH(QString, replacement);
    QFETCH(QString, result);
    Project project = projectOf(R"({"variables": [{"id": "gold", "start": 1}], "pools": [{"id": "main"}]})",
                                {R"({"id": "a", "pool": "main"})"});
    const Address address{"events/a.json", "/text"};
    setValue(project, address, text.toStdString());
    replaceInTexts(project, findInTexts(*compile(project), {words}), replacement);
    QCOMPARE(qs(valueAt(project, address).get<std::string>()), result);
    QCOMPARE(problemsOf(*compile(project)), "");
}

} // namespace befall::test
