#include "runtime/base/names.h"
#include "runtime/rules/code_reader.h"
#include "runtime/rules/event.h"

namespace befall {
namespace {

/// What a node takes from those above it.
struct Inherited {
    std::string oldestPath;
    const Json* automatic = nullptr;
    std::string automaticPointer;
};

void addShortcuts(Node& node, bool hasLead) {
    node.hasLead = hasLead;
    PlainGates plain;
    for (const Code& condition : node.when) plain.tests.push_back(condition.test);
    for (const Requirement& requirement : node.requirements) plain.tests.push_back(requirement.that.test);
    plain.apply = node.cast.empty() && (!node.chance || node.chance->expr.isConstant()) &&
                  (!node.weight || node.weight->expr.isConstant()) &&
                  std::ranges::all_of(plain.tests, [](const Test& test) { return test.of == Test::Of::Variable; });
    if (node.chance) plain.chance = node.chance->expr.value;
    if (node.weight) plain.weight = std::max(0.0, node.weight->expr.value);
    if (plain.apply) node.plain = std::move(plain);
    for (Node& outcome : node.outcomes) addShortcuts(outcome, hasLead);
    for (Node& choice : node.choices) addShortcuts(choice, hasLead);
}

class EventReader {
public:
    EventReader(const Schema& schema, Index position, Report& report)
        : schema_(schema), position_(position), report_(report), code_(schema, report) {}

    Event read(const Json& json) {
        const EventOutline& outline = schema_.events[position_];
        Fields fields(json, "", report_);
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
        node.chance = code_.percent(fields, "chance");
        event.cooldown = code_.amount(fields, "cooldown").value_or(Code{});
        readPer(fields, event);
        if (event.pool) checkEach(fields, node, schema_.pools[*event.pool]);
        readBody(fields, node, inherited);
        fields.warnOfUnknownFields();
        addShortcuts(node, !node.cast.empty());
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
        if (stringIn(fields.json(), "kind").empty()) fields.error("missing-field", "kind", "A role needs a \"kind\".");
        Role role;
        role.optional = fields.flag("optional");
        const bool declared = hasId && kind && code_.guarded(fields.pointer("id"), [&] {
            role.slot = code_.checker.declare({named.id, {Type::Base::Entity, *kind}, Local::Sort::Role, named.was});
        });
        role.where = code_.conditions(fields, "where");
        role.best = code_.number(fields, "best");
        if (!declared || !kind) return;
        role.id = named.id;
        role.kind = *kind;
        role.key = hashOf(inherited.oldestPath + ":cast:" + named.oldestId());
        node.cast.push_back(std::move(role));
    }

    void readGates(Fields& fields, Node& node, const Inherited& inherited, bool hasCast) {
        if (hasCast) fields.eachObject("cast", [&](Fields& role) { readRole(role, node, inherited); });
        node.when = code_.conditions(fields, "when");
        node.weight = code_.number(fields, "weight");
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
    }

    void checkEach(Fields& fields, const Node& node, const Pool& pool) const {
        if (pool.each && (node.cast.empty() || node.cast[0].kind != *pool.each))
            fields.error("wrong-pool", "pool",
                         "The pool " + inQuotes(pool.id) + " runs for each " + schema_.kinds[*pool.each].id +
                             ", so the event's first role must be of that kind.");
    }

    void readBody(Fields& fields, Node& node, Inherited inherited) {
        node.effects = code_.effects(fields, "effects");
        node.locals = code_.checker.locals;
        node.title = readPassages(fields, "title", code_);
        node.text = readPassages(fields, "text", code_);
        node.image = fields.text("image");
        node.tone = static_cast<Tone>(fields.oneOf("tone", {"neutral", "good", "bad"}));
        node.hidden = fields.flag("hidden");
        code_.checker.mayRoll = true;
        node.delay = code_.amount(fields, "delay");
        code_.checker.mayRoll = false;
        readOffer(fields, node, inherited);

        IdIndex ids;
        const auto readChildren = [&](std::string_view key, std::vector<Node>& children, auto readOwnFields) {
            fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
                Fields childFields(item, pointer, report_);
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
            node.expires = code_.amount(fields, "expires").value_or(Code{constant(1)});
        if (const Json& own = fields.any("auto"); !own.is_null()) {
            node.automatic = code_.expression(own, fields.pointer("auto"), boolType);
            inherited.automatic = node.automatic ? &own : nullptr;
            inherited.automaticPointer = fields.pointer("auto");
        } else if (inherited.automatic && !listIn(fields.json(), "choices").empty()) {
            const std::size_t useCount = report_.uses.size();
            node.automatic = code_.expression(*inherited.automatic, inherited.automaticPointer, boolType);
            if (!node.automatic && !inherited.automatic->is_null())
                report_.problems.back().message.insert(0, "In the pool's \"auto\": ");
            for (Use& use : std::span(report_.uses).subspan(useCount)) use.inherited = true;
        }
    }

    void readOutcome(Fields& fields, Node& node, const Inherited& inherited) {
        readGates(fields, node, inherited, false);
        node.chance = code_.percent(fields, "chance");
        if (node.chance && node.weight)
            fields.error("chance-and-weight", "weight", "An outcome has a chance or a weight, not both.");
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
            Fields parts(item, pointer, report_);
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
                          "With this one, the outcomes' chances add up to " + numberText(total) +
                              ", which is more than 100.");
            break;
        }
        if (std::ranges::count(node.choices, true, &Node::isDefault) > 1)
            report_.warn("several-defaults", fields.pointer("choices"),
                         "Several choices are the default. The first that is available is taken.");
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
    if (key == "label" || key == "hint" || key == "priority")
        locals.resize(above);
    else if (key == "when" || key == "requires" || key == "cast" || key == "chance" || key == "weight" ||
             key == "cooldown")
        locals.resize(above + node->cast.size());
    if (key == "cast") {
        // A role sees itself and the roles before it.
        for (std::size_t role = 0; role < node->cast.size(); ++role)
            if (pointer.starts_with(childPointer(node->pointer + "/cast", role) + '/')) locals.resize(above + role + 1);
    }
    return locals;
}

} // namespace befall
