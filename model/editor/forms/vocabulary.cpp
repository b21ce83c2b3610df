#include "model/editor/forms/vocabulary.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "runtime/base/names.h"
#include "runtime/lang/lexer.h"
#include "runtime/lang/operations.h"
#include "runtime/lang/syntax.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::vector<Local> localsFor(const Document& document, const Address& address) {
    if (const Unit* unit = document.compiled().unit(address.file); unit && unit->event)
        return localsAt(*unit->event, address.pointer);
    std::vector<Local> locals;
    for (const Formula& formula : document.schema().formulas) {
        if (address.file != headFile || !address.pointer.starts_with(formula.pointer + '/')) continue;
        for (const Variable& param : formula.params) locals.push_back({param.id, param.type});
        addLocalsOfBlocks(formula.effects, address.pointer, locals);
    }
    if (const Unit* unit = document.compiled().unit(address.file); unit && unit->scenario)
        addLocalsOfBlocks(unit->scenario->setup, address.pointer, locals);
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

std::optional<LoopShape> loopAt(const Project& project, const Address& address) {
    const std::string source = typedText(valueAt(project, address)).toStdString();
    if (address.key() == "for") return LoopShape::ofHead(source);
    const FieldSpec* list = findField(address.parent().key());
    return list && list->type == FieldSpec::Type::Effects ? LoopShape::ofPick(source)
                                                          : LoopShape::ofAlternatives(source);
}

Vocabulary::Vocabulary(const Document& document, const Address& address, bool inFilter) : document_(document) {
    const Schema& schema = document.schema();
    std::vector<Local> inSight = localsFor(document, address);
    if (const auto loop = inFilter ? loopAt(document.project(), address) : std::nullopt;
        loop && !loop->domain.empty()) {
        // What the pick is to be called has no value yet.
        std::erase_if(inSight, [&](const Local& local) {
            return local.id == loop->name || loop->before.starts_with("let " + local.id + ' ');
        });
        inSight.insert(inSight.begin(),
                       {loop->name, Vocabulary(document, address).memberOf(loop->domain), Local::Sort::Fixed});
    }
    std::vector<Term> locals;
    locals.reserve(inSight.size());
    for (const Local& local : inSight)
        locals.push_back({local.id, qs(local.id), local.type.is(Type::Base::Entity) ? "user" : "variable", local.type,
                          local.sort == Local::Sort::Let});
    keys_ = locals;
    for (const Variable& variable : schema.variables)
        if (variable.type.is(Type::Base::Entity) && !variable.keys)
            keys_.push_back({variable.id, Wording::label(schema, variable), {}, variable.type});
    for (const Term& local : locals) {
        terms_.push_back(local);
        addFields(local);
    }
    for (Index i = 0; i < schema.variables.size(); ++i) {
        const Index slot = (i + firstDeclaredSlot) % schema.variables.size(); // the date comes last
        const Variable& variable = schema.variables[slot];
        if (variable.id.empty()) continue;
        const Term term{variable.id, Wording::label(schema, variable), Wording::iconOf(document.project(), variable),
                        variable.type, slot >= firstDeclaredSlot};
        addVariable(term, variable);
        if (term.type.is(Type::Base::Entity) && !variable.keys) addFields(term);
    }
    for (const SharedText& text : schema.texts)
        onlyInTexts_.push_back({text.id, tr("shared text"), "scroll-text", textType});
    if (const Json& cost = valueAt(document.project(), ownerOf(address).child("cost")); cost.is_object())
        for (const auto& part : cost.items())
            onlyInTexts_.push_back({"cost_" + qs(part.key()).remove(']').replace('[', '_').toStdString(),
                                    tr("its price"), "tag", numberType});
    for (const Formula& formula : schema.formulas)
        if (formula.value && formula.params.empty())
            terms_.push_back({formula.id, Wording::fromId(formula.id), "sigma", formula.value->expr.type});
    addFieldsOfFields();
}

