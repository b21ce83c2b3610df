#include "model/editor/lists/word_tally.h"

#include "model/text/word_count.h"

namespace befall {

void WordTally::refresh() {
    worker_.start([this, compiled = document().snapshot().compiled](const std::atomic<bool>& cancelled) {
        std::size_t total = 0;
        for (const auto& [path, unit] : compiled->units) {
            if (cancelled) break;
            const auto [known, isNew] = counted_.try_emplace(unit->file);
            if (isNew)
                for (const SourceText& text : unit->texts) known->second += wordCountOf(text.text);
            total += known->second;
        }
        if (counted_.size() > compiled->units.size() + 64)
            std::erase_if(counted_, [](const auto& one) { return one.first.use_count() == 1; });
        return [this, total] {
            if (assignIfChanged(count_, static_cast<int>(total))) Q_EMIT changed();
        };
    });
}

} // namespace befall
