#include "app/cli/console.h"
#include "app/cli/log_printer.h"
#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "model/preview/playthrough_file.h"
#include "model/project/disk.h"
#include "runtime/game/replay.h"
#include "runtime/save/world_json.h"

#include <iostream>

namespace befall::cli {
namespace {

/// Asks a person for their answers.
class AnswerPrompt {
public:
    AnswerPrompt(World& world, Index language, AnswerWitness* witness)
        : world_(world), format_(world.formatter(language)), witness_(witness) {}

    /// Puts each open offer to the person. False if they quit.
    bool ask(const Player& player) {
        const auto& offers = world_.state().offers;
        for (Serial next = 0; offers.lower_bound(next) != offers.end();) {
            const Serial serial = offers.lower_bound(next)->first;
            const Reply reply = player.answerAsTold(world_, serial) ? Reply::Skipped : askOffer(serial);
            if (reply == Reply::Quit) return false;
            next = reply == Reply::Skipped ? serial + 1 : serial; // an offer that stays open is asked again
        }
        return true;
    }

private:
    enum class Reply : std::uint8_t { Answered, Skipped, Quit };

    /// 0 to skip; nothing to quit.
    [[nodiscard]] std::optional<std::size_t> askNumber(std::size_t count, bool maySkip) const {
        for (std::string line;;) {
            std::cout << "Choose 1–" << count << (maySkip ? ", Enter to leave it" : "")
                      << ", v for values, q to quit: " << std::flush;
            if (!std::getline(std::cin, line)) return std::nullopt;
            const QString typed = qs(line).trimmed().toLower();
            if (typed == "q") return std::nullopt;
            if (typed == "v") LogPrinter(format_.language).summarize(world_);
            if (typed.isEmpty() && maySkip) return 0;
            if (const std::size_t number = typed.toUInt(); number >= 1 && number <= count) return number;
        }
    }

    Reply askTargets(Serial serial, const Node& choice) {
        std::vector<Index> picked;
        while (picked.size() < choice.cast.size()) {
            const std::vector<Index> targets = world_.targets(serial, choice, picked);
            if (targets.empty()) break; // an optional role that nobody fits
            for (std::size_t i = 0; i < targets.size(); ++i)
                std::cout << "    " << i + 1 << ". " << printable(world_.nameOf(targets[i], format_.language)) << '\n';
            const auto number = askNumber(targets.size(), false);
            if (!number) return Reply::Quit;
            picked.push_back(targets[*number - 1]);
        }
        const std::vector<std::string> ids = entityIdsJson(world_, picked);
        if (witness_) witness_->asking(world_, serial);
        if (!world_.answer(serial, choice.id, picked)) return Reply::Skipped;
        if (witness_) witness_->answered(choice.id, ids, false);
        return Reply::Answered;
    }

    Reply askOffer(Serial serial) {
        const OfferView view = world_.view(serial);
        if (std::ranges::none_of(view.choices, &ChoiceView::available)) return Reply::Skipped;
        const std::string title = format_(view.title);
        std::cout << "\n? " << printable(title.empty() ? view.offer->node->path : title) << '\n';
        std::vector<const Node*> available;
        for (const ChoiceView& choice : view.choices) {
            if (choice.available) available.push_back(choice.node);
            const std::string label = format_(choice.label);
            const std::string aside = format_(choice.available ? choice.hint : choice.reason);
            std::cout << "  " << (choice.available ? std::to_string(available.size()) + ". " : "×  ")
                      << printable((label.empty() ? choice.node->id : label) +
                                   (aside.empty() ? "" : " (" + aside + ")"))
                      << '\n';
            if (const std::string told = previewText(world_, format_, previewOf(world_, serial, *choice.node));
                !told.empty())
                std::cout << "       [" << printable(told) << "]\n";
        }
        const auto number = askNumber(available.size(), !view.offer->node->required);
        if (!number) return Reply::Quit;
        return *number == 0 ? Reply::Skipped : askTargets(serial, *available[*number - 1]);
    }

