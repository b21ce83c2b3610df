#include "runtime/rules/read_schema.h"

#include "runtime/lang/assembler.h"
#include "runtime/lang/code_reader.h"
#include "runtime/rules/read_players.h"
#include "runtime/text/text.h"

namespace befall {

SchemaReader::SchemaReader(const Json& head, Report& report)
    : report_(report), head_(head, owners::Project | owners::Pack, "", report) {
    schema_.format = report.format = member(head, "format") == 1 ? 1 : limits::format;
    schema_.name = head_.text("name");
    schema_.languages = readLanguages(head_);
    head_.eachMember("names", [&](const std::string& name, const Json& json, const std::string& /*pointer*/) {
        schema_.names[name] = Label::read(json, schema_.languages);
    });
    declareTypes();
    readVariables();
    declareFormulas();
    declarePools();
    declareTexts();
    declareForGame();
    head_.warnOfUnknownFields();
}

void SchemaReader::declareFormulas() {
    head_.eachItem("formulas", [&](const Json& item, const std::string& pointer) {
        Fields fields(item, owners::Formula, pointer, report_);
        Formula formula;
        if (!readNamed(fields, formula)) return;
        if (schema_.variables.find(formula.id) || schema_.groups.contains(formula.id) || findFunction(formula.id)) {
            fields.error("duplicate-id", "id",
                         Notice("%1 is already a variable, a group or a function.", quote(formula.id)));
            return;
        }
        readInto(formula.params, fields, "params", Declares::Params);
        formula.external = fields.flag("external");
        schema_.hasExternals = schema_.hasExternals || formula.external;
        if (schema_.formulas.add(std::move(formula), report_)) formulas_.push_back(std::move(fields));
    });
}

void SchemaReader::declarePools() {
    head_.eachItem("pools", [&](const Json& item, const std::string& pointer) {
        Fields fields(item, owners::Pool, pointer, report_);
        Pool pool;
        if (!readNamed(fields, pool)) return;
        pool.mode = static_cast<Pool::Mode>(fields.oneOf("mode"));
        pool.each = readReference(fields, "each", schema_.kinds, Subject::Kind);
        pool.manual = fields.flag("manual");
        pool.external = fields.flag("external");
        pool.repeat = fields.flag("repeat");
        pool.exported = fields.flag("export");
        pool.automatic = fields.any("auto");
        pool.key = hashOf(pool.oldestId() + ":pool");
        if (schema_.pools.add(std::move(pool), report_)) pools_.push_back(std::move(fields));
    });
}

void SchemaReader::declareTexts() {
    head_.eachItem("texts", [&](const Json& item, const std::string& pointer) {
        Fields fields(item, owners::SharedText, pointer, report_);
        SharedText text;
        if (readNamed(fields, text) && schema_.texts.add(std::move(text), report_)) texts_.push_back(std::move(fields));
    });
}

void SchemaReader::declareForGame() {
    const int packFormat = report_.packFormat;
    readInto(schema_.properties, head_, "properties", Declares::Properties);
    Table<DeclaredSignal> declared;
    head_.eachObject("signals", [&](Fields& fields) {
        DeclaredSignal signal;
        if (!readNamed(fields, signal)) return;
        readInto(signal.params, fields, "params", Declares::Params);
        declared.add(std::move(signal), report_);
    });
    if (head_.any("signals").is_array()) schema_.declaredSignals = std::move(declared);
    report_.packFormat = packFormat;
}

Index SchemaReader::addPath(PathOutline path) {
    if (schema_.paths.size() <= nextPlace) schema_.paths.resize(nextPlace + 1);
    schema_.paths[nextPlace] = std::move(path);
    return nextPlace++;
}

void SchemaReader::addPaths(const Json& node, Index path) {
    Report unheard;
    for (const char* list : {"outcomes", "choices"}) {
        for (const Json& child : listIn(node, list)) {
            Fields fields(child, owners::Node, "", unheard);
            Named named;
            if (!readNamed(fields, named, IdRule::AfterDot) ||
                !schema_.paths[path].children.add(named, nextPlace, unheard))
                continue;
            if (isMoved(named, schema_))
                for (const std::string& former : named.was) formerPaths_.emplace_back(former, nextPlace);
            addPaths(child, addPath({schema_.paths[path].path + '.' + named.id, schema_.paths[path].event, {}}));
        }
    }
}

std::optional<Index> SchemaReader::addEvent(const Json& event, Report& report) {
    if (schema_.events.size() >= limits::events) {
        report.error("limit", "", Notice("There are more events than the limit of 200,000."));
        return std::nullopt;
    }
    report.format = schema_.format;
    Fields fields(event, owners::Event, "", report);
    EventOutline outline;
    if (!readNamed(fields, outline)) return std::nullopt;
    outline.data = nullptr;
    const Json& pools = member(event, "pool");
    for (const Json& id : pools.is_array() ? pools : Json::array({pools}))
        if (const auto pool = id.is_string() ? schema_.pools.find(id.get<std::string>()) : std::nullopt)
            outline.pools.push_back(*pool);
    if (!fields.any("params").is_null()) {
        Report own;
        Fields declaring(event, owners::Event, "", own);
        readInto(outline.params, declaring, "params", Declares::Params);
        outline.paramsReport = std::make_shared<const Report>(std::move(own));
    }
    for (const Json& role : listIn(event, "cast"))
        if (const auto kind = schema_.kinds.find(stringIn(role, "kind")))
            outline.roles.push_back({stringIn(role, "id"), {Type::Base::Entity, *kind}, Local::Sort::Role});
    outline.path = nextPlace;
    const Index position = schema_.events.size();
    const EventOutline* added = schema_.events.add(std::move(outline), report);
    if (!added) return std::nullopt;
    if (isMoved(*added, schema_))
        for (const std::string& former : added->was) formerPaths_.emplace_back(former, nextPlace);
    addPaths(event, addPath({added->id, position, {}}));
    return position;
}

std::optional<Index> SchemaReader::addUnreadableEvent(const std::string& id, Report& report) {
    const auto position = addEvent({{"id", id}}, report);
    if (position) schema_.events[*position].unreadable = true;
    return position;
}

// A formula that uses an unchecked one is checked again after it, so that their stacks do not add up.
void SchemaReader::checkFormula(Index formula, int depth) {
    if (schema_.formulas[formula].stage != Formula::Stage::Declared) return;
    while (true) {
        const std::pair sizes{report_.problems.size(), report_.uses.size()};
        const std::vector<Index> awaited = tryFormula(formula, depth);
        if (awaited.empty()) return;
        report_.problems.resize(sizes.first);
        report_.uses.resize(sizes.second);
        schema_.formulas[formula].stage = Formula::Stage::Checking;
        for (const Index other : awaited) checkFormula(other, depth + 1);
    }
}

std::vector<Index> SchemaReader::tryFormula(Index formula, int depth) {
    Formula& target = schema_.formulas[formula];
    target.stage = Formula::Stage::Checking;
    std::vector<Index> awaited;
    Fields& fields = formulas_[formula];
    const std::size_t problemsBefore = report_.problems.size();
    CodeReader reader(schema_, report_);
    reader.path = target.id;
    reader.checker.onFormula = [&](Index other) {
        const Formula& used = schema_.formulas[other];
        if (used.stage == Formula::Stage::Checking)
            throw CodeError("recursive-formula",
                            other == formula
                                ? Notice("The formula %1 uses itself.", quote(used.id))
                                : Notice("The formula %1 uses itself, through %2.", quote(used.id), quote(target.id)));
        if (depth < limits::nesting && used.stage == Formula::Stage::Declared) awaited.push_back(other);
        target.depth = std::max(target.depth, used.depth + 1);
        if (depth >= limits::nesting || target.depth > limits::nesting)
            throw CodeError("limit", Notice("Formulas use one another deeper than the limit of 64 levels."));
    };
    for (const Variable& param : target.params)
        reader.guarded(param.pointer + "/id", [&] {
            reader.checker.declare({.id = param.id, .type = param.type, .qualifiedId = target.id + '.' + param.id});
        });

    const bool hasValue = !fields.any("value").is_null();
    if (hasValue == !fields.any("effects").is_null())
        fields.error("bad-formula", "value", Notice(R"(A formula has either a "value" or "effects".)"));
    else if (hasValue)
        target.value = reader.expression(fields.any("value"), fields.pointer("value"), std::nullopt);
    else
        target.effects = reader.effects(fields, "effects");
    if (target.external && !hasValue)
        fields.error("bad-formula", "external",
                     Notice(R"(A formula that the game answers needs a "value" to stand in.)"));
    target.frameSize = reader.checker.frameSize;
    target.effectsProgram = compileEffects(target.effects, schema_);
    if (target.value) target.size = sizeOfCode(target.value->expr, schema_);
    if (target.value && target.external) {
        target.size = Assembler::mostInlined + 1;
        target.value->program = programOf(target.value->expr, schema_);
    }
    target.stage = report_.problems.size() == problemsBefore ? Formula::Stage::Checked : Formula::Stage::Broken;
    return awaited;
}

void SchemaReader::checkPools() {
    for (Index i = 0; i < schema_.pools.size(); ++i) {
        Pool& pool = schema_.pools[i];
        Fields& fields = pools_[i];
        const std::size_t problemsBefore = report_.problems.size();
        CodeReader reader(schema_, report_);
        reader.path = pool.id;
        reader.checker.exported = pool.exported;
        pool.when = reader.conditions(fields, "when");
        pool.limit = reader.number(fields, "limit");
        pool.hand = reader.number(fields, "hand");
        if (pool.hand && pool.mode == Pool::Mode::React)
            fields.error("wrong-pool", "hand",
                         Notice(R"(Reactions start whenever they are due, so their pool has no "hand".)"));
        pool.nothing = reader.number(fields, "nothing").value_or(Code{});
        pool.conditions = compileConditions(pool.when, schema_);
        if (pool.mode == Pool::Mode::React && (pool.limit || pool.manual))
            fields.error(
                "wrong-pool", pool.limit ? "limit" : "manual",
                Notice(R"(Reactions start whenever they are due, so their pool has no "limit" and is not "manual".)"));
        pool.broken = report_.problems.size() != problemsBefore;
        for (const char* key : {"nothing", "repeat"})
            if (pool.mode != Pool::Mode::Draw && !fields.any(key).is_null())
                report_.warn("no-effect", fields.pointer(key),
                             Notice("%1 matters only in a pool that draws.", quoteKey(key)));
        fields.warnOfUnknownFields();
    }
}

void SchemaReader::checkTexts() {
    for (Index i = 0; i < schema_.texts.size(); ++i) {
        SharedText& text = schema_.texts[i];
        CodeReader reader(schema_, report_);
        reader.path = "text:" + text.id;
        text.passages =
            std::make_shared<const Passages>(readPassages(texts_[i], "text", reader, "text:" + text.oldestId()));
        texts_[i].warnOfUnknownFields();
    }
    checkSharedTexts(schema_.texts, report_);
}

// What a former path leads through may have been renamed or moved too, so the shorter ones come first.
void SchemaReader::addMovedPaths() {
    std::ranges::stable_sort(formerPaths_, {},
                             [](const auto& former) { return std::ranges::count(former.first, '.'); });
    for (const auto& [former, place] : formerPaths_)
        if (const std::size_t dot = former.rfind('.'); dot != std::string::npos)
            schema_.movedPaths.emplace(schema_.pathToday(former.substr(0, dot)).first + former.substr(dot), place);
}

Schema SchemaReader::finish(Index placeCount) && {
    schema_.paths.resize(std::max(placeCount, sizeOf(schema_.paths)));
    schema_.markCount = sizeOf(schema_.paths);
    for (EventOutline& event : schema_.events) {
        event.firstRoleMark = schema_.markCount;
        schema_.markCount += sizeOf(event.roles);
    }
    for (Index i = 0; i < schema_.formulas.size(); ++i) checkFormula(i, 1);
    for (Fields& fields : formulas_) fields.warnOfUnknownFields();
    checkPools();
    checkTexts();
    addMovedPaths();
    readPlayers(head_, schema_);
    return std::move(schema_);
}

} // namespace befall
