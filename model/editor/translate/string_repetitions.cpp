#include "model/editor/translate/string_repetitions.h"

#include "model/translate/argument_names.h"

namespace befall {

StringRepetitions::Standing StringRepetitions::standingOf(const SourceText& other, std::string_view text,
                                                          const File& locale) {
    const std::optional<Translation> theirs = translationIn(locale, other);
    if (!theirs || theirs->isOutdated(other)) return Standing::Unfinished;
    if (theirs->text == text || theirs->state == "reviewed" ||
        member(*theirs->entry, "dismissed").contains("different-translations"))
        return Standing::Settled;
    return theirs->state == "draft" ? Standing::Unfinished : Standing::Different;
}

bool StringRepetitions::describe(const StringIndex::Item& item, const File& locale) {
    if (assignIfChanged(foundFor_, std::pair(item.key, list().index().version()))) {
        others_.clear();
        for (const auto& chapter : list().index().chapters())
            for (const StringIndex::Item& other : chapter->items)
                if (other.source.text == item.source.text && &other != &item && other.source.isMessage() &&
                    item.source.isMessage())
                    others_.emplace_back(chapter, &other);
    }
    const std::optional<Translation> own = translationIn(locale, item.source);
    std::map<Standing, int> counts;
    for (const auto& [chapter, other] : others_)
        if (own && !own->isOutdated(item.source)) ++counts[standingOf(other->source, own->text, locale)];
    const bool hasOtherCount = assignIfChanged(unfinished_, counts[Standing::Unfinished]);
    return assignIfChanged(different_, counts[Standing::Different]) || hasOtherCount;
}

int StringRepetitions::fill() {
    document().catchUp();
    const FilePtr file = locale();
    const auto own = file && list().current() ? translationIn(*file, list().current()->source) : std::nullopt;
    if (!own || unfinished_ + different_ == 0) return 0;
    const std::string text(own->text);
    const ArgumentNames names(compiled());
    File::Patch patch;
    for (const auto& [chapter, other] : others_) {
        const SourceText& source = other->source;
        // It may agree with a role that the other event lacks.
        if (standingOf(source, text, *file) != (unfinished_ > 0 ? Standing::Unfinished : Standing::Different) ||
            !names.fits({&chapter->file, &source}, text))
            continue;
        const std::string key = entryKeyIn(*file, source);
        patch[key] = entryWith(file->entry(key), text, source.text, own->state == "draft" ? "draft" : "");
    }
    document().apply(tr("Fill in repetitions"), {},
                     [&](Document::Draft& draft) { draft.project.patch(list().localePath(), patch); });
    return static_cast<int>(patch.size());
}

} // namespace befall
