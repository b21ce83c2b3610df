#include "model/text/names.h"

#include "model/project/project.h"
#include "runtime/base/fields.h"
#include "runtime/lang/syntax.h"

namespace befall {
namespace {

void addWritten(const Json& value, Names& names) {
    for (const Json& one : value) // a value, or one for each key
        if (one.is_string()) names.insert(one.get<std::string>());
}

void addSpelled(const Syntax& value, Names& names) {
    if (value.kind == Syntax::Kind::Text) names.insert(value.text);
    // What an `if` compares is not stored.
    for (const Syntax& part : std::span(value.args).subspan(value.kind == Syntax::Kind::If ? 1 : 0))
        addSpelled(part, names);
}

void addStored(const StatementSyntax& effect, const Names& ids, Names& names) {
    const Syntax& target = effect.target.kind == Syntax::Kind::Keyed ? effect.target.args[0] : effect.target;
    if (effect.verb == Verb::Assign && effect.value && !target.words.empty() &&
        (ids.contains(target.dottedName()) || ids.contains(target.words.back().text)))
        addSpelled(*effect.value, names);
    for (const auto& [name, value] : effect.bindings)
        if (ids.contains(name.text)) addSpelled(value, names);
}

} // namespace

Names translatedIdsIn(const Json& head) {
    Names ids;
    const auto addFrom = [&](const Json& owner) {
        for (const Json& variable : listIn(owner, "variables"))
            if (member(variable, "translated") == true) ids.insert(idOf(variable));
    };
    if (member(head, "format") == 1) return ids;
    addFrom(head);
    for (const char* list : {"kinds", "enums"})
        for (const Json& owner : listIn(head, list)) addFrom(owner);
    return ids;
}

Names namesIn(const std::string& path, const Json& json, const Names& translatedIds) {
    Names names;
    if (translatedIds.empty()) return names;
    eachField(json, ownerOfFile(path), "",
              [&](const FieldSpec& field, const Json& value, const std::string& /*pointer*/) {
                  if (field.type == FieldSpec::Type::Values)
                      for (const std::string& id : translatedIds) addWritten(member(value, id), names);
                  for (const Json& item :
                       field.key == "variables" || field.type == FieldSpec::Type::Effects ? value : Json()) {
                      if (member(item, "translated") == true) addWritten(member(item, "start"), names);
                      if (!item.is_string() || item.get_ref<const std::string&>().find('"') == std::string::npos)
                          continue;
                      if (const auto effect = draftStatement(item.get_ref<const std::string&>()))
                          addStored(effect->innermost(), translatedIds, names);
                  }
              });
    names.erase("");
    return names;
}

SourceText sourceTextOfName(const std::string& name) {
    return {{"name:" + name}, childPointer("/names", name), name, SourceText::Part::Name, "", false};
}

} // namespace befall
