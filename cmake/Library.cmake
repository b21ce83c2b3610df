# libbefall, as a game links it: befall::static, befall::shared, and befall::befall, which follows BUILD_SHARED_LIBS.
foreach(sort static shared)
    string(TOUPPER ${sort} type)
    add_library(befall_${sort} ${type} $<TARGET_OBJECTS:befall_engine> $<TARGET_OBJECTS:befall_api>)
    add_library(befall::${sort} ALIAS befall_${sort})
    set_target_properties(befall_${sort} PROPERTIES EXPORT_NAME ${sort} OUTPUT_NAME befall)
    target_include_directories(befall_${sort} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set_target_properties(befall_shared PROPERTIES SOVERSION 1)
if(WIN32)
    # The import library is befall.lib.
    set_target_properties(befall_static PROPERTIES OUTPUT_NAME befall_static)
    set_target_properties(befall_shared PROPERTIES PREFIX "")
    if(MINGW)
        target_link_options(befall_shared PRIVATE -static LINKER:--gc-sections)
    endif()
elseif(EMSCRIPTEN)
    # It has only static libraries.
    set_target_properties(befall_shared PROPERTIES OUTPUT_NAME befall_shared)
    target_link_options(befall_static INTERFACE -fwasm-exceptions)
elseif(APPLE)
    target_link_options(befall_shared PRIVATE LINKER:-dead_strip)
else()
    target_link_options(befall_shared PRIVATE LINKER:--gc-sections LINKER:--no-undefined
                        LINKER:--version-script=${PROJECT_SOURCE_DIR}/runtime/api/exports.map)
endif()

if(BUILD_SHARED_LIBS)
    add_library(befall::befall ALIAS befall_shared)
else()
    add_library(befall::befall ALIAS befall_static)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(befall_static befall_shared PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()

include(CMakePackageConfigHelpers)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/befall)
write_basic_package_version_file(befallConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS befall_static befall_shared EXPORT befall COMPONENT sdk)
install(EXPORT befall NAMESPACE befall:: FILE befallTargets.cmake DESTINATION ${config} COMPONENT sdk)
install(FILES ${PROJECT_SOURCE_DIR}/cmake/befallConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/befallConfigVersion.cmake
        DESTINATION ${config} COMPONENT sdk)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/runtime/include/ TYPE INCLUDE COMPONENT sdk)
