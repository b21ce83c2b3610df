#include "model/edit/entities.h"

#include "runtime/base/names.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace befall {
namespace {

QString looseSpelling(const std::string& words) { return qs(words).replace('_', ' ').simplified().toCaseFolded(); }

bool isCalled(const std::string& cell, const std::string& id, const std::string& label) {
    const QString wanted = looseSpelling(cell);
    return !wanted.isEmpty() && (wanted == looseSpelling(id) || wanted == looseSpelling(label));
}

class EntityPaster {
public:
    EntityPaster(const Schema& schema, Json& entities) : schema_(schema), entities_(entities) {
        for (std::size_t i = 0; i < entities_.size(); ++i) note(i);
    }

    [[nodiscard]] std::optional<std::size_t> find(const std::string& kind, const std::string& name) const {
        const auto found = positions_.find({kind, looseSpelling(name)});
        return found == positions_.end() ? std::nullopt : std::optional(found->second);
    }

    std::size_t add(const Kind& kind, const std::string& name) {
        const std::string id =
            freeId(idFromWords(name, kind.id), [&](const std::string& one) { return ids_.contains(one); });
        entities_.push_back({{"id", id}, {"kind", kind.id}});
        if (kind.fields.find("name") && !name.empty()) entities_.back()["values"]["name"] = name;
        note(entities_.size() - 1);
        return entities_.size() - 1;
    }

    [[nodiscard]] Json valueOf(const std::string& cell, const Type& type) const {
        const QString word = qs(cell).trimmed().toCaseFolded();
        if (type.isNumeric()) {
            // A comma before three digits may be a fraction's or a thousand's, so that stays a text, and an error.
            static const QRegularExpression decimalComma(R"(^[^,.]*,(?!\d{3}$)\d+$)");
            bool isNumber = false;
            const double number = QString(word)
                                      .replace(u'−', '-')
                                      .replace(word.contains(decimalComma) ? ',' : '.', '.')
                                      .toDouble(&isNumber);
            if (isNumber && std::isfinite(number)) return jsonNumber(number);
        } else if (type.is(Type::Base::Bool)) {
            if (QStringList{"true", "yes", "1", "x"}.contains(word)) return true;
            if (QStringList{"false", "no", "0"}.contains(word)) return false;
        } else if (type.is(Type::Base::Enum)) {
            for (const Named& value : schema_.enums[type.of].values)
                if (isCalled(cell, value.id, value.sourceLabel())) return value.id;
        } else if (type.is(Type::Base::Set)) {
            Json members = Json::array();
            for (const QString& one : qs(cell).replace(';', ',').split(',', Qt::SkipEmptyParts))
                members.push_back(valueOf(one.trimmed().toStdString(), {Type::Base::Enum, type.of}));
            return members;
        } else if (const auto other =
                       type.is(Type::Base::Entity) ? find(schema_.kinds[type.of].id, cell) : std::nullopt) {
            return idOf(entities_[*other]);
        }
        return cell;
    }

private:
    void note(std::size_t position) {
        const Json& entity = entities_[position];
        ids_.insert(idOf(entity));
        for (const Json& former : listIn(entity, "was")) ids_.insert(idOf(former));
        for (const std::string& name : {idOf(entity), entityName(entity)})
            positions_.try_emplace({stringIn(entity, "kind"), looseSpelling(name)}, position);
    }

    const Schema& schema_;
    Json& entities_;
    std::set<std::string> ids_;
    std::map<std::pair<std::string, QString>, std::size_t> positions_;
};

} // namespace

std::string entityName(const Json& entity) {
    const std::string name = stringIn(member(entity, "values"), "name");
    return name.empty() ? idOf(entity) : name;
}

std::vector<EntityColumn> columnsOf(const Schema& schema, const Json& scenario, const Variable& variable) {
    const std::string own = childPointer("", variable.id);
    if (!variable.keys) return {{own, variable.id, variable.sourceLabel(), &variable}};
    std::vector<EntityColumn> columns;
    if (variable.keys->is(Type::Base::Enum))
        for (const Named& value : schema.enums[variable.keys->of].values)
            columns.push_back({childPointer(own, value.id), value.id, value.sourceLabel(), &variable});
    for (const Json& entity : listIn(scenario, "entities"))
        if (stringIn(entity, "kind") == schema.typeName(*variable.keys))
            columns.push_back({childPointer(own, idOf(entity)), idOf(entity), entityName(entity), &variable});
    return columns;
}

