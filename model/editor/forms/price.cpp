#include "model/editor/forms/price.h"

#include "model/editor/forms/vocabulary.h"

namespace befall {

QVariantList Price::payers() const {
    QVariantList ofTheWorld;
    QVariantList others;
    for (const Vocabulary vocabulary(document(), address()); const auto& term : vocabulary.terms())
        if (term.writable && term.type.isNumeric() && term.icon != "variable" && !json().contains(term.name))
            (schema().variables.find(term.name) ? ofTheWorld : others)
                .append(option(qs(term.name), term.label, qs(term.name), term.icon));
    return ofTheWorld + others;
}

void Price::add(const QString& payer) {
    constexpr int firstAmount = 10;
    appendWith([&](Project& project) {
        Address part = address().child(payer.toStdString());
        setValue(project, part, firstAmount);
        return part;
    });
}

void Price::remove(const QString& payer) {
    document().apply(tr("Remove from the price"), {}, [&](Document::Draft& draft) {
        setValue(draft.project, address().child(payer.toStdString()), nullptr);
    });
}

void Price::refresh() {
    Field::refresh();
    PriceParts parts;
    if (isObject()) {
        const Vocabulary vocabulary(document(), address());
        for (const auto& part : json().items()) {
            const auto* term = vocabulary.find(part.key());
            parts.all.append({qs(part.key()), term ? term->label : qs(part.key()), term ? term->icon : "sigma",
                              addressText(address().child(part.key()))});
        }
    }
    if (assignIfChanged(parts_, parts)) Q_EMIT partsChanged();
}

} // namespace befall
