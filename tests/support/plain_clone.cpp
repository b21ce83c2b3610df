// Qt starts a process with a clone that shares its parent's memory. TSan takes that for a fork, and from then on sees
// none of the parent thread's locks. This goes around TSan's `clone`.
#ifdef __SANITIZE_THREAD__
extern "C" int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...);
int plainClone(int (*run)(void*), void* stack, int flags, void* argument, int* process) asm("clone");
int plainClone(int (*run)(void*), void* stack, int flags, void* argument, int* process) {
    return __clone(run, stack, flags, argument, process);
}
#endif
