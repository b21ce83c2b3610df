#include "model/edit/clipping.h"

#include "model/edit/branches.h"
#include "model/edit/creation.h"
#include "model/edit/layout.h"
#include "model/edit/translations.h"
#include "model/project/disk.h"
#include "runtime/base/names.h"
#include "runtime/lang/syntax.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <set>

namespace befall {
namespace {

const std::array<const char*, 7> declarationLists = {"enums", "kinds", "variables", "formulas",
                                                     "pools", "texts", "properties"};

void forgetFormerIds(Json& json) {
    if (json.is_object()) json.erase("was");
    eachField(json, owners::Node, "", [](const FieldSpec& field, Json& value, const std::string& /*pointer*/) {
        for (std::size_t i = 0; field.holds != 0 && value.is_array() && i < value.size(); ++i)
            if (value[i].is_object()) value[i].erase("was");
    });
}

/// Gathers the declarations and pictures that some things use, and those that these use in turn.
class Dependencies {
public:
    explicit Dependencies(const Compiled& compiled) : compiled_(compiled) {}

    void add(const Address& thing) {
        const Unit* unit = compiled_.unit(thing.file);
        if (!unit) return;
        for (const auto& [pointer, image] : unit->lowered.images)
            if (isWithin({thing.file, pointer}, thing)) pictures.insert(image);
        for (const Use& use : unit->report.uses) {
            if (!isWithin({thing.file, use.pointer}, thing)) continue;
            hasDate = hasDate || use.id == "year" || (use.id + '.').starts_with("season.");
            const Named* named = declarationOf(use);
            if (named && !named->pointer.empty() && declarations.insert(named->pointer).second)
                add({headFile, named->pointer});
        }
    }

    std::set<std::string> declarations; ///< pointers into the head
    std::set<std::string> pictures;
    bool hasDate = false;

private:
    [[nodiscard]] const Named* declarationOf(const Use& use) const {
        const Schema& schema = *compiled_.schema;
        const auto in = [](const auto& table, const std::string& id) -> const Named* {
            const auto position = table.find(id);
            return position ? &table[*position] : nullptr;
        };
        if (use.subject == Subject::SharedText) return in(schema.texts, use.id);
        if (use.subject == Subject::Property) return in(schema.properties, use.id);
        if (use.subject >= Subject::Path) return nullptr; // these are declared where they are used
        if (use.subject == Subject::Variable) return in(schema.variables, use.id);
        if (use.subject == Subject::Formula) return in(schema.formulas, use.id);
        if (use.subject == Subject::Pool) return in(schema.pools, use.id);
        const std::string type = split(use.id, '.').front();
        return schema.kinds.find(type) ? in(schema.kinds, type) : in(schema.enums, type);
    }

    const Compiled& compiled_;
};

Json itemOf(Project& project, const Address& thing) {
    Json item = {{"sort", sortOf(project, thing)},
                 {"file", thing.file},
                 {"path", pathOf(project, thing)},
                 {"json", valueAt(project, thing)},
                 {"translations", takeTranslations(project, thing, false)}};
    if (item["sort"] == "event") item["cards"] = member(project.json(layoutFile(thing.file)), "cards");
    return item;
}

class Paster {
public:
    Paster(Project& project, const Compiled& compiled) : project_(project), compiled_(compiled) {}

    void declare(const Json& declaration) {
        const std::string list = stringIn(declaration, "list");
        Json json = member(declaration, "json");
        if (std::ranges::find(declarationLists, list) == declarationLists.end() || !json.is_object() ||
            hasId(listIn(project_.json(headFile), list), idOf(json)) || !project_.json(headFile).is_object())
            return;
        forgetFormerIds(json);
        pasted_.declared.push_back(idOf(json));
        translations_.emplace_back(appendItem(project_, {headFile, '/' + list}, std::move(json)),
                                   member(declaration, "translations"));
    }

    void takeCalendar(const Json& calendar) {
        const Address at{headFile, "/calendar"};
        if (!member(calendar, "json").is_object() || !valueAt(project_, at).is_null()) return;
        setValue(project_, at, calendar["json"]);
        pasted_.declared.emplace_back("season");
        translations_.emplace_back(at, member(calendar, "translations"));
    }

