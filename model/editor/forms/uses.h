#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"

namespace befall {

/// Who reads, writes, starts and shows the thing at an address.
class Uses : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// address, place, how, writes; those that change it come first.
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    using View::View;

    [[nodiscard]] QString address() const { return addressText(address_); }
    void setAddress(const QString& address) { setInput(address_, addressFrom(address)); }
    [[nodiscard]] Rows* rows() { return &rows_; }

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    Address address_;
    Address shown_;
    QString summary_;
    Rows rows_{this};
};

} // namespace befall
