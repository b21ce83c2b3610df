#include "app/cli/narrator.h"

#include "app/cli/output.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {

std::string Narrator::dateOf(const Date& date) const {
    const Schema& schema = world_.schema();
    std::string turn = "turn " + numberText(date.turn);
    if (!schema.seasons) return turn;
    return format_.label(schema.enums[*schema.seasons].values[date.season]) + ' ' + numberText(date.year) + ", " + turn;
}

std::string Narrator::valueText(const Type& type, Value value) const {
    if (!type.is(Type::Base::Entity)) return format_.value(type, value);
    return value == 0 ? "none" : world_.nameOf(indexOf(value), format_.language);
}

std::string Narrator::changesOf(const Entry& entry) const {
    std::vector<std::string> parts;
    for (const auto& [place, before, after] : entry.changes) {
        const Variable& variable = world_.state().variableAt(world_.schema(), place);
        const std::string name =
            (place.entity == 0 ? "" : world_.nameOf(place.entity, format_.language) + ": ") + format_.label(variable);
        if (variable.type.isNumeric())
            parts.push_back(name + (after > before ? " +" : " ") + format_.value(variable.type, after - before));
        else
            parts.push_back(name + " → " + valueText(variable.type, after));
    }
    return join(parts, ", ");
}

void Narrator::tell() {
    const std::vector<Entry>& log = world_.journal().log;
    for (; told_ < log.size(); ++told_) {
        const Entry& entry = log[told_];
        if (entry.node->hidden) continue;
        if (std::exchange(shownTurn_, entry.date.turn) != entry.date.turn)
            std::cout << "\n── " << printable(dateOf(entry.date)) << " ──\n";
        std::vector<std::string> words = {format_(entry.label), format_(entry.title), format_(entry.text)};
        std::erase(words, "");
        std::cout << (entry.label.empty() ? "• " : "  › ")
                  << printable(words.empty() ? entry.node->path : join(words, " — ")) << '\n';
        if (!entry.changes.empty()) std::cout << "    [" << printable(changesOf(entry)) << "]\n";
    }
}

void Narrator::summarize() const {
    const State& state = world_.state();
    std::cout << '\n'
              << (state.ended ? "The playthrough ended in turn " : "After turn ") << numberText(state.turn()) << ":\n";
    for (Index slot = firstDeclaredSlot; slot < world_.schema().variables.size(); ++slot) {
        const Variable& variable = world_.schema().variables[slot];
        std::cout << "  " << printable(format_.label(variable) + ": " + valueText(variable.type, state.values[slot]))
                  << '\n';
    }
    for (const auto& open : state.offers) std::cout << "Still open: " << open.second.node->path << '\n';
}

/// 0 to skip; nothing to quit.
std::optional<std::size_t> Narrator::askNumber(std::size_t count, bool maySkip) const {
    for (std::string line;;) {
        std::cout << "Choose 1–" << count << (maySkip ? ", Enter to leave it" : "")
                  << ", v for values, q to quit: " << std::flush;
        if (!std::getline(std::cin, line)) return std::nullopt;
        const QString typed = qs(line).trimmed().toLower();
        if (typed == "q") return std::nullopt;
        if (typed == "v") summarize();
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
        tell();
        const Serial serial = offers.lower_bound(next)->first;
        const Reply reply = player.answerAsTold(world_, serial) ? Reply::Skipped : askOffer(serial);
        if (reply == Reply::Quit) return false;
        next = reply == Reply::Skipped ? serial + 1 : serial; // an offer that stays open is asked again
    }
    tell();
    return true;
}

} // namespace befall::cli
