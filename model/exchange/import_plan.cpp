#include "model/exchange/import_plan.h"

#include "model/translate/strings.h"

namespace befall {
namespace {

/// `patch` holds what the file has changed so far.
void changeCell(const ImportPlan::Change& change, const GrammarCell& cell, const FilePtr& locale, File::Patch& patch) {
    const bool isConflict = change.sort == ImportPlan::Change::Sort::Conflict;
    if (!change.isTaken && !isConflict) return;
    const auto [entry, isNew] = patch.try_emplace(change.entryKey, locale ? locale->entry(change.entryKey) : Json());
    // Only a text has alternatives.
    if (isConflict)
        entry->second = withComment(entry->second, cell.name + ": " + (change.isTaken ? change.mine : change.theirs));
    if (!change.isTaken) return;
    if (isNew && member(entry->second, "state") == "reviewed") entry->second.erase("state");
    entry->second = withGrammar(entry->second, cell.isTrait, cell.name, change.theirs);
}

} // namespace

ImportPlan::Change ImportPlan::Change::of(const SourceText& source, const std::string& language, const Locale* locale) {
    const std::optional<Translation> mine = locale ? locale->find(source) : std::nullopt;
    Change change;
    change.language = language;
    change.key = source.key();
    change.theirs = change.mine = mine ? mine->text : "";
    change.state = change.myState = stateOf(source, mine);
    change.source = source.text;
    change.localePath = localePathOf(language, locale);
    change.entryKey = mine ? mine->key : change.key;
    change.entryIfTaken = change.entryIfNot = locale ? locale->file->entry(change.entryKey) : Json();
    return change;
}

void ImportPlan::takeAll(Change::Sort sort, bool isTaken) {
    for (Change& change : changes)
        if (change.sort == sort) change.isTaken = isTaken;
}

std::size_t ImportPlan::takenCount() const {
    return static_cast<std::size_t>(std::ranges::count(changes, true, &Change::isTaken));
}

void ImportPlan::applyTo(Project& project) const {
    std::map<std::string, File::Patch> patches;
    std::map<std::string, std::map<std::string, std::string>> glossaries;
    for (const Change& change : changes) {
        const Json& entry = change.isTaken ? change.entryIfTaken : change.entryIfNot;
        if (change.isOfGlossary && change.isTaken) glossaries[change.localePath][change.key] = change.theirs;
        if (!change.isOfGlossary && !change.cell && (!entry.is_null() || project.find(change.localePath)))
            patches[change.localePath][change.entryKey] = entry;
    }
    for (const Change& change : changes)
        if (change.cell) changeCell(change, *change.cell, project.find(change.localePath), patches[change.localePath]);
    for (auto& [path, patch] : patches) {
        if (!project.find(path) && !patch.empty()) project.put(path, {{"strings", Json::object()}});
        if (!patch.empty()) project.patch(path, std::move(patch));
    }
    for (const auto& [path, terms] : glossaries) setGlossaryTerms(project, path, terms);
    for (const Question& question : questions) addComment(project, question.thread, author, question.text);
}

Result<void> checkLanguage(const Compiled& compiled, const std::string& tag, const ReadOptions& options, int line) {
    if (tag.empty())
        return failure("no-language", options.fileName,
                       Notice("The file does not say which language it is in. Name the language."), line);
    if (tag == options.sourceLanguage)
        return failure("wrong-language", options.fileName,
                       Notice("The file is in the source language. Only translations are imported."), line);
    const Locale* locale = compiled.locale(tag);
    if (!locale) return {};
    if (const auto& error = locale->file->error) return tl::unexpected(Finding::of(*error, locale->path));
    return {};
}

} // namespace befall
