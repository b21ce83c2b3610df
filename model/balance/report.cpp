#include "model/balance/report.h"

#include "model/balance/chart.h"
#include "model/project/project.h"
#include "runtime/base/names.h"

#include <sstream>

namespace befall {
namespace {

constexpr const char* reportStyle = R"css(
:root{color-scheme:dark light;--back:#14161a;--panel:#1b1e24;--line:#2b3039;--text:#e6e8ec;--muted:#9aa2ae;
--accent:#e9b04f;--gain:#5fc48d;--loss:#ee7a72;--bar:#6fb1f5}
@media print,(prefers-color-scheme:light){:root{--back:#f1f2f5;--panel:#fff;--line:#dde0e6;--text:#1b1e24;
--muted:#515967;--accent:#845300;--gain:#0f6135;--loss:#a3241d;--bar:#14569e}}
body{margin:24px auto;max-width:1200px;padding:0 16px;background:var(--back);color:var(--text);
font:14px/1.45 Inter,system-ui,sans-serif}
h1{font-size:22px;margin:0}h2{font-size:16px;margin:28px 0 8px}p,small,th{color:var(--muted)}
.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(280px,1fr));gap:12px}
figure,table{margin:0;background:var(--panel);border:1px solid var(--line);border-radius:8px}
figure{padding:12px;break-inside:avoid}figcaption{display:flex;justify-content:space-between;gap:8px}
svg text{fill:var(--muted);font-size:10px}svg line{stroke:var(--line)}polygon{fill:var(--accent);opacity:.18}
polyline{fill:none;stroke:var(--accent);stroke-width:2}.before{stroke:var(--text);stroke-width:1;stroke-dasharray:3}
rect{fill:var(--accent)}table{width:100%;border-spacing:0}th{font-size:12px;text-align:left}
td,th{padding:5px 10px}td{border-top:1px solid var(--line)}.tight{white-space:nowrap}
.c0{--c:#6fb1f5}.c1{--c:#5fc48d}.c2{--c:#b49af2}.c3{--c:#ee7a72}.c4{--c:#e9b04f}.c5{--c:#5ccfd0}.c6{--c:#9aa2ae}
.other{stroke:var(--c);stroke-width:1.5}.layer{fill:var(--c);opacity:.85}.key::before{content:"■ ";color:var(--c)}
.key{margin-right:8px;white-space:nowrap}table+table{margin-top:12px}
.holds{color:var(--gain)}.fails{color:var(--loss)}.branch{color:var(--muted)}.name{min-width:12em}
)css";

constexpr std::size_t colourCount = 7;

std::string escaped(const std::string& text) { return qs(text).toHtmlEscaped().toStdString(); }

class HtmlReport {
public:
    HtmlReport(std::span<const PlayerForecast> players, const Forecast* against)
        : players_(players), forecast_(*players[0].forecast), against_(against),
          schema_(forecast_.plan.rules->schema()), naming_{*forecast_.plan.rules, true} {
        out_.imbue(std::locale::classic());
        out_.precision(4);
    }

    std::string run(std::span<const ReportSection> answers) && {
        const std::string title = escaped((schema_.name.empty() ? "" : schema_.name + ": ") + "forecast");
        out_ << R"(<!DOCTYPE html><html lang="en"><meta charset="utf-8">)"
             << R"(<meta name="viewport" content="width=device-width">)"
             << R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)"
             << "<title>" << title << "</title><style>" << reportStyle << "</style>\n<h1>" << title << "</h1><p>"
             << forecast_.runs << " runs of " << forecast_.plan.turns << " turns from seed "
             << forecast_.plan.start.seed << ". Player: " << escaped(players_[0].name) << '.';
        if (!forecast_.plan.scenario().id.empty())
            out_ << " Scenario: " << escaped(titleOf(schema_, forecast_.plan.scenario())) << '.';
        out_ << " Margins are for 95% confidence.</p>\n";
        addFaults();
        addTests();
        for (const ReportSection& section : answers) addSection(section);
        addCharts();
        if (players_.size() > 1) addSection({"Players side by side", "", {tableByPlayer(players_, naming_)}});
        addEndings();
        addPaths();
        out_ << "</html>\n";
        return out_.str();
    }

private:
    void openTable(const char* heading, const std::vector<const char*>& columns) {
        out_ << "<h2>" << heading << "</h2><table><tr>";
        for (const char* column : columns) out_ << "<th>" << column;
        out_ << '\n';
    }
    void addCell(const std::string& text, const char* style = "") {
        out_ << "<td class=\"" << style << "\">" << escaped(text);
    }
    void addWitness(const std::optional<Witness>& witness) {
        addCell(witness ? "seed " + std::to_string(witness->seed) + ", turn " + std::to_string(witness->turn) : "",
                "tight");
        out_ << '\n';
    }
    void addBefore(const std::string& before, const std::string& now) {
        if (before != now) out_ << " <small>was " << escaped(before) << "</small>";
    }

    void addKey(std::size_t colour, const std::string& text) {
        out_ << "<small class=\"key c" << colour % colourCount << "\">" << escaped(text) << "</small> ";
    }

    void addSection(const ReportSection& section) {
        out_ << "<h2>" << escaped(section.heading) << "</h2><p>" << escaped(section.summary) << "</p>";
        for (const TextTable& table : section.tables) {
            if (table.size() < 2) continue;
            out_ << "<table>";
            for (const auto& row : table) {
                out_ << "\n<tr>";
                for (const std::string& cell : row) out_ << (&row == table.data() ? "<th>" : "<td>") << escaped(cell);
            }
            out_ << "</table>";
        }
    }

    void addFaults() {
        if (forecast_.faults.empty()) return;
        openTable("Faults", {"Where", "What", "Runs", "Replay"});
        for (const auto& [fault, share] : forecast_.faults) {
            out_ << "<tr>";
            addCell(placeOf(*forecast_.plan.rules, fault.path));
            addCell(fault.message.withLabels({}) + ' ' + codeWithLabels(schema_, fault.expression), "fails");
            addCell(percentText(share.value));
            addWitness(share.witness);
        }
        out_ << "</table>";
    }

    void addTests() {
        if (forecast_.verdicts.empty()) return;
        openTable("Balance tests", {"", "That", "At turn", "Holds in", "Wanted", "Replay"});
        for (const Verdict& verdict : forecast_.verdicts) {
            out_ << "<tr>";
            addCell((verdict.holds ? "✓ passes" : "✗ fails") + doubtText(verdict),
                    verdict.holds ? "holds tight" : "fails tight");
            addCell(naming_.code(verdict.test->that.origin.source));
            addCell(std::to_string(verdict.at));
            addCell(shareText(verdict.share, forecast_.runs));
            if (const Verdict* before = against_ ? against_->find(verdict) : nullptr)
                addBefore(percentText(before->share.value), percentText(verdict.share.value));
            addCell(wantedText(*verdict.test));
            addWitness(verdict.telling());
        }
        out_ << "</table>";
    }

    void addChart(const Series& series) {
        constexpr double left = 52;
        constexpr double width = 240;
        constexpr double top = 10;
        constexpr double height = 110;
        const Chart chart = Chart::of(series, against_ ? against_->find(series) : nullptr, players_.subspan(1));
        const bool isFlag = series.type.is(Type::Base::Bool);
        const auto text = [&](double value) {
            return shortNumber(value) + (isFlag || !chart.layers.empty() ? "%" : "");
        };
        const auto y = [&](double value) { return top + (height * (1 - chart.axis.shareOf(value))); };
        const auto addPoints = [&](const Chart::Line& line, bool backwards) {
            for (std::size_t i = 0; i < line.size(); ++i) {
                const std::size_t turn = backwards ? line.size() - 1 - i : i;
                out_ << left + (width * static_cast<double>(turn) / std::max<Index>(forecast_.plan.turns, 1)) << ','
                     << y(line[turn]) << ' ';
            }
        };
        const std::string name = escaped(naming_.series(series));
        const std::string middle = isFlag ? "set in " : "median ";
        out_ << "<figure><figcaption><b>" << name << "</b><small>"
             << (chart.layers.empty() ? middle + text(chart.middle.back()) : escaped(naming_.shares(series, 1)))
             << " at the end</small></figcaption>"
             << R"(<svg viewBox="0 0 300 140" role="img" aria-label=")" << name << "\">";
        for (const double mark : chart.axis.marks)
            out_ << "<line x1=\"" << left << "\" x2=\"" << left + width << "\" y1=\"" << y(mark) << "\" y2=\""
                 << y(mark) << R"("/><text text-anchor="end" x="46" y=")" << y(mark) + 3 << "\">" << text(mark)
                 << "</text>";
        for (const auto& band : {chart.wide, chart.narrow}) {
            out_ << "<polygon points=\"";
            addPoints(band[0], false);
            addPoints(band[1], true);
            out_ << "\"/>";
        }
        for (std::size_t i = 0; i < chart.layers.size(); ++i) {
            out_ << "<polygon class=\"layer c" << i << "\" points=\"";
            addPoints(chart.layers[i].edges[0], false);
            addPoints(chart.layers[i].edges[1], true);
            out_ << "\"/>";
        }
        for (std::size_t i = 0; i < chart.others.size(); ++i) {
            out_ << "<polyline class=\"other c" << i % colourCount << "\" points=\"";
            addPoints(chart.others[i], false);
            out_ << "\"/>";
        }
        for (const auto& [line, style] : {std::pair{&chart.before, "before"}, {&chart.middle, ""}}) {
            out_ << "<polyline class=\"" << style << "\" points=\"";
            addPoints(*line, false);
            out_ << "\"/>";
        }
        out_ << R"(<text x="52" y="135">)" << (schema_.seasons ? "year " : "turn ") << numberText(dateOf(forecast_, 0))
             << R"(</text><text text-anchor="end" x="292" y="135">)"
             << numberText(dateOf(forecast_, forecast_.plan.turns)) << "</text></svg>";
        for (std::size_t i = 0; i < chart.layers.size(); ++i)
            addKey(i, chart.layers[i].category ? titleOf(schema_, *chart.layers[i].category) : "The rest");
        out_ << "</figure>\n";
    }

