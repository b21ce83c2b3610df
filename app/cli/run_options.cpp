#include "app/cli/run_options.h"

#include "app/cli/output.h"
#include "model/compile/export.h"
#include "model/forecast/forecaster.h"
#include "model/forecast/setup.h"
#include "model/project/disk.h"
#include "model/text/locale_data.h"
#include "runtime/base/names.h"
#include "runtime/rules/pack.h"

#include <QFileInfo>
#include <QThread>
#include <iostream>

namespace befall::cli {
namespace {

std::pair<std::string, std::string> splitAtEquals(const std::string& text, const std::string& usage) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) throw UsageError(usage + ", not " + inQuotes(text) + ".");
    return {text.substr(0, equals), text.substr(equals + 1)};
}

/// On a command line, words need no quotes and a set no brackets.
Json typedValue(const std::string& text, const Type& type) {
    const ParsedJson parsed = parseJson(text);
    if (!parsed.error && (type.is(Type::Base::Text) ? parsed.value.is_string() : true)) return parsed.value;
    if (!type.is(Type::Base::Set)) return text;
    Json members = Json::array();
    for (const QString& id : qs(text).remove('[').remove(']').split(',', Qt::SkipEmptyParts))
        members.push_back(id.trimmed().toStdString());
    return members;
}

} // namespace

std::shared_ptr<const Rules> loadRules(const std::string& source) {
    if (const QFileInfo info(qs(source)); !info.isFile() || info.fileName() == qs(headFile)) {
        const Project project = orStop(openProject(qs(source)));
        const auto compiled = compile(project);
        if (!compiled->obstacles().empty()) throw CommandError(compiled->findings);
        return compiled->rules;
    }
    const std::string bytes = orStop(readBytes(qs(source)));
    const LoadedPack pack = loadPack(bytes);
    if (!pack.rules) throw CommandError({Finding::of(pack.error, source)});
    if (!pack.missingStandIns.empty())
        std::cerr << "This pack lacks its stand-in pools (" << printable(join(pack.missingStandIns, ", "))
                  << "), so it plays differently from the preview. Export with --with-stand-ins to keep them.\n";
    return pack.rules;
}

Start startFrom(const Options& options, const Rules& rules) {
    const Schema& schema = rules.schema();
    Start start{options.scenario.empty() ? &rules.defaultScenario() : rules.findScenario(options.scenario),
                options.seed};
    if (!start.scenario) {
        std::vector<std::string> ids;
        for (const auto& scenario : rules.scenarios()) ids.push_back(scenario->id);
        throw UsageError("No scenario " + inQuotes(options.scenario) + "." +
                         (ids.empty() ? "" : " There are: " + join(ids, ", ") + ".") +
                         suggestion(options.scenario, ids));
    }
    for (const std::string& assignment : options.sets) {
        const auto [name, text] = splitAtEquals(assignment, "--set takes NAME=VALUE");
        const auto slot = schema.variables.findEvenIfRenamed(name);
        if (!slot)
            throw UsageError("--set: no variable " + inQuotes(name) + "." + suggestion(name, schema.variables.ids()));
        if (*slot == turnSlot) throw UsageError("--set: play always begins at turn 0.");
        const Variable& variable = schema.variables[*slot];
        Json value = variable.keys ? parseJson(text).value : typedValue(text, variable.type);
        if (const std::string why = start.scenario->misfit(schema, value, variable).english(); !why.empty())
            throw UsageError(std::string("--set ").append(assignment).append(": ").append(why));
        start.overrides.emplace_back(*slot, std::move(value));
    }
    return start;
}

Player playerFrom(const Options& options, const Rules& rules) {
    auto named = playerNamed(options.player, rules.schema());
    if (!named) throw UsageError("--player: " + named.error().english());
    Player player = std::move(*named);
    for (const std::string& answer : options.answers) {
        const auto [path, rest] = splitAtEquals(answer, "--answer takes PATH=CHOICE");
        const Node* offer = rules.findNode(path, true);
        std::vector<std::string> known;
        if (!offer || offer->choices.empty()) {
            for (Index place = 0; place < rules.schema().paths.size(); ++place)
                if (const Node* node = rules.node(place); node && !node->choices.empty()) known.push_back(node->path);
            throw UsageError("--answer: nothing at " + inQuotes(path) + " offers choices." + suggestion(path, known));
        }
        const std::vector<std::string> parts = split(rest, ':');
        const Node* choice = rules.findNode(offer->path + '.' + parts[0], true);
        if (std::ranges::none_of(offer->choices, [&](const Node& own) { return &own == choice; })) {
            std::ranges::transform(offer->choices, std::back_inserter(known), &Node::id);
            throw UsageError("--answer: " + path + " has no choice " + inQuotes(parts[0]) +
                             ". It has: " + join(known, ", ") + ".");
        }
        player.answers.push_back(
            {offer, choice->id, parts.size() > 1 ? split(parts[1], ',') : std::vector<std::string>()});
        if (player.answers.back().targets.size() > choice->cast.size())
            throw UsageError("--answer: " + choice->path + " has fewer roles than the entities given.");
    }
    player.onUnknownTarget = [told = std::set<std::string>()](const Player::Answer& answer,
                                                              const std::string& id) mutable {
        const std::string warning = "--answer " + answer.offer->path + '=' + answer.choice +
                                    ": no living entity has the id " + inQuotes(id) + ", so that answer is not given.";
        if (told.insert(warning).second) std::cerr << printable(warning) << '\n';
    };
    return player;
}

Plan planFrom(const Options& options, const std::shared_ptr<const Rules>& rules) {
    if (options.turns > limits::forecastTurns) throw UsageError("--turns: a forecast has at most 10,000 turns.");
    Plan plan{rules, startFrom(options, *rules), playerFrom(options, *rules), static_cast<Index>(options.turns)};
    for (const std::string& formula : options.watches) {
        const auto watch = Watch::read(formula, rules->schema(), plan.scenario());
        if (!watch) throw UsageError("--watch " + formula + ": " + watch.error().english());
        plan.watches.push_back(*watch);
    }
    return plan;
}

PlayerForecast forecastOf(const Options& options, const Plan& plan) {
    return {options.player.empty() ? "random" : options.player,
            std::make_shared<const Forecast>(forecast(plan, options.runs, jobsFrom(options)))};
}

unsigned jobsFrom(const Options& options) {
    return options.jobs > 0 ? options.jobs : static_cast<unsigned>(QThread::idealThreadCount());
}

Index languageFrom(const Options& options, const Schema& schema) {
    if (options.language.empty()) return 0;
    const auto tag = canonicalTag(options.language);
    if (!tag) throw UsageError("--language: " + tag.error().english());
    const auto found = findLanguage(schema.languages, *tag);
    if (!found)
        std::cerr << "There is no translation into " << englishName(*tag) << ", so the source language is shown.\n";
    return found.value_or(0);
}

Result<void> writeBeside(const std::string& source, const std::string& path, std::string_view bytes) {
    const QFileInfo info(qs(source));
    if (info.isDir() || info.fileName() == qs(headFile))
        return writeOutside({info.isDir() ? info.filePath() : info.path(), {}}, qs(path), bytes);
    if (info == QFileInfo(qs(path)))
        return failure("unwritable", path, verbatim("That would replace the pack. Choose another place."));
    return writeBytes(qs(path), bytes);
}

} // namespace befall::cli
