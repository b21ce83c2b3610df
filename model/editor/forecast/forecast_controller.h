#pragma once

#include "model/editor/document/row_types.h"
#include "model/editor/forecast/progressive_forecast.h"
#include "model/editor/preview/preview.h"
#include "model/project/change.h"

#include <QTimer>

namespace befall {

/// A run of the forecast that the preview can replay.
struct RunLink {
    BEFALL_ROW(RunLink, runLink)
    BEFALL_PROPERTY(bool, isKnown)
    BEFALL_PROPERTY(QString, seed)
    BEFALL_PROPERTY(int, turn)
    BEFALL_PROPERTY(QString, address) ///< the card to select
    BEFALL_PROPERTY(bool, asksWhy)    ///< whether the preview explains its gates
};

/// For a card or a list's row.
struct BriefForecast {
    BEFALL_ROW(BriefForecast, briefForecast)
    BEFALL_PROPERTY(qreal, share) ///< from 0 to 1, or -1 if it is not known
    BEFALL_PROPERTY(QString, text)
};

/// The forecast of the open project. It is made again after each edit: roughly at once, and then with all the runs.
class ForecastController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString scenario READ scenario WRITE setScenario NOTIFY statusChanged)
    /// See playerNamed.
    Q_PROPERTY(QString player READ player WRITE setPlayer NOTIFY statusChanged)
    Q_PROPERTY(int turns READ turns WRITE setTurns NOTIFY statusChanged)
    Q_PROPERTY(int runs READ runs WRITE setRuns NOTIFY statusChanged)
    /// saved, pinned or none.
    Q_PROPERTY(QString against MEMBER against_ WRITE setAgainst NOTIFY statusChanged)
    /// Whether charts count turns though there is a calendar.
    Q_PROPERTY(bool showsTurns READ showsTurns WRITE setShowsTurns NOTIFY arrived)
    Q_PROPERTY(bool hasPin READ hasPin NOTIFY statusChanged)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY statusChanged)
    /// Why there is no forecast.
    Q_PROPERTY(QString trouble READ trouble NOTIFY statusChanged)
    /// Of the forecast that is shown; 0 if there is none.
    Q_PROPERTY(int runsDone READ runsDone NOTIFY arrived)
    /// Balance tests that fail with all the runs; a rough result would make the count flicker.
    Q_PROPERTY(int failingTests MEMBER failingTests_ NOTIFY arrived)

public:
    ForecastController(Document& document, Preview& preview);
    static ForecastController* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new ForecastController(singletonOf<Document>(*engine), singletonOf<Preview>(*engine));
    }

    /// Compares from now on with the project as it is now.
    Q_INVOKABLE void pin() { compareWith(document_.snapshot().project); }
    /// Pins that version.
    void compareWith(std::shared_ptr<const Project> version);
    Q_INVOKABLE void replay(const befall::RunLink& run);
    /// Selects a card without leaving the screen.
    Q_INVOKABLE void select(const QString& address) { turnTo(address, "forecast"); }
    Q_INVOKABLE [[nodiscard]] befall::BriefForecast briefOf(const QString& address) const;
    /// Gives why the formula cannot have a chart, or nothing.
    Q_INVOKABLE QString addWatch(const QString& formula);
    Q_INVOKABLE void removeWatch(const QString& formula);
    /// Not known without a witness.
    [[nodiscard]] static RunLink runOf(std::optional<Witness> witness, const Address& node = {}, bool asksWhy = false);

    /// It can be a moment behind the project.
    [[nodiscard]] const Comparison& shown() const { return shown_; }
    [[nodiscard]] const Frequency* frequencyOf(const Address& node) const;
    [[nodiscard]] Setup setup() const;
    /// The user's, and one for each variable that points to somebody.
    [[nodiscard]] Setup setupWithWatches() const;
    [[nodiscard]] const QStringList& watches() const { return watches_; }
    [[nodiscard]] bool showsTurns() const { return showsTurns_; }
    void setShowsTurns(bool shows);

    [[nodiscard]] QString scenario() const { return qs(setup().scenario); }
    void setScenario(const QString& id) { change(setup_.scenario, id.toStdString()); }
    [[nodiscard]] QString player() const { return qs(setup_.player); }
    void setPlayer(const QString& name) { change(setup_.player, name.toStdString()); }
    [[nodiscard]] int turns() const { return static_cast<int>(setup_.turns); }
    void setTurns(int turns) { change(setup_.turns, indexOf(std::clamp<double>(turns, 1, limits::forecastTurns))); }
    [[nodiscard]] int runs() const { return static_cast<int>(setup_.runs); }
    void setRuns(int runs) { change(setup_.runs, indexOf(std::clamp<double>(runs, 1, limits::forecastRuns))); }
    void setAgainst(const QString& against) { change(against_, against); }
    [[nodiscard]] bool hasPin() const { return pinned_ != nullptr; }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy() || pause_.isActive(); }
    [[nodiscard]] QString trouble() const { return trouble_; }
    [[nodiscard]] int runsDone() const { return shown_.now ? static_cast<int>(shown_.now->runs) : 0; }

Q_SIGNALS:
    void statusChanged();
    void arrived();

private:
    template <class Setting> void change(Setting& setting, const Setting& value) {
        if (!assignIfChanged(setting, value)) return;
        remember();
        start();
    }
    void open();
    void remember() const;
    void followEdit();
    void turnTo(const QString& address, const QString& screen);
    void start();
    void takeRound(Comparison round, bool isFirst);
    void show(Comparison comparison, const QString& trouble = {});
    [[nodiscard]] std::shared_ptr<const Project> baseline() const;

    Document& document_;
    Preview& preview_;
    Setup setup_;
    QStringList watches_;
    bool showsTurns_ = false;
    QString against_ = "saved";
    std::shared_ptr<const Project> pinned_;
    std::weak_ptr<const Project> comparedWith_;
    Comparison shown_;
    QString trouble_;
    int failingTests_ = 0;
    bool isWanted_ = false;
    Hash roughPrint_ = 0; ///< of the first round of the forecast that is shown
    bool keepsShown_ = false;
    QTimer pause_;
    ProgressiveForecast progressive_;
    Worker worker_;
};

} // namespace befall
