#pragma once

#include "model/answers/tune.h"
#include "model/editor/answers/question.h"

namespace befall {

struct DialRow {
    BEFALL_ROW(DialRow, dialRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, low) ///< these two as typed
    BEFALL_PROPERTY(QString, high)
    BEFALL_PROPERTY(QString, change)
    BEFALL_PROPERTY(QString, influence)
    BEFALL_PROPERTY(qreal, presentAt) ///< these two as shares of the range, if there is a `change`
    BEFALL_PROPERTY(qreal, tunedAt)
};

struct TunedTest {
    BEFALL_ROW(TunedTest, tunedTest)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, change)
    BEFALL_PROPERTY(bool, holds)
};

/// What numbers would pass the balance tests? Its rows are the numbers that may change.
class TuneQuestion : public befall::Question {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Rows* tests READ tests CONSTANT)
    Q_PROPERTY(int changeCount READ changeCount NOTIFY changed)

public:
    /// As options.
    Q_INVOKABLE [[nodiscard]] QVariantList numbers(const QString& words) const;
    Q_INVOKABLE void add(const QString& name);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void setRange(int row, const QString& low, const QString& high);
    Q_INVOKABLE void tune();
    /// As one step to undo.
    Q_INVOKABLE void apply();

    [[nodiscard]] Rows* tests() { return &tests_; }
    /// 0 unless values were found, for the project as it is.
    [[nodiscard]] int changeCount() const;

protected:
    void refresh() override;
    void forget() override;

private:
    [[nodiscard]] std::vector<NamedKnob> allNumbers() const;
    void dropResult();
    void show(const Tuner& tuner, const Tuning& tuning);

    QList<DialRow> dials_;
    std::shared_ptr<const Project> labelled_;
    Rows tests_{this};
    Tuner tuner_;
    Tuning tuning_;
};

} // namespace befall
