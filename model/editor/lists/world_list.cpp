#include "model/editor/lists/world_list.h"

#include "model/edit/creation.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/project/templates.h"

namespace befall {
namespace {

Json signalsInUse(const Rules& rules) {
    const Schema& schema = rules.schema();
    Json list = Json::array();
    const auto addFrom = [&](const Program* effects) {
        for (const auto& [statement, origin] : effects ? effects->commands : decltype(effects->commands)()) {
            if (statement->verb != Verb::Emit || hasId(list, statement->signal)) continue;
            Json& signal = list.emplace_back(Json{{"id", statement->signal}});
            for (const auto& argument : statement->arguments)
                signal["params"].push_back({{"id", "value_" + std::to_string(argument.index + 1)},
                                            {"type", schema.typeName(argument.value.type)}});
        }
    };
    for (Index place = 0; place < schema.paths.size(); ++place)
        if (const Node* node = rules.node(place)) addFrom(node->effectsProgram.get());
    for (const Formula& formula : schema.formulas) addFrom(formula.effectsProgram.get());
    for (const auto& scenario : rules.scenarios()) addFrom(scenario->setupProgram.get());
    return list;
}

} // namespace

OutlineItem WorldList::rowOf(const Address& address, const QString& icon) const {
    const Json& json = valueAt(project(), address);
    QString severity;
    for (const Finding* finding : compiled().findingsIn(address.file))
        if (severity.isEmpty() && ownerOf({finding->file, finding->pointer}) == address)
            severity = severityName(*finding);
    QString title = json.is_null() ? qs(stemOf(address.file)) : Wording::title(json);
    if (address.parent().key() == "texts") title = Wording::fromId(idOf(json));
    OutlineItem row{{addressText(address), title, icon, "plain"}, addressText(address), severity};
    if (const auto slot = address.parent().key() == "variables" ? schema().variables.find(idOf(json)) : std::nullopt) {
        const Variable& variable = schema().variables[*slot];
        row.title = Wording::label(schema(), variable);
        row.icon = Wording::iconOf(project(), variable);
        row.count = qs(variable.id).section('.', 0, -2);
    }
    return row;
}

void WorldList::refresh() {
    struct Line {
        QString icon;
        QString heading = {};
    };
    QStringList keys = {addressText({headFile, ""})};
    QList<Line> lines = {{"calendar"}};
    const auto addSection = [&](const std::string& key, const QString& title, const QString& icon) {
        keys.append(qs(key));
        lines.append({icon, title});
        const QString list = addressText({headFile, '/' + key + '/'});
        for (std::size_t i = 0; i < listIn(project().json(headFile), key).size(); ++i)
            keys.append(list + QString::number(i));
        if (key == "scenarios")
            for (const std::string& file : project().filesIn(key)) keys.append(addressText({file, ""}));
        lines.resize(keys.size(), {icon});
    };
    addSection("scenarios", tr("Scenarios"), "map");
    addSection("pools", tr("Pools"), "layers");
    addSection("formulas", tr("Formulas"), "sigma");
    addSection("enums", tr("Lists"), "tag");
    addSection("kinds", tr("People and things"), "users");
    addSection("variables", tr("Variables"), "hash");
    addSection("texts", tr("Shared texts"), "scroll-text");
    addSection("signals", tr("Signals to the game"), "radio");
    addSection("players", tr("Simulated players"), "user");
    addSection("properties", tr("Properties of cards"), "settings");
    rows_.assign(keys, [this, keys, lines](int place) {
        const auto& [icon, heading] = lines[place];
        OutlineItem row = heading.isEmpty() ? rowOf(addressFrom(keys[place]), icon)
                                            : OutlineItem{{"", heading, icon, "plain"}, keys[place]};
        row.isGroup = !heading.isEmpty();
        if (place == 0) row.title = tr("Project and calendar");
        return row;
    });
}

void WorldList::add(const QString& section) {
    const auto labelled = [&](const std::string& group, const char* english) {
        const std::string label = Wording::content(document(), english);
        return Json{{"id", group + idFromWords(label, "untitled")}, {"label", label}};
    };
    const std::string selected = idOf(valueAt(project(), document().focus().thing));
    const std::map<QString, Json> starters = {
        {"variables",
         labelled(selected.substr(0, selected.rfind('.') + 1), QT_TRANSLATE_NOOP("Content", "New variable"))},
        {"scenarios", labelled("", QT_TRANSLATE_NOOP("Content", "New scenario"))},
        {"pools", {{"id", "new_pool"}}},
        {"players",
         {{"id", "new_player"}, {"name", Wording::content(document(), QT_TRANSLATE_NOOP("Content", "New player"))}}},
        {"texts", {{"id", "new_text"}, {"text", ""}}},
        {"signals", {{"id", "new_signal"}}},
        {"properties", labelled("", QT_TRANSLATE_NOOP("Content", "New property"))},
        {"formulas", {{"id", "new_formula"}, {"value", "0"}}},
        {"enums", {{"id", "new_list"}, {"values", Json::array({labelled("", QT_TRANSLATE_NOOP("Content", "First"))})}}},
        {"kinds", {{"id", "new_kind"}, {"variables", Json::array({{{"id", "name"}, {"type", "text"}}})}}}};
    const Json& starter = starters.at(section);
    Address added;
    document().apply(tr("Add to the world"), {}, [&](Document::Draft& draft) {
        // Once the list exists, each `emit` must be in it.
        if (section == "signals" && !schema().declaredSignals)
            setValue(draft.project, {headFile, "/signals"}, signalsInUse(*compiled().rules));
        added = section == "scenarios"
                    ? addFile(draft.project, compiled(), "scenarios", idOf(starter), starter)
                    : addNamed(draft.project, compiled(), {headFile, '/' + section.toStdString()}, starter);
        draft.focus.turnTo(added);
    });
    const char* first = starter.contains("label") ? "label" : "id";
    singleton<Navigation>().reveal(addressText(added.child(starter.contains("name") ? "name" : first)));
}

void WorldList::setCalendar(const QString& preset) {
    const Address address{headFile, "/calendar"};
    Json calendar = calendarOf(preset, schema().languages[0].tag,
                               [&](MessageId label) { return Wording::content(document(), label.text, "Notice"); });
    for (const char* kept : {"start_year", "variables"})
        if (const Json& own = valueAt(project(), address.child(kept)); !own.is_null() && !calendar.is_null())
            calendar[kept] = own;
    document().apply(tr("Change the calendar"), {},
                     [&](Document::Draft& draft) { setValue(draft.project, address, calendar); });
}

void WorldList::moveSelected(int by) {
    const Address item = document().focus().thing;
    const int to = qs(item.key()).toInt() + by;
    if (item.pointer.empty() || to < 0 || to >= std::ssize(valueAt(project(), item.parent()))) return;
    document().apply(tr("Reorder"), {}, [&](Document::Draft& draft) {
        moveItem(draft.project, item, static_cast<std::size_t>(to));
        draft.focus.thing = item.parent().child(static_cast<std::size_t>(to));
    });
}

} // namespace befall
