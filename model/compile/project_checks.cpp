#include "model/compile/project_checks.h"

#include "model/analysis/proof.h"
#include "model/text/labels.h"

#include <set>

namespace befall {
namespace {

bool isZero(const Expr& expr) { return expr.isConstant() && expr.value < 0.5; }

bool canBeStopped(const Event& event) {
    const Node& node = event.node;
    return event.broken || event.once || !isZero(event.cooldown.expr) || !node.when.empty() || !node.choices.empty() ||
           (node.chance && (!node.chance->expr.isConstant() || node.chance->expr.value < 100)) ||
           std::ranges::any_of(node.cast, [](const Role& role) { return !role.where.empty(); });
}

/// The events that the node fires whatever happens: at once, unless `orLater`.
std::set<Index> surelyFired(const Node& node, bool orLater = false) {
    std::set<Index> fired;
    const auto isCatchAll = [](const Node& outcome) {
        return outcome.when.empty() && !outcome.chance &&
               (!outcome.weight || (outcome.weight->expr.isConstant() && outcome.weight->expr.value > 0));
    };
    if ((orLater || !node.delay || isZero(node.delay->expr)) && std::ranges::any_of(node.outcomes, isCatchAll)) {
        fired = surelyFired(node.outcomes[0], orLater);
        for (const Node& outcome : std::span(node.outcomes).subspan(1))
            std::erase_if(fired,
                          [others = surelyFired(outcome, orLater)](Index event) { return !others.contains(event); });
    }
    for (const Effect& effect : node.effects) {
        const Statement& own = effect.statement;
        if (effect.isBlock() || own.verb == Verb::End || own.verb == Verb::Cancel || own.verb == Verb::Remove)
            return {};
        if (own.verb == Verb::Fire && !own.condition && (orLater || !own.duration || isZero(*own.duration)))
            fired.insert(own.index);
    }
    return fired;
}

/// The place of the card, if the condition says only that it has happened.
std::optional<Index> cardRecalledBy(const Expr& condition) {
    if (condition.args.size() != 2 || condition.args[0].op != Op::Times || !condition.args[1].isConstant())
        return std::nullopt;
    const bool isAtLeastOnce = condition.args[1].value == 0
                                   ? condition.op == Op::Greater || condition.op == Op::NotEqual
                                   : condition.args[1].value == 1 && condition.op == Op::GreaterOrEqual;
    return isAtLeastOnce ? std::optional(condition.args[0].index) : std::nullopt;
}

class ProjectChecks {
public:
    explicit ProjectChecks(const Compiled& compiled) : compiled_(compiled), schema_(*compiled.schema) {}

    std::vector<std::pair<std::string, Problem>> run() && {
        for (const Variable& variable : schema_.variables) addStore(variable.id, variable);
        for (const Kind& kind : schema_.kinds)
            for (const Variable& field : kind.fields) addStore(kind.id + '.' + field.id, field);
        for (const auto& [path, unit] : compiled_.units) {
            if (unit->file->error || (unit->report.firstError() && unit->status() == Status::Ready)) return {};
            for (const Use& use : unit->report.uses) note(path, *unit, use);
        }
        for (Index position = 0; position < schema_.events.size(); ++position) checkPurpose(position);
        for (Index pool = 0; pool < schema_.pools.size(); ++pool) checkDrawn(pool);
        checkCycles();
        for (const auto& [id, sites] : fireSites_) checkFiresBack(id, sites);
        for (const auto& [id, store] : stores_) checkStore(id, store);
        for (Index position = 0; position < schema_.events.size(); ++position) {
            checkRepeats(position);
            checkSequel(position);
        }
        checkReach();
        return std::move(found_);
    }

private:
    /// A variable or a field.
    struct Store {
        const Variable* variable = nullptr;
        std::optional<std::pair<std::string, std::string>> read = {}; ///< the first file and pointer
        std::optional<std::pair<std::string, std::string>> set = {};
    };

