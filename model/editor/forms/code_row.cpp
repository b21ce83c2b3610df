#include "model/editor/forms/code_row.h"

#include "model/editor/document/wording.h"
#include "model/editor/preview/preview.h"
#include "runtime/lang/code_reader.h"

namespace befall {
namespace {

const QString pathPrefix = "@";

bool namesPath(const Shape& shape) { return shape.kind == Shape::Kind::History || shape.kind == Shape::Kind::Fire; }

bool takesOperand(const std::string& verb) {
    return verb != "yes" && verb != "no" && verb != "happened" && verb != "never" && verb != "now";
}

} // namespace

void CodeRow::componentComplete() {
    Field::componentComplete();
    connect(&singleton<Preview>(), &Preview::played, this, &CodeRow::peek);
}

std::vector<std::string> CodeRow::verbsFor(Shape::Kind kind, const Type& type) const {
    if (kind == Shape::Kind::History) return {"happened", "never"};
    if (kind == Shape::Kind::Fire) return {"later", "now"};
    if (isEffect_) {
        if (type.isNumeric()) return {"+=", "-=", "=", "*="};
        return type.is(Type::Base::Set) ? std::vector<std::string>{"+=", "-="} : std::vector<std::string>{"="};
    }
    if (type.isNumeric()) return {">", ">=", "<", "<=", "==", "!="};
    if (type.is(Type::Base::Enum)) return {"==", "!=", ">", ">=", "<", "<="};
    if (type.is(Type::Base::Bool)) return {"yes", "no"};
    return type.is(Type::Base::Set) ? std::vector<std::string>{"has", "lacks"} : std::vector<std::string>{"==", "!="};
}

QVariantList CodeRow::operandsFor(const Vocabulary& vocabulary, const Type& type) const {
    if (type.is(Type::Base::Bool)) return {option("true", tr("yes")), option("false", tr("no"))};
    QVariantList options;
    if (type.is(Type::Base::Entity)) {
        options.append(option("none", tr("nobody")));
        for (const auto& term : vocabulary.terms())
            if (term.type == type && term.name != shape_.subject) options.append(option(qs(term.name), term.label));
    } else if (type.of != noIndex) {
        for (const Named& value : schema().enums[type.of].values)
            options.append(option(qs(value.id), Wording::label(schema(), value)));
    }
    return options;
}

/// A formula, unless the pickers can show all of it. An empty row has pickers with nothing picked.
Shape CodeRow::shapeOfText(const Vocabulary& vocabulary) const {
    const std::string source = text().toStdString();
    if (source.empty()) return {isEffect_ ? Shape::Kind::Change : Shape::Kind::Compare, "", "", ""};
    Shape shape = isEffect_ ? Shape::ofEffect(source) : Shape::ofCondition(source);
    if (namesPath(shape)) return schema().findPath(shape.subject) ? shape : Shape{};
    const auto* term = vocabulary.find(shape.subject);
    if (!term) return {};
    const std::vector<std::string> offered = verbsFor(shape.kind, term->type);
    return std::ranges::find(offered, shape.verb) != offered.end() ? shape : Shape{};
}

void CodeRow::refresh() {
    Field::refresh();
    // Most edits are to something else.
    const Unit* unit = compiled().unit(address().file);
    QString basis = text() + '\n' + QLocale().name();
    for (const Local& local : unit && unit->event ? localsAt(*unit->event, address().pointer) : std::vector<Local>())
        basis += '\n' + qs(local.id + ' ' + schema().typeName(local.type));
    const bool hasSameSchema = std::exchange(schema_, compiled().schema).lock() == compiled().schema;
    if (!assignIfChanged(basis_, basis) && hasSameSchema && !stale_ && !namesPath(shape_)) return;
    if (std::exchange(stale_, false))
        showAsFormula(false);
    else
        describe(Vocabulary(document(), address()));
}

void CodeRow::describe(const Vocabulary& vocabulary) {
    const bool isPath = namesPath(shape_);
    const auto* term = isPath ? nullptr : vocabulary.find(shape_.subject);
    const Type type = term ? term->type : numberType;
    QVariantList verbOptions;
    if (!shape_.subject.empty())
        for (const std::string& verb : verbsFor(shape_.kind, type))
            verbOptions.append(option(qs(verb), Wording::verb(verb, type)));
    QString label = term ? term->label : qs(shape_.subject);
    if (const Address node = isPath ? document().addressOf(shape_.subject) : Address(); !node.file.empty())
        label = Wording::place(document(), node);
    QString icon = term ? term->icon : "";
    if (isPath) icon = shape_.kind == Shape::Kind::Fire ? "arrow-up-right" : "history";
    const CodePickers pickers = {
        .asPickers = !asFormula_,
        .canPick = !asFormula_ || shapeOfText(vocabulary).kind != Shape::Kind::Formula,
        .subject = (isPath ? pathPrefix : "") + qs(shape_.subject),
        .subjectLabel = label,
        .subjectIcon = icon,
        .verb = qs(shape_.verb),
        .verbs = verbOptions,
        .hasOperand = !shape_.subject.empty() && takesOperand(shape_.verb),
        .operand = qs(shape_.operand),
        .operands = operandsFor(vocabulary, type),
        .canLast = isEffect_ && (type.is(Type::Base::Set) ? shape_.verb == "+=" : shape_.operand == "true"),
        .lasts = shape_.duration.has_value(),
        .duration = qs(shape_.duration.value_or("")),
        .unit = shape_.kind == Shape::Kind::Fire ? tr("turn(s)", nullptr, qs(shape_.operand).toInt()) : ""};
    if (assignIfChanged(pickers_, pickers)) Q_EMIT shapeChanged();
    peek();
}

void CodeRow::peek() {
    const World* world = singleton<Preview>().world();
    const auto valueOf = [&](const std::string& source) -> std::optional<std::pair<Type, Value>> {
        if (!world || isEffect_) return std::nullopt;
        Report unheard;
        CodeReader reader(world->schema(), unheard);
        reader.checker.exported = false;
        const auto code = reader.expression(source, "", std::nullopt);
        const auto value = code ? world->peek(*code) : std::nullopt;
        if (!code || !value) return std::nullopt;
        return std::pair{code->expr.type, *value};
    };
    const auto whole = valueOf(text().toStdString());
    const auto subject = shape_.kind == Shape::Kind::Compare ? valueOf(shape_.subject) : std::nullopt;
    truth_.clear();
    if (whole && whole->first.is(Type::Base::Bool)) truth_ = whole->second != 0 ? "yes" : "no";
    now_ = subject && !subject->first.is(Type::Base::Entity)
               ? tr("now %1").arg(Wording::value(world->formatter(0), subject->first, subject->second))
               : "";
    Q_EMIT truthChanged();
}

QVariantList CodeRow::subjects(const QString& words) const {
    const Vocabulary vocabulary(document(), address());
    QVariantList options;
    for (const auto& term : vocabulary.terms())
        if (term.writable || !isEffect_) options.append(option(qs(term.name), term.label, qs(term.name), term.icon));
    return options + vocabulary.paths(pathPrefix, !isEffect_, words);
}

void CodeRow::take(Shape shape) {
    shape_ = std::move(shape);
    basis_.clear();
    type(qs(shape_.source()));
}

void CodeRow::setSubject(const QString& subject) {
    const Vocabulary vocabulary(document(), address());
    const bool isPath = subject.startsWith(pathPrefix);
    Shape next{isEffect_ ? Shape::Kind::Change : Shape::Kind::Compare, subject.mid(isPath ? 1 : 0).toStdString(),
               shape_.verb, shape_.operand};
    if (isPath) next.kind = isEffect_ ? Shape::Kind::Fire : Shape::Kind::History;
    const auto typeOf = [&](const Shape& shape) {
        const auto* term = vocabulary.find(shape.subject);
        return term ? term->type : numberType;
    };
    const Type type = isPath ? numberType : typeOf(next);
    if (shape_.subject.empty() || next.kind != shape_.kind || !type.accepts(typeOf(shape_))) {
        next.verb = verbsFor(next.kind, type).front();
        const QVariantList operands = operandsFor(vocabulary, type);
        if (!operands.isEmpty())
            next.operand = operands.front().toMap()["value"].toString().toStdString();
        else if (type.is(Type::Base::Text))
            next.operand = "\"\"";
        else
            next.operand = isEffect_ ? "1" : "0";
    }
    finish();
    take(std::move(next));
}

void CodeRow::setVerb(const QString& verb) {
    finish();
    take({shape_.kind, shape_.subject, verb.toStdString(), shape_.operand.empty() ? "1" : shape_.operand});
}

void CodeRow::setOperand(const QString& operand) {
    take({shape_.kind, shape_.subject, shape_.verb, operand.toStdString(),
          operand == "false" ? std::nullopt : shape_.duration});
}

void CodeRow::setDuration(const QString& turns) {
    take({shape_.kind, shape_.subject, shape_.verb, shape_.operand, turns.toStdString()});
}

void CodeRow::makePermanent() { take({shape_.kind, shape_.subject, shape_.verb, shape_.operand}); }

void CodeRow::showAsFormula(bool formula) {
    const Vocabulary vocabulary(document(), address());
    shape_ = shapeOfText(vocabulary);
    asFormula_ = formula || shape_.kind == Shape::Kind::Formula;
    describe(vocabulary);
}

} // namespace befall
