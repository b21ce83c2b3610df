#pragma once

#include "model/editor/document/view.h"

namespace befall {

struct ShareOfOutcome {
    BEFALL_ROW(ShareOfOutcome, shareOfOutcome)
    BEFALL_PROPERTY(qreal, share)
    BEFALL_PROPERTY(QString, tone)
};

struct ThingFacts : befall::NodeLook {
    BEFALL_ROW(ThingFacts, thingFacts)
    BEFALL_PROPERTY(QString, sort)
    BEFALL_PROPERTY(QString, group)
    BEFALL_PROPERTY(QString, groupLabel)
    BEFALL_PROPERTY(QString, file)
    BEFALL_PROPERTY(QString, parent)
    BEFALL_PROPERTY(QString, error) ///< why its file cannot be read
    BEFALL_PROPERTY(int, choiceCount)
    BEFALL_PROPERTY(int, outcomeCount)
    BEFALL_PROPERTY(QList<befall::ShareOfOutcome>, shares) ///< of its outcomes, if all are known
    BEFALL_PROPERTY(bool, isDefault)
    BEFALL_PROPERTY(bool, hasChance) ///< as a plain number
    BEFALL_PROPERTY(QString, odds)
    BEFALL_PROPERTY(qreal, share) ///< percent, or -1
    BEFALL_PROPERTY(qreal, room)
    BEFALL_PROPERTY(QString, status) ///< of its event
    BEFALL_PROPERTY(QString, jump)   ///< the card that its `goto` names
    BEFALL_PROPERTY(QStringList, pools)
};

/// Facts about the named thing at an address: an event, choice, outcome, variable, pool and so on.
class Thing : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    Q_PROPERTY(befall::ThingFacts facts MEMBER facts_ NOTIFY changed)

public:
    /// `list` is "choices" or "outcomes".
    Q_INVOKABLE void addChild(const QString& list);
    /// The cards that its `goto` could name, as options.
    Q_INVOKABLE [[nodiscard]] QVariantList jumpTargets() const;
    /// Of an event. An empty id takes it out of the pool at that position.
    Q_INVOKABLE void setPool(int position, const QString& id);

    [[nodiscard]] QString address() const { return addressText(address_); }
    void setAddress(const QString& address) { setInput(address_, addressFrom(address)); }

protected:
    void refresh() override;

private:
    [[nodiscard]] QString sort() const;
    [[nodiscard]] QList<ShareOfOutcome> shares() const;

    Address address_;
    ThingFacts facts_{{.tone = "plain"}};
};

} // namespace befall
