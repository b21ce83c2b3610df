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

QString iconsFolder() { return examplesFolder() + "/sloboda/images/icons"; }

Json blankHead(const QString& name, const QString& calendar) {
    Json head = {{"format", limits::format},
                 {"name", name.toStdString()},
                 {"language", "en"},
                 {"calendar", calendarOf(calendar, "en", [](MessageId label) { return label.text; })},
                 {"variables", Json::array({{{"id", "stock.money"}, {"label", "Money"}, {"min", 0}, {"start", 50}}})},
                 {"pools", Json::array({{{"id", "main"}}})}};
    if (head["calendar"].is_null()) head.erase("calendar");
    return head;
}

/// Four resources, what every turn does to them, and a way to lose.
Result<void> createSettlement(const QString& root, Json head) {
    head["variables"] = Json::array();
    for (const auto& [label, icon, start] : {std::tuple{"Money", "coins", 50},
                                             {"Food", "wheat", 60},
                                             {"People", "users", 20},
                                             {"Morale", "sparkles", 50}}) {
        const auto path = importIcon(root, icon);
        if (!path) return tl::unexpected(path.error());
        head["variables"].push_back({{"id", "stock." + inSmallLetters(label)},
                                     {"label", label},
                                     {"icon", *path},
                                     {"min", 0},
                                     {"start", start}});
    }
    head["pools"] = {{{"id", upkeepPool}}, {{"id", "main"}}, {{"id", endingsPool}, {"mode", "react"}}};
    Project project{root, {}};
    project.put(headFile, std::move(head));
    project.put("events/every_turn.json", {{"id", "every_turn"},
                                           {"title", "Every turn"},
                                           {"pool", upkeepPool},
                                           {"effects", {"stock.money += 5", "stock.food -= 2"}}});
    project.put("events/famine.json", {{"id", "famine"},
                                       {"title", "Famine"},
                                       {"text", "The barns are empty, and the people leave."},
                                       {"tone", "bad"},
                                       {"pool", endingsPool},
                                       {"when", {"stock.food <= 0"}},
                                       {"effects", {"end"}}});
    return saveProject({root, {}}, project);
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

QString dataFolder() { return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" BEFALL_DATA_FROM_BIN); }

QString examplesFolder() { return dataFolder() + "/examples"; }

QStringList exampleNames() { return QDir(examplesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name); }

Json calendarOf(const QString& preset, const std::string& language, const std::function<std::string(MessageId)>& word) {
    Json seasons = Json::array();
    if (preset == "seasons")
        for (const MessageId label :
             {translatable("Spring"), translatable("Summer"), translatable("Autumn"), translatable("Winter")})
            seasons.push_back({{"id", inSmallLetters(label.text)}, {"label", word(label)}});
    for (int month = 1; preset == "months" && month <= 12; ++month) {
        const QString label = QLocale(qs(language)).standaloneMonthName(month);
        seasons.push_back({{"id", QLocale::c().monthName(month).toLower().toStdString()},
                           {"label", (label.left(1).toUpper() + label.mid(1)).toStdString()}});
    }
    return seasons.empty() ? Json() : Json{{"seasons", seasons}, {"start_year", 1}};
}

QStringList builtInIcons() {
    QStringList paths;
    for (const QFileInfo& icon : QDir(iconsFolder()).entryInfoList({"*.svg"}, QDir::Files, QDir::Name))
        paths.append(icon.filePath());
    return paths;
}

Result<std::string> importIcon(const QString& root, const QString& name) {
    std::string path = "images/icons/" + name.toStdString() + ".svg";
    for (const std::string& file : {path, std::string("images/icons/LICENSE-lucide.txt")}) {
        const auto target = pathInside(root, file);
        if (!target) return failure("outside-project", file, Notice("This path leads outside the project."));
        if (QFileInfo::exists(*target)) continue;
        if (const auto copied = copyBytes(iconsFolder() + '/' + qs(fileNameOf(file)), *target); !copied)
            return tl::unexpected(copied.error());
    }
    return path;
}

Result<void> createProject(const QString& folder, const QString& example, const QString& calendar,
                           const QString& name) {
    const QDir target(QFileInfo(folder).absoluteFilePath());
    const QString title = name.isEmpty() ? target.dirName() : name;
    if (auto empty = checkEmpty(folder); !empty) return empty;
    if (example == "blank") return writeBytes(target.filePath(qs(headFile)), canonicalText(blankHead(title, calendar)));
    if (example == "settlement" && QDir().mkpath(target.path()))
        return createSettlement(target.path(), blankHead(title, calendar));
    if (!exampleNames().contains(example)) {
        std::vector<std::string> known = {"blank", "settlement"};
        for (const QString& one : exampleNames()) known.push_back(one.toStdString());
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
