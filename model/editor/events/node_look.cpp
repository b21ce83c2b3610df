#include "model/editor/events/node_look.h"

#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"

namespace befall {

NodeLook lookOf(const Project& project, const Address& node) {
    const Json& json = valueAt(project, node);
    const std::string tone = stringIn(json, "tone");
    std::pair<QString, QString> look = {"meh", "plain"};
    if (node.pointer.empty() && !Wording::status(project, json).isEmpty())
        look = {member(json, "status") == "off" ? "circle-slash" : "circle-dashed", "plain"};
    else if (node.pointer.empty())
        look = listIn(json, "choices").empty() ? std::pair{"dice-5", "accent"} : std::pair{"split", "choice"};
    else if (node.parent().key() == "choices")
        look = {"corner-down-right", "choice"};
    else if (tone == "good")
        look = {"smile", "gain"};
    else if (tone == "bad")
        look = {"frown", "loss"};
    return {addressText(node), json.is_null() ? Wording::fromId(stemOf(node.file)) : Wording::title(json), look.first,
            look.second};
}

std::vector<Odds> oddsOf(const Json& node) {
    const Json& outcomes = listIn(node, "outcomes");
    const auto isConditional = [](const Json& outcome) { return !listIn(outcome, "when").empty(); };
    const auto numberIn = [](const Json& outcome, const char* key) {
        return member(outcome, key).is_number() ? std::max(0.0, member(outcome, key).get<double>()) : 0.0;
    };
    double claimed = 0;
    double weights = 0;
    bool certain = true;
    for (const Json& outcome : outcomes) {
        if (!isConditional(outcome)) claimed += numberIn(outcome, "chance");
        weights += numberIn(outcome, "weight");
        for (const char* key : {"chance", "weight"})
            certain = certain && !isConditional(outcome) && (!outcome.contains(key) || outcome[key].is_number());
    }
    bool hasFallback = false;
    const double rest = std::max(0.0, 100 - claimed);
    std::vector<Odds> all;
    for (const Json& outcome : outcomes) {
        Odds odds{std::nullopt,
                  {},
                  isConditional(outcome) ? 100 : std::clamp(100 - claimed + numberIn(outcome, "chance"), 0.0, 100.0)};
        if (member(outcome, "chance").is_number())
            odds.share = numberIn(outcome, "chance");
        else if (outcome.contains("chance"))
            odds.text = Wording::tr("varies");
        else if (outcome.contains("weight") && certain)
            odds.share = weights > 0 ? rest * numberIn(outcome, "weight") / weights : 0;
        else if (outcome.contains("weight"))
            odds.text =
                member(outcome, "weight").is_number() ? "×" + typedText(outcome["weight"]) : Wording::tr("varies");
        else if (certain)
            odds.share = weights > 0 || hasFallback ? 0 : rest;
        else
            odds.text = isConditional(outcome) ? Wording::tr("if") : Wording::tr("else");
        hasFallback = hasFallback || (!outcome.contains("chance") && !outcome.contains("weight"));
        if (odds.share) odds.text = Wording::percent(*odds.share);
        all.push_back(odds);
    }
    return all;
}

} // namespace befall
