#include "runtime/world/watches.h"

namespace befall {

void Watches::add(Index reaction, Index entity) {
    stale.push_back(size());
    watches_.push_back({reaction, entity});
}

void Watches::beginLook(Index watch) {
    ++looks;
    ++watches_[watch].version;
    watches_[watch].stale = false;
}

void Watches::markStale(Index watch) {
    if (watches_[watch].stale) return;
    watches_[watch].stale = true;
    stale.push_back(watch);
}

[[gnu::noinline]] void Watches::subscribe(std::vector<Readers>& lists, Index key, Index watch) {
    if (key >= lists.size()) lists.resize(key + 1);
    Readers& readers = lists[key];
    const Reader reader{watch, watches_[watch].version};
    if (!readers.empty() && readers.back().watch == watch) {
        readers.back() = reader;
        return;
    }
    if (readers.size() == readers.capacity()) {
        std::erase_if(readers, [&](const Reader& old) { return old.version != watches_[old.watch].version; });
        readers.reserve(readers.size() * 2); // or a list that stays nearly full would be swept at every read
    }
    readers.push_back(reader);
}

[[gnu::noinline]] void Watches::notify(Readers& readers) {
    for (const Reader& reader : readers)
        if (reader.version == watches_[reader.watch].version) markStale(reader.watch);
    readers.clear();
}

} // namespace befall
