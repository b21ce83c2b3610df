#include "runtime/lang/code_reader.h"

namespace befall {

bool CodeReader::guarded(const std::string& pointer, const std::function<void()>& check) {
    const std::size_t localCount = checker.locals.size();
    const bool couldRoll = checker.mayRoll;
    checker.pointer = pointer;
    try {
        check();
        return true;
    } catch (const CodeError& error) {
        checker.locals.resize(localCount);
        checker.mayRoll = couldRoll;
        checker.report.problems.push_back({Severity::Error, error.code, pointer, error.notice, error.name});
        return false;
    }
}

std::optional<Code> CodeReader::expression(const Json& json, const std::string& pointer, std::optional<Type> type) {
    std::optional<Code> code;
    if (json.is_null()) return code;
    guarded(pointer, [&] {
        if (json.is_structured())
            throw CodeError("wrong-type", Notice("This must be %1, or a formula in quotes.",
                                                 type ? checker.schema.describe(*type) : Notice("a value")));
        std::string source = json.is_string() ? json.get<std::string>() : json.dump();
        const Syntax syntax = parseExpression(source);
        Expr expr = type ? checker.expect(syntax, *type) : checker.check(syntax);
        code = compileValue(std::move(expr), {path, std::move(source)}, checker.schema);
    });
    return code;
}

std::optional<Code> CodeReader::modified(Fields& fields) {
    const auto plain = [&](Fields& owner, const char* key) {
        return expression(owner.any(key), owner.pointer(key), numberType);
    };
    if (fields.any("base").is_null())
        fields.error("missing-field", "base", Notice("An amount with modifiers needs a \"base\"."));
    std::optional<Code> base = plain(fields, "base");
    Breakdown parts;
    fields.eachObject("modifiers", [&](Fields& item) {
        item.text("note");
        const bool adds = !item.any("add").is_null();
        if (adds == !item.any("times").is_null())
            item.report.error("bad-value", item.pointer(), Notice(R"(A modifier has either "add" or "times".)"));
        std::vector<Code> when = conditions(item, "when");
        if (auto by = plain(item, adds ? "add" : "times"))
            parts.modifiers.push_back({std::move(when), adds ? Op::Add : Op::Multiply, std::move(*by)});
    });
    fields.warnOfUnknownFields();
    if (!base || parts.modifiers.empty()) return base;
    Expr whole = operation(Op::Modified, numberType, base->expr);
    for (const auto& [when, op, by] : parts.modifiers) {
        Expr& modifier = whole.args.emplace_back(operation(op, numberType, by.expr));
        for (const Code& condition : when) modifier.args.push_back(condition.expr);
    }
    Code code = compileValue(std::move(whole), {path, base->origin.source + " …"}, checker.schema);
    parts.base = std::move(*base);
    code.breakdown = std::make_shared<const Breakdown>(std::move(parts));
    return code;
}

std::optional<Code> CodeReader::amount(const Json& json, const std::string& pointer) {
    if (!json.is_object()) return expression(json, pointer, numberType);
    if (!guarded(pointer, [&] { checker.needFormat2("wrong-type", Notice("This is an amount with modifiers.")); }))
        return std::nullopt;
    Fields fields(json, owners::Amount, pointer, checker.report);
    return modified(fields);
}

std::optional<Code> CodeReader::number(Fields& fields, std::string_view key) {
    if (fields.any(key).is_null()) return std::nullopt;
    auto code = amount(fields.any(key), fields.pointer(key));
    if (!code || !code->expr.isConstant()) return code;
    const FieldSpec::Type type = fields.spec(key).type;
    const Value value = code->expr.value;
    if (type == FieldSpec::Type::Percent && (value < 0 || value > 100))
        fields.error("out-of-range", key, Notice("A chance is a percentage from 0 to 100, not %1.", value));
    else if (type != FieldSpec::Type::Formula && value < 0)
        fields.error("out-of-range", key, Notice("%1 cannot be below 0.", quoteKey(key)));
    return code;
}

std::vector<Code> CodeReader::conditions(Fields& fields, std::string_view key) {
    std::vector<Code> all;
    all.reserve(listIn(fields.json, key).size());
    fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
        if (auto code = expression(item.is_null() ? Json("") : item, pointer, boolType))
            all.push_back(std::move(*code));
    });
    return all;
}

std::optional<Effect> CodeReader::block(Fields& fields) {
    const bool loops = !fields.any("for").is_null();
    const auto has = [&](const char* key) { return !fields.any(key).is_null(); };
    if (loops ? has("if") || has("then") || has("else") : has("do") || !has("if"))
        throw CodeError("syntax", Notice(R"(A block has either "if", "then" and "else", or "for" and "do".)"));
    if (blockDepth_ >= limits::blockNesting)
        throw CodeError("limit", Notice("Blocks nest deeper than the limit of 24 levels."));
    fields.text("note");
    const std::size_t outerLocals = checker.locals.size();
    Effect effect{{}, {path, fields.text("for")}};
    effect.statement.verb = Verb::If;
    if (!loops)
        effect.conditions = conditions(fields, "if");
    else if (!guarded(fields.pointer("for"),
                      [&] { effect.statement = checker.loopHead(parseLoopHead(effect.origin.source)); }))
        return std::nullopt;
    ++blockDepth_;
    for (const auto& [key, side] : {std::pair{loops ? "do" : "then", &effect.body}, {"else", &effect.otherwise}}) {
        *side = effects(fields, key);
        const auto own = std::span(checker.locals).subspan(outerLocals);
        if (!own.empty()) effect.scopes.push_back({fields.pointer(key), {own.begin(), own.end()}});
        checker.locals.resize(outerLocals);
    }
    --blockDepth_;
    fields.warnOfUnknownFields();
    return effect;
}

std::vector<Effect> CodeReader::effects(Fields& fields, std::string_view key) {
    std::vector<Effect> all;
    all.reserve(listIn(fields.json, key).size());
    const bool couldRoll = std::exchange(checker.mayRoll, true);
    fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
        guarded(pointer, [&] {
            if (item.is_object()) {
                checker.needFormat2("wrong-type", Notice("This is a block of effects."));
                Fields parts(item, owners::Block, pointer, checker.report);
                if (auto effect = block(parts)) all.push_back(std::move(*effect));
                return;
            }
            if (!item.is_string())
                throw CodeError("wrong-type", Notice("An effect is a text in quotes, such as \"stock.food += 5\"."));
            const auto& source = item.get_ref<const std::string&>();
            all.push_back({checker.check(parseStatement(source)), {path, source}});
        });
    });
    checker.mayRoll = couldRoll;
    return all;
}

} // namespace befall
