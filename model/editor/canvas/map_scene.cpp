#include "model/editor/canvas/map_scene.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

namespace befall {

MapScene::MapScene(Document::Snapshot snapshot, MapOptions options)
    : snapshot_(std::move(snapshot)), options_(std::move(options)), links_(*snapshot_.compiled),
      boxOfEvent_(snapshot_.compiled->eventFiles.size()),
      centre_(static_cast<Index>(std::ranges::find(snapshot_.compiled->eventFiles, options_.centre) -
                                 snapshot_.compiled->eventFiles.begin())) {}

bool MapScene::shows(const Link& link) const {
    if (link.kind == Link::Kind::Fire) return options_.showsFires;
    return link.kind == Link::Kind::History ? options_.showsHistory : options_.showsData;
}

/// A group comes with the events that it starts, follows or asks about; neighbours are up to two links away.
std::vector<bool> MapScene::chooseEvents() const {
    constexpr int mostNeighbours = 60;
    constexpr int fewNeighbours = 12;
    const std::vector<std::string>& files = snapshot_.compiled->eventFiles;
    const bool isGroup = options_.scope == "group";
    std::vector<bool> chosen(files.size(), true);
    if (options_.scope == "all") return chosen;
    for (Index event = 0; event < files.size(); ++event)
        chosen[event] = isGroup ? groupOf(files[event]) == groupOf(options_.centre) : files[event] == options_.centre;
    int room = mostNeighbours;
    for (int distance = 0; distance < (isGroup ? 1 : 2); ++distance) {
        const std::vector<bool> inner = chosen;
        for (const Link& link : links_.all()) {
            const Index outer = inner[link.from] ? link.to : link.from;
            if (isGroup && link.kind == Link::Kind::Data) continue;
            if (shows(link) && inner[link.from] != inner[link.to] && !chosen[outer] && room-- > 0) chosen[outer] = true;
        }
    }
    // With few others, those that share its money or its food are worth seeing too.
    room -= mostNeighbours - fewNeighbours;
    for (const Link& link : isGroup || !options_.showsData ? std::vector<Link>() : links_.crowdedAt(centre_))
        if (const Index other = link.from == centre_ ? link.to : link.from; !chosen[other] && room-- > 0)
            chosen[other] = true;
    return chosen;
}

Wire MapScene::wireOf(const Link& link) const {
    Wire wire{boxOfEvent_[link.from], boxOfEvent_[link.to], "link"};
    wire.isQuiet = true;
    if (link.kind == Link::Kind::Fire) {
        wire.text = link.via == "draw" ? Wording::tr("may draw") : Wording::tr("cancels");
        if (link.via.empty()) wire.text = Wording::tr("starts");
    } else if (link.kind == Link::Kind::History) {
        wire.tone = "choice";
        wire.style = Qt::DashLine;
        wire.text = Wording::tr("history");
    } else {
        const Schema& schema = *snapshot_.compiled->schema;
        wire.tone = "plain";
        wire.style = Qt::DotLine;
        wire.text = qs(CodeWords(schema, {}).formula(link.via)).section(" › ", -1);
    }
    return wire;
}

void MapScene::addBox(Index event, QPointF corner) {
    const Address address{snapshot_.compiled->eventFiles[event], ""};
    const NodeLook look = lookOf(*snapshot_.project, address);
    const std::vector<const Finding*> findings = snapshot_.compiled->findingsIn(address.file);
    boxOfEvent_[event] = scene.boxes.size();
    scene.boxes.push_back({address, {corner, mapNodeSize}, look.title, look.icon, look.tone});
    if (!findings.empty()) scene.boxes.back().severity = severityName(*findings.front());
}

void MapScene::draw() {
    const std::vector<std::string>& files = snapshot_.compiled->eventFiles;
    const std::vector<bool> chosen = chooseEvents();
    const bool hasFrames = options_.scope != "neighbours";
    std::map<std::string, std::vector<Index>> groups;
    for (Index event = 0; event < files.size(); ++event)
        if (chosen[event]) groups[hasFrames ? groupOf(files[event]) : ""].push_back(event);

    std::vector<Graph> graphs;
    std::vector<std::pair<std::size_t, std::size_t>> home(files.size()); // group and place in it
    for (const auto& [name, events] : groups) {
        for (std::size_t i = 0; i < events.size(); ++i) home[events[i]] = {graphs.size(), i};
        graphs.push_back({events.size(), {}});
    }
    std::vector<const Link*> links;
    std::vector<Link> candidates = links_.all();
    std::set<std::pair<Index, Index>> joined;
    for (const Link& link : hasFrames ? std::vector<Link>() : links_.crowdedAt(centre_))
        if (joined.emplace(link.from, link.to).second) candidates.push_back(link);
    for (const Link& link : candidates) {
        if (!chosen[link.from] || !chosen[link.to] || !shows(link)) continue;
        links.push_back(&link);
        if (home[link.from].first == home[link.to].first)
            graphs[home[link.from].first].edges.emplace_back(home[link.from].second, home[link.to].second);
    }

    const Arrangement arrangement = arrange(graphs, options_.aspect);
    for (const auto& [name, events] : groups) {
        const std::size_t group = home[events.front()].first;
        for (std::size_t i = 0; i < events.size(); ++i) addBox(events[i], arrangement.corners[group][i]);
        if (hasFrames)
            scene.frames.push_back(
                {arrangement.frames[group], name.empty() ? Wording::tr("No group") : Wording::fromId(name)});
    }
    for (const Link* link : links) {
        scene.wires.push_back(wireOf(*link));
        scene.wires.back().isFar = home[link->from].first != home[link->to].first;
    }
    scene.seal();
}

} // namespace befall
