#include "model/compile/dismissal.h"
#include "model/exchange/prefill.h"
#include "model/translate/strings.h"
#include "model/translate/translation_memory.h"
#include "tests/model/exchange_support.h"
#include "tests/model/model_tests.h"

#include <QStringEncoder>

namespace befall::test {
namespace {

const std::string polish = "locales/pl.json";

Project feast() {
    Project project = projectOf(
        R"({"format": 2, "pools": [{"id": "main"}],
        "enums": [{"id": "sex", "values": ["male", "female"]}, {"id": "rank", "values": [{"id": "count", "label": "Count"}]}],
        "variables": [{"id": "gold", "label": "Gold", "start": 40}],
        "texts": [{"id": "cheer", "text": "Hurrah"}],
        "kinds": [{"id": "person", "variables": [{"id": "name", "type": "text", "translated": true},
            {"id": "sex", "type": "sex"}, {"id": "rank", "type": "rank", "label": "Rank"}]}]})",
        {R"({"id": "feast", "pool": "main", "cast": [{"id": "guest", "kind": "person"}], "title": "A feast",
            "text": "Give {guest_rank} {guest_name} {gold} coins."})"},
        R"({"id": "start", "entities": [{"id": "mark", "kind": "person", "values": {"name": "Mark"}}]})");
    project.put(polish, Json::parse(R"({"strings": {
        "feast.title": {"text": "Uczta", "source": "A feast"},
        "value:rank.count": {"text": "Hrabia", "source": "Count", "forms": {"dative": "hrabiemu"}},
        "name:Mark": {"text": "Marek", "source": "Mark", "forms": {"dative": "Markowi"}, "traits": {"gender": "male"}}}})"));
    return project;
}

QString partOf(const Project& project, const std::string& key, const char* field) {
    return qs(member(project.find(polish)->entry(key), field).dump());
}

QString codesOf(const std::vector<Finding>& problems) {
    QStringList codes;
    for (const Finding& problem : problems) codes.append(qs(problem.code));
    return codes.join(' ');
}

QString talkIn(const Project& project) {
    QStringList lines;
    for (const Thread& thread : threadsOf(project, *compile(project)))
        for (const Comment& comment : thread.comments)
            lines.append(qs((&comment == &thread.comments.front() ? thread.about + ' ' + thread.language : "re") +
                            ": " + comment.text));
    return lines.join(" | ");
}

} // namespace

void AgencyTest::grammarTravels_data() {
    QTest::addColumn<QString>("format");
    for (const ExchangeFormat& format : exchangeFormats()) QTest::newRow(format.id.c_str()) << qs(format.id);
}

void AgencyTest::grammarTravels() {
    QFETCH(const QString, format);
    const Project court = exampleProject("court");
    const ExportedStrings file = exportStrings(court, *compile(court), format.toStdString(), "uk").value();
    QCOMPARE(codesOf(file.problems).contains("grammar-stays"), format == "arb");
    Project same = court;
    QVERIFY(imported(same, file.bytes).value().changes.empty());
    if (format == "arb") return;
    Project bare = court;
    bare.set("locales/uk.json", nullptr);
    const ImportPlan plan = imported(bare, file.bytes).value();
    QCOMPARE(codesOf(plan.problems) + QString::number(plan.unmatched.size()), "0");
    int tables = 0;
    for (const auto& entry : court.json("locales/uk.json")["strings"].items()) {
        for (const char* field : {"text", "forms", "traits"})
            QCOMPARE(difference(member(bare.find("locales/uk.json")->entry(entry.key()), field),
                                member(entry.value(), field)),
                     "");
        tables += entry.value().contains("forms") ? 1 : 0;
    }
    QVERIFY(tables > 10);
}

