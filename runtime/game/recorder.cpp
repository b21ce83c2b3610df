#include "runtime/game/recorder.h"

namespace befall {
namespace {

std::vector<std::string> roleIds(const World& world, const Offer& offer) {
    std::vector<std::string> ids;
    for (Index slot = 0; slot < offer.node->locals.size(); ++slot)
        if (offer.node->locals[slot].sort == Local::Sort::Role)
            ids.push_back(world.state().entities[indexOf(offer.frame[slot])].id);
    return ids;
}

} // namespace

Input answerTo(const World& world, Serial offer) {
    const Offer& own = world.state().offers.at(offer);
    Input input{Input::Kind::Answer, static_cast<int>(world.state().turn()), own.node->path, roleIds(world, own)};
    for (const auto& [serial, other] : world.state().offers) {
        if (serial == offer) break;
        input.twin += other.node == own.node && roleIds(world, other) == input.roles ? 1 : 0;
    }
    return input;
}

Recorder::Recorder(Script begun) : script_(std::move(begun)) {
    script_.inputs.resize(script_.inputCount);
    for (const Input& input : script_.inputs)
        if (input.kind == Input::Kind::Callback) heard_[{input.path, input.arguments.dump()}] = input.value;
}

void Recorder::add(Input input) {
    input.turn = script_.turn;
    script_.inputs.push_back(std::move(input));
    ++script_.inputCount;
}

void Recorder::asking(const World& world, Serial offer) {
    follow(world);
    asked_ = answerTo(world, offer);
}

void Recorder::answered(const std::string& choice, const std::vector<std::string>& targets, bool isRolled) {
    asked_.path += '.' + choice;
    asked_.targets = targets;
    asked_.isRolled = isRolled;
    add(std::move(asked_));
}

Answerer Recorder::overhearing(Answerer answerer) {
    if (!answerer) return {};
    return [this, answerer = std::move(answerer)](const std::string& formula, const Json& arguments) {
        const char* answer = answerer(formula, arguments);
        Input input{
            .kind = Input::Kind::Callback, .path = formula, .arguments = arguments.empty() ? Json() : arguments};
        // What is no JSON may not be UTF-8 either, and any such text gives the same fault.
        if (answer) input.value = parseJson(answer).error ? "?" : answer;
        if (Json& heard = heard_[{formula, input.arguments.dump()}]; heard != input.value) {
            heard = input.value;
            add(std::move(input));
        }
        return answer;
    };
}

} // namespace befall
