#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Edits one field of all the selected events at once.
class BulkForm : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    /// By field, the text that all the events share; a field in which they differ is absent. Also `events`, their
    /// count.
    Q_PROPERTY(QVariant shared MEMBER shared_ NOTIFY changed)

public:
    void componentComplete() override;

    /// `field` is one that cellText knows, but for `title`. An empty text clears it. Typing in a row is one step.
    Q_INVOKABLE void set(const QString& field, const QString& text, bool isTyping = false);
    /// `list` is "tags", "when" or "effects".
    Q_INVOKABLE void addTo(const QString& list, const QString& item);
    Q_INVOKABLE void removeFrom(const QString& list, const QString& item);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<std::string> files() const;
    void editEach(const std::string& field, const std::function<Json(const Json& before)>& edit,
                  const QString& mergeKey = {});

    QVariant shared_ = QVariantMap();
    std::optional<std::pair<QString, QString>> typed_; ///< field and text, so that "1." is not turned into "1"
    int selections_ = 0;
};

/// An event's title, group, pool, chance, weight, priority, cooldown, once or tags, as a user would type it.
[[nodiscard]] QString cellText(const EventIndex::Entry& event, const std::string& field);

} // namespace befall
