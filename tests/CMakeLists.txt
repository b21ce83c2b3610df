find_package(Qt6 6.4 REQUIRED COMPONENTS Test QuickTest)

# One program for all that needs no window, since linking and precompiling cost more than running.
file(GLOB sources CONFIGURE_DEPENDS support/* runtime/* model/* cli/*)
add_executable(befall-tests ${sources})
set_target_properties(befall-tests PROPERTIES AUTOMOC ON)
target_link_libraries(befall-tests PRIVATE befall_model befall_options Qt6::Test ICU::uc ICU::i18n PkgConfig::workbooks)
target_compile_definitions(befall-tests PRIVATE BEFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BEFALL_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(befall-tests PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QDir> <QTemporaryDir> <QTest> <set>
                          <span> <unordered_set>)
if(NOT MSVC)
    target_compile_options(befall-tests PRIVATE -O0)
endif()
add_dependencies(befall-tests befall)

foreach(name Cases Command Files Edits Refactoring Checks Exchange Saves Play Language)
    add_test(NAME ${name} COMMAND befall-tests ${name}Test -silent)
endforeach()

add_subdirectory(bench)
add_subdirectory(ui)
