#include "model/versions/git.h"

#include "model/project/canonical.h"
#include "model/project/disk.h"
#include "model/project/merge.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

namespace befall {
namespace {

struct GitAnswer {
    int status = 0;
    QByteArray out;
    QString complaint;
};

Result<GitAnswer> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {}) {
    QProcess git;
    git.start("git", QStringList{"-C", folder} + arguments);
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit)
        return failure("no-git", folder.toStdString(), Notice("This needs the program git, which could not be run."));
    return GitAnswer{git.exitCode(), git.readAllStandardOutput(),
                     QString::fromUtf8(git.readAllStandardError()).trimmed()};
}

/// Of a command that must succeed.
Result<QByteArray> askGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {}) {
    return runGit(folder, arguments, input).and_then([&](const GitAnswer& answer) -> Result<QByteArray> {
        if (answer.status == 0) return answer.out;
        return failure("git", folder.toStdString(), Notice("Git says: %1", answer.complaint.toStdString()));
    });
}

/// As listProject has it.
bool isReadFromDisk(const QString& path) {
    return isProjectPath(path.toStdString()) && !path.contains("/.") &&
           (path.startsWith("events/") || path.count('/') < 2);
}

Result<Project> projectInTree(const QString& root, const QByteArray& listing) {
    QStringList paths;
    QByteArray wanted;
    for (const QByteArray& entry : listing.split('\0')) {
        const qsizetype tab = entry.indexOf('\t');
        const QString path = QString::fromUtf8(entry.mid(tab + 1));
        if (!entry.startsWith("100") || !isReadFromDisk(path)) continue; // plain files only
        paths.append(path);
        wanted += entry.left(tab).split(' ').last() + '\n';
    }
    return askGit(root, {"cat-file", "--batch"}, wanted).map([&](const QByteArray& contents) {
        Project project{root, {}};
        qsizetype at = 0;
        for (const QString& path : paths) {
            const qsizetype start = contents.indexOf('\n', at) + 1;
            const qsizetype size = contents.mid(at, start - at - 1).split(' ').last().toLongLong();
            project.set(path.toStdString(), File::fromBytes(contents.mid(start, size).toStdString()));
            at = start + size + 1;
        }
        return project;
    });
}

/// Line by line, as git would without a driver. Gives the text, and whether it holds markers.
Result<std::pair<std::string, bool>> mergeLines(const std::array<std::string, 3>& versions) {
    const QTemporaryDir folder;
    const QStringList names = {"base", "ours", "theirs"};
    for (std::size_t i = 0; i < versions.size(); ++i)
        if (const auto written = writeBytes(folder.filePath(names[static_cast<qsizetype>(i)]), versions.at(i));
            !written)
            return tl::unexpected(written.error());
    constexpr int mostConflicts = 127;
    return runGit(folder.path(), {"merge-file", "-p", "ours", "base", "theirs"})
        .and_then([](const GitAnswer& answer) -> Result<std::pair<std::string, bool>> {
            if (answer.status > mostConflicts)
                return failure("git", "", Notice("Git says: %1", answer.complaint.toStdString()));
            return std::pair(answer.out.toStdString(), answer.status != 0);
        });
}

/// Git gives it to a shell, after it has filled in each %.
QString driverCommand() {
    QString program = QCoreApplication::applicationDirPath() + "/befall";
    return '\'' + program.replace('\'', R"('\'')").replace('%', "%%") + "' merge %O %A %B";
}

} // namespace

std::vector<Commit> recentCommits(const QString& root, const QString& path, int most) {
    std::vector<Commit> commits;
    const auto log = askGit(root, {"log", "--no-show-signature", "-z", "-n", QString::number(most),
                                   "--format=%H%n%s%n%cs%n%an", "--", path});
    for (const QString& entry : QString::fromUtf8(log.value_or("")).split(QChar(0), Qt::SkipEmptyParts)) {
        const QStringList lines = entry.split('\n');
        commits.push_back({lines.value(0), lines.value(1), lines.value(2), lines.value(3)});
    }
    return commits;
}

