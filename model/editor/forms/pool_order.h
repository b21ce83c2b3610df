#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// A pool's events, in the order in which it tries them.
class PoolOrder : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// False where a formula decides some priority.
    Q_PROPERTY(bool isFixed MEMBER isFixed_ NOTIFY changed)

public:
    /// Gives the events priorities that make this their order.
    Q_INVOKABLE void move(int from, int to);

    [[nodiscard]] QString address() const { return address_; }
    void setAddress(const QString& address) { setInput(address_, address); }

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<std::string> files() const;

    QString address_;
    bool isFixed_ = true;
};

} // namespace befall
