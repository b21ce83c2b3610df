#include "model/editor/team/sharing.h"

#include "model/edit/creation.h"
#include "model/editor/document/wording.h"
#include "model/script/script.h"
#include "model/sheet/sheet_export.h"

#include <QFileInfo>

namespace befall {

QString Sharing::usualPath(const QString& format) const {
    return project().root + (format == "html" || format == "md" ? "/export/script." : "/export/events.") + format;
}

void Sharing::write(const QString& path, const QString& language, const QString& group) {
    const std::string format = QFileInfo(path.trimmed()).suffix().toLower().toStdString();
    const bool isSheet = format == "xlsx" || format == "csv";
    if (!isSheet && format != "html" && format != "md") {
        Q_EMIT finished(tr("The file’s name must end in .html, .md, .xlsx or .csv."));
        return;
    }
    document().catchUp();
    const ScriptOptions options{language.toStdString(),
                                group.isEmpty() ? std::nullopt : std::optional(group.toStdString())};
    writer_.start([=, this, target = typedPath(project(), path),
                   now = document().snapshot()](const std::atomic<bool>& cancelled) {
        const Project& project = *now.project;
        const auto asSheet = [&](const std::vector<std::string>& files) {
            return writeEventSheet(project, files, format, target);
        };
        const auto asScript = [&](const EventScript& script) {
            return cancelled ? Result<void>() : writeScript(script, project, target);
        };
        const Result<void> written = isSheet ? eventFilesIn(project, options.group).and_then(asSheet)
                                             : scriptOf(project, *now.compiled, options).and_then(asScript);
        return [this, written] {
            Q_EMIT changed();
            Q_EMIT finished(written ? QString()
                                    : qs(written.error().file) + ": " + Wording::notice(written.error().message));
        };
    });
    if (!writer_.finishWithin(document().patience())) Q_EMIT changed();
}

void Sharing::cancel() {
    writer_.cancel();
    Q_EMIT changed();
}

} // namespace befall
