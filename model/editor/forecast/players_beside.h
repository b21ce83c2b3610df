#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/forecast/forecast_controller.h"

namespace befall {

struct PlayerRow {
    BEFALL_ROW(PlayerRow, playerRow)
    BEFALL_PROPERTY(QString, key) ///< see readPlayer
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, note) ///< how many runs it has played, or why none
};

/// The players who stand beside the forecast's own. Some are slow, so they play only while that screen is open.
class PlayersBeside : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)

public:
    PlayersBeside(Document& document, ForecastController& controller);
    static PlayersBeside* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new PlayersBeside(singletonOf<Document>(*engine), singletonOf<ForecastController>(*engine));
    }

    /// Every player that holds these words, as options. The value "+" stands for a new one.
    Q_INVOKABLE [[nodiscard]] QVariantList options(const QString& words) const;
    Q_INVOKABLE [[nodiscard]] QString labelOf(const QString& name) const;
    Q_INVOKABLE void add(const QString& name);
    Q_INVOKABLE void remove(const QString& name);

    /// By row, and named by their labels. One that has not played yet has no forecast.
    [[nodiscard]] std::span<const PlayerForecast> forecasts() const { return forecasts_; }
    [[nodiscard]] Rows* rows() { return &rows_; }

Q_SIGNALS:
    void arrived();

private:
    void open();
    void setNames(const QStringList& names);
    void startIfNeeded();
    void show();

    Document& document_;
    ForecastController& controller_;
    QStringList names_;
    std::map<QString, std::shared_ptr<const Forecast>> latest_;
    std::vector<PlayerForecast> forecasts_;
    std::optional<std::pair<std::shared_ptr<const Rules>, Setup>> begun_;
    Rows rows_{this};
    Worker worker_;
};

} // namespace befall
