#include "model/editor/preview/play_values.h"

#include "model/editor/document/wording.h"

namespace befall {

void PlayValues::toggle(const QString& key) {
    if (!toggled_.remove(key)) toggled_.insert(key);
    refresh();
}

ValueItem PlayValues::valueRow(Place place, int depth) const {
    const Variable& variable = state().variableAt(world().schema(), place);
    const Value value = state().at(place);
    const std::vector<Value>& before = preview().replay()->valuesBefore;
    const double change = variable.type.isNumeric() && !variable.keys && state().cellOf(place) < before.size()
                              ? value - before[state().cellOf(place)]
                              : 0;
    const QString entity = entityId(place.entity);
    const QString name = qs(variable.id + (place.key == 0 ? "" : '[' + state().keyId(world().schema(), place) + ']'));
    return {.key = entity + ':' + name,
            .depth = depth,
            .entity = entity,
            .variable = name,
            .label = place.key == 0 ? labelOf(variable) : keyText(place),
            .icon = Wording::iconOf(project(), variable),
            .value = valueText(variable.type, value),
            .typed = typedText(world().valueJson(variable.type, value)),
            .isTyped = variable.type.isNumeric() || variable.type.is(Type::Base::Text),
            .change = change == 0 ? "" : (change > 0 ? "+" : "") + valueText(variable.type, change),
            .gains = change > 0};
}

bool PlayValues::addHeading(QList<ValueItem>& rows, const QString& key, const QString& label, const QString& detail,
                            int depth, bool opensByDefault) const {
    const bool open = opensByDefault != toggled_.contains(key);
    rows.append({.key = key,
                 .isHeading = true,
                 .depth = depth,
                 .label = label,
                 .icon = open ? "chevron-down" : "chevron-right",
                 .value = detail});
    return open;
}

void PlayValues::addValue(QList<ValueItem>& rows, Place place, int depth) const {
    constexpr std::size_t mostKeys = 200;
    const Variable& variable = state().variableAt(world().schema(), place);
    if (!variable.keys) {
        rows.append(valueRow(place, depth));
        return;
    }
    std::vector<Index> keys;
    if (variable.keys->is(Type::Base::Entity))
        std::ranges::remove_copy(state().living[variable.keys->of], std::back_inserter(keys), place.entity);
    else
        for (Index value = 0; value < world().schema().enums[variable.keys->of].values.size(); ++value)
            keys.push_back(keyOf(value, false));
    if (keys.size() > mostKeys) // then only those that differ from the start
        std::erase_if(keys,
                      [&](Index key) { return state().at({place.entity, place.slot, key}) == state().at(place); });
    constexpr std::size_t fewKeys = 12;
    if (addHeading(rows, "keys " + entityId(place.entity) + ':' + qs(variable.id), labelOf(variable), {}, depth + 1,
                   keys.size() <= fewKeys))
        for (const Index key : std::span(keys).first(std::min(keys.size(), mostKeys)))
            rows.append(valueRow({place.entity, place.slot, key}, depth + 2));
}

void PlayValues::addEntities(QList<ValueItem>& rows, Index kind) const {
    const Kind& declared = world().schema().kinds[kind];
    constexpr std::size_t fewEnoughToShow = 60;
    const std::vector<Index>& living = state().living[kind];
    if (!addHeading(rows, "kind " + qs(declared.id), Wording::fromId(declared.id), QString::number(living.size()), 0,
                    living.size() <= fewEnoughToShow))
        return;

    // The first field that refers to the same kind, such as `liege`, makes the hierarchy.
    const auto link = std::ranges::find(declared.fields, Type{Type::Base::Entity, kind}, &Variable::type);
    std::map<Index, std::vector<Index>> below;
    for (const Index entity : living) {
        const Index above = link == declared.fields.end()
                                ? 0
                                : indexOf(state().at({entity, static_cast<Index>(link - declared.fields.begin())}));
        below[state().isAlive(above) ? above : 0].push_back(entity);
    }
    constexpr std::size_t mostShown = 500;
    constexpr int deepestIndent = 5;
    std::set<Index> shown;
    const std::function<void(Index, int)> add = [&](Index entity, int depth) {
        if (shown.size() >= mostShown || !shown.insert(entity).second) return;
        if (addHeading(rows, "entity " + entityId(entity), nameOf(entity), {}, depth, false))
            for (Index slot = 0; slot < declared.fields.size(); ++slot) addValue(rows, {entity, slot}, depth + 1);
        for (const Index vassal : below[entity]) add(vassal, std::min(depth + 1, deepestIndent));
    };
    for (const Index entity : below[0]) add(entity, 1);
    for (const Index entity : living) add(entity, 1); // those that refer to one another in a ring
}

void PlayValues::describe() {
    const Schema& played = world().schema();
    QStringList order;
    QMap<QString, std::vector<Index>> groups;
    for (Index slot = firstDeclaredSlot; slot < played.variables.size(); ++slot) {
        const QString id = qs(played.variables[slot].id);
        const QString group = id.contains('.') ? id.section('.', 0, 0) : "";
        if (!order.contains(group)) order.append(group);
        groups[group].push_back(slot);
    }
    QList<ValueItem> shown;
    for (const QString& group : order)
        if (addHeading(shown, "group " + group, group.isEmpty() ? tr("Values") : Wording::fromId(group.toStdString()),
                       {}, 0, true))
            for (const Index slot : groups[group]) addValue(shown, {0, slot}, 0);
    for (Index kind = 0; kind < played.kinds.size(); ++kind) addEntities(shown, kind);
    rows()->assign(shown);
}

QVariantList PlayValues::optionsFor(const QString& entity, const QString& variable) const {
    const Schema& played = world().schema();
    const auto place = placeOf(world(), entity.toStdString(), variable.toStdString());
    if (!place) return {};
    const Type type = state().variableAt(played, *place).type;
    if (type.is(Type::Base::Bool)) return {option("true", tr("yes")), option("false", tr("no"))};
    QVariantList options;
    if (type.is(Type::Base::Entity)) {
        options.append(option("none", nameOf(0)));
        for (const Index other : state().living[type.of]) options.append(option(entityId(other), nameOf(other)));
    } else if (type.of != noIndex) {
        const QStringList held = variantFrom(world().valueJson(type, state().at(*place))).toStringList();
        for (const Named& value : played.enums[type.of].values) {
            QVariantMap one = option(qs(value.id), labelOf(value));
            if (QStringList toggled = held; type.is(Type::Base::Set)) {
                if (toggled.removeAll(qs(value.id)) == 0) toggled.append(qs(value.id));
                one.insert({{"value", toggled}, {"icon", held.contains(qs(value.id)) ? "square-check" : "square"}});
            }
            options.append(one);
        }
    }
    return options;
}

} // namespace befall
