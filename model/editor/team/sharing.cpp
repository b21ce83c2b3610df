#include "model/editor/team/sharing.h"

#include "model/compile/export.h"
#include "model/edit/creation.h"
#include "model/editor/document/wording.h"
#include "model/publish/playtest.h"
#include "model/script/script.h"
#include "model/sheet/sheet_export.h"

#include <QFileInfo>

namespace befall {

QString Sharing::usualPath(const QString& what) const {
    return project().root + "/export/" + (what == "sheet" ? "events.xlsx" : what + ".html");
}

void Sharing::start(Writing writing) {
    document().catchUp();
    document().noteExported();
    writer_.start(
        [this, writing = std::move(writing), now = document().snapshot()](const std::atomic<bool>& cancelled) {
            return [this, written = writing(now, cancelled)] {
                Q_EMIT changed();
                Q_EMIT finished(written ? QString()
                                        : qs(written.error().file) + ": " + Wording::notice(written.error().message));
            };
        });
    if (!writer_.finishWithin(document().patience())) Q_EMIT changed();
}

QString Sharing::whyNoPlaytest() {
    const auto shell = playtestShell();
    return shell ? QString() : Wording::notice(shell.error().message);
}

void Sharing::writePlaytest(const QString& path, const QString& scenario, const QString& language) {
    start([target = typedPath(project(), path), id = scenario.toStdString(),
           tag = language.toStdString()](const Document::Snapshot& now, const auto&) {
        return playtestOf(*now.project, *now.compiled, id, tag).and_then([&](const std::string& page) {
            return writeOutside(*now.project, target, page);
        });
    });
}

void Sharing::write(const QString& path, const QString& language, const QString& group) {
    const std::string format = QFileInfo(path.trimmed()).suffix().toLower().toStdString();
    const bool isSheet = format == "xlsx" || format == "csv";
    if (!isSheet && format != "html" && format != "md") {
        Q_EMIT finished(tr("The file’s name must end in .html, .md, .xlsx or .csv."));
        return;
    }
    const ScriptOptions options{language.toStdString(),
                                group.isEmpty() ? std::nullopt : std::optional(group.toStdString())};
    start([=, target = typedPath(project(), path)](const Document::Snapshot& now, const std::atomic<bool>& cancelled) {
        const Project& project = *now.project;
        const auto asSheet = [&](const std::vector<std::string>& files) {
            return writeEventSheet(project, files, format, target);
        };
        const auto asScript = [&](const EventScript& script) {
            return cancelled ? Result<void>() : writeScript(script, project, target);
        };
        return isSheet ? eventFilesIn(project, options.group).and_then(asSheet)
                       : scriptOf(project, *now.compiled, options).and_then(asScript);
    });
}

void Sharing::cancel() {
    writer_.cancel();
    Q_EMIT changed();
}

} // namespace befall
