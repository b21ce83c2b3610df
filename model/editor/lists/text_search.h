#pragma once

#include "model/edit/search.h"
#include "model/editor/document/view.h"

namespace befall {

/// One text, around its first match.
struct HitRow {
    BEFALL_ROW(HitRow, hitRow)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, place)
    BEFALL_PROPERTY(QString, before)
    BEFALL_PROPERTY(QString, match)
    BEFALL_PROPERTY(QString, after)
    BEFALL_PROPERTY(QString, remark) ///< what it is, if it is no text for players
};

/// Find and replace, in the texts of one language.
class TextSearch : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString words MEMBER words_ NOTIFY asked)
    Q_PROPERTY(QString language MEMBER language_ NOTIFY asked)
    Q_PROPERTY(bool matchesCase MEMBER matchesCase_ NOTIFY asked)
    Q_PROPERTY(bool wholeWords MEMBER wholeWords_ NOTIFY asked)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    TextSearch() { connect(this, &TextSearch::asked, this, &TextSearch::update); }

    /// In one text.
    Q_INVOKABLE void replace(int row, const QString& replacement);
    Q_INVOKABLE void replaceAll(const QString& replacement);

Q_SIGNALS:
    void asked();

protected:
    void refresh() override;

private:
    void show(std::vector<Hit> hits);
    [[nodiscard]] HitRow rowOf(const Hit& hit) const;

    QString words_;
    QString language_;
    bool matchesCase_ = false;
    bool wholeWords_ = false;
    QString summary_;
    std::shared_ptr<const std::vector<Hit>> hits_ = std::make_shared<std::vector<Hit>>();
    Worker worker_;
};

} // namespace befall
