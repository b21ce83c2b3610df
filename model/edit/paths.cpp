#include "model/edit/paths.h"

#include "runtime/base/names.h"
#include "runtime/lang/lexer.h"
#include "runtime/lang/syntax.h"

namespace befall {
namespace {

std::string retargeted(const std::string& code, const PathMoves& moves) {
    const std::vector<Token> tokens = tokenize(code);
    const auto spelling = [&](std::size_t at) { return at < tokens.size() ? tokens[at].spelling : ""; };
    std::string result;
    std::size_t copied = 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const bool afterVerb =
            (spelling(i - 1) == "fire" || spelling(i - 1) == "cancel") && (i == 1 || spelling(i - 2) == ":");
        const bool inHistory =
            spelling(i - 1) == "(" && (spelling(i - 2) == "times" || spelling(i - 2) == "turns_since");
        if (tokens[i].kind != Token::Kind::Word || !(afterVerb || inHistory)) continue;
        const auto start = static_cast<std::size_t>(tokens[i].offset);
        std::string path(spelling(i));
        for (; spelling(i + 1) == "." && tokens[i + 2].kind == Token::Kind::Word; i += 2)
            path.append(".").append(spelling(i + 2));
        const std::string moved = movedPath(path, moves);
        if (moved == path) continue;
        result.append(code, copied, start - copied).append(moved);
        copied = static_cast<std::size_t>(tokens[i].end());
    }
    return result.append(code, copied);
}

bool holdsNoCode(const std::string& key, const Json& value) {
    return key == "data" || key == "values" ||
           (value.is_string() &&
            (key == "title" || key == "text" || key == "label" || key == "hint" || key == "reason" || key == "note"));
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
    if (json.is_string()) json = retargeted(json.get<std::string>(), moves);
    if (!json.is_structured()) return;
    for (auto item = json.begin(); item != json.end(); ++item)
        if (json.is_array() || !holdsNoCode(item.key(), *item)) retarget(*item, moves);
}

std::optional<Firing> firingIn(const Json& effect) {
    if (!effect.is_string()) return std::nullopt;
    const auto& source = effect.get_ref<const std::string&>();
    if (source.find("fire") == std::string::npos) return std::nullopt;
    try {
        const StatementSyntax whole = parseStatement(source);
        const StatementSyntax* statement = &whole;
        while (!statement->body.empty()) statement = &statement->body.front();
        if (statement->verb != Verb::Fire) return std::nullopt;
        Firing firing{statement->name.text, "", statement != &whole || whole.condition};
        if (const auto& delay = statement->duration)
            firing.delay = source.substr(static_cast<std::size_t>(delay->begin),
                                         static_cast<std::size_t>(delay->end - delay->begin));
        return firing;
    } catch (const CodeError&) {
        return std::nullopt;
    }
}

} // namespace befall
