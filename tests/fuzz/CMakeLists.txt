# A project of its own, since the fuzzers need Clang and little of the rest. tools/fuzz builds and runs it.
cmake_minimum_required(VERSION 3.22)
project(BefallFuzz LANGUAGES CXX)

set(PROJECT_SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${PROJECT_SOURCE_DIR}/cmake/Options.cmake)
find_package(nlohmann_json 3.11 REQUIRED)

set(sanitizers address,undefined,float-cast-overflow)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
set(PROJECT_IS_TOP_LEVEL OFF) # so that no library is built or installed
add_subdirectory(${PROJECT_SOURCE_DIR}/runtime runtime)

add_executable(befall-fuzz fuzzers.cpp)
target_link_libraries(befall-fuzz PRIVATE befall_runtime befall_options)
target_link_options(befall-fuzz PRIVATE -fsanitize=fuzzer,${sanitizers})

find_package(Qt6 REQUIRED COMPONENTS Core)
find_package(ICU REQUIRED COMPONENTS uc i18n)
set(readers exchange/columns exchange/csv exchange/origin exchange/po exchange/records exchange/table_reader
            exchange/table_writer project/encoding text/language_names text/locale_data)
list(TRANSFORM readers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/model/\\1.cpp")
add_executable(befall-fuzz-exchange exchange/fuzzers.cpp ${readers})
target_link_libraries(befall-fuzz-exchange PRIVATE befall_runtime befall_options Qt6::Core ICU::uc ICU::i18n)
target_link_options(befall-fuzz-exchange PRIVATE -fsanitize=fuzzer,${sanitizers})
