#include "model/editor/document/wording.h"

#include "model/edit/passages.h"
#include "model/editor/document/conversions.h"
#include "runtime/base/format.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

const Variable* variableNamed(const Schema& schema, const std::string& id) {
    const auto slot = schema.variables.find(id);
    return slot ? &schema.variables[*slot] : nullptr;
}

QString operandText(const Schema& schema, const Variable& variable, const std::string& operand) {
    const bool namesValue = variable.type.is(Type::Base::Enum) || variable.type.is(Type::Base::Set);
    if (const auto value = namesValue ? schema.enums[variable.type.of].values.find(operand) : std::nullopt)
        return Wording::label(schema, schema.enums[variable.type.of].values[*value]);
    const Variable* other = variableNamed(schema, operand);
    return other ? Wording::label(schema, *other) : qs(operand);
}

/// For `hero.opinion[rival]`, the field of that name, if only one kind has it.
const Variable* subjectNamed(const Schema& schema, const std::string& subject) {
    const std::string name = subject.substr(0, subject.find('['));
    const Variable* found = variableNamed(schema, name);
    if (found || name.find('.') == std::string::npos) return found;
    for (const Kind& kind : schema.kinds)
        if (const auto field = kind.fields.find(split(name, '.').back())) {
            if (found) return nullptr;
            found = &kind.fields[*field];
        }
    return found;
}

QString subjectText(const Schema& schema, const std::string& subject) {
    const Variable* variable = subjectNamed(schema, subject);
    if (!variable) return qs(subject).replace('.', " › ");
    const QString name = qs(subject).section('[', 0, 0);
    QString words = Wording::label(schema, *variable);
    if (name != qs(variable->id)) words.prepend(name.section('.', 0, -2).replace('.', " › ") + " › ");
    if (!variable->keys || !subject.ends_with(']')) return words;
    Variable keys;
    keys.type = *variable->keys;
    return words + " › " + operandText(schema, keys, qs(subject).section('[', 1).chopped(1).toStdString());
}

QString membersText(const Document& document, const LoopShape& loop) {
    QStringList conditions;
    for (const std::string& one : loop.conditions)
        if (!one.empty()) conditions.append(Wording::conditionChip(document, one).text.remove(qs(loop.name) + " › "));
    const Schema& schema = document.schema();
    const QString all = subjectNamed(schema, loop.domain) ? subjectText(schema, loop.domain) : Wording::fromId(loop.domain);
    return conditions.isEmpty() ? all : all + " (" + conditions.join(", ") + ')';
}

} // namespace

QString Wording::notice(const Notice& notice) {
    return qs(
        notice.withLabels({[](const char* id) { return QCoreApplication::translate("Notice", id).toStdString(); }}));
}

QString Wording::fromId(const std::string& id) {
    const QString words = qs(id).replace('_', ' ').trimmed();
    return words.left(1).toUpper() + words.mid(1);
}

QString Wording::label(const Schema& schema, const Named& named) {
    const std::string none;
    const std::string& written = named.label.in(schema.languages[0], none);
    return written.empty() ? fromId(split(named.id, '.').back()) : qs(written);
}

QString Wording::title(const Json& node) {
    for (const char* key : {"label", "title", "text"})
        if (const QString words = withoutMarkup(qs(firstWordsOf(member(node, key)))).simplified(); !words.isEmpty())
            return words;
    return fromId(idOf(node));
}

QString Wording::eventTitle(const Document& document, const std::string& id) {
    const Json& json = document.project().json(document.events().fileOf(id));
    return json.is_null() ? fromId(id) : title(json);
}

QString Wording::place(const Document& document, const Address& address) {
    const Project& project = document.project();
    if (address.file.starts_with("locales/") || project.json(address.file).is_null()) return qs(address.file);
    const Address owner = ownerOf(address);
    QStringList steps = {address.file == headFile ? tr("World") : title(project.json(address.file))};
    if (!owner.pointer.empty()) steps.append(title(valueAt(project, owner)));
    const Variable* variable = variableNamed(document.schema(), address.key());
    if (variable && address.parent().pointer == "/values") steps.append(label(document.schema(), *variable));
    return steps.join(" › ");
}