void Vocabulary::addFieldsOfFields() {
    const std::vector<Term> known = terms_;
    for (const Term& term : known) {
        const bool isField = !term.hasKey && term.name.find('.') != std::string::npos;
        const bool isGlobal = document_.schema().variables.find(term.name).has_value();
        if (isGlobal ? term.type.is(Type::Base::Enum) : isField) addFields(term);
    }
}

Type Vocabulary::memberOf(const std::string& domain) const {
    if (const auto kind = document_.schema().kinds.find(domain)) return {Type::Base::Entity, *kind};
    if (const auto values = document_.schema().enums.find(domain)) return {Type::Base::Enum, *values};
    const Term* set = find(domain);
    return set && set->type.is(Type::Base::Set) ? Type{Type::Base::Enum, set->type.of} : numberType;
}

QVariantList Vocabulary::domains() const {
    QVariantList options;
    for (const Kind& kind : document_.schema().kinds)
        options.append(option(qs(kind.id), Wording::fromId(kind.id), {}, "users"));
    for (const Enum& one : document_.schema().enums)
        options.append(option(qs(one.id), Wording::fromId(one.id), {}, "tag"));
    for (const Term& term : terms_)
        if (term.type.is(Type::Base::Set) && !term.hasKey)
            options.append(option(qs(term.name), term.label, {}, term.icon));
    return options;
}

void Vocabulary::addFields(const Term& owner) {
    const Schema& schema = document_.schema();
    const bool isEntity = owner.type.is(Type::Base::Entity);
    if (owner.type.of == noIndex || owner.type.is(Type::Base::Set)) return;
    for (const Variable& field : isEntity ? schema.kinds[owner.type.of].fields : schema.enums[owner.type.of].fields)
        addVariable({owner.name + '.' + field.id, owner.label + " › " + Wording::label(schema, field),
                     Wording::iconOf(document_.project(), field), field.type, isEntity},
                    field);
}

