file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(befall ${sources})
target_link_libraries(befall PRIVATE befall_model befall_options CLI11::CLI11)
target_precompile_headers(befall PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QStringList> <iostream>)
befall_optimize_lightly(befall)

qt_add_executable(befall-editor editor/main.cpp)
target_link_libraries(befall-editor PRIVATE befall_window befall_options)
befall_optimize_lightly(befall-editor)
