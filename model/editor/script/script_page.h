#pragma once

#include "model/editor/document/view.h"

namespace befall {

class ScriptPage;

/// One text of a node: all of it, a passage or a wording.
struct ScriptText {
    BEFALL_ROW(ScriptText, scriptText)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, caption)
    BEFALL_PROPERTY(bool, isWording)
    BEFALL_LIST(befall::Chip, conditions)
};

struct ScriptBlock : befall::NodeLook {
    BEFALL_ROW(ScriptBlock, scriptBlock)
    BEFALL_PROPERTY(QString, sort)
    BEFALL_PROPERTY(int, depth)
    BEFALL_PROPERTY(QString, heading) ///< the address of its title or label
    BEFALL_PROPERTY(QUrl, picture)
    BEFALL_LIST(befall::Chip, terms)
    BEFALL_LIST(befall::ScriptText, texts)
    BEFALL_LIST(befall::Chip, effects)
    BEFALL_PROPERTY(QString, problem)
    BEFALL_PROPERTY(bool, hasComment)
};

/// A block is made when it comes into sight.
struct ScriptBlocks {
    BEFALL_ROW(ScriptBlocks, scriptBlocks)
    BEFALL_PROPERTY(int, count)
    const ScriptPage* page = nullptr;

    Q_INVOKABLE [[nodiscard]] befall::ScriptBlock at(int row) const;
};

/// The selected event as a page: a block for it, and for each of its choices and outcomes.
class ScriptPage : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::ScriptBlocks blocks READ blocks NOTIFY changed)
    Q_PROPERTY(int wordCount MEMBER wordCount_ NOTIFY changed)

public:
    void componentComplete() override;

    [[nodiscard]] ScriptBlocks blocks() const { return {static_cast<int>(places_.size()), this}; }
    [[nodiscard]] ScriptBlock blockAt(int row) const;
    /// Of the card that this address lies in; -1 if that is not on the page.
    Q_INVOKABLE [[nodiscard]] int rowOf(const QString& address) const;
    /// What can be added at the selected card, as options. The likeliest comes first.
    Q_INVOKABLE [[nodiscard]] QVariantList additions() const;
    /// Gives the address of a new condition or effect, which is still empty; nothing for a new card.
    Q_INVOKABLE QString add(const QString& what);
    /// For a condition or an effect that was left empty.
    Q_INVOKABLE void dropIfEmpty(const QString& address);

protected:
    void refresh() override;

private:
    struct Place {
        Address node;
        int depth = 0;
        QString odds = {};
    };
    void addPlaces(const Place& place);
    void addTexts(const Address& field, const Address& node, QList<ScriptText>& texts) const;

    std::string file_;
    std::vector<Place> places_;
    int wordCount_ = 0;
};

} // namespace befall
