#pragma once

#include "model/edit/paths.h"

#include <set>

namespace befall {

/// What the user is looking at. Undo and Back return to it.
struct Focus {
    QString screen = "events";
    QString view = "event";         ///< of the Events screen: event, map or table
    Address node;                   ///< on the Events screen
    Address thing;                  ///< on the World screen
    Address text;                   ///< on the Translate screen, where the source text is
    std::string language;           ///< on the Translate screen
    std::set<Address> others;       ///< selected along with `node`
    std::string root;               ///< the event at which the canvas starts; `node` may be in a follow-up of it
    std::set<std::string> unfolded; ///< the follow-ups whose choices and outcomes the canvas shows

    /// Turns to the card or the thing that holds this address, on its screen.
    void turnTo(const Address& address);
    /// The last becomes `node`. The canvas stays where it starts.
    void select(const std::vector<Address>& nodes);
    [[nodiscard]] std::vector<Address> selection() const;
    [[nodiscard]] bool selects(const Address& address) const { return address == node || others.contains(address); }
    void followFile(const std::string& from, const std::string& to);
    /// Falls back from what is gone to the nearest thing that is not.
    void keepWithin(const Project& project);

    bool operator==(const Focus&) const = default;
};

} // namespace befall
