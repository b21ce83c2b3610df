#include "model/exchange/import.h"

#include "model/exchange/flutter.h"
#include "model/exchange/glossary.h"
#include "model/exchange/grammar_rows.h"
#include "model/exchange/matching.h"
#include "model/exchange/numbered_plural.h"
#include "model/exchange/prefill.h"
#include "model/exchange/questions.h"
#include "model/exchange/row_merge.h"
#include "model/text/message.h"

#include <QFileInfo>
#include <set>

namespace befall {
namespace {

using Change = ImportPlan::Change;

bool hasWords(const Record& record) {
    return !record.text.empty() ||
           std::ranges::any_of(record.forms, [](const std::string& form) { return !form.empty(); });
}

Notice nameOf(const Change& change) { return quote(change.key) + verbatim("(" + change.language + ")"); }

class Importer {
public:
    Importer(const Project& project, const Compiled& compiled, const Records& records, const ReadOptions& options)
        : compiled_(compiled), records_(records), options_(options), names_(compiled),
          matcher_(compiled, names_, records), threads_(project, compiled) {
        const std::vector<StringRef> strings = stringsOf(compiled);
        for (const auto& locale : compiled.locales)
            if (std::ranges::any_of(strings,
                                    [&](const StringRef& one) { return locale->find(*one.source).has_value(); }))
                begunLanguages_.insert(locale->tag);
        plan_.author = QFileInfo(qs(options.fileName)).fileName().toStdString();
    }

    Result<ImportPlan> plan() && {
        const auto tags = matchLanguages(compiled_, records_, options_);
        if (!tags) return tl::unexpected(tags.error());
        // Keys first, so that a row that only has the same words never beats one that has the key.
        for (const bool isByKey : {true, false}) {
            for (const Record& record : records_.all) {
                const auto tag = tags->find(record.language);
                if (tag == tags->end() || (matcher_.byKey(record) != nullptr) != isByKey) continue;
                if (const auto done = isByKey ? takeByKey(record, tag->second) : takeBySource(record, tag->second);
                    !done)
                    return tl::unexpected(done.error());
            }
        }
        std::ranges::move(cellChanges_, std::back_inserter(plan_.changes));
        return std::move(plan_);
    }

private:
    using Slot = std::pair<std::string, const StringRef*>; ///< one string in one language

    void warn(const char* code, const Notice& message, const Record& record) {
        plan_.warn(code, message, record.line, record.sheet);
    }

    Result<void> takeByKey(const Record& record, const std::string& tag) {
        const StringRef& string = *matcher_.byKey(record);
        checkSource(record, string);
        keyed_.emplace(tag, &string);
        if (auto usable = checkLanguage(compiled_, tag, options_, record.line); !usable)
            return hasWords(record) ? usable : Result<void>();
        return merge(record, string, tag, true);
    }

    Result<void> takeBySource(const Record& record, const std::string& tag) {
        if (const auto grammar = termAndCellOf(record.key))
            if (const StringRef* term = matcher_.byKey({grammar->first}); term && term->source->isTerm())
                return takeGrammar(record, *term, grammar->second, tag);
        if (!hasWords(record) && record.comment.empty() && record.question.empty()) return {};
        std::vector<const StringRef*> strings = matcher_.bySource(record);
        // An exported row whose key is gone is of a deleted text, not of another one with the same words.
        std::erase_if(strings, [&](const StringRef* string) {
            return !hasWords(record) ||
                   (keyed_.contains({tag, string}) && (record.origin || edited_.contains({tag, string})));
        });
        const std::string name = record.key.empty() ? record.source.value_or("") : record.key;
        if (strings.empty() && unmatched_.insert(name).second) plan_.unmatched.push_back(name);
        if (strings.empty()) return {};
        if (auto usable = checkLanguage(compiled_, tag, options_, record.line); !usable) return usable;
        const auto [first, isNew] = firstBySource_.try_emplace({tag, strings.front()}, &record);
        if (!isNew && (first->second->text != record.text || first->second->forms != record.forms))
            warn("duplicate-key", Notice("%1 has the same source as an earlier row. The first is taken.", quote(name)),
                 record);
        for (const StringRef* string : strings) {
            if (!isNew || edited_.contains({tag, string})) continue;
            if (auto done = merge(record, *string, tag, false); !done) return done;
        }
        return {};
    }

