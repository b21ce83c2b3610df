#include "runtime/world/watches.h"

#include <algorithm>

namespace befall {

void Watches::add(Index reaction, Index entity) {
    stale.push_back(size());
    watches_.push_back({reaction, entity});
}

void Watches::beginLook(Index watch) {
    ++looks;
    ++watches_[watch].version;
    watches_[watch].stale = false;
    if (readers_.size() >= nextSweep_) sweep();
}

void Watches::markStale(Index watch) {
    if (watches_[watch].stale) return;
    watches_[watch].stale = true;
    stale.push_back(watch);
}

void Watches::subscribe(std::vector<Index>& lists, Index key, Index watch) {
    if (key >= lists.size()) lists.resize(key + 1);
    const Index version = watches_[watch].version;
    if (Reader& latest = readers_[lists[key]]; lists[key] != 0 && latest.watch == watch) {
        latest.version = version;
        return;
    }
    readers_.push_back({watch, version, lists[key]});
    lists[key] = sizeOf(readers_) - 1;
}

[[gnu::noinline]] void Watches::notify(Index& list) {
    const std::ptrdiff_t before = std::ssize(stale);
    for (; list != 0; list = readers_[list].earlier)
        if (const Reader& reader = readers_[list]; reader.version == watches_[reader.watch].version)
            markStale(reader.watch);
    std::reverse(stale.begin() + before, stale.end());
}

[[gnu::noinline]] void Watches::sweep() {
    std::vector<Reader> kept(1);
    kept.reserve(readers_.size());
    for (std::vector<Index>* lists : {&cells_, &topics_}) {
        for (Index& list : *lists) {
            const Index first = sizeOf(kept);
            for (; list != 0; list = readers_[list].earlier)
                if (const Reader& reader = readers_[list]; reader.version == watches_[reader.watch].version)
                    kept.push_back({reader.watch, reader.version, sizeOf(kept) + 1});
            if (kept.size() == first) continue;
            kept.back().earlier = 0;
            list = first;
        }
    }
    readers_ = std::move(kept);
    constexpr std::size_t leastRoom = 1024;
    nextSweep_ = (readers_.size() * 2) + cells_.size() + leastRoom;
}

void Watches::renumber(std::span<const Index> entities, std::span<const Index> cells) {
    std::vector<Index> numbers;
    std::vector<Watch> kept;
    for (Watch& watch : watches_) {
        numbers.push_back(sizeOf(kept));
        if (entities[watch.entity] == noIndex)
            ++watch.version;
        else
            kept.emplace_back(watch).entity = entities[watch.entity];
    }
    std::vector<Index> lists;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell)
        if (cells[cell] != noIndex) lists.push_back(cells_[cell]);
    cells_ = std::move(lists);
    sweep();
    for (Reader& reader : std::span(readers_).subspan(1)) reader.watch = numbers[reader.watch];
    watches_ = std::move(kept);
}

} // namespace befall
