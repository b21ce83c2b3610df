#include "model/editor/preview/why_not.h"

#include "model/edit/paths.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"
#include "runtime/world/arithmetic.h"

namespace befall {

void WhyNot::listEntities(const Node* event) {
    entities_.clear();
    bool isListed = false;
    if (event && !event->cast.empty()) {
        entities_.append(option("", tr("Anyone as “%1”").arg(qs(event->cast[0].id))));
        for (const Index entity : state().living[event->cast[0].kind]) {
            const QString id = entityId(entity);
            entities_.append(option(id, nameOf(entity), {}, "user"));
            isListed = isListed || id == entity_;
        }
    }
    if (!isListed) entity_.clear();
}

void WhyNot::refresh() {
    const std::string id = pathOf(project(), addressFrom(card_));
    const Node* played = preview().world() ? world().rules().findNode(id) : nullptr;
    listEntities(played ? &eventOf(*played) : nullptr);
    worker_.start([this, id, rules = compiled().rules, script = preview().script(),
                   entity = entity_.toStdString()](const std::atomic<bool>& cancelled) {
        std::optional<Explanation> explanation;
        if (const Node* node = rules->findNode(id)) {
            EventTracer tracer(*rules, *node, entity);
            Replay replay(rules, script, tracer.observer());
            replay.world().journal().entriesKept = 1;
            replay.advance(script, cancelled);
            explanation = tracer.conclude(replay.world());
        }
        return [this, rules, explanation] {
            rules_ = rules;
            explanation_ = explanation;
            PlayView::refresh();
        };
    });
    worker_.finishWithin(document().patience());
}

QString WhyNot::entityName(const Json& id) const {
    if (!id.is_string()) return nameOf(0);
    const Index entity = world().findEntity(id.get<std::string>());
    return entity == 0 ? typedText(id) : nameOf(entity);
}

QString WhyNot::readingText(const Explanation::Reading& reading) const {
    const QString name = qs(Wording::codeWords(document()).formula(reading.name));
    if (reading.name.starts_with("turns_since(") && reading.value == turnsSinceNever)
        return tr("%1: it has never happened").arg(name);
    const Schema& played = rules_->schema();
    const auto slot = played.variables.find(reading.name);
    const auto wordFor = [&](const Json& value) {
        const bool isNamed = reading.type.is(Type::Base::Enum) || reading.type.is(Type::Base::Set);
        const auto found = isNamed ? played.enums[reading.type.of].values.find(idOf(value)) : std::nullopt;
        if (found) return Wording::label(played, played.enums[reading.type.of].values[*found]);
        if (value.is_boolean()) return value == true ? tr("yes") : tr("no");
        return value.is_number_float() ? QString::number(value.get<double>()) : typedText(value);
    };
    QStringList words;
    if (reading.type.is(Type::Base::Entity))
        words.append(entityName(reading.value));
    else
        for (const Json& value : reading.value) words.append(wordFor(value));
    return tr("%1 is %2")
        .arg(slot ? Wording::label(played, played.variables[*slot]) : name,
             words.isEmpty() ? tr("none") : words.join(", "));
}

/// The events of the same pool that happened in this turn.
QString WhyNot::rivals() const {
    QStringList titles;
    const std::vector<Entry>& log = world().journal().log;
    for (auto entry = log.rbegin(); entry != log.rend() && entry->date.turn == state().turn(); ++entry)
        if (const Event& event = world().rules().event(entry->node->event);
            entry->node == &event.node && explanation_ && event.pool == explanation_->event->pool)
            titles.prepend(event.node.id == explanation_->event->node.id
                               ? tr("the same event, to another")
                               : Wording::eventTitle(document(), event.node.id));
    titles.removeDuplicates();
    return titles.isEmpty() ? QString() : tr("Happened instead: %1").arg(titles.join(", "));
}

QString WhyNot::starters() const {
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const std::string& path : explanation_ ? std::span(explanation_->starters) : std::span<const std::string>()) {
        const Address card = document().addressOf(path);
        names.append(card.file.empty() ? Wording::fromId(path.substr(path.find(':') + 1))
                                       : Wording::place(document(), card));
        if (names.size() == mostNamed) break;
    }
    return names.isEmpty() ? "" : '\n' + tr("It can be started by: %1").arg(names.join("; "));
}

QString WhyNot::titleOf(const Explanation::Step& step) const {
    if (!step.condition.empty()) return ForecastWording::condition(document(), step.condition);
    if (step.gate == Gate::Cast && step.facts.contains("role"))
        return tr("Role “%1”").arg(qs(stringIn(step.facts, "role")));
    return explanation_ ? ForecastWording::gate(*rules_, explanation_->node(), step.gate) : QString();
}

