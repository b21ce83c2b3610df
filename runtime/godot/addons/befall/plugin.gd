@tool
extends EditorPlugin

const PackImporter := preload("pack_importer.gd")

var _importer: EditorImportPlugin


func _enter_tree() -> void:
	_importer = PackImporter.new()
	add_import_plugin(_importer)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
