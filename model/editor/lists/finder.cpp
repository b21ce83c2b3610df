#include "model/editor/lists/finder.h"

#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/editor/forms/catalog.h"

namespace befall {
namespace {

constexpr qsizetype mostFound = 50;

/// Lower is better: the whole name, its start, a part of it, and last, something else about the thing.
int fitOf(const QString& name, const QString& words) {
    const qsizetype at = name.indexOf(words, 0, Qt::CaseInsensitive);
    if (at != 0) return at > 0 ? 2 : 3;
    return name.size() == words.size() ? 0 : 1;
}

} // namespace

QVariantList Finder::events(const QString& words) const {
    const QString wanted = words.trimmed();
    std::array<std::vector<const EventIndex::Entry*>, 4> byFit;
    for (const auto& event : document().events().matching(wanted))
        byFit.at(static_cast<std::size_t>(fitOf(event->title, wanted))).push_back(event.get());
    QVariantList options;
    for (const auto& found : byFit)
        for (const EventIndex::Entry* event : found)
            if (options.size() < mostFound)
                options.append(
                    option(event->address, event->title,
                           event->group.isEmpty() ? tr("event") : Wording::fromId(event->group.toStdString()),
                           lookOf(project(), {event->file, ""}).icon));
    return options;
}

QVariantList Finder::things() const {
    QVariantList options;
    const auto add = [&](const auto& table, const QString& sort, const QString& icon) {
        for (const Named& named : table)
            if (!named.pointer.empty())
                options.append(option(addressText({headFile, named.pointer}), Wording::label(schema(), named),
                                      sort + " · " + qs(named.id), icon));
    };
    add(schema().variables, tr("variable"), "hash");
    add(schema().formulas, tr("formula"), "sigma");
    add(schema().pools, tr("pool"), "layers");
    add(schema().texts, tr("shared text"), "scroll-text");
    add(schema().properties, tr("property"), "settings");
    if (const auto& declared = schema().declaredSignals) add(*declared, tr("signal"), "radio");
    add(schema().enums, tr("list"), "tag");
    add(schema().kinds, tr("people or things"), "users");
    for (const Enum& one : schema().enums) add(one.values, qs(one.id), "tag");
    for (const Kind& one : schema().kinds) add(one.fields, qs(one.id), "user");
    for (const std::string& file : project().filesIn("scenarios"))
        options.append(option(addressText({file, ""}), Wording::place(document(), {file, ""}), tr("scenario"), "map"));
    return options;
}

QVariantList Finder::anything(const QString& words, const QVariantList& commands) const {
    const QString wanted = words.trimmed();
    if (wanted.isEmpty()) return events({}).mid(0, 5) + commands;
    QVariantList found = events(wanted) + Catalog::filtered(things(), wanted) + Catalog::filtered(commands, wanted);
    QVariantList comments;
    for (const Thread& thread : document().events().threads())
        for (const Comment& comment : thread.comments)
            if (!thread.card.file.empty() && qs(comment.text).contains(wanted, Qt::CaseInsensitive))
                comments.append(
                    option(addressText(thread.card), qs(comment.text).simplified(), tr("comment"), "message-square"));
    found += comments;
    std::ranges::stable_sort(found, {},
                             [&](const QVariant& one) { return fitOf(one.toMap()["label"].toString(), wanted); });
    return found.mid(0, mostFound);
}

} // namespace befall
