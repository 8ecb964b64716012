#include "sameside/tangents.hpp"

#include "api/call.hpp"

namespace sameside {
namespace {

/// The ground plane's two axes, and then the height.
template <class View>
View with_z_up(const View& view, UpAxis up) {
  if (up == UpAxis::x) return {view.y, view.z, view.x};
  if (up == UpAxis::y) return {view.x, view.z, view.y};
  return view;
}

}  // namespace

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
    if (options.up > UpAxis::z) return Error(ErrorCode::invalid_argument, "up", "not an axis"); \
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
