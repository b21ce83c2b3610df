#include "runtime/base/names.h"
#include "runtime/lang/clues.h"
#include "runtime/lang/code_generator.h"
#include "runtime/lang/code_reader.h"
#include "runtime/rules/costs.h"
#include "runtime/rules/event.h"
#include "runtime/rules/jumps.h"
#include "runtime/rules/value_json.h"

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
    node.effectsProgram = compileEffects(node.effects, schema, node.payments);
    node.leadsOn = node.jump || !node.outcomes.empty() || !node.choices.empty();
    node.hasWordings = mayVary(node.title) || mayVary(node.text) || mayVary(node.choiceLabel) ||
                       std::ranges::any_of(node.choices, [](const Node& choice) {
                           return mayVary(choice.choiceLabel) || mayVary(choice.hint) ||
                                  std::ranges::any_of(choice.requirements, mayVary, &Requirement::reason);
                       });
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
        if (isMoved(node, schema_)) report_.packFormat = schema_.format;
        Inherited inherited{node.oldestId(), nullptr, "/pool"};
        place(node, outline.path, inherited);
        event.firstRoleMark = outline.firstRoleMark;
        event.status = static_cast<Status>(fields.oneOf("status"));
        readPools(fields, event);
        if (event.pool) inherited.automatic = &schema_.pools[*event.pool].automatic;
        code_.checker.exported = schema_.isExported(outline);
        fields.texts("tags");
        event.once = fields.flag("once");
        event.priority = code_.number(fields, "priority").value_or(Code{});
        declareParams(outline);
        readGates(fields, node, inherited, true);
        node.givenCount = sizeOf(code_.checker.locals);
        node.chance = boxed(code_.number(fields, "chance"));
        event.cooldown = code_.number(fields, "cooldown").value_or(Code{});
        readPer(fields, event);
        for (const Index pool : event.pools) checkEach(fields, node, schema_.pools[pool]);
        readBody(fields, node, inherited);
        fields.warnOfUnknownFields();
        linkJumps(node, notes_, schema_, report_);
        compile(node, !node.cast.empty(), schema_);
        event.frameSize = code_.checker.frameSize;
        event.broken = event.status == Status::Off || report_.firstError() != nullptr;
        return event;
    }

