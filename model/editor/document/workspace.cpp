#include "model/editor/document/workspace.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "model/project/templates.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace befall {
namespace {

std::optional<ProjectSummary> summaryOf(const QString& folder) {
    const FilePtr head = readProjectFile(folder, headFile);
    if (!head) return {};
    const QString name = qs(stringIn(head->json(), "name"));
    return ProjectSummary{
        .path = folder,
        .id = QDir(folder).dirName(),
        .name = name.isEmpty() ? QDir(folder).dirName() : name,
        .about = qs(stringIn(head->json(), "note")).section(". ", 0, 0, QString::SectionIncludeTrailingSep).trimmed(),
        .picture = pictureUrl({folder, {}}, "images/cover.svg")};
}

void rememberFolder(const QString& root) {
    constexpr int mostRecent = 6;
    QSettings settings;
    QStringList paths = settings.value("recent").toStringList();
    paths.removeAll(root);
    if (!root.isEmpty()) paths.prepend(root);
    settings.setValue("recent", paths.mid(0, mostRecent));
}

QString folderFor(const QString& parentFolder, const QString& name) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f]|^\.+)");
    return QDir(meantPath(parentFolder)).filePath(qs(safeFileName(name.trimmed().replace(unsafe, "_").toStdString())));
}

} // namespace

Workspace::Workspace(Document& document, FolderSync& folderSync)
    : document_(document), folderSync_(folderSync), opensForTranslator_(QSettings().value("translator").toBool()) {
    connect(&document, &Document::refused, this, [this] {
        Q_EMIT failed(tr("Nothing was changed"),
                      tr("The project is open for a translator, so only translations and comments can change. To "
                         "change more, close it, and open it without “Open as a translator”."));
        // Whoever made the edit tells of its success next.
        QMetaObject::invokeMethod(this, [this] { Q_EMIT done({}); }, Qt::QueuedConnection);
    });
    connect(&document, &Document::formatRaised, this, [this](const QStringList& moved) {
        QString news = tr("That needs format 2, so the project has it now.");
        if (!moved.isEmpty())
            news += ' ' + tr("These fields meant nothing until now, and have moved into the game data: %1.")
                              .arg(moved.join(", "));
        Q_EMIT done(news);
    });
}

void Workspace::chooseMode(bool isForTranslator) {
    opensForTranslator_ = isForTranslator;
    QSettings().setValue("translator", isForTranslator);
    Q_EMIT changed();
}

bool Workspace::fail(const QString& title, const Finding& finding) {
    Q_EMIT failed(title, (finding.line > 1 ? tr("%1, line %2").arg(qs(finding.file), QString::number(finding.line))
                                           : qs(finding.file)) +
                             "\n\n" + Wording::notice(finding.message));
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
    rememberFolder(project.root);
    const bool isForTranslator = opensForTranslator_ && !project.root.isEmpty();
    document_.load(std::move(project), std::move(compiled), isForTranslator);
    opening_.clear();
    Q_EMIT changed();
    folderSync_.watch(std::move(stamps));
}

void Workspace::openExample(const QString& name) {
    const QString copy = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples/" + name;
    if (const auto made = QFile::exists(copy + '/' + qs(headFile)) ? Result<void>() : createProject(copy, name))
        open(copy);
    else
        fail(tr("The example cannot be copied"), made.error());
}

bool Workspace::newProject(const QString& parentFolder, const QString& name, const QString& start,
                           const QString& calendar) {
    const QString folder = folderFor(parentFolder, name);
    if (const auto made = createProject(folder, start, calendar, name.trimmed()); !made)
        return fail(tr("The project cannot be made"), made.error());
    opensForTranslator_ = false; // there is nothing to translate yet
    open(folder);
    return true;
}

QUrl Workspace::folderAbove(const QString& typed) const {
    QFileInfo place(typedPath(document_.project(), typed.trimmed().isEmpty() ? "." : typed));
    while (!place.isDir() && place.absolutePath() != place.absoluteFilePath()) place.setFile(place.absolutePath());
    return QUrl::fromLocalFile(place.absoluteFilePath());
}

QString Workspace::localPath(const QUrl& url) { return QDir::toNativeSeparators(url.toLocalFile()); }

QString Workspace::movedInto(const QUrl& folder, const QString& typed) {
    return QDir::toNativeSeparators(QDir(folder.toLocalFile()).filePath(QFileInfo(meantPath(typed)).fileName()));
}

bool Workspace::save() { return folderSync_.isSafeToSave() && tellIfFailed(document_.save()); }

bool Workspace::saveAs(const QString& parentFolder, const QString& name) {
    if (!tellIfFailed(document_.saveAs(folderFor(parentFolder, name)))) return false;
    settleInFolder();
    Q_EMIT done(tr("Saved as %1").arg(document_.folder()));
    return true;
}

bool Workspace::saveWhole() {
    if (!tellIfFailed(document_.saveWhole())) return false;
    settleInFolder();
    return true;
}

bool Workspace::followFolder(const QString& folder) {
    if (const auto found = openProject(folder); !found) return fail(tr("The project cannot be opened"), found.error());
    document_.setFolder(folder);
    settleInFolder();
    return true;
}

void Workspace::settleInFolder() {
    rememberFolder(document_.project().root);
    Q_EMIT changed();
    folderSync_.watchAnew();
}

QString Workspace::parentFolder() const {
    return QDir::toNativeSeparators(QFileInfo(document_.project().root).absolutePath());
}

bool Workspace::tellIfFailed(const Result<void>& saved) {
    return saved ||
           fail(saved.error().code == unfinishedSave ? tr("Some files could not be put in place")
                                                     : tr("The project was not saved. Your work is still here."),
                saved.error());
}

QList<ProjectSummary> Workspace::recent() {
    QList<ProjectSummary> projects;
    for (const QString& path : QSettings().value("recent").toStringList())
        if (const auto summary = summaryOf(path)) projects.append(*summary);
    return projects;
}

QList<ProjectSummary> Workspace::examples() {
    QList<ProjectSummary> projects;
    for (const QString& name : exampleNames())
        if (const auto summary = summaryOf(examplesFolder() + '/' + name))
            projects.insert(name == "sloboda" ? 0 : projects.size(), *summary);
    return projects;
}

QString Workspace::projectsFolder() {
    return QDir::toNativeSeparators(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
}

} // namespace befall
