#pragma once

#include "model/balance/words.h"
#include "model/editor/forecast/players_beside.h"

namespace befall {

/// Writes what the Forecast screen shows as one web page.
class ForecastReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit ForecastReport(QQmlEngine& engine)
        : document_(singletonOf<Document>(engine)), controller_(singletonOf<ForecastController>(engine)),
          beside_(singletonOf<PlayersBeside>(engine)) {}
    static ForecastReport* create(QQmlEngine* engine, QJSEngine* /*script*/) { return new ForecastReport(*engine); }

    /// Gives why it could not be written, or nothing.
    Q_INVOKABLE [[nodiscard]] QString write(const QString& path) const;
    Q_INVOKABLE [[nodiscard]] QString usualPath() const { return document_.project().root + "/export/forecast.html"; }

    struct Answer {
        std::shared_ptr<const ReportSection> section; ///< null until it is asked
        bool isStale = false;
    };
    std::map<std::string, Answer> answers; ///< by the name of each question

private:
    Document& document_;
    ForecastController& controller_;
    PlayersBeside& beside_;
};

} // namespace befall
