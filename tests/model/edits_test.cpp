#include "model/compile/export.h"
#include "model/edit/rename.h"
#include "model/edit/shapes.h"
#include "runtime/base/names.h"
#include "runtime/save/world_json.h"
#include "tests/model/model_tests.h"
#include "tests/support/support.h"

namespace befall::test {
namespace {

/// Every place in a file below `at`, but for the users' own data.
void gatherPlaces(const Json& json, const Address& at, std::vector<Address>& places) {
    if (!json.is_structured()) return;
    for (const auto& item : json.items()) {
        places.push_back(at.child(item.key()));
        if (item.key() != "data") gatherPlaces(item.value(), at.child(item.key()), places);
    }
}

std::vector<Address> namedThingsOf(const Project& project) {
    std::vector<Address> named;
    for (const auto& [path, file] : project.files) {
        std::vector<Address> places = {{path, ""}};
        gatherPlaces(file->json(), {path, ""}, places);
        std::ranges::copy_if(places, std::back_inserter(named), [&](const Address& place) {
            return (place.pointer.empty() || valueAt(project, place.parent()).is_array()) &&
                   identityAt(project, place).subject;
        });
    }
    return named;
}

/// A playthrough by positions instead of ids, and with its texts in every language.
QString storyOf(const std::shared_ptr<const Rules>& rules) {
    const World world = played(rules, {.seed = 3}, 12);
    std::string story;
    for (const Entry& entry : world.journal().log) {
        story += std::to_string(entry.node->keys.chance);
        for (const Change& change : entry.changes) story += ' ' + std::to_string(change.after);
        for (Index language = 0; language < world.schema().languages.size(); ++language)
            for (const Speech* speech : {&entry.label, &entry.title, &entry.text})
                story += '|' + world.formatter(language)(*speech);
        story += '\n';
    }
    return qs(story + std::to_string(world.journal().faults.size()));
}

std::size_t translatedIn(const Compiled& compiled) {
    std::size_t count = 0;
    for (const auto& [path, unit] : compiled.units)
        for (const SourceText& text : unit->texts)
            for (const auto& locale : compiled.locales)
                if (const auto found = locale->find(text);
                    found && found->key == text.key() && found->source == text.text)
                    ++count;
    return count;
}

void editAtRandom(Project& project, const Project& original, Picker& pick) {
    const auto& [path, file] =
        *std::next(original.files.begin(), static_cast<std::ptrdiff_t>(pick.below(original.files.size())));
    const std::string target = pick.below(6) == 0 ? headFile : path;
    std::vector<Address> places = {{target, "/id"}};
    gatherPlaces(project.json(target), {target, ""}, places);
    static const std::vector<Json> values = {nullptr, nullptr, 50, true, "other", "1 +", "{turn}"};
    switch (pick.below(14)) {
    case 0: project.files.erase(path); break;
    case 1: project.files[target] = File::fromBytes("{"); break;
    case 2: project.files[path.substr(0, path.rfind('.')) + "_copy.json"] = file; break;
    case 3: project.put(path, {{"id", stemOf(path)}}); break;
    case 6:
    case 7: appendItem(project, {path, "/outcomes"}, {{"id", "added"}, {"chance", 0}}); break;
    case 8:
        (void)rename(project, *compile(project), {path, ""}, "a" + std::to_string(pick.below(99)), FormerId::Forget);
        break;
    case 9: appendItem(project, {path, "/cast"}, {{"id", "added"}, {"kind", "character"}, {"optional", true}}); break;
    case 4:
    case 5: project = original; break;
    default:
        const Address& place = pick.among(places);
        if (project.json(target).is_object()) setValue(project, place, pick.among(values));
    }
}

} // namespace

void EditsTest::renamingChangesNoPlay_data() { addExampleRows(); }

// The renames add up, so each also meets what those before it left behind.
void EditsTest::renamingChangesNoPlay() {
    QFETCH(QString, example);
    Project project = exampleProject(example);
    auto compiled = compile(project);
    const QString story = storyOf(compiled->rules);
    const std::size_t translated = translatedIn(*compiled);
    std::vector<Address> things = namedThingsOf(project);
    QVERIFY(things.size() > 20);
    std::ranges::reverse(things); // an event's nodes before the event, whose file then moves
    for (const Address& thing : things) {
        const std::string id = idOf(valueAt(project, thing));
        if (id.ends_with("_qq")) continue; // a role that is renamed along with another
        const auto renamed = rename(project, *compiled, thing, id + "_qq");
        QVERIFY2(renamed, (id + ": " + (renamed ? "" : renamed.error().message.english())).c_str());
        compiled = compile(project, compiled.get());
        QVERIFY2(compiled->findings.empty(), qPrintable(qs(id) + ": " + problemsOf(*compiled)));
        QVERIFY2(translatedIn(*compiled) == translated, id.c_str());
        // What has no label shows its id.
        QVERIFY2(storyOf(compiled->rules).remove("_qq") == story, id.c_str());
    }
}

void EditsTest::incrementalCompileEqualsFresh_data() { addExampleRows(); }

void EditsTest::incrementalCompileEqualsFresh() {
    QFETCH(QString, example);
    const Project original = exampleProject(example);
    Project project = original;
    auto compiled = compile(project);
    Picker pick(hashOf(example.toStdString()));
    for (int round = 0; round < 120; ++round) {
        editAtRandom(project, original, pick);
        compiled = compile(project, compiled.get());
        const auto fresh = compile(project);
        QCOMPARE(problemsOf(*compiled), problemsOf(*fresh));
        QCOMPARE(compiled->stale, fresh->stale);
        if (fresh->stale) continue; // the last good rules are kept on purpose
        QCOMPARE(storyOf(compiled->rules), storyOf(fresh->rules));
        QVERIFY(buildPack(*compiled, true).value_or(Pack()).bytes == buildPack(*fresh, true).value_or(Pack()).bytes);
    }
}

void EditsTest::newBoundsAreCheckedAgainst() {
    Project project = projectOf(R"({"variables": [{"id": "n"}], "pools": [{"id": "main"}]})",
                                {R"({"id": "a", "pool": "main", "text": "A", "when": ["n > 10", "n < 20"]})"});
    const auto before = compile(project);
    for (const auto& [bound, value] : {std::pair{"max", 5}, {"min", 25}}) {
        Project bounded = project;
        setValue(bounded, {headFile, std::string("/variables/0/") + bound}, value);
        QVERIFY2(problemsOf(*compile(bounded, before.get())).contains("can never hold"), bound);
    }
}

void EditsTest::aNewChoiceRecompilesFewEvents() {
    Project project = exampleProject("court");
    const auto before = compile(project);
    appendItem(project, {before->eventFiles.front(), "/choices"}, {{"id", "added"}});
    project.put("events/added.json", {{"id", "added"}});
    setValue(project, {headFile, "/name"}, "Other");
    const auto after = compile(project, before.get());
    const auto kept = std::ranges::count_if(
        before->eventFiles, [&](const std::string& file) { return after->unit(file) == before->unit(file); });
    QVERIFY(kept >= std::ssize(before->eventFiles) - 5 && kept < std::ssize(before->eventFiles));
}

void EditsTest::aNewVariableRecompilesWhatItCouldChange() {
    const Project project = projectOf(
        R"({"enums": [{"id": "mood", "values": ["calm", "wild"], "variables": [{"id": "cost"}]}],
            "kinds": [{"id": "person", "variables": [{"id": "age"}]}],
            "variables": [{"id": "stock.food"}, {"id": "ruler", "type": "person"}, {"id": "tax"}],
            "formulas": [{"id": "due", "value": "tax * 2"}], "pools": [{"id": "main"}]})",
        {R"({"id": "local", "pool": "main", "text": "A", "when": ["count(guest in person) > 0"]})",
         R"({"id": "value", "pool": "main", "text": "B", "effects": ["stock.food += wild.cost"]})",
         R"({"id": "field", "pool": "main", "text": "C", "when": ["ruler.age > 3"]})",
         R"({"id": "shown", "pool": "main", "text": "{stock_food}"})",
         R"({"id": "taxed", "pool": "main", "text": "D", "when": ["due > 3"]})"});
    const auto before = compile(project);
    QCOMPARE(before->count(Severity::Error), 0U);
    const auto recompiled = [&](const char* pointer, const Json& value) {
        Project edited = project;
        if (value.is_object())
            appendItem(edited, {headFile, pointer}, value);
        else
            setValue(edited, {headFile, pointer}, value);
        const auto after = compile(edited, before.get());
        if (problemsOf(*after) != problemsOf(*compile(edited))) return QString("other problems");
        QStringList ids;
        for (const std::string& file : before->eventFiles)
            if (after->unit(file) != before->unit(file)) ids.append(qs(stemOf(file)));
        return ids.join(' ');
    };
    const auto added = [&](const char* id) { return recompiled("/variables", {{"id", id}}); };
    QCOMPARE(added("gold"), "");
    QCOMPARE(added("stock.wood"), "");
    QCOMPARE(added("guest"), "local");
    QCOMPARE(added("guest.count"), "local");
    QCOMPARE(added("wild.cost"), "value");
    QCOMPARE(added("ruler.age"), "field");
    QCOMPARE(added("stock_food"), "shown");
    QCOMPARE(recompiled("/variables/0/max", 5), "shown value");
    QCOMPARE(recompiled("/variables/2/max", 1), "field local shown taxed value");
}

