#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Counts the words of all the project's texts, in the background.
class WordTally : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count MEMBER count_ NOTIFY changed)

protected:
    void refresh() override;

private:
    int count_ = 0;
    std::unordered_map<FilePtr, std::size_t> counted_; ///< only the worker touches it
    Worker worker_;
};

} // namespace befall
