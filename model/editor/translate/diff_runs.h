#pragma once

#include "model/translate/wording_aids.h"

#include <QVariant>

namespace befall {

/// For the Highlighter. With `leftOut`, the runs of that sort are left out, so that the rest spell one of the texts.
[[nodiscard]] inline QVariantList diffRuns(const QString& before, const QString& after,
                                           std::optional<DiffRun::Change> leftOut = std::nullopt) {
    QVariantList runs;
    for (const DiffRun& run : diffWords(before, after))
        if (run.change != leftOut)
            runs.append(QVariantMap{{"text", run.text}, {"change", static_cast<int>(run.change)}});
    return runs;
}

} // namespace befall
