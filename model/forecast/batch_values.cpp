#include "model/forecast/batch_values.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

namespace befall {
namespace {

/// The values that one series has across the runs, if they are few.
struct FewValues {
    struct Group {
        Value value = 0;
        Index count = 0;
        Index firstRun = 0;
    };
    std::array<Group, 3> groups;
    std::size_t size = 0; ///< 0 if they are many
    double sum = 0;
    Index changes = 0; ///< since they were found

    void find(std::span<const Value> values) {
        size = 0;
        for (Index run = 0; run < values.size(); ++run) {
            std::size_t group = 0;
            while (group < size && groups[group].value != values[run]) ++group;
            if (group == groups.size()) {
                size = 0;
                return;
            }
            if (group == size) groups[size++] = {values[run], 0, run};
            ++groups[group].count;
        }
        sum = std::accumulate(values.begin(), values.end(), 0.0);
    }
};

} // namespace

void BatchValues::note(Index run, Index turn, Index firstSeries, std::span<const Value> values) {
    auto& [room, count] = changes_[turn];
    if (room.size() < count + values.size()) room.resize(count + values.size());
    Change* next = &room[count];
    Value* const latest = &latest_[firstSeries];
    constexpr Index block = 8;
    for (Index first = 0; first < values.size(); first += block) {
        const Index end = std::min(first + block, sizeOf(values));
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are equal values, which is enough
        if (turn > 0 && end == first + block && std::memcmp(&values[first], latest + first, sizeof(Value) * block) == 0)
            continue;
        for (Index i = first; i < end; ++i) {
            *next = {firstSeries + i, run, values[i]};
            next += turn == 0 || values[i] != latest[i] ? 1 : 0;
            latest[i] = values[i];
        }
    }
    count = static_cast<std::size_t>(next - room.data());
}

std::vector<double> BatchValues::pour(std::span<Histogram> histograms, Index firstRun, Index count) {
    std::vector<Value> values(latest_.size() * count);
    std::vector<FewValues> few(latest_.size());
    std::vector<double> sums;
    sums.reserve(histograms.size());
    for (Changes& changes : changes_) {
        for (const Change& change : std::span(changes.room).first(changes.count)) {
            values[(std::size_t{change.series} * count) + change.run - firstRun] = change.value;
            ++few[change.series].changes;
        }
        changes.count = 0;
        for (std::size_t series = 0; series < few.size(); ++series) {
            const std::span own(&values[series * count], count);
            FewValues& found = few[series];
            if (found.changes > 0) found.find(own);
            found.changes = 0;
            Histogram& histogram = histograms[sums.size()];
            for (const FewValues::Group& group : std::span(found.groups).first(found.size))
                histogram.add(group.value, group.count, firstRun + group.firstRun);
            sums.push_back(found.size > 0 ? found.sum : histogram.add(own, firstRun));
        }
    }
    return sums;
}

} // namespace befall
