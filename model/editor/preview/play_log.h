#pragma once

#include "model/editor/preview/play_view.h"

namespace befall {

/// The log by season, the latest season first.
class PlayLog : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool showsHidden READ showsHidden WRITE setShowsHidden NOTIFY changed)
    /// The key of the last entry.
    Q_PROPERTY(QString latest MEMBER latest_ NOTIFY changed)
    /// In a run from the forecast, the key of the selected card's entry in the last turn.
    Q_PROPERTY(QString sought MEMBER sought_ NOTIFY changed)

public:
    using PlayView::PlayView;
    [[nodiscard]] bool showsHidden() const { return showsHidden_; }
    void setShowsHidden(bool shows) { setInput(showsHidden_, shows); }

protected:
    QList<QVariantMap> describe() override;

private:
    [[nodiscard]] QVariantMap entryRow(const Entry& entry) const;
    [[nodiscard]] QVariantMap stoppedRow(const StoppedFire& stopped) const;
    [[nodiscard]] QVariantList chipsOf(const Entry& entry) const;
    [[nodiscard]] QVariantMap changeChip(const Change& change) const;

    QString latest_;
    QString sought_;
    bool showsHidden_ = false;
};

} // namespace befall
