#include "sameside/transform.hpp"

#include "api/run.hpp"
#include "reference/transform.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<Affines3<T>> rigid_map(const Quaternions<T>& rotation, const Points3<T>& translation) {
  SAMESIDE_TRY(check_single(columns("rotation", rotation)));
  SAMESIDE_TRY(check_single(columns("translation", translation)));
  T x[] = {1, 0, 0};
  T y[] = {0, 1, 0};
  T z[] = {0, 0, 1};
  SAMESIDE_TRY(rotate(points(x, y, z), rotation, mutable_points(x, y, z)));
  if (!is_finite(x[0]))
    return Error(ErrorCode::invalid_argument, "rotation", "the rotation is zero or not finite");
  return affine<T>({x[0], x[1], x[2], translation.x[0]}, {y[0], y[1], y[2], translation.y[0]},
                   {z[0], z[1], z[2], translation.z[0]});
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<Affines3<T>> rigid(const Quaternions<T>& rotation,                                        \
                            const Points3<T>& translation) noexcept {                              \
    return rigid_map(rotation, translation);                                                       \
  }                                                                                                \
  Result<void> rotate(const Points2<T>& points, const Points2<T>& pivots,                          \
                      const Degrees<T>& angles, const MutablePoints2<T>& out,                      \
                      const Options& options) noexcept {                                           \
    return elementwise<reference::rotate_by_degrees>(                                              \
        options.threads, in("points", points), in("pivots", pivots),                               \
        in("angles.angle", angles.angle), into("out", out));                                       \
  }                                                                                                \
  Result<void> rotate(const Points2<T>& points, const Points2<T>& pivots,                          \
                      const Radians<T>& angles, const MutablePoints2<T>& out,                      \
                      const Options& options) noexcept {                                           \
    return elementwise<reference::rotate_by_radians>(                                              \
        options.threads, in("points", points), in("pivots", pivots),                               \
        in("angles.angle", angles.angle), into("out", out));                                       \
  }                                                                                                \
  Result<void> rotate(const Points2<T>& points, const Points2<T>& pivots, const CosSin<T>& angles, \
                      const MutablePoints2<T>& out, const Options& options) noexcept {             \
    return elementwise<reference::rotate_by_cos_sin>(                                              \
        options.threads, in("points", points), in("pivots", pivots), in("angles.cos", angles.cos), \
        in("angles.sin", angles.sin), into("out", out));                                           \
  }                                                                                                \
  Result<void> rotate(const Points3<T>& points, const Quaternions<T>& rotations,                   \
                      const MutablePoints3<T>& out, const Options& options) noexcept {             \
    return rotate(points, point<T>(0, 0, 0), rotations, out, options);                             \
  }                                                                                                \
  Result<void> rotate(const Points3<T>& points, const Points3<T>& pivots,                          \
                      const Quaternions<T>& rotations, const MutablePoints3<T>& out,               \
                      const Options& options) noexcept {                                           \
    return elementwise<reference::rotate_by_quaternion>(                                           \
        options.threads, in("points", points), in("pivots", pivots), in("rotations", rotations),   \
        into("out", out));                                                                         \
  }                                                                                                \
  Result<void> transform(const Points2<T>& points, const Affines2<T>& maps,                        \
                         const MutablePoints2<T>& out, const Options& options) noexcept {          \
    return elementwise<reference::transform_2d>(                                                   \
        options.threads, in("points", points), in("maps.x_axis", maps.x_axis),                     \
        in("maps.y_axis", maps.y_axis), in("maps.translation", maps.translation),                  \
        into("out", out));                                                                         \
  }                                                                                                \
  Result<void> transform(const Points3<T>& points, const Affines3<T>& maps,                        \
                         const MutablePoints3<T>& out, const Options& options) noexcept {          \
    return elementwise<reference::transform_3d>(                                                   \
        options.threads, in("points", points), in("maps.x_axis", maps.x_axis),                     \
        in("maps.y_axis", maps.y_axis), in("maps.z_axis", maps.z_axis),                            \
        in("maps.translation", maps.translation), into("out", out));                               \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