void AgencyTest::grammarIsMerged() {
    Project project = feast();
    std::string file = exported(project, "csv", "pl");
    project.patch(
        polish, {{"name:Mark", withGrammar(project.find(polish)->entry("name:Mark"), false, "dative", "Mareczkowi")}});
    Project untouched = project;
    QVERIFY(imported(untouched, file).value().changes.empty());

    file = withReplaced(withReplaced(withReplaced(file, "Markowi", "Markusowi"), "hrabiemu", "panu hrabiemu"),
                        "],male,", "],a man,");
    file += "name:Mark#forms.vocative,,Marku,\r\nname:Nobody#forms.dative,,Nikomu,\r\n";
    const ImportPlan plan = imported(project, file).value();
    QCOMPARE(codesOf(plan.problems), "conflict bad-text");
    QCOMPARE(plan.unmatched, std::vector<std::string>{"name:Nobody#forms.dative"});
    QCOMPARE(partOf(project, "value:rank.count", "forms"), R"({"dative":"panu hrabiemu"})");
    QCOMPARE(partOf(project, "name:Mark", "forms") + partOf(project, "name:Mark", "note") +
                 partOf(project, "name:Mark", "traits"),
             R"({"dative":"Mareczkowi","vocative":"Marku"}"dative: Markusowi"{"gender":"male"})");

    // A form that only a sentence asks for goes out to be filled in, also where its term is done.
    project.patch(polish, {{"feast.text", {{"text", "Daj {guest_rank, form, genitive} {guest_name} {gold}."}}}});
    const QString toDo =
        qs(exportStrings(project, *compile(project), "po", "pl", {.states = {"missing"}}).value().bytes);
    QVERIFY(toDo.contains("value:rank.count#forms.genitive") && !toDo.contains("value:rank.count\"") &&
            !toDo.contains("#forms.dative"));
}

void AgencyTest::questionsAndAnswersTravel() {
    QFETCH(const QString, format);
    const auto remarkOnTitle = [&](const Project& project, const std::string& after, const std::string& remark) {
        return withReplaced(exported(project, format.toStdString(), "pl"), after, after + ' ' + remark);
    };
    Project project = feast();
    const std::string stampEnd = fingerprintOf("Uczta") + "t]";
    const std::string asking = remarkOnTitle(project, stampEnd, "Whose feast?");
    for (int times = 0; times < 2; ++times) QCOMPARE(codesOf(imported(project, asking).value().problems), "");
    QCOMPARE(talkIn(project) + partOf(project, "feast.title", "note"), R"(feast.title pl: Whose feast?"Whose feast?")");

    addComment(project, threadsOf(project, *compile(project)).front(), "Designer", "The “old” king's.\nHe pays.");
    QVERIFY(imported(project, exported(project, format.toStdString(), "pl")).value().questions.empty());
    QVERIFY(imported(project, remarkOnTitle(project, "He pays.”", "> Reply: “Thanks”")).value().changes.empty());
    QCOMPARE(talkIn(project), "feast.title pl: Whose feast? | re: The “old” king's.\nHe pays. | re: Thanks");
    QVERIFY(qs(exported(project, "po", "de")).contains("#. > Reply from Designer: “The \"old\" king's. He pays.”"));
}

void AgencyTest::aSecondImportChangesNothing() {
    Project project = feast();
    const std::string file =
        withReplaced(exported(project, "po", "pl"), "msgid \"Hurrah\"\nmsgstr \"", "msgid \"Hurrah\"\nmsgstr \"Hurrah");
    QCOMPARE(imported(project, file).value().changes.at(0).state, "draft");
    QVERIFY(imported(project, file).value().changes.empty());
}

void AgencyTest::aTableHasAColumnForQuestions() {
    Project project = feast();
    addComment(project, {.about = "feast.title", .language = "pl", .comments = {}, .isReview = true}, "", "Too plain");
    const std::string file =
        exportStrings(project, *compile(project), "csv", "pl", {.withQuestionColumn = true}).value().bytes;
    QVERIFY(qs(file).contains("context,questions\r\n") && qs(file).contains(",> Sent back: “Too plain”\r\n"));
    QVERIFY(!qs(exported(project, "csv", "de")).contains("Too plain"));
    QCOMPARE(codesOf(imported(project, file).value().problems), "");
    imported(project, "Key;pl;de;Query\nfeast.text;;;Say who gives\n").value();
    QVERIFY2(talkIn(project).contains("feast.text pl: Say who gives") && talkIn(project).count('|') == 1,
             qPrintable(talkIn(project)));
}

