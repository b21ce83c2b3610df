#include "model/edit/shapes.h"
#include "model/text/labels.h"
#include "model/text/locale_data.h"
#include "runtime/base/names.h"
#include "runtime/lang/code_reader.h"
#include "tests/runtime/runtime_tests.h"
#include "tests/support/support.h"

#include <QProcess>
#include <clocale>
#include <unicode/msgfmt.h>

namespace befall::test {
namespace {

std::string formattedByIcu(const icu::MessageFormat& format, double number) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString name("n");
    const icu::Formattable value(number);
    icu::UnicodeString text;
    std::string utf8;
    return format.format(&name, &value, 1, text, status).toUTF8String(utf8);
}

/// Mostly well formed, so that the checker and the evaluator get their share.
std::string randomExpression(Picker& pick, int depth) {
    static const std::vector<std::string> leaves = {
        "0",   "1",     "-2.5", "9e15",  "n",       "n",        "u.hp", "u.liege.hp", "turn",  "flag", "u", "none",
        "red", "[red]", "hues", "\"a\"", "2 turns", "times(a)", "(",    "\"",         "1e999", "é",    ""};
    static const std::vector<std::string> forms = {"@ + @",
                                                   "@ - @",
                                                   "@ * @",
                                                   "@ / @",
                                                   "@ % @",
                                                   "(@)",
                                                   "-@",
                                                   "not @",
                                                   "@ and @",
                                                   "@ < @",
                                                   "@ == @",
                                                   "@ in @",
                                                   "@ has @",
                                                   "[@, @]",
                                                   "if @ then @ else @",
                                                   "min(@, @)",
                                                   "sqrt(@)",
                                                   "random(@, @)",
                                                   "noise(@, @)",
                                                   "clamp(@, @, @)",
                                                   "count(c in unit where @)",
                                                   "sum(@ for h in hues)",
                                                   "@.hp",
                                                   "@ @"};
    if (depth == 0 || pick.below(4) == 0) return leaves[pick.below(pick.below(3) == 0 ? leaves.size() : 9)];
    std::string source;
    for (const char c : pick.among(forms)) source += c == '@' ? randomExpression(pick, depth - 1) : std::string(1, c);
    return source;
}

} // namespace

void LanguageTest::numbersAgreeWithIcu() {
    const std::string forms = "zero {zero #} one {one #} two {two #} few {few #} many {many #} other {other #}}";
    const std::string cardinal = "{n} {n, number, integer} {n, number, ::group-off} {n, plural, " + forms;
    const std::string ordinal = "{n, selectordinal, " + forms;
    const std::string percent = "{n, number, percent}";
    std::vector<double> numbers = {100, 101,  102,        111,    1000,   1001,  1234,   12345, 100000,
                                   1e6, 2e6,  1234567890, -1,     -2,     -1234, 0.1,    0.5,   1.1,
                                   1.5, 2.25, 10.01,      21.125, 1234.5, -1.5,  0.9999, 1.0004};
    for (int whole = 0; whole <= 32; ++whole) numbers.push_back(whole);
    std::vector<std::string> tags = knownLanguages();
    QVERIFY(tags.size() > 100);
    tags.insert(tags.end(), {"pt-PT", "pt-BR", "de-CH", "en-IN", "es-MX", "ar-EG", "sr-Latn"});
    for (const std::string& tag : tags) {
        Project project = projectOf(R"({"format": 2, "variables": [{"id": "n", "type": "number"}]})", {});
        Json head = project.json(headFile);
        head["language"] = tag;
        project.put(headFile, head);
        project.put("events/a.json", {{"id", "a"}, {"title", cardinal}, {"text", ordinal}});
        project.put("events/b.json", {{"id", "b"}, {"title", percent}});
        World world(rulesOf(project), Start());
        UErrorCode status = U_ZERO_ERROR;
        const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
        // Befall shows three decimals in every style, and ICU's skeletons six.
        const icu::MessageFormat icuCardinal(
            icu::UnicodeString::fromUTF8(cardinal).findAndReplace("group-off", "group-off .###"), locale, status);
        const icu::MessageFormat icuOrdinal(icu::UnicodeString::fromUTF8(ordinal), locale, status);
        const icu::MessageFormat icuPercent(icu::UnicodeString::fromUTF8(percent), locale, status);
        QVERIFY2(U_SUCCESS(status), tag.c_str());
        for (const double share : {0.0, 0.25, 0.004, 0.336, 1.0, -0.5, 2.5}) {
            // Anii alone groups and signs a percentage unlike its other numbers, which a pack cannot say.
            if (tag == "blo" && (share < 0 || share >= 1)) continue;
            world.set({0, firstDeclaredSlot}, share);
            QVERIFY(world.force(1));
            QCOMPARE(qs(tag + ' ' + world.formatter(0)(world.journal().log.back().title)),
                     qs(tag + ' ' + formattedByIcu(icuPercent, share)));
        }
        for (const double number : numbers) {
            // ICU's messages do not keep CLDR's minimum grouping; the cases about texts have that.
            const std::size_t digits = Decimal(number).whole.size();
            if (digits > 3 && digits < 3 + world.schema().languages[0].minimumGrouping) continue;
            world.set({0, firstDeclaredSlot}, number);
            QVERIFY(world.force(0));
            const Entry& entry = world.journal().log.back();
            QCOMPARE(qs(tag + ' ' + world.formatter(0)(entry.title)),
                     qs(tag + ' ' + formattedByIcu(icuCardinal, number)));
            QCOMPARE(qs(tag + ' ' + world.formatter(0)(entry.text)),
                     qs(tag + ' ' + formattedByIcu(icuOrdinal, number)));
        }
    }
}