QString Wording::value(const Formatter& format, const Type& type, Value value) {
    if (type.is(Type::Base::Bool)) return value != 0 ? tr("yes") : tr("no");
    if (type.is(Type::Base::Set) && value == 0) return tr("none");
    return qs(format.value(type, value)).replace(0, value < 0 ? 1 : 0, value < 0 ? "−" : "");
}

QString Wording::turns(int count) { return tr("%n turn(s)", nullptr, count); }

QString Wording::duration(const Json& written) {
    if (written.is_object()) return tr("a time that varies");
    const auto span = TimeSpan::of(typedText(written).toStdString());
    if (!span || span->count > std::numeric_limits<int>::max()) return typedText(written);
    if (span->count != std::floor(span->count))
        return (span->isInYears ? tr("%1 years", "a fraction") : tr("%1 turns", "a fraction")).arg(span->count);
    const int count = static_cast<int>(span->count);
    return span->isInYears ? tr("%n year(s)", nullptr, count) : turns(count);
}

QString Wording::fieldName(const std::string& key) {
    const FieldSpec* field = findField(key);
    return field && *field->label.text != '\0' ? notice(Notice(field->label)) : tr("a field");
}

std::string Wording::content(const Document& document, const char* english) {
    const auto languageOf = [](const QString& tag) { return QLocale(tag).language(); };
    const bool isInOwnLanguage = languageOf(qs(document.schema().languages[0].tag)) == QLocale().language();
    return isInOwnLanguage ? QCoreApplication::translate("Content", english).toStdString() : english;
}

QString Wording::percent(double share) { return QString::number(std::round(share * 10) / 10) + '%'; }

QString Wording::verb(const std::string& verb, const Type& type) {
    const bool isSet = type.is(Type::Base::Set);
    const QMap<std::string, QString> words = {{"==", type.isNumeric() ? "=" : tr("is")},
                                              {"!=", type.isNumeric() ? "≠" : tr("is not")},
                                              {"<=", "≤"},
                                              {">=", "≥"},
                                              {"yes", tr("is yes")},
                                              {"no", tr("is no")},
                                              {"has", tr("has")},
                                              {"lacks", tr("lacks")},
                                              {"happened", tr("has happened")},
                                              {"never", tr("has not happened")},
                                              {"this_turn", tr("this turn")},
                                              {"not_this_turn", tr("not this turn")},
                                              {"+=", isSet ? tr("add") : tr("gain")},
                                              {"-=", isSet ? tr("remove") : tr("lose")},
                                              {"*=", tr("times")},
                                              {"=", tr("set to")},
                                              {"now", tr("start now")},
                                              {"later", tr("start in")}};
    return words.value(verb, qs(verb));
}

QString Wording::iconOf(const Project& project, const Variable& variable) {
    if (const QUrl own = pictureUrl(project, variable.icon); !own.isEmpty()) return own.toString();
    if (variable.id == "season") return "leaf";
    if (variable.id == "turn" || variable.id == "year") return "calendar";
    if (variable.type.isNumeric()) return "hash";
    if (variable.type.is(Type::Base::Entity)) return "user";
    if (variable.type.is(Type::Base::Text)) return "type";
    return variable.type.is(Type::Base::Bool) ? "flag" : "tag";
}

