file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_library(befall_editor_model STATIC)
set_target_properties(befall_editor_model PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
set_property(TARGET befall_editor_model APPEND PROPERTY AUTOMOC_MACRO_NAMES BEFALL_ROW)
qt_add_qml_module(befall_editor_model URI Befall.Model VERSION 1.0 SOURCES ${sources} DEPENDENCIES QtQuick
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/Befall/Model RESOURCE_PREFIX /befall)
# Qt's generated registration includes each header by its bare name.
target_include_directories(befall_editor_model PRIVATE answers canvas document events forecast forms lists preview script team translate)
target_link_libraries(befall_editor_model PUBLIC befall_model Qt6::Gui Qt6::Qml PRIVATE befall_options ICU::uc PkgConfig::hunspell)
target_precompile_headers(befall_editor_model PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QAbstractListModel> <QDir>
                          <QQmlEngine> <QRegularExpression> <QUndoStack> <set> <span> <unordered_set>)
befall_optimize_lightly(befall_editor_model)