    Result<void> takeGrammar(const Record& record, const StringRef& term, const GrammarCell& cell,
                             const std::string& tag) {
        if (auto usable = checkLanguage(compiled_, tag, options_, record.line); !usable)
            return hasWords(record) ? usable : Result<void>();
        std::optional<Change> change =
            grammarChange(record, *term.source, cell, tag, compiled_.locale(tag), !begunLanguages_.contains(tag));
        const bool isWord =
            !change || change->sort == Change::Sort::Blank || !cell.isTrait || isGrammarName(change->theirs);
        if (change && (!isGrammarName(cell.name) || !isWord)) {
            warn("bad-text",
                 Notice("%1 is not taken. The name of a form or a trait, and a trait's value, must be one word.",
                        quote(record.key)),
                 record);
        } else if (change && !editedCells_.emplace(tag, record.key).second) {
            warn("duplicate-key", Notice("%1 is in the file twice. The first is taken.", quote(record.key)), record);
        } else if (change) {
            warnOfSort(*change, record);
            cellChanges_.push_back(std::move(*change));
        } else if (hasWords(record)) {
            ++plan_.unchanged;
        }
        // An entry has one note, so a remark on a form goes to the designer and the team instead.
        Record asking = record;
        addComment(asking.question, std::exchange(asking.comment, {}));
        if (!asking.question.empty()) asking.question = cell.name + ": " + asking.question;
        noteAfterQuestions(asking, term, tag);
        return {};
    }

    /// Files the record's question, and gives what is left for the string's note.
    std::string noteAfterQuestions(const Record& record, const StringRef& string, const std::string& tag) {
        StringThreads::Remarks remarks = threads_.remarksOf(record, string, tag);
        // A table's remark stands in the record of each of its languages.
        if (remarks.question && asked_.emplace(&string, remarks.question->text).second)
            plan_.questions.push_back(std::move(*remarks.question));
        return remarks.note;
    }

    /// Proof-readers correct the source column too.
    void checkSource(const Record& record, const StringRef& string) {
        if (!record.origin || record.source.value_or("").empty() || !checkedSources_.emplace(&string).second) return;
        const std::string read = names_.meaning(string, record.source.value_or(""));
        if (fingerprintOf(read) != record.origin->sourceFingerprint &&
            read != names_.meaning(string, string.source->text))
            warn("source-edited",
                 Notice("The file has changed the source of %1 to %2. Only translations are imported.",
                        quote(record.key), quote(record.source.value_or(""))),
                 record);
    }

    Result<Incoming> incomingOf(const Record& record, const StringRef& string, const std::string& tag) {
        Incoming incoming{record, string, tag, record.text, record.state};
        if (records_.isFlutter && string.source->isMessage()) incoming.text = fromFlutter(record.text, tag);
        if (!record.forms.empty() && hasWords(record)) {
            const auto formula = records_.pluralFormulas.find(record.language);
            const PluralNumbering& numbering =
                numberings_
                    .try_emplace({record.language, record.forms.size()},
                                 formula == records_.pluralFormulas.end() ? "" : formula->second, tag,
                                 record.forms.size())
                    .first->second;
            if (!numbering.isReadable())
                return failure("malformed", options_.fileName, Notice("The formula in Plural-Forms cannot be read."));
            const std::string counted = countedArgumentOf(*string.source);
            const auto [text, isFaithful] = numbering.messageOf(record.forms, counted);
            if (counted.empty())
                warn("plural-forms",
                     Notice(
                         "%1 has plural forms, but its source does not tell which number they count. It is not taken.",
                         quote(record.key)),
                     record);
            else if (!isFaithful)
                warn("plural-forms",
                     Notice("The plural forms of %1 do not fit the language's. It comes in as a draft, so check them.",
                            quote(record.key)),
                     record);
            incoming.text = counted.empty() ? "" : text;
            if (!isFaithful) incoming.state = "draft";
        }
        incoming.text = names_.present(string, incoming.text);
        return incoming;
    }

    Result<void> merge(const Record& record, const StringRef& string, const std::string& tag, bool isByKey) {
        auto incoming = incomingOf(record, string, tag);
        if (!incoming) return tl::unexpected(incoming.error());
        incoming->isByKey = isByKey;
        incoming->comment = noteAfterQuestions(record, string, tag);
        const RowMerge row(std::move(*incoming), records_, compiled_.locale(tag), names_,
                           !begunLanguages_.contains(tag));
        const Slot slot{tag, &string};
        const bool claims = row.isEdited() && hasWords(record);
        if (claims && !edited_.insert(slot).second) {
            warn("duplicate-key", Notice("%1 is in the file twice. The first is taken.", quote(record.key)), record);
            return {};
        }
        if (row.judgesEarlierWording())
            warn(
                "earlier-wording",
                Notice(
                    "The file changes the state of %1, but the project has a newer wording, which keeps its own state.",
                    quote(record.key)),
                record);
        std::optional<Change> change = row.change();
        if (change && !isByKey && (change->myState == "translated" || change->myState == "reviewed")) {
            if (change->mine != change->theirs || !change->comment.empty())
                warn("not-replaced",
                     Notice("%1 is translated already, and the row has only the same source.", nameOf(*change)),
                     record);
            change.reset();
        }
        if (change)
            add(std::move(*change), slot, claims, record);
        else if (hasWords(record))
            ++plan_.unchanged;
        return {};
    }

