#include "runtime/lang/code_generator.h"
#include "runtime/lang/code_reader.h"
#include "runtime/text/text.h"

namespace befall {
namespace {

using Base = Type::Base;
using PartKind = MessagePart::Kind;

[[noreturn]] void damaged() { throw CodeError("wrong-type", Notice("This text is damaged.")); }

struct MessageReader {
    CodeReader& reader;
    Text& text;
    bool isSource;
    const std::string& tag;

    Index argument(const std::string& name, bool topLevel) {
        auto found = std::ranges::find(text.arguments, name, &Text::Argument::name);
        if (found == text.arguments.end()) {
            Expr expr = reader.checker.argument(name);
            if (expr.type.is(Base::Entity))
                throw CodeError(
                    "type-mismatch",
                    Notice("{%1} is a person or thing, which has no words. Show one of its fields, as in {%1_name}.",
                           name));
            found = text.arguments.insert(
                found, {name, compileValue(std::move(expr), {reader.path, '{' + name + '}'}, reader.checker.schema)});
            const Variable* variable = reader.checker.schema.variableOf(found->code.expr);
            found->mayBeName = !variable || variable->isTranslated;
        }
        found->alwaysShown = found->alwaysShown || (isSource && topLevel);
        return static_cast<Index>(found - text.arguments.begin());
    }

    [[nodiscard]] Value selected(const std::string& name, const Type& type, const std::string& keyword) const {
        if (type.is(Base::Bool)) {
            if (keyword != "true" && keyword != "false")
                throw CodeError("unknown-name",
                                Notice("The cases of a flag are true, false and other, not %1.", quote(keyword)));
            return keyword == "true" ? 1 : 0;
        }
        const Enum& values = reader.checker.schema.enums[type.of];
        const auto found = values.values.find(keyword);
        if (!found)
            throw CodeError("unknown-name",
                            Notice("%1 has no value %2.", values.id, quote(keyword)) + values.values.suggest(keyword));
        reader.checker.report.uses.push_back(
            {Subject::EnumValue, values.id + '.' + keyword, Access::Read, reader.checker.pointer, -1, 0, name});
        return *found;
    }

    void readCases(const Json& json, MessagePart& part) {
        const std::string name = text.arguments[part.argument].name;
        const Type type = text.arguments[part.argument].code.expr.type;
        const bool isSelect = part.kind == PartKind::Select;
        if (isSelect ? !type.is(Base::Bool) && !type.is(Base::Enum) : !type.isNumeric())
            throw CodeError("type-mismatch",
                            Notice("%1, but {%2} is %3.",
                                   isSelect ? Notice("select needs a yes-or-no value or a value of a list")
                                            : Notice("A plural needs a number"),
                                   name, reader.checker.schema.describe(type)));
        for (const Json& item : listIn(json, "cases")) {
            if (!item.is_array() || item.size() != 2) damaged();
            MessagePart::Case branch;
            if (item[0].is_number() && !isSelect)
                branch.exact = item[0].get<double>();
            else if (item[0].is_string())
                branch.keyword = item[0].get<std::string>();
            else
                damaged();
            if (isSelect && branch.keyword != "other") branch.exact = selected(name, type, branch.keyword);
            branch.parts = read(item[1], false);
            part.cases.push_back(std::move(branch));
        }
    }

    MessagePart sharedPart(Index shared, const Json& json) {
        Checker& checker = reader.checker;
        const std::string& id = checker.schema.texts[shared].id;
        if (checker.hasArgument(id))
            throw CodeError("ambiguous-name",
                            Notice("{%1} is both a shared text and a value. Rename one of them.", id));
        if (json.size() > 1)
            throw CodeError("type-mismatch", Notice("{%1} is a shared text, so it takes nothing after its name.", id));
        checker.report.uses.push_back(
            {Subject::SharedText, id, Access::Read, checker.pointer, 0, static_cast<int>(id.size()), id});
        auto found = std::ranges::find(text.shared, shared);
        if (found == text.shared.end()) found = text.shared.insert(found, shared);
        return {.kind = PartKind::Shared, .argument = static_cast<Index>(found - text.shared.begin())};
    }

    [[nodiscard]] MessagePart::Style styleOf(const std::string& style, const Text::Argument& shown) const {
        reader.checker.needFormat2("bad-text", Notice("This text gives a number a style."));
        if (!shown.code.expr.type.isNumeric())
            throw CodeError("type-mismatch", Notice("%1, but {%2} is %3.", Notice("A number style needs a number"),
                                                    shown.name, reader.checker.schema.describe(shown.code.expr.type)));
        const auto found = std::ranges::find(numberStyles, style); // NOLINT(readability-qualified-auto): not on MSVC
        if (found == numberStyles.end()) damaged();
        return static_cast<MessagePart::Style>(found - numberStyles.begin());
    }

    void noteGrammar(const MessagePart& part) const {
        Checker& checker = reader.checker;
        checker.needFormat2("bad-text", Notice("This text uses a form or a trait."));
        const Text::Argument& shown = text.arguments[part.argument];
        const Type& type = shown.code.expr.type;
        const bool isTrait = part.kind == PartKind::Trait;
        const bool hasLabels = type.is(Base::Enum) || (type.is(Base::Set) && !isTrait);
        if (!hasLabels && !(type.is(Base::Text) && shown.mayBeName))
            throw CodeError("type-mismatch",
                            Notice("{%1} has no forms or traits. Only a list's values and translated names have them.",
                                   shown.name));
        checker.report.grammar.push_back(
            {tag, hasLabels ? "value:" + checker.schema.enums[type.of].id + '.' : "name:", isTrait, part.literal});
    }

