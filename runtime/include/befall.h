/* Plays Befall packs inside a game. docs/runtime.md is the guide; this is the reference.

   Errors. A function that can fail returns NULL, or a BefallError that you must free. It has then changed nothing, and
   has set its results to NULL or 0. Nothing is thrown, printed or aborted.

   Handles. Free each with befall_free, in any order. NULL, or a handle of another type, is the error "wrong-handle".

   Strings are UTF-8 and end in a zero. Those that you pass are not kept. Ids may be former ids of renamed things.
   A `language` is a tag such as "pt-BR"; NULL, or one that the pack lacks, gives the nearest that it has, and at last
   the source language. An `entity` is an entity's id, or NULL for the world.

   Threads. Any number may use one pack at once. Every other handle is for one thread at a time. */
#ifndef BEFALL_H
#define BEFALL_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef BEFALL_API
#define BEFALL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BefallPack BefallPack;   /* rules and texts, which never change */
typedef struct BefallWorld BefallWorld; /* one playthrough */
typedef struct BefallData BefallData;   /* a result: a tree of lists, objects and values */
typedef struct BefallError BefallError;

BEFALL_API const char* befall_version(void);

/* Frees a handle of any type. NULL, and a part of a BefallData, are ignored. */
BEFALL_API void befall_free(void* handle);

/* A word that stays the same in later versions, such as "stale-offer". "" for NULL. */
BEFALL_API const char* befall_error_code(const BefallError* error);
/* In English, for a programmer. It names the line of a damaged file. */
BEFALL_API const char* befall_error_message(const BefallError* error);

/* ---- Packs ---- */

BEFALL_API BefallError* befall_pack_load(const char* bytes, size_t size, BefallPack** pack);

/* An object of `name`, `languages`, `stand_ins`, and the lists `scenarios`, `variables`, `kinds`, `enums`, `pools` and
   `events`, whose items have an `id` and a `label` in this language. A variable or field has its `type`, and `min`,
   `max`, `keys` and `icon` if it has those. An event has its `roles` and `params`. `formulas` and `signals` are lists
   too, with their `params`; a formula that the game answers is `external`. */
BEFALL_API BefallError* befall_pack_describe(const BefallPack* pack, const char* language, BefallData** description);

/* Answers a formula that is marked `external`. `arguments` is an object of its parameters. Give the value as JSON, in
   memory that lasts until your next call, or NULL to let the formula's own value stand in. It is called in the middle
   of play, and often: it may read the world, but what would change that world fails with "busy". */
typedef const char* (*BefallCallback)(void* context, const char* formula, const BefallData* arguments);
/* A second handle of the same pack, which costs next to nothing. Each world that is started or loaded from it asks
   `callback` from its first moment on, and so do that world's copies. `context` must last as long as they do. */
BEFALL_API BefallError* befall_pack_with_callback(const BefallPack* pack, BefallCallback callback, void* context,
                                                  BefallPack** result);

/* ---- Beginning, saving and comparing ---- */

/* Runs the scenario's setup, which may open offers. A NULL `scenario` is the first by id. `values` is NULL, or a JSON
   object of variables to set before the setup. */
BEFALL_API BefallError* befall_start(const BefallPack* pack, const char* scenario, uint64_t seed, const char* values,
                                     BefallWorld** world);

/* befall_json(*save, &size) gives the bytes to keep. They do not hold the log. */
BEFALL_API BefallError* befall_save(const BefallWorld* world, BefallData** save);

/* Takes a save of this pack or of an earlier version of it. `dropped` may be NULL; it gets a list of
   {what, id, message} for what this version has no place for. */
BEFALL_API BefallError* befall_load(const BefallPack* pack, const char* bytes, size_t size, BefallWorld** world,
                                    BefallData** dropped);

/* A world that goes on by itself, for instance to try an answer. */
BEFALL_API BefallError* befall_copy(const BefallWorld* world, BefallWorld** copy);

/* Of all that later play depends on. It is equal on all machines that had the same pack, seed and calls. */
BEFALL_API BefallError* befall_hash(const BefallWorld* world, uint64_t* hash);

/* ---- Recordings: all that was done to a world, which the editor and `befall play --replay` play again. ---- */

