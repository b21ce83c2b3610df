#include "runtime/rules/code_reader.h"

#include "runtime/base/names.h"

namespace befall {

bool CodeReader::guarded(const std::string& pointer, const std::function<void()>& check) {
    const std::size_t localCount = checker.locals.size();
    checker.pointer = pointer;
    try {
        check();
        return true;
    } catch (const CodeError& error) {
        checker.locals.resize(localCount);
        checker.report.problems.push_back({Severity::Error, error.code, pointer, error.what(), error.name});
        return false;
    }
}

std::optional<Code> CodeReader::expression(const Json& json, const std::string& pointer, std::optional<Type> type) {
    std::optional<Code> code;
    if (json.is_null()) return code;
    guarded(pointer, [&] {
        if (json.is_structured())
            throw CodeError("wrong-type", "This must be " + (type ? checker.schema.describe(*type) : "a value") +
                                              ", or a formula in quotes.");
        std::string source = json.is_string() ? json.get<std::string>() : json.dump();
        const Syntax syntax = parseExpression(source);
        Expr expr = type ? checker.expect(syntax, *type) : checker.check(syntax);
        const Test test = Test::from(expr);
        code = Code{std::move(expr), {path, std::move(source)}, test};
    });
    return code;
}

std::optional<Code> CodeReader::number(Fields& fields, std::string_view key) {
    return expression(fields.any(key), fields.pointer(key), numberType);
}

std::optional<Code> CodeReader::amount(Fields& fields, std::string_view key) {
    auto code = number(fields, key);
    if (code && code->expr.isConstant() && code->expr.value < 0)
        fields.error("out-of-range", key, inQuotes(key) + " cannot be below 0.");
    return code;
}

std::optional<Code> CodeReader::percent(Fields& fields, std::string_view key) {
    auto code = number(fields, key);
    if (code && code->expr.isConstant() && (code->expr.value < 0 || code->expr.value > 100))
        fields.error("out-of-range", key,
                     "A chance is a percentage from 0 to 100, not " + numberText(code->expr.value) + ".");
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
                throw CodeError("wrong-type", "An effect is a text in quotes, such as \"stock.food += 5\".");
            const auto& source = item.get_ref<const std::string&>();
            Statement statement = checker.check(parseStatement(source));
            const Adjustment adjustment = Adjustment::from(statement);
            all.push_back({adjustment, std::move(statement), {path, source}});
        });
    });
    checker.mayRoll = false;
    return all;
}

template <class Item>
std::optional<Index> readReference(Fields& fields, std::string_view key, const Table<Item>& table, Subject subject) {
    const std::string id = fields.text(key);
    if (id.empty()) return std::nullopt;
    const auto found = table.find(id);
    if (found)
        fields.report().uses.push_back(
            {subject, id, Access::Read, fields.pointer(key), 0, static_cast<int>(id.size())});
    else
        fields.error("unknown-name", key,
                     std::string(subject == Subject::Pool ? "No pool " : "No kind ") + inQuotes(id) + "." +
                         didYouMean(id, table.ids()));
    return found;
}

template std::optional<Index> readReference(Fields&, std::string_view, const Table<Pool>&, Subject);
template std::optional<Index> readReference(Fields&, std::string_view, const Table<Kind>&, Subject);

} // namespace befall
