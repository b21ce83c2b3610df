#include "model/editor/forms/loop_head.h"

#include "model/editor/document/wording.h"
#include "model/editor/forms/vocabulary.h"

namespace befall {

QVariantList LoopHead::domains() const {
    QVariantList options;
    for (const befall::Kind& kind : schema().kinds)
        options.append(option(qs(kind.id), Wording::fromId(kind.id), {}, "users"));
    for (const Enum& one : schema().enums) options.append(option(qs(one.id), Wording::fromId(one.id), {}, "tag"));
    for (const Vocabulary vocabulary(document(), address()); const auto& term : vocabulary.terms())
        if (term.type.is(Type::Base::Set) && !term.hasKey)
            options.append(option(qs(term.name), term.label, {}, term.icon));
    return options;
}

void LoopHead::set(const QString& name, const QString& domain) {
    name_ = name;
    domain_ = domain;
    type(name + " in " + domain);
    Q_EMIT shapeChanged();
}

void LoopHead::replaced() {
    const LoopShape shape = LoopShape::of(text().toStdString()).value_or(LoopShape());
    name_ = qs(shape.name);
    domain_ = qs(shape.domain);
    Q_EMIT shapeChanged();
}

} // namespace befall
