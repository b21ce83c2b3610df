@tool
class_name BefallPack
extends Resource
## Rules and texts. Godot makes one of each .pack file.
##
## A method that fails gives null, sets [member error], and reports it.

## The pack's JSON. Set it yourself to load a pack that was not imported, such as a mod.
@export_storage var source := "":
	set(text):
		source = text
		BefallNative.release(_handle)
		var result: Dictionary = BefallNative.pack_load(text)
		_handle = result.get("value", 0)
		error = result if result.has("code") else {}

## The [code]code[/code] and [code]message[/code] of the last call, if it failed. Otherwise empty.
var error := {}

var _handle := 0
var _answerer: Answerer


class Answerer:
	var callback: Callable

	func answer(formula: String, arguments: Dictionary) -> Variant:
		var value: Variant = callback.call(formula, arguments)
		if value == null:
			return null
		return BefallWorld.json_of(value)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		BefallNative.release(_handle)


## Its name and languages, and all that it declares, with labels in this language.
func describe(language := "") -> Dictionary:
	return _checked(BefallNative.describe(_handle, language)).get("value", {})


## The same pack, whose worlds call [param callback] with the id and the arguments of an external formula.
## It gives the value, or null to let the formula's own stand in. It may read a world, but not change it.
func with_callback(callback: Callable) -> BefallPack:
	var answerer := Answerer.new()
	answerer.callback = callback
	return _twin(BefallNative.with_callback(_handle, answerer.get_instance_id()), answerer)


## The same pack, whose worlds can give a [method BefallWorld.recording].
func with_recorder() -> BefallPack:
	return _twin(BefallNative.with_recorder(_handle), _answerer)


## The seed fixes every roll. Without a [param scenario], the first by id. [param values] are set before its setup.
func start(random_seed: int, scenario := "", values := {}) -> BefallWorld:
	return _world(BefallNative.start(_handle, scenario, random_seed, BefallWorld.json_of(values)))


## Goes on from a save of this pack, or of an earlier version of it. See [member BefallWorld.dropped].
func resume(save: String) -> BefallWorld:
	var result: Dictionary = BefallNative.resume(_handle, save)
	var world := _world(result)
	if world:
		world.dropped = result.report
	return world


## Plays a recording, and gives the world at its end. See [member BefallWorld.skipped].
func replay(recording: String) -> BefallWorld:
	var result: Dictionary = BefallNative.replay(_handle, recording)
	var world := _world(result)
	if world:
		world.dropped = result.report.dropped
		world.skipped = result.report.skipped
		world.differences = result.report.differences
	return world


func _checked(result: Dictionary) -> Dictionary:
	error = result if result.has("code") else {}
	if error:
		push_error("Befall: %s (%s)" % [error.message, error.code])
	return result


func _twin(result: Dictionary, answerer: Answerer) -> BefallPack:
	if not _checked(result).has("value"):
		return null
	var twin := BefallPack.new()
	twin._handle = result.value
	twin._answerer = answerer
	return twin


func _world(result: Dictionary) -> BefallWorld:
	var handle: int = _checked(result).get("value", 0)
	return BefallWorld.new(handle, self) if handle != 0 else null
