#include "model/compile/save_impact.h"

#include "model/text/labels.h"

#include <array>
#include <set>

namespace befall {
namespace {

Notice conversionText(const Type& was, const Type& is) {
    if (!was.isNumeric() || !is.isNumeric()) return Notice("A saved value that does not fit takes the starting value.");
    return is.is(Type::Base::Int) ? Notice("Saved numbers are rounded.") : Notice("Saved numbers are kept.");
}

Notice tighteningText(const Variable& was, const Variable& is) {
    return (is.min > was.min ? Notice("Lower saved values rise to %1.", is.min) : Notice()) +
           (is.max < was.max ? Notice("Higher saved values fall to %1.", is.max) : Notice());
}

/// It mirrors how a save is loaded, and a test holds the two together.
class ImpactFinder {
public:
    ImpactFinder(const Rules& before, const Rules& now)
        : before_(before), now_(now), old_(before.schema()), new_(now.schema()) {}

    std::vector<Impact> run() && {
        if (old_.seasons && !new_.seasons)
            add(Effect::Dropped, "calendar", "", Notice("The calendar is gone, so saves lose their date."));
        if (!old_.seasons && new_.seasons)
            add(Effect::Retyped, "calendar", "", Notice("The calendar is new, so saves begin at its first date."));
        compareVariables("variable", "", old_.variables, new_.variables, firstDeclaredSlot);
        for (const Kind& kind : old_.kinds)
            if (const Kind* same = follow("kind", "", kind, new_.kinds, Notice("All of that sort are lost.")))
                compareVariables("field", kind.id + '.', kind.fields, same->fields, 0);
        for (Index position = 0; position < old_.events.size(); ++position)
            compareNode("event", before_.event(position).node);
        if (now_.format() > before_.format())
            add(Effect::Format, "pack", "",
                Notice("The pack's format rises from %1 to %2, so the game needs a runtime that reads that.",
                       before_.format(), now_.format()));
        if (now_.format() < before_.format())
            add(Effect::Format, "pack", "",
                Notice("The pack's format falls from %1 to %2, so older runtimes read it again, but not the saves made "
                       "with the newer pack.",
                       before_.format(), now_.format()));
        std::ranges::stable_sort(found_, {}, &Impact::effect);
        return std::move(found_);
    }

private:
    using Effect = Impact::Effect;

    void add(Effect effect, const std::string& what, const std::string& id, Notice message) {
        if (told_.emplace(effect, what, id).second) found_.push_back({effect, what, id, std::move(message)});
    }
    void addGone(const std::string& what, const std::string& id, const std::string& label, const Notice& loss) {
        add(Effect::Dropped, what, id, Notice("%1 is gone.", quote(id).labelled(label)) + loss);
    }
    void addRenamed(const std::string& what, const std::string& id, const std::string& label, const std::string& to) {
        add(Effect::Renamed, what, id, Notice("%1 is now %2. Saves follow it.", quote(id).labelled(label), quote(to)));
    }

    template <class Item>
    const Item* follow(const std::string& what, const std::string& owner, const Named& named, const Table<Item>& table,
                       const Notice& loss) {
        const auto position = table.findEvenIfRenamed(named.id);
        if (!position)
            addGone(what, owner + named.id, named.sourceLabel(), loss);
        else if (table[*position].id != named.id)
            addRenamed(what, owner + named.id, named.sourceLabel(), owner + table[*position].id);
        return position ? &table[*position] : nullptr;
    }

    /// Whether they are the same but for renaming. If so, it compares the values of their enums.
    bool isSameType(const Type& was, const Type& is) {
        if (was.base != is.base) return false;
        if (was.is(Type::Base::Entity)) return new_.kinds.findEvenIfRenamed(old_.kinds[was.of].id) == is.of;
        if (!was.is(Type::Base::Enum) && !was.is(Type::Base::Set)) return true;
        const Enum& values = old_.enums[was.of];
        if (new_.enums.findEvenIfRenamed(values.id) != is.of) return false;
        for (const Named& value : values.values)
            follow("value", values.id + '.', value, new_.enums[is.of].values,
                   Notice("What holds it takes its starting value, and sets lose it."));
        return true;
    }

