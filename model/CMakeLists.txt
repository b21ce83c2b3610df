# A target of its own, since it is worth optimizing fully.
file(GLOB sources CONFIGURE_DEPENDS forecast/*.cpp)
add_library(befall_forecast STATIC ${sources})
set_target_properties(befall_forecast PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden)
target_link_libraries(befall_forecast PUBLIC befall_runtime tl::expected PRIVATE befall_options Qt6::Core)

file(GLOB sources CONFIGURE_DEPENDS project/*.cpp text/*.cpp compile/*.cpp edit/*.cpp graph/*.cpp preview/*.cpp
     translate/*.cpp exchange/*.cpp analysis/*.cpp balance/*.cpp words/*.cpp versions/*.cpp script/*.cpp sheet/*.cpp
     publish/*.cpp answers/*.cpp)
add_library(befall_model STATIC ${sources})
target_link_libraries(befall_model PUBLIC befall_forecast Qt6::Core tl::expected PRIVATE befall_options ICU::uc ICU::i18n
                      PkgConfig::workbooks)
file(RELATIVE_PATH dataFromBin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/befall)
target_compile_definitions(befall_model PRIVATE BEFALL_DATA_FROM_BIN="${dataFromBin}")
target_precompile_headers(befall_model PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QDir> <set> <span>
                          <unordered_set>)
set_target_properties(befall_model PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
befall_optimize_lightly(befall_model)
file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(befall_model TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiledTranslations OPTIONS -silent)
qt_add_resources(befall_model translations PREFIX /befall/translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiledTranslations})

# The build tree has the shape of an installed one, so the programs find the examples in the same way.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${dataFromBin})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${dataFromBin}/examples SYMBOLIC)

add_subdirectory(editor)
