#include "runtime/api/handles.h"
#include "runtime/api/reports.h"
#include "runtime/save/world_json.h"
#include "runtime/world/player.h"

using namespace befall;
using namespace befall::api;

BefallError* befall_pack_load(const char* bytes, size_t size, BefallPack** pack) {
    return giving(pack, [&] {
        LoadedPack loaded = loadPack(bytesOf(bytes, size));
        if (!loaded.rules) throw Refusal(loaded.error);
        return new BefallPack{{Tag::Pack}, std::move(loaded)};
    });
}

BefallError* befall_pack_describe(const BefallPack* pack, const char* language, BefallData** description) {
    return giving(description, [&] {
        const LoadedPack& loaded = packOf(pack);
        return dataOf(descriptionJson(loaded, languageOf(loaded.rules->schema(), language)));
    });
}

BefallError* befall_start(const BefallPack* pack, const char* scenario, uint64_t seed, const char* values,
                          BefallWorld** world) {
    return giving(world, [&] {
        const std::shared_ptr<const Rules>& rules = packOf(pack).rules;
        return new BefallWorld{{Tag::World}, Game::start(rules, scenario, seed, values, pack->externals)};
    });
}

BefallError* befall_save(const BefallWorld* world, BefallData** save) {
    return giving(save, [&] {
        refuseIfBusy(world);
        return dataOf(saveWorld(gameOf(world).world));
    });
}

BefallError* befall_load(const BefallPack* pack, const char* bytes, size_t size, BefallWorld** world,
                         BefallData** dropped) {
    if (dropped) *dropped = nullptr;
    return giving(world, [&] {
        LoadedSave loaded = loadWorld(packOf(pack).rules, bytesOf(bytes, size));
        if (!loaded.world) throw Refusal(loaded.error);
        loaded.world->setExternals(pack->externals);
        auto made = std::make_unique<BefallWorld>(BefallWorld{{Tag::World}, Game(std::move(*loaded.world))});
        Json list = Json::array();
        for (const Dropped& one : loaded.dropped) list.push_back(droppedJson(one));
        if (dropped) *dropped = dataOf(std::move(list));
        return made.release();
    });
}

BefallError* befall_copy(const BefallWorld* world, BefallWorld** copy) {
    return giving(copy, [&] {
        refuseIfBusy(world);
        return new BefallWorld{{Tag::World}, gameOf(world)};
    });
}

BefallError* befall_hash(const BefallWorld* world, uint64_t* hash) {
    return giving(hash, [&] { return hashWorld(gameOf(world).world); });
}

bool befall_has_ended(const BefallWorld* world) { return hasTag(world, Tag::World) && world->game.world.state().ended; }

BefallError* befall_step(BefallWorld* world) {
    return changing(world, [](Game& game) {
        if (!game.world.step()) throw Refusal("held-up", "A required offer must be answered before the turn can end.");
    });
}

BefallError* befall_run_pool(BefallWorld* world, const char* pool, const char* entity) {
    return befall_run_pool_with(world, pool, entity, nullptr);
}

BefallError* befall_run_pool_with(BefallWorld* world, const char* pool, const char* entity, const char* with) {
    return changing(world, [&](Game& game) { game.runPool(required(pool, "pool"), entity, objectIn(with)); });
}

BefallError* befall_fire_with(BefallWorld* world, const char* event, const char* with, bool* fired) {
    bool happened = false;
    BefallError* error = changing(
        world, [&](Game& game) { happened = game.fire(required(event, "event"), nullptr, 0, objectIn(with)); });
    if (fired) *fired = happened;
    return error;
}

BefallError* befall_refresh(BefallWorld* world) {
    return changing(world, [](Game& game) {
        game.world.act([](Engine& engine) {
            engine.askGameAgain();
            return true;
        });
    });
}

BefallError* befall_fire(BefallWorld* world, const char* event, const char* const* cast, size_t count, bool* fired) {
    bool happened = false;
    BefallError* error = changing(
        world, [&](Game& game) { happened = game.fire(required(event, "event"), cast, count, Json::object()); });
    if (fired) *fired = happened;
    return error;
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
    return changing(world, [&](Game& game) { game.answer(offer, required(choice, "choice"), targets, count); });
}

BefallError* befall_auto_answer(BefallWorld* world, const char* player, bool onlyRequired) {
    return changing(world, [&](Game& game) {
        const auto strategy = strategyNamed(required(player, "player"));
        if (!strategy)
            throw Refusal("unknown-name",
                          "No player " + inQuotes(player) + ". There are first, last, random and ignore.");
        Player{*strategy}.answerOffers(game.world, onlyRequired);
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
        game.set(place, isFlag ? Json(value != 0) : Json(value));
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
        game.set(game.place(entity, required(variable, "variable")), value);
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

BefallError* befall_write(BefallWorld* world, const char* changes, size_t size) {
    return changing(world, [&](Game& game) {
        const ParsedJson parsed = parseJson(bytesOf(changes, size));
        if (parsed.error) throw Refusal(*parsed.error);
        game.write(parsed.value);
    });
}
