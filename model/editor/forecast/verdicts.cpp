#include "model/editor/forecast/verdicts.h"

#include "model/edit/creation.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"

namespace befall {
namespace {

ShareRow shareRow(const QString& title, const Share& share, const Address& node = {}) {
    return {.title = title,
            .shareText = ForecastWording::percent(share.value),
            .margin = ForecastWording::margin(share),
            .run = ForecastController::runOf(share.witness, node)};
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
    return row;
}

void Verdicts::refresh() {
    const Address list = testList();
    const bool isOfScenario = now() && now()->plan.scenario().id == forecastController().setup().scenario;
    QList<ShareRow> tests;
    for (Index i = 0; i < listIn(project().json(list.file), "expect").size(); ++i)
        tests.append(testRow(list.child(i), isOfScenario ? now()->verdictAt(i) : nullptr));
    rows()->assign(tests);
    QList<ShareRow> endings;
    QList<ShareRow> faults;
    if (const Forecast* forecast = now()) {
        constexpr std::size_t mostListed = 20;
        for (const Ending& ending :
             std::span(forecast->endings).first(std::min(forecast->endings.size(), mostListed))) {
            const Address node = ending.node ? document().addressOf(ending.node->path) : Address{};
            endings.append(shareRow(ending.node ? Wording::place(document(), node) : tr("Before the first turn"),
                                    ending.share, node));
        }
        for (const auto& [fault, share] :
             std::span(forecast->faults).first(std::min(forecast->faults.size(), mostListed))) {
            const Address address = document().addressOf(fault.path);
            const QString place = address.file.empty() ? qs(fault.path) : Wording::place(document(), address);
            faults.append(shareRow(place + ": " + Wording::notice(fault.message), share, address));
        }
    }
    endings_.assign(endings);
    faults_.assign(faults);
    Q_EMIT changed();
}

} // namespace befall
