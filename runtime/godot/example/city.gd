extends MarginContainer
## The sample city. The game runs the economy, and Befall everything that befalls the city.

const PACK: BefallPack = preload("sloboda.pack")
const SHOWN: Array[String] = ["stock.food", "stock.wood", "stock.money", "props.citizens", "props.glory"]

var city := PACK.start(1)

@onready var _values: Label = %Values
@onready var _log: RichTextLabel = %Log
@onready var _offer: BefallOfferView = %Offer
@onready var _next: Button = %Next


func _ready() -> void:
	_offer.world = city
	city.happened.connect(_tell)
	city.changed.connect(_show_values)
	city.ended.connect(_next.hide)
	_next.pressed.connect(_play_turn)


func _play_turn() -> void:
	if not city.step() or city.has_ended():
		return
	var citizens: float = city.get_value("props.citizens")
	var food: float = city.get_value("stock.food") - citizens / 2
	if city.get_value("season") == "autumn":
		food += 25 * city.get_value("buildings.fields") + citizens
	city.write({"values": {"stock.food": food, "stock.money": city.get_value("stock.money") + citizens / 8}})


func _tell(entry: Dictionary) -> void:
	if entry.has("text"):
		BefallOfferView.add_prose(_log, "%s\n\n" % entry.text)


func _show_values() -> void:
	var parts: Array[String] = [str(city.get_value("year"))]
	for variable: Dictionary in PACK.describe(city.language).variables:
		var id: String = variable.id
		if id in SHOWN:
			parts.append("%s %s" % [variable.label, city.get_value(id)])
	_values.text = "   ·   ".join(parts)
