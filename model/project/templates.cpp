#include "model/project/templates.h"

#include "model/project/canonical.h"
#include "model/project/disk.h"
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

} // namespace

QString examplesFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" BEFALL_DATA_FROM_BIN "/examples");
}

QStringList exampleNames() { return QDir(examplesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name); }

Result<void> createProject(const QString& folder, const QString& example) {
    const QDir target(QFileInfo(folder).absoluteFilePath());
    // A fresh git repository counts as empty.
    if (QFileInfo(folder).isFile() || !target.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot))
        return failure("not-empty", folder.toStdString(),
                       "A new project needs a folder that is new or empty, and this one is not.");
    if (example == "blank")
        return writeBytes(target.filePath(qs(headFile)), canonicalText(blankHead(target.dirName())));
    if (!exampleNames().contains(example)) {
        std::vector<std::string> known = {"blank"};
        for (const QString& name : exampleNames()) known.push_back(name.toStdString());
        return failure("unknown-name", folder.toStdString(),
                       "No template " + inQuotes(example.toStdString()) + ". There are: " + join(known, ", ") + "." +
                           didYouMean(example.toStdString(), known));
    }
    const QDir source(examplesFolder() + '/' + example);
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        if (auto copied = readBytes(path).and_then([&](const std::string& bytes) {
                return writeBytes(target.filePath(source.relativeFilePath(path)), bytes);
            });
            !copied)
            return copied;
    }
    return {};
}

Result<std::string> importImage(const QString& root, const QString& picture) {
    std::string relative = QDir(root).relativeFilePath(picture).toStdString();
    if (pathInside(root, relative)) return relative;
    const auto bytes = readBytes(picture);
    if (!bytes) return tl::unexpected(bytes.error());
    const QFileInfo info(picture);
    static const QRegularExpression awkward(R"([\\/:*?"<>|#%]|^\.)");
    const QString stem = info.completeBaseName().replace(awkward, "_");
    for (int copy = 1;; ++copy) {
        std::string name =
            ("images/" + stem + (copy > 1 ? '_' + QString::number(copy) : "") + '.' + info.suffix().toLower())
                .toStdString();
        const auto target = pathInside(root, name);
        if (!target) return failure("outside-project", name, "This path leads outside the project.");
        if (!QFile::exists(*target)) return writeBytes(*target, *bytes).map([&] { return std::string(name); });
        if (readBytes(*target).value_or("") == *bytes) return name;
    }
}

} // namespace befall
