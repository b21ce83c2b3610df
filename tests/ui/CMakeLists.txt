file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_executable(befall-ui-tests ${sources} ../support/support.cpp ../support/large_project.cpp
                  ../support/plain_clone.cpp)
set_target_properties(befall-ui-tests PROPERTIES AUTOMOC ON)
target_link_libraries(befall-ui-tests PRIVATE befall_window befall_options Qt6::Test Qt6::QuickTest)
target_compile_definitions(befall-ui-tests PRIVATE BEFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BEFALL_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(befall-ui-tests PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QQmlApplicationEngine>
                          <QQuickItem> <QQuickWindow> <QTemporaryDir> <QTest> <QUndoStack> <set> <span>)
if(NOT MSVC)
    target_compile_options(befall-ui-tests PRIVATE -O0)
endif()
add_dependencies(befall-ui-tests befall)
befall_add_windows_resources(befall-ui-tests)

foreach(name Authoring Previewing World Crew Newcomer Writing Sharing Keeping Canvas Overview Folder Finish Translating Reviewing Importing Input Forecasting)
    add_test(NAME Ui${name} COMMAND befall-ui-tests ${name}Test)
endforeach()

add_test(NAME UiDoubleScale COMMAND befall-ui-tests FinishTest everyScreenIsNamedAndUnclipped:uk)
set_tests_properties(UiDoubleScale PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

if(UNIX AND NOT APPLE)
    add_test(NAME Translations COMMAND ${PROJECT_SOURCE_DIR}/tools/translations --check)
endif()
