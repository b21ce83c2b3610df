#include "runtime/lang/code_reader.h"

namespace befall {

bool CodeReader::guarded(const std::string& pointer, const std::function<void()>& check) {
    const std::size_t localCount = checker.locals.size();
    checker.pointer = pointer;
    try {
        check();
        return true;
    } catch (const CodeError& error) {
        checker.locals.resize(localCount);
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

std::optional<Code> CodeReader::number(Fields& fields, std::string_view key) {
    if (fields.any(key).is_null()) return std::nullopt;
    auto code = expression(fields.any(key), fields.pointer(key), numberType);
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
    fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
        if (auto code = expression(item.is_null() ? Json("") : item, pointer, boolType))
            all.push_back(std::move(*code));
    });
    return all;
}

std::vector<Effect> CodeReader::effects(Fields& fields, std::string_view key) {
    std::vector<Effect> all;
    checker.mayRoll = true;
    fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
        guarded(pointer, [&] {
            if (!item.is_string())
                throw CodeError("wrong-type", Notice("An effect is a text in quotes, such as \"stock.food += 5\"."));
            const auto& source = item.get_ref<const std::string&>();
            all.push_back({checker.check(parseStatement(source)), {path, source}});
        });
    });
    checker.mayRoll = false;
    return all;
}

} // namespace befall
