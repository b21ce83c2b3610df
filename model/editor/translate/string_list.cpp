#include "model/editor/translate/string_list.h"

#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/text/forms.h"
#include "model/text/locale_data.h"
#include "model/translate/strings.h"

namespace befall {

void StringList::componentComplete() {
    connect(&singleton<Navigation>(), &Navigation::revealing, this, &StringList::reveal);
    connect(&document(), &Document::loaded, this, [this] { isStale_ = true; });
    connect(&document(), &Document::focusChanged, this, [this] {
        if (!isActive()) return;
        if (document().focus().language != tag_) refresh();
        rows_.update();
        Q_EMIT moved(rows_.indexOfKey(addressText(document().focus().text)));
    });
    View::componentComplete(); // last, since it selects the first string
}

void StringList::reveal(const QString& address) {
    const Address field = addressFrom(address);
    if (!field.file.starts_with("locales/")) {
        if (document().isForTranslator()) revealNear(field);
        return;
    }
    const std::string key = entryKeyOf(field.pointer).value_or("");
    filter_.clear();
    setLanguage(qs(canonicalTag(stemOf(field.file)).value_or("")));
    setShow("all");
    for (const auto& chapter : index_.chapters())
        for (const StringIndex::Item& item : chapter->items)
            if (std::ranges::count(item.source.keys, key) > 0) select(item.key);
}

/// The first string at or below the field, or else below what holds that.
void StringList::revealNear(Address field) {
    filter_.clear();
    setShow("all");
    const auto chapter = std::ranges::find(index_.chapters(), field.file, &StringIndex::Chapter::file);
    if (chapter == index_.chapters().end() || (*chapter)->items.empty()) return;
    const auto isBelow = [&](const StringIndex::Item& item) {
        return (item.source.pointer + '/').starts_with(field.pointer + '/');
    };
    while (std::ranges::none_of((*chapter)->items, isBelow)) field = field.parent();
    select(std::ranges::find_if((*chapter)->items, isBelow)->key);
}

void StringList::select(const QString& address) {
    Focus focus = document().focus();
    focus.text = addressFrom(address);
    focus.language = tag_;
    document().setFocus(focus);
}

void StringList::step(int by) {
    const int direction = by < 0 ? -1 : 1;
    const int from = rows_.indexOfKey(addressText(document().focus().text));
    for (int row = std::clamp(from + by, 1, std::max(1, rows_.count() - 1)); row > 0 && row < rows_.count();
         row += direction) {
        if (addressFrom(rows_.keys()[row]).file.empty()) continue;
        select(rows_.keys()[row]);
        return;
    }
}

void StringList::setLanguage(const QString& tag) {
    Focus focus = document().focus();
    focus.language = tag.toStdString();
    document().setFocus(focus);
}

void StringList::setFilter(const QString& filter) {
    filter_ = filter;
    setShow(show_);
}

void StringList::setShow(const QString& show) {
    show_ = show;
    isStale_ = true;
    update();
}

std::vector<const Finding*> StringList::findingsOf(const SourceText& source) const {
    std::vector<const Finding*> found;
    for (const std::string& key : source.keys)
        for (auto [one, last] = findings_.equal_range(key); one != last; ++one) found.push_back(one->second);
    return found;
}

bool StringList::fits(const StringIndex::Item& item, const File& locale, const std::vector<std::string>& words) const {
    const auto foldedIn = [&](const File& file) {
        return qs(translationIn(file, item.source).value_or(Translation()).text).toCaseFolded().toStdString();
    };
    if (assignIfChanged(item.translatedFrom, searchedMark_)) item.translated = foldedIn(locale.base());
    const bool isPatched = !words.empty() && std::ranges::any_of(item.source.keys, [&](const std::string& key) {
        return locale.patch().contains(key);
    });
    const std::string patched = isPatched ? foldedIn(locale) : "";
    if (!std::ranges::all_of(words, [&](const std::string& word) {
            return item.folded.find(word) != std::string::npos ||
                   (isPatched ? patched : item.translated).find(word) != std::string::npos;
        }))
        return false;
    if (show_ == u"all") return true;
    if (show_ == u"checks") return !findingsOf(item.source).empty();
    const std::string state = stateOf(item.source, translationIn(locale, item.source));
    if (show_ == u"unreviewed") return state == "translated";
    return show_ == u"toDo" ? state != "translated" && state != "reviewed" : state == "outdated";
}

StringItem StringList::rowOf(const StringIndex::Item& item) const {
    const QStringList parts = {tr("Title"), tr("Text"), tr("Choice"), tr("Hint"), tr("Reason"), tr("Name")};
    const FilePtr locale = project().find(path_);
    const auto translation = locale ? translationIn(*locale, item.source) : std::nullopt;
    const Address owner{item.address().file, item.source.owner};
    QString part = parts[static_cast<int>(item.source.part)];
    if (owner.parent().key() == "outcomes")
        if (const std::vector<Odds> odds = oddsOf(valueAt(project(), owner.parent().parent()));
            std::stoul(owner.key()) < odds.size())
            part = "↳ " + odds[std::stoul(owner.key())].text;
    return {.address = item.key,
            .name = qs(item.source.key()),
            .part = part,
            .source = withDirection(qs(gistOf(item.source.text)).simplified(), schema().languages[0].tag),
            .text = translation ? withDirection(qs(gistOf(std::string(translation->text))).simplified(), tag_) : "",
            .state = findingsOf(item.source).empty() ? qs(stateOf(item.source, translation)) : "check",
            .isCurrent = item.address() == document().focus().text,
            .hasComment = document().events().hasOpenComment(item.address())};
}

void StringList::list() {
    const FilePtr locale = project().find(path_);
    if (locale && (!searched_ || &searched_->base() != &locale->base())) ++searchedMark_;
    searched_ = locale;
    std::vector<std::string> words;
    for (const QString& word : filter_.toCaseFolded().split(' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    std::vector<std::pair<const StringIndex::Chapter*, const StringIndex::Item*>> lines; // a heading has no item
    QStringList keys;
    for (const auto& chapter : index_.chapters()) {
        for (const StringIndex::Item& item : chapter->items) {
            if (!locale || !fits(item, *locale, words)) continue;
            if (lines.empty() || lines.back().first != chapter.get()) {
                lines.emplace_back(chapter.get(), nullptr);
                keys.append(qs(chapter->file));
            }
            lines.emplace_back(chapter.get(), &item);
            keys.append(item.key);
        }
    }
    rows_.refill(std::move(keys), [this, lines = std::move(lines), kept = index_.chapters()](int row) {
        const auto& [chapter, item] = lines[static_cast<std::size_t>(row)];
        if (item) return rowOf(*item);
        return StringItem{.isHeading = true, .source = Wording::place(document(), {chapter->file, ""})};
    });
}

void StringList::chooseLocale() {
    const std::string before = std::exchange(path_, {});
    tag_.clear();
    for (const auto& locale : compiled().locales) {
        if (locale->file->error || !project().find(locale->path) ||
            (!path_.empty() && locale->tag != document().focus().language))
            continue;
        path_ = locale->path;
        tag_ = locale->tag;
    }
    isStale_ = isStale_ || path_ != before;
    if (checked_.get() == &compiled() && path_ == before) return;
    checked_ = document().snapshot().compiled;
    findings_.clear();
    for (const Finding* finding : checked_->findingsIn(path_))
        if (const auto key = entryKeyOf(finding->pointer)) findings_.emplace(*key, finding);
}

void StringList::refresh() {
    chooseLocale();
    const bool hasOtherTexts = index_.update(document());
    const bool listsAnew = std::exchange(isStale_, false) || hasOtherTexts;
    if (listsAnew)
        list();
    else
        rows_.update();

    const Progress& progress = compiled().progress;
    facts_ = {.sourceName = qs(nativeName(schema().languages[0].tag)),
              .name = tag_.empty() ? "" : qs(nativeName(tag_)),
              .total = progress.total,
              .checks = static_cast<int>(findings_.size())};
    for (std::size_t i = 0; i < compiled().locales.size(); ++i) {
        const Locale& locale = *compiled().locales[i];
        if (!locale.file->error)
            facts_.languages.append(
                option(qs(locale.tag), qs(nativeName(locale.tag)), Wording::percent(compiled().percentTranslated(i))));
        if (locale.path != path_) continue;
        facts_.percent = compiled().percentTranslated(i);
        facts_.toDo = progress.total - progress.locales[i].done;
        facts_.outdated = progress.locales[i].outdated;
        facts_.unreviewed = progress.locales[i].done - progress.locales[i].reviewed;
        facts_.percentReviewed = progress.locales[i].reviewed * 100 / std::max(1, progress.total);
    }
    Q_EMIT changed();
    if (!listsAnew || rows_.count() == 0) return;
    if (const int row = rows_.indexOfKey(addressText(document().focus().text)); row >= 0)
        Q_EMIT moved(row);
    else if (!document().isCompiling())
        select(rows_.keys()[1]);
}

QString StringList::addLanguage(const QString& tag) {
    const auto canonical = canonicalTag(tag.trimmed().toStdString());
    if (!canonical) return Wording::notice(canonical.error());
    const std::string file = "locales/" + *canonical + ".json";
    if (std::ranges::find(schema().languages, *canonical, &Language::tag) != schema().languages.end() ||
        project().find(file))
        return tr("The project already has this language.");
    document().apply(tr("Add language"), {}, [&](Document::Draft& draft) {
        draft.project.put(file, {{"strings", Json::object()}});
        draft.focus.language = *canonical;
        draft.focus.text = {};
    });
    return {};
}

void StringList::removeLanguage() {
    document().apply(tr("Remove language"), {}, [&](Document::Draft& draft) { draft.project.files.erase(path_); });
}

int StringList::purge() {
    document().catchUp();
    const FilePtr locale = project().find(path_);
    File::Patch removals;
    // An event that cannot be read still has its texts.
    const auto isUnreadable = [](const auto& file) { return file.second->error && !isForEditorOnly(file.first); };
    if (!locale || std::ranges::any_of(project().files, isUnreadable)) return -1;
    for (const std::string& key : unusedKeys(compiled(), *locale)) removals[key] = nullptr;
    document().apply(tr("Purge translations"), {},
                     [&](Document::Draft& draft) { draft.project.patch(path_, removals); });
    return static_cast<int>(removals.size());
}

} // namespace befall