QString WhyNot::detailOf(const Explanation::Step& step) const {
    const auto fact = [&](const char* key) { return member(step.facts, key); };
    const auto figure = [&](const char* key) { return ForecastWording::number(fact(key).get<double>()); };
    if (!step.condition.empty()) {
        QStringList readings;
        const auto& formulas = rules_->schema().formulas;
        if (const auto named = formulas.find(step.condition); named)
            if (const auto& meaning = formulas[*named].value)
                readings.append(ForecastWording::condition(document(), meaning->origin.source));
        for (const Explanation::Reading& reading : step.values) readings.append(readingText(reading));
        readings.removeAll(titleOf(step));
        if (step.gate == Gate::Pool) readings.prepend(tr("A condition of its pool"));
        return readings.join(" · ");
    }
    if (explanation_ && explanation_->branch) {
        QStringList parts;
        if (step.gate == Gate::Chance) parts.append(tr("Its odds were %1%.").arg(figure("percent")));
        if (const std::string other = stringIn(step.facts, "instead"); !other.empty())
            parts.append(
                tr("Happened instead: %1").arg(Wording::title(valueAt(project(), document().addressOf(other)))));
        return parts.join(' ');
    }
    switch (step.gate) {
    case Gate::Pool:
        if (step.holds) return {};
        if (fact("pool").is_null()) return tr("It is in no pool, and nothing fired it in this turn.") + starters();
        return entity_.isEmpty() ? tr("Nothing looked at it in this turn.") + starters()
                                 : tr("It was not tried for %1 in this turn.").arg(entityName(entity_.toStdString()));
    case Gate::Cooldown: return step.holds ? "" : tr("Ready in turn %1").arg(figure("ready_turn"));
    case Gate::Cast:
        if (entity_.isEmpty() && explanation_ && !explanation_->fired && fact("entity").is_string())
            return tr("%1, as an example").arg(entityName(fact("entity")));
        return fact("instead").is_null() ? entityName(fact("entity"))
                                         : tr("%1 was cast instead").arg(entityName(fact("instead")));
    case Gate::Weight: return figure("weight");
    case Gate::Chance:
        return fact("rolled").is_null()
                   ? ""
                   : tr("The roll is %1; it needs under %2").arg(figure("rolled"), figure("percent"));
    case Gate::Hand: return tr("%1 of %2 are open").arg(figure("open"), figure("hand"));
    case Gate::Limit: return step.holds ? "" : rivals();
    case Gate::Draw:
        return ((fact("odds").is_null() ? "" : tr("Its odds were %1%.").arg(figure("odds"))) + ' ' +
                (step.holds ? "" : rivals()))
            .trimmed();
    default: return {};
    }
}

QString WhyNot::modifiersOf(const Explanation::Step& step) const {
    if (step.modifiers.empty()) return {};
    QString lines = '\n' + tr("It starts at %1").arg(ForecastWording::number(step.facts["base"].get<double>()));
    for (const auto& [rule, applies, by] : step.modifiers) {
        QStringList conditions;
        for (const Code& condition : rule->when)
            conditions.append(ForecastWording::condition(document(), condition.origin.source));
        QString sign = by < 0 ? "" : "+";
        if (rule->op == Op::Multiply) sign = "×";
        const QString amount = sign + ForecastWording::number(by);
        lines += '\n' + (applies ? tr("%1, since %2") : tr("not %1, which needs %2"))
                            .arg(amount, conditions.isEmpty() ? tr("always") : conditions.join(", "));
    }
    return lines;
}

QString WhyNot::verdictOf(const Explanation& explanation) const {
    const Node& node = explanation.node();
    const QString title = Wording::title(valueAt(project(), document().addressOf(node.path)));
    if (explanation.isOpen)
        return (std::ranges::all_of(explanation.steps, &Explanation::Step::holds) ? tr("“%1” can be taken now.")
                                                                                  : tr("“%1” cannot be taken now."))
            .arg(title);
    if (!explanation.fired && (preview().firedPath() + '.').starts_with(node.path + '.'))
        return tr("“%1” was started by Fire now. By itself it did not happen.").arg(title);
    if (entity_.isEmpty())
        return (explanation.fired ? tr("“%1” happened in this turn.") : tr("“%1” did not happen in this turn."))
            .arg(title);
    return (explanation.fired ? tr("“%1” happened in this turn, for %2.")
                              : tr("“%1” did not happen in this turn for %2."))
        .arg(title, entityName(entity_.toStdString()));
}

void WhyNot::describe() {
    verdict_ = tr("Select an event, to see what lets it happen or stops it.");
    if (!explanation_) {
        rows()->clear();
        return;
    }
    verdict_ = verdictOf(*explanation_);
    if (const Address asked = addressFrom(card_); pathOf(project(), asked) != explanation_->node().path)
        verdict_.prepend(tr("Play did not come to “%1”.").arg(Wording::title(valueAt(project(), asked))) + ' ');
    QList<WhyRow> shown; // what stopped it comes first
    for (const Explanation::Step& step : explanation_->steps)
        if (step.matters)
            shown.append({.key = QString::number(shown.size()),
                          .holds = step.holds,
                          .title = titleOf(step),
                          .detail = (detailOf(step) + modifiersOf(step)).trimmed()});
    std::ranges::stable_partition(shown, [](const WhyRow& row) { return !row.holds; });
    rows()->assign(shown);
}

} // namespace befall
