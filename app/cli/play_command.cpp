#include "app/cli/chronicle.h"
#include "app/cli/narrator.h"
#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "app/cli/source.h"
#include "model/project/disk.h"
#include "model/project/encoding.h"
#include "runtime/base/names.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace befall::cli {
namespace {

Result<LoadedSave> begin(const Options& options, const std::shared_ptr<const Rules>& rules, const Listener& listener) {
    if (options.load.empty()) {
        Start start = startFrom(options, *rules);
        start.listener = listener;
        return LoadedSave{World(rules, start), {}, {}};
    }
    const auto bytes = readBytes(qs(options.load));
    if (!bytes) return tl::unexpected(bytes.error());
    LoadedSave loaded = loadWorld(rules, toUtf8(*bytes));
    if (loaded.world) loaded.world->listen(listener);
    return loaded;
}

void playWithPerson(World& world, Narrator& narrator, const Player& player, std::int64_t turns) {
    for (std::int64_t turn = 0; narrator.ask(player) && turn < turns && !world.state().ended; ++turn)
        if (!player.step(world)) break;
}

} // namespace

int play(const Options& options) {
    const auto rules = loadRules(options.source);
    if (!rules) return refuse(rules.error(), options.json);
    const Player player = playerFrom(options, **rules);
    const Index language = languageFrom(options, (*rules)->schema());
    Chronicle chronicle(language);
    JsonChronicle jsonChronicle(language);
    auto begun = begin(options, *rules, [&](const World& played, const Entry& entry) {
        if (options.json)
            jsonChronicle.tell(played, entry);
        else
            chronicle.tell(played, entry);
    });
    if (!begun) return refuse({begun.error()}, options.json);
    std::optional<World>& started = begun->world;
    if (!started) return refuse({Finding::of(begun->error, options.load)}, options.json);
    World& world = *started;
    for (const Dropped& dropped : begun->dropped)
        std::cerr << printable("Dropped the " + dropped.what + ' ' + dropped.id + ". " + dropped.message) << '\n';

    Narrator narrator(world, language);
    if (options.player.empty() && !options.json && isatty(0) != 0 && isatty(1) != 0) {
        playWithPerson(world, narrator, player, options.turns);
    } else {
        if (options.load.empty()) player.answerOffers(world);
        player.play(world, options.turns);
    }
    if (options.json)
        jsonChronicle.finish(world, begun->dropped);
    else
        chronicle.summarize(world);
    for (const Fault& fault : world.journal().faults) printFault(fault);
    if (!options.save.empty())
        if (const auto saved = writeBeside(options.source, options.save, saveWorld(world).dump() + '\n'); !saved)
            return refuse({saved.error()});
    return world.journal().faults.empty() ? fine : hasErrors;
}

} // namespace befall::cli