    void compareVariables(const std::string& what, const std::string& owner, const Table<Variable>& were,
                          const Table<Variable>& are, Index first) {
        if (first > 0 && old_.seasons && new_.seasons) isSameType(were[seasonSlot].type, are[seasonSlot].type);
        for (Index slot = first; slot < were.size(); ++slot) {
            const Variable& was = were[slot];
            const Variable* is = follow(what, owner, was, are, Notice("Its saved value is lost."));
            const std::string id = owner + was.id;
            if (is && (was.keys.has_value() != is->keys.has_value() ||
                       (was.keys && !isSameType(*was.keys, is->keys.value_or(Type())))))
                add(Effect::Retyped, what, id,
                    Notice("%1 has other keys.", quote(id).labelled(is->sourceLabel())) +
                        conversionText(textType, textType));
            if (is && !isSameType(was.type, is->type))
                add(Effect::Retyped, what, id,
                    Notice("%1 changes from %2 to %3.", quote(id).labelled(is->sourceLabel()),
                           quote(old_.typeName(was.type)), quote(new_.typeName(is->type))) +
                        conversionText(was.type, is->type));
            if (is && was.type.isNumeric() && is->type.isNumeric() && (is->min > was.min || is->max < was.max))
                add(Effect::Narrowed, what, id,
                    Notice("%1 has tighter bounds.", quote(id).labelled(is->sourceLabel())) + tighteningText(was, *is));
        }
    }

    /// A role or local that the node needs now, and that a save cannot supply.
    const Local* unsupplied(const Node& was, const Node& is) {
        for (Index slot = 0; slot < is.locals.size(); ++slot) {
            const Local& needed = is.locals[slot];
            const auto saved =
                std::ranges::find_if(was.locals, [&](const Local& own) { return needed.isCalled(own.id); });
            if (saved == was.locals.end() && now_.paramAt(is, slot)) continue; // it takes its start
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
            const std::string label = placeOf(before_, was.path) + " › " + role.id;
            if (same == is.cast.end() || !isSameType(was.locals[role.slot].type, is.locals[same->slot].type))
                addGone("role", id, label, Notice("Its history, and what waits with it, are lost."));
            else if (same->id != role.id)
                addRenamed("role", id, label, is.path + ':' + same->id);
        }
    }

    void compareParams(const Node& was, const Node& is) {
        for (const Variable& param : old_.events[was.event].params)
            follow("parameter", was.path + ':', param, new_.events[is.event].params,
                   Notice("Its saved value is lost."));
    }

    void compareNode(const std::string& what, const Node& was) {
        const Node* is = now_.findNode(was.path, true);
        if (!is) {
            addGone(what, was.path, placeOf(before_, was.path),
                    Notice("Its history, and whatever of it is open or waiting, are lost."));
            return;
        }
        if (before_.event(was.event).isOff()) return;
        if (now_.event(is->event).isOff()) {
            add(Effect::Closed, what, was.path,
                Notice("%1 is off now, so whatever of it is open or waiting is lost.",
                       quote(was.path).labelled(placeOf(before_, was.path))));
            return;
        }
        const bool wasMoved =
            was.parent != noIndex &&
            (is->parent == noIndex || now_.findNode(before_.node(was.parent)->path, true) != now_.node(is->parent));
        if (what == "event" && is->parent == noIndex) compareParams(was, *is);
        if (is->id != was.id || wasMoved) addRenamed(what, was.path, placeOf(before_, was.path), is->path);
        if (what == "event") compareRoles(was, *is);
        const auto addClosed = [&](MessageId why, const std::string& needed = {}) {
            add(Effect::Closed, what, was.path,
                Notice(why, quote(was.path).labelled(placeOf(now_, is->path)), quote(needed)));
        };
        const bool waits = was.delay && !was.outcomes.empty();
        if (!was.choices.empty() && is->choices.empty())
            addClosed(translatable("%1 has no choices now, so its open offers close."));
        else if (waits && is->outcomes.empty())
            addClosed(translatable("%1 has no outcomes now, so those that are delayed never come."));
        else if (const Local* needed = waits || !was.choices.empty() ? unsupplied(was, *is) : nullptr)
            addClosed(translatable("%1 now needs %2, so its open offers and delayed outcomes are lost."), needed->id);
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
    return std::array{"dropped", "retyped", "narrowed", "closed", "renamed", "format"}.at(
        static_cast<std::size_t>(effect));
}

} // namespace befall
