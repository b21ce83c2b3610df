#include "model/editor/preview/play_view.h"

#include "model/editor/document/wording.h"
#include "model/translate/wording_aids.h"
#include "runtime/base/names.h"

namespace befall {

void PlayView::componentComplete() {
    preview_ = &singleton<Preview>();
    View::componentComplete();
    // The preview follows each change, and tells when it has.
    disconnect(&document(), &Document::changed, this, nullptr);
    connect(preview_, &Preview::played, this, &PlayView::refresh);
}

void PlayView::refresh() {
    if (preview_->world())
        describe();
    else
        rows_.clear();
    Q_EMIT changed();
}

QString PlayView::wordsOf(const Speech& speech) const {
    const QString words =
        qs(Formatter{world().schema(), state().strings, preview_->languageIndex(), shieldedLessThan}(speech));
    return preview_->isPseudo() ? pseudoTranslated(words)
                                : withDirection(words, world().schema().languages[preview_->languageIndex()].tag);
}

QString PlayView::dateText(const Date& date) const {
    const Schema& played = world().schema();
    if (date.turn == 0) return tr("Before the first turn");
    if (!played.seasons) return tr("Turn %1").arg(qs(numberText(date.turn)));
    return labelOf(played.enums[*played.seasons].values[date.season]) + ' ' + qs(numberText(date.year));
}

QString PlayView::nameOf(Index entity) const {
    return entity == 0 ? tr("nobody") : qs(world().nameOf(entity, preview_->languageIndex()));
}

QString PlayView::labelOf(const Named& named) const {
    const std::string label = format().label(named);
    return label == named.id ? Wording::label(world().schema(), named) : qs(label);
}

QString PlayView::valueText(const Type& type, Value value) const {
    return type.is(Type::Base::Entity) ? nameOf(indexOf(value)) : Wording::value(format(), type, value);
}

QString PlayView::keyText(Place place) const {
    const Type keys = state().variableAt(world().schema(), place).keys.value_or(Type());
    return keys.is(Type::Base::Entity) ? nameOf(place.key)
                                       : labelOf(world().schema().enums[keys.of].values[place.key - 1]);
}

QString PlayView::labelOf(Place place) const {
    return labelOf(state().variableAt(world().schema(), place)) + (place.key == 0 ? "" : " › " + keyText(place));
}

Chip PlayView::changeChip(Place place, Range by) const {
    const Variable& variable = state().variableAt(world().schema(), place);
    const QString owner = place.entity == 0 ? "" : nameOf(place.entity) + ": ";
    const QString icon = Wording::iconOf(project(), variable);
    if (!variable.type.isNumeric())
        return Chip{owner + labelOf(place) + " → " + valueText(variable.type, by.low), "plain", icon};
    const auto withSign = [&](Value step) { return (step > 0 ? "+" : "") + valueText(variable.type, step); };
    QString tone = by.high <= 0 ? "loss" : "plain";
    if (by.low >= 0) tone = "gain";
    return Chip{owner + withSign(by.low) + (by.isExact() ? "" : "…" + withSign(by.high)) + ' ' + labelOf(place), tone,
                icon};
}

Chip PlayView::roleChip(const Local& role, Index entity) const {
    const QUrl picture = pictureUrl(project(), world().pictureOf(entity));
    return Chip{qs(role.id) + ": " + nameOf(entity), "choice", picture.isEmpty() ? "user" : picture.toString()};
}

} // namespace befall
