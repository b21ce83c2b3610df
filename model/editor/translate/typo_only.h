#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Lets a designer say that an unsaved change to a text leaves its translations right.
class TypoOnly : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// How many translations the change has outdated.
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    Q_INVOKABLE void keepCurrent();

    [[nodiscard]] QString address() const { return addressText(address_); }
    void setAddress(const QString& address) { setInput(address_, addressFrom(address)); }
    [[nodiscard]] int count() const { return static_cast<int>(patches_.size()); }

protected:
    void refresh() override;

private:
    Address address_;
    std::map<std::string, File::Patch> patches_;
};

} // namespace befall
