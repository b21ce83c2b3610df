#include "model/editor/translate/typo_only.h"

namespace befall {

void TypoOnly::refresh() {
    const bool hadAny = !patches_.empty();
    patches_.clear();
    const Json& saved = valueAt(document().saved(), address_);
    const Json& now = valueAt(project(), address_);
    const std::vector<SourceText> texts = now.is_string() && now != saved && !compiled().locales.empty()
                                              ? sourceTextsOf(address_.file, project().json(address_.file))
                                              : std::vector<SourceText>();
    const auto source = std::ranges::find(texts, address_.pointer, &SourceText::pointer);
    for (const std::string& path : source == texts.end() ? std::vector<std::string>() : project().filesIn("locales")) {
        const FilePtr locale = project().find(path);
        const auto translation = translationIn(*locale, *source);
        // One that was outdated before this change has more than a typo to catch up with.
        if (translation && translation->isOutdated(*source) &&
            (!saved.is_string() || translation->source == saved.get<std::string>()))
            (patches_[path][std::string(translation->key)] = locale->entry(translation->key))["source"] = source->text;
    }
    if (hadAny || !patches_.empty()) Q_EMIT changed();
}

void TypoOnly::keepCurrent() {
    document().apply(tr("Typo only"), {}, [&](Document::Draft& draft) {
        for (const auto& [path, patch] : patches_) draft.project.patch(path, patch);
    });
}

} // namespace befall