void EditsTest::editedVariablesCompileAsFresh_data() { addExampleRows(); }

void EditsTest::editedVariablesCompileAsFresh() {
    QFETCH(QString, example);
    const Project original = exampleProject(example);
    const auto first = compile(original);
    std::vector<std::string> names = {"added"};
    for (const auto& [path, unit] : first->units) {
        std::ranges::copy(unit->report.locals, std::back_inserter(names));
        for (const Use& use : unit->report.uses)
            names.insert(names.end(), {use.id, use.id.substr(use.id.find('.') + 1), underscored(use.id)});
    }
    const Address list{headFile, "/variables"};
    Picker pick(hashOf(example.toStdString()));
    for (int round = 0; round < 60; ++round) {
        Project project = original;
        const Address variable = list.child(pick.below(valueAt(project, list).size()));
        switch (pick.below(6)) {
        case 0: setValue(project, variable, nullptr); break;
        case 1: setValue(project, variable.child("max"), 0); break;
        case 2: setValue(project, variable.child("id"), pick.among(names)); break;
        default: appendItem(project, list, {{"id", pick.among(names)}});
        }
        const auto compiled = compile(project, first.get());
        const auto fresh = compile(project);
        QCOMPARE(problemsOf(*compiled), problemsOf(*fresh));
        QCOMPARE(storyOf(compiled->rules), storyOf(fresh->rules));
    }
}

