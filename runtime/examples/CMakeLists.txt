# The example games. Against an installed libbefall:  cmake -S . -B build -DCMAKE_PREFIX_PATH=...
cmake_minimum_required(VERSION 3.22)
project(BefallGames LANGUAGES C CXX)

if(NOT TARGET befall::befall)
    find_package(befall REQUIRED)
endif()

add_executable(hello hello/hello.c)
add_executable(city city/city.cpp)
set(games hello city)
if(UNIX)
    add_executable(roulette roulette/player/roulette.cpp)
    add_executable(relay roulette/relay/relay.cpp)
    list(APPEND games roulette relay)
endif()

foreach(game ${games})
    target_link_libraries(${game} PRIVATE befall::befall $<TARGET_NAME_IF_EXISTS:befall_options>)
    target_compile_features(${game} PRIVATE c_std_99 cxx_std_17)
endforeach()