void LanguageTest::wordingsComeInRounds() {
    const auto rules = rulesOf(projectOf(R"({"format": 2})", {R"({"id": "a", "text": [{"id": "p", "one_of": [
        {"id": "a", "text": "A"}, {"id": "b", "text": "B"}, {"id": "c", "text": "C"}, {"id": "d", "text": "D"}]}]})"}));
    std::set<std::string> orders;
    for (Hash seed = 0; seed < 50; ++seed) {
        World world(rules, {.seed = seed});
        for (int round = 0; round < 6; ++round) {
            std::string order;
            for (int i = 0; i < 4 && world.force(0); ++i) order += world.formatter(0)(world.journal().log.back().text);
            QVERIFY2(std::ranges::is_permutation(order, std::string("ABCD")), order.c_str());
            orders.insert(order);
        }
    }
    QCOMPARE(orders.size(), 24U);
}

void LanguageTest::languagesMatchByLikelySubtags() {
    const auto found = [](const std::string& offered, const char* wanted) {
        std::vector<Language> languages;
        for (const std::string& tag : split(offered, ' ')) languages.emplace_back().tag = tag;
        const auto position = findLanguage(languages, wanted);
        return position ? qs(languages[*position].tag) : "none";
    };
    const std::string many = "en zh zh-Hant sr sr-Latn pt pt-BR he nb";
    for (const auto& [wanted, tag] : std::vector<std::pair<const char*, const char*>>{{"zh-TW", "zh-Hant"},
                                                                                      {"zh_HK", "zh-Hant"},
                                                                                      {"zh-CN", "zh"},
                                                                                      {"zh-Hans-TW", "zh"},
                                                                                      {"sr-ME", "sr-Latn"},
                                                                                      {"sr_RS@latin", "sr-Latn"},
                                                                                      {"sr-RS", "sr"},
                                                                                      {"pt_BR.UTF-8", "pt-BR"},
                                                                                      {"PT", "pt"},
                                                                                      {"pt-PT", "pt"},
                                                                                      {"iw_IL", "he"},
                                                                                      {"no", "nb"},
                                                                                      {"en-GB", "en"},
                                                                                      {"de", "none"},
                                                                                      {"C", "none"},
                                                                                      {"", "none"}})
        QCOMPARE(wanted + (' ' + found(many, wanted)), QString(wanted) + ' ' + tag);
    QCOMPARE(found("en zh-HK zh-CN zh-TW", "zh-Hant"), "zh-TW");
    QCOMPARE(found("en zh-TW zh-CN", "zh"), "zh-CN");
    QCOMPARE(found("en pt-PT pt-BR", "pt"), "pt-BR");
    QCOMPARE(found("en zh-CN", "zh-TW"), "none");
    QCOMPARE(found("en zh", "zh-TW"), "zh");
}

