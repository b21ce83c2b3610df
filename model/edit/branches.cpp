#include "model/edit/branches.h"

#include "model/edit/comments.h"
#include "model/edit/creation.h"
#include "model/edit/layout.h"
#include "model/edit/translations.h"

#include <QStringList>
#include <cmath>

namespace befall {
namespace {

/// So that `/choices/2` comes before `/choices/10`.
std::vector<std::pair<std::size_t, std::string>> naturalOrder(const Address& address) {
    std::vector<std::pair<std::size_t, std::string>> steps = {{0, address.file}};
    for (const QString& step : qs(address.pointer).split('/')) steps.emplace_back(step.size(), step.toStdString());
    return steps;
}

void followInCode(Project& project, const std::string& from, const std::string& to) {
    const std::string event = from.substr(0, from.find('.'));
    for (auto& [path, file] : project.files) {
        if (!holdsRules(path)) continue;
        const std::string bytes = file->bytes();
        // A file in UTF-16 cannot be searched as bytes.
        if (bytes.find(event) == std::string::npos && bytes.find('\0') == std::string::npos) continue;
        Json json = file->json();
        retarget(json, {{from, to}});
        if (json != file->json()) file = File::fromJson(std::move(json));
    }
}

/// By which its rolls go.
std::string oldestPathOf(const Project& project, const Address& node) {
    const Json& json = valueAt(project, node);
    std::string oldest = idOf(listIn(json, "was").empty() ? json : json["was"][0]);
    if (node.pointer.empty() || oldest.find('.') != std::string::npos) return oldest;
    return oldestPathOf(project, node.parent().parent()) + '.' + oldest;
}

/// Its `was`, once it has moved.
Json formerPathsOf(const Project& project, const Address& node) {
    Json paths = Json::array({oldestPathOf(project, node)});
    Json ids = listIn(valueAt(project, node), "was");
    ids.push_back(idOf(valueAt(project, node)));
    for (const Json& id : ids) {
        const bool isPath = idOf(id).find('.') != std::string::npos;
        const std::string path = isPath ? idOf(id) : pathOf(project, node.parent().parent()) + '.' + idOf(id);
        if (!hasId(paths, path)) paths.push_back(path);
    }
    return paths;
}

} // namespace

Address addBranch(Project& project, const Compiled& compiled, const Address& node, const std::string& list,
                  const std::string& words) {
    const bool isChoice = list == "choices";
    Json child = {{"id", idFromWords(words, "untitled")}, {isChoice ? "label" : "title", words}};
    if (!isChoice) {
        // It takes half of what no chance has claimed, unless it is the one that takes the rest.
        const Json& others = listIn(valueAt(project, node), "outcomes");
        double free = 100;
        for (const Json& other : others)
            free -= member(other, "chance").is_number() ? member(other, "chance").get<double>() : 0;
        if (std::ranges::any_of(others, [](const Json& other) { return other.contains("weight"); }))
            child["weight"] = 1;
        else if (std::ranges::any_of(
                     others, [](const Json& other) { return !other.contains("chance") && !other.contains("when"); }))
            child["chance"] = jsonNumber(std::floor(std::max(0.0, free) / 2));
    }
    return addNamed(project, compiled, node.child(list), std::move(child));
}

Address linkTo(Project& project, const Address& node, const std::string& eventId) {
    const Json& effects = listIn(valueAt(project, node), "effects");
    for (std::size_t i = 0; i < effects.size(); ++i)
        if (const auto firing = firingIn(effects[i]); firing && firing->event == eventId)
            return node.child("effects").child(i);
    return appendItem(project, node.child("effects"), "fire " + eventId + " in 1 turn");
}

std::optional<Address> reconnect(Project& project, const Compiled& compiled, const Address& node, const Address& parent,
                                 bool keepsHistory) {
    if (node.pointer.empty() || isWithin(parent, node) || parent == node.parent().parent() ||
        !valueAt(project, parent).is_object() || !valueAt(project, node).is_object())
        return std::nullopt;
    const std::string from = pathOf(project, node);
    const Json translations = takeTranslations(project, node, true);
    Json json = valueAt(project, node);
    const Address list = parent.child(node.parent().key());
    if (!areIdsFree(project, compiled, list.child(valueAt(project, list).size()), json)) json.erase("was");
    if (keepsHistory) json["was"] = formerPathsOf(project, node);
    const std::string to = pathOf(project, addNamed(project, compiled, list, json));
    setValue(project, node, nullptr);
    followInCode(project, from, to);
    movePositions(project, from, to);
    moveComments(project, from, to);
    Address moved = nodeAt(project, parent.file, to);
    giveTranslations(project, {{moved, translations}});
    return moved;
}

bool isWithin(const Address& inner, const Address& outer) {
    return inner.file == outer.file && (inner.pointer + '/').starts_with(outer.pointer + '/');
}

std::vector<Address> topmostOf(std::vector<Address> addresses) {
    std::ranges::sort(addresses, [](const Address& a, const Address& b) {
        return a.file != b.file ? a.file < b.file : naturalOrder(a) < naturalOrder(b);
    });
    std::vector<Address> topmost;
    for (Address& address : addresses)
        if (topmost.empty() || !isWithin(address, topmost.back())) topmost.push_back(std::move(address));
    return topmost;
}

} // namespace befall
