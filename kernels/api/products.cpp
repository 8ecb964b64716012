#include "sameside/products.hpp"

#include "api/run.hpp"
#include "reference/cross_product.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                             \
  Result<void> dot(const Points2<T>& a, const Points2<T>& b, const MutableValues<T>& out,    \
                   const Options& options) noexcept {                                        \
    return elementwise<reference::dot_2d>(options.threads, in("a", a), in("b", b),           \
                                          into("out", out));                                 \
  }                                                                                          \
  Result<void> dot(const Points3<T>& a, const Points3<T>& b, const MutableValues<T>& out,    \
                   const Options& options) noexcept {                                        \
    return elementwise<reference::dot_3d>(options.threads, in("a", a), in("b", b),           \
                                          into("out", out));                                 \
  }                                                                                          \
  Result<void> cross(const Points2<T>& a, const Points2<T>& b, const MutableValues<T>& out,  \
                     const Options& options) noexcept {                                      \
    return elementwise<reference::cross_2d>(options.threads, in("a", a), in("b", b),         \
                                            into("out", out));                               \
  }                                                                                          \
  Result<void> cross(const Points3<T>& a, const Points3<T>& b, const MutablePoints3<T>& out, \
                     const Options& options) noexcept {                                      \
    return elementwise<reference::cross_3d>(options.threads, in("a", a), in("b", b),         \
                                            into("out", out));                               \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
