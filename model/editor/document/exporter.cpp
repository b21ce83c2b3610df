#include "model/editor/document/exporter.h"

#include "model/editor/document/settings.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/text/locale_data.h"
#include "model/translate/strings.h"

#include <QDir>
#include <QSettings>

namespace befall {

void Exporter::recall() {
    const QVariantMap kept = QSettings().value(Settings::keyFor("export", project())).toMap();
    const QString usual = project().root + "/export/" +
                          qs(safeFileName(idFromWords(document().name().toStdString(), "game"))) + ".pack.json";
    choices_ = {QDir::toNativeSeparators(kept.value("path", usual).toString()),
                kept["against"].toString(),
                kept["withStandIns"].toBool(),
                kept.value("withPictures", true).toBool(),
                kept["leftOut"].toStringList(),
                kept["withDrafts"].toBool()};
    update();
}

void Exporter::choose(const QString& key, const QVariant& value) {
    setByName(choices_, key, value);
    update();
}

void Exporter::toggleLanguage(const QString& tag) {
    QStringList tags = choices_.leftOut;
    if (!tags.removeOne(tag)) tags.append(tag);
    choose("leftOut", tags);
}

std::set<std::string> Exporter::leftOut() const {
    std::set<std::string> tags;
    for (const QString& tag : choices_.leftOut) tags.insert(tag.toStdString());
    return tags;
}

void Exporter::refresh() {
    QStringList standIns;
    for (const Pool& pool : schema().pools)
        if (!pool.exported) standIns.append(qs(pool.id));
    QList<ExportLanguage> languages;
    for (std::size_t i = 0; i < schema().languages.size(); ++i) {
        const std::string& tag = schema().languages[i].tag;
        const QString name = qs(nativeName(tag));
        languages.append({.tag = qs(tag),
                          .label = i == 0 ? tr("%1, the source").arg(name)
                                          : tr("%1, %2% translated").arg(name).arg(compiled().percentTranslated(i - 1)),
                          .isOn = i == 0 || !leftOut().contains(tag),
                          .isSource = i == 0});
        if (const int drafts = i == 0 ? 0 : compiled().progress.locales[i - 1].drafts; drafts > 0)
            languages.back().label += " · " + tr("players will see %n draft(s)", nullptr, drafts);
    }
    const Scenario& start = compiled().rules->defaultScenario();
    facts_ = {.errors = static_cast<int>(compiled().obstacles().size()),
              .warnings = static_cast<int>(compiled().count(Severity::Warning)),
              .drafts = static_cast<int>(std::ranges::count(compiled().units, Status::Draft,
                                                            [](const auto& unit) { return unit.second->status(); })),
              .draftsHaveErrors = !compiled().obstacles(true).empty(),
              .standIns = standIns.join(", "),
              .start = start.id.empty() ? "" : Wording::label(schema(), start),
              .languages = languages};
    Q_EMIT changed();
    tryOut();
}

void Exporter::tryOut() {
    const bool isNamed = !choices_.against.trimmed().isEmpty();
    const QString older = typedPath(project(), isNamed ? choices_.against : choices_.path);
    const bool compares = isNamed || QFileInfo(older).isFile();
    trial_.isReady = false;
    Q_EMIT trialChanged();
    worker_.start([this, older, compares, snapshot = document().snapshot(), tags = leftOut(),
                   withStandIns = choices_.withStandIns,
                   withDrafts = takesDrafts()](const std::atomic<bool>& cancelled) -> Worker::Delivery {
        const auto pack =
            buildPack(*withoutLanguages(*snapshot.project, snapshot.compiled, tags), withStandIns, withDrafts);
        if (!pack || cancelled) return [] {};
        return [this, older, compares, events = pack->eventCount, format = pack->format, pictures = pack->images.size(),
                bytes = std::ssize(pack->bytes), impacts = compares ? impactOf(*pack, older) : std::vector<Impact>()] {
            trial_ = {.isReady = true,
                      .summary = QStringList{tr("%Ln event(s)", nullptr, static_cast<int>(events)),
                                             QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat),
                                             tr("%Ln picture(s)", nullptr, static_cast<int>(pictures)),
                                             tr("format %1").arg(format)}
                                     .join(" · "),
                      .saves = tr("Name the pack that your players have, to see what this update does to their saves."),
                      .isReplaced = compares && impacts && older == typedPath(project(), choices_.path)};
            if (compares) showImpacts(impacts, QFileInfo(older).fileName());
            Q_EMIT trialChanged();
        };
    });
}

void Exporter::showImpacts(const Result<std::vector<Impact>>& impacts, const QString& older) {
    if (!impacts) {
        trial_.saves = tr("%1 cannot be compared with: %2").arg(older, Wording::notice(impacts.error().message));
        return;
    }
    const QMap<std::string, QString> sorts = {
        {"variable", tr("Variable")}, {"field", tr("Field")}, {"kind", tr("Kind")},
        {"value", tr("Value")},       {"event", tr("Event")}, {"choice", tr("Choice")},
        {"outcome", tr("Outcome")},   {"role", tr("Role")},   {"parameter", tr("Parameter")}};
    for (const Impact& impact : *impacts)
        trial_.impacts.append({.text = (sorts[impact.what] + ' ' + Wording::notice(impact.message)).trimmed(),
                               .isLoss = impact.effect != Impact::Effect::Renamed});
    trial_.saves =
        (impacts->empty() ? tr("Saves made with %1 load whole.") : tr("Saves made with %1 load, with these changes:"))
            .arg(older);
}

bool Exporter::write() {
    document().catchUp();
    const QString target = typedPath(project(), choices_.path);
    const QString assets = choices_.withPictures ? QFileInfo(target).absolutePath() : QString();
    const auto written = buildPack(*withoutLanguages(project(), document().snapshot().compiled, leftOut()),
                                   choices_.withStandIns, takesDrafts())
                             .and_then([&](const Pack& pack) { return writePack(project(), pack, target, assets); });
    auto& workspace = singleton<Workspace>();
    if (!written) return workspace.fail(tr("Nothing was exported"), written.error());
    document().noteExported();
    choices_.path = QDir::toNativeSeparators(target);
    QSettings().setValue(Settings::keyFor("export", project()), QVariantMap{{"path", target},
                                                                            {"against", choices_.against},
                                                                            {"withStandIns", choices_.withStandIns},
                                                                            {"withPictures", choices_.withPictures},
                                                                            {"withDrafts", choices_.withDrafts},
                                                                            {"leftOut", choices_.leftOut}});
    Q_EMIT workspace.done(written->isEmpty() ? tr("Exported to %1").arg(choices_.path)
                                             : tr("Exported to %1. The pack that was there is kept as %2.")
                                                   .arg(choices_.path, QFileInfo(*written).fileName()));
    return true;
}

} // namespace befall
