#include "sameside/transform.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> rotate(const Points2<T>& points, const Points2<T>& pivots,                          \
                      const Degrees<T>& angles, const MutablePoints2<T>& out,                      \
                      const Options& options) noexcept {                                           \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("pivots", pivots)                                                                      \
        .in("angles.angle", angles.angle)                                                          \
        .out("out", out)                                                                           \
        .run(&Kernels<T>::rotate_by_degrees, options.threads);                                     \
  }                                                                                                \
  Result<void> rotate(const Points2<T>& points, const Points2<T>& pivots,                          \
                      const Radians<T>& angles, const MutablePoints2<T>& out,                      \
                      const Options& options) noexcept {                                           \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("pivots", pivots)                                                                      \
        .in("angles.angle", angles.angle)                                                          \
        .out("out", out)                                                                           \
        .run(&Kernels<T>::rotate_by_radians, options.threads);                                     \
  }                                                                                                \
  Result<void> rotate(const Points2<T>& points, const Points2<T>& pivots, const CosSin<T>& angles, \
                      const MutablePoints2<T>& out, const Options& options) noexcept {             \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("pivots", pivots)                                                                      \
        .in("angles.cos", angles.cos)                                                              \
        .in("angles.sin", angles.sin)                                                              \
        .out("out", out)                                                                           \
        .run(&Kernels<T>::rotate_by_cos_sin, options.threads);                                     \
  }                                                                                                \
  Result<void> rotate(const Points3<T>& points, const Quaternions<T>& rotations,                   \
                      const MutablePoints3<T>& out, const Options& options) noexcept {             \
    return rotate(points, point<T>(0, 0, 0), rotations, out, options);                             \
  }                                                                                                \
  Result<void> rotate(const Points3<T>& points, const Points3<T>& pivots,                          \
                      const Quaternions<T>& rotations, const MutablePoints3<T>& out,               \
                      const Options& options) noexcept {                                           \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("pivots", pivots)                                                                      \
        .in("rotations", rotations)                                                                \
        .out("out", out)                                                                           \
        .run(&Kernels<T>::rotate_by_quaternion, options.threads);                                  \
  }                                                                                                \
  Result<void> transform(const Points2<T>& points, const Affines2<T>& maps,                        \
                         const MutablePoints2<T>& out, const Options& options) noexcept {          \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("maps.x_axis", maps.x_axis)                                                            \
        .in("maps.y_axis", maps.y_axis)                                                            \
        .in("maps.translation", maps.translation)                                                  \
        .out("out", out)                                                                           \
        .run(&Kernels<T>::transform_2d, options.threads);                                          \
  }                                                                                                \
  Result<void> transform(const Points3<T>& points, const Affines3<T>& maps,                        \
                         const MutablePoints3<T>& out, const Options& options) noexcept {          \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("maps.x_axis", maps.x_axis)                                                            \
        .in("maps.y_axis", maps.y_axis)                                                            \
        .in("maps.z_axis", maps.z_axis)                                                            \
        .in("maps.translation", maps.translation)                                                  \
        .out("out", out)                                                                           \
        .run(&Kernels<T>::transform_3d, options.threads);                                          \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
