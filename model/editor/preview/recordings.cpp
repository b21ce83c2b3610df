#include "model/editor/preview/recordings.h"

#include "model/compile/export.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/editor/preview/preview.h"
#include "model/preview/playthrough_file.h"
#include "runtime/save/world_json.h"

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
    Replay replay(compiled().rules, recording->script);
    replay.world().journal().logging = false;
    (void)replay.finish(recording->script);
    QStringList others;
    for (const Json& one : differencesAtEnd(*recording, replay.world()))
        others.append(tr("%1 was %2, and is now %3")
                          .arg(qs(Wording::codeWords(document()).formula(stringIn(one, "id"))),
                               typedText(one["recorded"]), typedText(one["now"])));
    const QString notes = added > 0 ? tr("Notes that became comments: %1.").arg(added) + ' ' : QString();
    Q_EMIT singleton<Workspace>().done(
        notes + (others.isEmpty() ? tr("The preview shows that playthrough.")
                                  : tr("With today’s events it ends otherwise: %1.").arg(others.mid(0, 3).join("; "))));
    return {};
}

QString Recordings::save(const QString& path) {
    Script script = singleton<Preview>().script();
    if (!script.save) script.scenario = singleton<Preview>().scenario().toStdString();
    const World* shown = singleton<Preview>().world();
    const Recording recording{script, {}, shown ? valuesJson(*shown, 0) : Json()};
    const Result<void> written = writeOutside(project(), typedPath(project(), path), recordingText(recording));
    if (!written) return Wording::notice(written.error().message);
    Q_EMIT singleton<Workspace>().done(tr("Wrote %1").arg(path));
    return {};
}

} // namespace befall
