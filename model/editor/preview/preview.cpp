#include "model/editor/preview/preview.h"

#include "model/edit/creation.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"
#include "model/project/change.h"

namespace befall {
namespace {

std::size_t cardCountOf(const Node& node) {
    std::size_t count = 1;
    for (const auto* branches : {&node.outcomes, &node.choices})
        for (const Node& branch : *branches) count += cardCountOf(branch);
    return count;
}

} // namespace

Preview::Preview(Document& document) : document_(document) {
    connect(&document, &Document::loaded, this, &Preview::open);
    connect(&document, &Document::compiledAgain, this, [this] { play(From::Start); });
    connect(&document, &Document::pathRenamed, this, [this](const std::string& from, const std::string& to) {
        for (Input& input : script_.inputs)
            if ((input.path + '.').starts_with(from + '.')) input.path.replace(0, from.size(), to);
    });
    open();
}

void Preview::play(From from) {
    // Copied here, since views add to the shown world's strings when they work out a formula.
    const auto base = from == From::Here && !busy() && replay_ ? std::make_shared<Replay>(*replay_) : nullptr;
    worker_.start(
        [this, base, script = script_, rules = document_.compiled().rules](const std::atomic<bool>& cancelled) {
            auto replay = base ? base : std::make_shared<Replay>(rules, script);
            constexpr std::size_t entriesKept = 5000; // more than is shown, and little memory if content runs away
            replay->world().journal().entriesKept = entriesKept;
            replay->advance(script, cancelled);
            std::vector<Input> skipped;
            for (const std::size_t place : replay->skipped) skipped.push_back(script.inputs[place]);
            return [this, replay, skipped]() mutable {
                skipped_ = std::move(skipped);
                worker_.replace(replay_, std::move(replay));
                Q_EMIT played();
                Q_EMIT busyChanged();
            };
        });
    if (!worker_.finishWithin(document_.patience())) Q_EMIT busyChanged();
}

std::string Preview::firedPath() const {
    for (std::size_t i = script_.inputCount; i > 0 && script_.inputs[i - 1].turn == turn(); --i)
        if (script_.inputs[i - 1].kind == Input::Kind::Force) return script_.inputs[i - 1].path;
    return {};
}

std::set<std::string> Preview::pathsJustPlayed() const {
    std::set<std::string> paths;
    if (!replay_) return paths;
    const std::vector<Entry>& log = world()->journal().log;
    for (auto entry = log.rbegin(); entry != log.rend() && entry->date.turn == turn(); ++entry)
        paths.insert(entry->node->path);
    return paths;
}

// A project opens a few turns in, with a question waiting, if it has one to ask.
void Preview::open() {
    script_ = {};
    lastTurn_ = 0;
    language_.clear();
    replay_ = nullptr;
    play(From::Start);
    constexpr int earliest = 3;
    constexpr int latest = 8;
    const auto hasOffer = [&] { return replay_ && !replay_->world().state().offers.empty(); };
    const auto offersSimple = [&] {
        constexpr std::size_t mostCards = 9;
        return hasOffer() &&
               cardCountOf(
                   replay_->world().rules().event(replay_->world().state().offers.begin()->second.node->event).node) <=
                   mostCards;
    };
    constexpr std::chrono::milliseconds patience(1000);
    int simpleTurn = 0;
    while (!document_.isLarge() && worker_.finishWithin(patience) && script_.turn < latest &&
           (!hasOffer() || script_.turn < earliest) && !replay_->world().state().ended) {
        if (offersSimple()) simpleTurn = script_.turn;
        playTurns(1);
    }
    if (simpleTurn > 0 && !offersSimple()) {
        script_ = {};
        play(From::Start);
        worker_.finish();
        playTurns(simpleTurn);
        worker_.finish();
    }
    if (!hasOffer()) {
        Q_EMIT played();
        restart();
        return;
    }
    Focus focus = document_.focus();
    focus.turnTo({document_.compiled().eventFiles[replay_->world().state().offers.begin()->second.node->event], ""});
    document_.setFocus(focus);
}

void Preview::dropFuture() {
    if (!busy()) script_.turn = turn(); // an edit may have ended or held up the playthrough early
    script_.inputs.resize(script_.inputCount);
    std::erase_if(script_.inputs, [&](const Input& input) { return input.turn > script_.turn; });
    script_.inputCount = script_.inputs.size();
    lastTurn_ = script_.turn;
}

void Preview::playInput(Input input) {
    dropFuture();
    input.turn = script_.turn;
    script_.inputs.push_back(std::move(input));
    ++script_.inputCount;
    play(From::Here);
}

void Preview::nextTurn() {
    if (!canStep()) return;
    ++script_.turn;
    while (script_.inputCount < script_.inputs.size() && script_.inputs[script_.inputCount].turn < script_.turn)
        ++script_.inputCount;
    lastTurn_ = std::max(lastTurn_, script_.turn);
    play(From::Here);
}

void Preview::playTurns(int count) {
    if (busy()) return;
    dropFuture();
    for (int i = 0; i < count; ++i, ++script_.turn)
        if (playerOf(script_.turn).empty()) script_.inputs.push_back({Input::Kind::AnswerAll, script_.turn});
    script_.inputCount = script_.inputs.size();
    lastTurn_ = script_.turn;
    play(From::Here);
}

void Preview::showRun(const Setup& setup, Witness witness) {
    Script script{setup.scenario, witness.seed, {}, static_cast<int>(witness.turn), witness.turn + std::size_t{1}};
    for (int turn = 0; turn <= script.turn; ++turn)
        script.inputs.push_back({.kind = Input::Kind::AnswerAll, .turn = turn, .player = setup.player});
    show(std::move(script));
}

void Preview::show(Script script) {
    script_ = std::move(script);
    lastTurn_ = script_.turn;
    play(From::Start);
}

void Preview::setAsksWhy(bool asks) {
    if (assignIfChanged(asksWhy_, asks)) Q_EMIT asksWhyChanged();
}

void Preview::rewind(int turn) {
    const bool returnsToTheEnd = turn >= lastTurn_ && script_.turn < lastTurn_;
    if (turn >= lastTurn_ && !returnsToTheEnd) return;
    script_.turn = std::clamp(turn, 0, lastTurn_);
    script_.inputCount = static_cast<std::size_t>(std::ranges::count_if(
        script_.inputs, [&](const Input& input) { return returnsToTheEnd || input.turn < script_.turn; }));
    play(From::Start);
}

void Preview::restart() {
    script_ = {script_.scenario, script_.seed, {}, 0, 0};
    lastTurn_ = 0;
    play(From::Start);
}

void Preview::takeBack() {
    if (!canTakeBack()) return;
    --script_.inputCount;
    dropFuture();
    play(From::Start);
}

void Preview::answer(int offer, const QString& choice, const QStringList& targets) {
    if (!replay_ || busy()) return;
    if (!world()->state().offers.contains(static_cast<Serial>(offer))) return;
    Input input = answerTo(*world(), static_cast<Serial>(offer));
    input.path += '.' + choice.toStdString();
    for (const QString& id : targets) input.targets.push_back(id.toStdString());
    playInput(std::move(input));
}

QString Preview::setValue(const QString& entity, const QString& variable, const QVariant& value) {
    if (!replay_ || busy()) return {};
    Input input{.kind = Input::Kind::Set,
                .entity = entity.toStdString(),
                .variable = variable.toStdString(),
                .value = jsonFrom(value)};
    const auto place = placeOf(*world(), input.entity, input.variable);
    if (!place) return {};
    World trial = *world();
    const Type type = trial.state().variableAt(trial.schema(), *place).type;
    if (ParsedJson typed = parseJson(value.toString().replace("−", "-").toStdString());
        !typed.error && (type.isNumeric() || type.is(Type::Base::Bool)))
        input.value = std::move(typed.value);
    if (const Notice error = trial.readValue(input.value, type).second; !error.empty()) return Wording::notice(error);
    playInput(std::move(input));
    return {};
}

void Preview::fire(const QString& address, const QStringList& cast) {
    document_.catchUp();
    Input input{Input::Kind::Force, 0, identityAt(document_.project(), addressFrom(address)).qualifiedId};
    for (const QString& id : cast) input.roles.push_back(id.toStdString());
    playInput(std::move(input));
}

void Preview::saveAsScenario() {
    if (!replay_) return;
    Json json = scenarioFrom(*world());
    const std::string label =
        qs(Wording::content(document_, QT_TRANSLATE_NOOP("Content", "State of turn %1"))).arg(turn()).toStdString();
    json["label"] = label;
    json["note"] =
        tr("Saved from the preview, without its history or what was coming. What was timed now lasts for good.")
            .toStdString();
    // The first scenario by id is where a game starts, and this one must not take that place.
    const std::string first = document_.compiled().rules->defaultScenario().oldestId();
    const std::string id = (first.empty() ? "state" : first) + "_turn_" + std::to_string(turn());
    document_.apply(tr("Save as scenario"), {}, [&](Document::Draft& draft) {
        draft.focus.turnTo(addFile(draft.project, document_.compiled(), "scenarios", id, json));
    });
}

QString Preview::scenario() const { return qs(document_.compiled().rules->scenarioOrDefault(script_.scenario).id); }

void Preview::setScenario(const QString& id) {
    script_.scenario = id.toStdString();
    restart();
}

void Preview::setSeed(const QString& seed) {
    bool isNumber = false;
    const Hash number = seed.toULongLong(&isNumber);
    if (!isNumber || !assignIfChanged(script_.seed, number)) return;
    script_.save = nullptr; // which has a seed of its own
    // Answers were given to other rolls; the turn is kept, so that seeds can be compared.
    std::erase_if(script_.inputs, [](const Input& input) { return input.kind == Input::Kind::Answer; });
    script_.inputCount = static_cast<std::size_t>(std::ranges::count_if(
        script_.inputs, [&](const Input& input) { return input.turn < script_.turn || script_.turn == lastTurn_; }));
    play(From::Start);
}

std::string Preview::playerOf(double turn) const {
    const auto ofTurn = std::ranges::equal_range(std::span(script_.inputs).first(script_.inputCount),
                                                 static_cast<int>(turn), {}, &Input::turn);
    const auto found = std::ranges::find(ofTurn, Input::Kind::AnswerAll, &Input::kind);
    return found == ofTurn.end() ? "" : found->player;
}

Index Preview::languageIndex() const {
    return replay_ && !language_.empty() ? findLanguage(world()->schema().languages, language_).value_or(0) : 0;
}

QString Preview::language() const {
    if (isPseudo()) return qs(language_);
    return replay_ ? qs(world()->schema().languages[languageIndex()].tag) : QString();
}

void Preview::setLanguage(const QString& tag) {
    language_ = tag.toStdString();
    Q_EMIT played();
}

} // namespace befall
