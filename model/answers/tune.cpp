#include "model/answers/tune.h"

#include "model/edit/paths.h"
#include "model/forecast/forecaster.h"

namespace befall {
namespace {

void addKnobsOf(const Project& project, const std::string& file, std::vector<NamedKnob>& all) {
    const std::vector<Knob> knobs = knobsIn(project, file);
    for (const Knob& knob : knobs) {
        const Address node = ownerOf(knob.address);
        const std::string field = knob.address.pointer.substr(node.pointer.size() + 1);
        const bool isAlone = std::ranges::count(knobs, knob.address, &Knob::address) == 1;
        all.push_back({pathOf(project, node) + ':' + field + (isAlone ? "" : '#' + std::to_string(knob.ordinal)), knob,
                       field != "chance"});
    }
    for (const auto& [field, usual] : {std::pair{"weight", 1.0}, {"cooldown", 0.0}})
        if (!project.json(file).contains(field))
            all.push_back(
                {idOf(project.json(file)) + ':' + field, {{file, std::string("/") + field}, -1, usual}, true});
}

/// Round values within its range, and the present one.
std::vector<double> stopsOf(const Dial& dial) {
    const auto isWhole = [](double number) { return number == std::floor(number); };
    const double present = dial.number.knob.value;
    const double rough = std::max(dial.high - dial.low, 1e-6) / 100;
    const double unit = std::pow(10.0, std::floor(std::log10(rough)));
    double step = 10 * unit;
    for (const double times : {5, 2, 1})
        if (rough <= times * unit) step = times * unit;
    if (isWhole(dial.low) && isWhole(dial.high) && isWhole(present) &&
        dial.high - dial.low >= (dial.number.isWhole ? 2 : 10))
        step = std::max(step, 1.0);
    std::set<double> stops = {dial.low, dial.high, std::clamp(present, dial.low, dial.high)};
    for (auto count = static_cast<std::int64_t>(std::ceil(dial.low / step));
         stops.size() < 200 && static_cast<double>(count) * step < dial.high; ++count)
        stops.insert(QString::number(static_cast<double>(count) * step, 'g', 12).toDouble());
    return {stops.begin(), stops.end()};
}

class TuneSearch {
public:
    TuneSearch(const Tuner& tuner, const Project& project, const Compiled& compiled, const Crew& crew)
        : tuner_(tuner), project_(project), compiled_(compiled), crew_(crew) {
        for (const Dial& dial : tuner.dials) {
            const std::vector<double>& stops = stops_.emplace_back(stopsOf(dial));
            home_.push_back(std::ranges::lower_bound(stops, std::min(dial.number.knob.value, dial.high)) -
                            stops.begin());
        }
    }

    Tuning run() && {
        constexpr int generations = 24;
        constexpr std::size_t mostChecked = 6;
        const Tests before = testsOf(compiled_.rules, true, crew_.jobs);
        if (before.empty())
            throw NoticeError(
                Notice("There is nothing to tune for: the scenario has no balance test, or no forecast."));
        Tuning tuning;
        tuning.runsChecked = checkRuns();
        tuning.influence = influences();
        const bool isMetAlready = shortfallOf(before) == 0 && valuesAt(home_) == presentValues();
        for (int generation = 0; generation < generations && !isMetAlready && hasTime(); ++generation) {
            tryAll(offspring(generation));
            crew_.tell((generation + 1.0) / (generations + 4));
        }
        for (Point last; !isMetAlready && hasTime() && std::exchange(last, ranked().front()) != ranked().front();)
            tryAll(neighbours(last));
        std::vector<Point> best = isMetAlready ? std::vector<Point>(1, home_) : ranked();
        best.resize(std::min(best.size(), mostChecked));
        for (const Point& point : best) {
            Tests tests = testsAt(point, true, crew_.jobs);
            if (tests.empty() || (!tuning.tests.empty() && shortfallOf(tests) >= shortfallOf(tuning.tests))) continue;
            tuning.tests = std::move(tests);
            tuning.values = valuesAt(point);
            tuning.isMet = shortfallOf(tuning.tests) == 0;
            if (tuning.isMet) break;
        }
        if (tuning.tests.empty()) std::tie(tuning.tests, tuning.values) = std::pair(before, presentValues());
        for (std::size_t i = 0; i < before.size(); ++i) tuning.tests[i].before = before[i].percent;
        if (!tuning.isMet) tuning.conflicts = conflicts(before.size());
        return tuning;
    }

private:
    using Point = std::vector<std::ptrdiff_t>; ///< a stop of each dial
    using Tests = std::vector<Tuning::Test>;   ///< empty if there is an error, or no forecast