/* A second handle of the same pack, with its callback if it has one. Its worlds are recorded from their first moment.
 */
BEFALL_API BefallError* befall_pack_with_recorder(const BefallPack* pack, BefallPack** result);

/* befall_json(*recording, &size) gives the bytes of the file. `notes` is NULL, or a JSON list of {text, path, turn,
   author}, of which any part may be left out. Fails with "not-recording" for a world of a pack without a recorder. */
BEFALL_API BefallError* befall_recording(const BefallWorld* world, const char* notes, BefallData** recording);

/* Plays a recording of this pack or of an earlier version of it, and gives the world at its end, with all its log.
   `report` may be NULL; it gets the lists {skipped, dropped, differences}: the inputs that no longer apply, what this
   version has no place for at the start, and an {id, recorded, now} for each variable that ends otherwise. */
BEFALL_API BefallError* befall_replay(const BefallPack* pack, const char* bytes, size_t size, BefallWorld** world,
                                      BefallData** report);

/* ---- Playing. Once the playthrough is over, what would change it fails with "ended"; drain it once more. ---- */

/* False for anything but a world that has ended. */
BEFALL_API bool befall_has_ended(const BefallWorld* world);

/* Plays one turn. Fails with "held-up" while a required offer waits. */
BEFALL_API BefallError* befall_step(BefallWorld* world);

/* Runs one pool now, with new rolls, and lets no time pass. For a pool with `each`, `entity` may name the only one to
   run it for. */
BEFALL_API BefallError* befall_run_pool(BefallWorld* world, const char* pool, const char* entity);

/* Tries an event now, as the effect `fire` does, so its conditions, its roles' conditions, its cooldown and its chance
   apply; the next drain names the gate that stopped it. `cast` has ids for its first `count` roles; a NULL among them
   is cast by the rules. `fired` may be NULL. */
BEFALL_API BefallError* befall_fire(BefallWorld* world, const char* event, const char* const* cast, size_t count,
                                    bool* fired);

/* These two also give roles and parameters by name, as `with` does. `with` is a JSON object, or NULL. */
BEFALL_API BefallError* befall_run_pool_with(BefallWorld* world, const char* pool, const char* entity,
                                             const char* with);
BEFALL_API BefallError* befall_fire_with(BefallWorld* world, const char* event, const char* with, bool* fired);
/* Lets the reactions that read an external formula look again now, as they do after each step. */
BEFALL_API BefallError* befall_refresh(BefallWorld* world);

/* A list, oldest first, of {id, path, roles, role_images, title, text, image, required, last_turn, data, choices}.
   `last_turn` is the last in which it can be answered, if there is one. A choice is
   {id, label, hint, available, reason, roles, targets, data}: `roles` are those that the player fills, and `targets`
   can take the first. Texts, lists and flags that would be empty or false may be left out. */
BEFALL_API BefallError* befall_offers(const BefallWorld* world, const char* language, BefallData** offers);

/* A list of the entities that can take a choice's next role, after the `count` that are `picked`. */
BEFALL_API BefallError* befall_targets(const BefallWorld* world, uint64_t offer, const char* choice,
                                       const char* const* picked, size_t count, BefallData** targets);

/* What the choice would do now: {cost, changes, outcomes, more}. It changes nothing and gives no roll away: what
   depends on one is {min, max}. An outcome is {id, percent, delay, changes, outcomes, more}. `more` tells that
   something follows which is not listed. `targets` fill the choice's first `count` roles. */
BEFALL_API BefallError* befall_preview(const BefallWorld* world, uint64_t offer, const char* choice,
                                       const char* const* targets, size_t count, BefallData** preview);
/* Roles after the `count` that are given, and NULLs among those, are cast by the rules. Fails with "stale-offer" if the
   offer has closed, and with "unavailable" if the choice cannot be taken now with these targets. */
BEFALL_API BefallError* befall_answer(BefallWorld* world, uint64_t offer, const char* choice,
                                      const char* const* targets, size_t count);

/* Answers each open offer, or each required one, as the player "first", "last", "random" or "ignore" does. */
BEFALL_API BefallError* befall_auto_answer(BefallWorld* world, const char* player, bool onlyRequired);

