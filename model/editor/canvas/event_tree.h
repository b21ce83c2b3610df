#pragma once

#include "model/edit/layout.h"
#include "model/editor/canvas/card_face.h"
#include "model/editor/canvas/scene.h"

namespace befall {

/// An event with its choices, outcomes and follow-ups, laid out from left to right. Each event appears once.
class EventTree {
    Q_DECLARE_TR_FUNCTIONS(EventTree)

public:
    /// Goes with the scene's box of the same position.
    struct Card {
        std::string path;
        CardRow face;
        std::vector<std::size_t> children = {};
        double treeHeight = 0;
    };

    EventTree(const Document& document, const CardStyle& style, const std::string& root,
              const std::set<std::string>& unfolded);

    Scene scene;
    std::vector<Card> cards;

private:
    std::size_t add(const Address& node, bool isFollowUp);
    void addFollowUps(std::size_t card);
    void addJumps();
    void layOut(std::size_t card, QPointF corner, const Positions& pinned);
    void separate(const Positions& pinned);

    const Document& document_;
    CardFace faces_;
    const std::set<std::string>& unfolded_;
    std::map<std::string, std::size_t> cardByFile_;
};

} // namespace befall
