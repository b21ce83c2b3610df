#include "model/editor/preview/play_offers.h"

#include "model/editor/document/wording.h"
#include "model/text/labels.h"
#include "runtime/rules/costs.h"

namespace befall {
namespace {

constexpr qsizetype mostListed = 30;
constexpr qsizetype mostNotices = 4;

} // namespace

void PlayOffers::addLines(const ChoicePreview& preview, int depth, QList<ChipLine>& lines) const {
    constexpr qsizetype mostLines = 7;
    constexpr std::size_t mostChanges = 6;
    QList<Chip> chips;
    if (depth > 0) {
        const int turns = static_cast<int>(std::min(preview.delay.high, 1e9));
        const QString when = preview.delay.isExact() ? tr("in %1").arg(Wording::turns(turns)) : tr("later");
        chips.append(Chip{Wording::percent(preview.percent) + (turns > 0 ? ' ' + when : ""), "quiet", "dices"});
    }
    for (const auto& [place, due, turns] : preview.cost)
        chips.append(Chip{(place.entity == 0 ? "" : nameOf(place.entity) + ": ") +
                              tr("costs %1 %2").arg(valueText(numberType, due.low), labelOf(place)),
                          "loss", "tag"});
    for (const auto& [place, by, turns] :
         std::span(preview.changes).first(std::min(mostChanges, preview.changes.size()))) {
        chips.append(changeChip(place, by));
        if (turns > 0)
            chips.append(
                Chip{tr("for %1").arg(Wording::turns(static_cast<int>(std::min(turns, 1e9)))), "quiet", "hourglass"});
    }
    if (depth > 0 && chips.size() == 1 && preview.outcomes.empty() && !preview.hasMore)
        chips.append(Chip{tr("no change"), "quiet"});
    const bool isCut =
        preview.changes.size() > mostChanges || lines.size() + 1 + std::ssize(preview.outcomes) > mostLines;
    if (isCut || (preview.hasMore && !chips.isEmpty())) chips.append(Chip{"…", "quiet"});
    if (!chips.isEmpty()) lines.append({chips, std::max(0, depth - 1)});
    for (const ChoicePreview& outcome : preview.outcomes)
        if (lines.size() < mostLines) addLines(outcome, depth + 1, lines);
}

QString PlayOffers::shortfallIn(const ChoicePreview& preview) const {
    for (const ChoicePreview::Change& due : preview.cost) {
        const Value least = leastAfterPaying(state().variableAt(world().schema(), due.place));
        if (state().at(due.place) - due.by.low < least) return tr("Too little: %1").arg(labelOf(due.place));
    }
    return tr("Not available now");
}

QString PlayOffers::replyAt(const Node& offering) const {
    const auto& log = world().journal().log;
    const bool hasReturned = !log.empty() && log.back().date.turn == state().turn() &&
                             log.back().node->path.starts_with(offering.path + '.') &&
                             (log.back().node->jump || log.back().node->stay);
    return hasReturned ? sayStyled(log.back().text) : QString();
}

OfferRow PlayOffers::offerRow(Serial serial) const {
    const OfferView view = world().view(serial);
    const Node& node = *view.offer->node;
    QList<ChoiceRow> choices;
    for (const ChoiceView& choice : view.choices) {
        const QString label = say(choice.label);
        QString note = say(choice.available ? choice.hint : choice.reason);
        const ChoicePreview preview =
            choices.size() < mostListed ? previewOf(world(), serial, *choice.node) : ChoicePreview();
        if (note.isEmpty() && !choice.available) note = shortfallIn(preview);
        choices.append({.id = qs(choice.node->id),
                        .label = label.isEmpty() ? Wording::fromId(choice.node->id) : label,
                        .available = choice.available,
                        .note = note});
        addLines(preview, 0, choices.back().preview);
    }
    QList<Chip> roles;
    QList<QUrl> portraits;
    for (Index slot = 0; slot < node.locals.size(); ++slot) {
        if (const Type& type = node.locals[slot].type; type.is(Type::Base::Enum)) {
            const Named& value = world().schema().enums[type.of].values[indexOf(view.offer->frame[slot])];
            if (const QUrl picture = pictureUrl(project(), value.image); !picture.isEmpty()) portraits.append(picture);
        }
        if (node.locals[slot].sort != Local::Sort::Role) continue;
        const Index entity = indexOf(view.offer->frame[slot]);
        roles.append(roleChip(node.locals[slot], entity));
        if (const QUrl picture = pictureUrl(project(), world().pictureOf(entity)); !picture.isEmpty())
            portraits.append(picture);
    }
    const QString title = say(view.title);
    return {.key = QString::number(serial),
            .offer = static_cast<int>(serial),
            .path = qs(node.path),
            .address = addressText(document().addressOf(node.path)),
            .title = title.isEmpty() ? Wording::eventTitle(document(), eventOf(node).id) : title,
            .text = sayStyled(view.text),
            .reply = replyAt(node),
            .picture = pictureUrl(project(), node.image.empty() ? eventOf(node).image : node.image),
            .choices = choices,
            .roles = roles,
            .portraits = portraits};
}

QList<PlayRemark> PlayOffers::coming() const {
    QList<PlayRemark> items;
    const auto add = [&](const QString& title, double turn, const Address& address) {
        const int turns = static_cast<int>(std::clamp(turn - state().turn(), 1.0, 1e9));
        items.append({.text = title,
                      .when = turns == 1 ? tr("next turn") : tr("in %1").arg(Wording::turns(turns)),
                      .address = addressText(address)});
    };
    for (auto item = state().waiting.begin(); item != state().waiting.end() && items.size() < mostListed; ++item) {
        const auto& [what, node, frame] = item->second;
        const bool hasLead = !eventOf(*node).cast.empty() && frame[0] > 0;
        const Address address = document().addressOf(node->path);
        add(Wording::place(document(), address) + (hasLead ? " · " + nameOf(indexOf(frame[0])) : ""), item->first.first,
            address);
    }
    for (auto timer = state().timers.begin(); timer != state().timers.end() && items.size() < mostListed; ++timer) {
        const auto [place, timed] = timer->first;
        const Variable& variable = state().variableAt(world().schema(), place);
        const QString what = variable.type.is(Type::Base::Set)
                                 ? labelOf(world().schema().enums[variable.type.of].values[timed])
                                 : labelOf(place);
        add(tr("%1 ends").arg(what) + (place.entity == 0 ? "" : " · " + nameOf(place.entity)), timer->second, {});
    }
    for (const auto& [timed, change] : state().timedChanges)
        if (items.size() < mostListed && change != 0 && !state().hasLostKey(world().schema(), timed.first))
            add(tr("%1 ends").arg(changeChip(timed.first, Range(change)).text), timed.second, {});
    return items;
}

QList<PlayRemark> PlayOffers::notices() const {
    QList<PlayRemark> items;
    const auto add = [&](const QString& text, const Address& address = {}) {
        if (items.size() < mostNotices) items.append({.text = text, .address = addressText(address)});
    };
    if (compiled().stale)
        add(tr("befall.json cannot be read, so these are the last rules that could."), {headFile, ""});
    for (const Fault& fault : world().journal().faults)
        add(tr("Fault in turn %1, at %2: %3")
                .arg(QString::number(fault.turn), qs(placeOf(world().rules(), fault.path)),
                     Wording::notice(fault.message) + ' ' + qs(fault.expression)),
            document().addressOf(fault.path));
    std::string last;
    for (const Finding& finding : compiled().findings) {
        if (finding.severity != Severity::Error || items.size() == mostNotices) break;
        if (const Unit* unit = compiled().unit(finding.file);
            assignIfChanged(last, finding.file) && unit && unit->event && unit->event->broken)
            add(tr("“%1” has an error, so it does not happen.").arg(Wording::place(document(), {last, ""})),
                {last, ""});
    }
    for (const Pool& pool : schema().pools)
        if (pool.broken)
            add(tr("The pool “%1” has an error, so it does not run.").arg(qs(pool.id)), {headFile, pool.pointer});
    for (const Dropped& lost : preview().replay()->dropped)
        if (lost.what != "scenario" || preview().script().inputCount > 0)
            add(tr("Left out of this playthrough: %1. %2").arg(qs(lost.id), Wording::notice(lost.message)), {});
    for (const Input& input : preview().skipped()) {
        const Address address = document().addressOf(input.path);
        const QString what =
            address.file.empty() ? qs(input.path + input.variable) : Wording::place(document(), address);
        add((input.kind == Input::Kind::Answer ? tr("Your answer in turn %1 no longer applies: %2")
                                               : tr("What you did in turn %1 cannot be done: %2"))
                .arg(QString::number(input.turn), what),
            address);
    }
    return items;
}

void PlayOffers::describe() {
    QList<OfferRow> shown;
    // What the user has just fired comes first, or it would be out of sight.
    const Node* fired = world().rules().findNode(preview().firedPath(), true);
    for (const bool isFired : {true, false})
        for (auto offer = state().offers.begin(); offer != state().offers.end() && shown.size() < mostListed; ++offer)
            if ((fired && offer->second.node->event == fired->event) == isFired) shown.append(offerRow(offer->first));
    const auto& log = world().journal().log;
    QVariantList scenarios;
    for (const auto& scenario : world().rules().scenarios())
        scenarios.append(option(qs(scenario->id), labelOf(*scenario)));
    if (scenarios.isEmpty()) scenarios.append(option("", tr("Starting values")));
    facts_ = {.date = dateText({state().turn(), state().values[yearSlot], indexOf(state().values[seasonSlot])}),
              .scenarios = scenarios,
              .offerCount = static_cast<int>(state().offers.size()),
              .coming = coming(),
              .notices = notices(),
              .isEnded = state().ended,
              .ending = state().ended && !log.empty()
                            ? qs(format()(log.back().title) + '\n' + format()(log.back().text)).trimmed()
                            : "",
              .isHeldUp = world().isHeldUp()};
    picking_ = {};
    rows()->assign(shown);
}

QVariantMap PlayOffers::entityOption(Index entity) const {
    const Table<Variable>& fields = state().variablesOf(world().schema(), entity);
    QStringList details;
    for (Index slot = 0; slot < fields.size(); ++slot)
        if (fields[slot].id == "x" || fields[slot].id == "y" ||
            (fields[slot].type.is(Type::Base::Enum) && !fields[slot].keys && details.size() < 4))
            details.append(valueText(fields[slot].type, state().at({entity, slot})));
    return option(entityId(entity), nameOf(entity), details.join(", "), "user");
}

void PlayOffers::choose(int offer, const QString& choice) {
    offer_ = offer;
    choice_ = choice;
    picked_.clear();
    askForNextTarget();
}

void PlayOffers::pick(const QString& entity) {
    if (!picking_.ids.contains(entity)) return;
    picked_.append(entity);
    askForNextTarget();
}

void PlayOffers::cancelPicking() {
    picking_ = {};
    Q_EMIT changed();
}

void PlayOffers::askForNextTarget() {
    const auto open = state().offers.find(static_cast<Serial>(offer_));
    if (open == state().offers.end()) return;
    const auto choice = std::ranges::find(open->second.node->choices, choice_.toStdString(), &Node::id);
    if (choice == open->second.node->choices.end()) return;
    std::vector<Index> picked;
    for (const QString& id : picked_) picked.push_back(world().findEntity(id.toStdString()));
    const std::vector<Index> targets = world().targets(open->first, *choice, picked);
    if (targets.empty()) {
        singleton<Preview>().answer(offer_, choice_, picked_);
        return;
    }
    picking_ = {.offer = offer_, .role = qs(choice->cast[picked.size()].id).replace('_', ' ')};
    for (const Index entity : targets) {
        picking_.options.append(entityOption(entity));
        picking_.ids.append(entityId(entity));
    }
    Q_EMIT changed();
}

QList<RolePick> PlayOffers::rolesOf(const QString& address) const {
    const Node* event =
        preview().world() ? world().rules().findNode(idOf(project().json(addressFrom(address).file))) : nullptr;
    QList<RolePick> roles;
    for (const Role& role : event ? std::span(event->cast) : std::span<const Role>()) {
        QVariantList options = {option("", tr("Whoever fits"))};
        for (const Index entity : state().living[role.kind]) options.append(entityOption(entity));
        roles.append({.role = qs(role.id), .options = options});
    }
    return roles;
}

} // namespace befall
