# befall.wasm, with no JavaScript of Emscripten's: src/native.ts gives it the few imports that it needs.
set(header ${PROJECT_SOURCE_DIR}/runtime/include/befall.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} declarations REGEX "^BEFALL_API")
string(REGEX MATCHALL "befall_[a-z_]+" functions "${declarations}")
list(APPEND functions befall_pack_with_script)
list(JOIN functions ",_" exported)

add_executable(befall_web script_callback.cpp)
set_target_properties(befall_web PROPERTIES OUTPUT_NAME befall SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(befall_web PRIVATE befall_static befall_options)
target_link_options(befall_web PRIVATE --no-entry -Wno-version-check -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sSTACK_SIZE=1MB
                    -sINITIAL_HEAP=4MB -sERROR_ON_UNDEFINED_SYMBOLS=1 -sEXPORTED_FUNCTIONS=_${exported})
