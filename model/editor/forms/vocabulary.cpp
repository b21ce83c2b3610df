#include "model/editor/forms/vocabulary.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "runtime/base/names.h"
#include "runtime/lang/functions.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::vector<Local> localsFor(const Document& document, const Address& address) {
    if (const Unit* unit = document.compiled().unit(address.file); unit && unit->event)
        return localsAt(*unit->event, address.pointer);
    std::vector<Local> locals;
    for (const Formula& formula : document.schema().formulas)
        if (address.file == headFile && address.pointer.starts_with(formula.pointer + '/'))
            for (const Variable& param : formula.params) locals.push_back({param.id, param.type});
    return locals;
}

/// Those that begin with `word` come before those that only hold it.
QVariantList matching(const QVariantList& options, const QString& word, qsizetype start) {
    constexpr qsizetype mostShown = 40;
    QVariantList beginning;
    QVariantList holding;
    for (const QVariant& one : options) {
        QVariantMap found = one.toMap();
        const QString value = found["value"].toString();
        if (value == word) return {};
        found["start"] = start;
        if (value.startsWith(word, Qt::CaseInsensitive))
            beginning.append(found);
        else if (word.size() > 1 && (value.contains(word, Qt::CaseInsensitive) ||
                                     found["detail"].toString().startsWith(word, Qt::CaseInsensitive)))
            holding.append(found);
    }
    return (beginning + holding).mid(0, mostShown);
}

} // namespace

Vocabulary::Vocabulary(const Document& document, const Address& address) : document_(document) {
    const Schema& schema = document.schema();
    for (const Local& local : localsFor(document, address)) {
        const Term term{local.id, qs(local.id), local.type.is(Type::Base::Entity) ? "user" : "variable", local.type,
                        local.sort == Local::Sort::Let};
        terms_.push_back(term);
        if (local.type.is(Type::Base::Entity)) addFields(term);
    }
    for (Index i = 0; i < schema.variables.size(); ++i) {
        const Index slot = (i + firstDeclaredSlot) % schema.variables.size(); // the date comes last
        const Variable& variable = schema.variables[slot];
        if (variable.id.empty()) continue;
        const Term term{variable.id, Wording::label(schema, variable), Wording::iconOf(document.project(), variable),
                        variable.type, slot >= firstDeclaredSlot};
        terms_.push_back(term);
        if (variable.type.is(Type::Base::Entity)) addFields(term);
    }
    for (const Formula& formula : schema.formulas)
        if (formula.value && formula.params.empty())
            terms_.push_back({formula.id, Wording::fromId(formula.id), "sigma", formula.value->expr.type});
}

void Vocabulary::addFields(const Term& owner) {
    const Schema& schema = document_.schema();
    const bool isEntity = owner.type.is(Type::Base::Entity);
    if (owner.type.of == noIndex || owner.type.is(Type::Base::Set)) return;
    for (const Variable& field : isEntity ? schema.kinds[owner.type.of].fields : schema.enums[owner.type.of].fields)
        terms_.push_back({owner.name + '.' + field.id, owner.label + " › " + Wording::label(schema, field),
                          Wording::iconOf(document_.project(), field), field.type, isEntity});
}

const Vocabulary::Term* Vocabulary::find(const std::string& name) const {
    const auto found = std::ranges::find(terms_, name, &Term::name);
    return found == terms_.end() ? nullptr : &*found;
}

QVariantList Vocabulary::paths(const QString& prefix, bool nested, const QString& words) const {
    constexpr qsizetype mostListed = 300;
    QVariantList options;
    const std::function<void(const Node&, const std::string&)> add = [&](const Node& node, const std::string& file) {
        options.append(option(prefix + qs(node.path), Wording::place(document_, {file, node.pointer}), tr("event"),
                              nested ? "history" : "arrow-up-right"));
        if (!nested) return;
        for (const auto* children : {&node.outcomes, &node.choices})
            for (const Node& child : *children) add(child, file);
    };
    for (const auto& entry : document_.events().matching(words))
        if (const Unit* unit = options.size() < mostListed ? document_.compiled().unit(entry->file) : nullptr;
            unit && unit->event)
            add(unit->event->node, entry->file);
    return options;
}