    void addCharts() {
        const auto isCharted = [](const Series& series) { return series.isWatch || series.varies(); };
        if (std::ranges::none_of(forecast_.series, isCharted)) return;
        out_ << "<h2>Variables that change</h2><p>The line is the median. Half of the runs lie in the inner band, and "
                "nine in ten in the outer one."
             << (against_ ? " The dashed line is the version that it is compared with." : "") << ' ';
        for (std::size_t i = 1; i < players_.size(); ++i) addKey(i - 1, players_[i].name);
        out_ << "</p><div class=\"charts\">";
        for (const Series& series : forecast_.series)
            if (isCharted(series)) addChart(series);
        out_ << "</div>";
    }

    void addEndings() {
        if (forecast_.endings.empty()) return;
        openTable("Endings", {"Ending", "Runs", "Replay"});
        for (const auto& [node, share] : forecast_.endings) {
            out_ << "<tr>";
            addCell(node ? titleOf(*node) + " (" + node->path + ')' : "The scenario's setup");
            addCell(shareText(share, forecast_.runs));
            addWitness(share.witness);
        }
        out_ << "</table>";
    }

    void addPaths() {
        if (forecast_.ranAway) return;
        openTable("Events", {"Event", "Players who see it", "A run", "First turn", "When", "Held back by", "Replay"});
        for (const auto& [own, depth] : byRarity(forecast_, [](const Node&) { return true; })) {
            const Frequency* before = against_ ? against_->find(forecast_, *own->node) : nullptr;
            out_ << "<tr class=\"" << (depth > 0 ? "branch" : "") << R"("><td class="name" style="padding-left:)"
                 << 10 + (16 * depth) << "px\">" << escaped(titleOf(*own->node));
            addCell(shareText(own->seen, forecast_.runs), "tight");
            if (before) addBefore(percentText(before->seen.value), percentText(own->seen.value));
            addCell(shortNumber(own->mean), "tight");
            if (before) addBefore(shortNumber(before->mean), shortNumber(own->mean));
            addCell(own->seen.witness ? std::to_string(own->firstTurn[0]) + "–" + std::to_string(own->firstTurn[2])
                                      : "",
                    "tight");
            const std::vector<double> heat = heatOf(*own, forecast_.plan.turns, 40);
            out_ << R"(<td><svg width="160" height="12" preserveAspectRatio="none" viewBox="0 0 )" << heat.size()
                 << " 1\">";
            for (std::size_t i = 0; i < heat.size(); ++i)
                if (heat[i] > 0)
                    out_ << "<rect x=\"" << i << R"(" width=".75" height="1" opacity=")" << std::max(0.12, heat[i])
                         << "\"/>";
            out_ << "</svg>";
            addCell(heldBackText(*own, &schema_));
            addWitness(own->seen.witness);
        }
        out_ << "</table>";
    }

    std::span<const PlayerForecast> players_;
    const Forecast& forecast_;
    const Forecast* against_;
    const Schema& schema_;
    Naming naming_;
    std::ostringstream out_;
};

} // namespace

std::string htmlReport(std::span<const PlayerForecast> players, const Forecast* against,
                       std::span<const ReportSection> answers) {
    return HtmlReport(players, against).run(answers);
}

} // namespace befall
