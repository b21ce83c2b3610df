#include "model/project/templates.h"

#include "model/project/canonical.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "runtime/base/names.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>

namespace befall {
namespace {

Json blankHead(const QString& name) {
    Json seasons = Json::array();
    for (const QString label : {"Spring", "Summer", "Autumn", "Winter"})
        seasons.push_back({{"id", label.toLower().toStdString()}, {"label", label.toStdString()}});
    return {{"format", limits::format},
            {"name", name.toStdString()},
            {"language", "en"},
            {"calendar", {{"seasons", seasons}, {"start_year", 1}}},
            {"variables", Json::array({{{"id", "stock.money"}, {"label", "Money"}, {"min", 0}, {"start", 50}}})},
            {"pools", Json::array({{{"id", "main"}}})}};
}

Result<void> checkEmpty(const QString& folder) {
    // A fresh git repository counts as empty.
    if (QFileInfo(folder).isFile() ||
        !QDir(QFileInfo(folder).absoluteFilePath()).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot))
        return failure("not-empty", folder.toStdString(),
                       Notice("A new project needs a folder that is new or empty, and this one is not."));
    return {};
}

/// Passes over hidden files, and links that lead out of `from`.
Result<void> copyFiles(const QString& from, const QDir& target,
                       const std::function<bool(const std::string&)>& isWanted) {
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = QDir(from).relativeFilePath(files.next());
        if (!isWanted(path.toStdString()) || (files.fileInfo().isSymLink() && !pathInside(from, path.toStdString())))
            continue;
        if (auto copied = copyBytes(files.filePath(), target.filePath(path)); !copied) return copied;
    }
    return {};
}

} // namespace

QString examplesFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" BEFALL_DATA_FROM_BIN "/examples");
}

QStringList exampleNames() { return QDir(examplesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name); }

Result<void> createProject(const QString& folder, const QString& example) {
    const QDir target(QFileInfo(folder).absoluteFilePath());
    if (auto empty = checkEmpty(folder); !empty) return empty;
    if (example == "blank")
        return writeBytes(target.filePath(qs(headFile)), canonicalText(blankHead(target.dirName())));
    if (!exampleNames().contains(example)) {
        std::vector<std::string> known = {"blank"};
        for (const QString& name : exampleNames()) known.push_back(name.toStdString());
        return failure("unknown-name", folder.toStdString(),
                       Notice("No template %1. There are: %2.", quote(example.toStdString()), join(known, ", ")) +
                           didYouMean(example.toStdString(), known));
    }
    return copyFiles(examplesFolder() + '/' + example, target, [](const std::string& /*path*/) { return true; });
}

Result<void> saveProjectAs(const Project& project, const QString& folder) {
    if (auto empty = checkEmpty(folder); !empty) return empty;
    const QDir target(QFileInfo(folder).absoluteFilePath());
    if (pathInside(project.root, QDir(project.root).relativeFilePath(target.path()).toStdString()))
        return failure("unwritable", folder.toStdString(),
                       Notice("The file would land among the project's own files. Choose another place."));
    if (!QDir().mkpath(target.path()))
        return failure("unwritable", folder.toStdString(), Notice("This folder cannot be made."));
    return copyFiles(project.root, target, [](const std::string& path) { return !isProjectPath(path); }).and_then([&] {
        return saveProject({target.path(), {}}, {target.path(), project.files});
    });
}

Result<std::string> importImage(const QString& root, const QString& picture) {
    std::string relative = QDir(root).relativeFilePath(picture).toStdString();
    if (pathInside(root, relative)) return relative;
    const auto bytes = readBytes(picture);
    if (!bytes) return tl::unexpected(bytes.error());
    const QFileInfo info(picture);
    static const QRegularExpression awkward(R"([\\/:*?"<>|#%]|^\.)");
    const QString stem = qs(safeFileName(info.completeBaseName().replace(awkward, "_").toStdString()));
    const QStringList others = QDir(root + "/images").entryList(QDir::Files);
    for (int copy = 1;; ++copy) {
        std::string name =
            ("images/" + stem + (copy > 1 ? '_' + QString::number(copy) : "") + '.' + info.suffix().toLower())
                .toStdString();
        const auto target = pathInside(root, name);
        if (!target) return failure("outside-project", name, Notice("This path leads outside the project."));
        const QString fileName = QFileInfo(*target).fileName();
        if (!others.contains(fileName, Qt::CaseInsensitive))
            return writeBytes(*target, *bytes).map([&] { return std::string(name); });
        if (others.contains(fileName) && readBytes(*target).value_or("") == *bytes) return name;
    }
}

} // namespace befall
