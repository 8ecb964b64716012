// A kernel is a function of one struct of arguments, compiled once for each instruction set. Each
// kernel has its own table of those versions, so a program links only the kernels that it calls.
#pragma once

#include <cstddef>

#include "base/assert.hpp"
#include "base/inline.hpp"
#include "sameside/isa.hpp"

namespace sameside {

template <class Arguments>
struct Kernel {
  using Function = void (*)(const Arguments&);

  /// In the order of `Isa`. Null for an instruction set that this build leaves out.
  Function versions[5];

  [[nodiscard]] SAMESIDE_INLINE Function version_for(Isa isa) const {
    SAMESIDE_ASSERT(versions[static_cast<std::size_t>(isa)] != nullptr);
    return versions[static_cast<std::size_t>(isa)];
  }
};

}  // namespace sameside

#ifdef SAMESIDE_HAS_SSE2
#define SAMESIDE_IF_SSE2(...) sse2::__VA_ARGS__
#else
#define SAMESIDE_IF_SSE2(...) nullptr
#endif
#ifdef SAMESIDE_HAS_AVX2
#define SAMESIDE_IF_AVX2(...) avx2::__VA_ARGS__
#else
#define SAMESIDE_IF_AVX2(...) nullptr
#endif
#ifdef SAMESIDE_HAS_AVX512
#define SAMESIDE_IF_AVX512(...) avx512::__VA_ARGS__
#else
#define SAMESIDE_IF_AVX512(...) nullptr
#endif
#ifdef SAMESIDE_HAS_NEON
#define SAMESIDE_IF_NEON(...) neon::__VA_ARGS__
#else
#define SAMESIDE_IF_NEON(...) nullptr
#endif

/// The entries of `Kernel::versions`, for a function that each instruction set has.
#define SAMESIDE_VERSIONS_OF(...)                                                    \
  scalar::__VA_ARGS__, SAMESIDE_IF_SSE2(__VA_ARGS__), SAMESIDE_IF_AVX2(__VA_ARGS__), \
      SAMESIDE_IF_AVX512(__VA_ARGS__), SAMESIDE_IF_NEON(__VA_ARGS__)

/// Repeats a declaration in the namespace of each instruction set.
#define SAMESIDE_IN_EVERY_ISA(...) \
  namespace scalar {               \
  __VA_ARGS__;                     \
  }                                \
  namespace sse2 {                 \
  __VA_ARGS__;                     \
  }                                \
  namespace avx2 {                 \
  __VA_ARGS__;                     \
  }                                \
  namespace avx512 {               \
  __VA_ARGS__;                     \
  }                                \
  namespace neon {                 \
  __VA_ARGS__;                     \
  }

/// Declares `name(const Arguments<T>&)` for each instruction set, and `kernel::name<T>`, the table.
#define SAMESIDE_DECLARE_KERNEL(name, Arguments)                               \
  SAMESIDE_IN_EVERY_ISA(template <class T> void name(const Arguments<T>&))     \
  namespace kernel {                                                           \
  template <class T>                                                           \
  inline constexpr Kernel<Arguments<T>> name{{SAMESIDE_VERSIONS_OF(name<T>)}}; \
  }

/// Follows a kernel's definition, and compiles it for float and for double.
#define SAMESIDE_COMPILE_KERNEL(name, Arguments) \
  template void name(const Arguments<float>&);   \
  template void name(const Arguments<double>&);
