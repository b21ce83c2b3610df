#include "runtime/base/names.h"
#include "runtime/lang/clues.h"
#include "runtime/lang/code_generator.h"
#include "runtime/lang/code_reader.h"
#include "runtime/rules/event.h"

namespace befall {
namespace {

/// What a node takes from those above it.
struct Inherited {
    std::string oldestPath;
    const Json* automatic = nullptr;
    std::string automaticPointer;
};

OptionalCode boxed(std::optional<Code> code) { return code ? std::make_unique<const Code>(std::move(*code)) : nullptr; }

std::optional<Role::Clue> clueFor(const Role& role, std::vector<Index> living, const Schema& schema) {
    ClueFinder finder(schema, role.slot, std::move(living));
    for (const Code& condition : role.where) {
        const auto clue = finder.next(condition.expr);
        // With `best`, its faults must still be met.
        if (clue && (clue->field != noIndex || !role.best || &condition == role.where.data()))
            return Role::Clue{compileValue(*clue->target, condition.origin, schema), clue->field};
    }
    return std::nullopt;
}

void compile(Node& node, bool hasLead, const Schema& schema) {
    node.hasLead = hasLead;
    std::vector<const Code*> conditions;
    conditions.reserve(node.when.size() + node.requirements.size());
    for (const Code& condition : node.when) conditions.push_back(&condition);
    for (const Requirement& requirement : node.requirements) conditions.push_back(&requirement.that);
    node.conditions = compileConditions(conditions, schema);
    node.effectsProgram = compileEffects(node.effects, schema);
    std::vector<Index> filled;
    for (Role& role : node.cast) {
        role.conditions = compileConditions(role.where, schema);
        role.earlyConditions = compileConditions(std::span(conditions).first(role.testableBefore), schema);
        role.clue = clueFor(role, filled, schema);
        if (!role.optional) filled.push_back(role.slot);
    }
    for (Node& outcome : node.outcomes) compile(outcome, hasLead, schema);
    for (Node& choice : node.choices) compile(choice, hasLead, schema);
}

class EventReader {
public:
    EventReader(const Schema& schema, Index position, Report& report)
        : schema_(schema), position_(position), report_(report), code_(schema, report) {}

    Event read(const Json& json) {
        const EventOutline& outline = schema_.events[position_];
        Fields fields(json, owners::Event, "", report_);
        Event event;
        Node& node = event.node;
        readNamed(fields, node);
        Inherited inherited{node.oldestId(), nullptr, "/pool"};
        place(node, outline.path, inherited);
        event.firstRoleMark = outline.firstRoleMark;
        event.pool = readReference(fields, "pool", schema_.pools, Subject::Pool);
        if (event.pool) inherited.automatic = &schema_.pools[*event.pool].automatic;
        code_.checker.exported = schema_.isExported(outline);
        fields.texts("tags");
        event.once = fields.flag("once");
        event.priority = code_.number(fields, "priority").value_or(Code{});
        readGates(fields, node, inherited, true);
        node.chance = boxed(code_.number(fields, "chance"));
        event.cooldown = code_.number(fields, "cooldown").value_or(Code{});
        readPer(fields, event);
        if (event.pool) checkEach(fields, node, schema_.pools[*event.pool]);
        readBody(fields, node, inherited);
        fields.warnOfUnknownFields();
        compile(node, !node.cast.empty(), schema_);
        event.roleCount = sizeOf(node.cast);
        event.frameSize = code_.checker.frameSize;
        event.broken = report_.firstError() != nullptr;
        return event;
    }

private:
    void place(Node& node, Index place, const Inherited& inherited) {
        node.place = place;
        node.event = position_;
        node.path = code_.path = schema_.paths[place].path;
        const auto key = [&](const char* purpose) { return hashOf(inherited.oldestPath + purpose); };
        node.keys = {key(":chance"), key(":outcome"), key(":random"), key(":answer"), key(":order")};
    }

