#pragma once

#include "runtime/world/casting.h"

namespace befall {

class Engine;

/// Looks at the reactions whose inputs have changed, and fires those that are due.
class Reactions {
public:
    explicit Reactions(Engine& engine) : engine_(engine) {}

    /// False if none is due.
    bool tryNext();

private:
    void look(Index watched);
    /// With the pool's own conditions, unless bars are ignored.
    Gate gateOf(const Event& event, Index entity, bool ignoreBars);

    Engine& engine_;
};

} // namespace befall
