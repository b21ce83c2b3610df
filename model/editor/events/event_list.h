#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"

#include <QSet>

namespace befall {

/// The events under their groups, and the making of new ones.
class EventList : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    Q_PROPERTY(QVariantList templates READ templates CONSTANT)

public:
    using View::View;

    /// In the selected event's group.
    Q_INVOKABLE void add(const QString& templateId);
    Q_INVOKABLE void toggleGroup(const QString& group);
    /// Selects the event so many rows away.
    Q_INVOKABLE void step(int by);

    [[nodiscard]] QString filter() const { return filter_; }
    void setFilter(const QString& filter) { setInput(filter_, filter); }
    [[nodiscard]] Rows* rows() { return &rows_; }
    [[nodiscard]] static QVariantList templates();

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    [[nodiscard]] bool matches(const std::string& path) const;
    [[nodiscard]] static Json fromTemplate(const QString& templateId);

    QString filter_;
    QSet<QString> collapsed_;
    Rows rows_{this};
};

} // namespace befall
