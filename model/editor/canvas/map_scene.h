#pragma once

#include "model/editor/canvas/scene.h"
#include "model/editor/document/document.h"
#include "model/graph/arranger.h"
#include "model/graph/links.h"

namespace befall {

struct MapOptions {
    QString scope = "group"; ///< group, neighbours or all
    std::string centre;      ///< the event whose group or neighbours are shown
    double aspect = 2;       ///< of the view
    bool showsFires = true;
    bool showsHistory = true;
    bool showsData = true;

    bool operator==(const MapOptions&) const = default;
};

/// The Map, drawn from one value of the project. Slow enough to belong on a worker.
class MapScene {
public:
    MapScene(Document::Snapshot snapshot, MapOptions options);

    void draw();

    Scene scene;

private:
    [[nodiscard]] bool shows(const Link& link) const;
    [[nodiscard]] std::vector<bool> chooseEvents() const;
    [[nodiscard]] Wire wireOf(const Link& link) const;
    void addBox(Index event, QPointF corner);

    Document::Snapshot snapshot_;
    MapOptions options_;
    Links links_;
    std::vector<std::size_t> boxOfEvent_;
    Index centre_;
};

} // namespace befall