void removeEntity(Project& project, const Schema& schema, const Address& entity) {
    const std::string id = idOf(valueAt(project, entity));
    Json json = project.json(entity.file);
    setValue(json, entity.pointer, nullptr);
    const auto forgetIn = [&](const std::string& owner, const Table<Variable>& variables) {
        for (const Variable& variable : variables) {
            const std::string at = childPointer(owner + "/values", variable.id);
            const Json value = valueAt(json, at);
            const bool refers = variable.type.is(Type::Base::Entity);
            if (refers && value == id) setValue(json, at, nullptr);
            if (!variable.keys || !value.is_object()) continue;
            for (const auto& entry : value.items())
                if ((variable.keys->is(Type::Base::Entity) && entry.key() == id) || (refers && entry.value() == id))
                    setValue(json, childPointer(at, entry.key()), nullptr);
        }
    };
    forgetIn("", schema.variables);
    for (std::size_t i = 0; i < listIn(json, "entities").size(); ++i)
        if (const auto kind = schema.kinds.find(stringIn(json["entities"][i], "kind")))
            forgetIn(childPointer("/entities", i), schema.kinds[*kind].fields);
    project.put(entity.file, std::move(json));
}

std::vector<std::vector<std::string>> cellsOf(const std::string& text) {
    static const QRegularExpression cell(R"re((?:"((?:[^"]++|"")*+)"(?=[\t\r\n]|\z)|([^\t\r\n]*+))(\t|\r\n?|\n|\z))re");
    std::vector<std::vector<std::string>> rows(1);
    for (const auto& match : cell.globalMatch(qs(text))) {
        rows.back().push_back((match.captured(1).replace("\"\"", "\"") + match.captured(2)).trimmed().toStdString());
        if (match.captured(3) != "\t") rows.emplace_back();
    }
    std::erase_if(rows, [](const auto& row) { return std::ranges::all_of(row, &std::string::empty); });
    return rows;
}

PastedEntities pasteEntities(Project& project, const Schema& schema, const std::string& file, const Kind& kind,
                             std::vector<EntityColumn> columns, bool beginsWithName,
                             std::vector<std::vector<std::string>> rows) {
    PastedEntities pasted;
    if (rows.empty()) return pasted;
    const std::vector<std::string> first = rows[0];
    if (beginsWithName) columns.insert(columns.begin(), EntityColumn{"", "name", "id"});
    std::vector<EntityColumn> named;
    for (const std::string& heading : first) {
        const auto found = std::ranges::find_if(
            columns, [&](const EntityColumn& one) { return isCalled(heading, one.id, one.label); });
        named.push_back(found != columns.end() ? *found
                                               : EntityColumn{"", named.empty() && beginsWithName ? "name" : "", ""});
    }
    if (std::ranges::any_of(named | std::views::drop(beginsWithName ? 1 : 0), &EntityColumn::variable)) {
        columns = std::move(named);
        rows.erase(rows.begin());
    }
    const auto nameAt =
        static_cast<std::size_t>(std::ranges::find(columns, "name", &EntityColumn::id) - columns.begin());

    Json entities = listIn(project.json(file), "entities");
    EntityPaster paster(schema, entities);
    const std::size_t countBefore = entities.size();
    std::vector<std::size_t> positions;
    std::set<std::size_t> taken;
    for (const auto& row : rows) {
        const std::string name = nameAt < std::min(row.size(), columns.size()) ? row[nameAt] : "";
        const auto known = paster.find(kind.id, name);
        positions.push_back(known && !taken.contains(*known) ? *known : paster.add(kind, name));
        taken.insert(positions.back());
        ++(positions.back() < countBefore ? pasted.changed : pasted.added);
    }
    std::set<std::size_t> unread;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const std::string& cell = rows[row][column];
            if (cell.empty() || (column == nameAt && nameAt < columns.size())) continue;
            if (column < columns.size() && columns[column].variable)
                setValue(entities[positions[row]], "/values" + columns[column].pointer,
                         paster.valueOf(cell, columns[column].variable->type));
            else if (unread.insert(column).second)
                pasted.leftOut.push_back(column < first.size() && !first[column].empty() ? first[column] : cell);
        }
    }
    setValue(project, {file, "/entities"}, std::move(entities));
    return pasted;
}

} // namespace befall
