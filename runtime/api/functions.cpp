#include "runtime/api/handles.h"
#include "runtime/api/reports.h"
#include "runtime/save/world_json.h"
#include "runtime/world/player.h"

using namespace befall;
using namespace befall::api;

namespace {

/// `make` gives the Input, and is called only for a world that is recorded.
template <class Make> void record(const BefallWorld* world, Make make) {
    if (world->recorder) world->recorder->add(make());
}

/// A null one is empty.
std::vector<std::string> idsIn(const char* const* ids, std::size_t count) {
    std::vector<std::string> all;
    for (const char* id : std::span(ids, count)) all.emplace_back(id ? id : "");
    return all;
}

BefallError* fire(BefallWorld* world, const char* event, const char* const* cast, size_t count, const char* with,
                  bool* fired) {
    bool happened = false;
    BefallError* error = changing(world, [&](Game& game) {
        const Json given = objectIn(with);
        happened = game.fire(required(event, "event"), cast, count, given);
        record(world, [&] {
            return Input{.kind = Input::Kind::Fire, .path = event, .roles = idsIn(cast, count), .arguments = given};
        });
    });
    if (fired) *fired = happened;
    return error;
}

void set(BefallWorld* world, const char* entity, const char* variable, Place place, const Json& value) {
    world->game.set(place, value);
    record(world, [&] {
        return Input{.kind = Input::Kind::Set, .entity = entity ? entity : "", .variable = variable, .value = value};
    });
}

} // namespace

BefallError* befall_hash(const BefallWorld* world, uint64_t* hash) {
    return giving(hash, [&] { return hashWorld(gameOf(world).world); });
}

bool befall_has_ended(const BefallWorld* world) { return hasTag(world, Tag::World) && world->game.world.state().ended; }

BefallError* befall_step(BefallWorld* world) {
    return changing(world, [&](Game& game) {
        if (!game.world.step()) throw Refusal("held-up", "A required offer must be answered before the turn can end.");
        if (world->recorder) world->recorder->follow(game.world);
    });
}

BefallError* befall_run_pool(BefallWorld* world, const char* pool, const char* entity) {
    return befall_run_pool_with(world, pool, entity, nullptr);
}

BefallError* befall_run_pool_with(BefallWorld* world, const char* pool, const char* entity, const char* with) {
    return changing(world, [&](Game& game) {
        const Json given = objectIn(with);
        game.runPool(required(pool, "pool"), entity, given);
        record(world, [&] {
            return Input{
                .kind = Input::Kind::RunPool, .path = pool, .entity = entity ? entity : "", .arguments = given};
        });
    });
}

BefallError* befall_fire(BefallWorld* world, const char* event, const char* const* cast, size_t count, bool* fired) {
    return fire(world, event, cast, count, nullptr, fired);
}

BefallError* befall_fire_with(BefallWorld* world, const char* event, const char* with, bool* fired) {
    return fire(world, event, nullptr, 0, with, fired);
}

BefallError* befall_refresh(BefallWorld* world) {
    return changing(world, [&](Game& game) {
        game.refresh();
        record(world, [] { return Input{Input::Kind::Refresh}; });
    });
}

BefallError* befall_offers(const BefallWorld* world, const char* language, BefallData** offers) {
    return giving(offers, [&] {
        const World& played = gameOf(world).world;
        return dataOf(offersJson(played, languageOf(played.schema(), language)));
    });
}

BefallError* befall_targets(const BefallWorld* world, uint64_t offer, const char* choice, const char* const* picked,
                            size_t count, BefallData** targets) {
    return giving(targets, [&] {
        const Game& game = gameOf(world);
        const Node& chosen = game.choice(offer, required(choice, "choice"));
        std::vector<Index> numbers;
        for (const std::vector<Value> given = game.cast(chosen, picked, count);
             const Value one : std::span(given).first(count)) {
            if (one == notGiven) throw Refusal("bad-argument", "One of those picked is NULL.");
            numbers.push_back(indexOf(one));
        }
        return dataOf(entityIdsJson(game.world, game.world.targets(offer, chosen, numbers)));
    });
}

BefallError* befall_preview(const BefallWorld* world, uint64_t offer, const char* choice, const char* const* targets,
                            size_t count, BefallData** preview) {
    return giving(preview, [&] {
        refuseIfBusy(world);
        const Game& game = gameOf(world);
        const Node& chosen = game.choice(offer, required(choice, "choice"));
        std::vector<Index> numbers;
        for (const Value one : game.cast(chosen, targets, count)) numbers.push_back(indexOf(std::max(one, 0.0)));
        return dataOf(previewJson(game.world, previewOf(game.world, offer, chosen, numbers)));
    });
}

