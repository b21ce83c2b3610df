file(GLOB_RECURSE screens CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
file(GLOB painted CONFIGURE_DEPENDS painted/*.cpp painted/*.h layout/*.cpp layout/*.h)
file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg fonts/*.otf fonts/*.ttf)
set_source_files_properties(controls/Theme.qml shell/Shared.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

qt_add_library(befall_qml STATIC)
set_target_properties(befall_qml PROPERTIES AUTOMOC ON UNITY_BUILD ON)
# Compiling the QML ahead of time would add minutes to the build, to save a moment at start-up.
qt_add_qml_module(befall_qml URI Befall VERSION 1.0 QML_FILES ${screens} SOURCES ${painted} DEPENDENCIES QtQuick Befall.Model
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/Befall RESOURCE_PREFIX /befall NO_CACHEGEN NO_LINT)
qt_add_resources(befall_qml assets PREFIX /befall FILES ${assets})
qt_add_resources(befall_qml logo PREFIX /befall BASE ../packaging FILES ../packaging/befall.svg)
file(GLOB manual CONFIGURE_DEPENDS ../docs/*.md)
qt_add_resources(befall_qml manual PREFIX /befall BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
target_include_directories(befall_qml PRIVATE painted layout)
target_link_libraries(befall_qml PUBLIC befall_editor_model Qt6::Quick Qt6::QuickControls2 Qt6::Svg PRIVATE befall_options)
befall_optimize_lightly(befall_qml)

add_library(befall_window INTERFACE)
target_link_libraries(befall_window INTERFACE befall_qml befall_qmlplugin befall_editor_modelplugin)

# A large project is millions of small allocations. With this allocator it opens about 15% sooner.
find_package(mimalloc QUIET)
if(mimalloc_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_libraries(befall_window INTERFACE mimalloc)
endif()
