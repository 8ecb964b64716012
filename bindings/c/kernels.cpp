// The functions of incidence.h, motion.h and measures.h.
#include <array>
#include <cstring>

#include "call.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {

/// By way of `gather`, which checks the output and copies bits.
template <std::size_t Size, class Points, class Output>
Result<void> store_points(const Points& points, const Output& out) {
  constexpr std::array<std::uint32_t, 4> in_order{0, 1, 2, 3};
  return gather(points, std::span(in_order).first(Size), out);
}

template <class T, std::size_t Axes, class Output>
Result<void> store(const Bounds<T, Axes>& box, const Output& out) {
  const std::array corners{box.low, box.high};
  const Records records{corners.data(), 2, sizeof(corners[0])};
  if constexpr (Axes == 2) return store_points<2>(points<T>(records, 0, sizeof(T)), out);
  if constexpr (Axes == 3)
    return store_points<2>(points<T>(records, 0, sizeof(T), 2 * sizeof(T)), out);
}

template <class T>
Result<void> store(const Affines3<T>& map, const MutablePoints3<T>& out) {
  const auto row = [&](Values<T> Points3<T>::*axis) {
    return std::array{(map.x_axis.*axis)[0], (map.y_axis.*axis)[0], (map.z_axis.*axis)[0],
                      (map.translation.*axis)[0]};
  };
  const std::array x = row(&Points3<T>::x), y = row(&Points3<T>::y), z = row(&Points3<T>::z);
  return store_points<4>(points(x, y, z), out);
}

template <class T>
Result<void> store(T number, const MutableValues<T>& out) {
  if (out.size() != 1)
    return Error(ErrorCode::size_mismatch, "out", "the output is one number", out.size());
  std::memcpy(out.address(), &number, sizeof(T));
  return {};
}

Result<void> store(Convexity found, std::pair<std::uint8_t*, std::int8_t*> out) {
  const auto [convex, winding] = out;
  if (convex != nullptr) *convex = found.convex ? 1 : 0;
  if (winding != nullptr) *winding = static_cast<std::int8_t>(found.winding);
  return {};
}

}  // namespace

int32_t sameside_orientation(double ax, double ay, double bx, double by, double px, double py) {
  return static_cast<int32_t>(orientation(ax, ay, bx, by, px, py));
}

int32_t sameside_orientation_float(float ax, float ay, float bx, float by, float px, float py) {
  return static_cast<int32_t>(orientation(ax, ay, bx, by, px, py));
}

int32_t sameside_within_radius(const sameside_view* targets, const sameside_view* target_radius,
                               const sameside_view* center, const sameside_view* radius,
                               uint8_t* out, int64_t out_size, const sameside_options* options,
                               sameside_error* error) {
  if (target_radius == nullptr) {
    return in_either(targets, error,
                     SAMESIDE_CALL(within_radius, in.points(targets),
                                   in.circles(center, radius, "range.center", "range.radius"),
                                   in.array(out, out_size), in.options(options)));
  }
  return in_either(
      targets, error,
      SAMESIDE_CALL(within_radius,
                    in.circles(targets, target_radius, "targets.center", "targets.radius"),
                    in.circles(center, radius, "range.center", "range.radius"),
                    in.array(out, out_size), in.options(options)));
}

int32_t sameside_rotate_degrees(const sameside_view* points, const sameside_view* pivots,
                                const sameside_view* angle, const sameside_mutable_view* out,
                                const sameside_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(rotate, in.points(points), in.points(pivots, "pivots"),
                                degrees(in.values(angle, "angles.angle")), in.out_points(out),
                                in.options(options)));
}

int32_t sameside_rotate_radians(const sameside_view* points, const sameside_view* pivots,
                                const sameside_view* angle, const sameside_mutable_view* out,
                                const sameside_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(rotate, in.points(points), in.points(pivots, "pivots"),
                                radians(in.values(angle, "angles.angle")), in.out_points(out),
                                in.options(options)));
}

int32_t sameside_rotate_cos_sin(const sameside_view* points, const sameside_view* pivots,
                                const sameside_view* cosine, const sameside_view* sine,
                                const sameside_mutable_view* out, const sameside_options* options,
                                sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(rotate, in.points(points), in.points(pivots, "pivots"),
                                in.cos_sin(cosine, sine), in.out_points(out), in.options(options)));
}