/* What has happened since the last drain: the lists {log, signals, stopped, faults}. A signal is {id, values, path},
   and is also in its entry of the log. `stopped` has {path, gate} for each `fire` that did not get past a gate. All
   this grows until it is drained. */
BEFALL_API BefallError* befall_drain(BefallWorld* world, const char* language, BefallData** news);
/* The same, but it is all kept, so that it can be had in another language too. */
BEFALL_API BefallError* befall_peek(const BefallWorld* world, const char* language, BefallData** news);

/* ---- Variables and entities. Reading goes on after the end. A write is rounded for an `int`, keeps within `min` and
   `max`, ends the variable's timers, and may set off reactions. A timed `+=` or `-=` on a number goes on. `turn`,
   `year` and `season` can only be read. A value by key is named as in "opinion[bob]"; without a key it is an object of
   the entries that differ from the start, and writing one changes only the keys that it lists. ---- */

/* Of a number, or of a flag as 0 or 1. */
BEFALL_API BefallError* befall_get_number(const BefallWorld* world, const char* entity, const char* variable,
                                          double* value);
BEFALL_API BefallError* befall_set_number(BefallWorld* world, const char* entity, const char* variable, double value);

/* Of any type. An enum's value and an entity are their ids, a set is a list, and `none` is null. */
BEFALL_API BefallError* befall_get(const BefallWorld* world, const char* entity, const char* variable,
                                   BefallData** value);
/* For a text, an enum's value or an entity's id. NULL is `none`. */
BEFALL_API BefallError* befall_set_text(BefallWorld* world, const char* entity, const char* variable, const char* text);

/* The value of any formula, such as "stock.food / 2". For the id of one that has parameters, `arguments` is a JSON
   object of them; otherwise it is NULL. Fails with "bad-formula", or with "fault" if it divides by zero or the like. */
BEFALL_API BefallError* befall_evaluate(const BefallWorld* world, const char* formula, const char* arguments,
                                        BefallData** value);

/* {turn, year, season, ended, values, entities}; an entity is {id, kind, values}. */
BEFALL_API BefallError* befall_read(const BefallWorld* world, BefallData** state);
BEFALL_API BefallError* befall_read_entity(const BefallWorld* world, const char* entity, BefallData** state);
/* {name, image}: its field `name` in this language, or else its id; and its portrait, if it has one. It also knows an
   entity that is gone, until the log that tells of it is drained. */
BEFALL_API BefallError* befall_describe_entity(const BefallWorld* world, const char* entity, const char* language,
                                               BefallData** description);

/* Makes all these changes, or none, and only then lets reactions look. Any part of the JSON may be left out:
     {"values": {"stock.food": 12}, "entities": [{"id": "ines", "kind": "sailor", "values": {}}], "remove": ["tom"]}
   An entity that does not exist is added; its id may be any text without "#". */
BEFALL_API BefallError* befall_write(BefallWorld* world, const char* changes, size_t size);

/* ---- Results. These never fail: what is not there reads as NULL, 0, false or "". Parts and strings last until the
   whole result is freed. ---- */

typedef enum BefallType { BEFALL_NULL, BEFALL_FLAG, BEFALL_NUMBER, BEFALL_TEXT, BEFALL_LIST, BEFALL_OBJECT } BefallType;

BEFALL_API BefallType befall_type(const BefallData* data);
/* Of a list's items, or of an object's members. */
BEFALL_API size_t befall_count(const BefallData* data);
BEFALL_API const BefallData* befall_item(const BefallData* data, size_t index);
BEFALL_API const char* befall_key(const BefallData* data, size_t index);
BEFALL_API const BefallData* befall_member(const BefallData* data, const char* key);

/* Of the member `key`, or of `data` itself if that is NULL. */
BEFALL_API const char* befall_text(const BefallData* data, const char* key);
BEFALL_API double befall_number(const BefallData* data, const char* key);
BEFALL_API bool befall_flag(const BefallData* data, const char* key);

/* All of it as JSON. `size` may be NULL. */
BEFALL_API const char* befall_json(const BefallData* data, size_t* size);

/* ---- Memory for arguments, for bindings whose language has no malloc. ---- */

BEFALL_API void* befall_allocate(size_t size);
BEFALL_API void befall_deallocate(void* memory);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
