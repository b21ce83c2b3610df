#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Writes the events for others: as a readable script, or as a spreadsheet.
class Sharing : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)

public:
    /// `format` is html, md, xlsx or csv.
    Q_INVOKABLE [[nodiscard]] QString usualPath(const QString& format) const;
    /// In the format that the path ends with. An empty `group` stands for all.
    Q_INVOKABLE void write(const QString& path, const QString& language, const QString& group);
    Q_INVOKABLE void cancel();

    [[nodiscard]] bool isBusy() const { return writer_.isBusy(); }

Q_SIGNALS:
    /// With why it could not be written, or nothing.
    void finished(const QString& trouble);

protected:
    void refresh() override {}

private:
    Worker writer_;
};

} // namespace befall
