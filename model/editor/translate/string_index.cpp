#include "model/editor/translate/string_index.h"

#include "model/project/change.h"

namespace befall {

bool StringIndex::update(const Document& document) {
    std::vector<std::shared_ptr<const Chapter>> chapters;
    const bool hasOtherNames = assignIfChanged(names_, document.compiled().names);
    if (hasOtherNames) byFile_.erase(headFile);
    const auto add = [&](const std::string& file, const FilePtr& content) {
        if (const std::size_t i = chapters.size();
            !hasOtherNames && i < chapters_.size() && chapters_[i]->content == content && chapters_[i]->file == file) {
            chapters.push_back(chapters_[i]);
            return;
        }
        std::shared_ptr<const Chapter>& known = byFile_[file];
        if (!known || known->content != content) {
            Chapter chapter{file, content, {}};
            std::vector<SourceText> sources = sourceTextsOf(file, content->json(), document.project().format());
            if (file == headFile) std::ranges::transform(names_, std::back_inserter(sources), sourceTextOfName);
            for (SourceText& source : sources) {
                if (!source.counts()) continue;
                const Address address{file, source.pointer};
                const QString text = qs(source.text);
                const QString folded =
                    (qs(source.key() + '\n' + stringIn(content->json(), "title") + '\n') + text).toCaseFolded();
                chapter.items.push_back(
                    {std::move(source), addressText(address), folded.toStdString(), wordSetOf(text)});
            }
            chapter.items.shrink_to_fit();
            known = std::make_shared<const Chapter>(std::move(chapter));
        }
        chapters.push_back(known);
    };
    for (const auto& event : document.events().entries()) add(event->file, event->content);
    if (const FilePtr head = document.project().find(headFile)) add(headFile, head);
    for (const std::string& file : document.project().filesIn("scenarios")) add(file, document.project().find(file));
    if (chapters == chapters_) return false;
    chapters_ = std::move(chapters);
    ++version_;
    std::erase_if(byFile_, [&](const auto& known) { return !document.project().find(known.first); });
    return true;
}

const StringIndex::Item* StringIndex::find(const Address& address) const {
    const auto chapter = byFile_.find(address.file);
    if (chapter == byFile_.end()) return nullptr;
    const auto item = std::ranges::find(chapter->second->items, addressText(address), &Item::key);
    return item == chapter->second->items.end() ? nullptr : &*item;
}

} // namespace befall
