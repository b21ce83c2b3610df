#include "model/edit/layout.h"

#include <QFileInfo>
#include <cmath>

namespace befall {

std::string layoutFile(const std::string& eventFile) {
    return "layout/" + QFileInfo(qs(eventFile)).completeBaseName().toStdString() + ".json";
}

Positions positionsOf(const Project& project, const std::string& eventFile) {
    constexpr double farthest = 1e6;
    const auto isNear = [](const Json& number) {
        return number.is_number() && std::abs(number.get<double>()) <= farthest;
    };
    Positions positions;
    const Json& cards = member(project.json(layoutFile(eventFile)), "cards");
    for (auto card = cards.begin(); cards.is_object() && card != cards.end(); ++card)
        if (card->is_array() && card->size() == 2 && std::ranges::all_of(*card, isNear))
            positions[card.key()] = {card->front().get<double>(), card->back().get<double>()};
    return positions;
}

void storePositions(Project& project, const std::string& eventFile, const Positions& positions) {
    const std::string path = layoutFile(eventFile);
    const FilePtr file = project.find(path);
    if (file && file->error) return;
    Json json = file ? file->json() : Json::object();
    Json cards = Json::object();
    for (const auto& [card, at] : positions) appendMember(cards, card, {std::lround(at.x()), std::lround(at.y())});
    json["cards"] = std::move(cards);
    if (positions.empty()) json.erase("cards");
    if (json.empty())
        project.files.erase(path);
    else
        project.put(path, std::move(json));
}

void movePositions(Project& project, const std::string& fromPath, const std::string& toPath) {
    for (const std::string& path : project.filesIn("layout")) {
        if (project.find(path)->bytes().find(fromPath) == std::string::npos) continue;
        const Positions before = positionsOf(project, path);
        Positions after;
        for (const auto& [card, at] : before)
            if (const std::string moved = movedPath(card, {{fromPath, toPath}}); moved != card || !after.contains(card))
                after[moved] = at;
        if (after != before) storePositions(project, path, after);
    }
}

} // namespace befall
