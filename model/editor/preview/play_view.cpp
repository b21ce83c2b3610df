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

QString PlayView::say(const Speech& speech) const {
    const QString words = qs(format()(speech));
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

Chip PlayView::roleChip(const Local& role, Index entity) const {
    return Chip{qs(role.id) + ": " + nameOf(entity), "choice", "user"};
}

} // namespace befall
