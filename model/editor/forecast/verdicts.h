#pragma once

#include "model/editor/forecast/forecast_view.h"

namespace befall {

struct ShareRow {
    BEFALL_ROW(ShareRow, shareRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, shareText)
    BEFALL_PROPERTY(QString, margin)
    BEFALL_PROPERTY(befall::RunLink, run)
    BEFALL_PROPERTY(QList<befall::Chip>, beside) ///< the share of each other player
    BEFALL_PROPERTY(QString, state)              ///< these three only for a balance test
    BEFALL_PROPERTY(QString, change)
    BEFALL_PROPERTY(QString, wanted)
};

struct EndingPart {
    BEFALL_ROW(EndingPart, endingPart)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(int, shade) ///< -1 for the runs that go on
    BEFALL_PROPERTY(qreal, from)
    BEFALL_PROPERTY(qreal, share)
    BEFALL_PROPERTY(QString, shareText)
};

/// How one player's runs end. All players have the same parts.
struct PlayerEndings {
    BEFALL_ROW(PlayerEndings, playerEndings)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QList<befall::EndingPart>, parts)
};

/// How the runs came out. Its rows are the scenario's balance tests, also those that cannot be judged yet.
class Verdicts : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Rows* endings READ endings CONSTANT)
    Q_PROPERTY(befall::Rows* endingsByPlayer READ endingsByPlayer CONSTANT)
    Q_PROPERTY(befall::Rows* faults READ faults CONSTANT)

public:
    /// Gives its address. A project without a scenario gets one.
    Q_INVOKABLE QString addTest();
    [[nodiscard]] Rows* endings() { return &endings_; }
    [[nodiscard]] Rows* endingsByPlayer() { return &endingsByPlayer_; }
    [[nodiscard]] Rows* faults() { return &faults_; }

protected:
    void refresh() override;

private:
    [[nodiscard]] Address testList() const;
    [[nodiscard]] ShareRow testRow(const Address& test, const Verdict* verdict) const;
    /// Of all the players, by path; the commonest of the forecast's own come first.
    [[nodiscard]] std::vector<std::string> endingPaths() const;
    [[nodiscard]] QString endingTitle(const std::string& path) const;
    void listEndings();

    Rows endings_{this};
    Rows endingsByPlayer_{this};
    Rows faults_{this};
};

} // namespace befall
