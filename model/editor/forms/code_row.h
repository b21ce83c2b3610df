#pragma once

#include "model/edit/shapes.h"
#include "model/editor/forms/field.h"
#include "model/editor/forms/vocabulary.h"

namespace befall {

/// A role, a parameter or a signal's value that an effect can give.
struct GivenValue {
    BEFALL_ROW(GivenValue, givenValue)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, value)
    BEFALL_PROPERTY(QString, placeholder)
    BEFALL_PROPERTY(QVariantList, options) ///< none for one that is typed
};

struct CodePickers {
    BEFALL_ROW(CodePickers, codePickers)
    BEFALL_PROPERTY(bool, asPickers)
    BEFALL_PROPERTY(bool, canPick)
    BEFALL_PROPERTY(QString, subject)
    BEFALL_PROPERTY(QString, subjectLabel)
    BEFALL_PROPERTY(QString, subjectIcon)
    BEFALL_PROPERTY(QString, verb)
    BEFALL_PROPERTY(QVariantList, verbs)
    BEFALL_PROPERTY(bool, hasOperand)
    BEFALL_PROPERTY(QString, operand)
    BEFALL_PROPERTY(QVariantList, operands)
    /// Numbers by name, where a name is in use or at hand.
    BEFALL_PROPERTY(QVariantList, amounts)
    BEFALL_PROPERTY(bool, canCalculate)
    BEFALL_PROPERTY(QString, sign) ///< of a calculation on `operand` and `second`; empty without one
    BEFALL_PROPERTY(QString, second)
    BEFALL_PROPERTY(bool, isAnyOf) ///< several conditions, joined by `or`
    BEFALL_PROPERTY(bool, picks)   ///< at random
    BEFALL_PROPERTY(bool, canRoll)
    BEFALL_PROPERTY(bool, rolls) ///< from `operand` to `upTo`
    BEFALL_PROPERTY(befall::GivenValue, upTo)
    BEFALL_PROPERTY(bool, startsPooled) ///< the event that it starts also comes by itself
    BEFALL_PROPERTY(bool, canLast)
    BEFALL_PROPERTY(bool, lasts)
    BEFALL_PROPERTY(QString, duration)
    BEFALL_PROPERTY(bool, isInYears)
    BEFALL_PROPERTY(QString, unit)
    BEFALL_LIST(befall::GivenValue, given)
};

/// One condition or effect, as three pickers where its shape allows, else as a formula.
class CodeRow : public befall::Field {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isEffect MEMBER isEffect_ NOTIFY shapeChanged)
    /// If it is not -1, the row is that condition of the loop or the pick at its address.
    Q_PROPERTY(int filter MEMBER filter_ NOTIFY shapeChanged)
    Q_PROPERTY(befall::CodePickers pickers MEMBER pickers_ NOTIFY shapeChanged)
    /// The subject's value in the preview.
    Q_PROPERTY(QString now MEMBER now_ NOTIFY truthChanged)
    /// "yes", "no", or empty if the preview cannot tell.
    Q_PROPERTY(QString truth MEMBER truth_ NOTIFY truthChanged)

public:
    void componentComplete() override;
    [[nodiscard]] QString text() const override;
    void type(const QString& text) override;

    Q_INVOKABLE [[nodiscard]] QVariantList subjects(const QString& words) const;
    Q_INVOKABLE void setSubject(const QString& subject);
    Q_INVOKABLE void setVerb(const QString& verb);
    Q_INVOKABLE void setOperand(const QString& operand);
    /// An empty value is not given.
    Q_INVOKABLE void setGiven(int position, const QString& value);
    /// An empty sign ends the calculation.
    Q_INVOKABLE void calculate(const QString& sign, const QString& second);
    Q_INVOKABLE void setRolls(bool rolls);
    Q_INVOKABLE void setUpTo(const QString& most);
    /// A flag, a set's member or a number's change can last for a while.
    Q_INVOKABLE void setDuration(const QString& count, bool isInYears);
    /// Turns the row into a block: "if" or "for".
    Q_INVOKABLE void makeBlock(const QString& sort);
    Q_INVOKABLE void makePermanent();
    /// Takes the event that it starts out of its pools.
    Q_INVOKABLE void makeSequel();
    Q_INVOKABLE void showAsFormula(bool formula);

Q_SIGNALS:
    void shapeChanged();
    void truthChanged();

protected:
    void refresh() override;
    void replaced() override;

private:
    [[nodiscard]] Vocabulary namesInSight() const { return {document(), address(), filter_ >= 0}; }
    [[nodiscard]] bool isAnyOf() const;
    [[nodiscard]] bool startsPooled() const;
    [[nodiscard]] Shape shapeOfText(const Vocabulary& vocabulary) const;
    [[nodiscard]] std::vector<std::string> verbsFor(Shape::Kind kind, const Type& type) const;
    [[nodiscard]] QVariantList operandsFor(const Vocabulary& vocabulary, const Type& type) const;
    [[nodiscard]] QList<GivenValue> givenValues(const Vocabulary& vocabulary) const;
    void take(Shape shape);
    void describe(const Vocabulary& vocabulary);
    void peek();

    bool isEffect_ = false;
    int filter_ = -1;
    LoopShape loop_; ///< around the filter; not read again while this row types, which may unbalance its brackets
    bool stale_ = true;
    bool asFormula_ = false;
    Shape shape_;
    QString basis_; ///< with `schema_`, all that the pickers were made from
    std::weak_ptr<const Schema> schema_;
    CodePickers pickers_;
    QString now_;
    QString truth_;
};

} // namespace befall
