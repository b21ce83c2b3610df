#include "model/edit/prices.h"

#include "model/edit/shapes.h"
#include "runtime/lang/syntax.h"

namespace befall {
namespace {

struct Taking {
    std::string payer;
    Json amount;
};

std::optional<Taking> takingAt(const Project& project, const Address& effect) {
    const Address choice = effect.parent().parent();
    const Json& json = valueAt(project, effect);
    if (choice.parent().key() != "choices" || !json.is_string()) return std::nullopt;
    const auto& source = json.get_ref<const std::string&>();
    const std::optional<StatementSyntax> own = draftStatement(source);
    if (!own || own->verb != Verb::Assign || !own->value || own->condition || own->duration) return std::nullopt;
    const Syntax* amount = &*own->value;
    const bool isNegated = amount->kind == Syntax::Kind::Unary && amount->text == "-";
    if (own->assignment != (isNegated ? "+=" : "-=")) return std::nullopt;
    if (isNegated) amount = amount->args.data();
    bool rolls = false;
    visitCode(source, [&](const Syntax& part) {
        rolls = rolls || (part.kind == Syntax::Kind::Call && part.words[0].text == "random");
    });
    const std::string payer = own->target.in(source);
    if (rolls || valueAt(project, choice.child("cost")).contains(payer)) return std::nullopt;
    return Taking{payer, amount->kind == Syntax::Kind::Number ? jsonNumber(amount->number) : Json(amount->in(source))};
}

} // namespace

bool canBecomePrice(const Project& project, const Address& effect) { return takingAt(project, effect).has_value(); }

void makePrice(Project& project, const Address& effect) {
    const std::optional<Taking> taking = takingAt(project, effect);
    if (!taking) return;
    const Address choice = effect.parent().parent();
    setValue(project, choice.child("cost").child(taking->payer), taking->amount);
    setValue(project, effect, nullptr);
    const Json requirements = listIn(valueAt(project, choice), "requires");
    for (std::size_t i = requirements.size(); i-- > 0;) {
        const Json& item = requirements[i];
        const Shape test = Shape::ofCondition(item.is_string() ? item.get<std::string>() : stringIn(item, "that"));
        const std::optional<TimeSpan> least = TimeSpan::of(test.operand);
        const bool isCovered = least && taking->amount.is_number() ? least->count <= taking->amount.get<double>()
                                                                   : taking->amount == test.operand;
        if (test.subject == taking->payer && test.verb == ">=" && isCovered && !item.contains("reason"))
            setValue(project, choice.child("requires").child(i), nullptr);
    }
}

} // namespace befall
