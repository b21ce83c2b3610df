#pragma once

#include "model/edit/search.h"
#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"

namespace befall {

/// Find and replace, in the texts of one language.
class TextSearch : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString words MEMBER words_ NOTIFY asked)
    Q_PROPERTY(QString language MEMBER language_ NOTIFY asked)
    Q_PROPERTY(bool matchesCase MEMBER matchesCase_ NOTIFY asked)
    Q_PROPERTY(bool wholeWords MEMBER wholeWords_ NOTIFY asked)
    /// One for each text: address, place, and before, match and after, around its first match.
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY found)

public:
    explicit TextSearch(QObject* parent = nullptr);

    /// In one text.
    Q_INVOKABLE void replace(int row, const QString& replacement);
    Q_INVOKABLE void replaceAll(const QString& replacement);

    [[nodiscard]] Rows* rows() { return &rows_; }

Q_SIGNALS:
    void asked();
    void found();

protected:
    void refresh() override;

private:
    void show(std::vector<Hit> hits);
    [[nodiscard]] QVariantMap rowOf(const Hit& hit) const;

    QString words_;
    QString language_;
    bool matchesCase_ = false;
    bool wholeWords_ = false;
    QString summary_;
    std::shared_ptr<const std::vector<Hit>> hits_ = std::make_shared<std::vector<Hit>>();
    Rows rows_{this};
    Worker worker_;
};

} // namespace befall
