#include "sameside/headings.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> look_rotation(const Points3<T>& forward, const Points3<T>& up,                     \
                             const MutableQuaternions<T>& out, const Options& options) noexcept { \
    return api::Call<T>()                                                                         \
        .in("forward", forward)                                                                   \
        .in("up", up)                                                                             \
        .out("out", out)                                                                          \
        .run(&Kernels<T>::look_rotation, options.threads);                                        \
  }                                                                                               \
  Result<void> slerp(const Quaternions<T>& from, const Quaternions<T>& to, const Values<T>& t,    \
                     const MutableQuaternions<T>& out, const Options& options) noexcept {         \
    return api::Call<T>()                                                                         \
        .in("from", from)                                                                         \
        .in("to", to)                                                                             \
        .in("t", t)                                                                               \
        .out("out", out)                                                                          \
        .run(&Kernels<T>::slerp, options.threads);                                                \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
