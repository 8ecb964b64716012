// Points, lines, segments, rays and triangles against one another, element by element.
// "2D or 3D" means that all the points of a call have 2 axes, or all have 3.
#ifndef SAMESIDE_C_INCIDENCE_H
#define SAMESIDE_C_INCIDENCE_H

#include "sameside/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// Left is counter-clockwise, with the first axis pointing right and the second up.
enum { SAMESIDE_SIDE_RIGHT = -1, SAMESIDE_SIDE_ON = 0, SAMESIDE_SIDE_LEFT = 1 };

/// The side of one point p of the line from a to b, or SAMESIDE_INVALID. These return no status.
SAMESIDE_C_API int32_t sameside_orientation(double ax, double ay, double bx, double by, double px,
                                            double py);
SAMESIDE_C_API int32_t sameside_orientation_float(float ax, float ay, float bx, float by, float px,
                                                  float py);

/// 2D: the side of the line from a to b; ON when a equals b.
SAMESIDE_C_API int32_t sameside_side(const sameside_view* points, const sameside_view* a,
                                     const sameside_view* b, int8_t* out, int64_t out_size,
                                     const sameside_options* options, sameside_error* error);

/// 3D: LEFT is the side that the normal points to; ON when the normal is zero.
SAMESIDE_C_API int32_t sameside_side_of_plane(const sameside_view* points,
                                              const sameside_view* point,
                                              const sameside_view* normal, int8_t* out,
                                              int64_t out_size, const sameside_options* options,
                                              sameside_error* error);

/// 3D: the same for the plane through a, b and c, whose normal is the exact (b - a) x (c - a).
SAMESIDE_C_API int32_t sameside_side_of_triangle(const sameside_view* points,
                                                 const sameside_view* a, const sameside_view* b,
                                                 const sameside_view* c, int8_t* out,
                                                 int64_t out_size, const sameside_options* options,
                                                 sameside_error* error);

enum { SAMESIDE_SIDES_OPPOSITE = -1, SAMESIDE_SIDES_ON = 0, SAMESIDE_SIDES_SAME = 1 };

/// 2D or 3D: whether a point and its reference are on one side of the line ab; ON if either is on
/// it. In 3D the point is judged as if moved straight into the plane of the other three.
SAMESIDE_C_API int32_t sameside_same_side(const sameside_view* points,
                                          const sameside_view* references, const sameside_view* a,
                                          const sameside_view* b, int8_t* out, int64_t out_size,
                                          const sameside_options* options, sameside_error* error);

typedef struct sameside_triangle_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// For 3D: a point farther than this from the plane is outside. NULL means no limit.
  const double* max_plane_distance;
} sameside_triangle_options;

/// 2D or 3D: the location in a triangle of either winding, as seen along its normal. A flat
/// triangle is boundary only.
SAMESIDE_C_API int32_t sameside_in_triangle(const sameside_view* points, const sameside_view* a,
                                            const sameside_view* b, const sameside_view* c,
                                            int8_t* out, int64_t out_size,
                                            const sameside_triangle_options* options,
                                            sameside_error* error);

/// 2D or 3D: the weights of a, b and c, on 3 axes, with exact signs. NaN for a flat triangle.
SAMESIDE_C_API int32_t sameside_barycentric(const sameside_view* points, const sameside_view* a,
                                            const sameside_view* b, const sameside_view* c,
                                            const sameside_mutable_view* weights,
                                            const sameside_options* options, sameside_error* error);

typedef struct sameside_proximity_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// 0 means exactly on it. Negative or NaN is an error.
  double max_distance;
} sameside_proximity_options;

/// 2D or 3D: 1 if the point is within the distance, exactly, of the line or segment ab, else 0.
SAMESIDE_C_API int32_t sameside_on_line(const sameside_view* points, const sameside_view* a,
                                        const sameside_view* b, uint8_t* out, int64_t out_size,
                                        const sameside_proximity_options* options,
                                        sameside_error* error);
SAMESIDE_C_API int32_t sameside_on_segment(const sameside_view* points, const sameside_view* a,
                                           const sameside_view* b, uint8_t* out, int64_t out_size,
                                           const sameside_proximity_options* options,
                                           sameside_error* error);

/// 2D or 3D: 1 if any part of the target is within `radius` of `center`, else 0. The targets are
/// circles or spheres, or points if `target_radius` is NULL. A negative radius matches nothing.
SAMESIDE_C_API int32_t sameside_within_radius(const sameside_view* targets,
                                              const sameside_view* target_radius,
                                              const sameside_view* center,
                                              const sameside_view* radius, uint8_t* out,
                                              int64_t out_size, const sameside_options* options,
                                              sameside_error* error);

/// The nearest point is `a + t * (b - a)`, at `distance` from the given one.
typedef struct sameside_projection_outputs {
  uint64_t struct_size;
  const sameside_mutable_view* point;
  const sameside_mutable_view* t;
  const sameside_mutable_view* distance;
} sameside_projection_outputs;

/// 2D or 3D. When a equals b, the answer is a and t = 0.
SAMESIDE_C_API int32_t sameside_project_on_line(const sameside_view* points, const sameside_view* a,
                                                const sameside_view* b,
                                                const sameside_projection_outputs* out,
                                                const sameside_options* options,
                                                sameside_error* error);
