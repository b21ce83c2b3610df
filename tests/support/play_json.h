#pragma once

#include "runtime/save/world_json.h"

namespace befall {

/// What `befall play --json` prints, in one tree.
inline Json playJson(const World& world, Index language) {
    const State& state = world.state();
    Json json = {{"turn", jsonNumber(state.turn())}, {"ended", state.ended}, {"values", valuesJson(world, 0)}};
    for (const char* list : {"entities", "offers", "log", "faults", "dropped"}) json[list] = Json::array();
    for (Index number = 1; number < state.entities.size(); ++number)
        if (state.isAlive(number)) json["entities"].push_back(entityJson(world, number));
    for (const auto& open : state.offers) json["offers"].push_back(offerJson(world, open.first, language));
    for (const Entry& entry : world.journal().log) json["log"].push_back(entryJson(world, entry, language));
    for (const Fault& fault : world.journal().faults) json["faults"].push_back(faultJson(fault));
    return json;
}

} // namespace befall