void LanguageTest::numbersAreReadUnderAnyLocale() {
#ifdef Q_OS_LINUX
    // Its decimal point takes two bytes.
    const QTemporaryDir folder;
    QCOMPARE(QProcess::execute("localedef", {"-i", "ps_AF", "-f", "UTF-8", folder.filePath("ps_AF.UTF-8")}), 0);
    qputenv("LOCPATH", folder.path().toUtf8());
    QVERIFY(std::setlocale(LC_NUMERIC, "ps_AF.UTF-8"));
    const auto restore = qScopeGuard([] {
        (void)std::setlocale(LC_NUMERIC, "C");
        qunsetenv("LOCPATH");
    });
#endif
    QCOMPARE(qs(parseJson("[0.25, -1.5e2]").value.dump()), "[0.25,-150.0]");
    QCOMPARE(parseExpression("2.75").number, 2.75);
    Picker pick(4);
    for (int round = 0; round < 2000; ++round) {
        const std::string spelling = (round % 2 == 0 ? "-" : "") + std::to_string(pick.below(100'000)) + '.' +
                                     std::to_string(pick.below(1ULL << 60U)) +
                                     pick.among<std::string>({"", "e5", "E-7", "e+30", "e-300"});
        QCOMPARE(std::bit_cast<Hash>(numberFromText(spelling)), std::bit_cast<Hash>(qs(spelling).toDouble()));
    }
    QCOMPARE(parseJson("[1.5e999]").error.value_or(JsonError()).code, "invalid-json");
}

void LanguageTest::deepCodeIsReadOnASmallStack() {
    const auto rules = rulesOf(projectOf(R"({"variables": [{"id": "x"}]})", {}));
    for (const QString& code : {QString("abs(").repeated(63) + 'x' + QString(")").repeated(63),
                                'x' + QString(" + x").repeated(250), "true" + QString(" and true").repeated(250)}) {
        bool isRead = false;
        runOnStack(256, [&] {
            Report report;
            isRead = CodeReader(rules->schema(), report).expression(code.toStdString(), "", std::nullopt).has_value();
        });
        QVERIFY(isRead);
    }
}

void LanguageTest::randomCodeNeverCrashes() {
    Project project = projectOf(R"({"enums": [{"id": "hue", "values": ["red", "blue"]}], "pools": [{"id": "main"}],
            "variables": [{"id": "n", "type": "number"}, {"id": "flag", "type": "bool"},
                          {"id": "hues", "type": "set of hue", "start": ["blue"]}],
            "kinds": [{"id": "unit", "variables": [{"id": "hp"}, {"id": "liege", "type": "unit"}]}]})",
                                {}, R"({"setup": ["spawn unit"]})");
    const std::vector<std::string> openings = {
        "n = ", "u.hp += ", "let x = ", "hues += ", "end if ", "fire a in ", "remove ", ""};
    Json event = Json::parse(R"({"id": "a", "pool": "main", "once": true, "cast": [{"id": "u", "kind": "unit"}]})");
    Picker pick(1);
    std::shared_ptr<const Compiled> compiled;
    int accepted = 0;
    for (int round = 0; round < 10'000; ++round) {
        std::string source = pick.among(openings);
        source += randomExpression(pick, 3);
        event["effects"] = Json::array({source});
        project.put("events/a.json", event);
        compiled = compile(project, compiled.get());
        if (compiled->count(Severity::Error) == 0) ++accepted;
        const World world = played(compiled->rules, Start(), 2);
        QVERIFY2(std::ranges::all_of(world.state().values, [](Value value) { return std::isfinite(value); }),
                 source.c_str());
    }
    QVERIFY2(accepted > 1000 && accepted < 9000, qPrintable(QString::number(accepted)));
}

