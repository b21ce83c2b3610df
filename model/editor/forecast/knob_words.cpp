#include "model/editor/forecast/knob_words.h"

#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"
#include "runtime/base/format.h"
#include "runtime/base/names.h"

namespace befall {

QString knobLabel(const Document& document, const Knob& knob) {
    const QString list = qs(knob.address.parent().key());
    const std::string source = knob.before + numberText(knob.value) + knob.after;
    QString what = qs(source);
    if (knob.ordinal >= 0 && list == "effects")
        what = Wording::effectChip(document, source).text;
    else if (list == "requires" || knob.address.key() == "that")
        what = ForecastWording::tr("requires %1").arg(ForecastWording::condition(document, source));
    else if (list == "when" || list == "where" || knob.address.key() == "auto")
        what = ForecastWording::condition(document, source);
    else if (const FieldSpec* field = findField(knob.address.key()); field && field->type == FieldSpec::Type::Turns)
        what = Wording::fieldName(knob.address.key()) + ' ' + Wording::duration(source);
    else
        what = Wording::fieldName(list == "cost" ? "cost" : knob.address.key()) + ' ' + what;
    const auto hasDigit = [](const std::string& text) { return text.find_first_of("0123456789") != std::string::npos; };
    if (hasDigit(knob.before + knob.after)) what = qs(knob.before + '[' + numberText(knob.value) + ']' + knob.after);
    return Wording::place(document, knob.address) + " · " + what;
}

QString numberLabel(const Document& document, const NamedKnob& number) {
    if (number.knob.address.file.starts_with("events/")) return knobLabel(document, number.knob);
    return ForecastWording::tr("%1 at the start")
        .arg(qs(Wording::codeWords(document).formula(number.name.substr(number.name.find(':') + 1))));
}

std::optional<double> typedNumber(QString typed) {
    bool isNumber = false;
    const double number = typed.replace(',', '.').replace("−", "-").toDouble(&isNumber);
    return isNumber && std::abs(number) <= limits::number ? std::optional(number) : std::nullopt;
}

} // namespace befall
