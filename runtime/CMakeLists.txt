file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(befall_runtime STATIC ${sources})
target_include_directories(befall_runtime PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(befall_runtime PUBLIC nlohmann_json::nlohmann_json PRIVATE befall_options)
target_precompile_headers(befall_runtime PRIVATE <nlohmann/json.hpp> <algorithm> <functional> <map> <set> <span>
                          <unordered_set>)