    struct FireSite {
        const std::string* file;
        const Event* event; ///< null in a formula or a scenario
        const std::string* pointer;
    };

    /// The event that alone starts this one; null if a pool or anything else may.
    [[nodiscard]] const Event* onlyCauseOf(const Event& event) const {
        const auto sites = fireSites_.find(event.node.id);
        if (event.pool || sites == fireSites_.end()) return nullptr;
        const Event* first = sites->second.front().event;
        return std::ranges::count(sites->second, first, &FireSite::event) == std::ssize(sites->second) ? first
                                                                                                       : nullptr;
    }

    void checkFiresBack(std::string_view id, const std::vector<FireSite>& sites) {
        constexpr int longestChain = 16;
        const Node* named = compiled_.rules->findNode(id);
        const Event* target = named ? &compiled_.rules->event(named->event) : nullptr;
        if (!target || !target->once || (!named->cast.empty() && target->per != Event::Per::World)) return;
        for (const FireSite& site : sites) {
            const Event* cause = site.event;
            for (int link = 0; cause && cause != target && link < longestChain; ++link) cause = onlyCauseOf(*cause);
            if (cause == target)
                warn(*site.file, "fire-is-stopped", *site.pointer,
                     Notice("Only %1 leads here, and that happens only once, so firing it again does nothing.",
                            quote(named->id).labelled(titleOf(*named))));
        }
    }

    void warn(const std::string& file, std::string code, std::string pointer, Notice message) {
        found_.emplace_back(file, Problem{Severity::Warning, std::move(code), std::move(pointer), std::move(message)});
    }

    void addStore(const std::string& id, const Variable& variable) {
        const Type& type = variable.type;
        if ((type.is(Type::Base::Bool) || type.is(Type::Base::Enum) || type.isNumeric()) && !variable.external &&
            variable.pointer.find("/variables/") != std::string::npos)
            stores_[id].variable = &variable;
    }

    /// What an event that is off would do, and what has a warning of its own, is no reason for further warnings.
    void takeForGranted(Subject subject, const std::string& id) {
        if (const auto slot = subject == Subject::Variable ? schema_.variables.find(id) : std::nullopt)
            premises_.freeSlots.insert(*slot);
        if (const auto event = subject == Subject::Path ? schema_.events.find(id) : std::nullopt)
            premises_.startedEvents.insert(*event);
    }

    void note(const std::string& file, const Unit& unit, const Use& use) {
        if (use.pointer.starts_with("/players/")) return;
        if (unit.event && unit.event->broken && use.access != Access::Read) takeForGranted(use.subject, use.id);
        if (use.subject == Subject::Path && use.access == Access::Fire) {
            if (unit.event && unit.event->node.id == use.id) return;
            fired_.insert(use.id);
            fireSites_[use.id].push_back({&file, unit.event.get(), &use.pointer});
        } else if (use.subject == Subject::Path && use.access == Access::Read) {
            remembered_.insert(use.id);
        } else if (use.subject == Subject::Pool && use.access == Access::Fire) {
            if (!unit.event || unit.event->pool != schema_.pools.find(use.id)) drawn_.insert(use.id);
        } else if (use.subject == Subject::Variable || use.subject == Subject::Field) {
            const auto store = stores_.find(use.id);
            if (store == stores_.end()) return;
            auto& first = use.access == Access::Write ? store->second.set : store->second.read;
            if (!first) first = {file, use.pointer};
        }
    }

    void checkPurpose(Index position) {
        const Event& event = compiled_.rules->event(position);
        const Node& node = event.node;
        const std::string& file = compiled_.eventFiles[position];
        const bool isOrphan = !event.pool && !fired_.contains(node.id);
        if (isOrphan) premises_.startedEvents.insert(position);
        if (event.status != Status::Ready) return;
        hasOrphan_ = hasOrphan_ || isOrphan;
        if (isOrphan)
            warn(file, "never-started", "/pool",
                 Notice("This event is in no pool, and nothing else fires it. Pick a pool for it; if the game starts "
                        "it, one that runs only when drawn."));
        // A title does not count: the editor gives one to every new event.
        if (node.text.empty() && node.image.empty() && node.effects.empty() && node.outcomes.empty() &&
            node.choices.empty() && !node.jump && node.data.is_null() && !remembered_.contains(node.id))
            warn(file, "empty-event", "", Notice("This event has no text and does nothing."));
    }

