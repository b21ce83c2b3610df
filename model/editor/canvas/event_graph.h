#pragma once

#include "model/editor/canvas/diagram.h"
#include "model/editor/canvas/event_tree.h"
#include "model/editor/document/rows.h"

namespace befall {

/// The Event view: one event and its follow-ups, as cards that can be moved and rewired.
class EventGraph : public befall::Diagram {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QFont chipFont MEMBER chipFont_ NOTIFY drawn)
    Q_PROPERTY(bool showsProse MEMBER showsProse_ WRITE setShowsProse NOTIFY drawn)
    /// A pool of QML cards, which are reused rather than removed. One that is spare has `isShown` false.
    Q_PROPERTY(befall::Rows* cards READ cards CONSTANT)
    /// The event at which the canvas starts.
    Q_PROPERTY(QString address READ address NOTIFY drawn)

public:
    void componentComplete() override;

    Q_INVOKABLE void tidy();
    Q_INVOKABLE void nudge(int x, int y);
    /// Shows or hides what lies below a follow-up.
    Q_INVOKABLE void toggleFold(const QString& address);
    /// Where the selected card could hang instead, as options.
    Q_INVOKABLE [[nodiscard]] QVariantList parents() const;
    Q_INVOKABLE void reconnect(const QString& parent);
    /// If only follow-ups are selected, removes the `fire`s that lead to them from here. Gives whether that was so.
    Q_INVOKABLE bool unlink();

    void join(std::size_t from, std::size_t to, bool movesWire) override;
    [[nodiscard]] bool hasMovableCards() const override { return true; }
    void shift(QPointF by, bool settles) override;
    void enter() override;

    void setShowsProse(bool shows) { setInput(showsProse_, shows); }
    [[nodiscard]] Rows* cards() { return &pool_; }
    [[nodiscard]] QString address() const { return addressText({root_, ""}); }

protected:
    void refresh() override;
    void mark() override;
    void followFocus() override;
    [[nodiscard]] std::string root() const override { return root_; }
    void place(Document::Draft& draft, const Address& added, QPointF at) const override;

private:
    [[nodiscard]] Positions positions() const;
    void move(QPointF by, const QString& mergeKey);
    void moveFire(const Address& effect, const Address& node);
    void jump(const Address& from, const Address& to);
    void dealCards();

    std::string root_;
    std::set<std::string> unfolded_;
    std::vector<EventTree::Card> faces_;
    QPointF shifted_;
    QFont chipFont_;
    bool showsProse_ = false;
    std::vector<std::optional<std::size_t>> slots_; ///< the box that each pooled card shows
    Rows pool_{this};
};

} // namespace befall