BefallError* befall_answer(BefallWorld* world, uint64_t offer, const char* choice, const char* const* targets,
                           size_t count) {
    return changing(world, [&](Game& game) {
        const std::string& id = game.choice(offer, required(choice, "choice")).id;
        if (world->recorder) world->recorder->asking(game.world, offer);
        game.answer(offer, id, targets, count);
        if (world->recorder) world->recorder->answered(id, idsIn(targets, count), false);
    });
}

BefallError* befall_auto_answer(BefallWorld* world, const char* player, bool onlyRequired) {
    return changing(world, [&](Game& game) {
        const auto strategy = strategyNamed(required(player, "player"));
        if (!strategy)
            throw Refusal("unknown-name",
                          "No player " + inQuotes(player) + ". There are first, last, random and ignore.");
        Player{.strategy = *strategy, .witness = world->recorder.get()}.answerOffers(game.world, onlyRequired);
    });
}

BefallError* befall_peek(const BefallWorld* world, const char* language, BefallData** news) {
    return giving(news, [&] {
        const World& played = gameOf(world).world;
        return dataOf(newsJson(played, languageOf(played.schema(), language)));
    });
}

BefallError* befall_drain(BefallWorld* world, const char* language, BefallData** news) {
    if (BefallError* error = giving(news, [&] {
            refuseIfBusy(world);
            return nullptr;
        }))
        return error;
    if (BefallError* error = befall_peek(world, language, news)) return error;
    Journal& journal = world->game.world.journal();
    journal.log.clear();
    journal.stoppedFires.clear();
    journal.faults.clear();
    return nullptr;
}

BefallError* befall_get_number(const BefallWorld* world, const char* entity, const char* variable, double* value) {
    return giving(value, [&] {
        const Game& game = gameOf(world);
        const Place place = game.place(entity, required(variable, "variable"));
        if (const Variable& own = game.world.state().variableAt(game.world.schema(), place);
            (!own.type.isNumeric() && !own.type.is(Type::Base::Bool)) || (own.keys && place.key == 0))
            throw Refusal("bad-value", inQuotes(variable) + " is neither a number nor a flag.");
        return game.world.state().at(place);
    });
}

BefallError* befall_set_number(BefallWorld* world, const char* entity, const char* variable, double value) {
    return changing(world, [&](Game& game) {
        const Place place = game.place(entity, required(variable, "variable"));
        if (!std::isfinite(value)) throw Refusal("bad-value", inQuotes(variable) + ": that is no finite number.");
        const bool isFlag = game.world.state().variableAt(game.world.schema(), place).type.is(Type::Base::Bool);
        set(world, entity, variable, place, isFlag ? Json(value != 0) : Json(value));
    });
}

BefallError* befall_get(const BefallWorld* world, const char* entity, const char* variable, BefallData** value) {
    return giving(value, [&] {
        const Game& game = gameOf(world);
        return dataOf(game.world.valueJson(game.place(entity, required(variable, "variable"))));
    });
}

BefallError* befall_set_text(BefallWorld* world, const char* entity, const char* variable, const char* text) {
    return changing(world, [&](Game& game) {
        const Json value = text ? Json(text) : Json();
        const auto written = [&](Json::error_handler_t handler) { return value.dump(-1, ' ', false, handler); };
        if (written(Json::error_handler_t::replace) != written(Json::error_handler_t::ignore))
            throw Refusal("bad-value", "The text is not UTF-8.");
        set(world, entity, variable, game.place(entity, required(variable, "variable")), value);
    });
}

BefallError* befall_evaluate(const BefallWorld* world, const char* formula, const char* arguments, BefallData** value) {
    return giving(value,
                  [&] { return dataOf(gameOf(world).evaluate(required(formula, "formula"), objectIn(arguments))); });
}

BefallError* befall_read(const BefallWorld* world, BefallData** state) {
    return giving(state, [&] { return dataOf(stateJson(gameOf(world).world)); });
}

BefallError* befall_read_entity(const BefallWorld* world, const char* entity, BefallData** state) {
    return giving(state, [&] {
        const Game& game = gameOf(world);
        return dataOf(entityJson(game.world, game.entity(required(entity, "entity").c_str())));
    });
}

BefallError* befall_describe_entity(const BefallWorld* world, const char* entity, const char* language,
                                    BefallData** description) {
    return giving(description, [&] {
        const Game& game = gameOf(world);
        const Index number = game.pastEntity(required(entity, "entity"));
        Json json = {{"name", game.world.nameOf(number, languageOf(game.world.schema(), language))}};
        if (const std::string picture = game.world.pictureOf(number); !picture.empty()) json["image"] = picture;
        return dataOf(std::move(json));
    });
}

BefallError* befall_write(BefallWorld* world, const char* changes, size_t size) {
    return changing(world, [&](Game& game) {
        const ParsedJson parsed = parseJson(bytesOf(changes, size));
        if (parsed.error) throw Refusal(*parsed.error);
        game.write(parsed.value);
        record(world, [&] { return Input{.kind = Input::Kind::Write, .value = parsed.value}; });
    });
}
