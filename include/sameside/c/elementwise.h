// Generated from bindings/kernels.toml by `tools/dev generate`. Do not edit.
// Element-wise kernels. "2D or 3D" means that all the points of a call have 2 axes, or all have 3.
#ifndef SAMESIDE_C_ELEMENTWISE_H
#define SAMESIDE_C_ELEMENTWISE_H

#include "sameside/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif
// clang-format off
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// Left is counter-clockwise, with the first axis pointing right and the second up.
enum { SAMESIDE_SIDE_RIGHT = -1, SAMESIDE_SIDE_ON = 0, SAMESIDE_SIDE_LEFT = 1 };

/// Whether two points are on one side of a line. `SAMESIDE_SIDES_ON` means that either is on it.
enum { SAMESIDE_SIDES_OPPOSITE = -1, SAMESIDE_SIDES_ON = 0, SAMESIDE_SIDES_SAME = 1 };

/// What two segments share: nothing, one point that is an end of neither, one point that is an end
/// of one or both, or a piece that has length.
enum { SAMESIDE_SEGMENTS_NONE = 0, SAMESIDE_SEGMENTS_CROSSING = 1, SAMESIDE_SEGMENTS_TOUCHING = 2,
    SAMESIDE_SEGMENTS_OVERLAP = 3 };

/// How two lines meet. It is `SAMESIDE_INVALID` also when a line's two points are equal.
enum { SAMESIDE_LINES_PARALLEL = 0, SAMESIDE_LINES_POINT = 1, SAMESIDE_LINES_COINCIDENT = 2 };

/// In 3D, a point farther than `max_plane_distance` from the plane is outside.
typedef struct sameside_triangle_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  const double* max_plane_distance;  ///< NULL means no limit.
} sameside_triangle_options;

/// A `max_distance` of 0 means exactly on it. A negative or NaN one is an error.
typedef struct sameside_proximity_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  double max_distance;
} sameside_proximity_options;

/// `up` is the axis of height, which matters only in 3D.
typedef struct sameside_tangent_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  int64_t up;  ///< The default is SAMESIDE_UP_Y.
} sameside_tangent_options;

/// The nearest point is `a + t * (b - a)`, at `distance` from the given one.
typedef struct sameside_projection_outputs {
  uint64_t struct_size;
  const sameside_mutable_view* point;
  const sameside_mutable_view* t;
  const sameside_mutable_view* distance;
} sameside_projection_outputs;

/// What the segments share runs from `point` to `end`. Both are NaN if nothing is shared.
typedef struct sameside_segment_outputs {
  uint64_t struct_size;
  int64_t size;
  int8_t* kind;  ///< Gets SAMESIDE_SEGMENTS_ values.
  const sameside_mutable_view* point;
  const sameside_mutable_view* end;
} sameside_segment_outputs;

/// `point` is NaN unless the lines meet in just one.
typedef struct sameside_line_outputs {
  uint64_t struct_size;
  int64_t size;
  int8_t* kind;  ///< Gets SAMESIDE_LINES_ values.
  const sameside_mutable_view* point;
} sameside_line_outputs;

/// The first contact is `origin + t * direction`. Grazing is a hit, and a miss gives NaN.
typedef struct sameside_ray_outputs {
  uint64_t struct_size;
  int64_t size;
  uint8_t* hit;  ///< Gets 1 or 0.
  const sameside_mutable_view* t;
  const sameside_mutable_view* point;
} sameside_ray_outputs;

/// `kind` is the source's location in the circle, and is invalid for a negative radius. Left and
/// right are as seen from the source, facing the centre.
typedef struct sameside_tangent_outputs {
  uint64_t struct_size;
  int64_t size;
  int8_t* kind;  ///< Gets locations.
  const sameside_mutable_view* left;
  const sameside_mutable_view* right;
} sameside_tangent_outputs;

