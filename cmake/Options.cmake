set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Inside a game's build, these are the game's to choose.
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    find_program(CCACHE ccache)
    if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    endif()
endif()

add_library(befall_options INTERFACE)
target_compile_definitions(befall_options INTERFACE BEFALL_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS
                           $<$<PLATFORM_ID:Windows>:NOMINMAX=1>)
if(MSVC)
    target_compile_options(befall_options INTERFACE /W4 /wd5030 /utf-8 /bigobj /fp:strict $<$<BOOL:${BEFALL_WERROR}>:/WX>)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # A fused multiply-add rounds differently, and play must be the same on every machine.
    target_compile_options(befall_options INTERFACE -fno-fast-math -ffp-contract=off -Wall -Wextra -Wpedantic
                           $<$<BOOL:${BEFALL_WERROR}>:-Werror>)
    if(EMSCRIPTEN)
        target_compile_options(befall_options INTERFACE -fwasm-exceptions)
    endif()
    if(MINGW)
        target_compile_options(befall_options INTERFACE -Wa,-mbig-obj)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # It sees overlaps in every "text" + std::string (its bug 105651).
        target_compile_options(befall_options INTERFACE -Wno-restrict)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # It takes the result of every look-up by a temporary key for a part of that key.
        target_compile_options(befall_options INTERFACE -Wno-dangling-reference)
    endif()
endif()

# For code that spends its time inside Qt: it runs no slower, and compiles in much less time.
function(befall_optimize_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Gives a Windows program its manifest, and the icon that BEFALL_WINDOWS_ICON names.
function(befall_add_windows_resources target)
    if(NOT WIN32)
        return()
    endif()
    set(resources "1 24 \"${PROJECT_SOURCE_DIR}/packaging/windows/befall.manifest\"\n")
    if(BEFALL_WINDOWS_ICON)
        string(APPEND resources "IDI_ICON1 ICON \"${BEFALL_WINDOWS_ICON}\"\n")
    endif()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/befall.rc CONTENT "${resources}")
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/befall.rc)
    set_target_properties(${target} PROPERTIES QT_WINDOWS_RC_FILE ${PROJECT_BINARY_DIR}/befall.rc)
    target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endfunction()