Chip Wording::conditionChip(const Document& document, const std::string& source) {
    const Schema& schema = document.schema();
    const Shape shape = Shape::ofCondition(source);
    if (shape.kind == Shape::Kind::History) {
        const QString what =
            shape.subject.find('.') == std::string::npos ? eventTitle(document, shape.subject) : qs(shape.subject);
        if (shape.isOfThisTurn())
            return Chip{verb(shape.verb, boolType) + ": " + what, "plain", "history"};
        return Chip{(shape.verb == "happened" ? tr("after %1") : tr("before %1")).arg(what), "plain", "history"};
    }
    const Variable* variable = subjectNamed(schema, shape.subject);
    if (!variable) return Chip{qs(source), "plain", "sigma"};
    const QString name = subjectText(schema, shape.subject);
    const QString operand = operandText(schema, *variable, shape.operand);
    QString text = name + ' ' + verb(shape.verb, variable->type) + ' ' + operand;
    if (shape.verb == "yes")
        text = name;
    else if (shape.verb == "no")
        text = tr("not %1").arg(name);
    else if (shape.subject == "season" && shape.verb == "==")
        text = operand;
    return Chip{text, "plain", iconOf(document.project(), *variable)};
}

QString Wording::status(const Project& project, const Json& event) {
    const std::string status = project.format() > 1 ? stringIn(event, "status") : "";
    if (status == "draft") return tr("draft");
    return status == "off" ? tr("off") : QString();
}

Chip Wording::priceChip(const Document& document, const std::string& payer, const Json& amount) {
    const QString name = subjectText(document.schema(), payer);
    return Chip{amount.is_object() ? tr("costs %1, by conditions").arg(name)
                                   : tr("costs %1 %2").arg(typedText(amount), name),
                "loss", "tag"};
}

Chip Wording::effectChip(const Document& document, const Json& effect) {
    const Schema& schema = document.schema();
    if (effect.contains("for")) {
        const auto loop = LoopShape::ofHead(stringIn(effect, "for"));
        return Chip{tr("for each %1").arg(loop ? membersText(document, *loop) : qs(stringIn(effect, "for"))), "plain",
                    "repeat"};
    }
    if (effect.is_object()) {
        QStringList conditions;
        for (const Json& one : listIn(effect, "if"))
            conditions.append(conditionChip(document, typedText(one).toStdString()).text);
        return Chip{tr("if %1").arg(conditions.join(", ")), "plain", "split"};
    }
    const std::string source = typedText(effect).toStdString();
    const Shape shape = Shape::ofEffect(source);
    if (shape.kind == Shape::Kind::Emit) return Chip{fromId(shape.subject), "link", "radio"};
    if (shape.kind == Shape::Kind::Draw) return Chip{tr("draws from %1").arg(fromId(shape.subject)), "link", "layers"};
    const auto pick = LoopShape::ofPick(shape.operand);
    const QString picked = pick ? tr("%1 at random").arg(membersText(document, *pick)) : "";
    if (shape.kind == Shape::Kind::Pick) return Chip{qs(shape.arguments[0].second) + " → " + picked, "plain", "dices"};
    if (shape.kind != Shape::Kind::Change) return Chip{qs(source), "plain", "sigma"};
    const Variable* variable = subjectNamed(schema, shape.subject);
    const QString lasting = shape.duration ? " · " + duration(*shape.duration + (shape.isInYears ? " years" : "")) : "";
    const QString name = subjectText(schema, shape.subject) + lasting;
    const QString icon = variable ? iconOf(document.project(), *variable) : "user";
    QString operand = variable ? operandText(schema, *variable, shape.operand) : qs(shape.operand);
    if (pick) operand = picked;
    if (shape.verb == "+=" || shape.verb == "-=") {
        const bool negative = operand.startsWith('-');
        const bool gains = (shape.verb == "+=") != negative;
        return Chip{(gains ? "+" : "−") + operand.mid(negative ? 1 : 0) + ' ' + name, gains ? "gain" : "loss", icon};
    }
    if (shape.operand == "true" || shape.operand == "false")
        return Chip{(shape.operand == "true" ? tr("sets %1") : tr("clears %1")).arg(name), "plain", icon};
    return Chip{name + (shape.verb == "=" ? " → " : " × ") + operand, "plain", icon};
}

} // namespace befall
