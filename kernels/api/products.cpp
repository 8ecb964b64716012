#include "sameside/products.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                             \
  Result<void> dot(const Points2<T>& a, const Points2<T>& b, const MutableValues<T>& out,    \
                   const Options& options) noexcept {                                        \
    return api::Call<T>()                                                                    \
        .in("a", a)                                                                          \
        .in("b", b)                                                                          \
        .out("out", out)                                                                     \
        .run(&Kernels<T>::dot_2d, options.threads);                                          \
  }                                                                                          \
  Result<void> dot(const Points3<T>& a, const Points3<T>& b, const MutableValues<T>& out,    \
                   const Options& options) noexcept {                                        \
    return api::Call<T>()                                                                    \
        .in("a", a)                                                                          \
        .in("b", b)                                                                          \
        .out("out", out)                                                                     \
        .run(&Kernels<T>::dot_3d, options.threads);                                          \
  }                                                                                          \
  Result<void> cross(const Points2<T>& a, const Points2<T>& b, const MutableValues<T>& out,  \
                     const Options& options) noexcept {                                      \
    return api::Call<T>()                                                                    \
        .in("a", a)                                                                          \
        .in("b", b)                                                                          \
        .out("out", out)                                                                     \
        .run(&Kernels<T>::cross_2d, options.threads);                                        \
  }                                                                                          \
  Result<void> cross(const Points3<T>& a, const Points3<T>& b, const MutablePoints3<T>& out, \
                     const Options& options) noexcept {                                      \
    return api::Call<T>()                                                                    \
        .in("a", a)                                                                          \
        .in("b", b)                                                                          \
        .out("out", out)                                                                     \
        .run(&Kernels<T>::cross_3d, options.threads);                                        \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
