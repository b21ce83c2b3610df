add_executable(befall-bench-turn EXCLUDE_FROM_ALL turn_bench.cpp games.cpp)
target_link_libraries(befall-bench-turn PRIVATE befall_runtime befall_options)

qt_add_executable(befall-bench-editor editor/editor_bench.cpp ../ui/editor.cpp ../support/support.cpp
                  ../support/large_project.cpp)
set_target_properties(befall-bench-editor PROPERTIES EXCLUDE_FROM_ALL ON UNITY_BUILD ON)
target_link_libraries(befall-bench-editor PRIVATE befall_window befall_options Qt6::Test Qt6::QuickTest)
befall_optimize_lightly(befall-bench-editor)

file(GLOB sources CONFIGURE_DEPENDS forecast/*.cpp)
add_executable(befall-bench-forecast EXCLUDE_FROM_ALL ${sources})
set_target_properties(befall-bench-forecast PROPERTIES UNITY_BUILD ON CXX_VISIBILITY_PRESET hidden)
target_link_libraries(befall-bench-forecast PRIVATE befall_runtime befall_options Qt6::Core)

add_executable(befall-bench-runtime EXCLUDE_FROM_ALL runtime/runtime_bench.cpp)
target_link_libraries(befall-bench-runtime PRIVATE befall::shared befall_options Qt6::Core)

add_executable(befall-bench-release EXCLUDE_FROM_ALL release/release_bench.cpp games.cpp)
target_link_libraries(befall-bench-release PRIVATE befall_runtime befall_options Qt6::Core)
add_dependencies(befall-bench-release befall-bench-turn)

add_executable(befall-bench-answers EXCLUDE_FROM_ALL answers/answers_bench.cpp games.cpp ../cli/cases.cpp ../support/support.cpp)
set_target_properties(befall-bench-answers PROPERTIES UNITY_BUILD ON)
target_link_libraries(befall-bench-answers PRIVATE befall_model befall_options Qt6::Test)
befall_optimize_lightly(befall-bench-answers)

foreach(name answers editor forecast runtime release)
    target_compile_definitions(befall-bench-${name} PRIVATE BEFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               BEFALL_BINARY_DIR="${PROJECT_BINARY_DIR}")
    add_dependencies(befall-bench-${name} befall)
endforeach()
