#include "tests/cli/cases.h"

namespace befall::test {

std::vector<Json> allCases() {
    std::vector<Json> cases;
    for (const QFileInfo& file : QDir(BEFALL_SOURCE_DIR "/tests/cases").entryInfoList({"*.json"}))
        for (const Json& one : Json::parse(readFile(file.filePath())))
            cases.emplace_back(one)["name"] = file.baseName().toStdString() + ", " + stringIn(one, "name");
    return cases;
}

void writeProject(const QDir& root, const Json& one) {
    const auto write = [&](const std::string& path, Json base, const Json& content) {
        base.update(content);
        writeFile(root.filePath(qs(path)), base.dump(2));
    };
    write(headFile, {{"format", 1}, {"language", "en"}}, one.at("head"));
    for (const Json& event : one.at("events"))
        write("events/" + stringIn(event, "id") + ".json", Json::object(), event);
    for (const auto& locale : member(one, "locales").items())
        write("locales/" + locale.key() + ".json", Json::object(), {{"strings", locale.value()}});
    if (one.contains("scenario")) write("scenarios/start.json", {{"id", "start"}}, one.at("scenario"));
    for (const auto& file : member(one, "files").items())
        writeFile(root.filePath(qs(file.key())), file.value().get<std::string>());
}

} // namespace befall::test
