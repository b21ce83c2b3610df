#pragma once

#include "model/edit/paths.h"

#include <QPointF>

namespace befall {

/// Where the user has put the cards of one event's canvas, by path. Follow-ups lie there too.
using Positions = std::map<std::string, QPointF>;

[[nodiscard]] std::string layoutFile(const std::string& eventFile);
[[nodiscard]] Positions positionsOf(const Project& project, const std::string& eventFile);
/// With none, the cards lay themselves out. A layout file that cannot be read is kept.
void storePositions(Project& project, const std::string& eventFile, const Positions& positions);
/// On every canvas that shows them.
void movePositions(Project& project, const std::string& fromPath, const std::string& toPath);

} // namespace befall