    void readRole(Fields& fields, Node& node, const Inherited& inherited) {
        Named named;
        const bool hasId = readNamed(fields, named);
        const auto kind = readReference(fields, "kind", schema_.kinds, Subject::Kind);
        if (stringIn(fields.json, "kind").empty())
            fields.error("missing-field", "kind", Notice("A role needs a \"kind\"."));
        Role role;
        role.optional = fields.flag("optional");
        const bool declared = hasId && kind && code_.guarded(fields.pointer("id"), [&] {
            role.slot = code_.checker.declare(
                {named.id, {Type::Base::Entity, *kind}, Local::Sort::Role, named.was, node.path + '.' + named.id});
        });
        role.where = code_.conditions(fields, "where");
        role.best = boxed(code_.number(fields, "best"));
        if (!declared || !kind) return;
        role.id = named.id;
        role.kind = *kind;
        role.key = hashOf(inherited.oldestPath + ":cast:" + named.oldestId());
        node.cast.push_back(std::move(role));
    }

    void readGates(Fields& fields, Node& node, const Inherited& inherited, bool hasCast) {
        if (hasCast) fields.eachObject("cast", [&](Fields& role) { readRole(role, node, inherited); });
        node.when = code_.conditions(fields, "when");
        node.weight = boxed(code_.number(fields, "weight"));
        for (Role& role : node.cast)
            while (role.testableBefore < node.when.size() &&
                   !node.when[role.testableBefore].expr.readsLocals(role.slot, node.cast.back().slot + 1))
                ++role.testableBefore;
    }

    static void readPer(Fields& fields, Event& event) {
        const std::string per = fields.text("per");
        if (per.empty()) return;
        std::vector<std::string> words = {"world"};
        std::ranges::transform(event.node.cast, std::back_inserter(words), &Role::id);
        const std::size_t chosen = fields.oneOf("per", words);
        event.per = chosen == 0 ? Event::Per::World : Event::Per::Role;
        event.perRole = chosen == 0 ? 0 : static_cast<Index>(chosen - 1);
        if (chosen > 0)
            fields.report.uses.push_back({Subject::Role, event.node.path + '.' + per, Access::Read,
                                          fields.pointer("per"), 0, static_cast<int>(per.size())});
    }

    void checkEach(Fields& fields, const Node& node, const Pool& pool) const {
        if (pool.each && (node.cast.empty() || node.cast[0].kind != *pool.each))
            fields.error("wrong-pool", "pool",
                         Notice("The pool %1 runs for each %2, so the event's first role must be of that kind.",
                                quote(pool.id), schema_.kinds[*pool.each].id));
    }

    void readBody(Fields& fields, Node& node, Inherited inherited) {
        node.effects = code_.effects(fields, "effects");
        node.locals = code_.checker.locals;
        node.title = readPassages(fields, "title", code_);
        node.text = readPassages(fields, "text", code_);
        node.image = fields.text("image");
        node.tone = static_cast<Tone>(fields.oneOf("tone"));
        node.hidden = fields.flag("hidden");
        code_.checker.mayRoll = true;
        node.delay = boxed(code_.number(fields, "delay"));
        code_.checker.mayRoll = false;
        readOffer(fields, node, inherited);

        IdIndex ids;
        const auto readChildren = [&](std::string_view key, std::vector<Node>& children, auto readOwnFields) {
            fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
                Fields childFields(item, fields.spec(key).holds, pointer, report_);
                Node child;
                if (!readNamed(childFields, child, IdRule::AfterDot) || !ids.add(child, 0, report_)) return;
                Inherited below = inherited;
                below.oldestPath += '.' + child.oldestId();
                place(child, schema_.paths[node.place].children.find(child.id).value_or(node.place), below);
                (this->*readOwnFields)(childFields, child, below);
                readBody(childFields, child, below);
                childFields.warnOfUnknownFields();
                code_.checker.locals = node.locals;
                children.push_back(std::move(child));
            });
        };
        readChildren("outcomes", node.outcomes, &EventReader::readOutcome);
        readChildren("choices", node.choices, &EventReader::readChoice);
        checkChildren(fields, node);
    }

    void readOffer(Fields& fields, Node& node, Inherited& inherited) {
        node.required = fields.flag("required");
        if (fields.any("expires") != "never")
            node.expires = boxed(code_.number(fields, "expires").value_or(Code{constant(1)}));
        if (const Json& own = fields.any("auto"); !own.is_null()) {
            node.automatic = boxed(code_.expression(own, fields.pointer("auto"), boolType));
            inherited.automatic = node.automatic ? &own : nullptr;
            inherited.automaticPointer = fields.pointer("auto");
        } else if (inherited.automatic && !listIn(fields.json, "choices").empty()) {
            const std::size_t useCount = report_.uses.size();
            node.automatic = boxed(code_.expression(*inherited.automatic, inherited.automaticPointer, boolType));
            if (!node.automatic && !inherited.automatic->is_null())
                report_.problems.back().message =
                    Notice("In the pool's %1: %2", quoteKey("auto"), report_.problems.back().message);
            for (Use& use : std::span(report_.uses).subspan(useCount)) use.inherited = true;
        }
    }

