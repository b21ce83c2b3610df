#pragma once

#include "model/editor/document/view.h"

namespace befall {

struct UseRow {
    BEFALL_ROW(UseRow, useRow)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, place)
    BEFALL_PROPERTY(QString, how)
    BEFALL_PROPERTY(bool, writes)
};

/// Who reads, writes, starts and shows the thing at an address. Those that change it come first.
class Uses : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    [[nodiscard]] QString address() const { return addressText(address_); }
    void setAddress(const QString& address) { setInput(address_, addressFrom(address)); }

protected:
    void refresh() override;

private:
    Address address_;
    Address shown_;
    QString summary_;
};

} // namespace befall
