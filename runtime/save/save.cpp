#include "runtime/save/save.h"

#include "runtime/save/world_json.h"

namespace befall {
namespace {

class Saver {
public:
    explicit Saver(const World& world) : world_(world), schema_(world.schema()), state_(world.state()) {
        markNames_.reserve(schema_.markCount);
        for (const PathOutline& path : schema_.paths) markNames_.push_back(path.path);
        for (const EventOutline& event : schema_.events)
            for (const Local& role : event.roles) markNames_.push_back(event.id + ':' + role.id);
    }

    [[nodiscard]] Json save() const {
        Json json = {{"befall", "save"}, {"format", world_.rules().format()}, {"seed", std::to_string(state_.seed)}};
        constexpr std::size_t mostFields = 20;
        json.get_ref<Json::object_t&>().reserve(mostFields); // or it would copy them deeply as it grows
        addDate(json, schema_, todayIn(state_));
        json["ended"] = state_.ended;
        json["spawns"] = jsonNumber(state_.spawns);
        json["serial"] = state_.nextSerial;
        if (state_.scenario && !state_.scenario->pictured.empty()) json["scenario"] = state_.scenario->id;
        Json said = Json::object();
        for (const auto& [key, count] : state_.wordingCounts) appendMember(said, std::to_string(key), count);
        addUnlessEmpty(json, "wordings", std::move(said));
        addOwn(json, 0);
        Json entities = Json::array();
        for (Index number = 1; number < state_.entities.size(); ++number) {
            if (!state_.isAlive(number)) continue;
            entities.push_back(
                {{"id", state_.entities[number].id}, {"kind", schema_.kinds[state_.entities[number].kind].id}});
            if (const auto oldest = state_.oldestIds.find(number); oldest != state_.oldestIds.end())
                entities.back()["oldest_id"] = oldest->second;
            addOwn(entities.back(), number);
        }
        Json offers = Json::array();
        for (const auto& [serial, offer] : state_.offers) {
            Json& own =
                offers.emplace_back(Json{{"serial", serial},
                                         {"path", offer.node->path},
                                         {"last_turn", offer.lastTurn ? jsonNumber(*offer.lastTurn) : Json()},
                                         {"locals", locals(*offer.node, offer.frame, 0, sizeOf(offer.node->locals))}});
            for (const auto& [passage, wording] : offer.wordings)
                own["wordings"][std::to_string(passage)] = std::to_string(wording);
        }
        Json waiting = Json::array();
        for (const auto& [due, item] : state_.waiting) {
            const bool isFire = item.what == Waiting::What::Fire;
            const Index firstParam = isFire ? sizeOf(item.node->cast) : slotsOf(item);
            waiting.push_back({{"serial", due.second},
                               {"what", isFire ? "fire" : "outcome"},
                               {"path", item.node->path},
                               {"turn", jsonNumber(due.first)},
                               {"locals", locals(*item.node, item.frame, 0, firstParam)}});
            addUnlessEmpty(waiting.back(), "params", locals(*item.node, item.frame, firstParam, slotsOf(item)));
        }
        json["offers"] = std::move(offers);
        json["waiting"] = std::move(waiting);
        json["entities"] = std::move(entities);
        return json;
    }

private:
    [[nodiscard]] Json locals(const Node& node, const Frame& frame, Index first, Index slots) const {
        Json json = Json::object();
        for (Index slot = first; slot < slots; ++slot) {
            const Local& local = node.locals[slot];
            if (local.sort != Local::Sort::Role || frame[slot] != notGiven)
                json[local.id] = world_.valueJson(local.type, frame[slot]);
        }
        return json;
    }

    [[nodiscard]] Json history(Index number) const {
        Json json = Json::object();
        const std::vector<Mark>& marks = number == 0 ? state_.marks : state_.entities[number].marks;
        for (Index i = 0; i < marks.size(); ++i) {
            const Mark& mark = marks[i];
            if (mark.count > 0)
                appendMember(json, markNames_[number == 0 ? i : mark.key],
                             {jsonNumber(mark.count), jsonNumber(mark.lastTurn), jsonNumber(mark.readyTurn)});
        }
        return json;
    }

    [[nodiscard]] Json timers(Index number) const {
        Json json = Json::array();
        const auto each = [&](const auto& all, const auto& visit) {
            for (auto one = all.lower_bound({{number, 0}, 0}); one != all.end() && one->first.first.entity == number;
                 ++one)
                if (!state_.hasLostKey(schema_, one->first.first))
                    visit(one->first.first, one->first.second, one->second);
        };
        const auto add = [&](Place place, double end) -> Json& {
            json.push_back({{"variable", state_.variableAt(schema_, place).id}, {"ends", jsonNumber(end)}});
            if (place.key != 0) json.back()["key"] = state_.keyId(schema_, place);
            return json.back();
        };
        each(state_.timers, [&](Place place, Index member, double end) {
            Json& timer = add(place, end);
            if (const Type type = state_.variableAt(schema_, place).type; type.is(Type::Base::Set))
                timer["member"] = schema_.enums[type.of].values[member].id;
        });
        each(state_.timedChanges,
             [&](Place place, double end, Value change) { add(place, end)["change"] = jsonNumber(change); });
        return json;
    }

    /// What the world and each entity have alike.
    void addOwn(Json& json, Index number) const {
        const Entity& entity = state_.entities[number];
        Json rolls = Json::object();
        for (const auto& [key, count] : entity.rolls.list(state_.rollKeys, state_.turn()))
            appendMember(rolls, std::to_string(key), count);
        Json disarmed = Json::array();
        const std::vector<Index>& reactions =
            world_.rules().reactionsOf(number == 0 ? std::nullopt : std::optional(entity.kind));
        for (Index i = 0; i < reactions.size(); ++i)
            if (!state_.watches[entity.firstWatch + i].armed)
                disarmed.push_back(world_.rules().reactions()[reactions[i]]->node.id);
        addUnlessEmpty(json, "values", valuesJson(world_, number));
        addUnlessEmpty(json, "history", history(number));
        addUnlessEmpty(json, "timers", timers(number));
        addUnlessEmpty(json, "rolls", std::move(rolls));
        addUnlessEmpty(json, "disarmed", std::move(disarmed));
    }

    const World& world_;
    const Schema& schema_;
    const State& state_;
    std::vector<std::string> markNames_;
};

} // namespace

Json saveWorld(const World& world) { return Saver(world).save(); }

} // namespace befall
