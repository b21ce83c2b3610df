#include "model/exchange/import.h"

#include "model/exchange/arb.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "model/translate/forms.h"
#include "model/translate/strings.h"
#include "runtime/base/names.h"

#include <QLocale>
#include <set>

namespace befall {
namespace {

/// Spreadsheets do not keep which line break it was.
bool isSameText(std::string_view one, std::string_view other) {
    return one == other || (one.find('\n') != std::string_view::npos && qs(one).remove('\r') == qs(other).remove('\r'));
}

std::string pluralArgumentOf(const std::string& message) {
    std::vector<Selector> selectors;
    gatherSelectors(parseMessage(message).value_or(Json()), "en", selectors);
    return selectors.size() == 1 && selectors[0].type == "plural" ? selectors[0].argument : "";
}

class Importer {
public:
    Importer(const Compiled& compiled, const ReadOptions& options) : compiled_(compiled), options_(options) {
        const std::vector<StringRef> strings = stringsOf(compiled);
        for (const StringRef& string : strings) {
            const SourceText& source = *string.source;
            byKey_[source.key()] = &source;
            bySource_.emplace(source.text, &source);
            if (const std::string counted =
                    source.text.find("plural") == std::string::npos ? "" : pluralArgumentOf(source.text);
                !counted.empty())
                byPlural_.emplace(renameInMessage(gistOf(source.text), {{{counted, "count"}}, {}}), &source);
        }
        for (const StringRef& string : strings)
            for (const std::string& former : string.source->keys) byKey_.emplace(former, string.source);
    }

    Result<ImportPlan> plan(const Records& records) && {
        std::map<std::string, std::string> tags;
        for (const Record& record : records.all) tags.try_emplace(record.language);
        const bool hasSeveral = tags.size() - tags.count("") > 1;
        for (auto& [written, tag] : tags) {
            const std::string& named =
                written.empty() || (!hasSeveral && !options_.language.empty()) ? options_.language : written;
            if (named.empty()) continue;
            const auto canonical = canonicalTag(named);
            if (!canonical) return failure("unknown-language", options_.fileName, canonical.error());
            tag = ownTag(*canonical);
            if (const std::string own = ownTag(canonicalTag(written).value_or(tag));
                QLocale(qs(own)).language() != QLocale(qs(tag)).language())
                return failure("wrong-language", options_.fileName,
                               "The file is in " + inQuotes(own) + ", not " + inQuotes(tag) + ".");
        }
        const std::string only = options_.language.empty() ? "" : ownTag(canonicalTag(options_.language).value_or(""));
        plan_.problems = records.problems;
        // Keys first, so that a row that only has the same words never beats one that has the key.
        for (const bool byKey : {true, false}) {
            for (const Record& record : records.all) {
                const std::string& tag = tags[record.language];
                if (record.text.empty() || byKey_.contains(record.key) != byKey || (!only.empty() && tag != only))
                    continue;
                if (const auto refusal = matches(record) ? refusalOf(tag, record) : std::nullopt)
                    return tl::unexpected(*refusal);
                take(record, tag);
            }
        }
        return std::move(plan_);
    }

private:
    /// `uk-UA` is the project's `uk`, since that is where it is most spoken; `pt-PT` is not its `pt`.
    [[nodiscard]] std::string ownTag(const std::string& tag) const {
        const std::vector<Language>& languages = compiled_.schema->languages;
        const auto has = [&](const std::string& one) {
            return std::ranges::find(languages, one, &Language::tag) != languages.end();
        };
        const std::string bare = tag.substr(0, tag.find('-'));
        return !has(tag) && has(bare) && QLocale(qs(bare)).name() == qs(tag).replace('-', '_') ? bare : tag;
    }

    [[nodiscard]] const Locale* localeOf(const std::string& tag) const {
        const auto found = std::ranges::find(compiled_.locales, tag, &Locale::tag);
        return found == compiled_.locales.end() ? nullptr : found->get();
    }

    [[nodiscard]] std::optional<Finding> refusalOf(const std::string& tag, const Record& record) const {
        if (tag.empty())
            return Finding::error("no-language", options_.fileName,
                                  "The file does not say which language it is in. Name the language.", record.line);
        if (tag == compiled_.schema->languages[0].tag)
            return Finding::error("wrong-language", options_.fileName,
                                  "The file is in the source language. Only translations are imported.", record.line);
        const Locale* locale = localeOf(tag);
        if (!locale) return std::nullopt;
        const auto& error = locale->file->error;
        return error ? std::optional(Finding::of(*error, locale->path)) : std::nullopt;
    }

