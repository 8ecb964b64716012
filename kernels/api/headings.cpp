#include "sameside/headings.hpp"

#include "api/run.hpp"
#include "reference/headings.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> look_rotation(const Points3<T>& forward, const Points3<T>& up,                     \
                             const MutableQuaternions<T>& out, const Options& options) noexcept { \
    return elementwise<reference::look_rotation>(options.threads, in("forward", forward),         \
                                                 in("up", up), into("out", out));                 \
  }                                                                                               \
  Result<void> slerp(const Quaternions<T>& from, const Quaternions<T>& to, const Values<T>& t,    \
                     const MutableQuaternions<T>& out, const Options& options) noexcept {         \
    return elementwise<reference::slerp>(options.threads, in("from", from), in("to", to),         \
                                         in("t", t), into("out", out));                           \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
