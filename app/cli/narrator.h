#pragma once

#include "runtime/world/player.h"

namespace befall::cli {

/// Shows a playthrough to a person, and asks for their answers.
class Narrator {
public:
    Narrator(World& world, Index language) : world_(world), format_(world.formatter(language)) {}

    /// Prints the entries that are new since the last call.
    void tell();
    void summarize() const;
    /// Puts each open offer to the person. False if they quit.
    bool ask(const Player& player);

private:
    enum class Reply : std::uint8_t { Answered, Skipped, Quit };
    [[nodiscard]] std::string dateOf(const Date& date) const;
    [[nodiscard]] std::string changesOf(const Entry& entry) const;
    [[nodiscard]] std::string valueText(const Type& type, Value value) const;
    Reply askOffer(Serial serial);
    Reply askTargets(Serial serial, const Node& choice);
    [[nodiscard]] std::optional<std::size_t> askNumber(std::size_t count, bool maySkip) const;

    World& world_;
    Formatter format_;
    std::size_t told_ = 0;
    double shownTurn_ = -1;
};

} // namespace befall::cli