    /// `{gift_gender, select, …}`, where `gift` has no field of that name.
    std::optional<MessagePart> traitPart(const Json& json) {
        Checker& checker = reader.checker;
        const std::string whole = stringIn(json, "arg");
        if (isSource || std::ssize(whole) > limits::operatorChain || checker.hasArgument(whole)) return std::nullopt;
        std::size_t end = whole.rfind('_');
        while (end != std::string::npos && end > 0 && !checker.hasArgument(whole.substr(0, end)))
            end = whole.rfind('_', end - 1);
        if (end == std::string::npos || end == 0) return std::nullopt;
        const std::size_t usesBefore = checker.report.uses.size();
        const Type type = checker.argument(whole.substr(0, end)).type;
        for (Use& use : std::span(checker.report.uses).subspan(usesBefore))
            use.argument = whole; // so that renames follow
        if (!type.is(Base::Enum) && !type.is(Base::Text)) return std::nullopt;
        MessagePart part{PartKind::Trait, whole.substr(end + 1), argument(whole.substr(0, end), false)};
        noteGrammar(part);
        for (const Json& item : listIn(json, "cases")) {
            if (!item.is_array() || item.size() != 2 || !item[0].is_string()) damaged();
            part.cases.push_back({item[0].get<std::string>(), std::nullopt, read(item[1], false)});
        }
        return part;
    }

    MessagePart readPart(const Json& json, bool topLevel) {
        if (json.is_string()) return {PartKind::Literal, json.get<std::string>()};
        const std::string type = stringIn(json, "type");
        if (type == "#") return {PartKind::Count};
        if (const auto shared = reader.checker.schema.texts.find(stringIn(json, "arg")))
            return sharedPart(*shared, json);
        if (auto trait = type == "select" ? traitPart(json) : std::nullopt) return std::move(*trait);
        MessagePart part{.kind = PartKind::Argument, .argument = argument(stringIn(json, "arg"), topLevel)};
        if (json.contains("style")) part.style = styleOf(stringIn(json, "style"), text.arguments[part.argument]);
        part.literal = stringIn(json, "form");
        if (!part.literal.empty()) noteGrammar(part);
        if (type.empty()) return part;
        if (type == "plural")
            part.kind = PartKind::Plural;
        else if (type == "selectordinal")
            part.kind = PartKind::Ordinal;
        else if (type == "select")
            part.kind = PartKind::Select;
        else
            damaged();
        if (const Json& offset = member(json, "offset"); offset.is_number())
            part.offset = std::clamp(offset.get<double>(), -limits::number, limits::number);
        readCases(json, part);
        return part;
    }

    Message read(const Json& json, bool topLevel) {
        if (json.is_string()) return {readPart(json, topLevel)};
        if (!json.is_array()) damaged();
        Message message;
        message.reserve(json.size());
        for (const Json& part : json) message.push_back(readPart(part, topLevel));
        return message;
    }
};

Text readText(const Json& json, const std::string& pointer, CodeReader& reader) {
    Text text;
    const std::vector<Language>& languages = reader.checker.schema.languages;
    text.byLanguage.resize(languages.size());
    if (!json.is_object()) reader.checker.report.error("wrong-type", pointer, Notice("This must be a text in quotes."));
    for (Index i = 0; i < languages.size(); ++i) {
        const Json& message = member(json, languages[i].tag);
        if (message.is_null()) continue;
        const bool isSource = i == 0;
        const bool fits = reader.guarded(isSource ? pointer : childPointer(pointer, languages[i].tag), [&] {
            text.byLanguage[i] = MessageReader{reader, text, isSource, languages[i].tag}.read(message, true);
        });
        if (fits) continue;
        if (isSource) break; // its translations would only repeat the complaint
        reader.checker.report.problems.back().severity = Severity::Warning;
    }
    return text;
}

Passages readList(Fields& fields, std::string_view key, CodeReader& reader, const std::string& owner) {
    Passages passages;
    IdIndex ids;
    fields.eachObject(key, [&](Fields& item) {
        Named named;
        if (readNamed(item, named, IdRule::AfterDot)) ids.add(named, 0, fields.report);
        const std::string path = owner + '.' + named.oldestId();
        Passage passage{reader.conditions(item, "when"), {}, {}, hashOf(path)};
        if (key != "one_of") passage.variants = readList(item, "one_of", reader, path);
        const Json& text = item.any("text");
        if (!text.is_null() && !passage.variants.empty())
            item.error("bad-value", "one_of", Notice(R"(A passage has either a "text" or "one_of".)"));
        if (!text.is_null()) passage.text = readText(text, item.pointer("text"), reader);
        if (!text.is_null() || !passage.variants.empty()) passages.push_back(std::move(passage));
    });
    return passages;
}

} // namespace

Passages readPassages(Fields& fields, std::string_view key, CodeReader& reader, const std::string& owner) {
    const Json& json = fields.any(key);
    if (json.is_null()) return {};
    if (!json.is_array()) return {{{}, readText(json, fields.pointer(key), reader)}};
    const auto refuseInFormat1 = [&] {
        reader.checker.needFormat2("wrong-type", Notice("This is a list of passages."));
    };
    if (key != "text" && !reader.guarded(fields.pointer(key), refuseInFormat1)) return {};
    return readList(fields, key, reader, owner + ':' + std::string(key));
}

bool mayVary(const Passages& passages) {
    return std::ranges::any_of(passages,
                               [](const Passage& one) { return !one.variants.empty() || !one.text.shared.empty(); });
}

} // namespace befall
