#include "model/exchange/prefill.h"

#include "model/exchange/matching.h"
#include "model/translate/translation_memory.h"

namespace befall {
namespace {

void prefill(ImportPlan& plan, const Compiled& compiled, const std::string& tag, const TranslationMemory& memory) {
    const ArgumentNames names(compiled);
    const Locale* locale = compiled.locale(tag);
    for (const StringRef& string : stringsOf(compiled)) {
        const SourceText& source = *string.source;
        if (!source.counts() || (locale && locale->find(source))) continue;
        const auto match =
            memory.find(source.text, [&](std::string_view text) { return names.fits(string, std::string(text)); });
        if (!match) continue;
        ImportPlan::Change& change = plan.changes.emplace_back(ImportPlan::Change::of(source, tag, locale));
        change.theirs = match->text;
        change.state = "draft";
        change.likeness = match->likeness;
        // So that whoever finishes it sees what differs.
        if (match->likeness < 100)
            change.comment = std::to_string(match->likeness) + "% ≈ " + std::string(match->source);
        change.entryIfTaken =
            withComment(entryWith(change.entryIfTaken, change.theirs, source.text, "draft"), change.comment);
    }
}

} // namespace

Records memoryOf(const Compiled& compiled) {
    Records records;
    records.use = FileUse::Memory;
    for (const StringRef& string : stringsOf(compiled))
        for (const auto& locale : compiled.locales)
            if (const auto translation = locale->find(*string.source))
                records.all.push_back({string.source->key(),
                                       std::string(translation->source.value_or(string.source->text)), locale->tag,
                                       std::string(translation->text), std::string(translation->state)});
    records.entryCount = records.all.size();
    return records;
}

Result<ImportPlan> planPrefill(const Compiled& compiled, const Records& records, const ReadOptions& options) {
    const auto tags = matchLanguages(compiled, records, options);
    if (!tags) return tl::unexpected(tags.error());
    std::map<std::string, TranslationMemory> memories;
    for (const Record& record : records.all) {
        const auto tag = tags->find(record.language);
        // A memory of many languages does not add them all to the project.
        if (tag == tags->end() || (tags->size() > 1 && options.language.empty() && !compiled.locale(tag->second)))
            continue;
        if (record.text.empty() || !record.source || record.state == "draft") continue;
        if (const auto usable = checkLanguage(compiled, tag->second, options, record.line); !usable)
            return tl::unexpected(usable.error());
        memories[tag->second].add(*record.source, record.text);
    }
    if (memories.empty())
        return failure("no-memory", options.fileName,
                       Notice("It has no finished translation, with its source, into a language of the project."));
    ImportPlan plan;
    for (const auto& [tag, memory] : memories) prefill(plan, compiled, tag, memory);
    return plan;
}

} // namespace befall
