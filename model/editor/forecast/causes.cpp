#include "model/editor/forecast/causes.h"

#include "model/analysis/logic.h"
#include "model/edit/identity.h"
#include "model/editor/document/wording.h"
#include "model/editor/forecast/forecast_wording.h"

#include <ranges>

namespace befall {
namespace {

std::vector<const Code*> tightestConditions(const Frequency& own) {
    const Hurdle* tightest = own.tightest();
    if (!tightest) return {};
    if (tightest->condition) return {tightest->condition};
    std::vector<const Code*> conditions;
    if (tightest->gate == Gate::Cast)
        for (const Role& role : own.node->cast)
            for (const Code& condition : role.where) conditions.push_back(&condition);
    return conditions;
}

/// The variables and fields that the conditions read.
std::vector<Identity> readBy(const Schema& schema, const std::vector<const Code*>& conditions) {
    std::vector<Identity> read;
    const auto isRead = [&](const Variable& variable) {
        return std::ranges::any_of(conditions, [&](const Code* one) { return reads(schema, one->expr, variable); });
    };
    for (const Variable& variable : schema.variables)
        if (isRead(variable)) read.push_back({Subject::Variable, variable.id});
    for (const Kind& kind : schema.kinds)
        for (const Variable& field : kind.fields)
            if (isRead(field)) read.push_back({Subject::Field, kind.id + '.' + field.id});
    return read;
}

} // namespace

QVariantList CauseFinder::causesOf(const Outlook& outlook, const Document& document, const Address& node) {
    constexpr std::size_t mostShown = 4;
    constexpr std::size_t mostCompared = 200;
    const Frequency* own = outlook.frequencyOf(node);
    if (!own) return {};
    std::multimap<double, Address, std::greater<>> effects;
    const auto gather = [&](const Identity& subject, Access access) {
        for (const auto& [file, use] : mentionsOf(document.compiled(), subject)) {
            if (use->access != access || !file.starts_with("events/") || effects.size() == mostCompared) continue;
            const Address effect{file, use->pointer};
            // One that follows from the card itself cannot be what lets it happen.
            if (const Frequency* source = outlook.frequencyOf(ownerOf(effect));
                source && !(source->node->path + '.').starts_with(own->node->path + '.'))
                effects.emplace(source->seen.value, effect);
        }
    };
    if (node.pointer.empty()) gather({Subject::Path, own->node->path}, Access::Fire);
    for (const Identity& read : readBy(outlook.shown().now->plan.rules->schema(), tightestConditions(*own)))
        gather(read, Access::Write);

    QVariantList shown;
    const auto show = [&](const Address& card, const QVariant& how, double share) {
        shown.append(QVariantMap{{"address", addressText(card)},
                                 {"place", Wording::place(document, card)},
                                 {"how", how},
                                 {"shareText", ForecastWording::percent(share)}});
    };
    if (const Frequency* above = node.pointer.empty() ? nullptr : outlook.frequencyOf(node.parent().parent()))
        show(node.parent().parent(), tr("leads to it"), above->seen.value);
    for (const auto& [share, effect] : effects | std::views::take(mostShown))
        show(ownerOf(effect),
             Wording::effectChip(document, typedText(valueAt(document.project(), effect)).toStdString())["text"],
             share);
    return shown;
}

} // namespace befall
