#include "model/editor/forms/catalog.h"

#include "model/editor/document/wording.h"
#include "model/editor/forms/vocabulary.h"
#include "model/project/templates.h"
#include "model/text/locale_data.h"
#include "runtime/rules/value_json.h"

#include <QDirIterator>

namespace befall {

QVariantMap columnOption(const Document& document, const EntityColumn& column) {
    const Schema& schema = document.schema();
    const Variable& variable = *column.variable;
    QVariantMap one =
        option(qs(variable.id), column.label.empty() ? Wording::fromId(split(column.id, '.').back()) : qs(column.label),
               qs(variable.id), Wording::iconOf(document.project(), variable));
    one["type"] = variable.isFile ? "file" : qs(schema.typeName(variable.type));
    one["start"] = variantFrom(valueJson(schema, schema.strings, variable.type, variable.start));
    one["pointer"] = qs(column.pointer);
    return one;
}

void Catalog::componentComplete() {
    View::componentComplete();
    connect(&document(), &Document::focusChanged, this, &Catalog::refresh);
}

QVariantList Catalog::variables(const Table<Variable>& table, Index first) const {
    QVariantList options;
    for (Index slot = first; slot < table.size(); ++slot) {
        for (const EntityColumn& column :
             columnsOf(schema(), project().json(document().focus().thing.file), table[slot])) {
            QVariantMap one = columnOption(document(), column);
            if (table[slot].keys)
                one["label"] = Wording::label(schema(), table[slot]) + " › " + one["label"].toString();
            options.append(one);
        }
    }
    return options;
}

QVariantList Catalog::pools() const {
    QVariantList options;
    for (const Pool& pool : schema().pools) {
        QString detail = pool.mode == Pool::Mode::Draw ? tr("draws by weight") : tr("every turn");
        if (pool.mode == Pool::Mode::React)
            detail = tr("reactions");
        else if (pool.manual)
            detail = tr("only when drawn");
        else if (pool.each)
            detail = tr("for each %1").arg(qs(schema().kinds[*pool.each].id));
        else if (pool.limit && pool.mode == Pool::Mode::All)
            detail = tr("at most %1 a turn").arg(qs(pool.limit->origin.source));
        QVariantMap one =
            option(qs(pool.id), Wording::fromId(pool.id), pool.exported ? detail : tr("stand-in, not exported"));
        one["manual"] = pool.manual;
        one["draws"] = pool.mode == Pool::Mode::Draw;
        options.append(one);
    }
    options.append(option("", tr("None"), tr("only other events start it")));
    return options;
}

void Catalog::refresh() {
    const QStringList groupNames = document().events().groups();
    const Basis basis{compiled().schema, project().find(document().focus().thing.file), groupNames, QLocale().name()};
    if (!assignIfChanged(basis_, basis)) return;
    QVariantMap fields;
    TypeControls types;
    QVariantList typeOptions;
    const auto addType = [&](const QString& name, const QString& label, const QString& control,
                             const QVariantList& options = {}) {
        typeOptions.append(option(name, label));
        types.byType[name] = {control, options};
    };
    addType("int", tr("Whole number"), "number");
    addType("number", tr("Number with fractions"), "number");
    addType("bool", tr("Flag (yes or no)"), "flag", {option("true", tr("yes")), option("false", tr("no"))});
    addType("text", tr("Text"), "text");
    for (const Enum& one : schema().enums) {
        QVariantList values;
        for (const Named& value : one.values) values.append(option(qs(value.id), Wording::label(schema(), value)));
        addType(qs(one.id), tr("One %1").arg(qs(one.id)), "one", values);
        addType("set of " + qs(one.id), tr("Set of %1").arg(qs(one.id)), "many", values);
        fields[qs(one.id)] = variables(one.fields, 0);
    }
    QVariantList kinds;
    for (const Kind& kind : schema().kinds) {
        QVariantList entities = {option("", tr("nobody"))};
        for (const Json& entity : listIn(project().json(document().focus().thing.file), "entities"))
            if (stringIn(entity, "kind") == kind.id)
                entities.append(option(qs(idOf(entity)), qs(entityName(entity)), qs(idOf(entity))));
        addType(qs(kind.id), tr("Points to one %1").arg(Wording::fromId(kind.id)), "one", entities);
        fields[qs(kind.id)] = variables(kind.fields, 0);
        kinds.append(option(qs(kind.id), Wording::fromId(kind.id)));
    }
    QVariantList keys = kinds;
    for (const Enum& one : schema().enums) keys.append(option(qs(one.id), Wording::fromId(one.id)));
    QVariantList groups;
    for (const QString& name : groupNames) groups.append(option(name, Wording::fromId(name.toStdString())));
    groups.append(option("", tr("No group")));
    QVariantList languages;
    for (const Language& language : schema().languages)
        languages.append(option(qs(language.tag), qs(nativeName(language.tag)), qs(language.tag)));
    const CatalogLists lists = {.pools = pools(),
                                .kinds = kinds,
                                .types = typeOptions,
                                .groups = groups,
                                .languages = languages,
                                .seasons = types.of("season").options,
                                .hasMonths = hasMonths(schema()),
                                .variables = variables(schema().variables, firstDeclaredSlot),
                                .keys = keys,
                                .properties = variables(schema().properties, 0)};
    if (assignIfChanged(types_, types)) Q_EMIT typesChanged();
    if (assignIfChanged(fields_, QVariant(fields))) Q_EMIT fieldsChanged();
    if (assignIfChanged(lists_, lists)) Q_EMIT listsChanged();
}

QVariantList Catalog::complete(const QString& address, const QString& text, int cursor, bool isMessage) const {
    const Vocabulary vocabulary(document(), addressFrom(address), !isMessage);
    return isMessage ? vocabulary.completeText(text, cursor) : vocabulary.completeCode(text, cursor);
}

QString Catalog::named(const QVariantList& options, const QString& words) {
    for (const auto& [part, wanted] : {std::pair{"value", QString(words).replace('.', '_')}, {"label", words}})
        for (const QVariant& one : options)
            if (const QVariantMap own = one.toMap(); own[part].toString().compare(wanted, Qt::CaseInsensitive) == 0)
                return own["value"].toString();
    return {};
}

QString Catalog::placeOf(const QString& path) const {
    const Address card = document().addressOf(path.toStdString());
    return card.file.empty() ? path : Wording::place(document(), card);
}

QVariantList Catalog::choices(const QString& words) const {
    constexpr qsizetype mostOptions = 100;
    QVariantList options;
    const Rules& rules = *compiled().rules;
    for (Index place = 0; place < rules.schema().paths.size() && options.size() < mostOptions; ++place)
        for (const Node& choice : rules.node(place) ? std::span(rules.node(place)->choices) : std::span<const Node>())
            if (const QString label = placeOf(qs(choice.path)); holdsWords(label, words))
                options.append(option(qs(choice.path), label));
    return options;
}

QList<PlainField> Catalog::plainFields(const QString& part) {
    const QStringList parts = {"", "gates", "choices", "filing"};
    QList<PlainField> fields;
    for (const FieldSpec& spec : allFields()) {
        if (parts[static_cast<int>(spec.row)] != part) continue;
        QStringList sorts;
        for (const auto& [owner, sort] :
             {std::pair{owners::Event, "event"}, {owners::Choice, "choice"}, {owners::Outcome, "outcome"}})
            if ((spec.owners & owner) != 0) sorts.append(sort);
        fields.append({qs(spec.key), spec.caption.text, sorts, spec.type == FieldSpec::Type::Flag,
                       spec.isAmount() || spec.type == FieldSpec::Type::Number || spec.type == FieldSpec::Type::Whole,
                       qs(spec.fallback), spec.isRare});
    }
    return fields;
}

QString Catalog::content(const QString& english) const {
    return qs(Wording::content(document(), english.toUtf8().constData()));
}

QVariantList Catalog::allLanguages() {
    std::map<std::string, std::string> byName;
    for (const std::string& tag : knownLanguages()) byName[englishName(tag)] = tag;
    QVariantList options;
    for (const auto& [name, tag] : byName) options.append(option(qs(tag), qs(name), qs(nativeName(tag) + " · " + tag)));
    return options;
}

QVariantList Catalog::pictures(bool orAnyFile) const {
    QStringList paths;
    for (QDirIterator files(project().root + "/images",
                            orAnyFile ? QStringList() : QStringList{"*.svg", "*.png", "*.jpg", "*.jpeg"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(QDir(project().root).relativeFilePath(files.next()));
    paths.sort();
    QVariantList options;
    for (const QString& path : paths)
        options.append(option(path, path.section('/', 1), {},
                              orAnyFile ? "" : pictureUrl(project(), path.toStdString()).toString()));
    return options;
}

QVariantList Catalog::icons() {
    QVariantList options;
    for (const QString& path : builtInIcons()) {
        const QString name = QFileInfo(path).baseName();
        options.append(option('+' + name, Wording::fromId(QString(name).replace('-', '_').toStdString()),
                              tr("built in"), QUrl::fromLocalFile(path).toString()));
    }
    return options;
}

QVariantList Catalog::filtered(const QVariantList& options, const QString& words) {
    QVariantList beginning;
    QVariantList holding;
    for (const QVariant& one : options) {
        const QVariantMap map = one.toMap();
        const QString all = map["label"].toString() + ' ' + map["detail"].toString() + ' ' + map["value"].toString();
        if (holdsWords(all, words))
            (all.startsWith(words.trimmed(), Qt::CaseInsensitive) ? beginning : holding).append(one);
    }
    return beginning + holding;
}

} // namespace befall
