#pragma once

#include "runtime/world/player.h"

namespace befall::cli {

/// Asks a person for their answers.
class Narrator {
public:
    Narrator(World& world, Index language) : world_(world), format_(world.formatter(language)) {}

    /// Puts each open offer to the person. False if they quit.
    bool ask(const Player& player);

private:
    enum class Reply : std::uint8_t { Answered, Skipped, Quit };
    Reply askOffer(Serial serial);
    Reply askTargets(Serial serial, const Node& choice);
    [[nodiscard]] std::optional<std::size_t> askNumber(std::size_t count, bool maySkip) const;

    World& world_;
    Formatter format_;
};

} // namespace befall::cli
