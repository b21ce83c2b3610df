#include "model/editor/team/change_row.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/rows.h"
#include "model/editor/document/wording.h"
#include "model/versions/difference_words.h"
#include "model/words/prose.h"

namespace befall {

void showDifferences(Rows& rows, const std::shared_ptr<const Differences>& differences,
                     const std::shared_ptr<const Project>& now, const std::shared_ptr<const Compiled>& compiled) {
    QStringList keys;
    for (const Difference& one : differences->all) keys.append(qs(one.key()));
    rows.refill(std::move(keys), [=](int row) {
        constexpr std::array<std::pair<const char*, const char*>, 4> looks = {
            {{"gain", "plus"}, {"loss", "minus"}, {"plain", "tag"}, {"plain", "pencil"}}};
        const Difference& one = differences->all[static_cast<std::size_t>(row)];
        const DifferenceWords words(one, *now, {*compiled->schema, titlesIn(*now, *compiled), Wording::narrator()});
        const Address field = one.sort == "translation" ? one.thing.child("strings").child(one.path)
                                                        : Address{one.thing.file, one.thing.pointer + one.pointer};
        const auto [tone, icon] = looks.at(static_cast<std::size_t>(one.change));
        return DifferenceRow{qs(one.key()),
                             one.change == Difference::Change::Removed ? "" : addressText(field),
                             qs(words.place),
                             qs(words.what),
                             qs(words.before).simplified(),
                             qs(words.after).simplified(),
                             tone,
                             icon};
    });
}

} // namespace befall
