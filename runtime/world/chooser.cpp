#include "runtime/world/chooser.h"

#include "runtime/world/casting.h"

#include <bit>

namespace befall {
namespace {

bool lists(const std::vector<Index>& places, const Node& choice) {
    return std::ranges::find(places, choice.place) != places.end();
}

/// An answer that is given again at the same values has led in a circle.
Hash footingOf(const State& state) {
    Hash hash = 0;
    for (const Value value : std::span(state.values).subspan(firstDeclaredSlot))
        hash = std::rotl(hash, 5) + (std::bit_cast<Hash>(value) * 0x9e3779b97f4a7c15ULL) + (hash >> 32U);
    return mix(hash, 0);
}

bool wasTried(const Chooser::Tried& tried, Hash footing, const Node& choice) {
    return std::ranges::find(tried, std::pair(&choice, footing)) != tried.end();
}

/// Only if some are left.
template <class Unwanted> void dropIf(std::vector<const Node*>& options, Unwanted isUnwanted) {
    if (!std::ranges::all_of(options, isUnwanted)) std::erase_if(options, isUnwanted);
}

/// Among equals a player picks evenly.
Hash whimFor(const State& state, Serial serial, const Node& choice) {
    return mix(mix(state.seed, serial), choice.keys.answer);
}

void addTo(std::array<double, 4>& sum, const std::array<double, 4>& part, double times = 1) {
    std::ranges::transform(sum, part, sum.begin(), [&](double a, double b) { return a + (b * times); });
}

} // namespace

bool hasWishAbout(const Wishes& wishes, const Node& offer) {
    return wishes.seeks || !wishes.avoids.empty() || std::ranges::any_of(offer.choices, [&](const Node& choice) {
               return lists(wishes.always, choice) || lists(wishes.never, choice);
           });
}

Chooser::Merit Chooser::meritOf(const World& world) const {
    const auto holds = [&](const Code& condition) { return world.peek(condition).value_or(0) != 0; };
    return {-static_cast<double>(std::ranges::count_if(wishes_.avoids, holds)),
            wishes_.seeks ? world.peek(*wishes_.seeks).value_or(0) : 0};
}

Chooser::Merit Chooser::prospectOf(const World& world, Serial serial, const Node& choice) const {
    constexpr Hash trials = 16;
    constexpr int linksFollowed = 3;
    const State& state = world.state();
    Merit total = {};
    for (Hash number = 1; number <= trials; ++number) {
        World trial = world.trial(mix(serial, number));
        if (!trial.answer(serial, choice.id)) return {-std::numeric_limits<double>::infinity()};
        for (int link = 0; link < linksFollowed && trial.state().nextSerial != state.nextSerial; ++link) {
            const State::OpenOffers& offers = trial.state().offers;
            const Serial end = trial.state().nextSerial;
            for (auto next = offers.lower_bound(state.nextSerial); next != offers.end() && next->first < end;) {
                const Serial own = next->first;
                trial.answer(own, Strategy::Random);
                next = offers.upper_bound(own);
            }
            trial.hasten(state.nextSerial);
        }
        if (number == 1 && trial.state().rollsMade == state.rollsMade) return meritOf(trial);
        addTo(total, meritOf(trial), 1.0 / trials);
    }
    return total;
}

void Chooser::answerByHabit(World& trial, Serial serial, const Node& offer, Hash habit, bool repeats,
                            Tried& tried) const {
    constexpr Hash mostPatience = 12;
    const Hash footing = footingOf(trial.state());
    std::vector<std::tuple<Index, Hash, const Node*>> ranked;
    ranked.reserve(offer.choices.size() + 1);
    if (!offer.required) ranked.emplace_back(1, mix(habit, offer.keys.answer), &offer);
    for (const Node& choice : offer.choices) {
        const auto times = static_cast<Index>(std::ranges::count(tried, &choice, &Tried::value_type::first));
        Index rank = lists(wishes_.always, choice) ? 0 : 1;
        if (times > (repeats ? habit % mostPatience : 0) || wasTried(tried, footing, choice)) rank = 1 + times;
        ranked.emplace_back(lists(wishes_.never, choice) ? noIndex : rank, mix(habit, choice.keys.answer), &choice);
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, liking, choice] : ranked) {
        if (choice != &offer && !trial.answer(serial, choice->id)) continue;
        tried.emplace_back(choice, footing);
        return;
    }
}

