#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/output.h"
#include "model/exchange/exchange.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <iostream>

namespace befall::cli {
namespace {

/// CLI11 would read 010 as octal, and -1 as a huge unsigned number.
std::string asPlainDecimal(std::string& text) {
    constexpr std::size_t mostDigits = 18;
    if (text.empty() || text.size() > mostDigits || text.find_first_not_of("0123456789") != std::string::npos)
        return "takes a whole number from 0 up, of at most 18 digits";
    text = std::to_string(std::stoull(text));
    return {};
}

template <class Number> CLI::Option* addNumber(CLI::App& command, const char* name, Number& number, const char* help) {
    return command.add_option(name, number, help)->type_name("N")->transform(CLI::Validator(asPlainDecimal, ""));
}

void addRunOptions(CLI::App& command, Options& options) {
    command.add_option("SRC", options.source, "A project's folder, or a pack")->required();
    command.add_option("--scenario", options.scenario, "Where to start [the first by id]")->type_name("ID");
    addNumber(command, "--seed", options.seed, "Fixes every roll [1]");
    addNumber(command, "--turns", options.turns, "How many turns to play [40]");
    command.add_option("--set", options.sets, "Override a starting value")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    command
        .add_option("--player", options.player,
                    "Who answers: first, last, random, ignore, best:FORMULA, plan:FORMULA or an id [random]")
        ->type_name("P");
    command.add_option("--answer", options.answers, "A fixed answer to one offer")
        ->type_name("PATH=CHOICE[:ENTITY,...]")
        ->allow_extra_args(false);
    command.add_flag("--json", options.json, "Print the result as JSON");
}

void addManyRunOptions(CLI::App& command, Options& options, bool countsRuns = true) {
    constexpr unsigned mostJobs = 1024;
    addRunOptions(command, options);
    if (countsRuns)
        addNumber(command, "--runs", options.runs, "How many playthroughs, with seeds counting up [1000]")
            ->check(CLI::Range(1U, limits::forecastRuns).description(""));
    addNumber(command, "--jobs", options.jobs, "How many threads [one for each core]")
        ->check(CLI::Range(1U, mostJobs).description(""));
    command.add_option("--html", options.html, "Also write a report with charts")->type_name("FILE");
}

void addSeconds(CLI::App& command, Options& options, const char* help) {
    command.add_option("--seconds", options.seconds, help)
        ->type_name("N")
        ->check(CLI::Range(0.001, 1e6).description(""));
}

void addFindOptions(CLI::App& command, Options& options) {
    addManyRunOptions(command, options, false);
    auto* path = command.add_option("PATH", options.event, "An event, a choice or an outcome [all of them]");
    command.add_option("--that", options.that, "A condition that should come to hold")
        ->type_name("CONDITION")
        ->excludes(path);
    addSeconds(command, options, "How long to search [10]");
    addNumber(command, "--budget", options.budget, "Search this many playthroughs, so that the result is repeatable");
    command.add_option("--record", options.record, "Write the playthrough that gets there")->type_name("FILE");
}

void addTuneOptions(CLI::App& command, Options& options) {
    addManyRunOptions(command, options);
    auto* list = command.add_flag("--list", options.lists, "List the numbers that can be varied");
    auto* rank = command.add_option("--rank", options.goal, "Rank all numbers by how much this depends on them")
                     ->type_name("FORMULA")
                     ->excludes(list);
    command.add_option("--vary", options.varied, "A number that may change")
        ->type_name("WHAT=LOW..HIGH")
        ->allow_extra_args(false)
        ->excludes(list, rank);
    addSeconds(command, options, "The longest that it searches [20]");
    command.add_flag("--apply", options.applies, "Write the values into the project, if they meet the tests")
        ->excludes(list, rank);
}

void addForecastOptions(CLI::App& command, Options& options) {
    addManyRunOptions(command, options);
    command.add_option("--beside", options.beside, "Also forecast this player")
        ->type_name("P")
        ->allow_extra_args(false);
    command.add_option("--against", options.against, "Compare with this version, on the same seeds")->type_name("SRC");
    command.add_option("--watch", options.watches, "Also follow this formula")
        ->type_name("FORMULA")
        ->allow_extra_args(false);
}

void addPlayOptions(CLI::App& command, Options& options) {
    addRunOptions(command, options);
    auto* load = command.add_option("--load", options.load, "Go on from this save")->type_name("FILE");
    command.add_option("--save", options.save, "Write a save at the end")->type_name("FILE");
    command.add_option("--record", options.record, "Write a recording of the playthrough")->type_name("FILE");
    auto* replay = command.add_option("--replay", options.replay, "Play this recording again")->type_name("FILE");
    for (const char* other : {"--scenario", "--seed", "--turns", "--set", "--player", "--answer", "--load"})
        replay->excludes(other);
    command.add_option("--language", options.language, "The language of the texts")->type_name("TAG");
    command.parse_complete_callback([&command, load] {
        if (load->count() > 0 && command.count("--scenario") + command.count("--seed") + command.count("--set") > 0)
            std::cerr << "A save has its own start, so --scenario, --seed and --set are not used.\n";
    });
}

int run(int argc, char** argv) {
    CLI::App app("Befall: the random and choice events of turn-based games.", "befall");
    app.set_version_flag("--version", "befall " BEFALL_VERSION);
    app.allow_windows_style_options(false); // a path may begin with a slash there too
    app.require_subcommand(1);
    Options options;
    int (*chosen)(const Options&) = nullptr;
    const auto addTo = [&](CLI::App& parent, const char* name, const char* help, int (*command)(const Options&)) {
        return parent.add_subcommand(name, help)->callback([&chosen, command] { chosen = command; });
    };
    const auto add = std::bind_front(addTo, std::ref(app));
    const auto addSource = [&](CLI::App* command) {
        command->add_option("SRC", options.source, "A project's folder")->required();
    };

    auto* command = add("new", "Start a project: blank, or from a bundled example", newProject);
    command->add_option("DIR", options.source, "A folder that is new or empty")->required();
    command->add_option("--template", options.example, "blank, settlement, or an example such as sloboda")
        ->type_name("NAME");

    addSource(command = add("check", "List errors and warnings", check));
    command->add_flag("--strict", options.strict, "Fail on warnings too");
    command->add_flag("--json", options.json, "Print the result as JSON");

    addPlayOptions(*add("play", "Play one playthrough; on a terminal, with no --player, it asks you", play), options);

    addRunOptions(*(command = add("why", "Play, and explain every gate of a card in the last turn", why)), options);
    command->add_option("EVENT", options.event, "An event's id, or the path of a choice or an outcome")->required();
    command->add_option("--entity", options.entity, "Ask about this entity in its first role")->type_name("ID");

    addForecastOptions(*add("forecast", "Play many playthroughs, and run the balance tests", forecastRuns), options);

    addFindOptions(*add("find", "Look for a playthrough that reaches a card or a condition", findWays), options);

    addManyRunOptions(*(command = add("choices", "Tell what always taking each choice does to a goal", choices)),
                      options);
    command->add_option("--goal", options.goal, "What a player wants the most of")->type_name("FORMULA")->required();

    addTuneOptions(*add("tune", "Look for numbers with which all balance tests pass", tune), options);

    addSource(command = add("export", "Write the pack that a game plays", exportPack));
    command->add_option("-o,--output", options.output, "The pack to write")->type_name("PACK");
    command->add_option("--constants", options.constants, "Write its ids as constants: .h, .cs, .ts, .gd or .dart")
        ->type_name("FILE")
        ->allow_extra_args(false);
    command->add_option("--assets", options.assets, "Copy the pictures that it uses to this folder")->type_name("DIR");
    command->add_flag("--with-stand-ins", options.withStandIns, "Keep the pools that have \"export\": false");
    command->add_flag("--with-drafts", options.withDrafts, "Keep the events that are drafts");
    command->add_option("--languages", options.languages, "Only these, and the source language [all]")
        ->type_name("TAG,...");
    command->add_option("--against", options.against, "Tell what the update does to saves of this pack")
        ->type_name("OLD_PACK");
    command->add_flag("--dry-run", options.dryRun, "Write nothing");
    command->add_flag("--json", options.json, "Print the result as JSON");

    addSource(command = add("playtest", "Write one web page that plays the project, for testers", playtest));
    command->add_option("-o,--output", options.output, "The page to write")->type_name("PAGE.html")->required();
    command->add_option("--scenario", options.scenario, "Where to start [the first by id]")->type_name("ID");
    command->add_option("--language", options.language, "Only in this language; a click on a text shows its key")
        ->type_name("TAG");

    addSource(command = add("rename", "Rename something, and follow every use", renameThing));
    command->add_option("OLD", options.oldName, "An id or a path, such as stock.food, trait.brave or raid.fight")
        ->required();
    command->add_option("NEW", options.newName, "The new one, or only its last part")->required();

    addSource(command = add("format", "Rewrite files in the editor's own form", format));
    command->add_flag("--check", options.onlyCheck, "Change nothing, and fail if a file would change");

    addSource(command = add("script", "Write all events as prose, to read or print", script));
    command->add_option("-o,--output", options.output, "The .html or .md file to write")->type_name("FILE")->required();
    command->add_option("--language", options.language, "The language of the texts")->type_name("TAG");
    command->add_option("--group", options.group, "Only the events of this group")->type_name("G");

    addSource(command = add("changes", "Tell in words what differs from another version", changes));
    command->add_option("--against", options.against, "A project's folder, or a git revision")
        ->type_name("OLD")
        ->required();
    command->add_flag("--json", options.json, "Print the result as JSON");

    command = add("merge", "Merge a project's file by id and key, as git's merge driver", merge);
    auto* versions = command->add_option("FILES", options.versions, "BASE OURS THEIRS; the result goes into OURS");
    command->add_option("--set-up", options.source, "Make git use it for this project")
        ->type_name("SRC")
        ->excludes(versions);

    auto* events = app.add_subcommand("events", "Exchange events with a spreadsheet")->require_subcommand(1);
    addSource(command = addTo(*events, "export", "Write a row for each event, choice and outcome", eventsExport));
    command->add_option("--format", options.format, "Of the file")->check(CLI::IsMember({"xlsx", "csv"}))->required();
    command->add_option("-o,--output", options.output, "The file to write")->type_name("FILE")->required();
    command->add_option("--group", options.group, "Only the events of this group")->type_name("G");
    addSource(command = addTo(*events, "import", "Take new and changed events from a sheet", eventsImport));
    command->add_option("FILE", options.file, "xlsx or CSV")->required();
    command->add_option("--column", options.columns, "What a column is: a field, a variable, new or ignore")
        ->type_name("HEADING=FIELD")
        ->allow_extra_args(false);
    command->add_option("--encoding", options.encoding, "If it is not UTF-8, and does not say what it is")
        ->type_name("NAME");
    command->add_flag("--add-variables", options.addsVariables, "Declare the names that the project lacks");
    command
        ->add_option("--take", options.takeOfEvents, "Whose cell wins a conflict: the project's or the file's [mine]")
        ->check(CLI::IsMember({"mine", "theirs"}));
    command->add_flag("--typos-only", options.typosOnly, "Keep the translations of changed texts current");
    command->add_flag("--dry-run", options.dryRun, "Change nothing");
    command->add_flag("--json", options.json, "Print the result as JSON");

    auto* strings = app.add_subcommand("strings", "Exchange translations with other tools")->require_subcommand(1);
    const auto addToStrings = [&](const char* name, const char* help, int (*own)(const Options&)) {
        addSource(command = addTo(*strings, name, help, own));
    };
    addToStrings("status", "Count what is translated", stringsStatus);
    command->add_flag("--with-drafts", options.withDrafts, "Also the strings of events that are drafts");
    command->add_flag("--json", options.json, "Print the result as JSON");
    addToStrings("export", "Write a file for translators", stringsExport);
    command->add_flag("--with-drafts", options.withDrafts, "Also the strings of events that are drafts");
    command->add_option("--language", options.language, "To translate into; a table without it has all")
        ->type_name("TAG");
    command->add_option("--only", options.states, "Only the strings in these states")
        ->type_name("STATE,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"missing", "outdated", "draft", "translated", "reviewed"}));
    command->add_option("--group", options.group, "Only the events of this group")->type_name("G");
    command->add_flag("--questions", options.withQuestions, "Give a table a column for questions and answers");
    command->add_flag("--glossary", options.isGlossary, "The glossary, in place of the strings");
    std::vector<std::string> formats;
    std::ranges::transform(exchangeFormats(), std::back_inserter(formats), &ExchangeFormat::id);
    command->add_option("--format", options.format, "Of the file")->check(CLI::IsMember(formats))->required();
    command->add_option("-o,--output", options.output, "The file to write")->type_name("FILE")->required();
    addToStrings("import", "Take translations from a file", stringsImport);
    command->add_option("FILE", options.file, "PO, XLIFF, ARB, xlsx or CSV")->required();
    command->add_option("--language", options.language, "If the file names none, or to take one of a table's")
        ->type_name("TAG");
    command->add_option("--encoding", options.encoding, "If it is not UTF-8, and does not say what it is")
        ->type_name("NAME");
    command->add_option("--take", options.take, "Whose text wins a conflict: the project's or the file's [theirs]")
        ->check(CLI::IsMember({"mine", "theirs"}));
    command->add_flag("--take-blanks", options.takesBlanks,
                      "Let a blank or a copy of the source replace a translation");
    command
        ->add_option("--column", options.columns,
                     "What a table's column is: key, source, note, question, ignore or a language")
        ->type_name("HEADING=ROLE")
        ->allow_extra_args(false);
    command->add_flag("--glossary", options.isGlossary, "The file holds terms for the glossary");
    command->add_flag("--dry-run", options.dryRun, "Change nothing");
    command->add_flag("--json", options.json, "Print the result as JSON");
    addToStrings("prefill", "Make drafts from similar translations", stringsPrefill);
    command
        ->add_option("--from", options.file, "Another project, a TMX file, or a file that import reads [this project]")
        ->type_name("FILE");
    command->add_option("--language", options.language, "Only this one")->type_name("TAG");
    command->add_option("--encoding", options.encoding, "If it is not UTF-8, and does not say what it is")
        ->type_name("NAME");
    command->add_flag("--dry-run", options.dryRun, "Change nothing");
    command->add_flag("--json", options.json, "Print the result as JSON");

    try {
        app.parse(argc, argv);
        return chosen(options);
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty() && error.get_exit_code() != 0) std::cerr << app.help();
        return app.exit(error) == 0 ? fine : wrongUsage;
    } catch (const CommandError& error) {
        refuse(error.findings, options.json);
        std::cerr << error.what();
        return hasErrors;
    } catch (const UsageError& error) {
        std::cerr << printable(error.what()) << '\n';
        return wrongUsage;
    }
}

} // namespace
} // namespace befall::cli

int main(int argc, char** argv) {
    const befall::cli::Utf8Console console;
    try {
        // Qt gets no arguments of the user's, or it would take some for its own.
        int qtArgumentCount = 1;
        const QCoreApplication application(qtArgumentCount, argv);
        return befall::cli::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "befall: " << error.what() << '\n';
        return befall::cli::hasErrors;
    }
}
