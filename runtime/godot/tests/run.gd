extends SceneTree
## godot --script tests/run.gd -- FIXTURES PLAYTHROUGHS [SCREENSHOT]
## Tries the interface, plays the example by clicks, and then plays for same_play.py.

var _failures := 0


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var outpost := _pack_of(FileAccess.get_file_as_string(arguments[0] + "/format-2/pack.json"))
	await _an_offer_is_answered_in_the_view(_pack_of(FileAccess.get_file_as_string(arguments[0] + "/format-1/pack.json")))
	_values_and_previews_come_out(outpost)
	_a_callback_answers(outpost)
	_saves_copies_and_recordings_go_on_alike(outpost)
	await _the_example_is_played(arguments[2] if arguments.size() > 2 else "")
	for one: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(arguments[1])):
		_play(one)
	await process_frame
	quit(_failures)


func _expect(got: Variant, wanted: Variant) -> void:
	if typeof(got) != typeof(wanted) or got != wanted:
		_failures += 1
		push_error("Got %s, not %s." % [got, wanted])


func _pack_of(text: String) -> BefallPack:
	var pack := BefallPack.new()
	pack.source = text
	return pack


func _click(button: Button) -> void:
	for frame in 3:
		await process_frame
	var move := InputEventMouseMotion.new()
	move.position = button.get_global_rect().get_center()
	root.push_input(move)
	for is_down: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = is_down
		click.position = move.position
		root.push_input(click)


func _open_buttons(view: Node) -> Array[Node]:
	return view.find_children("*", "Button", true, false).filter(func(one: Button) -> bool: return not one.disabled)


func _an_offer_is_answered_in_the_view(harbour: BefallPack) -> void:
	await process_frame
	root.size = Vector2i(960, 600)
	var world := harbour.start(1, "maiden_voyage", {"coins": 2})
	var paths := []
	world.happened.connect(func(entry: Dictionary) -> void: paths.append(entry.path))
	var view: BefallOfferView = preload("res://addons/befall/offer_view.tscn").instantiate()
	view.world = world
	root.add_child(view)
	await process_frame
	_expect(view.visible, false)
	_expect(world.fire("quarrel", {"hothead": "ines"}), true)
	_expect([world.step(), world.error.code], [false, "held-up"])
	for click in 3: # the duel, its rival and the second
		await _click(_open_buttons(view)[0] as Button)
	_expect([view.visible, "quarrel.duel" in paths], [false, true])
	view.free()


func _values_and_previews_come_out(outpost: BefallPack) -> void:
	var world := outpost.start(1)
	world.run_pool("docked", {"load": 20})
	_expect([world.get_value("credits"), world.evaluate("tax", {"share": 0.1})], [180, 18])
	while not world.fire("quarrel", {"first": "ann", "second": "bob"}):
		pass
	var offer: int = world.offers()[0].id
	var choice: String = world.offers()[0].choices[1].id
	_expect(world.preview(offer, choice).changes, {"ann.opinion[bob]": 10})
	world.write({"entities": [{"id": "Яна 😀", "kind": world.read_entity("ann").kind}]})
	world.set_value("opinion[ann]", 4, "Яна 😀")
	_expect(world.get_value("opinion[ann]", "Яна 😀"), 4)
	_expect(world.read().entities[-1].id, "Яна 😀")
	_expect(_pack_of("{").error.code, "invalid-json")


func _a_callback_answers(outpost: BefallPack) -> void:
	var danger: Array = [null]
	var world := outpost.with_callback(func(_id: String, _given: Dictionary) -> Variant: return danger[0]).start(1)
	var faults := []
	world.faulted.connect(faults.append)
	_expect(world.get_value("alarms"), 0)
	danger[0] = 99
	world.refresh()
	_expect(world.get_value("alarms"), 1)
	danger[0] = "much"
	world.refresh()
	_expect(faults.size(), 1)


func _saves_copies_and_recordings_go_on_alike(outpost: BefallPack) -> void:
	var world := outpost.with_recorder().start(-1)
	world.step()
	world.auto_answer("last")
	for other: BefallWorld in [world.copy(), outpost.resume(world.save()), outpost.replay(world.recording([{"text": "Odd"}]))]:
		_expect(other.state_hash(), world.state_hash())


func _the_example_is_played(screenshot: String) -> void:
	var example: Control = preload("res://example/city.tscn").instantiate()
	root.add_child(example)
	var city: BefallWorld = example.get("city")
	var view: Control = example.get_node("%Offer")
	var answers := 0
	for click in 30:
		answers += int(view.visible)
		if view.visible and answers == 3 and screenshot:
			for frame in 5:
				await process_frame
			root.get_texture().get_image().save_png(screenshot)
		await _click((_open_buttons(view)[0] if view.visible else example.get_node("%Next")) as Button)
	_expect([answers > 2, answers + city.get_value("turn")], [true, 30])
	example.free()


func _step(world: BefallWorld, player: String) -> bool:
	for attempt in 101:
		if world.step() or world.error.code != "held-up":
			return true
		if attempt < 100:
			world.auto_answer(player, true)
	return false


func _play(one: Dictionary) -> void:
	var player: String = one.player
	var source: String = one.pack
	var luck := str(one.seed).to_int()
	var scenario: String = one.scenario if one.scenario else ""
	var values: Dictionary = one["values"]
	var world := _pack_of(source).start(luck, scenario, values)
	world.drains_itself = false
	world.language = one.language if one.language else ""
	var turn := 0
	while turn <= one.turns and (turn == 0 or _step(world, player)) and world.auto_answer(player):
		turn += 1
	print("played ", BefallWorld.json_of({"hash": String.num_uint64(world.state_hash()), "log": world.drain().log}))
