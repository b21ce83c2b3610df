#include "model/editor/document/workspace.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/phrases.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "model/project/templates.h"
#include "model/text/locale_data.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace befall {
namespace {

QVariantMap summaryOf(const QString& folder) {
    const FilePtr head = readProjectFile(folder, headFile);
    if (!head) return {};
    const QString name = qs(stringIn(head->json(), "name"));
    return {
        {"path", folder},
        {"id", QDir(folder).dirName()},
        {"name", name.isEmpty() ? QDir(folder).dirName() : name},
        {"about", qs(stringIn(head->json(), "note")).section(". ", 0, 0, QString::SectionIncludeTrailingSep).trimmed()},
        {"picture", pictureUrl({folder, {}}, "images/cover.svg")}};
}

} // namespace

bool Workspace::fail(const QString& title, const Finding& finding) {
    Q_EMIT failed(title, (finding.line > 1 ? tr("%1, line %2").arg(qs(finding.file), QString::number(finding.line))
                                           : qs(finding.file)) +
                             "\n\n" + Phrases::translated(finding.message));
    return false;
}

void Workspace::open(const QString& path) {
    opener_.start([this, path](const std::atomic<bool>& cancelled) -> Worker::Delivery {
        Stamps stamps;
        auto project = openProject(path, &stamps);
        if (!project)
            return [this, error = project.error()] {
                cancelOpening();
                fail(tr("The project cannot be opened"), error);
            };
        auto compiled = cancelled ? nullptr : compile(*project);
        return [this, opened = std::move(*project), compiled, stamps = std::move(stamps)]() mutable {
            show(std::move(opened), compiled, std::move(stamps));
        };
    });
    constexpr std::chrono::milliseconds patience(100);
    if (opener_.finishWithin(patience)) return;
    opening_ = QDir::toNativeSeparators(path);
    Q_EMIT changed();
}

void Workspace::cancelOpening() {
    opener_.cancel();
    opening_.clear();
    Q_EMIT changed();
}

void Workspace::show(Project project, std::shared_ptr<const Compiled> compiled, Stamps stamps) {
    constexpr int mostRecent = 6;
    QSettings settings;
    QStringList paths = settings.value("recent").toStringList();
    paths.removeAll(project.root);
    if (!project.root.isEmpty()) paths.prepend(project.root);
    settings.setValue("recent", paths.mid(0, mostRecent));
    document_.load(std::move(project), std::move(compiled));
    opening_.clear();
    Q_EMIT changed();
    keeper_.watch(std::move(stamps));
}

void Workspace::close() { show({}, compile({}), {}); }

void Workspace::openExample(const QString& name) {
    const QString copy = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples/" + name;
    if (const auto made = QFile::exists(copy + '/' + qs(headFile)) ? Result<void>() : createProject(copy, name))
        open(copy);
    else
        fail(tr("The example cannot be copied"), made.error());
}

bool Workspace::newProject(const QString& parentFolder, const QString& name) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f]|^\.+)");
    const QString folder = QDir(withHome(parentFolder)).filePath(name.trimmed().replace(unsafe, "_"));
    if (const auto made = createProject(folder); !made) return fail(tr("The project cannot be made"), made.error());
    open(folder);
    return true;
}

bool Workspace::save() {
    if (!keeper_.isSafeToSave()) return false;
    const auto saved = document_.save();
    return saved ||
           fail(saved.error().code == unfinishedSave ? tr("Some files could not be put in place")
                                                     : tr("The project was not saved. Your work is still here."),
                saved.error());
}

QVariantList Workspace::recent() {
    QVariantList projects;
    for (const QString& path : QSettings().value("recent").toStringList())
        if (const QVariantMap summary = summaryOf(path); !summary.isEmpty()) projects.append(summary);
    return projects;
}

QVariantList Workspace::examples() {
    QVariantList projects;
    for (const QString& name : exampleNames())
        if (const QVariantMap summary = summaryOf(examplesFolder() + '/' + name); !summary.isEmpty())
            projects.insert(name == "sloboda" ? 0 : projects.size(), summary);
    return projects;
}

QString Workspace::projectsFolder() { return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation); }

} // namespace befall
