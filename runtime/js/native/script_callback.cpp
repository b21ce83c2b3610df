// JavaScript cannot make a function pointer, so all its callbacks go through one import.
#include <befall.h>

extern "C" {

#ifdef __wasm__
__attribute__((import_module("befall"), import_name("answer")))
#endif
const char*
askScript(void* context, const char* formula, const BefallData* arguments);

// NOLINTNEXTLINE(readability-identifier-naming): it stands among the functions of befall.h
BefallError* befall_pack_with_script(const BefallPack* pack, void* context, BefallPack** result) {
    return befall_pack_with_callback(pack, askScript, context, result);
}
}