    [[nodiscard]] bool matches(const Record& record) const {
        return byKey_.contains(record.key) ||
               (record.isNativePlural ? byPlural_ : bySource_).contains(record.source.value_or(""));
    }

    void take(const Record& record, const std::string& tag) {
        if (const auto found = byKey_.find(record.key); found != byKey_.end()) {
            update(record, tag, *found->second, true);
            return;
        }
        const auto [first, last] =
            (record.isNativePlural ? byPlural_ : bySource_).equal_range(record.source.value_or(""));
        for (auto match = first; match != last && !taken_.contains({tag, match->second, false}); ++match)
            update(record, tag, *match->second, false);
        const std::string name = record.key.empty() ? record.source.value_or("") : record.key;
        if (first == last && unmatched_.insert(name).second) plan_.unmatched.push_back(name);
    }

    static std::string textFor(const Record& record, const SourceText& source, std::string_view before) {
        if (record.isNativePlural)
            return renameInMessage(record.text, {{{"count", pluralArgumentOf(source.text)}}, {}});
        if (!record.isFlutter || !source.isMessage()) return record.text;
        // The dialect spells some things otherwise, which is no change.
        return toFlutter(std::string(before), true).value_or("") == record.text ? std::string(before)
                                                                                : fromFlutter(record.text);
    }

    void update(const Record& record, const std::string& tag, const SourceText& source, bool isByKey) {
        const auto warn = [&](const char* code, const std::string& message) {
            plan_.problems.push_back({{Severity::Warning, code, "", message}, options_.fileName, record.line});
        };
        if (!taken_.emplace(tag, &source, isByKey).second) {
            warn("duplicate-key", inQuotes(record.key) + " is in the file twice. The first is taken.");
            return;
        }
        if (!isByKey && taken_.contains({tag, &source, true})) return;
        const Locale* locale = localeOf(tag);
        const auto old = locale ? locale->find(source) : std::nullopt;
        const std::string before(old ? old->text : "");
        const std::string text = textFor(record, source, before);
        const std::string oldState = stateOf(source, old);
        const std::string state = isByKey ? record.state : "draft";
        const bool knowsSource = record.source && !record.isNativePlural && *record.source != record.key;
        const std::string made = knowsSource && !isSameText(record.source.value_or(""), source.text)
                                     ? record.source.value_or("")
                                     : source.text;
        const bool isDone = oldState == "translated" || oldState == "reviewed";
        const bool confirms =
            made == source.text && (state == "reviewed" ? oldState != state : state == "translated" && !isDone);
        if ((isSameText(before, text) && !confirms) || (!isByKey && isDone)) {
            ++plan_.unchanged;
            return;
        }
        if (const auto parsed = source.isMessage() ? parseMessage(text) : Json(); !parsed)
            warn("bad-text", inQuotes(source.key()) + " has a mistake. " + parsed.error());
        const std::string key(old ? old->key : source.key());
        plan_.patches[locale ? locale->path : "locales/" + tag + ".json"][key] =
            entryWith(locale ? locale->file->entry(key) : Json(), text, made, state);
        plan_.updates.push_back(
            {tag, source.key(), before, text, stateOf(source, Translation{key, text, made, state})});
    }

    const Compiled& compiled_;
    const ReadOptions& options_;
    std::unordered_map<std::string, const SourceText*> byKey_;
    std::multimap<std::string, const SourceText*> bySource_;
    std::multimap<std::string, const SourceText*> byPlural_;
    std::set<std::tuple<std::string, const SourceText*, bool>> taken_; ///< language, text, and whether by key
    std::set<std::string> unmatched_;
    ImportPlan plan_;
};

} // namespace

void ImportPlan::applyTo(Project& project) const {
    for (const auto& [path, patch] : patches) {
        if (!project.find(path)) project.put(path, {{"strings", Json::object()}});
        project.patch(path, patch);
    }
}

Result<ImportPlan> planImport(const Compiled& compiled, const Records& records, const ReadOptions& options) {
    return Importer(compiled, options).plan(records);
}

} // namespace befall
