#include "model/compile/project_checks.h"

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

/// The events that the node fires at once, whatever happens.
std::set<Index> surelyFired(const Node& node) {
    std::set<Index> fired;
    const auto isCatchAll = [](const Node& outcome) {
        return outcome.when.empty() && !outcome.chance &&
               (!outcome.weight || (outcome.weight->expr.isConstant() && outcome.weight->expr.value > 0));
    };
    if ((!node.delay || isZero(node.delay->expr)) && std::ranges::any_of(node.outcomes, isCatchAll)) {
        fired = surelyFired(node.outcomes[0]);
        for (const Node& outcome : std::span(node.outcomes).subspan(1))
            std::erase_if(fired, [others = surelyFired(outcome)](Index event) { return !others.contains(event); });
    }
    for (const Effect& effect : node.effects) {
        const Statement& own = effect.statement;
        if (effect.isBlock() || own.verb == Verb::End || own.verb == Verb::Cancel || own.verb == Verb::Remove)
            return {};
        if (own.verb == Verb::Fire && !own.condition && (!own.duration || isZero(*own.duration)))
            fired.insert(own.index);
    }
    return fired;
}

class ProjectChecks {
public:
    explicit ProjectChecks(const Compiled& compiled) : compiled_(compiled), schema_(*compiled.schema) {}

    std::vector<std::pair<std::string, Problem>> run() && {
        for (const Variable& variable : schema_.variables) addFlag(variable.id, variable);
        for (const Kind& kind : schema_.kinds)
            for (const Variable& field : kind.fields) addFlag(kind.id + '.' + field.id, field);
        for (const auto& [path, unit] : compiled_.units) {
            if (unit->file->error || (unit->report.firstError() && unit->status() == Status::Ready)) return {};
            for (const Use& use : unit->report.uses) note(path, *unit, use);
        }
        for (Index position = 0; position < schema_.events.size(); ++position) checkPurpose(position);
        for (Index pool = 0; pool < schema_.pools.size(); ++pool) checkDrawn(pool);
        checkCycles();
        for (const auto& [id, sites] : fireSites_) checkFiresBack(id, sites);
        for (const auto& [id, flag] : flags_) checkFlag(id, flag);
        return std::move(found_);
    }

private:
    struct Flag {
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

    void addFlag(const std::string& id, const Variable& variable) {
        if (variable.type.is(Type::Base::Bool) && !variable.external) flags_[id].variable = &variable;
    }

    void note(const std::string& file, const Unit& unit, const Use& use) {
        if (use.subject == Subject::Path && use.access == Access::Fire) {
            if (unit.event && unit.event->node.id == use.id) return;
            fired_.insert(use.id);
            fireSites_[use.id].push_back({&file, unit.event.get(), &use.pointer});
        } else if (use.subject == Subject::Path && use.access == Access::Read) {
            remembered_.insert(use.id);
        } else if (use.subject == Subject::Pool && use.access == Access::Fire) {
            if (!unit.event || unit.event->pool != schema_.pools.find(use.id)) drawn_.insert(use.id);
        } else if (use.subject == Subject::Variable || use.subject == Subject::Field) {
            const auto flag = flags_.find(use.id);
            if (flag == flags_.end()) return;
            auto& first = use.access == Access::Write ? flag->second.set : flag->second.read;
            if (!first) first = {file, use.pointer};
        }
    }

    void checkPurpose(Index position) {
        const Event& event = compiled_.rules->event(position);
        const Node& node = event.node;
        const std::string& file = compiled_.eventFiles[position];
        if (event.status != Status::Ready) return;
        if (!event.pool && !fired_.contains(node.id))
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

    void checkFlag(const std::string& id, const Flag& flag) {
        const Notice advice = Notice("If the game does that, mark it as the game's.");
        if (flag.read && !flag.set && flag.variable->start == 0)
            warn(flag.read->first, "never-set", flag.read->second,
                 Notice("The flag %1 is read, but nothing sets it.", quote(id).labelled(flag.variable->sourceLabel())) +
                     advice);
        if (flag.set && !flag.read)
            warn(flag.set->first, "never-read", flag.set->second,
                 Notice("The flag %1 is set, but nothing reads it.", quote(id).labelled(flag.variable->sourceLabel())) +
                     advice);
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
    std::map<std::string, Flag> flags_;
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