private:
    void readPools(Fields& fields, Event& event) {
        const auto add = [&](const Json& id, const std::string& pointer) {
            const auto pool = readReference(id, pointer, report_, schema_.pools, Subject::Pool);
            if (pool && std::ranges::find(event.pools, *pool) == event.pools.end()) event.pools.push_back(*pool);
        };
        if (!fields.any("pool").is_array())
            add(fields.text("pool"), fields.pointer("pool"));
        else if (code_.guarded(fields.pointer("pool"),
                               [&] { code_.checker.needFormat2("wrong-type", Notice("This is a list of pools.")); }))
            fields.eachItem("pool", add);
        if (event.pools.empty()) return;
        event.pool = event.pools[0];
        int reactions = 0;
        for (const Index pool : event.pools) {
            if (schema_.pools[pool].mode == Pool::Mode::React && ++reactions == 1) event.reactsIn = pool;
            if (schema_.pools[pool].exported != schema_.pools[event.pools[0]].exported)
                fields.error("wrong-pool", "pool",
                             Notice("An event cannot be both in a stand-in and in a pool that is exported."));
        }
        if (reactions > 1) fields.error("wrong-pool", "pool", Notice("An event can be in only one pool of reactions."));
    }

    // The roles keep the first slots, although their conditions see the parameters.
    void declareParams(const EventOutline& outline) {
        if (!outline.paramsReport) return;
        std::ranges::copy(outline.paramsReport->problems, std::back_inserter(report_.problems));
        std::ranges::copy(outline.paramsReport->uses, std::back_inserter(report_.uses));
        blankRoles_ = sizeOf(outline.roles);
        code_.checker.locals.resize(blankRoles_);
        for (const Variable& param : outline.params)
            code_.guarded(param.pointer + "/id", [&] {
                code_.checker.declare(
                    {param.id, param.type, Local::Sort::Let, param.was, paramId(outline.id, param.id)});
            });
    }

    /// The slots that the code has read since the last call.
    std::vector<Index> takeReads() { return std::exchange(code_.checker.localsRead, {}); }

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
                {named.id, {Type::Base::Entity, *kind}, Local::Sort::Role, named.was, node.path + '.' + named.id},
                node.parent == noIndex && node.cast.size() < blankRoles_ ? sizeOf(node.cast) : noIndex);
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
        NodeNotes& notes = notes_[node.place];
        notes.readByGates = takeReads();
        Checker& checker = code_.checker;
        const Index largestFrame = std::exchange(checker.frameSize, sizeOf(checker.locals));
        node.effects = code_.effects(fields, "effects");
        node.locals = checker.locals;
        checker.frameSize = std::max(largestFrame, addPayments(node, checker.frameSize, checker.ownArguments));
        std::ranges::copy(takeReads(), std::back_inserter(notes.readByEntry));
        node.title = readPassages(fields, "title", code_, inherited.oldestPath);
        node.text = readPassages(fields, "text", code_, inherited.oldestPath);
        checker.ownArguments.clear();
        node.image = fields.text("image");
        node.secret = fields.flag("secret");
        notes.jumpsTo = fields.text("goto");
        checkProperties(schema_, fields.any("data"), fields.pointer("data"), report_);
        node.tone = static_cast<Tone>(fields.oneOf("tone"));
        node.hidden = fields.flag("hidden");
        code_.checker.mayRoll = true;
        node.delay = boxed(code_.number(fields, "delay"));
        code_.checker.mayRoll = false;
        readOffer(fields, node, inherited);
        notes.readLater = takeReads();

        IdIndex ids;
        const auto readChildren = [&](std::string_view key, std::vector<Node>& children, auto readOwnFields) {
            children.reserve(listIn(fields.json, key).size());
            fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
                Fields childFields(item, fields.spec(key).holds, pointer, report_);
                Node child;
                if (!readNamed(childFields, child, IdRule::AfterDot) || !ids.add(child, 0, report_)) return;
                Inherited below = inherited;
                const bool wasMoved = schema_.format > 1 && child.oldestId().find('.') != std::string::npos;
                below.oldestPath = wasMoved ? child.oldestId() : below.oldestPath + '.' + child.oldestId();
                if (isMoved(child, schema_)) report_.packFormat = schema_.format;
                child.parent = node.place;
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
        const std::vector<Local> above = code_.checker.locals;
        readGates(fields, node, inherited, true);
        std::vector<Checker::OwnArgument>& costs = code_.checker.ownArguments;
        costs = readCosts(fields, node, code_);
        std::vector<Requirement> ofCosts = std::exchange(node.requirements, {});
        // These are shown before anyone is picked for the choice's own roles.
        const auto readAbove = [&](Fields& owner, const char* key, const std::string& path) {
            std::vector<Local> withRoles = std::exchange(code_.checker.locals, above);
            Passages passages = readPassages(owner, key, code_, path);
            code_.checker.locals = std::move(withRoles);
            return passages;
        };
        std::vector<Index> readByGates = takeReads();
        node.choiceLabel = readAbove(fields, "label", inherited.oldestPath);
        notes_[node.place].readByEntry = std::exchange(code_.checker.localsRead, std::move(readByGates));
        node.hint = readAbove(fields, "hint", inherited.oldestPath);
        node.isFallback = fields.flag("fallback");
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
            Named named;
            if (readNamed(parts, named, IdRule::AfterDot)) ids.add(named, 0, report_);
            auto that = code_.expression(parts.any("that").is_null() ? Json("") : parts.any("that"),
                                         parts.pointer("that"), boolType);
            Passages reason = readAbove(parts, "reason", inherited.oldestPath + ':' + named.oldestId());
            if (that) node.requirements.push_back({std::move(*that), std::move(reason)});
            parts.warnOfUnknownFields();
        });
        const Passages cannotPay = readAbove(fields, "cost_reason", inherited.oldestPath);
        for (Requirement& ofCost : ofCosts) ofCost.reason = cannotPay;
        std::ranges::move(ofCosts, std::back_inserter(node.requirements));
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
    Index blankRoles_ = 0;
    std::map<Index, NodeNotes> notes_;
};

} // namespace

Event readEvent(const Json& json, const Schema& schema, Index position, Report& report) {
    report.format = schema.format;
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
    const std::size_t own = std::max<std::size_t>(node->cast.size(), node->givenCount);
    if (field && field->scope != FieldSpec::Scope::All)
        locals.resize(above + (field->scope == FieldSpec::Scope::Roles ? own : 0));
    if (key == "cast") {
        // A role sees itself and the roles before it.
        for (std::size_t role = 0; role < node->cast.size(); ++role)
            if (pointer.starts_with(childPointer(node->pointer + "/cast", role) + '/'))
                locals.erase(locals.begin() + static_cast<std::ptrdiff_t>(above + role + 1),
                             locals.begin() + static_cast<std::ptrdiff_t>(above + node->cast.size()));
    }
    addLocalsOfBlocks(node->effects, pointer, locals);
    return locals;
}

} // namespace befall
