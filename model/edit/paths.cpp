#include "model/edit/paths.h"

#include "runtime/base/fields.h"
#include "runtime/lang/syntax.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::string retargeted(std::string code, const PathMoves& moves) {
    std::map<int, std::pair<int, std::string>, std::greater<>> paths; // by where each begins
    if (const auto whole = draftStatement(code))
        if (const StatementSyntax& own = whole->innermost(); own.verb == Verb::Fire || own.verb == Verb::Cancel)
            paths[own.name.offset] = {own.name.end(), own.name.text};
    visitCode(code, [&](const Syntax& syntax) {
        if (const Syntax* path = syntax.historyPath(); path && path->kind == Syntax::Kind::Name)
            paths[path->words.front().offset] = {path->words.back().end(), path->dottedName()};
    });
    for (const auto& [begin, path] : paths)
        if (const std::string moved = movedPath(path.second, moves); moved != path.second)
            code.replace(static_cast<std::size_t>(begin), static_cast<std::size_t>(path.first - begin), moved);
    return code;
}

} // namespace

std::string pathOf(const Project& project, const Address& node) {
    const std::string id = idOf(valueAt(project, node));
    if (node.pointer.empty()) return id.empty() ? stemOf(node.file) : id;
    return pathOf(project, node.parent().parent()) + '.' + id;
}

Address nodeAt(const Project& project, const std::string& file, const std::string& path) {
    Address node{file, ""};
    const std::vector<std::string> ids = split(path, '.');
    for (std::size_t depth = 1; depth < ids.size(); ++depth) {
        const Address above = node;
        for (const char* list : {"choices", "outcomes"}) {
            const Json& children = listIn(valueAt(project, above), list);
            for (std::size_t i = 0; i < children.size(); ++i)
                if (idOf(children[i]) == ids[depth]) node = above.child(list).child(i);
        }
        if (node == above) break;
    }
    return node;
}

std::string movedPath(const std::string& path, const PathMoves& moves) {
    for (std::size_t end = path.size(); end != std::string::npos && end > 0; end = path.rfind('.', end - 1))
        if (const auto move = moves.find(path.substr(0, end)); move != moves.end())
            return move->second + path.substr(end);
    return path;
}

void retarget(Json& json, const PathMoves& moves) {
    eachCode(json, owners::Node | owners::Scenario, [&](Json& code, const std::string& /*pointer*/) {
        if (code.is_string()) code = retargeted(code.get<std::string>(), moves);
    });
    eachField(json, owners::Node, "", [&](const FieldSpec& field, Json& path, const std::string& /*pointer*/) {
        if (field.key == "goto" && path.is_string()) path = movedPath(path.get<std::string>(), moves);
    });
}

std::vector<Address> effectsIn(const Project& project, const Address& list) {
    std::vector<Address> effects;
    const Json& items = valueAt(project, list);
    for (std::size_t i = 0; items.is_array() && i < items.size(); ++i) {
        if (!items[i].is_object()) effects.push_back(list.child(i));
        for (const char* side : {"then", "else", "do"})
            if (items[i].contains(side))
                std::ranges::copy(effectsIn(project, list.child(i).child(side)), std::back_inserter(effects));
    }
    return effects;
}

std::optional<Firing> firingIn(const Json& effect) {
    if (!effect.is_string()) return std::nullopt;
    const auto& source = effect.get_ref<const std::string&>();
    if (source.find("fire") == std::string::npos) return std::nullopt;
    const auto whole = draftStatement(source);
    if (!whole) return std::nullopt;
    const StatementSyntax& own = whole->innermost();
    if (own.verb != Verb::Fire || own.name.text.empty()) return std::nullopt;
    return Firing{own.name.text, own.duration ? own.duration->in(source) : "", &own != &*whole || whole->condition};
}

Address ownerOf(const Address& address) {
    static const QRegularExpression node(R"(^(/(choices|outcomes)/\d+)*)");
    static const QRegularExpression thing(
        R"(^/(variables|enums|kinds|formulas|pools|texts|signals|properties|players)/\d+)");
    if (address.file != headFile && !address.file.starts_with("events/")) return {address.file, ""};
    return {address.file,
            (address.file == headFile ? thing : node).match(qs(address.pointer)).captured().toStdString()};
}

} // namespace befall
