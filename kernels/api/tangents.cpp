#include "sameside/tangents.hpp"

#include "api/call.hpp"
#include "api/up_axis.hpp"

namespace sameside {

using api::with_z_up;

#define SAMESIDE_ENTRY_POINTS(T)                                                                \
  Result<void> tangent_points(const Points2<T>& sources, const Circles<T>& circles,             \
                              const TangentOutputs2<T>& out, const Options& options) noexcept { \
    return api::Call<T>()                                                                       \
        .in("sources", sources)                                                                 \
        .in("circles.center", circles.center)                                                   \
        .in("circles.radius", circles.radius)                                                   \
        .optional_codes("out.kind", out.kind)                                                   \
        .optional_out("out.left", out.left)                                                     \
        .optional_out("out.right", out.right)                                                   \
        .run(&Kernels<T>::tangents_2d, options.threads);                                        \
  }                                                                                             \
  Result<void> tangent_points(const Points3<T>& sources, const Spheres<T>& capsules,            \
                              const TangentOutputs3<T>& out,                                    \
                              const TangentOptions& options) noexcept {                         \
    SAMESIDE_TRY(api::check_up(options.up));                                                    \
    return api::Call<T>()                                                                       \
        .in("sources", with_z_up(sources, options.up))                                          \
        .in("capsules.center", with_z_up(capsules.center, options.up))                          \
        .in("capsules.radius", capsules.radius)                                                 \
        .optional_codes("out.kind", out.kind)                                                   \
        .optional_out("out.left", with_z_up(out.left, options.up))                              \
        .optional_out("out.right", with_z_up(out.right, options.up))                            \
        .run(&Kernels<T>::tangents_3d, options.threads);                                        \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
