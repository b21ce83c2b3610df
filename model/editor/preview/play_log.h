#pragma once

#include "model/editor/preview/play_view.h"

namespace befall {

struct LogRow : befall::NodeLook {
    BEFALL_ROW(LogRow, logRow)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(bool, isDim)
    BEFALL_PROPERTY(QString, path)
    BEFALL_PROPERTY(QUrl, picture)
    BEFALL_PROPERTY(QList<befall::Chip>, chips)
    BEFALL_PROPERTY(QString, context) ///< the title of its event
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, heading) ///< of its turn, on the first row of that
};

/// The log by season, the latest season first.
class PlayLog : public befall::PlayView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool showsHidden MEMBER showsHidden_ WRITE setShowsHidden NOTIFY changed)
    /// The key of the last entry.
    Q_PROPERTY(QString latest MEMBER latest_ NOTIFY changed)
    /// In a run from the forecast, the key of the selected card's entry in the last turn.
    Q_PROPERTY(QString sought MEMBER sought_ NOTIFY changed)

public:
    void setShowsHidden(bool shows) { setInput(showsHidden_, shows); }

protected:
    void describe() override;

private:
    [[nodiscard]] LogRow entryRow(const Entry& entry) const;
    [[nodiscard]] LogRow stoppedRow(const StoppedFire& stopped) const;
    [[nodiscard]] QList<Chip> chipsOf(const Entry& entry) const;

    QString latest_;
    QString sought_;
    bool showsHidden_ = false;
};

} // namespace befall