void AgencyTest::theContextExplainsArgumentsAndLabels() {
    Project project = feast();
    setGlossaryTerms(project, polish, {{"feast", "uczta"}});
    const QString file = qs(exported(project, "po", "pl"));
    for (const char* line :
         {R"({guest_rank} (Rank): one of "Count")", R"({guest_name}: a name or other words, such as "Mark")",
          "{gold} (Gold): a number, such as 40", "Glossary: feast = uczta",
          "The name of someone with sex: male, rank: count", R"(A value of the list "rank")",
          "To agree with guest, you can select by guest_sex (male, female), guest_rank (count)",
          "Shown by itself, and in sentences: {guest_rank} in feast.text",
          "Shown by itself: beside its value, and in prices and changes, such as +5 Gold",
          "Shown by itself, as a value. No source text has it in a sentence",
          "A shared text: other texts show it among their own words"})
        QVERIFY2(file.contains("#. " + QString(line) + '\n'), line);
}

void AgencyTest::theGlossaryGoesOutAndComesIn() {
    Project project = feast();
    setGlossaryTerms(project, polish, {{"feast", "uczta"}, {"=coin", "moneta/monet"}});
    setGlossaryTerms(project, "locales/de.json", {{"feast", "Fest"}});
    for (const char* format : {"csv", "xlsx"}) {
        const std::string file =
            exportStrings(project, *compile(project), format, "", {.isGlossary = true}).value().bytes;
        Project other = feast();
        QCOMPARE(imported(other, file).value().takenCount(), 3U);
        for (const std::string& path : {polish, std::string("locales/de.json")})
            QCOMPARE(difference(other.json(path)["glossary"], project.json(path)["glossary"]), "");
        QCOMPARE(difference(other.json(polish)["strings"], feast().json(polish)["strings"]), "");
    }
    QCOMPARE(exportStrings(project, *compile(project), "po", "pl", {.isGlossary = true}).error().code, "wrong-format");
    for (const std::string heading : {"English;Polish", "Term;pl"}) {
        Project own = project;
        const ImportPlan plan = imported(own, heading + "\n feast ;biesiada\nguest;gość\nguest;przybysz\n=coin;\n",
                                         {.fileName = "terms.csv", .sourceLanguage = "en", .use = FileUse::Glossary})
                                    .value();
        QCOMPARE(codesOf(plan.problems) + qs(own.json(polish)["glossary"].dump()),
                 R"(duplicate-key{"=coin":"moneta/monet","feast":"biesiada","guest":"gość"})");
    }
}

