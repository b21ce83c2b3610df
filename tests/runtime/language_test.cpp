#include "model/text/locale_data.h"
#include "tests/runtime/runtime_tests.h"
#include "tests/support/support.h"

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
    const std::string cardinal = "{n} {n, plural, " + forms;
    const std::string ordinal = "{n, selectordinal, " + forms;
    std::vector<double> numbers = {100, 101,  102,        111,    1000,   1001,  1234,   12345, 100000,
                                   1e6, 2e6,  1234567890, -1,     -2,     -1234, 0.1,    0.5,   1.1,
                                   1.5, 2.25, 10.01,      21.125, 1234.5, -0.5,  0.9999, 1.0004};
    for (int whole = 0; whole <= 32; ++whole) numbers.push_back(whole);
    std::vector<std::string> tags = knownLanguages();
    QVERIFY(tags.size() > 100);
    tags.insert(tags.end(), {"pt-PT", "pt-BR", "de-CH", "en-IN", "es-MX", "ar-EG", "sr-Latn"});
    for (const std::string& tag : tags) {
        Project project = projectOf(R"({"variables": [{"id": "n", "type": "number"}]})", {});
        Json head = project.json(headFile);
        head["language"] = tag;
        project.put(headFile, head);
        project.put("events/a.json", {{"id", "a"}, {"title", cardinal}, {"text", ordinal}});
        World world(rulesOf(project), Start());
        UErrorCode status = U_ZERO_ERROR;
        const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
        const icu::MessageFormat icuCardinal(icu::UnicodeString::fromUTF8(cardinal), locale, status);
        const icu::MessageFormat icuOrdinal(icu::UnicodeString::fromUTF8(ordinal), locale, status);
        QVERIFY2(U_SUCCESS(status), tag.c_str());
        for (const double number : numbers) {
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

} // namespace befall::test