    void checkDrawn(Index position) {
        const Pool& pool = schema_.pools[position];
        const std::vector<const Event*>& events = compiled_.rules->members(position).events;
        const auto isFired = [&](const Event* event) { return fired_.contains(event->node.id); };
        if (pool.manual && !pool.external && !drawn_.contains(pool.id) && !std::ranges::all_of(events, isFired))
            warn(headFile, "never-drawn", pool.pointer + "/manual",
                 Notice("The pool %1 runs only when it is drawn, but nothing draws it. If the game does that, mark it "
                        "as the game's.",
                        quote(pool.id)));
    }

    void checkStore(const std::string& id, const Store& store) {
        const Variable& variable = *store.variable;
        const Notice name = quote(id).labelled(variable.sourceLabel());
        const Notice advice = Notice("If the game does that, mark it as the game's.");
        const bool isFlag = variable.type.is(Type::Base::Bool);
        const Json& declared = compiled_.unit(headFile)->file->json().at(Json::json_pointer(variable.pointer));
        const bool isConstant =
            variable.start != 0 || member(declared, "start").is_string() || member(declared, "start").is_object();
        if (store.read && !store.set && !isConstant) {
            takeForGranted(Subject::Variable, id);
            warn(store.read->first, "never-set", store.read->second,
                 (isFlag ? Notice("The flag %1 is read, but nothing sets it.", name)
                         : Notice("%1 is read, but nothing sets it.", name)) +
                     advice);
        }
        // A game shows what has a label or an icon.
        const bool isShown = !isFlag && (declared.contains("label") || declared.contains("icon"));
        if (store.set && !store.read && !isShown)
            warn(store.set->first, "never-read", store.set->second,
                 (isFlag ? Notice("The flag %1 is set, but nothing reads it.", name)
                         : Notice("%1 is set, but nothing reads it, and it has no label for players.", name)) +
                     advice);
    }

    // An event that does its work and comes back is a timer. It is doubtful only beside one that nothing starts.
    void checkRepeats(Index position) {
        const Event& event = compiled_.rules->event(position);
        const Node& node = event.node;
        const bool onlyRepeats = node.effects.size() == 1 && node.outcomes.empty();
        if ((onlyRepeats || hasOrphan_) && fired_.contains(node.id) && !canBeStopped(event) &&
            surelyFired(node, true).contains(position) && !surelyFired(node).contains(position))
            warn(compiled_.eventFiles[position], "fires-itself", "/effects",
                 Notice("This event fires itself again, for ever. Was another event meant?"));
    }

    // A later pool suggests that it is meant to follow in the same turn.
    void checkSequel(Index position) {
        const Event& event = compiled_.rules->event(position);
        if (!event.pool || event.node.chance || event.node.when.size() != 1) return;
        const auto place = cardRecalledBy(event.node.when[0].expr);
        const Node* cause = place ? compiled_.rules->node(*place) : nullptr;
        if (!cause || cause->parent == noIndex) return;
        const Node& offer = *compiled_.rules->node(cause->parent);
        const std::optional<Index> earlier = compiled_.rules->event(cause->event).pool;
        const Pool& own = schema_.pools[*event.pool];
        if (earlier && *earlier < *event.pool && own.mode == Pool::Mode::All && !own.manual && !offer.automatic &&
            std::ranges::count(offer.choices, cause->place, &Node::place) > 0)
            warn(compiled_.eventFiles[position], "turn-late", "/when/0",
                 Notice("Players answer after all pools have run, so this comes a turn after %1. To have it at once, "
                        "fire it from that choice.",
                        quote(cause->path).labelled(placeOf(*compiled_.rules, cause->path))));
    }