FilePtr fileInCommit(const QString& root, const Commit& commit, const std::string& path) {
    const auto bytes = askGit(root, {"cat-file", "blob", commit.id + ":./" + qs(path)});
    return bytes ? File::fromBytes(bytes->toStdString()) : nullptr;
}

Result<Project> openVersion(const QString& root, const QString& version) {
    if (holdsProject(version) || QFileInfo(version).fileName() == qs(headFile)) return openProject(version);
    const auto found = runGit(root, {"rev-parse", "--verify", "--quiet", "--end-of-options", version + "^{commit}"});
    if (!found && !QFileInfo::exists(version)) return tl::unexpected(found.error());
    if (!found || found->status != 0)
        return failure("no-version", version.toStdString(),
                       Notice("This is neither a folder that holds a project, nor a git revision of this project."));
    auto project = askGit(root, {"ls-tree", "-r", "-z", QString::fromUtf8(found->out.trimmed())})
                       .and_then([&](const QByteArray& listing) { return projectInTree(root, listing); });
    if (project && !project->find(headFile))
        return failure("no-version", version.toStdString(), Notice("The project is not in this revision."));
    return project;
}

Result<std::vector<std::string>> mergeFiles(const QString& base, const QString& ours, const QString& theirs) {
    std::array<std::string, 3> texts;
    std::array<FilePtr, 3> files;
    const std::array paths = {base, ours, theirs};
    for (std::size_t i = 0; i < paths.size(); ++i) {
        auto bytes = readBytes(paths.at(i));
        if (!bytes) return tl::unexpected(bytes.error());
        texts.at(i) = std::move(*bytes);
        // Git gives an empty base for a file that both sides added.
        files.at(i) = File::fromBytes(i == 0 && texts[0].empty() ? "{}" : texts.at(i));
    }
    std::vector<std::string> conflicts = {""};
    if (std::ranges::none_of(files, [](const FilePtr& file) { return file->error.has_value(); })) {
        // The three then differ only in the conflicts, so only those get markers.
        for (const MergeSide side : {MergeSide::Mine, MergeSide::Base, MergeSide::Theirs}) {
            Merged merged = mergeChanges(files[0]->json(), files[1]->json(), files[2]->json(), side);
            conflicts = std::move(merged.conflicts);
            texts.at(static_cast<std::size_t>(side)) = canonicalText(merged.json);
            if (conflicts.empty()) return writeBytes(ours, texts[1]).map([&] { return conflicts; });
        }
    }
    return mergeLines(texts).and_then([&](const std::pair<std::string, bool>& merged) {
        // Two edits to different lines of one list are no conflict.
        if (!merged.second && !File::fromBytes(merged.first)->error) conflicts.clear();
        return writeBytes(ours, merged.first).map([&] { return conflicts; });
    });
}

Result<void> setUpMergeDriver(const QString& root) {
    const std::string name = ".gitattributes";
    const auto path = pathInside(root, name);
    if (!path) return failure("outside-project", name, Notice("This path leads outside the project."));
    auto attributes = QFileInfo::exists(*path) ? readBytes(*path) : std::string();
    if (!attributes) return tl::unexpected(attributes.error());
    if (const auto set = askGit(root, {"config", "--local", "merge.befall.driver", driverCommand()}); !set)
        return tl::unexpected(set.error());
    if (!attributes->empty() && !attributes->ends_with('\n')) *attributes += '\n';
    std::vector<std::string> lines = {'/' + headFile + " merge=befall"};
    for (const std::string_view folder : projectFolders)
        lines.push_back('/' + std::string(folder) + "/**/*.json merge=befall");
    for (const std::string& line : lines)
        if (attributes->find(line) == std::string::npos) *attributes += line + '\n';
    return writeBytes(*path, *attributes);
}

bool hasMergeDriver(const QString& root) {
    return askGit(root, {"config", "merge.befall.driver"}).value_or("").trimmed() == driverCommand().toUtf8() &&
           askGit(root, {"check-attr", "merge", "--", qs(headFile)}).value_or("").trimmed().endsWith("befall");
}

} // namespace befall