void Vocabulary::addVariable(const Term& term, const Variable& variable) {
    if (!variable.keys) {
        terms_.push_back(term);
        return;
    }
    const auto add = [&](const std::string& key, const QString& label) {
        terms_.push_back(
            {term.name + '[' + key + ']', term.label + " › " + label, term.icon, term.type, term.writable, true});
    };
    for (const Term& key : keys_)
        if (key.type == *variable.keys && term.name != key.name + '.' + variable.id) add(key.name, key.label);
    if (variable.keys->is(Type::Base::Enum))
        for (const Named& value : document_.schema().enums[variable.keys->of].values)
            add(value.id, Wording::label(document_.schema(), value));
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

bool Vocabulary::addWordsAfterVerb(const QString& before, const QString& word, const AddWord& add) const {
    const Schema& schema = document_.schema();
    const std::string source = before.toStdString();
    const std::optional<StatementSyntax> whole = draftStatement(source);
    const StatementSyntax* own = whole ? &whole->innermost() : nullptr;
    const auto* verb = own ? std::ranges::find(verbs, own->verb, &VerbSyntax::verb) : verbs.end();
    const bool lacksName = verb != verbs.end() && verb->names && own->name.text.empty();
    const Subject wanted = lacksName ? verb->names.value_or(Subject::Local) : Subject::Local;
    bool asksHistory = false;
    visitCode(source, [&](const Syntax& syntax) {
        asksHistory = asksHistory || (syntax.historyPath() && syntax.historyPath()->kind == Syntax::Kind::Missing);
    });
    if (asksHistory || wanted == Subject::Path)
        for (const QVariant& path : paths({}, asksHistory, word.section('.', 0, 0)))
            add(path.toMap()["value"].toString().toStdString(), path.toMap()["label"].toString(), "arrow-up-right");
    if (wanted == Subject::Pool)
        for (const std::string& id : schema.pools.ids()) add(id, {}, "layers");
    if (wanted == Subject::Signal && schema.declaredSignals)
        for (const std::string& id : schema.declaredSignals->ids()) add(id, {}, "radio");
    if (wanted == Subject::Kind)
        for (const std::string& id : schema.kinds.ids()) add(id + ' ', {}, "users");
    for (const Formula& formula : schema.formulas)
        if (wanted == Subject::Formula && !formula.value)
            add(formula.id, qs(join(formula.params.ids(), ", ")), "sigma");
    if (asksHistory || lacksName) return true;
    if (own && own->verb == Verb::Spawn && !own->condition &&
        (own->bindings.empty() || own->bindings.back().name.text.empty())) {
        if (const auto kind = schema.kinds.find(own->name.text))
            for (const Variable& field : schema.kinds[*kind].fields)
                add((own->bindings.empty() ? "with " : "") + field.id +
                        (field.type.is(Type::Base::Text) ? " = \"\"" : " = "),
                    Wording::label(schema, field), "pencil");
        return true;
    }
    return false;
}

QVariantList Vocabulary::codeWords(const QString& before, const QString& word) const {
    const Schema& schema = document_.schema();
    QVariantList options;
    const auto add = [&](std::string_view name, const QString& detail, const QString& icon) {
        options.append(option(qs(name), qs(name), detail, icon));
    };
    if (addWordsAfterVerb(before, word, add) || word.isEmpty()) return options;
    Vocabulary deeper = *this;
    for (qsizetype dot = word.indexOf('.'); dot > 0; dot = word.indexOf('.', dot + 1))
        if (const Term* owner = deeper.find(word.left(dot).toStdString());
            owner && std::ranges::none_of(deeper.terms_,
                                          [&](const Term& term) { return term.name.starts_with(owner->name + '.'); }))
            deeper.addFields(Term(*owner));
    for (const Term& term : deeper.terms_) add(term.name, term.label, term.icon);
    for (const Enum& values : schema.enums)
        for (const Named& value : values.values) add(value.id, qs(values.id), "tag");
    for (const Formula& formula : schema.formulas)
        if (!find(formula.id)) add(formula.id, tr("formula"), "sigma");
    for (const Kind& kind : schema.kinds) add(kind.id, tr("people or things"), "users");
    for (const Operation& function : operations)
        if (!function.usage.empty()) add(function.written, qs(function.usage), "sigma");
    for (const std::string_view keyword : reservedWords) add(keyword, {}, "type");
    for (const VerbSyntax& verb : verbs)
        if (!isReservedWord(verb.written)) add(verb.written, {}, "type");
    for (const char* keyword : {"as", "turns", "years"}) add(keyword, {}, "type");
    return options;
}

QVariantList Vocabulary::completeCode(const QString& code, int cursor) const {
    const std::string typed = code.left(cursor).toStdString();
    const std::vector<Token> tokens = tokenize(typed);
    // The dotted name that the cursor ends.
    int start = static_cast<int>(typed.size());
    for (auto token = tokens.rbegin() + 1; token != tokens.rend() && token->end() == start; ++token) {
        if (token->kind == Token::Kind::Number || token->kind == Token::Kind::Invalid) return {};
        if (token->kind != Token::Kind::Word && token->spelling != ".") break;
        start = token->offset;
    }
    const QString word = qs(typed.substr(static_cast<std::size_t>(start)));
    const QString before = code.left(cursor - word.size());
    return word.startsWith('.') ? QVariantList() : matching(codeWords(before, word), word, before.size());
}

std::vector<Vocabulary::Term> Vocabulary::textArguments() const {
    std::vector<Term> arguments;
    for (const auto* terms : {&onlyInTexts_, &terms_})
        for (const Term& term : *terms)
            if (!term.type.is(Type::Base::Entity) && !term.hasKey)
                arguments.emplace_back(term).name = underscored(term.name);
    return arguments;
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
    for (const Term& term : textArguments())
        options.append(
            option(qs(term.name) + (text.mid(cursor, 1) == "}" ? "" : "}"), qs(term.name), term.label, term.icon));
    return matching(options, match.captured(1), match.capturedStart(1));
}

} // namespace befall
