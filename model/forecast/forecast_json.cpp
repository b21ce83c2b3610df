#include "model/forecast/forecast_json.h"

#include "runtime/save/world_json.h"

namespace befall {
namespace {

Json seedOf(const std::optional<Witness>& witness) { return witness ? Json(witness->seed) : Json(); }

Json shareJson(const Share& share) {
    return {{"share", jsonNumber(share.value)}, {"margin", share.margin}, {"seed", seedOf(share.witness)}};
}

Json frequencyJson(const Frequency& own) {
    Json json = {{"mean", jsonNumber(own.mean)}};
    json.update(shareJson(own.seen));
    const auto turn = [&](std::size_t i) { return own.seen.witness ? Json(own.firstTurn.at(i)) : Json(); };
    json["first_turn"] = {{"p5", turn(0)}, {"p50", turn(1)}, {"p95", turn(2)}};
    json["looks"] = own.looks;
    Json& blocked = json["blocked_by"] = Json::object();
    for (const GateStats& gateStats : own.funnel) {
        if (gateStats.stops == 0) continue;
        const std::string name = gateStats.condition ? gateStats.condition->origin.source : gateName(gateStats.gate);
        blocked[name] = jsonNumber(blocked.value(name, 0.0) +
                                   (static_cast<double>(gateStats.stops) / static_cast<double>(own.looks)));
    }
    Json& byTurn = json["by_turn"] = Json::array();
    for (const float mean : own.byTurn) byTurn.push_back(jsonNumber(std::round(mean * 1e6) / 1e6));
    return json;
}

Json seriesJson(const Series& series) {
    using Point = Series::Point;
    Json json;
    for (const auto& [name, part] : {std::pair{"mean", &Point::mean},
                                     {"min", &Point::lowest},
                                     {"p5", &Point::p5},
                                     {"p25", &Point::p25},
                                     {"p50", &Point::p50},
                                     {"p75", &Point::p75},
                                     {"p95", &Point::p95},
                                     {"max", &Point::highest}}) {
        Json& list = appendMember(json, name, Json::array());
        for (const Point& point : series.points) list.push_back(jsonNumber(point.*part));
    }
    appendMember(json, "min_seed", series.points.back().lowestSeed);
    appendMember(json, "max_seed", series.points.back().highestSeed);
    for (Index category = 0; category < series.categories.size(); ++category) {
        const auto seen = series.shares.find(category);
        const std::string& id = series.categories[category].id;
        if (seen == series.shares.end() && id.starts_with('(')) continue;
        Json shares = Json::array();
        for (std::size_t turn = 0; turn < series.points.size(); ++turn)
            shares.push_back(jsonNumber(seen == series.shares.end() ? 0 : seen->second[turn]));
        appendMember(json.emplace("shares", Json::object()).first.value(), id, std::move(shares));
    }
    return json;
}

Json verdictJson(const Verdict& verdict, Index runs) {
    return {{"that", verdict.test->that.origin.source},
            {"at", verdict.at},
            {"at_least", jsonNumber(verdict.test->atLeast)},
            {"at_most", jsonNumber(verdict.test->atMost)},
            {"percent", jsonNumber(100 * std::round(verdict.share.value * runs) / runs)},
            {"margin", 100 * verdict.share.margin},
            {"holds", verdict.holds},
            {"seed_with", seedOf(verdict.share.witness)},
            {"seed_without", seedOf(verdict.against)}};
}

} // namespace

Json forecastJson(const Forecast& forecast) {
    Json json = {{"runs", forecast.runs}, {"turns", forecast.plan.turns}, {"seed", forecast.plan.start.seed}};
    for (const char* key : {"paths", "values", "counts", "endings"}) json[key] = Json::object();
    for (const char* key : {"expect", "faults"}) json[key] = Json::array();
    std::map<std::string_view, const Frequency*> byPath;
    for (const Frequency& own : forecast.paths)
        if (own.node) byPath[own.node->path] = &own;
    for (const auto& [path, own] : byPath) appendMember(json["paths"], std::string(path), frequencyJson(*own));
    for (const Series& series : forecast.series) {
        if (series.isWatch)
            json["watches"][series.id()] = seriesJson(series);
        else
            appendMember(json[series.countsKind ? "counts" : "values"], series.id(), seriesJson(series));
    }
    for (const Ending& ending : forecast.endings)
        appendMember(json["endings"], ending.node ? ending.node->path : "scenario:setup", shareJson(ending.share));
    for (const Verdict& verdict : forecast.verdicts) json["expect"].push_back(verdictJson(verdict, forecast.runs));
    for (const FaultShare& fault : forecast.faults)
        json["faults"].emplace_back(faultJson(fault.fault)).update(shareJson(fault.share));
    return json;
}

} // namespace befall