    void add(const Json& item, const std::optional<Address>& node) {
        Json json = member(item, "json");
        if (!json.is_object()) return;
        const std::string sort = stringIn(item, "sort");
        const std::string path = stringIn(item, "path");
        const Address beside = node.value_or(nodeAt(project_, stringIn(item, "file"), path.substr(0, path.rfind('.'))));
        const std::string id = isId(idOf(json)) ? idOf(json) : idFromWords(idOf(json), "copy");
        Address added;
        if (sort == "event" || sort == "scenario") {
            const std::string group = project_.find(beside.file) ? groupOf(beside.file) : "";
            const std::string folder = sort + 's' + (group.empty() || sort == "scenario" ? "" : '/' + group);
            if (!areIdsFree(project_, compiled_, {folder + '/', ""}, json)) forgetFormerIds(json);
            added = addFile(project_, compiled_, folder, id, std::move(json));
        } else if ((sort == "choice" || sort == "outcome") && valueAt(project_, beside).is_object()) {
            const Address list = beside.child(sort + 's');
            // An offer has one default.
            if (std::ranges::any_of(valueAt(project_, list),
                                    [](const Json& other) { return member(other, "default") == true; }))
                json.erase("default");
            json["id"] = id;
            if (!areIdsFree(project_, compiled_, list.child(valueAt(project_, list).size()), json))
                forgetFormerIds(json);
            added = addNamed(project_, compiled_, list, std::move(json));
        } else {
            return;
        }
        if (sort != "scenario") moves_[path] = pathOf(project_, added);
        if (member(item, "cards").is_object()) layouts_[added.file] = item["cards"];
        translations_.emplace_back(added, member(item, "translations"));
        pasted_.things.push_back(std::move(added));
    }

    Pasted finish() && {
        for (const Address& thing : pasted_.things) {
            Json json = project_.json(thing.file);
            retarget(json[Json::json_pointer(thing.pointer)], moves_);
            project_.put(thing.file, std::move(json));
        }
        for (const auto& [file, cards] : layouts_) {
            Json moved = Json::object();
            for (const auto& card : cards.items()) moved[movedPath(card.key(), moves_)] = card.value();
            project_.put(layoutFile(file), {{"cards", std::move(moved)}});
        }
        giveTranslations(project_, translations_);
        return std::move(pasted_);
    }

private:
    Project& project_;
    const Compiled& compiled_;
    Pasted pasted_;
    PathMoves moves_;
    std::map<std::string, Json> layouts_;
    std::vector<std::pair<Address, Json>> translations_;
};

} // namespace

Json clip(const Project& project, const Compiled& compiled, const std::vector<Address>& things) {
    Project source = project;
    Json clipping = {{"befall", "clipping"}, {"items", Json::array()}};
    Dependencies needs(compiled);
    for (const Address& thing : topmostOf(things)) {
        if (!valueAt(project, thing).is_object()) continue;
        clipping["items"].push_back(itemOf(source, thing));
        needs.add(thing);
    }
    for (const char* list : declarationLists) {
        for (std::size_t i = 0; i < listIn(project.json(headFile), list).size(); ++i) {
            const Address at = Address{headFile, ""}.child(list).child(i);
            if (needs.declarations.contains(at.pointer))
                clipping["declarations"].push_back({{"list", list},
                                                    {"json", valueAt(project, at)},
                                                    {"translations", takeTranslations(source, at, false)}});
        }
    }
    if (const Address calendar{headFile, "/calendar"}; valueAt(project, calendar).is_object()) {
        // "3 years" needs a calendar as much as a season does.
        const auto noteYears = [&](const Json& code, const std::string& /*pointer*/) {
            visitCode(code.is_string() ? code.get<std::string>() : "", [&](const Syntax& syntax) {
                needs.hasDate = needs.hasDate || (syntax.kind == Syntax::Kind::Duration && syntax.text == "years");
            });
        };
        for (const char* list : {"items", "declarations"})
            for (const Json& item : listIn(clipping, list))
                eachCode(member(item, "json"), owners::Node | owners::Scenario | owners::Formula | owners::Pool,
                         noteYears);
        if (needs.hasDate)
            clipping["calendar"] = {{"json", valueAt(project, calendar)},
                                    {"translations", takeTranslations(source, calendar, false)}};
    }
    for (const std::string& picture : needs.pictures) {
        const auto path = pathInside(project.root, picture);
        if (!path) continue;
        if (const auto bytes = readBytes(*path))
            clipping["pictures"].push_back(
                {{"path", picture}, {"bytes", QByteArray::fromStdString(*bytes).toBase64().toStdString()}});
    }
    return clipping;
}

bool isClipping(const Json& json) { return member(json, "befall") == "clipping" && !listIn(json, "items").empty(); }

Pasted paste(Project& project, const Compiled& compiled, const Json& clipping, const std::optional<Address>& node) {
    Paster paster(project, compiled);
    paster.takeCalendar(member(clipping, "calendar"));
    for (const Json& declaration : listIn(clipping, "declarations")) paster.declare(declaration);
    for (const Json& item : listIn(clipping, "items")) paster.add(item, node);
    return std::move(paster).finish();
}

void bringPictures(const QString& root, const Json& clipping) {
    static const QRegularExpression isPicture(R"(^([^./\\][^/\\]*/)*[^/\\]+\.(svg|png|jpe?g)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    for (const Json& picture : listIn(clipping, "pictures")) {
        const std::string name = stringIn(picture, "path");
        const auto path = pathInside(root, name);
        // One that cannot be written shows among the problems, as missing.
        if (path && isPicture.match(qs(name)).hasMatch() && !QFileInfo::exists(*path))
            (void)writeBytes(
                *path, QByteArray::fromBase64(QByteArray::fromStdString(stringIn(picture, "bytes"))).toStdString());
    }
}

} // namespace befall