    [[nodiscard]] bool hasTime() const {
        return !crew_.cancelled && std::chrono::steady_clock::now() - begun_ < tuner_.time;
    }
    [[nodiscard]] Index checkRuns() const { return std::min(tuner_.runs * 10, std::max(tuner_.runs, 20'000U)); }
    std::ptrdiff_t below(std::ptrdiff_t end) {
        return static_cast<std::ptrdiff_t>(mix(11, ++rolls_) % static_cast<Hash>(end));
    }

    static double shortfallOf(const Tests& tests, std::optional<Index> spare = {}) {
        double total = tests.empty() ? 1e9 : 0;
        for (const Tuning::Test& test : tests) total += test.shortfall(spare);
        return total;
    }

    [[nodiscard]] std::vector<double> presentValues() const {
        std::vector<double> values;
        values.reserve(tuner_.dials.size());
        for (const Dial& dial : tuner_.dials) values.push_back(dial.number.knob.value);
        return values;
    }

    [[nodiscard]] std::vector<double> valuesAt(const Point& point) const {
        std::vector<double> values;
        values.reserve(point.size());
        for (std::size_t dial = 0; dial < point.size(); ++dial)
            values.push_back(stops_[dial][static_cast<std::size_t>(point[dial])]);
        return values;
    }

    [[nodiscard]] Tests testsOf(const std::shared_ptr<const Rules>& rules, bool onFreshSeeds, unsigned jobs) const {
        Plan plan = tuner_.planFor(rules);
        if (onFreshSeeds) plan.start.seed += tuner_.runs;
        Forecaster forecaster(plan, jobs);
        forecaster.playTo(onFreshSeeds ? checkRuns() : tuner_.runs, crew_.cancelled);
        Tests tests;
        const Forecast forecast = crew_.cancelled ? Forecast() : forecaster.result();
        for (const Verdict& verdict : forecast.verdicts)
            tests.push_back({verdict.test->that.origin.source, verdict.at, verdict.test->atLeast, verdict.test->atMost,
                             0, 100 * std::round(verdict.share.value * forecast.runs) / forecast.runs});
        return tests;
    }

    [[nodiscard]] Tests testsAt(const Point& point, bool onFreshSeeds, unsigned jobs) const {
        Project turned = project_;
        tuner_.apply(turned, valuesAt(point));
        const auto compiled = compile(turned, &compiled_);
        return compiled->count(Severity::Error) > compiled_.count(Severity::Error)
                   ? Tests()
                   : testsOf(compiled->rules, onFreshSeeds, jobs);
    }

    void tryAll(std::vector<Point> points) {
        std::erase_if(points, [&](const Point& point) { return !tried_.try_emplace(point).second; });
        crew_.forEach(points.size(), [&](std::size_t i) { tried_.at(points[i]) = testsAt(points[i], false, 1); });
    }

    /// Those that pass with room to spare first; among them, those that change the least and the fewest.
    [[nodiscard]] std::vector<Point> ranked() const {
        constexpr double costOfAChange = 0.05;
        std::vector<std::tuple<double, double, Point>> all;
        for (const auto& [point, tests] : tried_) {
            double change = 0;
            for (std::size_t dial = 0; dial < point.size(); ++dial)
                if (point[dial] != home_[dial])
                    change += costOfAChange + (static_cast<double>(std::abs(point[dial] - home_[dial])) /
                                               static_cast<double>(stops_[dial].size()));
            all.emplace_back(shortfallOf(tests, tuner_.runs), change, point);
        }
        std::ranges::sort(all);
        std::vector<Point> points;
        points.reserve(all.size());
        for (auto& one : all) points.push_back(std::move(std::get<Point>(one)));
        return points;
    }

    [[nodiscard]] Point moved(Point point, std::size_t dial, std::ptrdiff_t to) const {
        point[dial] = std::clamp<std::ptrdiff_t>(to, 0, std::ssize(stops_[dial]) - 1);
        return point;
    }

    std::vector<double> influences() {
        constexpr std::ptrdiff_t parts = 4;
        tryAll({home_});
        std::vector<double> all;
        for (std::size_t dial = 0; dial < stops_.size(); ++dial) {
            std::vector<Point> line;
            for (std::ptrdiff_t part = 0; part <= parts; ++part)
                line.push_back(moved(home_, dial, std::ssize(stops_[dial]) * part / parts));
            tryAll(line);
            double most = 0;
            for (const Point& one : line)
                for (const Point& other : line)
                    for (std::size_t test = 0; test < std::min(tried_[one].size(), tried_[other].size()); ++test)
                        most = std::max(most, tried_[one][test].percent - tried_[other][test].percent);
            all.push_back(most);
        }
        return all;
    }

    /// Of the best so far, ever nearer to them. The first ones lie anywhere.
    std::vector<Point> offspring(int generation) {
        constexpr int litter = 16;
        const std::vector<Point> best = ranked();
        std::vector<Point> points;
        for (int i = 0; i < litter; ++i) {
            Point point =
                best[static_cast<std::size_t>(below(below(std::min<std::ptrdiff_t>(6, std::ssize(best))) + 1))];
            for (std::size_t dial = 0; dial < point.size(); ++dial) {
                const std::ptrdiff_t reach = 1 + (std::ssize(stops_[dial]) / (1 + below(generation + 1)));
                const std::ptrdiff_t way = below(6);
                if (way == 0) point[dial] = home_[dial];
                if (way > 2) point = moved(point, dial, point[dial] + below((2 * reach) + 1) - reach);
            }
            points.push_back(std::move(point));
        }
        return points;
    }

    [[nodiscard]] std::vector<Point> neighbours(const Point& point) const {
        std::vector<Point> points;
        for (std::size_t dial = 0; dial < point.size(); ++dial)
            for (const std::ptrdiff_t to :
                 {point[dial] - 1, point[dial] + 1, (point[dial] + home_[dial]) / 2, home_[dial]})
                points.push_back(moved(point, dial, to));
        return points;
    }

    [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> conflicts(std::size_t count) const {
        const auto passTogether = [&](std::size_t one, std::size_t other) {
            return std::ranges::any_of(tried_, [&](const auto& own) {
                return !own.second.empty() && own.second[one].shortfall() + own.second[other].shortfall() == 0;
            });
        };
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        for (std::size_t one = 0; one < count; ++one)
            for (std::size_t other = one + 1; other < count; ++other)
                if (passTogether(one, one) && passTogether(other, other) && !passTogether(one, other))
                    pairs.emplace_back(one, other);
        return pairs;
    }

    const Tuner& tuner_;
    const Project& project_;
    const Compiled& compiled_;
    const Crew& crew_;
    std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
    std::vector<std::vector<double>> stops_;
    Point home_;
    std::map<Point, Tests> tried_;
    Hash rolls_ = 0;
};

} // namespace

std::vector<NamedKnob> tunableNumbers(const Project& project, const Compiled& compiled, const Scenario& scenario) {
    std::string scenarioFile;
    for (const auto& [file, unit] : compiled.units)
        if (unit->scenario.get() == &scenario) scenarioFile = file;
    std::vector<NamedKnob> all;
    for (Index slot = firstDeclaredSlot; slot < compiled.schema->variables.size(); ++slot) {
        const Variable& variable = compiled.schema->variables[slot];
        if (!variable.type.isNumeric() || variable.keys) continue;
        const Address start = member(project.json(scenarioFile), "values").contains(variable.id)
                                  ? Address{scenarioFile, childPointer("/values", variable.id)}
                                  : Address{headFile, variable.pointer + "/start"};
        all.push_back({"start:" + variable.id, {start, -1, scenario.values[slot]}, variable.type.is(Type::Base::Int)});
    }
    for (const std::string& file : compiled.eventFiles) addKnobsOf(project, file, all);
    return all;
}

double Tuning::Test::shortfall(std::optional<Index> spare) const {
    const auto room = [&](double bound) {
        return !spare || bound <= 0 || bound >= 100
                   ? 0
                   : std::min(100 * Share::marginAt(bound / 100, *spare), (atMost - atLeast) / 3);
    };
    return std::max({0.0, atLeast + room(atLeast) - percent, percent - (atMost - room(atMost))});
}

Tuning Tuner::run(const Project& project, const Compiled& compiled, const Crew& crew) const {
    return TuneSearch(*this, project, compiled, crew).run();
}

void Tuner::apply(Project& project, const std::vector<double>& values) const {
    for (std::size_t i = 0; i < dials.size(); ++i) {
        Knob knob = dials[i].number.knob;
        if (values[i] == knob.value) continue;
        // Another number of the same formula may have been turned.
        for (const Knob& now : knob.ordinal < 0 ? std::vector<Knob>() : knobsIn(project, knob.address.file))
            if (now.key() == knob.key()) knob = now;
        knob.turn(project, values[i]);
    }
}

} // namespace befall