void AgencyTest::draftsArePrefilled() {
    const auto game = [] {
        Project project =
            projectOf(R"({"variables": [{"id": "gold"}]})",
                      {R"({"id": "a", "title": "Not enough money", "text": "The old mill burns down tonight."})",
                       R"({"id": "b", "title": "Not enough money", "text": "The new mill burns down tonight."})",
                       R"({"id": "c", "title": "Not enough food", "text": "You have <b>{gold}</b> coins."})"});
        project.put(
            polish,
            {{"strings", {{"a.title", {{"text", "Brak pieniędzy"}}}, {"a.text", {{"text", "Stary młyn płonie."}}}}}});
        return project;
    };
    const auto draftsOf = [](const Result<ImportPlan>& plan) {
        QStringList drafts;
        for (const ImportPlan::Change& change : plan.value().changes)
            drafts.append(qs(change.key + ' ' + change.entryIfTaken["state"].get<std::string>() + ' ' +
                             std::to_string(change.likeness) + ' ' + change.theirs));
        return drafts.join(" | ");
    };
    Project project = game();
    const auto compiled = compile(project);
    QCOMPARE(draftsOf(planImport(project, *compiled, memoryOf(*compiled), {"own", "en"})),
             "b.title draft 100 Brak pieniędzy | b.text draft 83 Stary młyn płonie.");

    const QString tmx = R"(<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="*all*"/><body>
<tu><tuv xml:lang="PL-PL"><seg>Masz <bpt i="1">&lt;b></bpt>{gold}<ept i="1">&lt;/b></ept> monet.</seg></tuv><tuv xml:lang="fr"><seg>Non</seg></tuv>
    <tuv xml:lang="EN-US"><seg>You have <bpt i="1">&lt;b></bpt>{gold}<ept i="1">&lt;/b></ept> coins.</seg></tuv></tu>
<tu><tuv lang="en"><seg>Not enough food</seg></tuv><tuv lang="PL-PL"><seg>Brak {grain}</seg></tuv></tu>
<tu><tuv xml:lang="en"><seg>The old mill burns down tonight.</seg></tuv><tuv xml:lang="PL-PL"><note>Old</note><seg>Młyn</seg></tuv></tu>
<tu><tuv xml:lang="fr"><seg>Oui</seg></tuv></tu></body></tmx>)";
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(tmx);
    const Result<ImportPlan> plan = imported(project, utf16.toStdString());
    QCOMPARE(draftsOf(plan), "b.text draft 83 Młyn | c.text draft 100 Masz <b>{gold}</b> monet.");
    QCOMPARE(codesOf(plan->problems) + partOf(project, "b.text", "note"),
             R"(no-source"83% ≈ The old mill burns down tonight.")");
    QVERIFY(!project.find("locales/fr.json"));

    const ReadOptions other{examplePath("sloboda").toStdString(), "en", "uk"};
    QVERIFY(draftsOf(planImport(project, *compiled, readStringsFile(other).value(), other))
                .startsWith("a.title draft 100 "));
    QCOMPARE(readStringsFile({other.fileName, "de"}).error().code, "wrong-language");
}

void AgencyTest::aMemoryFindsTheLikestSource() {
    Picker picker(7);
    const auto someWords = [&] {
        std::set<std::size_t> words;
        for (std::size_t left = 1 + picker.below(9); left > 0; --left) words.insert(picker.below(14));
        return words;
    };
    const auto textOf = [](const std::set<std::size_t>& words) {
        std::string text;
        for (const std::size_t word : words) text += " w" + std::to_string(word);
        return text;
    };
    std::map<std::string, std::set<std::size_t>> sources;
    TranslationMemory memory;
    while (sources.size() < 40) {
        const auto words = someWords();
        memory.add(sources.emplace(textOf(words), words).first->first, "");
    }
    int found = 0;
    for (int i = 0; i < 500; ++i) {
        const auto words = someWords();
        std::size_t best = 0;
        for (const auto& [text, other] : sources) {
            const auto shared = static_cast<std::size_t>(
                std::ranges::count_if(words, [&](std::size_t word) { return other.contains(word); }));
            best = std::max(best, 200 * shared / (words.size() + other.size()));
        }
        const auto match = memory.find(textOf(words), [](std::string_view) { return true; });
        QCOMPARE(match ? match->likeness : 0,
                 best < (words.size() < 4 ? 100U : TranslationMemory::leastLikeness) ? 0 : static_cast<int>(best));
        found += match ? 1 : 0;
    }
    QVERIFY(found > 30);
}

void AgencyTest::oneSourceIsTranslatedAlike() {
    Project project = projectOf("{}", {R"({"id": "a", "title": "Leave"})", R"({"id": "b", "title": "Leave"})",
                                       R"({"id": "c", "title": "Leave"})", R"({"id": "d", "title": "Leave"})"});
    project.put(polish, Json::parse(R"({"strings": {"a.title": {"text": "Urlop"}, "b.title": {"text": "Odejdź"},
        "c.title": {"text": "Odejdź"}, "d.title": {"text": "Zostań", "source": "Stay"}}})"));
    std::vector<Finding> findings = compile(project)->findings;
    std::erase_if(findings, [](const Finding& one) { return one.file != polish; });
    QCOMPARE(codesOf(findings) + qs(findings.at(0).pointer), "different-translations/strings/a.title/text");
    dismiss(project, findings[0], "A noun here");
    QVERIFY(compile(project)->findingsIn(polish).empty());
}

} // namespace befall::test
