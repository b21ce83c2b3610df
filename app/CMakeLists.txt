file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(befall ${sources})
target_link_libraries(befall PRIVATE befall_model befall_options CLI11::CLI11)
target_precompile_headers(befall PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QStringList> <iostream>)
befall_optimize_lightly(befall)
befall_add_windows_resources(befall)

qt_add_executable(befall-editor WIN32 editor/main.cpp)
target_link_libraries(befall-editor PRIVATE befall_window befall_options)
befall_optimize_lightly(befall-editor)
befall_add_windows_resources(befall-editor)
set_target_properties(befall-editor PROPERTIES MACOSX_BUNDLE ${BEFALL_MAC_BUNDLE} MACOSX_BUNDLE_BUNDLE_NAME Befall
                      MACOSX_BUNDLE_GUI_IDENTIFIER app.befall.editor MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
