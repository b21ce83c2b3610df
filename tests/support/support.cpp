#include "tests/support/support.h"

#include "tests/support/sanitized.h"

#include "model/compile/findings.h"
#include "model/project/disk.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

namespace befall::test {

Json headWithDeepFormulas() {
    constexpr int count = 60;
    Json head = {{"variables", {{{"id", "x"}}}}, {"pools", {{{"id", "main"}}}}};
    for (int i = 0; i < count; ++i) {
        const auto next = [&](const char* name) { return i + 1 < count ? name + std::to_string(i + 1) : "x"; };
        head["formulas"].push_back(
            {{"id", "long" + std::to_string(i)}, {"value", next("long") + QString("+1").repeated(250).toStdString()}});
        head["formulas"].push_back(
            {{"id", "twice" + std::to_string(i)}, {"value", "min(" + next("twice") + ", " + next("twice") + ')'}});
    }
    return head;
}

void runOnStack(unsigned kilobytes, const std::function<void()>& work) {
    const std::unique_ptr<QThread> thread(QThread::create(work));
    thread->setStackSize((isSanitized ? 16 * kilobytes : kilobytes) << 10U);
    thread->start();
    thread->wait();
}

bool isGitExcused() { return QSysInfo::kernelType() != "linux" && QStandardPaths::findExecutable("git").isEmpty(); }

bool git(const QString& root, const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        if (name.startsWith("GIT_")) environment.remove(name);
    environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
    process.setProcessEnvironment(environment);
    process.start("git",
                  QStringList{"-C", root, "-c", "user.name=test", "-c", "user.email=test@example.invalid"} + arguments);
    return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

void commitAll(const QString& root) {
    if (!git(root, {"add", "-A"}) || !git(root, {"commit", "-m", "Work"}))
        throw std::runtime_error("git cannot commit");
}

QString examplePath(const QString& name) {
    return name == "outpost" ? QString(BEFALL_SOURCE_DIR "/tests/fixtures/format-2/project")
                             : BEFALL_SOURCE_DIR "/examples/" + name;
}

Project exampleProject(const QString& name) { return openProject(examplePath(name)).value(); }

void addExampleRows() {
    QTest::addColumn<QString>("example");
    for (const QString& name : examples) QTest::newRow(qPrintable(name)) << name;
}

void addExampleAndFixtureRows() {
    addExampleRows();
    QTest::newRow("outpost") << "outpost";
}

Project projectOf(const char* head, const std::vector<const char*>& events, const char* scenario) {
    Project project;
    Json json = Json::parse(head);
    json.emplace("format", 1);
    project.put(headFile, json);
    for (const char* event : events) {
        json = Json::parse(event);
        project.put("events/" + stringIn(json, "id") + ".json", json);
    }
    if (scenario) {
        json = Json::parse(scenario);
        json["id"] = "start";
        project.put("scenarios/start.json", json);
    }
    return project;
}

QString problemsOf(const Compiled& compiled) {
    QString lines;
    for (const Finding& finding : compiled.findings) lines += qs(describe(finding)) + '\n';
    return lines;
}

std::shared_ptr<const Rules> rulesOf(const Project& project) {
    const auto compiled = compile(project);
    if (compiled->count(Severity::Error) > 0) throw std::runtime_error(problemsOf(*compiled).toStdString());
    return compiled->rules;
}

World played(const std::shared_ptr<const Rules>& rules, const Start& start, int turns) {
    World world(rules, start);
    Player().answerOffers(world);
    Player().play(world, turns);
    return world;
}

void writeFile(const QString& path, std::string_view bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) != std::ssize(bytes))
        throw std::runtime_error("Cannot write " + path.toStdString());
}

std::string readFile(const QString& path) { return readBytes(path).value(); }

std::map<QString, std::string> snapshotOf(const QString& folder) {
    std::map<QString, std::string> files;
    for (QDirIterator found(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); found.hasNext();) {
        const QString path = found.next();
        // A running editor renames and removes its safety copy at any moment.
        if (const auto bytes = readBytes(path); bytes || !path.contains("/.befall/"))
            files[QDir(folder).relativeFilePath(path)] = bytes.value();
    }
    return files;
}

QString difference(const Json& got, const Json& wanted) {
    if (got == wanted) return {};
    const nlohmann::json unordered = got;
    const nlohmann::json patch = nlohmann::json::diff(unordered, nlohmann::json(wanted));
    if (patch.empty()) return {};
    const nlohmann::json::json_pointer at(patch[0]["path"].get<std::string>());
    return qs("got " + (unordered.contains(at) ? unordered[at].dump() : "nothing") + ", which needs " +
              patch[0].dump());
}

} // namespace befall::test
