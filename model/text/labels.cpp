#include "model/text/labels.h"

#include "model/project/project.h"
#include "runtime/lang/syntax.h"

namespace befall {

std::string wordsFromId(const std::string& id) {
    const QString words = qs(id).replace('_', ' ').trimmed();
    return (words.left(1).toUpper() + words.mid(1)).toStdString();
}

std::string titleOf(const Node& node) {
    for (const Passages* passages : {&node.choiceLabel, &node.title}) {
        if (passages->empty()) continue;
        const Passage& first = passages->front();
        const Text& text = first.variants.empty() ? first.text : first.variants.front().text;
        std::string words;
        for (const MessagePart& part : text.byLanguage[0].value_or(Message())) {
            if (part.kind == MessagePart::Kind::Literal)
                words += part.literal;
            else
                words += part.kind == MessagePart::Kind::Shared ? "…" : '{' + text.arguments[part.argument].name + '}';
        }
        if (!words.empty()) return words;
    }
    return node.id;
}

std::string titleOf(const Schema& schema, const Named& named) { return named.label.in(schema.languages[0], named.id); }

std::string placeOf(const Rules& rules, const std::string& path) {
    const Node* node = rules.findNode(path);
    if (!node) return path;
    const Node& event = rules.event(node->event).node;
    return node == &event ? titleOf(event) : titleOf(event) + " › " + titleOf(*node);
}

std::string replaceNames(const std::string& source, const std::function<std::string(const std::string&)>& wordsFor) {
    std::map<int, std::pair<int, std::string>, std::greater<>> labels;
    std::set<const Syntax*> paths;
    visitCode(source, [&](const Syntax& syntax) {
        if (syntax.historyPath() && syntax.args.size() == 1) {
            if (const std::string label = wordsFor(syntax.words[0].text + '(' + syntax.args[0].dottedName() + ')');
                !label.empty())
                labels[syntax.words[0].offset] = {syntax.end, label};
        }
        if (syntax.historyPath()) paths.insert(syntax.args.data());
        if (paths.contains(&syntax)) return;
        const std::string label = syntax.kind == Syntax::Kind::Name ? wordsFor(syntax.dottedName()) : "";
        if (!label.empty()) labels[syntax.words.front().offset] = {syntax.words.back().end(), label};
    });
    std::string words = source;
    for (const auto& [begin, label] : labels)
        words.replace(static_cast<std::size_t>(begin), static_cast<std::size_t>(label.first - begin), label.second);
    return words;
}

std::string codeWithLabels(const Schema& schema, const std::string& source) {
    return replaceNames(source, [&](const std::string& name) {
        const auto slot = schema.variables.find(name);
        std::string label = slot ? schema.variables[*slot].sourceLabel() : "";
        for (const Enum& one : schema.enums)
            if (const auto value = one.values.find(name); value && !slot) label = one.values[*value].sourceLabel();
        return label;
    });
}

} // namespace befall