    /// Of two rows for one string, an edited one beats one that is not.
    void add(Change change, const Slot& slot, bool isEdited, const Record& record) {
        const auto [position, isNew] = positions_.try_emplace(slot, plan_.changes.size());
        Change& kept = isNew ? plan_.changes.emplace_back() : plan_.changes[position->second];
        if (isNew || isEdited) {
            if (change.theirs != change.mine) checkText(change, *slot.second, record);
            std::swap(kept, change);
        }
        if (change.comment == kept.comment) return;
        addComment(kept.comment, change.comment);
        for (Json* entry : {&kept.entryIfTaken, &kept.entryIfNot}) *entry = withComment(*entry, change.comment);
    }

    void warnOfSort(const Change& change, const Record& record) {
        if (change.sort == Change::Sort::Conflict)
            warn("conflict",
                 record.origin ? Notice("%1 was changed both in the project and in the file.", nameOf(change))
                               : Notice("%1 is reviewed, and the file has another text.", nameOf(change)),
                 record);
        if (change.sort == Change::Sort::Blank)
            warn("blank", Notice("%1 is blank in the file.", nameOf(change)), record);
        if (change.sort == Change::Sort::SourceCopy)
            warn("source-copy", Notice("%1 is only a copy of the source in the file.", nameOf(change)), record);
    }

    void checkText(Change& change, const StringRef& string, const Record& record) {
        warnOfSort(change, record);
        const SourceText& source = *string.source;
        const std::size_t warningsBefore = plan_.problems.size();
        if (const auto parsed = source.isMessage() ? parseMessage(change.theirs) : Json(); !parsed)
            warn("bad-text", Notice("%1 has a mistake.", quote(change.key)) + parsed.error(), record);
        if (const std::string unknown = names_.firstUnknown(string, change.theirs);
            !unknown.empty() && names_.firstUnknown(string, source.text).empty())
            warn("unknown-argument", Notice("%1 asks for {%2}, but nothing has that name.", quote(change.key), unknown),
                 record);
        change.isBroken = plan_.problems.size() > warningsBefore;
        if (change.isBroken && !change.mine.empty()) {
            change.entryIfTaken = withAlternative(change.entryIfTaken, change.mine);
            change.entryIfNot = withAlternative(change.entryIfNot, change.theirs);
        }
        if (change.theirs.find("\\n") != std::string::npos && source.text.find('\\') == std::string::npos)
            warn("backslash",
                 Notice("%1 has \\n, which players will see as it is, not as a line break.", quote(change.key)),
                 record);
    }

    const Compiled& compiled_;
    const Records& records_;
    const ReadOptions& options_;
    ArgumentNames names_;
    StringMatcher matcher_;
    StringThreads threads_;
    std::set<std::pair<const StringRef*, std::string>> asked_;
    std::set<std::pair<std::string, std::string>> editedCells_; ///< by language and key
    std::vector<Change> cellChanges_;
    std::set<std::string> begunLanguages_;
    std::map<std::pair<std::string, std::size_t>, PluralNumbering> numberings_;
    std::set<Slot> keyed_; ///< those that have a row of their own
    std::set<Slot> edited_;
    std::map<Slot, std::size_t> positions_; ///< among the plan's changes
    std::map<Slot, const Record*> firstBySource_;
    std::set<const StringRef*> checkedSources_;
    std::set<std::string> unmatched_;
    ImportPlan plan_;
};

} // namespace

Result<ImportPlan> planImport(const Project& project, const Compiled& compiled, const Records& records,
                              const ReadOptions& options) {
    if (records.lacksHeading)
        return failure("malformed", options.fileName,
                       Notice("No row names the columns. The table needs a heading such as: key, en, uk."));
    Result<ImportPlan> plan = [&] {
        const FileUse use = options.use.value_or(records.use);
        if (use == FileUse::Memory) return planPrefill(compiled, records, options);
        if (use == FileUse::Glossary) return planGlossary(compiled, records, options);
        return Importer(project, compiled, records, options).plan();
    }();
    if (!plan) return plan;
    plan->problems.insert(plan->problems.begin(), records.problems.begin(), records.problems.end());
    for (Finding& problem : plan->problems) problem.file = options.fileName;
    return plan;
}

} // namespace befall
