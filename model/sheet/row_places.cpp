#include "model/sheet/row_places.h"

#include "model/edit/creation.h"
#include "model/edit/passages.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

QString titleKeyOf(const Json& node) {
    return matchKey(qs(firstWordsOf(member(node, node.contains("label") ? "label" : "title"))));
}

bool isCalled(const Json& node, const std::string& id) { return idOf(node) == id || hasId(listIn(node, "was"), id); }

Owners ownerNamed(const QString& sort) {
    const QString key = matchKey(sort);
    if (key.isEmpty() || key == "event") return owners::Event;
    if (key == "choice" || key == "option") return owners::Choice;
    if (key == "outcome" || key == "result") return owners::Outcome;
    throw NoticeError(Notice("A row's sort is event, choice or outcome, not %1.", quote(sort.toStdString())));
}

} // namespace

RowPlaces::RowPlaces(const Project& project) : project_(project) {
    const std::vector<std::string> events = project.filesIn("events");
    for (const std::string& file : events) {
        const Json& event = project.json(file);
        filesById_.emplace(idOf(event), file);
        groups_.emplace(groupFolder(groupOf(file)), groupOf(file));
        const QString title = titleKeyOf(event);
        if (!title.isEmpty()) idsByTitle.insert(title, idsByTitle.contains(title) ? "" : idOf(event));
    }
    for (const std::string& file : events) {
        for (const Json& former : listIn(project.json(file), "was")) filesById_.emplace(idOf(former), file);
        filesById_.emplace(inSmallLetters(stemOf(file)), file);
    }
}

std::optional<RowPlaces::Place> RowPlaces::childOf(const Place& parent,
                                                   const std::function<bool(const Json&)>& isWanted) {
    for (const auto& [list, owner] : {std::pair{"outcomes", owners::Outcome}, {"choices", owners::Choice}}) {
        const Json& children = listIn(nodeAt(parent.node), list);
        for (std::size_t i = 0; i < children.size(); ++i)
            if (children[i].is_object() && isWanted(children[i]))
                return Place{parent.node.child(list).child(i), parent.path + '.' + idOf(children[i]), owner};
    }
    return std::nullopt;
}

std::optional<RowPlaces::Place> RowPlaces::find(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    if (dot != std::string::npos) {
        const auto parent = std::ranges::count(path, '.') < limits::nesting ? find(path.substr(0, dot)) : std::nullopt;
        return parent ? childOf(*parent, [&](const Json& child) { return isCalled(child, path.substr(dot + 1)); })
                      : std::nullopt;
    }
    const auto file = filesById_.find(path);
    if (file == filesById_.end()) return std::nullopt;
    if (!files.contains(file->second) && !project_.json(file->second).is_object())
        throw NoticeError(Notice("The event's file cannot be read, so it is left alone."));
    return Place{{file->second, ""}, idOf(files.try_emplace(file->second, project_.json(file->second)).first->second)};
}

/// A row that was copied in the sheet starts as a copy of its node, so that it has what no cell holds.
Json RowPlaces::originOf(const Row& row) {
    const auto origin = row.stamp ? find(row.stamp->path) : std::nullopt;
    Json node = origin && origin->owner == ownerNamed(row.sort) ? valueAt(project_, origin->node) : Json();
    if (!node.is_object()) return Json::object();
    for (const char* key : {"was", "outcomes", "choices"}) node.erase(key);
    return node;
}

RowPlaces::Place RowPlaces::addEvent(const Row& row, const std::string& id) {
    const std::string folder = groupFolder(row.group);
    const std::string& group = groups_.try_emplace(folder, folder).first->second;
    const std::string file = fileFor(group.empty() ? "events" : "events/" + group, id);
    Json event = originOf(row);
    event["id"] = id;
    files[file] = std::move(event);
    filesById_[id] = file;
    if (!row.title.isEmpty() && !idsByTitle.contains(matchKey(row.title))) idsByTitle[matchKey(row.title)] = id;
    return {{file, ""}, id, owners::Event, true};
}

