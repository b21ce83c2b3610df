#pragma once

#include "model/editor/document/focus.h"

#include <QUndoStack>

namespace befall {

/// The one undo history. A step holds the changed files before and after, so that nobody writes an inverse.
class History : public QUndoStack {
public:
    struct Side {
        Changes files;
        Focus focus;
    };

    explicit History(std::function<void(const Side&)> restore) : restore_(std::move(restore)) {}

    /// Of an edit that the caller makes itself. Steps in a row with the same non-empty `mergeKey` become one.
    void record(const QString& label, const QString& mergeKey, Side before, Side after);
    /// Drops the steps that touch these files, and those that cannot be undone or redone without them.
    void forget(const std::set<std::string>& paths);

private:
    class Step;

    std::function<void(const Side&)> restore_;
    bool isSilent_ = false;
};

} // namespace befall
