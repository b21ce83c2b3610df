#include "model/editor/forecast/verdicts.h"

#include "model/edit/creation.h"
#include "model/editor/document/phrases.h"
#include "model/editor/document/wording.h"
#include "model/editor/forecast/forecast_wording.h"

namespace befall {
namespace {

QVariantMap shareRow(const QString& title, const Share& share, const Address& node = {}) {
    return {{"title", title},
            {"shareText", ForecastWording::percent(share.value)},
            {"margin", ForecastWording::margin(share)},
            {"run", Outlook::runOf(share.witness, node)}};
}

} // namespace

Address Verdicts::testList() const {
    const std::string id = outlook().setup().scenario;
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
        added = appendItem(draft.project, list, {{"that", ""}, {"at", outlook().turns()}, {"at_least", usualShare}});
    });
    return addressText(added);
}

QVariantMap Verdicts::testRow(const Address& test, const Verdict* verdict) const {
    QVariantMap row = {{"key", addressText(test)},
                       {"title", tr("Not a test yet")},
                       {"state", "unknown"},
                       {"shareText", ""},
                       {"margin", ""},
                       {"change", ""},
                       {"wanted", ""},
                       {"run", Outlook::runOf({})}};
    if (!verdict) return row;
    const Verdict* earlier = before() ? before()->find(*verdict) : nullptr;
    const double percent = 100 * verdict->share.value;
    const double reach = 100 * verdict->share.margin;
    row.insert(shareRow(ForecastWording::test(document(), *verdict), verdict->share));
    row.insert({{"state", verdict->holds ? "holds" : "fails"},
                {"change", earlier ? ForecastWording::change(percent, 100 * earlier->share.value, reach) : ""},
                {"wanted", ForecastWording::wanted(*verdict->test) +
                               (verdict->isClose() ? " · " + tr("too close to be sure") : "")},
                {"run", Outlook::runOf(verdict->telling())}});
    return row;
}

void Verdicts::refresh() {
    const Address list = testList();
    const bool isOfScenario = now() && now()->plan.scenario().id == outlook().setup().scenario;
    QList<QVariantMap> tests;
    for (Index i = 0; i < listIn(project().json(list.file), "expect").size(); ++i)
        tests.append(testRow(list.child(i), isOfScenario ? now()->verdictAt(i) : nullptr));
    rows()->assign(tests);
    endings_.clear();
    faults_.clear();
    if (const Forecast* forecast = now()) {
        constexpr std::size_t mostListed = 20;
        for (const Ending& ending :
             std::span(forecast->endings).first(std::min(forecast->endings.size(), mostListed))) {
            const Address node = ending.node ? document().addressOf(ending.node->path) : Address{};
            endings_.append(shareRow(ending.node ? Wording::place(document(), node) : tr("Before the first turn"),
                                     ending.share, node));
        }
        for (const auto& [fault, share] :
             std::span(forecast->faults).first(std::min(forecast->faults.size(), mostListed))) {
            const Address address = document().addressOf(fault.path);
            const QString place = address.file.empty() ? qs(fault.path) : Wording::place(document(), address);
            faults_.append(shareRow(place + ": " + Phrases::translated(fault.message), share, address));
        }
    }
    Q_EMIT changed();
}

} // namespace befall
