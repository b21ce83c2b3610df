#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Writes the events for others: as a play-test page, a readable script or a spreadsheet.
class Sharing : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)

public:
    /// `what` is playtest, script or sheet.
    Q_INVOKABLE [[nodiscard]] QString usualPath(const QString& what) const;
    /// In the format that the path ends with. An empty `group` stands for all.
    Q_INVOKABLE void write(const QString& path, const QString& language, const QString& group);
    Q_INVOKABLE [[nodiscard]] static QString whyNoPlaytest();
    /// An empty `language` stands for all.
    Q_INVOKABLE void writePlaytest(const QString& path, const QString& scenario, const QString& language);
    Q_INVOKABLE void cancel();

    [[nodiscard]] bool isBusy() const { return writer_.isBusy(); }

Q_SIGNALS:
    /// With why it could not be written, or nothing.
    void finished(const QString& trouble);

protected:
    void refresh() override {}

private:
    using Writing = std::function<Result<void>(const Document::Snapshot& now, const std::atomic<bool>& cancelled)>;
    void start(Writing writing);

    Worker writer_;
};

} // namespace befall
