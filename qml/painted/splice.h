#pragma once

#include <QString>
#include <algorithm>

namespace befall {

/// The one run in which two texts differ.
struct Splice {
    int start = 0;
    int end = 0; ///< in the text before
    QString inserted;
};

inline Splice spliceBetween(const QString& before, const QString& after) {
    const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto kept =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first -
        before.rbegin();
    return {static_cast<int>(start), static_cast<int>(before.size() - kept),
            after.mid(start, after.size() - kept - start)};
}

} // namespace befall
