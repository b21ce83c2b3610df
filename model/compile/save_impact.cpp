#include "model/compile/save_impact.h"

#include "runtime/base/names.h"

#include <array>
#include <set>

namespace befall {
namespace {

const char* conversionText(const Type& was, const Type& is) {
    if (!was.isNumeric() || !is.isNumeric()) return "A saved value that does not fit takes the starting value.";
    return is.is(Type::Base::Int) ? "Saved numbers are rounded." : "Saved numbers are kept.";
}

std::string tighteningText(const Variable& was, const Variable& is) {
    return (is.min > was.min ? " Lower saved values rise to " + numberText(is.min) + '.' : "") +
           (is.max < was.max ? " Higher saved values fall to " + numberText(is.max) + '.' : "");
}

/// It mirrors how a save is loaded, and a test holds the two together.
class ImpactFinder {
public:
    ImpactFinder(const Rules& before, const Rules& now)
        : before_(before), now_(now), old_(before.schema()), new_(now.schema()) {}

    std::vector<Impact> run() && {
        if (old_.seasons && !new_.seasons)
            add(Effect::Dropped, "calendar", "", "The calendar is gone, so saves lose their date.");
        if (!old_.seasons && new_.seasons)
            add(Effect::Retyped, "calendar", "", "The calendar is new, so saves begin at its first date.");
        compareVariables("variable", "", old_.variables, new_.variables, firstDeclaredSlot);
        for (const Kind& kind : old_.kinds)
            if (const Kind* same = follow("kind", "", kind, new_.kinds, "Its entities are lost."))
                compareVariables("field", kind.id + '.', kind.fields, same->fields, 0);
        for (Index position = 0; position < old_.events.size(); ++position)
            compareNode("event", before_.event(position).node);
        std::ranges::stable_sort(found_, {}, &Impact::effect);
        return std::move(found_);
    }

private:
    using Effect = Impact::Effect;

    void add(Effect effect, const std::string& what, const std::string& id, std::string message) {
        if (told_.emplace(effect, what, id).second) found_.push_back({effect, what, id, std::move(message)});
    }
    void addGone(const std::string& what, const std::string& id, const std::string& loss) {
        add(Effect::Dropped, what, id, inQuotes(id) + " is gone. " + loss);
    }
    void addRenamed(const std::string& what, const std::string& id, const std::string& to) {
        add(Effect::Renamed, what, id, inQuotes(id) + " is now " + inQuotes(to) + ". Saves follow it.");
    }

    template <class Item>
    const Item* follow(const std::string& what, const std::string& owner, const Named& named, const Table<Item>& table,
                       const char* loss) {
        const auto position = table.findEvenIfRenamed(named.id);
        if (!position)
            addGone(what, owner + named.id, loss);
        else if (table[*position].id != named.id)
            addRenamed(what, owner + named.id, owner + table[*position].id);
        return position ? &table[*position] : nullptr;
    }

    /// Whether they are the same but for renaming. If so, it compares the values of their enums.
    bool isSameType(const Type& was, const Type& is) {
        if (was.base != is.base) return false;
        if (was.is(Type::Base::Entity)) return new_.kinds.findEvenIfRenamed(old_.kinds[was.of].id) == is.of;
        if (!was.is(Type::Base::Enum) && !was.is(Type::Base::Set)) return true;
        const Enum& values = old_.enums[was.of];
        if (new_.enums.findEvenIfRenamed(values.id) != is.of) return false;
        for (const EnumValue& value : values.values)
            follow("value", values.id + '.', value, new_.enums[is.of].values,
                   "What holds it takes its starting value, and sets lose it.");
        return true;
    }

    void compareVariables(const std::string& what, const std::string& owner, const Table<Variable>& were,
                          const Table<Variable>& are, Index first) {
        if (first > 0 && old_.seasons && new_.seasons) isSameType(were[seasonSlot].type, are[seasonSlot].type);
        for (Index slot = first; slot < were.size(); ++slot) {
            const Variable& was = were[slot];
            const Variable* is = follow(what, owner, was, are, "Its saved value is lost.");
            const std::string id = owner + was.id;
            if (is && !isSameType(was.type, is->type))
                add(Effect::Retyped, what, id,
                    inQuotes(id) + " changes from " + inQuotes(old_.typeName(was.type)) + " to " +
                        inQuotes(new_.typeName(is->type)) + ". " + conversionText(was.type, is->type));
            if (is && was.type.isNumeric() && is->type.isNumeric() && (is->min > was.min || is->max < was.max))
                add(Effect::Narrowed, what, id, inQuotes(id) + " has tighter bounds." + tighteningText(was, *is));
        }
    }

    /// A role or local that the node needs now, and that a save cannot supply.
    const Local* unsupplied(const Node& was, const Node& is) {
        for (const Local& needed : is.locals) {
            const auto saved =
                std::ranges::find_if(was.locals, [&](const Local& own) { return needed.isCalled(own.id); });
            if (saved == was.locals.end() ||
                !((saved->type.isNumeric() && needed.type.isNumeric()) || isSameType(saved->type, needed.type)))
                return &needed;
        }
        return nullptr;
    }

    void compareRoles(const Node& was, const Node& is) {
        for (const Role& role : was.cast) {
            const auto same =
                std::ranges::find_if(is.cast, [&](const Role& own) { return is.locals[own.slot].isCalled(role.id); });
            const std::string id = was.path + ':' + role.id;
            if (same == is.cast.end() || !isSameType(was.locals[role.slot].type, is.locals[same->slot].type))
                addGone("role", id, "Its history, and what waits with it, are lost.");
            else if (same->id != role.id)
                addRenamed("role", id, is.path + ':' + same->id);
        }
    }

    void compareNode(const std::string& what, const Node& was) {
        const Node* is = now_.findNode(was.path, true);
        if (!is) {
            addGone(what, was.path, "Its history, and whatever of it is open or waiting, are lost.");
            return;
        }
        if (is->id != was.id) addRenamed(what, was.path, is->path);
        if (what == "event") compareRoles(was, *is);
        const auto addClosed = [&](const std::string& why) {
            add(Effect::Closed, what, was.path, inQuotes(was.path) + why);
        };
        const bool waits = was.delay && !was.outcomes.empty();
        if (!was.choices.empty() && is->choices.empty())
            addClosed(" has no choices now, so its open offers close.");
        else if (waits && is->outcomes.empty())
            addClosed(" has no outcomes now, so those that are delayed never come.");
        else if (const Local* needed = waits || !was.choices.empty() ? unsupplied(was, *is) : nullptr)
            addClosed(" now needs " + inQuotes(needed->id) + ", so its open offers and delayed outcomes are lost.");
        for (const Node& outcome : was.outcomes) compareNode("outcome", outcome);
        for (const Node& choice : was.choices) compareNode("choice", choice);
    }

    const Rules& before_;
    const Rules& now_;
    const Schema& old_;
    const Schema& new_;
    std::set<std::tuple<Effect, std::string, std::string>> told_;
    std::vector<Impact> found_;
};

} // namespace

std::vector<Impact> impactOnSaves(const Rules& before, const Rules& now) { return ImpactFinder(before, now).run(); }

const char* effectName(Impact::Effect effect) {
    return std::array{"dropped", "retyped", "narrowed", "closed", "renamed"}.at(static_cast<std::size_t>(effect));
}

} // namespace befall
