// Checks of the library's own invariants. They run in Debug builds, which include the sanitizers'.
#pragma once

#ifdef SAMESIDE_ASSERTIONS
#include <cassert>
#define SAMESIDE_ASSERT(...) assert((__VA_ARGS__))
#else
#define SAMESIDE_ASSERT(...) static_cast<void>(sizeof(__VA_ARGS__))
#endif
