#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"
#include "model/exchange/import.h"

namespace befall {

/// Exports strings, and imports them after showing what would change.
class StringExchange : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    /// key, language, before, after and state of each translation that would change.
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    /// error, code, unchanged, unmatched, notes
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)

public:
    using View::View;

    /// In the project's `export` folder.
    Q_INVOKABLE [[nodiscard]] QString pathFor(const QString& format, const QString& language) const;
    /// Gives `error`, or `path` and `notes`.
    Q_INVOKABLE QVariant exportTo(const QString& path, const QString& format, const QString& language);
    Q_INVOKABLE void preview(const QString& path, const QString& language, const QString& encoding);
    Q_INVOKABLE void apply();

    [[nodiscard]] Rows* rows() { return &rows_; }
    [[nodiscard]] QVariant facts() const { return facts_; }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    void show(const Result<ImportPlan>& plan);

    ReadOptions options_;
    std::shared_ptr<const ImportPlan> plan_ = std::make_shared<ImportPlan>();
    QVariantMap facts_ = {{"error", ""}, {"code", ""}, {"unchanged", 0}, {"unmatched", 0}, {"notes", QStringList()}};
    Rows rows_{this};
    Worker worker_;
};

} // namespace befall