int32_t sameside_rotate_quaternion(const sameside_view* points, const sameside_view* pivots,
                                   const sameside_view* rotations, const sameside_mutable_view* out,
                                   const sameside_options* options, sameside_error* error) {
  if (pivots == nullptr) {
    return in_space(points, error,
                    SAMESIDE_CALL(rotate, in.points(points), in.quaternions(rotations, "rotations"),
                                  in.out_points(out), in.options(options)));
  }
  return in_space(points, error,
                  SAMESIDE_CALL(rotate, in.points(points), in.points(pivots, "pivots"),
                                in.quaternions(rotations, "rotations"), in.out_points(out),
                                in.options(options)));
}

int32_t sameside_transform(const sameside_view* points, const sameside_view* x_axis,
                           const sameside_view* y_axis, const sameside_view* z_axis,
                           const sameside_view* translation, const sameside_mutable_view* out,
                           const sameside_options* options, sameside_error* error) {
  return in_either(
      points, error,
      SAMESIDE_CALL(transform, in.points(points), in.affines(x_axis, y_axis, z_axis, translation),
                    in.out_points(out), in.options(options)));
}

int32_t sameside_rigid(const sameside_view* rotation, const sameside_view* translation,
                       const sameside_mutable_view* out, sameside_error* error) {
  return in_space(
      rotation, error,
      SAMESIDE_CALL_INTO(rigid, in.out_points(out), in.quaternions(rotation, "rotation"),
                         in.points(translation, "translation")));
}

int32_t sameside_bounds(const sameside_view* points, const sameside_mutable_view* out,
                        const sameside_options* options, sameside_error* error) {
  return in_either(
      points, error,
      SAMESIDE_CALL_INTO(bounds, in.out_points(out), in.points(points), in.options(options)));
}

int32_t sameside_bounds_rings(const sameside_view* vertices, const sameside_offsets* ring_offsets,
                              const sameside_bounds_outputs* out, const sameside_options* options,
                              sameside_error* error) {
  return in_plane(
      vertices, error,
      SAMESIDE_CALL(bounds, in.points(vertices, "vertices"),
                    in.offsets(ring_offsets, "ring_offsets"), in.out(out), in.options(options)));
}

int32_t sameside_signed_area(const sameside_view* ring, const sameside_mutable_view* out,
                             sameside_error* error) {
  return in_plane(ring, error,
                  SAMESIDE_CALL_INTO(signed_area, in.out_values(out), in.points(ring, "ring")));
}

int32_t sameside_signed_area_rings(const sameside_view* vertices,
                                   const sameside_offsets* ring_offsets,
                                   const sameside_mutable_view* out,
                                   const sameside_options* options, sameside_error* error) {
  return in_plane(vertices, error,
                  SAMESIDE_CALL(signed_area, in.points(vertices, "vertices"),
                                in.offsets(ring_offsets, "ring_offsets"), in.out_values(out),
                                in.options(options)));
}

int32_t sameside_is_convex(const sameside_view* ring, uint8_t* convex, int8_t* winding,
                           sameside_error* error) {
  return in_plane(
      ring, error,
      SAMESIDE_CALL_INTO(is_convex, std::pair(convex, winding), in.points(ring, "ring")));
}

int32_t sameside_is_convex_rings(const sameside_view* vertices,
                                 const sameside_offsets* ring_offsets,
                                 const sameside_convexity_outputs* out,
                                 const sameside_options* options, sameside_error* error) {
  return in_plane(
      vertices, error,
      SAMESIDE_CALL(is_convex, in.points(vertices, "vertices"),
                    in.offsets(ring_offsets, "ring_offsets"), in.out(out), in.options(options)));
}

int32_t sameside_in_convex(const sameside_view* points, const sameside_view* ring, int8_t* out,
                           int64_t out_size, const sameside_options* options,
                           sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(in_convex, in.points(points), in.points(ring, "ring"),
                                in.codes(out, out_size), in.options(options)));
}

int32_t sameside_gather(const sameside_view* points, const uint32_t* indices, int64_t indices_size,
                        const sameside_mutable_view* out, sameside_error* error) {
  return in_either(points, error,
                   SAMESIDE_CALL(gather, in.points(points),
                                 in.array(indices, indices_size, "indices"), in.out_points(out)));
}
