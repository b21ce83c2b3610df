#include "model/editor/forecast/verdicts.h"

#include "model/edit/creation.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"

namespace befall {
namespace {

constexpr std::size_t mostShares = 20;

ShareRow shareRow(const QString& title, const Share& share, const Address& node = {}) {
    return {.title = title,
            .shareText = ForecastWording::percent(share.value),
            .margin = ForecastWording::margin(share),
            .run = ForecastController::runOf(share.witness, node)};
}

std::string endingPath(const Ending& ending) { return ending.node ? ending.node->path : ""; }

Share shareOfEnding(const Forecast& forecast, const std::string& path) {
    const auto found = std::ranges::find(forecast.endings, path, [](const Ending& one) { return endingPath(one); });
    return found == forecast.endings.end() ? Share::of(0, forecast.runs, {}) : found->share;
}

Chip besideChip(const std::string& player, double share, const QString& tone) {
    return {qs(player) + ": " + ForecastWording::percent(share), tone};
}

} // namespace

Address Verdicts::testList() const {
    const std::string id = forecastController().setup().scenario;
    for (const std::string& file : project().filesIn("scenarios"))
        if (idOf(project().json(file)) == id) return {file, "/expect"};
    return {};
}

QString Verdicts::addTest() {
    Address added;
    document().apply(tr("Add a balance test"), {}, [&](Document::Draft& draft) {
        Address list = testList();
        if (list.file.empty())
            list = addFile(draft.project, compiled(), "scenarios", "start", Json::object()).child("expect");
        constexpr int usualShare = 90;
        added = appendItem(draft.project, list,
                           {{"that", ""}, {"at", forecastController().turns()}, {"at_least", usualShare}});
    });
    return addressText(added);
}

ShareRow Verdicts::testRow(const Address& test, const Verdict* verdict) const {
    if (!verdict) return {.key = addressText(test), .title = tr("Not a test yet"), .state = "unknown"};
    const Verdict* earlier = before() ? before()->find(*verdict) : nullptr;
    const double percent = 100 * verdict->share.value;
    const double reach = 100 * verdict->share.margin;
    ShareRow row = shareRow(ForecastWording::test(document(), *verdict), verdict->share);
    row.key = addressText(test);
    row.state = verdict->holds ? "holds" : "fails";
    if (earlier) row.change = ForecastWording::change(percent, 100 * earlier->share.value, reach);
    row.wanted =
        ForecastWording::wanted(*verdict->test) + (verdict->isClose() ? " · " + tr("too close to be sure") : "");
    row.run = ForecastController::runOf(verdict->telling());
    for (const auto& [name, forecast] : beside())
        if (const Verdict* theirs = forecast ? forecast->find(*verdict) : nullptr)
            row.beside.append(besideChip(name, theirs->share.value, theirs->holds ? "gain" : "loss"));
    return row;
}

std::vector<std::string> Verdicts::endingPaths() const {
    std::vector<std::string> paths;
    const auto addFrom = [&](const Forecast* forecast) {
        for (const Ending& ending : forecast ? std::span(forecast->endings) : std::span<const Ending>())
            if (paths.size() < mostShares && std::ranges::count(paths, endingPath(ending)) == 0)
                paths.push_back(endingPath(ending));
    };
    addFrom(now());
    for (const PlayerForecast& player : beside()) addFrom(player.forecast.get());
    return paths;
}

QString Verdicts::endingTitle(const std::string& path) const {
    return path.empty() ? tr("Before the first turn") : Wording::place(document(), document().addressOf(path));
}

void Verdicts::listEndings() {
    QList<ShareRow> endings;
    QList<PlayerEndings> byPlayer;
    const std::vector<std::string> paths = now() ? endingPaths() : std::vector<std::string>();
    const std::set<std::string> inFixedOrder(paths.begin(), paths.end()); // so that each keeps its colour
    const auto addPlayer = [&](const QString& title, const Forecast& forecast) {
        PlayerEndings& own = byPlayer.emplace_back(PlayerEndings{QString::number(byPlayer.size()), title});
        double from = 0;
        const auto addPart = [&](const QString& name, int shade, double share) {
            own.parts.append({name, shade, std::exchange(from, from + share), share, ForecastWording::percent(share)});
        };
        double ended = 0;
        for (const std::string& path : inFixedOrder)
            addPart(endingTitle(path), static_cast<int>(own.parts.size()), shareOfEnding(forecast, path).value);
        for (const Ending& ending : forecast.endings) ended += ending.share.value;
        if (ended - from > 1e-9) addPart(tr("Other endings"), static_cast<int>(own.parts.size()), ended - from);
        addPart(tr("Still going"), -1, std::max(0.0, std::round((1 - ended) * 1e9) / 1e9));
    };
    for (const std::string& path : paths) {
        ShareRow& row = endings.emplace_back(shareRow(endingTitle(path), shareOfEnding(*now(), path),
                                                      path.empty() ? Address() : document().addressOf(path)));
        for (const auto& [name, forecast] : beside())
            if (forecast) row.beside.append(besideChip(name, shareOfEnding(*forecast, path).value, "quiet"));
    }
    if (!paths.empty()) addPlayer(singleton<PlayersBeside>().labelOf(forecastController().player()), *now());
    for (const auto& [name, forecast] : beside())
        if (forecast && !paths.empty()) addPlayer(qs(name), *forecast);
    endings_.assign(endings);
    endingsByPlayer_.assign(byPlayer);
}

void Verdicts::refresh() {
    const Address list = testList();
    const bool isOfScenario = now() && now()->plan.scenario().id == forecastController().setup().scenario;
    QList<ShareRow> tests;
    for (Index i = 0; i < listIn(project().json(list.file), "expect").size(); ++i)
        tests.append(testRow(list.child(i), isOfScenario ? now()->verdictAt(i) : nullptr));
    rows()->assign(tests);
    QList<ShareRow> faults;
    if (const Forecast* forecast = now()) {
        for (const auto& [fault, share] :
             std::span(forecast->faults).first(std::min(forecast->faults.size(), mostShares))) {
            const Address address = document().addressOf(fault.path);
            const QString place = address.file.empty() ? qs(fault.path) : Wording::place(document(), address);
            faults.append(shareRow(place + ": " + Wording::notice(fault.message), share, address));
        }
    }
    listEndings();
    faults_.assign(faults);
    Q_EMIT changed();
}

} // namespace befall
