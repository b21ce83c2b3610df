find_package(Qt6 6.4 REQUIRED COMPONENTS Test QuickTest)

# One program for all that needs no window, since linking and precompiling cost more than running.
file(GLOB sources CONFIGURE_DEPENDS support/* runtime/* model/* cli/*)
add_executable(befall-tests ${sources})
set_target_properties(befall-tests PROPERTIES AUTOMOC ON)
target_link_libraries(befall-tests PRIVATE befall_model befall_api befall_options Qt6::Test ICU::uc ICU::i18n PkgConfig::workbooks)
target_compile_definitions(befall-tests PRIVATE BEFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BEFALL_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(befall-tests PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QDir> <QTemporaryDir> <QTest> <set>
                          <span> <unordered_set>)
if(NOT MSVC)
    target_compile_options(befall-tests PRIVATE -O0)
endif()
add_dependencies(befall-tests befall)
befall_add_windows_resources(befall-tests)

foreach(name Cases SameLogs Command Files Edits Refactoring Checks Exchange Import Agency Layers Forecast Saves Updates Release Versions Sheet Team Recording Answers
             Play ChoicePreview Language)
    add_test(NAME ${name} COMMAND befall-tests ${name}Test -silent)
endforeach()

# It sees the runtime only as a game does.
add_executable(befall-api-tests api/api_test.cpp api/api_test.h)
set_target_properties(befall-api-tests PROPERTIES AUTOMOC ON)
target_link_libraries(befall-api-tests PRIVATE befall::shared befall_options Qt6::Test)
target_compile_definitions(befall-api-tests PRIVATE BEFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(befall-api-tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_include_directories(befall-api-tests PRIVATE ${PROJECT_SOURCE_DIR})
add_test(NAME Api COMMAND befall-api-tests -silent)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(scripts ${CMAKE_CURRENT_SOURCE_DIR}/scripts)
    add_test(NAME Install COMMAND ${scripts}/install ${PROJECT_BINARY_DIR})
    add_test(NAME Games COMMAND ${scripts}/games ${PROJECT_BINARY_DIR})
    foreach(way subdirectory fetch package)
        add_test(NAME Consumer-${way} COMMAND ${scripts}/consumers ${PROJECT_BINARY_DIR} ${way})
    endforeach()
    add_test(NAME Dart COMMAND ${scripts}/dart ${PROJECT_BINARY_DIR})
    set_tests_properties(SameLogs PROPERTIES FIXTURES_SETUP playthroughs)
    add_test(NAME JavaScript COMMAND ${scripts}/js ${PROJECT_BINARY_DIR})
    add_test(NAME Page COMMAND ${scripts}/page ${PROJECT_BINARY_DIR})
    add_test(NAME CSharp COMMAND ${scripts}/csharp ${PROJECT_BINARY_DIR})
    set_tests_properties(Dart JavaScript Page CSharp PROPERTIES LABELS platforms FIXTURES_REQUIRED playthroughs SKIP_RETURN_CODE 77)
endif()

add_subdirectory(bench)
add_subdirectory(ui)

add_executable(befall-schemas ../tools/schemas/schemas.cpp)
target_link_libraries(befall-schemas PRIVATE befall_runtime befall_options)
target_compile_definitions(befall-schemas PRIVATE BEFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
befall_optimize_lightly(befall-schemas)
add_test(NAME Schemas COMMAND befall-schemas --check)