std::optional<QVariantList> Vocabulary::wordsAfterVerb(const QString& before, const QString& word) const {
    static const QRegularExpression wantsEvent(R"((\b(fire|cancel)\s+|\b(times|turns_since)\(\s*)$)");
    const Schema& schema = document_.schema();
    QVariantList options;
    const auto add = [&](const std::string& name, const QString& detail, const QString& icon) {
        options.append(option(qs(name), qs(name), detail, icon));
    };
    if (const auto match = wantsEvent.match(before); match.hasMatch()) {
        for (const QVariant& path : paths({}, match.hasCaptured(3), word.section('.', 0, 0)))
            add(path.toMap()["value"].toString().toStdString(), path.toMap()["label"].toString(), "arrow-up-right");
        return options;
    }
    const QString verb = before.trimmed();
    if (verb == "draw" || verb == "spawn") {
        for (const std::string& id : verb == "draw" ? schema.pools.ids() : schema.kinds.ids())
            add(verb == "draw" ? id : id + ' ', {}, verb == "draw" ? "layers" : "users");
        return options;
    }
    static const QRegularExpression wantsField(R"(^spawn\s+(\w+)(\s+as\s+\w+)?(\s+with(\s.*,)?)?$)");
    if (const auto match = wantsField.match(verb); match.hasMatch()) {
        if (const auto kind = schema.kinds.find(match.captured(1).toStdString()))
            for (const Variable& field : schema.kinds[*kind].fields)
                add((match.hasCaptured(3) ? "" : "with ") + field.id +
                        (field.type.is(Type::Base::Text) ? " = \"\"" : " = "),
                    Wording::label(schema, field), "pencil");
        return options;
    }
    if (verb == "do") {
        for (const Formula& formula : schema.formulas)
            if (!formula.value) add(formula.id, qs(join(formula.params.ids(), ", ")), "sigma");
        return options;
    }
    return std::nullopt;
}

QVariantList Vocabulary::codeWords(const QString& before, const QString& word) const {
    if (auto expected = wordsAfterVerb(before, word)) return *expected;
    const Schema& schema = document_.schema();
    QVariantList options;
    const auto add = [&](const std::string& name, const QString& detail, const QString& icon) {
        options.append(option(qs(name), qs(name), detail, icon));
    };
    if (word.isEmpty()) return options;
    Vocabulary deeper = *this;
    for (qsizetype dot = word.indexOf('.'); dot > 0; dot = word.indexOf('.', dot + 1))
        if (const Term* owner = deeper.find(word.left(dot).toStdString());
            owner && std::ranges::none_of(deeper.terms_,
                                          [&](const Term& term) { return term.name.starts_with(owner->name + '.'); }))
            deeper.addFields(Term(*owner));
    for (const Term& term : deeper.terms_) add(term.name, term.label, term.icon);
    for (const Enum& values : schema.enums)
        for (const EnumValue& value : values.values) add(value.id, qs(values.id), "tag");
    for (const Formula& formula : schema.formulas)
        if (!find(formula.id)) add(formula.id, tr("formula"), "sigma");
    for (const Kind& kind : schema.kinds) add(kind.id, tr("kind"), "users");
    for (const Function& function : functions)
        add(std::string(function.name), qs(std::string(function.usage)), "sigma");
    for (const char* keyword : {"if",    "then",  "else",   "or",    "and",  "not", "in",    "has",  "true",
                                "false", "none",  "for",    "where", "with", "let", "do",    "fire", "cancel",
                                "draw",  "spawn", "remove", "emit",  "end",  "as",  "turns", "years"})
        add(keyword, {}, "type");
    return options;
}

QVariantList Vocabulary::completeCode(const QString& code, int cursor) const {
    static const QRegularExpression lastWord(R"((?<![\w.])([A-Za-z_][\w.]*)?$)");
    const auto match = lastWord.match(code.left(cursor));
    const QString before = code.left(match.capturedStart());
    if (!match.hasMatch() || before.count('"') % 2 == 1 || before.trimmed() == "let") return {};
    return matching(codeWords(before, match.captured()), match.captured(), match.capturedStart());
}

QVariantList Vocabulary::completeText(const QString& text, int cursor) const {
    // A brace after a case's keyword opens words, not an argument.
    static const QRegularExpression opensCase(R"(((plural|select|selectordinal)\s*,|\})\s*=?\w+\s*\{\w*$)");
    static const QRegularExpression openArgument(R"(\{(\w*)$)");
    const QString before = text.left(cursor);
    const auto match = openArgument.match(before);
    const bool isNested = before.count('{') - before.count('}') > 1;
    if (!match.hasMatch() || (isNested && before.contains(opensCase))) return {};
    QVariantList options;
    for (const Term& term : terms_) {
        const QString name = qs(term.name).replace('.', '_');
        if (!term.type.is(Type::Base::Entity))
            options.append(option(name + (text.mid(cursor, 1) == "}" ? "" : "}"), name, term.label, term.icon));
    }
    return matching(options, match.captured(1), match.capturedStart(1));
}

} // namespace befall
