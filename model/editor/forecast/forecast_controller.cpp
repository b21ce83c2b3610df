#include "model/editor/forecast/forecast_controller.h"

#include "model/edit/paths.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/settings.h"
#include "model/editor/document/wording.h"

#include <QSettings>

namespace befall {

ForecastController::ForecastController(Document& document, Preview& preview) : document_(document), preview_(preview) {
    constexpr int pauseInTyping = 400; // ms
    pause_.setSingleShot(true);
    pause_.setInterval(pauseInTyping);
    connect(&pause_, &QTimer::timeout, this, &ForecastController::start);
    connect(&document, &Document::loaded, this, &ForecastController::open);
    connect(&document, &Document::compiledAgain, this, &ForecastController::followEdit);
    connect(&document, &Document::changed, this, [this] {
        if (!document_.isCompiling() && !pause_.isActive() && comparedWith_.lock() != baseline()) followEdit();
    });
    connect(&document, &Document::focusChanged, this, [this] {
        if (document_.focus().screen == "forecast" && assignIfChanged(isWanted_, true)) start();
    });
    open();
}

void ForecastController::open() {
    const QVariantMap kept = QSettings().value(Settings::keyFor("forecast", document_.project())).toMap();
    setup_ = {};
    if (!kept.isEmpty())
        setup_ = {kept["scenario"].toString().toStdString(), kept["player"].toString().toStdString(),
                  std::clamp<Index>(kept["turns"].toUInt(), 1, limits::forecastTurns),
                  std::clamp<Index>(kept["runs"].toUInt(), 1, limits::forecastRuns)};
    watches_ = kept["watches"].toStringList();
    showsTurns_ = kept["showsTurns"].toBool();
    against_ = "saved";
    pinned_ = nullptr;
    // A forecast of more takes minutes of a core, so it waits until the user looks for it.
    constexpr std::size_t mostUnasked = 2000;
    isWanted_ = document_.isOpen() && document_.events().entries().size() <= mostUnasked;
    show({});
    start();
}

void ForecastController::remember() const {
    QSettings().setValue(Settings::keyFor("forecast", document_.project()),
                         QVariantMap{{"scenario", qs(setup_.scenario)},
                                     {"player", player()},
                                     {"turns", turns()},
                                     {"runs", runs()},
                                     {"watches", watches_},
                                     {"showsTurns", showsTurns_}});
}

Setup ForecastController::setup() const {
    Setup present = setup_;
    present.scenario = document_.compiled().rules->scenarioOrDefault(setup_.scenario).id;
    return present;
}

Setup ForecastController::setupWithWatches() const {
    Setup present = setup();
    for (const QString& formula : watches_) present.watches.push_back(formula.toStdString());
    for (const Variable& variable : document_.schema().variables)
        if (variable.type.is(Type::Base::Entity) && !variable.keys && !watches_.contains(qs(variable.id)))
            present.watches.push_back(variable.id);
    return present;
}

QString ForecastController::addWatch(const QString& formula) {
    document_.catchUp();
    const Rules& rules = *document_.compiled().rules;
    const QString own = formula.trimmed();
    const auto watch = Watch::read(own.toStdString(), rules.schema(), rules.scenarioOrDefault(setup_.scenario));
    if (!watch) return Wording::notice(watch.error());
    if (!watches_.contains(own)) change(watches_, QStringList{own} + watches_);
    return {};
}

void ForecastController::removeWatch(const QString& formula) {
    QStringList others = watches_;
    others.removeAll(formula);
    change(watches_, others);
}

void ForecastController::setShowsTurns(bool shows) {
    showsTurns_ = shows;
    remember();
    Q_EMIT arrived();
}

std::shared_ptr<const Project> ForecastController::baseline() const {
    if (against_ == "pinned") return pinned_;
    return against_ == "saved" && document_.isDirty() ? document_.snapshot().saved : nullptr;
}

void ForecastController::compareWith(std::shared_ptr<const Project> version) {
    pinned_ = std::move(version);
    against_ = "pinned";
    start();
}

void ForecastController::followEdit() {
    if (!document_.isLarge() || !isWanted_) {
        start();
        return;
    }
    worker_.cancel();
    pause_.start();
    Q_EMIT statusChanged();
}

void ForecastController::start() {
    pause_.stop();
    worker_.cancel();
    comparedWith_ = baseline();
    const Setup wanted = setupWithWatches();
    const auto plan = wanted.planFor(document_.compiled().rules);
    if (!plan) show({}, Wording::notice(plan.error()));
    if (plan && isWanted_) {
        const ProgressiveForecast::Request request{wanted, *plan, document_.snapshot().compiled, baseline()};
        worker_.start([this, request](const std::atomic<bool>& cancelled) -> Worker::Delivery {
            bool isFirst = true;
            try {
                Comparison last = progressive_.play(request, cancelled, [&](Comparison round) {
                    worker_.post([this, round = std::move(round), first = std::exchange(isFirst, false)] {
                        takeRound(round, first);
                    });
                });
                return [this, last = std::move(last)] { show(last); };
            } catch (const NoticeError& error) {
                return [this, notice = error.notice] { show({}, Wording::notice(notice)); };
            } catch (const std::exception& error) {
                return [this, message = QString(error.what())] { show({}, message); };
            }
        });
    }
    Q_EMIT statusChanged();
}

// Most edits, such as those of texts, change no number. Then the refined numbers stay, and do not flicker.
void ForecastController::takeRound(Comparison round, bool isFirst) {
    if (isFirst) {
        const Hash print = mix(fingerprintOf(*round.now), setup_.runs);
        keepsShown_ = !assignIfChanged(roughPrint_, print) && shown_.now;
    }
    if (!keepsShown_ || round.now->runs >= shown_.now->runs) show(std::move(round));
}

void ForecastController::show(Comparison comparison, const QString& trouble) {
    const auto before = std::make_shared<Comparison>(std::move(shown_));
    shown_ = std::move(comparison);
    trouble_ = trouble;
    if (!shown_.now)
        failingTests_ = 0;
    else if (shown_.now->runs == setup_.runs)
        failingTests_ = static_cast<int>(std::ranges::count(shown_.now->verdicts, false, &Verdict::holds));
    Q_EMIT arrived();
    Q_EMIT statusChanged();
    if (document_.isLarge() && !worker_.isBusy()) worker_.discard(before);
}

const Frequency* ForecastController::frequencyOf(const Address& node) const {
    if (!shown_.now || shown_.now->ranAway || node.file.empty()) return nullptr;
    const Node* found = shown_.now->plan.rules->findNode(pathOf(document_.project(), node), true);
    return found && shown_.now->paths[found->place].node ? &shown_.now->paths[found->place] : nullptr;
}

BriefForecast ForecastController::briefOf(const QString& address) const {
    const Frequency* own = frequencyOf(addressFrom(address));
    return {.share = own ? own->seen.value : -1, .text = own ? ForecastWording::brief(*own, shown_.now->runs) : ""};
}

RunLink ForecastController::runOf(std::optional<Witness> witness, const Address& node, bool asksWhy) {
    if (!witness) return {};
    return {true, QString::number(witness->seed), static_cast<int>(witness->turn), addressText(node), asksWhy};
}

void ForecastController::replay(const RunLink& run) {
    if (!run.isKnown) return;
    turnTo(run.address, "events");
    preview_.showRun(setup(), {run.seed.toULongLong(), static_cast<Index>(run.turn)});
    preview_.setAsksWhy(run.asksWhy);
}

void ForecastController::turnTo(const QString& address, const QString& screen) {
    Focus focus = document_.focus();
    focus.turnTo(addressFrom(address));
    focus.screen = screen;
    document_.setFocus(focus);
}

} // namespace befall