    void readOutcome(Fields& fields, Node& node, const Inherited& inherited) {
        readGates(fields, node, inherited, false);
        node.chance = boxed(code_.number(fields, "chance"));
        if (node.chance && node.weight)
            fields.error("chance-and-weight", "weight", Notice("An outcome has a chance or a weight, not both."));
    }

    void readChoice(Fields& fields, Node& node, const Inherited& inherited) {
        // A label is shown before anyone is picked for the choice's own roles.
        node.choiceLabel = readPassages(fields, "label", code_);
        node.hint = readPassages(fields, "hint", code_);
        const std::vector<Local> above = code_.checker.locals;
        readGates(fields, node, inherited, true);
        node.isDefault = fields.flag("default");
        node.stay = fields.flag("stay");
        IdIndex ids;
        fields.eachItem("requires", [&](const Json& item, const std::string& pointer) {
            if (!item.is_object()) {
                if (auto that = code_.expression(item.is_null() ? Json("") : item, pointer, boolType))
                    node.requirements.push_back({std::move(*that), {}});
                return;
            }
            Fields parts(item, owners::Requirement, pointer, report_);
            if (Named named; readNamed(parts, named, IdRule::AfterDot)) ids.add(named, 0, report_);
            auto that = code_.expression(parts.any("that").is_null() ? Json("") : parts.any("that"),
                                         parts.pointer("that"), boolType);
            std::vector<Local> withRoles = std::exchange(code_.checker.locals, above);
            Passages reason = readPassages(parts, "reason", code_);
            code_.checker.locals = std::move(withRoles);
            if (that) node.requirements.push_back({std::move(*that), std::move(reason)});
            parts.warnOfUnknownFields();
        });
    }

    void checkChildren(Fields& fields, const Node& node) {
        constexpr double roundingSlack = 1e-9;
        double total = 0;
        for (const Node& outcome : node.outcomes) {
            if (!outcome.when.empty() || !outcome.chance || !outcome.chance->expr.isConstant() ||
                outcome.chance->expr.value > 100)
                continue;
            total += outcome.chance->expr.value;
            if (total <= 100 + roundingSlack) continue;
            report_.error("chances-over-100", outcome.pointer + "/chance",
                          Notice("With this one, the outcomes' chances add up to %1, which is more than 100.", total));
            break;
        }
        if (std::ranges::count(node.choices, true, &Node::isDefault) > 1)
            report_.warn("several-defaults", fields.pointer("choices"),
                         Notice("Several choices are the default. The first that is available is taken."));
    }

    const Schema& schema_;
    Index position_;
    Report& report_;
    CodeReader code_;
};

} // namespace

Event readEvent(const Json& json, const Schema& schema, Index position, Report& report) {
    return EventReader(schema, position, report).read(json);
}

std::vector<Local> localsAt(const Event& event, const std::string& pointer) {
    const Node* node = &event.node;
    std::size_t above = 0;
    for (const Node* parent = nullptr; parent != node;) {
        parent = node;
        for (const auto* children : {&parent->outcomes, &parent->choices})
            for (const Node& child : *children)
                if (pointer.starts_with(child.pointer + '/')) node = &child;
        if (node != parent) above = parent->locals.size();
    }
    std::vector<Local> locals = node->locals;
    const std::string key = split(pointer.substr(node->pointer.size()) + '/', '/')[1];
    const FieldSpec* field = findField(key, owners::Node);
    if (field && field->scope != FieldSpec::Scope::All)
        locals.resize(above + (field->scope == FieldSpec::Scope::Roles ? node->cast.size() : 0));
    if (key == "cast") {
        // A role sees itself and the roles before it.
        for (std::size_t role = 0; role < node->cast.size(); ++role)
            if (pointer.starts_with(childPointer(node->pointer + "/cast", role) + '/')) locals.resize(above + role + 1);
    }
    return locals;
}

} // namespace befall
