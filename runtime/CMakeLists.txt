# It needs only the target nlohmann_json::nlohmann_json, so a game can build it without Qt.
function(befall_add_objects target)
    add_library(${target} OBJECT)
    # A folder is compiled as one unit, so that the engine's parts inline into one another.
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json befall_options)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
    endif()
endfunction()
befall_add_objects(befall_engine base locale lang text rules world preview save game)
befall_add_objects(befall_api api)
set(unity ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/befall_engine.dir/Unity)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(${unity}/unity_world_cxx.cxx PROPERTIES COMPILE_OPTIONS
                                "--param=inline-unit-growth=200;-fno-crossjumping;-fno-tree-tail-merge")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR EMSCRIPTEN)
    # Play is most of the time, and reading rules most of the size.
    foreach(folder lang locale rules text preview game)
        set_source_files_properties(${unity}/unity_${folder}_cxx.cxx PROPERTIES COMPILE_OPTIONS -Os)
    endforeach()
    target_compile_options(befall_api PRIVATE -Os)
endif()

# The C++ classes, for the editor and the command.
add_library(befall_runtime STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:befall_engine>)
target_include_directories(befall_runtime PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(befall_runtime PUBLIC nlohmann_json::nlohmann_json)

include(${PROJECT_SOURCE_DIR}/cmake/Library.cmake)

if(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
    add_subdirectory(js/native)
elseif(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(godot/native)
endif()
