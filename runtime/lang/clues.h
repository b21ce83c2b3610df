#pragma once

#include "runtime/lang/schema.h"

namespace befall {

/// Spares a search for the entity in a local: `lord == target`, or with a field, `vassal.liege == target`.
struct Clue {
    const Expr* target = nullptr;
    Index field = noIndex;
};

/// Finds a clue in conditions, such that all who do not fit it fail them without a fault.
class ClueFinder {
public:
    /// `living` has the other locals that hold a living entity.
    ClueFinder(const Schema& schema, Index sought, std::vector<Index> living = {});

    /// Give it the conditions in order. Once one may fault, it finds no more.
    [[nodiscard]] std::optional<Clue> next(const Expr& condition);

private:
    [[nodiscard]] bool cannotFault(const Expr& expr, const std::vector<Index>& living) const;

    const Schema& schema_;
    Index sought_;
    std::vector<Index> living_;
    bool isFirst_ = true;
    bool mayHaveFaulted_ = false;
};

} // namespace befall
