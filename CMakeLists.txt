cmake_minimum_required(VERSION 3.22)
project(Befall VERSION 0.1.0 LANGUAGES CXX)

option(BEFALL_TESTS "Build the tests" ON)
option(BEFALL_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Options.cmake)

find_package(nlohmann_json 3.11 REQUIRED)
add_subdirectory(runtime)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick QuickControls2 Svg LinguistTools)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(PkgConfig REQUIRED)
pkg_check_modules(workbooks REQUIRED IMPORTED_TARGET libzip xlsxwriter)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)
add_subdirectory(model)
add_subdirectory(qml)
add_subdirectory(app)
add_subdirectory(packaging)

if(BEFALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
