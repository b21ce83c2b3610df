class_name BefallOfferView
extends PanelContainer
## Shows the oldest offer of a world, and passes on the answer. It is hidden while there is none.

## Where [code]befall export --assets[/code] has put the pictures.
@export_dir var assets_folder := "res://"

var world: BefallWorld:
	set(next):
		if world:
			world.changed.disconnect(_show_offer)
		world = next
		if world:
			world.changed.connect(_show_offer)
		if is_node_ready():
			_show_offer()

var _labels := {}
var _labelled_for := []

@onready var _picture: TextureRect = %Picture
@onready var _words: RichTextLabel = %Words
@onready var _choices: VBoxContainer = %Choices


## Adds a text of a pack, with its bold and italic. Nothing else in it is taken as markup.
static func add_prose(label: RichTextLabel, text: String) -> void:
	var from := 0
	for pair in RegEx.create_from_string("(?s)<([bi])>(.*?)</\\1>").search_all(text):
		label.add_text(text.substr(from, pair.get_start() - from))
		if pair.get_string(1) == "b":
			label.push_bold()
		else:
			label.push_italics()
		add_prose(label, pair.get_string(2))
		label.pop()
		from = pair.get_end()
	label.add_text(text.substr(from))


func _ready() -> void:
	_show_offer()


func _show_offer() -> void:
	if not is_node_ready():
		return
	var open := world.offers() if world and not world.has_ended() else []
	# A required one comes first, since the turn cannot end without it.
	var required := open.filter(func(one: Dictionary) -> bool: return one.has("required"))
	visible = not open.is_empty()
	if not visible:
		return
	var offer: Dictionary = (required + open).front()
	var image: String = offer.get("image", "")
	var path := assets_folder.path_join(image)
	_picture.visible = not image.is_empty() and ResourceLoader.exists(path)
	_picture.texture = load(path) if _picture.visible else null
	_words.clear()
	var title: String = offer.get("title", "")
	var text: String = offer.get("text", "")
	if title:
		_words.push_bold()
		add_prose(_words, title + "\n")
		_words.pop()
	add_prose(_words, text)
	_clear_choices()
	for choice: Dictionary in offer.choices:
		var label: String = choice.label
		var aside: String = choice.get("hint" if choice.available else "reason", "")
		var button := _add_button([label, aside, _preview_text(offer, choice, [])], _pick.bind(offer, choice, []))
		button.disabled = not choice.available


func _pick(offer: Dictionary, choice: Dictionary, picked: Array) -> void:
	var offer_id: int = offer.id
	var choice_id: String = choice.id
	var roles: Array = choice.get("roles", [])
	var targets := world.targets(offer_id, choice_id, picked) if picked.size() < roles.size() else []
	if targets.is_empty():
		world.answer(offer_id, choice_id, picked)
		return
	_clear_choices()
	for id: String in targets:
		var more := picked + [id]
		var lines: Array[String] = [world.describe_entity(id).name, _preview_text(offer, choice, more)]
		_add_button(lines, _pick.bind(offer, choice, more))
	_add_button([tr("Back")], _show_offer)


func _clear_choices() -> void:
	for button in _choices.get_children():
		_choices.remove_child(button)
		button.queue_free()


func _add_button(lines: Array[String], action: Callable) -> Button:
	var button := Button.new()
	var text := "\n".join(lines.filter(func(line: String) -> bool: return not line.is_empty()))
	button.text = RegEx.create_from_string("</?[bi]>").sub(text, "", true)
	button.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	button.pressed.connect(action)
	_choices.add_child(button)
	return button


func _preview_text(offer: Dictionary, choice: Dictionary, picked: Array) -> String:
	var offer_id: int = offer.id
	var choice_id: String = choice.id
	var preview := world.preview(offer_id, choice_id, picked)
	var lines: Array[String] = [_changes_text(preview)]
	for outcome: Dictionary in preview.get("outcomes", []):
		lines.append("%.0f%%  %s" % [outcome.percent, _changes_text(outcome)])
	return "\n".join(lines).strip_edges()


# Of the world's own numbers. Your own view can show the rest.
func _changes_text(preview: Dictionary) -> String:
	if _labelled_for != [world.pack, world.language]:
		_labelled_for = [world.pack, world.language]
		_labels.clear()
		for variable: Dictionary in world.pack.describe(world.language).variables:
			if variable.type in ["int", "number"]:
				var id: String = variable.id
				_labels[id] = id.get_slice(".", id.count(".")).capitalize() if variable.label == id else variable.label
	var parts: Array[String] = []
	for list: String in ["cost", "changes"]:
		var amounts: Dictionary = preview.get(list, {})
		for id: String in amounts:
			if id in _labels:
				parts.append("%s %s" % [_amount_text(amounts[id], -1 if list == "cost" else 1), _labels[id]])
	return " · ".join(parts)


func _amount_text(amount: Variant, direction: int) -> String:
	if amount is Dictionary:
		return "%s…%s" % [_amount_text(amount["min"], direction), _amount_text(amount["max"], direction)]
	var number: float = amount * direction
	return ("+" if number > 0 else "") + String.num(number, 2).trim_suffix(".0")
