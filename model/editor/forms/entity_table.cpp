#include "model/editor/forms/entity_table.h"

#include "model/edit/creation.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/editor/forms/catalog.h"
#include "model/exchange/table.h"
#include "runtime/base/names.h"
#include "runtime/rules/value_json.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace befall {

void EntityTable::componentComplete() {
    View::componentComplete();
    connect(&singleton<Navigation>(), &Navigation::revealing, this,
            [this](const QString& field) { reveal(addressFrom(field)); });
}

const Kind* EntityTable::kind() const {
    const auto found = schema().kinds.find(sheet_.section('.', 0, 0).toStdString());
    return found ? &schema().kinds[*found] : nullptr;
}

Json EntityTable::cellOf(const Json& entity, const EntityColumn& column) const {
    const Json& own = valueAt(entity, "/values" + column.pointer);
    return own.is_null() ? valueJson(*schema_, schema_->strings, column.variable->type, column.variable->start) : own;
}

void EntityTable::arrange() {
    order_.clear();
    for (std::size_t i = 0; i < entities().size(); ++i) {
        const std::string own = stringIn(entities()[i], "kind");
        // One of an unknown kind is listed wherever it can be put right.
        if ((own == kind()->id || !schema().kinds.find(own)) &&
            holdsWords(qs(idOf(entities()[i]) + member(entities()[i], "values").dump()), filter_))
            order_.push_back(i);
    }
    const auto column = std::ranges::find(columns_, sortedBy_.toStdString(), &EntityColumn::pointer);
    if (column == columns_.end()) return;
    std::vector<Json> keys(entities().size());
    for (const std::size_t i : order_) {
        keys[i] = cellOf(entities()[i], *column);
        if (keys[i].is_string()) keys[i] = sortKeyOf(typedText(keys[i])).toStdString();
    }
    std::ranges::stable_sort(
        order_, [&](std::size_t a, std::size_t b) { return isDescending_ ? keys[b] < keys[a] : keys[a] < keys[b]; });
}

void EntityTable::refresh() {
    schema_ = compiled().schema;
    QVariantList sheets;
    QStringList known;
    for (const Kind& one : schema().kinds) {
        sheets.append(option(known.emplace_back(qs(one.id)), Wording::fromId(one.id), {}, "users"));
        for (const Variable& field : one.fields)
            if (field.keys)
                sheets.append(option(known.emplace_back(qs(one.id + '.' + field.id)),
                                     Wording::fromId(one.id) + " › " + Wording::label(schema(), field), {}, "network"));
    }
    if (!known.contains(sheet_)) sheet_ = known.value(0);
    columns_.clear();
    EntityLines lines;
    if (const Kind* shown = kind()) {
        for (const Variable& field : shown->fields)
            if (field.keys ? qs(field.id) == sheet_.section('.', 1) : !sheet_.contains('.'))
                std::ranges::copy(columnsOf(schema(), project().json(file_), field), std::back_inserter(columns_));
        std::ranges::stable_partition(columns_, [](const EntityColumn& column) { return column.pointer == "/name"; });
        QStringList kinds;
        for (const Json& entity : entities()) kinds.append(qs(stringIn(entity, "kind")));
        if (assignIfChanged(arrangedFor_, std::tuple{file_, sheet_, filter_, sortedBy_, isDescending_, kinds}))
            arrange();
        for (const std::size_t i : order_)
            lines.all.append({addressText({file_, childPointer("/entities", i)}), qs(entityName(entities()[i]))});
    }
    QVariantList options;
    for (const EntityColumn& column : columns_) options.append(columnOption(document(), column));
    if (assignIfChanged(sheets_, sheets)) Q_EMIT sheetsChanged();
    if (assignIfChanged(columnOptions_, options)) Q_EMIT columnsChanged();
    if (assignIfChanged(lines_, lines)) Q_EMIT linesChanged();
    Q_EMIT changed();
}

