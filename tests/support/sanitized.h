#pragma once

namespace befall::test {

/// A sanitizer takes many times the stack, the address space and the time.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

} // namespace befall::test