    [[nodiscard]] static bool isCalledDead(const Unit& unit, const Node& node) {
        return std::ranges::any_of(unit.report.problems, [&](const Problem& problem) {
            return (problem.code == "contradiction" || problem.code == "never-picked") &&
                   problem.pointer.starts_with(node.pointer);
        });
    }

    /// Names the cards at which play is stopped, and what lies behind them only if there are none.
    void checkReach() {
        const Rules& rules = *compiled_.rules;
        for (const auto& scenario : rules.scenarios()) premises_.starts.push_back(scenario.get());
        if (premises_.starts.empty()) premises_.starts = {&rules.defaultScenario()};
        const Proof proof(rules, premises_);
        std::vector<const Node*> stopped;
        std::vector<const Node*> unfired;
        for (Index place = 0; place < schema_.paths.size(); ++place) {
            const Node* node = rules.node(place);
            if (!node || proof.mayHappen(*node)) continue;
            if (proof.isLedTo(*node) || node->parent == noIndex)
                (proof.isLedTo(*node) ? stopped : unfired).push_back(node);
        }
        for (const Node* node : stopped.empty() ? unfired : stopped) {
            const std::string& file = compiled_.eventFiles[node->event];
            const bool isSwitchedOff = node->chance && node->chance->expr.isConstant() && node->chance->expr.value == 0;
            if (rules.event(node->event).status != Status::Ready || isSwitchedOff ||
                isCalledDead(*compiled_.unit(file), *node))
                continue;
            warn(file, "never-happens", node->pointer + (node->when.empty() ? "" : "/when"),
                 Notice("This can never happen.") + proof.against(*node));
        }
    }

    /// Takes away the events that lead nowhere, and those that nothing leads to, until only cycles are left.
    void checkCycles() {
        std::map<Index, std::array<std::set<Index>, 2>> links; // to, and from
        for (Index position = 0; position < schema_.events.size(); ++position) {
            if (canBeStopped(compiled_.rules->event(position))) continue;
            for (const Index fired : surelyFired(compiled_.rules->event(position).node)) {
                links[position][0].insert(fired);
                links[fired][1].insert(position);
            }
        }
        std::vector<Index> doubtful;
        doubtful.reserve(links.size());
        for (const auto& link : links) doubtful.push_back(link.first);
        while (!doubtful.empty()) {
            const auto own = links.find(doubtful.back());
            doubtful.pop_back();
            if (own == links.end() || (!own->second[0].empty() && !own->second[1].empty())) continue;
            for (const std::size_t side : {0U, 1U}) {
                for (const Index other : own->second.at(side)) {
                    links[other].at(1 - side).erase(own->first);
                    doubtful.push_back(other);
                }
            }
            links.erase(own);
        }
        for (const auto& [position, sides] : links)
            warn(compiled_.eventFiles[position], "fires-itself", "/effects",
                 (sides[0].contains(position)
                      ? Notice("This event always fires itself at once.")
                      : Notice("This event always fires itself at once, by way of %1.",
                               quote(schema_.events[*sides[0].begin()].id)
                                   .labelled(titleOf(compiled_.rules->event(*sides[0].begin()).node)))) +
                     Notice("Give it a condition, a chance or a delay."));
    }

    const Compiled& compiled_;
    const Schema& schema_;
    std::map<std::string, Store> stores_;
    Premises premises_{.starts = {}, .withEventsOff = true};
    bool hasOrphan_ = false;
    std::unordered_set<std::string_view> fired_;
    std::map<std::string_view, std::vector<FireSite>> fireSites_;
    std::unordered_set<std::string_view> drawn_;
    std::unordered_set<std::string_view> remembered_;
    std::vector<std::pair<std::string, Problem>> found_;
};

} // namespace

std::vector<std::pair<std::string, Problem>> checkProject(const Compiled& compiled) {
    if (!compiled.rules) return {};
    return ProjectChecks(compiled).run();
}

} // namespace befall
