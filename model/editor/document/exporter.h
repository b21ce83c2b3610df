#pragma once

#include "model/compile/export.h"
#include "model/editor/document/view.h"

namespace befall {

/// They are remembered for each project.
struct ExportChoices {
    BEFALL_ROW(ExportChoices, exportChoices)
    BEFALL_PROPERTY(QString, path)
    BEFALL_PROPERTY(QString, against)
    BEFALL_PROPERTY(bool, withStandIns)
    BEFALL_PROPERTY(bool, withPictures)
    BEFALL_PROPERTY(QStringList, leftOut)
    BEFALL_PROPERTY(bool, withDrafts)
};

struct ExportLanguage {
    BEFALL_ROW(ExportLanguage, exportLanguage)
    BEFALL_PROPERTY(QString, tag)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(bool, isOn)
    BEFALL_PROPERTY(bool, isSource)
};

struct ExportFacts {
    BEFALL_ROW(ExportFacts, exportFacts)
    BEFALL_PROPERTY(int, errors)
    BEFALL_PROPERTY(int, warnings)
    BEFALL_PROPERTY(int, drafts)
    BEFALL_PROPERTY(bool, draftsHaveErrors)
    BEFALL_PROPERTY(QString, standIns)
    BEFALL_PROPERTY(QString, start)
    BEFALL_LIST(befall::ExportLanguage, languages)
};

struct ImpactRow {
    BEFALL_ROW(ImpactRow, impactRow)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(bool, isLoss)
};

/// Made on a worker.
struct ExportTrial {
    BEFALL_ROW(ExportTrial, exportTrial)
    BEFALL_PROPERTY(bool, isReady)
    BEFALL_PROPERTY(QString, summary)
    BEFALL_PROPERTY(QString, saves)
    BEFALL_PROPERTY(bool, isReplaced) ///< the pack that it is compared with
    BEFALL_LIST(befall::ImpactRow, impacts)
};

/// The export dialog: what would be written, and what it would do to players' saves.
class Exporter : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::ExportChoices choices MEMBER choices_ NOTIFY changed)
    Q_PROPERTY(befall::ExportFacts facts MEMBER facts_ NOTIFY changed)
    Q_PROPERTY(befall::ExportTrial trial MEMBER trial_ NOTIFY trialChanged)

public:
    Q_INVOKABLE void recall();
    Q_INVOKABLE void choose(const QString& key, const QVariant& value);
    Q_INVOKABLE void toggleLanguage(const QString& tag);
    Q_INVOKABLE bool write();

Q_SIGNALS:
    void trialChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] std::set<std::string> leftOut() const;
    [[nodiscard]] bool takesDrafts() const { return choices_.withDrafts && !facts_.draftsHaveErrors; }
    void tryOut();
    void showImpacts(const Result<std::vector<Impact>>& impacts, const QString& older);

    ExportChoices choices_;
    ExportFacts facts_;
    ExportTrial trial_;
    Worker worker_;
};

} // namespace befall