Chooser::Merit Chooser::playOut(World& trial, Serial serial, const Course& course) const {
    Tried tried = tried_;
    const Node& offer = *trial.state().offers.at(serial).node;
    if (course.first) tried.emplace_back(course.first, footingOf(trial.state()));
    if (course.first && course.first != &offer) trial.answer(serial, course.first->id);
    Merit merit = {};
    auto& [safety, goal, sooner, brevity] = merit;
    for (Index turn = 0; turn <= wishes_.looksAhead; ++turn) {
        if (turn == 0 || trial.step())
            eachOfferOnce(trial.state(), turn > 0 ? 0 : serial + (course.first ? 1 : 0),
                          [&](Serial own, const Node& node) {
                              answerByHabit(trial, own, node, course.habit, course.repeats || turn > 0, tried);
                          });
        const Merit now = meritOf(trial);
        safety += now[0];
        // Over many turns, or a prize that still fits into the plan could be put off for ever.
        (turn * 3 < wishes_.looksAhead ? sooner : goal) += now[1];
        brevity -= turn == 0 ? static_cast<double>(tried.size()) : 0;
        tried.clear();
    }
    return merit;
}

void Chooser::race(std::vector<Course>& courses, const World& world, Serial serial, int trials) {
    for (Course& course : courses) {
        for (int number = 1; number <= trials && !ranAway_; ++number) {
            World trial = world.trial(mix(mix(serial, 0), trialsMade_ + static_cast<Hash>(number)));
            const Merit merit = playOut(trial, serial, course);
            ranAway_ = trial.journal().ranAway;
            const bool isSure = trial.state().rollsMade == world.state().rollsMade;
            addTo(course.merit, merit, isSure ? trials - number + 1 : 1);
            if (isSure) break;
        }
    }
    trialsMade_ += static_cast<Hash>(trials);
    std::ranges::stable_sort(courses, std::greater(), &Course::merit);
}

// A habit cannot bend to the dice of one trial, so no course looks better than it can be played.
const Node* Chooser::plan(const World& world, Serial serial, const std::vector<const Node*>& options) {
    constexpr std::size_t habits = 32;
    std::vector<Course> courses(habits);
    for (std::size_t i = 0; i < habits; ++i) courses[i].habit = mix(mix(mix(world.state().seed, 0), serial), i);
    for (const int trials : {1, 1, 2, 4, 8}) {
        race(courses, world, serial, trials);
        courses.resize(courses.size() / 2);
    }
    const Hash habit = courses[0].habit;
    courses.clear();
    for (const Node* option : options) {
        courses.push_back({option, habit});
        if (std::ranges::count(tried_, option, &Tried::value_type::first) > 0)
            courses.push_back({option, habit, false});
    }
    if (courses.size() > 2) race(courses, world, serial, 16);
    const Node* const leader = courses[0].first;
    courses = {courses[0], *std::ranges::find_if(courses, [&](const Course& one) { return one.first != leader; })};
    race(courses, world, serial, 48);
    return courses[0].first;
}

std::vector<const Node*> Chooser::optionsAt(const World& world, Serial serial) const {
    const Offer& offer = world.state().offers.at(serial);
    std::vector<const Node*> options;
    try {
        for (const Node& choice : offer.node->choices) {
            Evaluator onlooker = world.onlooker();
            if (Frame frame = offer.frame; isAvailable(onlooker, choice, frame)) options.push_back(&choice);
        }
    } catch (const Runaway&) {
        return {offer.node->choices.data()}; // the answer meets the same limit, and reports it
    }
    std::ranges::sort(options, std::greater(), [&](const Node* one) { return whimFor(world.state(), serial, *one); });
    const auto isBarred = [&](const Node* one) { return lists(wishes_.never, *one); };
    if (!offer.node->required && (wishes_.looksAhead > 0 || std::ranges::all_of(options, isBarred)))
        options.push_back(offer.node);
    dropIf(options, isBarred);
    if (wishes_.looksAhead > 0 || !wishes_.always.empty())
        dropIf(options,
               [&, footing = footingOf(world.state())](const Node* one) { return wasTried(tried_, footing, *one); });
    dropIf(options, [&](const Node* one) { return !lists(wishes_.always, *one); });
    return options;
}

const Node* Chooser::answer(World& world, Serial serial) {
    const std::vector<const Node*> options = optionsAt(world, serial);
    if (options.empty()) return nullptr;
    const Node* best = options[0];
    if (options.size() > 1 && wishes_.looksAhead > 0) {
        best = plan(world, serial, options);
    } else if (options.size() > 1) {
        std::vector<Merit> merits;
        merits.reserve(options.size());
        for (const Node* option : options) merits.push_back(prospectOf(world, serial, *option));
        best = options[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
    }
    tried_.emplace_back(best, footingOf(world.state()));
    return best != world.state().offers.at(serial).node && world.answer(serial, best->id) ? best : nullptr;
}

} // namespace befall
