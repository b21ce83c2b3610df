#pragma once

#include "model/editor/document/row_types.h"
#include "model/versions/differences.h"

namespace befall {

class Rows;

struct DifferenceRow {
    BEFALL_ROW(DifferenceRow, differenceRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, address) ///< empty for what is gone
    BEFALL_PROPERTY(QString, place)
    BEFALL_PROPERTY(QString, what)
    BEFALL_PROPERTY(QString, before)
    BEFALL_PROPERTY(QString, after)
    BEFALL_PROPERTY(QString, tone)
    BEFALL_PROPERTY(QString, icon)
};

/// `compiled` gives the labels.
void showDifferences(Rows& rows, const std::shared_ptr<const Differences>& differences,
                     const std::shared_ptr<const Project>& now, const std::shared_ptr<const Compiled>& compiled);

} // namespace befall
