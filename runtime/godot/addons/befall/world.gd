class_name BefallWorld
extends RefCounted
## One playthrough, from [method BefallPack.start].
##
## Results are Dictionaries and Arrays, in the shapes that befall.h describes. A method that fails changes nothing,
## gives false or something empty, and sets [member error]. It reports the error too, unless play can lead to it.

## For each event, choice and outcome that the player should see.
signal happened(entry: Dictionary)
## For each [code]emit[/code] of the events.
signal signalled(id: String, values: Array)
## For a mistake in the events that came up in play.
signal faulted(fault: Dictionary)
## After anything that may have changed values or offers.
signal changed
signal ended

const _ORDINARY_ERRORS: Array[String] = ["held-up", "ended", "stale-offer", "unavailable"]

## Of all texts. One that the pack lacks gives the nearest that it has.
var language := TranslationServer.get_locale().replace("_", "-"):
	set(tag):
		language = tag
		changed.emit()
## Turn it off to call [method drain] yourself. Then only [signal changed] and [signal ended] are emitted.
var drains_itself := true
## The [code]code[/code] and [code]message[/code] of the last call, if it failed. Otherwise empty.
var error := {}
## What a save or a recording had that the pack has no place for.
var dropped := []
## The inputs of a recording that no longer apply.
var skipped := []
## The variables that a replay has brought to another end than the recording had.
var differences := []
var pack: BefallPack

var _handle: int
var _is_announcing := false
var _has_news := false
var _has_told_end := false


static func json_of(value: Variant) -> String:
	return JSON.stringify(value, "", false, true)


func _init(handle: int, origin: BefallPack) -> void:
	_handle = handle
	pack = origin
	# What the scenario's setup did is told once there has been time to connect.
	_announce.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		BefallNative.release(_handle)


func has_ended() -> bool:
	return BefallNative.has_ended(_handle).value


## Equal on all machines that had the same pack, seed and calls.
func state_hash() -> int:
	return _value(BefallNative.state_hash(_handle), 0)


## For [method BefallPack.resume]. It does not hold the log.
func save() -> String:
	return _value(BefallNative.save(_handle), "")


## For a world of [method BefallPack.with_recorder]: the text of a file that the editor replays.
## A note has a [code]text[/code], and may have a [code]path[/code], a [code]turn[/code] and an [code]author[/code].
func recording(notes := []) -> String:
	return _value(BefallNative.recording(_handle, json_of(notes)), "")


func copy() -> BefallWorld:
	var handle: int = _value(BefallNative.copy(_handle), 0)
	if handle == 0:
		return null
	var other := BefallWorld.new(handle, pack)
	other.language = language
	other.drains_itself = drains_itself
	return other


## Plays one turn. It fails with "held-up" while a required offer waits.
func step() -> bool:
	return _change(BefallNative.step(_handle))


## Runs one pool now, with new rolls, and lets no time pass. Its events get the roles and parameters in [param given].
func run_pool(pool: String, given := {}, entity := "") -> bool:
	return _change(BefallNative.run_pool(_handle, pool, entity, json_of(given)))


## Tries an event now, and tells whether it got past its gates.
func fire(event: String, given := {}) -> bool:
	var result: Dictionary = BefallNative.fire(_handle, event, json_of(given))
	return _change(result) and result.value


## Lets the reactions that read an external formula look again now.
func refresh() -> bool:
	return _change(BefallNative.refresh(_handle))


## Oldest first.
func offers() -> Array:
	return _value(BefallNative.offers(_handle, language), [])


## Who can take the choice's next role, after those already [param picked].
func targets(offer: int, choice: String, picked := []) -> Array:
	return _value(BefallNative.targets(_handle, offer, choice, picked), [])


## What the choice would do now. It changes nothing, and gives no roll away.
func preview(offer: int, choice: String, picked := []) -> Dictionary:
	return _value(BefallNative.preview(_handle, offer, choice, picked), {})


func answer(offer: int, choice: String, picked := []) -> bool:
	return _change(BefallNative.answer(_handle, offer, choice, picked))


## [param player] is first, last, random or ignore.
func auto_answer(player := "random", only_required := false) -> bool:
	return _change(BefallNative.auto_answer(_handle, player, int(only_required)))


## What has happened since the last drain. See [member drains_itself].
func drain() -> Dictionary:
	return _value(BefallNative.drain(_handle, language), {})


## As [method drain], but it is all kept.
func peek() -> Dictionary:
	return _value(BefallNative.peek(_handle, language), {})


## Of a variable, or of an entity's field. A value by key is named as in "trust[tom]".
func get_value(variable: String, entity := "") -> Variant:
	return _value(BefallNative.value(_handle, entity, variable), null)


func set_value(variable: String, value: Variant, entity := "") -> bool:
	if entity.is_empty():
		return write({"values": {variable: value}})
	return write({"entities": [{"id": entity, "values": {variable: value}}]})


## Makes all these changes or none: [code]values[/code], [code]entities[/code] and [code]remove[/code].
func write(changes: Dictionary) -> bool:
	return _change(BefallNative.write(_handle, json_of(changes)))


## Any formula, or the id of one with its arguments.
func evaluate(formula: String, arguments := {}) -> Variant:
	return _value(BefallNative.evaluate(_handle, formula, json_of(arguments)), null)


func read() -> Dictionary:
	return _value(BefallNative.read(_handle), {})


func read_entity(entity: String) -> Dictionary:
	return _value(BefallNative.read_entity(_handle, entity), {})


## Its [code]name[/code], and its [code]image[/code] if it has one.
func describe_entity(entity: String) -> Dictionary:
	return _value(BefallNative.describe_entity(_handle, entity, language), {})


func _value(result: Dictionary, otherwise: Variant) -> Variant:
	error = result if result.has("code") else {}
	if error and error.code not in _ORDINARY_ERRORS:
		push_error("Befall: %s (%s)" % [error.message, error.code])
	return result.get("value", otherwise)


func _change(result: Dictionary) -> bool:
	_value(result, null)
	if error:
		return false
	_announce()
	error = {}
	return true


# A listener may change the world again. What comes of that is told after what is being told.
func _announce() -> void:
	_has_news = true
	if _is_announcing:
		return
	_is_announcing = true
	while _has_news:
		_has_news = false
		var news := drain() if drains_itself else {}
		for entry: Dictionary in news.get("log", []):
			if not entry.has("hidden"):
				happened.emit(entry)
			for sent: Dictionary in entry.get("signals", []):
				signalled.emit(sent.id, sent["values"])
		for fault: Dictionary in news.get("faults", []):
			faulted.emit(fault)
		changed.emit()
	_is_announcing = false
	if has_ended() and not _has_told_end:
		_has_told_end = true
		ended.emit()