/// 2D. The side of the line from `a` to `b`. It is `SAMESIDE_SIDE_ON` when the two are equal. It
/// writes SAMESIDE_SIDE_ values.
SAMESIDE_C_API int32_t sameside_side(const sameside_view* points, const sameside_view* a,
    const sameside_view* b, int8_t* out, int64_t out_size, const sameside_options* options,
    sameside_error* error);

/// 3D. The side of a plane: `SAMESIDE_SIDE_LEFT` is where the normal points. It is
/// `SAMESIDE_SIDE_ON` when the normal is zero. It writes SAMESIDE_SIDE_ values.
SAMESIDE_C_API int32_t sameside_side_of_plane(const sameside_view* points,
    const sameside_view* point, const sameside_view* normal, int8_t* out, int64_t out_size,
    const sameside_options* options, sameside_error* error);

/// 3D. The side of the plane through a, b and c, whose normal is the exact (b - a) x (c - a). It
/// writes SAMESIDE_SIDE_ values.
SAMESIDE_C_API int32_t sameside_side_of_triangle(const sameside_view* points,
    const sameside_view* a, const sameside_view* b, const sameside_view* c, int8_t* out,
    int64_t out_size, const sameside_options* options, sameside_error* error);

/// 2D or 3D. Whether a point and its reference are on one side of the line ab. In 3D the point is
/// judged as if moved straight into the plane of the other three. It writes SAMESIDE_SIDES_ values.
SAMESIDE_C_API int32_t sameside_same_side(const sameside_view* points,
    const sameside_view* references, const sameside_view* a, const sameside_view* b, int8_t* out,
    int64_t out_size, const sameside_options* options, sameside_error* error);

/// 2D or 3D. The location in a triangle of either winding, as seen along its normal. A flat
/// triangle is just its edges. It writes locations.
SAMESIDE_C_API int32_t sameside_in_triangle(const sameside_view* points, const sameside_view* a,
    const sameside_view* b, const sameside_view* c, int8_t* out, int64_t out_size,
    const sameside_triangle_options* options, sameside_error* error);

/// 2D or 3D. The three weights of a, b and c that give each point, with exact signs. They are NaN
/// for a flat triangle.
SAMESIDE_C_API int32_t sameside_barycentric(const sameside_view* points, const sameside_view* a,
    const sameside_view* b, const sameside_view* c, const sameside_mutable_view* weights,
    const sameside_options* options, sameside_error* error);

/// 2D or 3D. Whether each point is at most `max_distance` from the line through a and b. It writes
/// 1 or 0.
SAMESIDE_C_API int32_t sameside_on_line(const sameside_view* points, const sameside_view* a,
    const sameside_view* b, uint8_t* out, int64_t out_size,
    const sameside_proximity_options* options, sameside_error* error);

/// 2D or 3D. Whether each point is at most `max_distance` from the segment ab. It writes 1 or 0.
SAMESIDE_C_API int32_t sameside_on_segment(const sameside_view* points, const sameside_view* a,
    const sameside_view* b, uint8_t* out, int64_t out_size,
    const sameside_proximity_options* options, sameside_error* error);

/// 2D or 3D. The nearest point of the line through a and b. When they are equal, it is a, and t is
/// 0.
SAMESIDE_C_API int32_t sameside_project_on_line(const sameside_view* points, const sameside_view* a,
    const sameside_view* b, const sameside_projection_outputs* out, const sameside_options* options,
    sameside_error* error);

/// 2D or 3D. The nearest point of the segment ab, with t from 0 to 1. A nearest end is given
/// exactly.
SAMESIDE_C_API int32_t sameside_closest_on_segment(const sameside_view* points,
    const sameside_view* a, const sameside_view* b, const sameside_projection_outputs* out,
    const sameside_options* options, sameside_error* error);

/// 2D. Whether one line holds the segments `first_a` to `first_b` and `second_a` to `second_b`. It
/// writes 1 or 0.
SAMESIDE_C_API int32_t sameside_collinear(const sameside_view* first_a,
    const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b,
    uint8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error);

