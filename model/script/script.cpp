#include "model/script/script.h"

#include "model/edit/creation.h"
#include "model/edit/paths.h"
#include "model/text/labels.h"
#include "model/text/word_count.h"
#include "model/words/narrator.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

class ScriptMaker {
public:
    ScriptMaker(const Project& project, const Compiled& compiled, const Narrator& narrator, Index language)
        : project_(project), compiled_(compiled),
          locale_(language == 0 ? nullptr : compiled.locales[language - 1].get()),
          words_(*compiled.schema, [this](const std::string& path) { return titleAt(path); }, narrator, language) {}

    ScriptNode node(const Address& at) {
        const Json& json = valueAt(project_, at);
        const bool isChoice = at.parent().key() == "choices";
        ScriptNode own{isChoice ? ScriptNode::Sort::Choice : ScriptNode::Sort::Outcome, pathOf(project_, at), {}};
        if (at.pointer.empty()) own.sort = ScriptNode::Sort::Event;
        own.image = stringIn(json, "image");
        own.terms = termsOf(json);
        if (own.terms.empty() && own.sort == ScriptNode::Sort::Outcome && valueAt(project_, at.parent()).size() > 1)
            own.terms.push_back(words_.say(Notice("otherwise")));
        if (at.pointer.empty() && !json.contains("pool"))
            own.terms.push_back(words_.say(Notice("only when another event starts it")));
        if (const auto found = compiled_.findingsIn(at.file);
            at.pointer.empty() && !found.empty() && found.front()->severity == Severity::Error)
            own.terms.push_back(words_.say(Notice("has an error, so it does not happen")));
        const std::string heading = isChoice && json.contains("label") ? "label" : "title";
        addLines(at.child(heading), "", own.lines);
        own.heading = own.lines.empty() ? std::vector<ProseRun>{{wordsFromId(idOf(json))}} : own.lines.front().runs;
        if (own.lines.size() == 1) own.lines.clear();
        addLines(at.child("hint"), words_.say(Notice("hint")), own.lines);
        for (std::size_t i = 0; i < listIn(json, "requires").size(); ++i)
            addLines(at.child("requires").child(i).child("reason"), words_.say(Notice("if it is locked")), own.lines);
        addLines(at.child("cost_reason"), words_.say(Notice("if it is locked")), own.lines);
        if (heading != "title") addLines(at.child("title"), words_.say(Notice("title")), own.lines);
        addLines(at.child("text"), "", own.lines);
        for (const Json& effect : listIn(json, "effects"))
            own.effects.push_back({words_.effects(Json::array({effect})), words_.effect(effect).sort});
        if (json.contains("delay"))
            own.effects.push_back({words_.say(Notice("%1 later", words_.say.duration(json["delay"])))});
        if (json.contains("goto"))
            own.effects.push_back(
                {words_.say(Notice("go to “%1”", titleAt(stringIn(json, "goto")))), CodeWords::Worded::Sort::Fire});
        for (const char* list : {"outcomes", "choices"})
            for (std::size_t i = 0; i < listIn(json, list).size(); ++i)
                own.branches.push_back(node(at.child(list).child(i)));
        return own;
    }

    std::size_t wordCount = 0;
    std::size_t untranslated = 0;

private:
    /// Nothing if it has no translation.
    [[nodiscard]] std::optional<std::string> translated(const Address& message) const {
        const std::vector<SourceText>& texts = compiled_.unit(message.file)->texts;
        const auto source = std::ranges::find(texts, message.pointer, &SourceText::pointer);
        const auto translation = locale_ && source != texts.end() ? locale_->find(*source) : std::nullopt;
        return translation ? std::optional<std::string>(translation->text) : std::nullopt;
    }

    [[nodiscard]] std::string titleAt(const std::string& path) const {
        const auto event = compiled_.schema->events.find(split(path, '.').front());
        if (!event) return wordsFromId(path);
        const Address at = nodeAt(project_, compiled_.eventFiles[*event], path);
        const auto title = translated(at.child(valueAt(project_, at).contains("label") ? "label" : "title"));
        return plainProse(title.value_or(nodeTitle(valueAt(project_, at))), words_);
    }

