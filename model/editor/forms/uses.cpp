#include "model/editor/forms/uses.h"

#include "model/editor/document/wording.h"

namespace befall {
namespace {

QString howItIsUsed(const Use& use) {
    if (use.access == Access::Jump) return Uses::tr("goes to it");
    if (use.isInKey && use.access == Access::Write) return Uses::tr("costs");
    if (use.access == Access::Fire) return use.subject == Subject::Signal ? Uses::tr("sends") : Uses::tr("starts");
    if (use.access == Access::Write) return use.subject == Subject::Path ? Uses::tr("cancels") : Uses::tr("writes");
    if (!use.argument.empty()) return Uses::tr("shows");
    return use.subject == Subject::Pool ? Uses::tr("is in it") : Uses::tr("reads");
}

} // namespace

void Uses::refresh() {
    if (!assignIfChanged(shown_, address_) && document().isCompiling()) return; // it is asked again when done
    std::vector<Mention> mentions = mentionsOf(compiled(), identityAt(project(), address_));
    if (address_.pointer.empty())
        std::erase_if(mentions, [&](const Mention& one) { return one.file == address_.file; });
    const auto repeats = std::ranges::unique(
        mentions, {}, [](const Mention& one) { return std::tie(one.file, one.use->pointer, one.use->access); });
    mentions.erase(repeats.begin(), repeats.end());
    const auto readers =
        std::ranges::stable_partition(mentions, [](const Mention& one) { return one.use->access != Access::Read; });
    const auto reading = static_cast<int>(readers.size());
    summary_ = tr("Changed or started in %n place(s)", nullptr, static_cast<int>(mentions.size()) - reading) + " · " +
               tr("read in %n place(s)", nullptr, reading);
    QStringList keys;
    keys.reserve(std::ssize(mentions));
    for (const Mention& one : mentions) keys.append(addressText({one.file, one.use->pointer}));
    // The mentions point into what was compiled, so that is kept with them.
    rows_.assign(keys, [this, mentions = std::move(mentions), kept = document().snapshot().compiled](int row) {
        const auto& [file, use] = mentions[static_cast<std::size_t>(row)];
        const Address at{file, use->pointer};
        return UseRow{addressText(at), Wording::place(document(), at), howItIsUsed(*use), use->access != Access::Read};
    });
    Q_EMIT changed();
}

} // namespace befall
