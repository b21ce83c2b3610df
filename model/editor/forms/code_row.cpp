#include "model/editor/forms/code_row.h"

#include "model/editor/document/wording.h"
#include "model/editor/forms/given.h"
#include "model/editor/preview/preview.h"
#include "runtime/lang/code_reader.h"

namespace befall {
namespace {

const QString pathPrefix = "@";
const QString poolPrefix = "#";
const QString signalPrefix = "!";
const QString pickPrefix = "?";

QString prefixOf(const Shape& shape) {
    if (shape.kind == Shape::Kind::Draw) return poolPrefix;
    if (shape.kind == Shape::Kind::Emit) return signalPrefix;
    if (shape.kind == Shape::Kind::Pick) return pickPrefix;
    return shape.kind == Shape::Kind::History || shape.kind == Shape::Kind::Fire ? pathPrefix : "";
}

bool namesPath(const Shape& shape) { return shape.kind == Shape::Kind::History || shape.kind == Shape::Kind::Fire; }

bool takesOperand(const Shape& shape) {
    return !shape.subject.empty() && shape.kind != Shape::Kind::History && !shape.verb.empty() && shape.verb != "yes" &&
           shape.verb != "no" && shape.verb != "now";
}

/// Nothing unless `isWanted`, or a parameter or a `let` holds one.
QVariantList numbersByName(const Vocabulary& vocabulary, bool isWanted) {
    const auto isLocal = [](const Vocabulary::Term& term) { return term.icon == "variable" && term.type.isNumeric(); };
    QVariantList options;
    if (!isWanted && std::ranges::none_of(vocabulary.terms(), isLocal)) return options;
    for (const auto& term : vocabulary.terms())
        if (term.type.isNumeric()) options.append(option(qs(term.name), term.label, {}, term.icon));
    return options;
}

std::string freeName(const Vocabulary& vocabulary, const std::string& wanted) {
    return freeId(wanted, [&](const std::string& id) { return vocabulary.find(id) != nullptr; });
}

} // namespace

void CodeRow::componentComplete() {
    Field::componentComplete();
    connect(&singleton<Preview>(), &Preview::played, this, &CodeRow::peek);
}

QString CodeRow::text() const {
    if (filter_ < 0) return Field::text();
    return filter_ < std::ssize(loop_.conditions) ? qs(*(loop_.conditions.begin() + filter_)) : QString();
}

void CodeRow::type(const QString& text) {
    if (filter_ >= std::ssize(loop_.conditions)) return;
    if (filter_ >= 0) *(loop_.conditions.begin() + filter_) = text.toStdString();
    Field::type(filter_ < 0 ? text : qs(loop_.source()));
}

void CodeRow::replaced() {
    stale_ = true;
    if (filter_ >= 0) loop_ = loopAt(project(), address()).value_or(LoopShape());
}

std::vector<std::string> CodeRow::verbsFor(Shape::Kind kind, const Type& type) const {
    if (kind == Shape::Kind::History) return {"happened", "never", "this_turn", "not_this_turn"};
    if (kind == Shape::Kind::Fire) return {"later", "now"};
    if (kind == Shape::Kind::Draw || kind == Shape::Kind::Emit || kind == Shape::Kind::Pick) return {};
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
    if (isEffect_ && type.of != noIndex) {
        const std::string& all = type.is(Type::Base::Entity) ? schema().kinds[type.of].id : schema().enums[type.of].id;
        const LoopShape pick = LoopShape::ofPick(shape_.operand).value_or(LoopShape::pickFrom(all));
        options.append(option(qs(pick.source()), tr("one at random")));
    }
    return options;
}

/// Some part must have pickers, or the whole reads better as one formula.
bool CodeRow::isAnyOf() const {
    if (isEffect_ || filter_ >= 0) return false;
    const std::vector<std::string> parts = LoopShape::ofAlternatives(text().toStdString()).conditions;
    return parts.size() > 1 && std::ranges::any_of(parts, [](const std::string& part) {
               return part.empty() || Shape::ofCondition(part).kind != Shape::Kind::Formula;
           });
}

bool CodeRow::startsPooled() const {
    const Address started = shape_.kind == Shape::Kind::Fire ? document().addressOf(shape_.subject) : Address();
    if (started.file.empty() || started.file == address().file) return false;
    return std::ranges::any_of(member(project().json(started.file), "pool"), [&](const Json& id) {
        const auto pool = schema().pools.find(typedText(id).toStdString());
        return pool && !schema().pools[*pool].manual;
    });
}

void CodeRow::makeSequel() {
    const Address pool = document().addressOf(shape_.subject).child("pool");
    document().apply(tr("Change pool"), {}, [&](Document::Draft& draft) { setValue(draft.project, pool, {}); });
}

/// A formula, unless the pickers can show all of it. An empty row has pickers with nothing picked.
Shape CodeRow::shapeOfText(const Vocabulary& vocabulary) const {
    const std::string source = text().toStdString();
    if (source.empty()) return {isEffect_ ? Shape::Kind::Change : Shape::Kind::Compare, "", "", ""};
    Shape shape = isEffect_ ? Shape::ofEffect(source) : Shape::ofCondition(source);
    if (shape.kind == Shape::Kind::History) return schema().findPath(shape.subject) ? shape : Shape{};
    if (shape.kind == Shape::Kind::Pick) return shape;
    if (!prefixOf(shape).isEmpty()) {
        const auto givable = givableTo(schema(), shape);
        const auto isKnown = [&](const auto& given) {
            return std::ranges::count(*givable, given.first, &Givable::name) > 0;
        };
        const bool fits = givable && (shape.kind == Shape::Kind::Emit ? shape.arguments.size() == givable->size()
                                                                      : std::ranges::all_of(shape.arguments, isKnown));
        return fits ? shape : Shape{};
    }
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
        describe(namesInSight());
}

void CodeRow::describe(const Vocabulary& vocabulary) {
    const bool isPath = namesPath(shape_);
    const auto* term = prefixOf(shape_).isEmpty() ? vocabulary.find(shape_.subject) : nullptr;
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
    if (shape_.kind == Shape::Kind::Draw || shape_.kind == Shape::Kind::Emit) {
        const bool draws = shape_.kind == Shape::Kind::Draw;
        label = (draws ? tr("Draw from %1") : tr("Signal: %1")).arg(Wording::fromId(shape_.subject));
        icon = draws ? "layers" : "radio";
    }
    if (shape_.kind == Shape::Kind::Pick) {
        label = tr("Pick at random: %1").arg(Wording::fromId(shape_.subject));
        icon = "dices";
    }
    const bool adds = shape_.verb == "+=" || (type.isNumeric() && shape_.verb == "-=");
    const bool isLocal = term && term->icon == "variable";
    const auto random = isEffect_ ? RandomShape::of(shape_.operand) : std::nullopt;
    const bool isNumber = takesOperand(shape_) && type.isNumeric();
    const auto sum = isNumber ? ArithmeticShape::of(shape_.operand) : std::nullopt;
    const std::string first = sum ? sum->left : shape_.operand;
    const CodePickers pickers = {
        .asPickers = !asFormula_,
        .canPick = !asFormula_ || isAnyOf() || shapeOfText(vocabulary).kind != Shape::Kind::Formula,
        .subject = prefixOf(shape_) + qs(shape_.subject),
        .subjectLabel = label,
        .subjectIcon = icon,
        .verb = qs(shape_.verb),
        .verbs = verbOptions,
        .hasOperand = takesOperand(shape_),
        .operand = qs(random ? random->least : first),
        .operands = operandsFor(vocabulary, type),
        .amounts = isNumber ? numbersByName(vocabulary, sum || vocabulary.find(shape_.operand)) : QVariantList(),
        .canCalculate = isNumber && !random && shape_.kind != Shape::Kind::Fire,
        .sign = sum ? qs(sum->sign) : "",
        .second = sum ? qs(sum->right) : "",
        .isAnyOf = !asFormula_ && isAnyOf(),
        .picks = isEffect_ && LoopShape::ofPick(shape_.operand),
        .canRoll = isEffect_ && isNumber && !sum,
        .rolls = random.has_value(),
        .upTo = {.label = tr("At random, up to"), .value = random ? qs(random->most) : ""},
        .startsPooled = startsPooled(),
        .canLast = shape_.kind == Shape::Kind::Change && !isLocal && (adds || shape_.operand == "true"),
        .lasts = shape_.duration.has_value(),
        .duration = qs(shape_.duration.value_or("")),
        .isInYears = shape_.isInYears,
        .unit = shape_.kind == Shape::Kind::Fire ? tr("turn(s)", nullptr, qs(shape_.operand).toInt()) : "",
        .given = givenValues(vocabulary)};
    if (assignIfChanged(pickers_, pickers)) Q_EMIT shapeChanged();
    peek();
}

QList<GivenValue> CodeRow::givenValues(const Vocabulary& vocabulary) const {
    if (shape_.kind == Shape::Kind::Pick) return {{.label = tr("Call it"), .value = qs(shape_.arguments[0].second)}};
    QList<GivenValue> values;
    const bool isSignal = shape_.kind == Shape::Kind::Emit;
    for (const auto& [name, type, param] : givableTo(schema(), shape_).value_or(std::vector<Givable>())) {
        const auto given =
            isSignal ? shape_.arguments.begin() + std::min<std::ptrdiff_t>(values.size(), std::ssize(shape_.arguments))
                     : std::ranges::find(shape_.arguments, name, [](const auto& one) { return one.first; });
        QVariantList options = type.is(Type::Base::Set) ? QVariantList() : operandsFor(vocabulary, type);
        if (!options.isEmpty() && !isSignal) options.prepend(option("", param ? tr("as it starts") : tr("as usual")));
        values.append({.label = param ? Wording::label(schema(), *param) : Wording::fromId(name),
                       .value = given == shape_.arguments.end() ? "" : qs(given->second),
                       .placeholder = param ? qs(startOf(schema(), *param)) : "",
                       .options = options});
    }
    return values;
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
    const Vocabulary vocabulary = namesInSight();
    QVariantList options;
    for (const auto& term : vocabulary.terms())
        if (term.writable || !isEffect_) options.append(option(qs(term.name), term.label, qs(term.name), term.icon));
    for (const Pool& pool : schema().pools)
        if (isEffect_ && pool.manual)
            options.append(option(poolPrefix + qs(pool.id), tr("Draw from %1").arg(Wording::fromId(pool.id)),
                                  tr("pool"), "layers"));
    if (const auto& declared = schema().declaredSignals; isEffect_ && declared)
        for (const DeclaredSignal& signal : *declared)
            options.append(
                option(signalPrefix + qs(signal.id), tr("Signal: %1").arg(Wording::fromId(signal.id)), {}, "radio"));
    for (const QVariant& domain : isEffect_ ? vocabulary.domains() : QVariantList())
        options.append(option(pickPrefix + domain.toMap()["value"].toString(),
                              tr("Pick at random: %1").arg(domain.toMap()["label"].toString()), {}, "dices"));
    return options + vocabulary.paths(pathPrefix, !isEffect_, words);
}

void CodeRow::take(Shape shape) {
    shape_ = std::move(shape);
    basis_.clear();
    type(qs(shape_.source()));
}

void CodeRow::setSubject(const QString& subject) {
    if (subject.startsWith(poolPrefix) || subject.startsWith(signalPrefix)) {
        Shape command{subject.startsWith(poolPrefix) ? Shape::Kind::Draw : Shape::Kind::Emit,
                      subject.mid(1).toStdString(), "", ""};
        for (const Givable& one : givableTo(schema(), command).value_or(std::vector<Givable>()))
            if (command.kind == Shape::Kind::Emit) command.arguments.emplace_back("", startOf(schema(), *one.param));
        finish();
        take(std::move(command));
        return;
    }
    const Vocabulary vocabulary = namesInSight();
    if (subject.startsWith(pickPrefix)) {
        Shape pick{Shape::Kind::Pick, subject.mid(1).toStdString(), "", ""};
        if (shape_.kind == pick.kind && shape_.subject == pick.subject) return;
        pick.operand = LoopShape::pickFrom(pick.subject).source();
        pick.arguments = {{"", shape_.kind == pick.kind ? shape_.arguments[0].second : freeName(vocabulary, "chosen")}};
        finish();
        const bool mayBeNobody = schema().kinds.find(pick.subject) && Field::text().isEmpty();
        if (!mayBeNobody) {
            take(std::move(pick));
            return;
        }
        // What follows would fault if nobody fits, so it gets a block that asks.
        appendWith([&, at = address()](Project& project) {
            setValue(project, at, pick.source());
            const Json block = {{"if", {pick.arguments[0].second + " != none"}}, {"then", {""}}};
            const std::size_t next = std::stoul(at.key()) + 1;
            moveItem(project, appendItem(project, at.parent(), block), next);
            return at.parent().child(next).child("then").child(std::size_t{0});
        });
        return;
    }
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
    Shape next = shape_;
    next.verb = verb.toStdString();
    if (next.operand.empty()) next.operand = "1";
    const bool isOfNumber = pickers_.operands.isEmpty();
    if (!isOfNumber || (verb != "+=" && verb != "-=")) next.duration.reset();
    finish();
    take(std::move(next));
}

void CodeRow::setOperand(const QString& operand) {
    Shape next = shape_;
    next.operand = operand.toStdString();
    if (const auto random = pickers_.rolls ? RandomShape::of(shape_.operand) : std::nullopt)
        next.operand = RandomShape{next.operand, random->most}.source();
    if (!pickers_.sign.isEmpty())
        next.operand =
            ArithmeticShape{next.operand, pickers_.sign.toStdString(), pickers_.second.toStdString()}.source();
    if (operand == "false") next.duration.reset();
    take(std::move(next));
}

void CodeRow::calculate(const QString& sign, const QString& second) {
    Shape next = shape_;
    next.operand = pickers_.operand.toStdString();
    if (!sign.isEmpty())
        next.operand = ArithmeticShape{next.operand, sign.toStdString(), second.toStdString()}.source();
    if (sign != pickers_.sign) finish();
    take(std::move(next));
}

void CodeRow::setRolls(bool rolls) {
    Shape next = shape_;
    const std::string own = pickers_.operand.toStdString();
    next.operand = rolls ? RandomShape{own, own}.source() : own;
    finish();
    take(std::move(next));
}

void CodeRow::setUpTo(const QString& most) {
    Shape next = shape_;
    next.operand = RandomShape{pickers_.operand.toStdString(), most.toStdString()}.source();
    take(std::move(next));
}

void CodeRow::setGiven(int position, const QString& value) {
    if (shape_.kind == Shape::Kind::Pick) {
        renameLocal(address().parent().parent(), shape_.arguments[0].second, value);
        return;
    }
    const std::vector<Givable> givable = givableTo(schema(), shape_).value_or(std::vector<Givable>());
    Shape next = shape_;
    next.arguments.clear();
    for (int i = 0; i < std::ssize(givable); ++i) {
        const std::string own = (i == position ? value : pickers_.given.value(i).value).toStdString();
        if (shape_.kind == Shape::Kind::Emit)
            next.arguments.emplace_back("", own);
        else if (!own.empty())
            next.arguments.emplace_back(givable[static_cast<std::size_t>(i)].name, own);
    }
    take(std::move(next));
}

void CodeRow::setDuration(const QString& count, bool isInYears) {
    take({shape_.kind, shape_.subject, shape_.verb, shape_.operand, count.toStdString(), isInYears});
}

void CodeRow::makePermanent() { take({shape_.kind, shape_.subject, shape_.verb, shape_.operand}); }

void CodeRow::makeBlock(const QString& sort) {
    const Json inner = Json::array({text().toStdString()});
    const Vocabulary vocabulary = namesInSight();
    const std::string name = freeName(vocabulary, "one");
    std::string domain = schema().enums.empty() ? "1..3" : schema().enums[0].id;
    if (!schema().kinds.empty()) domain = schema().kinds[0].id;
    appendWith([&, at = address()](Project& project) {
        setValue(project, at,
                 sort == "if" ? Json{{"if", Json::array({""})}, {"then", inner}}
                              : Json{{"for", name + " in " + domain}, {"do", inner}});
        return at.child(sort == "if" ? "if" : "do").child(std::size_t{0});
    });
}

void CodeRow::showAsFormula(bool formula) {
    const Vocabulary vocabulary = namesInSight();
    shape_ = shapeOfText(vocabulary);
    asFormula_ = formula || (shape_.kind == Shape::Kind::Formula && !isAnyOf());
    describe(vocabulary);
}

} // namespace befall
