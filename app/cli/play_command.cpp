#include "app/cli/log_printer.h"
#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "model/project/disk.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace befall::cli {
namespace {

/// Asks a person for their answers.
class AnswerPrompt {
public:
    AnswerPrompt(World& world, Index language) : world_(world), format_(world.formatter(language)) {}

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
        return world_.answer(serial, choice.id, picked) ? Reply::Answered : Reply::Skipped;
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
};

LoadedSave begin(const Options& options, const std::shared_ptr<const Rules>& rules, const Listener& listener) {
    if (options.load.empty()) {
        Start start = startFrom(options, *rules);
        start.listener = listener;
        return {World(rules, start), {}, {}};
    }
    LoadedSave loaded = loadWorld(rules, orStop(readBytes(qs(options.load))));
    if (loaded.world) loaded.world->listen(listener);
    return loaded;
}

} // namespace

int play(const Options& options) {
    const auto rules = loadRules(options.source);
    const Player player = playerFrom(options, *rules);
    const Index language = languageFrom(options, rules->schema());
    LogPrinter logPrinter(language);
    JsonLogPrinter jsonPrinter(language);
    LoadedSave begun = begin(options, rules, [&](const World& played, const Entry& entry) {
        if (options.json)
            jsonPrinter.tell(played, entry);
        else
            logPrinter.tell(played, entry);
    });
    if (!begun.world) throw CommandError({Finding::of(begun.error, options.load)});
    World& world = *begun.world;
    for (const Dropped& dropped : begun.dropped)
        std::cerr << printable("Dropped the " + dropped.what + ' ' + dropped.id + ". " + dropped.message.english())
                  << '\n';

    if (options.player.empty() && !options.json && isatty(0) != 0 && isatty(1) != 0) {
        AnswerPrompt prompt(world, language);
        for (std::int64_t turn = 0; prompt.ask(player) && turn < options.turns && !world.state().ended; ++turn)
            if (!player.step(world)) break;
    } else {
        if (options.load.empty()) player.answerOffers(world);
        player.play(world, options.turns);
    }
    if (options.json)
        jsonPrinter.finish(world, begun.dropped);
    else
        logPrinter.summarize(world);
    for (const Fault& fault : world.journal().faults) printFault(fault);
    if (!options.save.empty())
        if (const auto saved = writeBeside(options.source, options.save, saveWorld(world).dump() + '\n'); !saved)
            return refuse({saved.error()});
    return world.journal().faults.empty() ? fine : hasErrors;
}

} // namespace befall::cli
