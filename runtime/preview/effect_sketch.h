#pragma once

#include "runtime/preview/choice_preview.h"
#include "runtime/preview/sketch.h"

namespace befall {

/// Pencils in one list of effects, and tells what that changed.
class EffectSketch {
public:
    explicit EffectSketch(Sketch& sketch) : sketch_(sketch) {}

    bool hasMore = false;
    bool hidesOutcomes = false; ///< it may end play or remove someone

    /// Unless it `isSure`, a roll decides whether they are done at all.
    void run(std::span<const Effect> effects, Sketch::Locals& locals, bool isSure = true);
    /// Those that a roll decides are left out, other than a number's range.
    [[nodiscard]] std::vector<ChoicePreview::Change> changes();

private:
    struct Written {
        Place place;
        Range before;
        Range by;
        Value turns = 0;
    };

    void run(const Statement& statement, std::span<const Effect> body, Sketch::Locals& locals, bool isSure);
    void loop(const Statement& head, std::span<const Effect> body, Sketch::Locals& locals, bool isSure);
    /// Nothing if they are in doubt.
    std::optional<std::vector<Value>> membersOf(const Expr& domain, const Sketch::Locals& locals);
    void assign(const Statement& statement, Sketch::Locals& locals, bool isSure);
    Range combined(const Statement& statement, Range before, Range operand);

    Sketch& sketch_;
    std::vector<Written> written_;
    std::map<Place, std::size_t> positions_;
};

} // namespace befall