/// The same with t from 0 to 1.
SAMESIDE_C_API int32_t sameside_closest_on_segment(const sameside_view* points,
                                                   const sameside_view* a, const sameside_view* b,
                                                   const sameside_projection_outputs* out,
                                                   const sameside_options* options,
                                                   sameside_error* error);

/// 2D: 1 if one line holds all four ends of the two segments, else 0.
SAMESIDE_C_API int32_t sameside_collinear(const sameside_view* first_a,
                                          const sameside_view* first_b,
                                          const sameside_view* second_a,
                                          const sameside_view* second_b, uint8_t* out,
                                          int64_t out_size, const sameside_options* options,
                                          sameside_error* error);
/// 2D: 1 if they are collinear and share at least a point, else 0.
SAMESIDE_C_API int32_t sameside_overlap(const sameside_view* first_a, const sameside_view* first_b,
                                        const sameside_view* second_a,
                                        const sameside_view* second_b, uint8_t* out,
                                        int64_t out_size, const sameside_options* options,
                                        sameside_error* error);

enum {
  SAMESIDE_SEGMENTS_NONE = 0,
  SAMESIDE_SEGMENTS_CROSSING = 1,  ///< They share one point, which is an end of neither.
  SAMESIDE_SEGMENTS_TOUCHING = 2,  ///< They share one point, which is an end of one or both.
  SAMESIDE_SEGMENTS_OVERLAP = 3    ///< They share a piece that has length.
};

/// What the segments share runs from `point` to `end`. NaN if nothing is shared.
typedef struct sameside_segment_outputs {
  uint64_t struct_size;
  int64_t size;
  int8_t* kind;
  const sameside_mutable_view* point;
  const sameside_mutable_view* end;
} sameside_segment_outputs;

/// 2D. Asking for `kind` alone is much quicker.
SAMESIDE_C_API int32_t sameside_intersect_segments(
    const sameside_view* first_a, const sameside_view* first_b, const sameside_view* second_a,
    const sameside_view* second_b, const sameside_segment_outputs* out,
    const sameside_options* options, sameside_error* error);

enum { SAMESIDE_LINES_PARALLEL = 0, SAMESIDE_LINES_POINT = 1, SAMESIDE_LINES_COINCIDENT = 2 };

/// `point` is NaN unless `kind` is SAMESIDE_LINES_POINT.
typedef struct sameside_line_outputs {
  uint64_t struct_size;
  int64_t size;
  int8_t* kind;
  const sameside_mutable_view* point;
} sameside_line_outputs;

/// 2D. A line whose a equals its b gives SAMESIDE_INVALID.
SAMESIDE_C_API int32_t sameside_intersect_lines(
    const sameside_view* first_a, const sameside_view* first_b, const sameside_view* second_a,
    const sameside_view* second_b, const sameside_line_outputs* out,
    const sameside_options* options, sameside_error* error);

/// The first contact is `origin + t * direction`; grazing counts. A miss gives 0 and NaN.
typedef struct sameside_ray_outputs {
  uint64_t struct_size;
  int64_t size;
  uint8_t* hit;
  const sameside_mutable_view* t;
  const sameside_mutable_view* point;
} sameside_ray_outputs;

/// 2D.
SAMESIDE_C_API int32_t sameside_intersect_ray_segment(
    const sameside_view* origin, const sameside_view* direction, const sameside_view* a,
    const sameside_view* b, const sameside_ray_outputs* out, const sameside_options* options,
    sameside_error* error);
/// 3D, from either side. A plane with a zero normal is never hit.
SAMESIDE_C_API int32_t sameside_intersect_ray_plane(
    const sameside_view* origin, const sameside_view* direction, const sameside_view* point,
    const sameside_view* normal, const sameside_ray_outputs* out, const sameside_options* options,
    sameside_error* error);
/// 3D, from either side. No ray slips between triangles that share an edge.
SAMESIDE_C_API int32_t sameside_intersect_ray_triangle(
    const sameside_view* origin, const sameside_view* direction, const sameside_view* a,
    const sameside_view* b, const sameside_view* c, const sameside_ray_outputs* out,
    const sameside_options* options, sameside_error* error);

typedef struct sameside_tangent_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// For 3D. The default is SAMESIDE_UP_Y.
  int64_t up;
} sameside_tangent_options;

/// Left and right are as seen from the source, facing the centre.
typedef struct sameside_tangent_outputs {
  uint64_t struct_size;
  int64_t size;
  /// The source's location in the circle. SAMESIDE_INVALID also for a negative radius.
  int8_t* kind;
  const sameside_mutable_view* left;
  const sameside_mutable_view* right;
} sameside_tangent_outputs;

/// 2D: where lines from the source touch the circle. A source on or inside it gives its nearest
/// point twice. 3D: the same for an upright capsule, on the horizontal circle through its centre.
SAMESIDE_C_API int32_t sameside_tangent_points(const sameside_view* sources,
                                               const sameside_view* center,
                                               const sameside_view* radius,
                                               const sameside_tangent_outputs* out,
                                               const sameside_tangent_options* options,
                                               sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
