#include "model/editor/preview/recordings.h"

#include "model/compile/export.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/editor/preview/preview.h"
#include "model/preview/playthrough_file.h"

namespace befall {

QString Recordings::open(const QString& path) {
    document().catchUp();
    const Result<Recording> recording = readPlaythrough(typedPath(project(), path), compiled().rules);
    if (!recording) {
        const QString words = Wording::notice(recording.error().message);
        return recording.error().line > 1 ? tr("Line %1: %2").arg(recording.error().line).arg(words) : words;
    }
    Project noted = project();
    const int added = addNotes(
        noted, compiled(), recording->notes,
        [](const PlayNote& note) {
            return tr("In turn %1: %2").arg(QString::number(note.turn), qs(note.text)).toStdString();
        },
        tr("A tester").toStdString());
    if (added > 0)
        document().apply(tr("Add a tester’s notes"), {}, [&](Document::Draft& draft) { draft.project = noted; });
    singleton<Preview>().show(recording->script);
    singleton<Navigation>().setScreen("events");
    Q_EMIT singleton<Workspace>().done(
        added > 0 ? tr("The preview shows that playthrough. Notes that became comments: %1.").arg(added)
                  : tr("The preview shows that playthrough."));
    return {};
}

QString Recordings::save(const QString& path) {
    Script script = singleton<Preview>().script();
    if (!script.save) script.scenario = singleton<Preview>().scenario().toStdString();
    const Result<void> written =
        writeOutside(project(), typedPath(project(), path), recordingJson({script}).dump(1) + '\n');
    if (!written) return Wording::notice(written.error().message);
    Q_EMIT singleton<Workspace>().done(tr("Wrote %1").arg(path));
    return {};
}

} // namespace befall