/// 2D. Whether the segments `first_a` to `first_b` and `second_a` to `second_b` are collinear and
/// share at least a point. It writes 1 or 0.
SAMESIDE_C_API int32_t sameside_overlap(const sameside_view* first_a, const sameside_view* first_b,
    const sameside_view* second_a, const sameside_view* second_b, uint8_t* out, int64_t out_size,
    const sameside_options* options, sameside_error* error);

/// 2D. What the closed segments `first_a` to `first_b` and `second_a` to `second_b` share. A touch
/// gives the end itself. Asking for `kind` alone is much quicker.
SAMESIDE_C_API int32_t sameside_intersect_segments(const sameside_view* first_a,
    const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b,
    const sameside_segment_outputs* out, const sameside_options* options, sameside_error* error);

/// 2D. Where the line through `first_a` and `first_b` meets that through `second_a` and `second_b`.
SAMESIDE_C_API int32_t sameside_intersect_lines(const sameside_view* first_a,
    const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b,
    const sameside_line_outputs* out, const sameside_options* options, sameside_error* error);

/// 2D. The first contact of each ray with the segment ab.
SAMESIDE_C_API int32_t sameside_intersect_ray_segment(const sameside_view* origin,
    const sameside_view* direction, const sameside_view* a, const sameside_view* b,
    const sameside_ray_outputs* out, const sameside_options* options, sameside_error* error);

/// 3D. The first contact of each ray with a plane, from either side. A zero normal is never hit.
SAMESIDE_C_API int32_t sameside_intersect_ray_plane(const sameside_view* origin,
    const sameside_view* direction, const sameside_view* point, const sameside_view* normal,
    const sameside_ray_outputs* out, const sameside_options* options, sameside_error* error);

/// 3D. The first contact of each ray with a triangle, from either side. No ray slips between
/// triangles that share an edge.
SAMESIDE_C_API int32_t sameside_intersect_ray_triangle(const sameside_view* origin,
    const sameside_view* direction, const sameside_view* a, const sameside_view* b,
    const sameside_view* c, const sameside_ray_outputs* out, const sameside_options* options,
    sameside_error* error);

/// 2D or 3D. Where the lines from each source touch a circle. A source on or inside it gives its
/// nearest point twice. In 3D the circle is the horizontal one through the centre, as of an upright
/// capsule.
SAMESIDE_C_API int32_t sameside_tangent_points(const sameside_view* sources,
    const sameside_view* center, const sameside_view* radius, const sameside_tangent_outputs* out,
    const sameside_tangent_options* options, sameside_error* error);

/// 2D or 3D. The dot product.
SAMESIDE_C_API int32_t sameside_dot(const sameside_view* a, const sameside_view* b,
    const sameside_mutable_view* out, const sameside_options* options, sameside_error* error);

/// 2D or 3D. The cross product: a vector in 3D, and in 2D a number that is positive when b is left
/// of a.
SAMESIDE_C_API int32_t sameside_cross(const sameside_view* a, const sameside_view* b,
    const sameside_mutable_view* out, const sameside_options* options, sameside_error* error);

/// 3D. The unit quaternion that takes +z to `forward`, and +y as close to `up` as it can. A zero
/// `forward` gives the identity.
SAMESIDE_C_API int32_t sameside_look_rotation(const sameside_view* forward, const sameside_view* up,
    const sameside_mutable_view* out, const sameside_options* options, sameside_error* error);

/// 3D. The unit quaternion at the fraction t, clamped to between 0 and 1, of the shorter way from
/// the rotation `from` to the rotation `to`.
SAMESIDE_C_API int32_t sameside_slerp(const sameside_view* from, const sameside_view* to,
    const sameside_view* t, const sameside_mutable_view* out, const sameside_options* options,
    sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
// clang-format on
#ifdef __cplusplus
}
#endif

#endif