    World& world_;
    Formatter format_;
    AnswerWitness* witness_;
};

struct Played {
    World world;
    std::vector<Dropped> dropped = {};
    Recording recording = {};
    Json skipped = {};
    std::unique_ptr<Replay> replay = nullptr; ///< which answers for the game
};

void printDropped(const std::vector<Dropped>& all) {
    for (const Dropped& dropped : all)
        std::cerr << printable("Dropped the " + dropped.what + ' ' + dropped.id + ". " + dropped.message.english())
                  << '\n';
}

Played begin(const Options& options, const std::shared_ptr<const Rules>& rules, const Listener& listener) {
    if (options.load.empty()) {
        Start start = startFrom(options, *rules);
        start.listener = listener;
        return {World(rules, start), {}, {scriptFrom(start, *rules, start.seed)}};
    }
    const auto bytes = std::make_shared<const std::string>(orStop(readBytes(qs(options.load))));
    LoadedSave loaded = loadWorld(rules, *bytes);
    if (!loaded.world) throw CommandError({Finding::of(loaded.error, options.load)});
    loaded.world->listen(listener);
    const Script script{"", loaded.world->state().seed, {}, 0, 0, {}, bytes};
    return {std::move(*loaded.world), std::move(loaded.dropped), {script}};
}

Played playAnew(const Options& options, const std::shared_ptr<const Rules>& rules, Player player, Index language,
                const Listener& listener) {
    Played played = begin(options, rules, listener);
    printDropped(played.dropped);
    World& world = played.world;
    Recorder recorder(played.recording.script);
    if (!options.record.empty()) player.witness = &recorder;
    if (options.player.empty() && !options.json && isAttended()) {
        AnswerPrompt prompt(world, language, player.witness);
        for (std::int64_t turn = 0; prompt.ask(player) && turn < options.turns && !world.state().ended; ++turn)
            if (!player.step(world)) break;
    } else {
        if (options.load.empty()) player.answerOffers(world);
        player.play(world, options.turns);
    }
    recorder.follow(world);
    played.recording.script = recorder.script();
    played.recording.endValues = valuesJson(world, 0);
    return played;
}

Played playAgain(const Options& options, const std::shared_ptr<const Rules>& rules, const Listener& listener) {
    const Recording recording = orStop(readRecording(qs(options.replay)));
    auto kept = std::make_unique<Replay>(rules, recording.script, Observer(), listener);
    Replay& replay = *kept;
    const Script script = replay.finish(recording.script);
    printDropped(replay.dropped);
    Json skipped = Json::array();
    for (const std::size_t place : replay.skipped) {
        const Input& input = recording.script.inputs[place];
        const std::string what = stringIn(skipped.emplace_back(inputJson(input)), "do");
        std::cerr << printable("No longer applies, in turn " + std::to_string(input.turn) + ": " + what + ' ' +
                               input.path + input.variable)
                  << '\n';
    }
    if (script.turn < recording.script.turn)
        std::cerr << "The recording goes on to turn " << recording.script.turn << ", but now "
                  << (replay.world().state().ended ? "the playthrough ends" : "a required offer has no answer")
                  << " in turn " << script.turn << ".\n";
    for (const Json& one : differencesAtEnd(recording, replay.world()))
        std::cerr << printable("It ends otherwise: " + stringIn(one, "id") + " was " + one["recorded"].dump() +
                               ", and is now " + one["now"].dump())
                  << ".\n";
    const Recording again{script, recording.notes, valuesJson(replay.world(), 0)};
    for (const PlayNote& note : options.json ? std::vector<PlayNote>() : recording.notes)
        std::cerr << printable("Note on " + (note.path.empty() ? "" : note.path + ", ") + "turn " +
                               std::to_string(note.turn) + ": " + note.text)
                  << '\n';
    return {std::move(replay.world()), replay.dropped, again, std::move(skipped), std::move(kept)};
}

} // namespace

int play(const Options& options) {
    const auto rules = loadRules(options.source);
    const Player player = playerFrom(options, *rules);
    const Index language = languageFrom(options, rules->schema());
    LogPrinter logPrinter(language);
    JsonLogPrinter jsonPrinter(language);
    const Listener listener = [&](const World& world, const Entry& entry) {
        if (options.json)
            jsonPrinter.tell(world, entry);
        else
            logPrinter.tell(world, entry);
    };
    const Played played = options.replay.empty() ? playAnew(options, rules, player, language, listener)
                                                 : playAgain(options, rules, listener);
    const World& world = played.world;
    if (options.json)
        jsonPrinter.finish(world, played.dropped, played.skipped);
    else
        logPrinter.summarize(world);
    for (const Fault& fault : world.journal().faults) printFault(fault);
    if (!options.save.empty())
        if (const auto saved = writeBeside(options.source, options.save, saveWorld(world).dump() + '\n'); !saved)
            return refuse({saved.error()});
    if (!options.record.empty())
        if (const auto saved = writeBeside(options.source, options.record, recordingText(played.recording)); !saved)
            return refuse({saved.error()});
    return world.journal().faults.empty() ? fine : hasErrors;
}

} // namespace befall::cli
