#include "sameside/tangents.hpp"

#include "api/run.hpp"
#include "api/up_axis.hpp"
#include "reference/tangents.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                                \
  Result<void> tangent_points(const Points2<T>& sources, const Circles<T>& circles,             \
                              const TangentOutputs2<T>& out, const Options& options) noexcept { \
    return elementwise<reference::tangents_2d>(                                                 \
        options.threads, in("sources", sources), in("circles.center", circles.center),          \
        in("circles.radius", circles.radius), maybe_into("out.kind", out.kind),                 \
        maybe_into("out.left", out.left), maybe_into("out.right", out.right));                  \
  }                                                                                             \
  Result<void> tangent_points(const Points3<T>& sources, const Spheres<T>& capsules,            \
                              const TangentOutputs3<T>& out,                                    \
                              const TangentOptions& options) noexcept {                         \
    SAMESIDE_TRY(check_up(options.up));                                                         \
    return elementwise<reference::tangents_3d>(                                                 \
        options.threads, in("sources", with_z_up(sources, options.up)),                         \
        in("capsules.center", with_z_up(capsules.center, options.up)),                          \
        in("capsules.radius", capsules.radius), maybe_into("out.kind", out.kind),               \
        maybe_into("out.left", with_z_up(out.left, options.up)),                                \
        maybe_into("out.right", with_z_up(out.right, options.up)));                             \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