void EditsTest::shapesRoundTrip() {
    for (const char* source :
         {"stock.money > 40", "x <= -0.5", "season == autumn", R"(name != "a \" b")", "flags.plague",
          "not flags.plague", "hero.traits has brave", "not hero.traits has brave", "times(raid.won) > 0",
          "times(raid) == 0", "turns_since(raid.ask) > 0", "turns_since(raid) == 0", "x >= ", "x > a.b / -2"}) {
        QVERIFY2(Shape::ofCondition(source).kind != Shape::Kind::Formula, source);
        QCOMPARE(Shape::ofCondition(source).source(), source);
    }
    for (const char* source :
         {"x += 1", "hero.gold -= price", "x *= 1.5", "flag = true", "fire raid", "fire raid in 1 turn",
          "fire raid in 3 turns", "x = ", "flag = true for 2 turns", "hero.traits += brave for 1 turn",
          "flag = true for 2 years", "a.opinion[b] -= 20 for 1 year", "fire a with b = c", "x -= random(-1, most)",
          "let who = pick(c in crew)", "let who = pick(c in crew where c.age > 3 and (a or b))",
          "traits += pick(t in trait where not traits has t) for 2 turns",
          "x = pick(c in crew where c.age > and f(b)"}) {
        QVERIFY2(Shape::ofEffect(source).kind != Shape::Kind::Formula, source);
        QCOMPARE(Shape::ofEffect(source).source(), source);
    }
    // A picker would lose a part of these.
    for (const char* source : {"a > 1 and b", "a + 1 > 2", "a > b * 2 + 1", "true", "times(a) > 1", "not a > 1"})
        QVERIFY2(Shape::ofCondition(source).kind == Shape::Kind::Formula, source);
    for (const char* source : {"x += 1 if y", "let x = 1", "fire a in 2 years", "x += random(1, 2) * 3",
                               "x = pick(a in k where p) + pick(b in k where q)", "x = pick(a in k where p) if f(1)",
                               "fire a with b = pick(c in k where p)", "x = f(pick(a in k where p))"})
        QVERIFY2(Shape::ofEffect(source).kind == Shape::Kind::Formula, source);

    const auto conditionsOf = [](const std::string& filter) {
        return join(LoopShape::ofHead("c in crew where " + filter).value_or(LoopShape()).conditions, "|");
    };
    QCOMPARE(conditionsOf(R"(a and  f(b and c) and t == " and " and true)"), R"(a|f(b and c)|t == " and "|)");
    QCOMPARE(conditionsOf("a and b or c"), "a and b or c");
    QCOMPARE(conditionsOf("if a then b else c and d"), "if a then b else c and d");
    QCOMPARE((LoopShape{"c", "crew", {"a or b", "", "d and e"}}.source()),
             "c in crew where (a or b) and true and (d and e)");
}

} // namespace befall::test
