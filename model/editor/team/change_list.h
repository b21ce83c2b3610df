#pragma once

#include "model/editor/document/view.h"
#include "model/editor/team/change_row.h"

namespace befall {

/// What differs from the last save, a commit or another folder.
class ChangeList : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    /// `saved`, `reload`, a commit's id or a folder.
    Q_PROPERTY(QString against READ against WRITE setAgainst NOTIFY changed)
    Q_PROPERTY(QVariantList versions READ versions NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)
    /// It is in git, which does not yet merge its files by id.
    Q_PROPERTY(bool canSetUpMerging MEMBER canSetUpMerging_ NOTIFY changed)

public:
    void componentComplete() override;

    /// Looks at git again.
    Q_INVOKABLE void findVersions();
    Q_INVOKABLE void revert(const QString& key);
    Q_INVOKABLE void compareForecast();
    Q_INVOKABLE void setUpMerging();

    [[nodiscard]] QString against() const { return against_; }
    void setAgainst(const QString& against);
    [[nodiscard]] QVariantList versions() const;
    [[nodiscard]] bool isBusy() const { return comparer_.isBusy() || finder_.isBusy(); }

protected:
    void refresh() override;

private:
    /// Null until a commit or a folder has been read.
    [[nodiscard]] std::shared_ptr<const Project> older() const;

    QString against_ = "saved";
    QVariantList commits_;
    QString trouble_;
    bool canSetUpMerging_ = false;
    std::shared_ptr<const Project> opened_;
    std::shared_ptr<const Differences> shown_;
    Worker comparer_;
    Worker finder_;
};

} // namespace befall
