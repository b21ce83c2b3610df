@tool
extends EditorImportPlugin
## Makes a [BefallPack] of each .pack file, so that an exported game holds it.


func _get_importer_name() -> String:
	return "befall.pack"


func _get_visible_name() -> String:
	return "Befall pack"


func _get_recognized_extensions() -> PackedStringArray:
	return ["pack"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_priority() -> float:
	return 1.0


func _get_import_order() -> int:
	return 0


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	file: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]
) -> Error:
	var pack := BefallPack.new()
	pack.source = FileAccess.get_file_as_string(file)
	if not pack.error.is_empty():
		push_error("%s: %s" % [file, pack.error.message])
		return ERR_PARSE_ERROR
	return ResourceSaver.save(pack, save_path + ".res")
