#include "tests/cli/cases.h"
#include "tests/cli/cli_tests.h"
#include "tests/cli/run.h"

// A case is a project ("head" for befall.json, "events", "scenario", "locales", and "files" as exact bytes),
// a "command", and in "want" some of these:
//   values    variables at the end; paul.gold for an entity's     log       every entry, as turn:path
//   texts     the entries' texts, where they have one             offers    the paths of the offers left open
//   faults    whether there were any                              fault     words of one fault's message
//   problems  all of them, as file:line:code                      error     [file, words] of one error
//   ended     whether the playthrough is over                     exit      the exit status
//   stderr    words on standard error                             codes     all problems, as file:code
//   json      parts of the output, by JSON pointer                stops     the gates that `why` finds closed
namespace befall::test {
namespace {

/// What `describe` makes of each item, where that is not empty.
Json listed(const Json& items, const std::function<std::string(const Json&)>& describe) {
    Json list = Json::array();
    for (const Json& item : items)
        if (const std::string text = describe(item); !text.empty()) list.push_back(text);
    return list;
}

bool mentions(const Json& item, const Json& words) {
    return stringIn(item, "message").find(words.get<std::string>()) != std::string::npos;
}

Json valuesIn(const Json& out, const Json& want) {
    Json values = Json::object();
    for (const auto& value : out.at("values").items())
        if (want.contains(value.key())) values[value.key()] = value.value();
    for (const Json& entity : out.at("entities"))
        for (const auto& value : entity.at("values").items())
            if (const std::string name = stringIn(entity, "id") + '.' + value.key(); want.contains(name))
                values[name] = value.value();
    for (const auto& value : want.items()) values.emplace(value.key(), nullptr);
    return values;
}

/// `want` is by JSON pointer. A wanted `{"near": x, "within": d}` takes any number that close.
Json partsOf(const Json& out, const Json& want) {
    Json parts = Json::object();
    for (const auto& part : want.items()) {
        const Json::json_pointer pointer(part.key());
        const Json got = out.contains(pointer) ? out.at(pointer) : Json("nothing");
        const bool isNear =
            part.value().contains("near") && got.is_number() &&
            std::abs(got.get<double>() - part.value()["near"].get<double>()) <= part.value()["within"].get<double>();
        parts[part.key()] = isNear ? part.value() : got;
    }
    return parts;
}

/// The output's counterpart of one wanted aspect. It equals `want` when the case holds.
Json observe(const std::string& aspect, const Json& want, const Json& out, const Ran& ran) {
    if (aspect == "exit") return ran.status;
    if (aspect == "stderr") return ran.err.contains(qs(want.get<std::string>())) ? want : Json(ran.err.toStdString());
    if (aspect == "json") return partsOf(out, want);
    if (aspect == "stops")
        return listed(out.at("gates"), [](const Json& gate) {
            return gate.at("holds") == true ? "" : stringIn(gate, gate.contains("condition") ? "condition" : "gate");
        });
    if (aspect == "codes")
        return listed(out.at("problems"),
                      [](const Json& problem) { return stringIn(problem, "file") + ':' + stringIn(problem, "code"); });
    if (aspect == "ended") return out.at("ended");
    if (aspect == "values") return valuesIn(out, want);
    if (aspect == "faults") return !out.at("faults").empty();
    if (aspect == "log")
        return listed(out.at("log"),
                      [](const Json& entry) { return entry.at("turn").dump() + ':' + stringIn(entry, "path"); });
    if (aspect == "texts") return listed(out.at("log"), [](const Json& entry) { return stringIn(entry, "text"); });
    if (aspect == "offers") return listed(out.at("offers"), [](const Json& offer) { return stringIn(offer, "path"); });
    if (aspect == "problems")
        return listed(out.at("problems"), [](const Json& problem) {
            return stringIn(problem, "file") + ':' + problem.at("line").dump() + ':' + stringIn(problem, "code");
        });
    if (aspect != "fault" && aspect != "error") throw std::invalid_argument("No aspect " + aspect);
    const Json& all = out.at(aspect == "fault" ? "faults" : "problems");
    const auto isWanted = [&](const Json& item) {
        if (aspect == "fault") return mentions(item, want);
        return item.at("severity") == "error" && item.at("file") == want[0] && mentions(item, want[1]);
    };
    return std::ranges::any_of(all, isWanted) ? want : all;
}

} // namespace

void CasesTest::holds_data() {
    QTest::addColumn<QByteArray>("text");
    const std::vector<Json> cases = allCases();
    QVERIFY(!cases.empty());
    for (const Json& one : cases) QTest::newRow(stringIn(one, "name").c_str()) << QByteArray::fromStdString(one.dump());
}

void CasesTest::holds() {
    QFETCH(QByteArray, text);
    const Json one = Json::parse(text.toStdString());
    const Json& wants = one.at("want");
    const QTemporaryDir folder;
    writeProject(folder.path(), one);
    QStringList arguments = qs(stringIn(one, "command")).split(' ') << "--json";
    arguments.insert(arguments[0] == "strings" ? 2 : 1, folder.path());

    // A runaway prints hundreds of megabytes, so its case asks nothing of them.
    const Ran ran = runBefall(arguments, wants.size() > wants.count("exit") + wants.count("stderr"));
    QVERIFY2(ran.status >= 0, qPrintable(ran.err));
    const Json out = Json::parse(ran.out.empty() ? "{}" : ran.out);
    for (const auto& want : wants.items()) {
        Json got;
        try {
            got = observe(want.key(), want.value(), out, ran);
        } catch (const std::exception& error) {
            QFAIL(qPrintable(error.what() + ('\n' + ran.err)));
        }
        QVERIFY2(difference(got, want.value()).isEmpty(),
                 (want.key() + ": got " + got.dump() + ", wanted " + want.value().dump()).c_str());
    }
}

} // namespace befall::test
