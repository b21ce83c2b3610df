#include "model/balance/knobs.h"

#include "runtime/base/names.h"
#include "runtime/lang/lexer.h"

#include <set>

namespace befall {
namespace {

void gatherKnobs(const Json& json, const Address& address, std::vector<Knob>& knobs) {
    static const std::set<std::string> bearOnPlay = {"chance", "weight",  "priority", "cooldown", "delay", "expires",
                                                     "when",   "effects", "requires", "that",     "cast",  "where",
                                                     "best",   "auto",    "choices",  "outcomes"};
    if (json.is_number()) {
        knobs.push_back({address, -1, json.get<double>()});
    } else if (json.is_string()) {
        const auto& source = json.get_ref<const std::string&>();
        int ordinal = 0;
        for (const Token& token : tokenize(source))
            if (token.kind == Token::Kind::Number)
                knobs.push_back({address, ordinal++, qs(token.spelling).toDouble(),
                                 source.substr(0, static_cast<std::size_t>(token.offset)),
                                 source.substr(static_cast<std::size_t>(token.end()))});
    } else if (json.is_array()) {
        for (std::size_t i = 0; i < json.size(); ++i) gatherKnobs(json[i], address.child(i), knobs);
    } else if (json.is_object()) {
        for (const auto& item : json.items())
            if (bearOnPlay.contains(item.key())) gatherKnobs(item.value(), address.child(item.key()), knobs);
    }
}

} // namespace

void Knob::turn(Project& project, double to) const {
    setValue(project, address, ordinal < 0 ? jsonNumber(to) : Json(before + numberText(to) + after));
}

std::vector<Knob> knobsIn(const Project& project, const std::string& file) {
    const Json& event = project.json(file);
    std::vector<Knob> knobs;
    if (!event.is_object()) return knobs;
    if (!event.contains("chance")) knobs.push_back({{file, "/chance"}, -1, 100});
    gatherKnobs(event, {file, ""}, knobs);
    return knobs;
}

} // namespace befall
