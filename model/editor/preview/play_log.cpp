#include "model/editor/preview/play_log.h"

#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

namespace befall {

QList<Chip> PlayLog::chipsOf(const Entry& entry) const {
    constexpr qsizetype mostChips = 12;
    QList<Chip> chips;
    const auto add = [&](const auto& items, const auto& chipOf) {
        for (const auto& item : items)
            if (chips.size() < mostChips) chips.append(chipOf(item));
    };
    for (const auto& [slot, entity] : entry.roles)
        if (std::ranges::find(entry.node->cast, slot, &Role::slot) != entry.node->cast.end())
            chips.append(roleChip(entry.node->locals[slot], entity));
    const qsizetype all = chips.size() + std::ssize(entry.changes) + std::ssize(entry.spawned) +
                          std::ssize(entry.removed) + std::ssize(entry.emitted);
    add(entry.changes, [&](const Change& change) {
        const bool isNumber = state().variableAt(world().schema(), change.place).type.isNumeric();
        return changeChip(change.place, Range(isNumber ? change.after - change.before : change.after));
    });
    add(entry.spawned, [&](Index entity) { return Chip{"+ " + nameOf(entity), "gain", "user"}; });
    add(entry.removed, [&](Index entity) { return Chip{"− " + nameOf(entity), "loss", "user"}; });
    add(entry.emitted, [&](const Signal& signal) { return Chip{qs(signal.statement->signal), "link", "radio"}; });
    if (all > chips.size()) chips.append(Chip{tr("and %1 more").arg(all - chips.size()), "plain"});
    if (const auto& roll = entry.roll; roll && (roll->low > 0 || roll->high < 100)) {
        const auto shown = [](double number) { return QString::number(std::floor(number * 10) / 10); };
        const QString rolled = QString::number(
            std::floor(roll->rolled) >= roll->low ? std::floor(roll->rolled) : std::floor(roll->rolled * 10) / 10);
        chips.append(Chip{roll->low == 0
                              ? tr("rolled %1, needed under %2").arg(rolled, shown(roll->high))
                              : tr("rolled %1, needed %2 to %3").arg(rolled, shown(roll->low), shown(roll->high)),
                          "quiet", "dices"});
    }
    return chips;
}

LogRow PlayLog::entryRow(const Entry& entry) const {
    const Node& node = *entry.node;
    LogRow row{lookOf(project(), document().addressOf(node.path)),
               sayStyled(entry.text),
               node.hidden,
               qs(node.path),
               pictureUrl(project(), node.image),
               chipsOf(entry)};
    row.title = say(entry.label.empty() ? entry.title : entry.label);
    if (row.title.isEmpty() && row.text.isEmpty()) row.title = Wording::fromId(node.id);
    if (!node.pointer.empty()) row.context = Wording::eventTitle(document(), eventOf(node).id);
    return row;
}

LogRow PlayLog::stoppedRow(const StoppedFire& stopped) const {
    const QMap<Gate, QString> reasons = {{Gate::Off, tr("it is off")},
                                         {Gate::Broken, tr("it has an error")},
                                         {Gate::Once, tr("it happens only once")},
                                         {Gate::Cooldown, tr("its cooldown has not ended")},
                                         {Gate::Open, tr("its offer is still open")},
                                         {Gate::Cast, tr("nobody fits its roles")},
                                         {Gate::When, tr("its conditions do not hold")},
                                         {Gate::Chance, tr("its chance failed")}};
    return {{addressText(document().addressOf(stopped.event->path)), "", "circle-slash", "plain"},
            withMarkup(tr("“%1” was started, but %2.")
                           .arg(Wording::eventTitle(document(), stopped.event->id), reasons[stopped.gate])),
            true};
}

void PlayLog::describe() {
    constexpr std::size_t mostEntries = 400;
    const Journal& journal = world().journal();
    std::map<double, QList<LogRow>, std::greater<>> byTurn;
    const auto add = [&](const Date& date, const QString& key, LogRow row) {
        QList<LogRow>& shown = byTurn[date.turn];
        const std::string player = preview().playerOf(date.turn);
        const QString form = player == "random" ? tr("%1 · random answers") : tr("%1 · simulated answers");
        const QString heading = player.empty() ? dateText(date) : form.arg(dateText(date));
        row.key = key;
        row.heading = shown.isEmpty() ? heading : "";
        latest_ = key;
        shown.append(row);
    };
    const bool isReplay = !preview().playerOf(preview().turn()).empty();
    sought_.clear();
    const std::size_t first = journal.log.size() - std::min(journal.log.size(), mostEntries);
    const auto stops = std::span(journal.stoppedFires).last(std::min(journal.stoppedFires.size(), mostEntries));
    auto stopped = std::ranges::lower_bound(stops, first, {}, &StoppedFire::afterEntries);
    for (std::size_t i = first; i <= journal.log.size(); ++i) {
        for (; stopped != stops.end() && stopped->afterEntries == i; ++stopped)
            add(stopped->date, QString("stop %1").arg(stopped - stops.begin()), stoppedRow(*stopped));
        if (i == journal.log.size()) break;
        const Entry& entry = journal.log[i];
        const bool isSought = isReplay && entry.date.turn == preview().turn() &&
                              document().addressOf(entry.node->path) == document().focus().node;
        if (isSought) sought_ = QString::number(i);
        if (showsHidden_ || isSought || !entry.node->hidden) add(entry.date, QString::number(i), entryRow(entry));
    }
    QList<LogRow> shown;
    for (const auto& turn : byTurn) shown += turn.second;
    rows()->assign(shown);
}

} // namespace befall