RowPlaces::Place RowPlaces::addBranch(const Row& row, const Place& parent, const std::string& id) {
    const Owners owner = ownerNamed(row.sort);
    if (owner == owners::Event)
        throw NoticeError(Notice(
            "No card has this path. For a new one, say in the column \"sort\" whether it is a choice or an outcome."));
    const char* key = owner == owners::Choice ? "choices" : "outcomes";
    Json branch = originOf(row);
    branch["id"] = id;
    Json& list = nodeAt(parent.node)[key];
    if (!list.is_array()) list = list.is_null() ? Json::array() : Json::array({list});
    list.push_back(std::move(branch));
    return {parent.node.child(key).child(list.size() - 1), parent.path + '.' + id, owner, true};
}

RowPlaces::Place RowPlaces::byPath(const Row& row) {
    std::vector<std::string> ids = split(row.path.toLower().toStdString(), '.');
    for (std::string& id : ids)
        if (!isId(id)) id = idFromWords(id, "event");
    const std::string path = join(ids, ".");
    if (const auto found = find(path)) return *found;
    if (row.stamp && row.stamp->path == path)
        throw NoticeError(Notice("This card has been deleted or moved since the sheet went out. To bring it in as a "
                                 "new one, empty its stamp."));
    if (ids.size() == 1 && ownerNamed(row.sort) == owners::Event)
        return addEvent(row, isReservedWord(path) ? "event_" + path : path);
    const auto parent = ids.size() > 1 ? find(path.substr(0, path.rfind('.'))) : std::nullopt;
    if (parent) return addBranch(row, *parent, ids.back());
    if (ids.size() > 1 || above_.empty()) throw NoticeError(Notice("No card has this path, nor the path above it."));
    const Place& owner = ownerNamed(row.sort) == owners::Choice ? above_.front() : above_.back();
    const auto same = find(owner.path + '.' + path);
    return same ? *same : addBranch(row, owner, path);
}

RowPlaces::Place RowPlaces::byTitle(const Row& row) {
    const QString key = matchKey(row.title);
    const Owners owner = ownerNamed(row.sort);
    if (owner == owners::Event) {
        if (key.isEmpty()) throw NoticeError(Notice("The row has neither a path nor a title."));
        const auto known = idsByTitle.constFind(key);
        if (known != idsByTitle.cend() && known->empty())
            throw NoticeError(Notice("Several events have this title. Give the row a path."));
        if (const auto found = known == idsByTitle.cend() ? std::nullopt : find(*known)) return *found;
        return addEvent(row, freeId(idFromWords(row.title.toStdString(), "event"),
                                    [&](const std::string& id) { return filesById_.contains(id); }));
    }
    if (above_.empty())
        throw NoticeError(Notice("A choice or an outcome needs a path, or an event in a row above it."));
    const Place& parent = owner == owners::Choice ? above_.front() : above_.back();
    if (const auto same =
            childOf(parent, [&](const Json& child) { return !key.isEmpty() && titleKeyOf(child) == key; });
        same && same->owner == owner)
        return *same;
    const std::string wanted = idFromWords(row.title.toStdString(), owner == owners::Choice ? "choice" : "outcome");
    return addBranch(row, parent,
                     freeId(wanted, [&](const std::string& id) { return find(parent.path + '.' + id).has_value(); }));
}

RowPlaces::Place RowPlaces::place(const Row& row) {
    // If an event's row is refused, its choices must not go to the event before it.
    if (!row.path.contains('.') && (row.sort.isEmpty() || matchKey(row.sort) == "event")) above_.clear();
    Place found = row.path.isEmpty() ? byTitle(row) : byPath(row);
    if (!placed_.insert(found.node).second)
        throw NoticeError(
            Notice("An earlier row is about the same card. For a new one, empty the path and give it another title."));
    if (found.owner == owners::Event) above_ = {found};
    if (found.owner == owners::Choice && !above_.empty() && above_.front().node.file == found.node.file)
        above_ = {above_.front(), found};
    return found;
}

} // namespace befall
