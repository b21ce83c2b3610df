#include "model/editor/forecast/causes.h"

#include "model/analysis/logic.h"
#include "model/edit/identity.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"
#include "runtime/lang/lexer.h"

#include <ranges>
#include <set>

namespace befall {
namespace {

std::vector<const Code*> tightestConditions(const Frequency& own) {
    const GateStats* tightest = own.tightest();
    if (!tightest) return {};
    if (tightest->condition) return {tightest->condition};
    std::vector<const Code*> conditions;
    if (tightest->gate == Gate::Cast)
        for (const Role& role : own.node->cast)
            for (const Code& condition : role.where) conditions.push_back(&condition);
    return conditions;
}

/// The variables and fields that the conditions read.
std::vector<std::pair<Identity, Type>> readBy(const Schema& schema, const std::vector<const Code*>& conditions) {
    std::vector<std::pair<Identity, Type>> read;
    const auto add = [&](Identity identity, const Variable& variable) {
        if (std::ranges::any_of(conditions, [&](const Code* one) { return reads(schema, one->expr, variable); }))
            read.emplace_back(std::move(identity), variable.type);
    };
    for (const Variable& variable : schema.variables) add({Subject::Variable, variable.id}, variable);
    for (const Kind& kind : schema.kinds)
        for (const Variable& field : kind.fields) add({Subject::Field, kind.id + '.' + field.id}, field);
    return read;
}

/// Gaining one member of a set is nothing to conditions that ask for others.
bool changesOtherMembers(const Enum& members, const std::string& effect, const std::vector<const Code*>& conditions) {
    const auto namedIn = [&](const std::string& source) {
        std::set<std::string> named;
        for (const Token& token : tokenize(source))
            if (std::string word(token.spelling); members.values.find(word)) named.insert(std::move(word));
        return named;
    };
    std::set<std::string> asked;
    for (const Code* condition : conditions) asked.merge(namedIn(condition->origin.source));
    const std::set<std::string> changed = namedIn(effect);
    return !asked.empty() && !changed.empty() &&
           std::ranges::none_of(changed, [&](const std::string& one) { return asked.contains(one); });
}

} // namespace

CauseList CauseFinder::causesOf(const ForecastController& forecastController, const Document& document,
                                const Address& node) {
    constexpr std::size_t mostShown = 4;
    constexpr std::size_t mostCompared = 200;
    const Frequency* own = forecastController.frequencyOf(node);
    if (!own) return {};
    std::multimap<double, Address, std::greater<>> effects;
    const Schema& schema = forecastController.shown().now->plan.rules->schema();
    const std::vector<const Code*> conditions = tightestConditions(*own);
    const auto sourceOf = [&](const Address& effect) {
        return typedText(valueAt(document.project(), effect)).toStdString();
    };
    const auto gather = [&](const Identity& subject, Access access, const Type& type) {
        for (const auto& [file, use] : mentionsOf(document.compiled(), subject)) {
            if (use->access != access || !file.starts_with("events/") || effects.size() == mostCompared) continue;
            const Address effect{file, use->pointer};
            if (type.is(Type::Base::Set) && changesOtherMembers(schema.enums[type.of], sourceOf(effect), conditions))
                continue;
            // One that follows from the card itself cannot be what lets it happen.
            if (const Frequency* source = forecastController.frequencyOf(ownerOf(effect));
                source && !(source->node->path + '.').starts_with(own->node->path + '.'))
                effects.emplace(source->seen.value, effect);
        }
    };
    if (node.pointer.empty()) gather({Subject::Path, own->node->path}, Access::Fire, {});
    for (const auto& [read, type] : readBy(schema, conditions)) gather(read, Access::Write, type);

    CauseList shown;
    const auto show = [&](const Address& card, const QString& how, double share) {
        shown.items.append({.address = addressText(card),
                            .place = Wording::place(document, card),
                            .how = how,
                            .shareText = ForecastWording::percent(share)});
    };
    if (const Frequency* above =
            node.pointer.empty() ? nullptr : forecastController.frequencyOf(node.parent().parent()))
        show(node.parent().parent(), tr("leads to it"), above->seen.value);
    for (const auto& [share, effect] : effects | std::views::take(mostShown))
        show(ownerOf(effect), Wording::effectChip(document, sourceOf(effect)).text, share);
    return shown;
}

} // namespace befall