void LanguageTest::codeIsFoldedInlinedAndFused() {
    const auto rules = rulesOf(projectOf(
        R"j({"variables": [{"id": "x"}, {"id": "y"}],
            "formulas": [{"id": "gap", "params": [{"id": "a"}, {"id": "b"}], "value": "abs(a - b)"}]})j",
        {R"j({"id": "e", "when": ["x >= 5", "gap(x, y) < y"], "effects": ["x += 2 * 3"]})j"}));
    const Node& event = rules->event(0).node;
    QCOMPARE(qs(dump(*event.effectsProgram)), "Change 6 [1, 1] -> 3\nReturn 0\n");
    QCOMPARE(qs(dump(*event.conditions.program)),
             "TestRange v3 [5, inf] -> 4\nDistance v3 v4 -> 0\nTestLess r0 v4 -> 5\n"
             "Return 4294967295\nReturn 0\nReturn 1\n");
    QCOMPARE(event.conditions.plain.size(), 1U);
}

void LanguageTest::draftsMayBeHalfTyped() {
    for (const char* source : {"x > ", "x >= -", "x == 1.", "x == \"a b\"", "not x", "not a.b has ", "times(a.b) == 0"})
        QCOMPARE(Shape::ofCondition(source).source(), source);
    for (const char* source : {"x += ", "f = true for  turns", "f = true for 1 turn", "fire a", "fire a in  turns"})
        QCOMPARE(Shape::ofEffect(source).source(), source);
    for (const char* source :
         {"(x > 1)", "x > (1)", "x > 1 + 1 + 1", "not x > 1", "x in y", "true", "x > > 1", "times(a) > 1"})
        QVERIFY2(Shape::ofCondition(source).kind == Shape::Kind::Formula, source);
    for (const char* source : {"x += 1 if y", "x", "end", "fire "})
        QVERIFY2(Shape::ofEffect(source).kind == Shape::Kind::Formula, source);
    for (const char* source :
         {"f", "not f", "x > 1 and f", "f = true", "x += 1 if f", "x = if f then 1 else 2", "f == false"})
        QVERIFY2(isUsedAsFlag(source, "f"), source);
    for (const char* source : {"f > 1", "f += 1", "x = f", "g and f + 1 > 2"})
        QVERIFY2(!isUsedAsFlag(source, "f"), source);
}

void LanguageTest::theNearestNameIsSuggested() {
    const NearNames names({"stock.food", "stock.wood", "morale", "Mora", "x", "harvest_1", "harvest_12"});
    const std::map<std::string, std::string> wanted = {{"stock.good", "stock.food"},
                                                       {"sotck.wood", "stock.wood"},
                                                       {"wood", "stock.wood"},
                                                       {"mora", "Mora"},
                                                       {"MORALE", "morale"},
                                                       {"harvets_12", "harvest_12"},
                                                       {"hrvt_1", ""},
                                                       {"hrvest_123", "harvest_12"},
                                                       {"y", ""},
                                                       {"", ""}};
    for (const auto& [typed, meant] : wanted) QCOMPARE(join(names.nearest(typed), ""), meant);
}

void LanguageTest::noticesAreWordedAtTheEdge() {
    const Notice notice = Notice("%2 of %1: 100%.", quote("stock.food").labelled("Food %2"), quoteKey("expires")) +
                          Notice() + Notice("It is %1.", 1.5);
    QCOMPARE(notice.english(), R"("expires" of "stock.food": 100%. It is 1.5.)");
    QCOMPARE(notice.withLabels({}), R"("time to answer" of "Food %2": 100%. It is 1.5.)");
    const auto rules = rulesOf(exampleProject("sloboda"));
    QCOMPARE(codeWithLabels(rules->schema(), "stock.food > 5 and season == winter"), "Food > 5 and season == Winter");
}

} // namespace befall::test
