#pragma once

#include "model/editor/answers/question.h"

namespace befall {

struct InfluenceRow {
    BEFALL_ROW(InfluenceRow, influenceRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, range)
    BEFALL_PROPERTY(qreal, bar) ///< from -1 to 1
    BEFALL_PROPERTY(QString, change)
};

/// Which numbers does a measure depend on most?
class InfluenceQuestion : public befall::Question {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE void rank(const QString& formula);
};

} // namespace befall
