#include "model/forecast/watch.h"

#include "runtime/lang/code_reader.h"

namespace befall {
namespace {

std::vector<Named> categoriesOf(const Type& type, const Schema& schema, const Scenario& scenario) {
    std::vector<Named> all;
    const auto add = [&](const std::string& id) -> Named& {
        all.emplace_back().id = id;
        return all.back();
    };
    if (type.is(Type::Base::Enum)) {
        all.assign(schema.enums[type.of].values.begin(), schema.enums[type.of].values.end());
    } else if (type.is(Type::Base::Entity)) {
        const Table<Variable>& fields = schema.kinds[type.of].fields;
        const auto name = fields.find("name");
        for (const Scenario::Entity& entity : scenario.entities) {
            if (entity.kind != type.of) continue;
            Named& own = add(entity.id);
            if (name && fields[*name].type.is(Type::Base::Text))
                own.label.byLanguage.emplace_back(scenario.strings.at(entity.fields[*name]));
        }
        add("(other)").label.byLanguage = {"Others"};
    }
    if (!all.empty()) add("(none)").label.byLanguage = {"None"};
    return all;
}

} // namespace

tl::expected<std::shared_ptr<const Watch>, Notice> Watch::read(const std::string& formula, const Schema& schema,
                                                               const Scenario& scenario) {
    Report report;
    CodeReader reader(schema, report);
    reader.checker.exported = false;
    Watch watch;
    watch.named.id = formula;
    for (const Scenario::Entity& entity : scenario.entities) {
        if (formula.find(entity.id) == std::string::npos) continue;
        // An id that is also a variable's stays the variable.
        if (reader.guarded(
                "", [&] { reader.checker.declare({entity.id, {Type::Base::Entity, entity.kind}, Local::Sort::Role}); }))
            watch.entities.push_back(entity.id);
    }
    std::optional<Code> code = reader.expression(formula, "", std::nullopt);
    if (!code) return tl::unexpected(report.problems.back().message);
    if (code->expr.type.is(Type::Base::Text) || code->expr.type.is(Type::Base::Set))
        return tl::unexpected(
            Notice("A chart cannot show a text or a set. Ask something about it, as with has or count."));
    watch.code = std::move(*code);
    watch.frameSize = reader.checker.frameSize;
    watch.categories = categoriesOf(watch.code.expr.type, schema, scenario);
    return std::make_shared<const Watch>(std::move(watch));
}

Value Watch::valueIn(const World& world) const {
    Frame frame(frameSize);
    for (Index slot = 0; slot < entities.size(); ++slot) frame[slot] = world.findEntity(entities[slot]);
    const std::optional<Value> value = world.peek(code, frame);
    if (!value || !code.expr.type.is(Type::Base::Entity)) return value.value_or(valueOfFault());
    if (*value == 0 || categories.empty()) return valueOfFault();
    const auto ofScenario = std::span(categories).first(categories.size() - 2);
    return static_cast<Value>(std::ranges::find(ofScenario, world.state().entities[indexOf(*value)].id, &Named::id) -
                              ofScenario.begin());
}

} // namespace befall
