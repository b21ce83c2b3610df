#include "model/balance/sweep.h"

#include "model/forecast/forecaster.h"
#include "runtime/base/fields.h"
#include "runtime/lang/lexer.h"

#include <set>

namespace befall {
namespace {

/// Below, within or above: -1, 0 or 1.
int sideOf(const Sweep::Target& aim, double measured) {
    return static_cast<int>(measured > aim.high) - static_cast<int>(measured < aim.low);
}

} // namespace

void Knob::turn(Project& project, double to) const {
    setValue(project, address, ordinal < 0 ? jsonNumber(to) : Json(before + numberText(to) + after));
}

std::vector<Knob> knobsIn(const Project& project, const std::string& file) {
    const Json& event = project.json(file);
    std::vector<Knob> knobs;
    if (!event.is_object()) return knobs;
    if (!event.contains("chance")) knobs.push_back({{file, "/chance"}, -1, 100});
    eachCode(event, owners::Event, [&](const Json& code, const std::string& pointer) {
        if (code.is_number()) knobs.push_back({{file, pointer}, -1, code.get<double>()});
        // A passage's conditions change words, not play.
        if (!code.is_string() || pointer.find("/text/") != std::string::npos) return;
        const auto& source = code.get_ref<const std::string&>();
        int ordinal = 0;
        for (const Token& token : tokenize(source))
            if (token.kind == Token::Kind::Number)
                knobs.push_back({{file, pointer},
                                 ordinal++,
                                 numberFromText(token.spelling),
                                 source.substr(0, static_cast<std::size_t>(token.offset)),
                                 source.substr(static_cast<std::size_t>(token.end()))});
    });
    return knobs;
}

std::optional<double> measure(const Forecast& forecast, const std::string& metric) {
    const std::size_t colon = metric.find(':');
    const std::string sort = metric.substr(0, colon);
    const std::string id = metric.substr(colon + 1);
    if (forecast.ranAway) return std::nullopt;
    if (sort == "test") {
        const Verdict* verdict = forecast.verdictAt(qs(id).toUInt());
        if (!verdict) return std::nullopt;
        return 100 * std::round(verdict->share.value * forecast.runs) / forecast.runs;
    }
    if (sort == "median") {
        const auto found = std::ranges::find(forecast.series, id, &Series::id);
        return found == forecast.series.end() ? std::nullopt : std::optional(found->points.back().p50);
    }
    const Node* node = forecast.plan.rules->findNode(id, true);
    if (!node) return std::nullopt;
    const Frequency& own = forecast.paths[node->place];
    return sort == "share" ? 100 * own.seen.value : own.mean;
}

double Sweep::snapped(double value) const {
    const auto isWhole = [](double number) { return number == std::floor(number); };
    if (isWhole(from) && isWhole(to) && isWhole(knob.value) && std::abs(to - from) > 1) return std::round(value);
    const double perUnit = std::pow(10.0, std::clamp(2 - std::floor(std::log10(std::abs(to - from))), 0.0, 9.0));
    return std::round(value * perUnit) / perUnit;
}

// A test that only just holds here would fail half the time on a build server, which plays fewer runs.
std::vector<Sweep::Target> Sweep::aims() const {
    if (!target) return {};
    const auto room = [](double bound) {
        if (bound <= 0 || bound >= 100) return 0.0;
        return 100 * Share::marginAt(bound / 100, usualRuns);
    };
    const Target safe{target->low + room(target->low), target->high - room(target->high)};
    if (!metric.starts_with("test:") || safe.low >= safe.high) return {*target};
    return {safe, *target};
}

Sweep::Curve Sweep::run(const Project& project, const Compiled& compiled, const std::atomic<bool>& cancelled,
                        const std::function<void(const Curve&)>& onProgress) const {
    Curve curve;
    const auto tryValue = [&](double value, Index runs) {
        if (cancelled) return false;
        Project turned = project;
        knob.turn(turned, value);
        const auto rules = compile(turned, &compiled);
        const auto plan = setup.planFor(rules->rules);
        if (!plan || rules->count(Severity::Error) > compiled.count(Severity::Error)) return false;
        Forecaster forecaster(*plan, spareCores());
        forecaster.playTo(runs, cancelled);
        const auto measured = cancelled ? std::nullopt : measure(forecaster.result(), metric);
        if (measured) curve[value] = *measured;
        if (measured && onProgress) onProgress(curve);
        return measured.has_value();
    };
    constexpr int steps = 10;
    constexpr Index roughRuns = 500;
    std::set<double> values;
    for (int step = 0; step <= steps; ++step) values.insert(snapped(from + ((to - from) * step / steps)));
    if (knob.value >= *values.begin() && knob.value <= *values.rbegin()) values.insert(knob.value);
    for (const Index runs : std::set{std::min(roughRuns, setup.runs), setup.runs})
        for (const double value : values) tryValue(value, runs);
    for (bool goesOn = true; goesOn;) {
        std::optional<double> next;
        for (auto one = curve.begin(); one != curve.end() && std::next(one) != curve.end(); ++one) {
            const auto other = std::next(one);
            const double middle = snapped((one->first + other->first) / 2);
            const bool crosses = std::ranges::any_of(
                aims(), [&](const Target& aim) { return sideOf(aim, one->second) != sideOf(aim, other->second); });
            if (!crosses || middle <= one->first || middle >= other->first) continue;
            if (!next || std::abs(middle - knob.value) < std::abs(*next - knob.value)) next = middle;
        }
        constexpr std::size_t mostPoints = 40;
        goesOn = next && curve.size() < mostPoints && tryValue(*next, setup.runs);
    }
    return curve;
}

std::optional<double> Sweep::advice(const Curve& curve) const {
    if (curve.empty()) return std::nullopt;
    for (const Target& aim : aims()) {
        const auto miss = [&](const Curve::value_type& point) {
            return std::pair(std::max({0.0, aim.low - point.second, point.second - aim.high}),
                             std::abs(point.first - knob.value));
        };
        const auto best = std::ranges::min_element(curve, {}, miss);
        // A target of one number is seldom hit exactly, so there it is enough that the curve crosses it.
        const bool crosses = aim.low == aim.high && std::ranges::any_of(curve, [&](const auto& point) {
                                 return sideOf(aim, point.second) != sideOf(aim, best->second);
                             });
        if (sideOf(aim, best->second) == 0 || crosses) return best->first;
    }
    return std::nullopt;
}

} // namespace befall
