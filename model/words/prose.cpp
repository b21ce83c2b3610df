#include "model/words/prose.h"

#include "model/edit/passages.h"
#include "model/edit/paths.h"
#include "model/text/labels.h"
#include "model/text/message.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

std::string flattened(const std::vector<ProseRun>& runs) {
    std::string text;
    for (const ProseRun& run : runs) text += run.isValue ? '[' + run.text + ']' : run.text;
    return text;
}

std::vector<ProseRun> runsOf(const Json& message, const CodeWords& words) {
    std::vector<ProseRun> runs;
    for (const Json& part : message) {
        if (part.is_string() || member(part, "type") == "#") {
            runs.push_back({part.is_string() ? part.get<std::string>() : "#"});
            continue;
        }
        std::vector<std::string> forms;
        for (const Json& one : listIn(part, "cases"))
            if (std::string form = flattened(runsOf(one[1], words)); std::ranges::count(forms, form) == 0)
                forms.push_back(std::move(form));
        const std::string name = words.argument(stringIn(part, "arg"));
        runs.push_back({forms.empty() ? name : name + ": " + join(forms, " / "), true});
    }
    return runs;
}

} // namespace

std::vector<ProseRun> proseOf(const std::string& message, const CodeWords& words) {
    return runsOf(parseMessage(message).value_or(Json(message)), words);
}

std::string plainProse(const std::string& message, const CodeWords& words) {
    return flattened(proseOf(message, words));
}

std::string nodeTitle(const Json& node) {
    for (const char* key : {"label", "title", "text", "name"})
        if (const QString words = withoutEmphasis(qs(firstWordsOf(member(node, key)))).simplified(); !words.isEmpty())
            return words.toStdString();
    return wordsFromId(idOf(node));
}

CodeWords::Titles titlesIn(const Project& project, const Compiled& compiled) {
    return [&](const std::string& path) {
        const auto event = compiled.schema->events.find(split(path, '.').front());
        if (!event || !project.find(compiled.eventFiles[*event])) return wordsFromId(path);
        const Address node = nodeAt(project, compiled.eventFiles[*event], path);
        const std::string title = nodeTitle(project.json(node.file));
        return node.pointer.empty() ? title : title + " › " + nodeTitle(valueAt(project, node));
    };
}

} // namespace befall
