#include "model/edit/locals.h"

#include "runtime/base/fields.h"
#include "runtime/lang/lexer.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::string withWordRenamed(const std::string& code, const std::string& from, const std::string& to) {
    std::string renamed;
    std::size_t copied = 0;
    std::string_view before;
    for (const Token& token : tokenize(code)) {
        if (token.spelling == from && before != ".") {
            renamed.append(code, copied, static_cast<std::size_t>(token.offset) - copied).append(to);
            copied = static_cast<std::size_t>(token.end());
        }
        before = token.spelling;
    }
    return renamed + code.substr(copied);
}

Json withLocalRenamed(Json scope, const std::string& from, const std::string& to) {
    constexpr Owners holders = owners::Node | owners::Block | owners::Formula | owners::Scenario;
    eachCode(scope, holders, [&](Json& code, const std::string& /*pointer*/) {
        if (code.is_string()) code = withWordRenamed(code.get<std::string>(), from, to);
    });
    const QRegularExpression argument(R"(\{\s*\K)" + QRegularExpression::escape(qs(from)) + R"((?=(_\w+)?\s*[,}]))");
    eachField(scope, holders, "", [&](const FieldSpec& field, Json& text, const std::string& /*pointer*/) {
        if (field.isText() && text.is_string())
            text = qs(text.get<std::string>()).replace(argument, qs(to)).toStdString();
    });
    return scope;
}

} // namespace

void renameInScope(Project& project, const Address& scope, const std::string& from, const std::string& to) {
    Json file = project.json(scope.file);
    Json& own = file[Json::json_pointer(scope.pointer)];
    if (from.empty() || withLocalRenamed(own, to, from) != own) return;
    own = withLocalRenamed(own, from, to);
    project.put(scope.file, std::move(file));
}

} // namespace befall
