#include "model/compile/export.h"

#include "model/project/disk.h"
#include "runtime/rules/pack.h"

#include <QDir>

namespace befall {
namespace {

/// Fails if writing there would replace a file of the project, or add one that it would read as its own.
Result<void> checkOutside(const Project& project, const QString& path) {
    const QFileInfo info(path);
    QString real = info.canonicalFilePath();
    if (real.isEmpty())
        real = info.dir().exists() ? info.dir().canonicalPath() + '/' + info.fileName() : info.absoluteFilePath();
    const QString relative = QDir(QFileInfo(project.root).canonicalFilePath()).relativeFilePath(real);
    const std::string top = relative.section('/', 0, 0).toLower().toStdString();
    if (top != headFile && top != "images" && std::ranges::count(projectFolders, top) == 0) return {};
    return failure("unwritable", path.toStdString(),
                   Notice("The file would land among the project's own files. Choose another place."));
}

/// The pack that players have is needed to tell what an update does to their saves.
Result<QString> replaceKeeping(const QString& path, const std::string& newBytes) {
    const Result<std::string> old = QFileInfo(path).isFile() ? readBytes(path) : std::string();
    if (!old) return tl::unexpected(old.error());
    if (old->empty() || *old == newBytes) return writeBytes(path, newBytes).map([] { return QString(); });
    // What was kept before is the previous pack until the new one is in its place.
    const QString kept = path + ".previous";
    const QString staged = kept + ".new";
    const auto written = writeBytes(staged, *old).and_then([&] { return writeBytes(path, newBytes); });
    if (written) return moveOver(staged, kept) ? kept : staged;
    QFile::remove(staged);
    return tl::unexpected(written.error());
}

/// Only its ids. Even the first runtime never plays it, and closes the offers that a save has of it.
Json stubOf(const Node& node) {
    Json json = {{"id", node.id}};
    if (!node.was.empty()) json["was"] = node.was;
    json["when"] = Json::array({false});
    for (const auto* children : {&node.outcomes, &node.choices})
        for (const Node& child : *children) json["outcomes"].push_back(stubOf(child));
    return json;
}

Json stubOf(const Event& event, const Schema& schema, int format) {
    Json json = stubOf(event.node);
    const auto declare = [&](const char* list, const std::string& id, const std::vector<std::string>& was) -> Json& {
        Json& item = json[list].emplace_back(Json{{"id", id}});
        if (!was.empty()) item["was"] = was;
        return item;
    };
    for (const Role& role : event.node.cast)
        declare("cast", role.id, event.node.locals[role.slot].was)["kind"] = schema.kinds[role.kind].id;
    if (format == 1) return json;
    for (const Variable& param : schema.events[event.node.event].params)
        declare("params", param.id, param.was)["type"] = schema.typeName(param.type);
    for (const Index pool : event.pools) json["pool"].push_back(schema.pools[pool].id);
    return json;
}

void setFormat(Json& pack, int format) {
    pack["format"] = format;
    if (format > 1) return;
    for (Json& language : pack["languages"]) language.erase("percent");
}

} // namespace

Result<void> writeOutside(const Project& project, const QString& path, std::string_view bytes) {
    return checkOutside(project, path).and_then([&] { return writeBytes(path, bytes); });
}

Result<Pack> buildPack(const Compiled& compiled, bool withStandIns, bool withDrafts) {
    if (const auto errors = compiled.obstacles(withDrafts); !errors.empty()) return tl::unexpected(errors.front());
    const Schema& schema = *compiled.schema;
    Pack pack;
    const auto take = [&](const Unit& unit) {
        for (const auto& image : unit.lowered.images) pack.images.insert(image.second);
        pack.format = std::max(pack.format, unit.report.packFormat);
        return compiled.packForm(unit);
    };
    Json json = {{"befall", "pack"}};
    json.update(take(*compiled.unit(headFile)));
    json.erase("max_length");
    json.erase("spelling");
    json.erase("players");
    json.erase("$schema");
    if (!withStandIns && json.contains("pools")) {
        Json pools = Json::array();
        Json standIns = Json::array();
        for (const Json& pool : json["pools"]) {
            if (member(pool, "export") == false)
                standIns.push_back(member(pool, "id"));
            else
                pools.push_back(pool);
        }
        json["pools"] = std::move(pools);
        if (!standIns.empty()) json["stand_ins"] = std::move(standIns);
    }

    std::map<std::string, Json> events;
    std::map<std::string, Json> scenarios;
    std::map<std::string, const Event*> off;
    for (const auto& [path, unit] : compiled.units) {
        if (unit->scenario) (scenarios[unit->scenario->id] = take(*unit)).erase("expect");
        if (!unit->event || !(withStandIns || schema.isExported(schema.events[unit->event->node.event]))) continue;
        if (unit->isPacked(withDrafts))
            events[unit->event->node.id] = take(*unit);
        else
            off[unit->event->node.id] = unit->event.get();
    }
    pack.eventCount = events.size();
    setFormat(json, pack.format);
    for (const auto& [id, event] : off) {
        events[id] = stubOf(*event, schema, pack.format);
        json["events_off"].push_back(id);
    }
    for (const auto& [key, byId] : {std::pair{"scenarios", &scenarios}, {"events", &events}}) {
        Json& list = json[key] = Json::array();
        for (auto& entry : *byId) list.push_back(std::move(entry.second));
    }
    pack.bytes = json.dump() + '\n';
    return pack;
}

std::shared_ptr<const Compiled> withoutLanguages(Project project, const std::shared_ptr<const Compiled>& compiled,
                                                 const std::set<std::string>& tags) {
    if (tags.empty()) return compiled;
    for (const auto& locale : compiled->allLocales)
        if (tags.contains(locale->tag)) project.set(locale->path, nullptr);
    return compile(project, compiled.get());
}

Result<std::vector<Impact>> impactOf(const Pack& pack, const QString& olderPack) {
    if (QFileInfo(olderPack).isDir())
        return failure("wrong-file", olderPack.toStdString(), Notice("This is not a Befall %1.", Notice("pack")));
    return readBytes(olderPack).and_then([&](const std::string& bytes) -> Result<std::vector<Impact>> {
        const LoadedPack before = loadPack(bytes);
        const LoadedPack now = before.rules ? loadPack(pack.bytes) : before;
        if (!now.rules) return tl::unexpected(Finding::of(now.error, olderPack.toStdString()));
        return impactOnSaves(*before.rules, *now.rules);
    });
}

Result<QString> writePack(const Project& project, const Pack& pack, const QString& path, const QString& assets) {
    if (auto outside = checkOutside(project, path); !outside) return tl::unexpected(outside.error());
    if (!assets.isEmpty()) {
        QDir().mkpath(assets);
        for (const std::string& image : pack.images) {
            const auto from = pathInside(project.root, image);
            const auto to = pathInside(assets, image);
            if (!from || !to)
                return failure("outside-project", image,
                               Notice("The picture cannot be copied to %1: its path leads outside that folder.",
                                      assets.toStdString()));
            if (const auto copied = copyBytes(*from, *to); !copied) return tl::unexpected(copied.error());
        }
    }
    return replaceKeeping(path, pack.bytes);
}

} // namespace befall
