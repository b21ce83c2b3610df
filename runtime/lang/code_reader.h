#pragma once

#include "runtime/lang/checker.h"
#include "runtime/lang/code_generator.h"

namespace befall {

/// Reads the fields of a file that hold code. What fails is reported and read as absent.
class CodeReader {
public:
    CodeReader(const Schema& schema, Report& report) : checker(schema, report) {}

    Checker checker;
    std::string path; ///< named by faults

    /// A string of code, or a JSON number or bool. Without `type`, any type will do.
    std::optional<Code> expression(const Json& json, const std::string& pointer, std::optional<Type> type);
    /// A number, a formula, or a base with modifiers.
    std::optional<Code> amount(const Json& json, const std::string& pointer);
    /// Reports a constant that the field's type rules out.
    std::optional<Code> number(Fields& fields, std::string_view key);
    std::vector<Code> conditions(Fields& fields, std::string_view key);
    std::vector<Effect> effects(Fields& fields, std::string_view key);

    /// Runs `check`, reporting what it throws at `pointer`. False if it threw.
    bool guarded(const std::string& pointer, const std::function<void()>& check);

private:
    std::optional<Code> modified(Fields& fields);
    std::optional<Effect> block(Fields& fields);

    int blockDepth_ = 0;
};

/// Looks up the pool or kind that a field names, and notes the use.
template <class Item>
std::optional<Index> readReference(const Json& json, const std::string& pointer, Report& report,
                                   const Table<Item>& table, Subject subject) {
    const std::string id = json.is_string() ? json.get<std::string>() : json.dump();
    if (id.empty()) return std::nullopt;
    const auto found = table.find(id);
    if (found)
        report.uses.push_back({subject, id, Access::Read, pointer, 0, static_cast<int>(id.size())});
    else
        report.error("unknown-name", pointer,
                     (subject == Subject::Pool ? Notice("No pool %1.", quote(id))
                                               : Notice("No sort of people or things is called %1.", quote(id))) +
                         table.suggest(id));
    return found;
}

template <class Item>
std::optional<Index> readReference(Fields& fields, std::string_view key, const Table<Item>& table, Subject subject) {
    return readReference(fields.text(key), fields.pointer(key), fields.report, table, subject);
}

} // namespace befall
