#pragma once

#include "model/compile/export.h"
#include "model/editor/document/view.h"

namespace befall {

/// The export dialog: what would be written, and what it would do to players' saves.
class Exporter : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    /// path, against, withStandIns and withPictures. They are remembered for each project.
    Q_PROPERTY(QVariant choices READ choices NOTIFY changed)
    /// errors, warnings, standIns, start, and languages as {tag, label, isOn, isSource}.
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)
    /// Made on a worker: isReady, summary, saves, isReplaced (the pack compared with), and impacts as {text, isLoss}.
    Q_PROPERTY(QVariant trial READ trial NOTIFY trialChanged)

public:
    using View::View;

    Q_INVOKABLE void recall();
    Q_INVOKABLE void choose(const QString& key, const QVariant& value);
    Q_INVOKABLE void toggleLanguage(const QString& tag);
    Q_INVOKABLE bool write();

    [[nodiscard]] QVariant choices() const { return choices_; }
    [[nodiscard]] QVariant facts() const { return facts_; }
    [[nodiscard]] QVariant trial() const { return trial_; }

Q_SIGNALS:
    void changed();
    void trialChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] QString fileOf(const char* key) const;
    [[nodiscard]] std::set<std::string> leftOut() const;
    void tryOut();
    void showImpacts(const Result<std::vector<Impact>>& impacts, const QString& older);

    QVariantMap choices_ = {{"path", ""}, {"against", ""}, {"withStandIns", false}, {"withPictures", true}};
    QVariantMap facts_ = {
        {"errors", 0}, {"warnings", 0}, {"standIns", ""}, {"start", ""}, {"languages", QVariantList()}};
    QVariantMap trial_ = {
        {"isReady", false}, {"summary", ""}, {"saves", ""}, {"isReplaced", false}, {"impacts", QVariantList()}};
    Worker worker_;
};

} // namespace befall
