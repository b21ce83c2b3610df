#include "model/editor/document/event_index.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "runtime/base/fields.h"

namespace befall {
namespace {

std::string idIn(const EventIndex::Entry& entry) {
    return entry.content->error ? stemOf(entry.file) : stringIn(entry.content->json(), "id");
}

} // namespace

QString sortKeyOf(const QString& words) {
    constexpr qsizetype digits = 8;
    QString key = words.toCaseFolded();
    for (qsizetype end = key.size(); end > 0; --end) {
        qsizetype start = end;
        while (start > 0 && key.at(start - 1).isDigit()) --start;
        if (start == end) continue;
        key.insert(start, QString(std::max<qsizetype>(0, digits - (end - start)), '0'));
        end = start + 1;
    }
    return key;
}

bool EventIndex::Entry::holds(const QStringList& wanted, const QString& comments) const {
    if (words.isEmpty()) {
        std::string all = groupOf(file) + ' ' + stemOf(file) + ' ' + stringIn(content->json(), "pool");
        for (const Json& tag : listIn(content->json(), "tags")) all += ' ' + typedText(tag).toStdString();
        for (const SourceText& text : sourceTextsOf(file, content->json())) all += ' ' + text.text;
        eachField(content->json(), owners::Event, "",
                  [&](const FieldSpec& field, const Json& note, const std::string& /*pointer*/) {
                      if (field.key == "note") all += ' ' + sourceOf(note);
                  });
        words = (title + ' ' + qs(all)).toCaseFolded();
    }
    const std::string status = stringIn(content->json(), "status");
    return std::ranges::all_of(wanted, [&](const QString& word) {
        return word.startsWith("is:") ? word.sliced(3) == qs(status.empty() ? "ready" : status)
                                      : words.contains(word) || comments.contains(word);
    });
}

void EventIndex::update(const Project& project, const std::vector<std::string>& changed) {
    std::erase_if(entries_, [&](const auto& entry) {
        if (!std::ranges::binary_search(changed, entry->file)) return false;
        const auto [first, last] = filesById_.equal_range(idIn(*entry));
        filesById_.erase(std::find_if(first, last, [&](const auto& one) { return one.second == entry->file; }));
        return true;
    });
    const auto kept = std::ssize(entries_);
    for (const std::string& path : changed) {
        const FilePtr file = path.starts_with("events/") ? project.find(path) : nullptr;
        if (!file) continue;
        const QString title = file->error ? Wording::fromId(stemOf(path)) : Wording::title(file->json());
        entries_.push_back(std::make_shared<const Entry>(
            Entry{path, file, addressText({path, ""}), qs(groupOf(path)), title, sortKeyOf(title)}));
        filesById_.emplace(idIn(*entries_.back()), path);
    }
    const auto comesFirst = [](const auto& a, const auto& b) {
        return std::tie(a->group, a->order, a->file) < std::tie(b->group, b->order, b->file);
    };
    if (std::ssize(entries_) == kept + 1) {
        std::ranges::rotate(std::upper_bound(entries_.begin(), entries_.end() - 1, entries_.back(), comesFirst),
                            entries_.end() - 1, entries_.end());
    } else if (std::ssize(entries_) > kept) {
        std::sort(entries_.begin() + kept, entries_.end(), comesFirst);
        std::ranges::inplace_merge(entries_, entries_.begin() + kept, comesFirst);
    }
}

EventIndex::Entries EventIndex::matching(const QString& filter) const {
    const QStringList wanted = filter.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    if (wanted.isEmpty()) return entries_;
    Entries found;
    std::ranges::copy_if(entries_, std::back_inserter(found),
                         [&](const auto& entry) { return entry->holds(wanted, commentWords_.value(entry->address)); });
    return found;
}

void EventIndex::setThreads(std::vector<Thread> threads) {
    threads_ = std::move(threads);
    commented_.clear();
    commentWords_.clear();
    for (const Thread& thread : threads_) {
        if (!thread.isDone) commented_.insert({thread.place, thread.card});
        for (const Comment& comment : thread.comments)
            commentWords_[addressText({thread.card.file, ""})] += ' ' + qs(comment.text).toCaseFolded();
    }
}

bool EventIndex::hasOpenComment(const Address& place, bool orBelow) const {
    const auto next = commented_.lower_bound(place);
    return next != commented_.end() && (orBelow ? next->file == place.file : *next == place);
}

std::string EventIndex::fileOf(const std::string& id) const {
    const auto [first, last] = filesById_.equal_range(id);
    // Of two that share an id, it belongs to the file that is named after it.
    const auto named = std::find_if(first, last, [&](const auto& one) { return stemOf(one.second) == id; });
    return first == last ? "" : (named == last ? first : named)->second;
}

QStringList EventIndex::groups() const {
    QStringList names;
    for (auto entry = entries_.begin(); entry != entries_.end();
         entry = std::ranges::upper_bound(entry, entries_.end(), names.back(), std::less(), &Entry::group))
        names.append((*entry)->group);
    names.removeAll("");
    return names;
}

} // namespace befall