    void addLines(const Address& field, const std::string& remark, std::vector<ScriptLine>& lines) {
        const Json& json = valueAt(project_, field);
        if (json.is_string() && !json.get_ref<const std::string&>().empty()) {
            const std::optional<std::string> translation = translated(field);
            const std::string text = translation.value_or(json.get<std::string>());
            untranslated += locale_ && !translation ? 1 : 0;
            wordCount += wordCountOf(text);
            lines.push_back({proseOf(text, words_), remark});
        }
        for (std::size_t i = 0; json.is_array() && i < json.size(); ++i) {
            std::vector<std::string> remarks;
            if (!remark.empty()) remarks.push_back(remark);
            if (field.key() == "one_of") remarks.push_back(words_.say(Notice("wording %1 of %2", i + 1, json.size())));
            if (const Json& when = listIn(json[i], "when"); !when.empty())
                remarks.push_back(words_.say(Notice("if %1", words_.conditions(when))));
            for (const char* key : {"text", "one_of"}) addLines(field.child(i).child(key), join(remarks, ", "), lines);
        }
    }

    [[nodiscard]] std::vector<std::string> termsOf(const Json& json) const {
        std::vector<std::string> terms;
        const auto add = [&](bool applies, const Notice& notice) {
            if (applies) terms.push_back(words_.say(notice));
        };
        add(member(json, "status") == "draft", Notice("draft"));
        for (const Json& role : listIn(json, "cast")) {
            const std::string who = words_.conditions(listIn(role, "where"));
            terms.push_back(idOf(role) + ": " + wordsFromId(stringIn(role, "kind")) +
                            (who.empty() ? "" : " (" + who + ')'));
        }
        add(!listIn(json, "when").empty(), Notice("if %1", words_.conditions(listIn(json, "when"))));
        add(!listIn(json, "requires").empty(), Notice("needs %1", words_.conditions(listIn(json, "requires"))));
        if (const Json& cost = member(json, "cost"); cost.is_object())
            for (const auto& part : cost.items()) terms.push_back(words_.price(part.key(), part.value()));
        add(json.contains("chance"), Notice("chance %1", words_.amount(member(json, "chance"), "%")));
        add(json.contains("weight"), Notice("weight %1", words_.amount(member(json, "weight"))));
        add(member(json, "once") == true, Notice("only once"));
        add(json.contains("cooldown"), Notice("once in %1", words_.say.duration(member(json, "cooldown"))));
        add(member(json, "default") == true, Notice("if there is no answer"));
        add(member(json, "fallback") == true, Notice("last resort"));
        return terms;
    }

    const Project& project_;
    const Compiled& compiled_;
    const Locale* locale_;
    CodeWords words_;
};

} // namespace

Result<EventScript> scriptOf(const Project& project, const Compiled& compiled, const ScriptOptions& options) {
    const std::vector<Language>& languages = compiled.schema->languages;
    const auto language =
        options.language.empty() ? languages.begin() : std::ranges::find(languages, options.language, &Language::tag);
    if (language == languages.end())
        return failure("unknown-name", headFile, Notice("The project has no language %1.", quote(options.language)));
    const auto files = eventFilesIn(project, options.group);
    if (!files) return tl::unexpected(files.error());
    const Narrator narrator = narratorIn(language->tag);
    ScriptMaker maker(project, compiled, narrator, static_cast<Index>(language - languages.begin()));
    EventScript script{compiled.schema->name, language->tag, {}, {}};
    std::map<std::string, std::vector<ScriptNode>> byGroup;
    for (const std::string& file : *files) {
        if (project.format() > 1 && member(project.json(file), "status") == "off") continue;
        byGroup[groupOf(file)].push_back(maker.node({file, ""}));
        ++script.eventCount;
    }
    for (auto& [group, events] : byGroup)
        script.chapters.push_back({group.empty() ? narrator(Notice("Events")) : wordsFromId(group), std::move(events)});
    Notice summary("Events: %1. Words: %2.", script.eventCount, maker.wordCount);
    if (maker.untranslated > 0) summary += Notice("Texts that are not yet translated: %1.", maker.untranslated);
    script.summary = narrator(summary);
    return script;
}

} // namespace befall