void EntityTable::reveal(const Address& field) {
    const std::vector<std::string> steps = split(field.pointer, '/');
    if (field.file != file_ || steps.size() < 3 || steps[1] != "entities") return;
    const std::size_t position = qs(steps[2]).toUInt();
    if (position >= entities().size()) return;
    if (std::ranges::count(order_, position) == 0) {
        sheet_ = qs(stringIn(entities()[position], "kind"));
        filter_.clear();
        refresh();
    }
    const auto isAt = [&](const EntityColumn& one) {
        return field.pointer == "/entities/" + steps[2] + "/values" + one.pointer;
    };
    const auto column = std::ranges::find_if(columns_, isAt);
    Q_EMIT revealed(static_cast<int>(std::ranges::find(order_, position) - order_.begin()),
                    column == columns_.end() ? -1 : static_cast<int>(column - columns_.begin()));
}

void EntityTable::sortBy(const QString& pointer) {
    isDescending_ = !assignIfChanged(sortedBy_, pointer) && !isDescending_;
    update();
}

void EntityTable::insert(Json entity) {
    sheet_ = sheet_.section('.', 0, 0);
    sortedBy_.clear();
    filter_.clear();
    Address added;
    document().apply(tr("Add a person or thing"), {}, [&](Document::Draft& draft) {
        added = addNamed(draft.project, compiled(), {file_, "/entities"}, std::move(entity));
    });
    singleton<Navigation>().reveal(addressText(needsNames() ? added.child("id") : added.child("values").child("name")));
}

void EntityTable::add() {
    if (const Kind* shown = kind()) insert({{"id", shown->id}, {"kind", shown->id}});
}

void EntityTable::duplicate(const QString& entity) {
    Json copy = valueAt(project(), addressFrom(entity));
    if (!copy.is_object()) return;
    copy.erase("was");
    insert(std::move(copy));
}

void EntityTable::remove(const QString& entity) {
    document().apply(tr("Remove a person or thing"), {},
                     [&](Document::Draft& draft) { removeEntity(draft.project, schema(), addressFrom(entity)); });
}

void EntityTable::copy() {
    QStringList lines;
    const auto asText = [](const QString& cell) { return qs(guarded(cell.toStdString())); };
    const auto addLine = [&](const QString& name, const auto& textOf) {
        static const QRegularExpression needsQuotes(R"(["\t\r\n])");
        QStringList cells = needsNames() ? QStringList{asText(name)} : QStringList();
        for (qsizetype i = 0; i < std::ssize(columns_); ++i) cells.append(textOf(i));
        for (QString& cell : cells)
            if (cell.contains(needsQuotes)) cell = '"' + cell.replace('"', "\"\"") + '"';
        lines.append(cells.join('\t'));
    };
    addLine({}, [&](qsizetype i) { return asText(columnOptions_[i].toMap()["label"].toString()); });
    for (const std::size_t position : order_) {
        addLine(qs(entityName(entities()[position])), [&](qsizetype i) {
            QStringList parts;
            for (const Json& part : cellOf(entities()[position], columns_[static_cast<std::size_t>(i)]))
                parts.append(part.is_string() ? asText(typedText(part)) : typedText(part));
            return parts.join(", ");
        });
    }
    QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
    Q_EMIT singleton<Workspace>().done(
        tr("Copied %n row(s), with their headings.", nullptr, static_cast<int>(order_.size())));
}

void EntityTable::paste() {
    const Kind* shown = kind();
    if (!shown) return;
    auto rows = cellsOf(QGuiApplication::clipboard()->text().toStdString());
    for (std::vector<std::string>& row : rows) std::ranges::transform(row, row.begin(), unguarded);
    PastedEntities pasted;
    document().apply(tr("Paste people or things"), {}, [&](Document::Draft& draft) {
        pasted = pasteEntities(draft.project, schema(), file_, *shown, columns_, needsNames(), rows);
    });
    QString news = tr("Rows added: %1. Rows changed: %2.").arg(pasted.added).arg(pasted.changed);
    if (pasted.added + pasted.changed == 0) news = tr("There are no rows to paste. Copy some in a spreadsheet first.");
    if (!pasted.leftOut.empty())
        news += ' ' + tr("These columns have no field, and were left out: %1.").arg(qs(join(pasted.leftOut, ", ")));
    Q_EMIT singleton<Workspace>().done(news);
}

} // namespace befall
