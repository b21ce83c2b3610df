#pragma once

#include "model/answers/find.h"
#include "model/editor/answers/question.h"

namespace befall {

struct ReachRow {
    BEFALL_ROW(ReachRow, reachRow)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, inRandomPlay)
    BEFALL_PROPERTY(befall::Chip, verdict)
    BEFALL_PROPERTY(QString, how)
    BEFALL_PROPERTY(bool, canPlay)
};

/// Can players reach every card, or a condition? What needs attention comes first.
class ReachQuestion : public befall::Question {
    Q_OBJECT
    QML_ELEMENT

public:
    /// An empty condition stands for all cards.
    Q_INVOKABLE void search(const QString& condition, int seconds);
    /// In the preview, with only the answers that it needs.
    Q_INVOKABLE void play(int row);

private:
    void show(const Plan& plan, std::vector<Reach> all);
    [[nodiscard]] ReachRow rowOf(const Reach& reach) const;
    [[nodiscard]] QString howOf(const Reach& reach) const;
    [[nodiscard]] const Frequency* frequencyOf(const Reach& reach) const;

    Plan plan_;
    std::vector<Reach> reaches_;
};

} // namespace befall
