// Checks of the library's own invariants. They run in Debug builds, which include the sanitizers'.
#pragma once

#ifdef SAMESIDE_ASSERTIONS
#include <cassert>
#define SAMESIDE_ASSERT(...) assert((__VA_ARGS__))
#elif defined(__clang_analyzer__)
// The static analyser takes each one as a fact.
#define SAMESIDE_ASSERT(...) ((__VA_ARGS__) ? void() : __builtin_unreachable())
#else
#define SAMESIDE_ASSERT(...) static_cast<void>(sizeof(__VA_ARGS__))
#endif
