#include "app/cli/narrator.h"

#include "app/cli/chronicle.h"
#include "app/cli/output.h"

#include <iostream>

namespace befall::cli {

/// 0 to skip; nothing to quit.
std::optional<std::size_t> Narrator::askNumber(std::size_t count, bool maySkip) const {
    for (std::string line;;) {
        std::cout << "Choose 1–" << count << (maySkip ? ", Enter to leave it" : "")
                  << ", v for values, q to quit: " << std::flush;
        if (!std::getline(std::cin, line)) return std::nullopt;
        const QString typed = qs(line).trimmed().toLower();
        if (typed == "q") return std::nullopt;
        if (typed == "v") Chronicle(format_.language).summarize(world_);
        if (typed.isEmpty() && maySkip) return 0;
        if (const std::size_t number = typed.toUInt(); number >= 1 && number <= count) return number;
    }
}

Narrator::Reply Narrator::askTargets(Serial serial, const Node& choice) {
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

Narrator::Reply Narrator::askOffer(Serial serial) {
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
                  << printable((label.empty() ? choice.node->id : label) + (aside.empty() ? "" : " (" + aside + ")"))
                  << '\n';
    }
    const auto number = askNumber(available.size(), !view.offer->node->required);
    if (!number) return Reply::Quit;
    return *number == 0 ? Reply::Skipped : askTargets(serial, *available[*number - 1]);
}

bool Narrator::ask(const Player& player) {
    const auto& offers = world_.state().offers;
    for (Serial next = 0; offers.lower_bound(next) != offers.end();) {
        const Serial serial = offers.lower_bound(next)->first;
        const Reply reply = player.answerAsTold(world_, serial) ? Reply::Skipped : askOffer(serial);
        if (reply == Reply::Quit) return false;
        next = reply == Reply::Skipped ? serial + 1 : serial; // an offer that stays open is asked again
    }
    return true;
}

} // namespace befall::cli
