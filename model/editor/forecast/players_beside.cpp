#include "model/editor/forecast/players_beside.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/settings.h"
#include "model/editor/document/wording.h"

#include <QSettings>

namespace befall {
namespace {

using Tell = std::function<void(const QString& name, std::shared_ptr<const Forecast>)>;

/// In turns and with ever more runs, so that a slow player holds up no other for long.
void playAll(const std::map<QString, Plan>& plans, Index mostRuns, const std::atomic<bool>& cancelled,
             const Tell& tell) {
    std::map<QString, Forecaster> forecasters;
    for (const auto& [name, plan] : plans) forecasters.try_emplace(name, plan, spareCores());
    for (Index rounds = 1; !forecasters.empty(); rounds *= 2) {
        for (auto own = forecasters.begin(); own != forecasters.end();) {
            const Index runs = std::min(mostRuns, own->second.batchSize() * rounds);
            own->second.playTo(runs, cancelled);
            if (cancelled) return;
            tell(own->first, std::make_shared<const Forecast>(own->second.result()));
            own = runs == mostRuns ? forecasters.erase(own) : std::next(own);
        }
    }
}

} // namespace

PlayersBeside::PlayersBeside(Document& document, ForecastController& controller)
    : document_(document), controller_(controller) {
    connect(&document, &Document::loaded, this, &PlayersBeside::open);
    connect(&document, &Document::focusChanged, this, &PlayersBeside::startIfNeeded);
    connect(&controller, &ForecastController::statusChanged, this, &PlayersBeside::startIfNeeded);
    open();
}

void PlayersBeside::open() {
    latest_.clear();
    setNames(QSettings().value(Settings::keyFor("beside", document_.project())).toStringList());
}

QString PlayersBeside::labelOf(const QString& name) const {
    const QMap<QString, QString> plain = {{"random", tr("Random player")},
                                          {"first", tr("Takes the first choice")},
                                          {"last", tr("Takes the last choice")},
                                          {"ignore", tr("Ignores offers")}};
    const Schema& schema = document_.schema();
    if (const auto named = schema.players.findEvenIfRenamed(name.toStdString()))
        return Wording::label(schema, schema.players[*named]);
    if (!name.contains(':')) return plain.value(name, name);
    return (name.startsWith("plan:") ? tr("Plans ahead for %1") : tr("Seeks the most %1"))
        .arg(qs(Wording::codeWords(document_).formula(name.section(':', 1).toStdString())));
}

QVariantList PlayersBeside::options(const QString& words) const {
    constexpr qsizetype mostOptions = 100;
    const Schema& schema = document_.schema();
    QVariantList all;
    const auto offer = [&](const QString& name, const QString& icon) {
        if (const QString label = all.size() < mostOptions ? labelOf(name) : "";
            !label.isEmpty() && holdsWords(label, words))
            all.append(option(name, label, {}, icon));
    };
    offer("random", "dices");
    for (const NamedPlayer& player : schema.players) offer(qs(player.id), "user");
    if (const QString label = tr("A player of my own…"); holdsWords(label, words))
        all.append(option("+", label, {}, "plus"));
    for (const char* name : {"first", "last", "ignore"}) offer(name, "list");
    for (const Variable& variable :
         std::span(schema.variables.begin(), schema.variables.end()).subspan(firstDeclaredSlot))
        for (const char* way : {"best:", "plan:"})
            if (variable.type.isNumeric() && !variable.keys) offer(way + qs(variable.id), "target");
    if (all.isEmpty())
        for (const char* way : {"best:", "plan:"})
            all.append(option(way + words.trimmed(), labelOf(way + words.trimmed()), {}, "sigma"));
    return all;
}

void PlayersBeside::add(const QString& name) {
    if (!names_.contains(name)) setNames(names_ + QStringList{name});
}

void PlayersBeside::remove(const QString& name) {
    QStringList others = names_;
    others.removeAll(name);
    latest_.erase(name);
    setNames(others);
}

void PlayersBeside::setNames(const QStringList& names) {
    names_ = names;
    if (document_.isOpen()) QSettings().setValue(Settings::keyFor("beside", document_.project()), names_);
    begun_.reset();
    worker_.cancel();
    show();
    startIfNeeded();
}

void PlayersBeside::startIfNeeded() {
    if (names_.isEmpty()) return;
    if (document_.focus().screen != "forecast") {
        if (worker_.isBusy()) begun_.reset();
        worker_.cancel();
        return;
    }
    Setup setup = controller_.setupWithWatches();
    setup.player.clear();
    const std::shared_ptr<const Rules> rules = document_.compiled().rules;
    if (!assignIfChanged(begun_, std::pair(rules, setup))) return;
    std::map<QString, Plan> plans;
    for (const QString& name : names_) {
        setup.player = name.toStdString();
        if (const auto plan = setup.planFor(rules))
            plans.emplace(name, *plan);
        else
            latest_.erase(name);
    }
    worker_.start(
        [this, plans, runs = std::min(setup.runs, usualRuns)](const std::atomic<bool>& cancelled) -> Worker::Delivery {
            try {
                playAll(plans, runs, cancelled, [this](const QString& name, std::shared_ptr<const Forecast> forecast) {
                    worker_.post([this, name, forecast = std::move(forecast)] {
                        latest_[name] = forecast;
                        show();
                    });
                });
            } catch (const NoticeError&) { // the forecast's own player meets the same limit, and says so
                return [this] {
                    latest_.clear();
                    show();
                };
            }
            return [this] { show(); };
        });
    show();
}

void PlayersBeside::show() {
    QList<PlayerRow> rows;
    forecasts_.clear();
    for (const QString& name : names_) {
        const auto own = latest_.find(name);
        const bool hasPlayed = own != latest_.end() && !own->second->ranAway;
        const auto player = playerNamed(name.toStdString(), document_.schema());
        QString note = hasPlayed ? tr("%Ln run(s)", nullptr, static_cast<int>(own->second->runs)) : tr("playing…");
        if (own != latest_.end() && !hasPlayed) note = Wording::notice(own->second->faults[0].fault.message);
        rows.append({name, labelOf(name), player ? note : Wording::notice(player.error())});
        forecasts_.push_back({labelOf(name).toStdString(), hasPlayed ? own->second : nullptr});
    }
    rows_.assign(rows);
    Q_EMIT arrived();
}

} // namespace befall
