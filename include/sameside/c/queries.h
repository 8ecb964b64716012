// Batches of points and rays against shapes. They are 2D, except for the agents on a mesh.
#ifndef SAMESIDE_C_QUERIES_H
#define SAMESIDE_C_QUERIES_H

#include "sameside/c/shapes.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// Whether a point on an edge counts as contained.
enum {
  SAMESIDE_RULE_CLOSED = 0,  ///< It does.
  SAMESIDE_RULE_OPEN = 1,    ///< It does not.
  /// A square owns its left and bottom edges, and polygons that tile a region give each point of it
  /// one owner.
  SAMESIDE_RULE_HALF_OPEN = 2
};

typedef struct sameside_match_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// A SAMESIDE_RULE_ value.
  int64_t boundary;
  /// If not 0, match the finite points that are not contained.
  int64_t invert;
  /// For counts alone: stop early, and give no more than this. NULL means no limit.
  const int64_t* threshold;
} sameside_match_options;

/// The location of each point. The boundary is any edge, a buried one included.
SAMESIDE_C_API int32_t sameside_locate(const sameside_view* points, const sameside_shape* polygon,
                                       int8_t* out, int64_t out_size,
                                       const sameside_options* options, sameside_error* error);
SAMESIDE_C_API int32_t sameside_locate_rings(const sameside_view* points,
                                             const sameside_rings* rings, int8_t* out,
                                             int64_t out_size, const sameside_options* options,
                                             sameside_error* error);

/// 1 for each point that matches, else 0.
SAMESIDE_C_API int32_t sameside_contains(const sameside_view* points, const sameside_shape* polygon,
                                         uint8_t* out, int64_t out_size,
                                         const sameside_match_options* options,
                                         sameside_error* error);
SAMESIDE_C_API int32_t sameside_contains_rings(const sameside_view* points,
                                               const sameside_rings* rings, uint8_t* out,
                                               int64_t out_size,
                                               const sameside_match_options* options,
                                               sameside_error* error);

/// The same in (n + 7) / 8 bytes: point i is bit i % 8 of byte i / 8, and spare bits become 0.
SAMESIDE_C_API int32_t sameside_contains_bits(const sameside_view* points,
                                              const sameside_shape* polygon, uint8_t* out,
                                              int64_t out_size,
                                              const sameside_match_options* options,
                                              sameside_error* error);
SAMESIDE_C_API int32_t sameside_contains_bits_rings(const sameside_view* points,
                                                    const sameside_rings* rings, uint8_t* out,
                                                    int64_t out_size,
                                                    const sameside_match_options* options,
                                                    sameside_error* error);

/// How many points match.
SAMESIDE_C_API int32_t sameside_count(const sameside_view* points, const sameside_shape* polygon,
                                      int64_t* total, const sameside_match_options* options,
                                      sameside_error* error);
SAMESIDE_C_API int32_t sameside_count_rings(const sameside_view* points,
                                            const sameside_rings* rings, int64_t* total,
                                            const sameside_match_options* options,
                                            sameside_error* error);

/// The indices of the points that match, ascending, and how many match. A short `out` gets the
/// first that fit; the rest of a long one is untouched. At most 2^32 points.
SAMESIDE_C_API int32_t sameside_select(const sameside_view* points, const sameside_shape* polygon,
                                       uint32_t* out, int64_t out_size, int64_t* total,
                                       const sameside_match_options* options,
                                       sameside_error* error);
SAMESIDE_C_API int32_t sameside_select_rings(const sameside_view* points,
                                             const sameside_rings* rings, uint32_t* out,
                                             int64_t out_size, int64_t* total,
                                             const sameside_match_options* options,
                                             sameside_error* error);

typedef struct sameside_find_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// A SAMESIDE_RULE_ value.
  int64_t boundary;
  /// If not 0, a polygon matches each point whose exact signed distance to it is at most this.
  double within;
} sameside_find_options;

/// The lowest index of a polygon of the set that contains the point, or -1.
SAMESIDE_C_API int32_t sameside_find(const sameside_view* points, const sameside_shape* set,
                                     int32_t* out, int64_t out_size,
                                     const sameside_find_options* options, sameside_error* error);

/// Match k is of the point `point[k]` with the polygon `polygon[k]`.
typedef struct sameside_find_outputs {
  uint64_t struct_size;
  int64_t size;
  uint32_t* point;
  int32_t* polygon;
} sameside_find_outputs;

/// Every match, by point and then by polygon, and how many there are. Short outputs get the first
/// that fit. At most 2^32 points.
SAMESIDE_C_API int32_t sameside_find_all(const sameside_view* points, const sameside_shape* set,
                                         const sameside_find_outputs* out, int64_t* total,
                                         const sameside_find_options* options,
                                         sameside_error* error);

/// How many points each polygon of the set contains. `out` has one element a polygon.
SAMESIDE_C_API int32_t sameside_count_by_polygon(const sameside_view* points,
                                                 const sameside_shape* set, uint64_t* out,
                                                 int64_t out_size,
                                                 const sameside_find_options* options,
                                                 sameside_error* error);

/// With no polygon in range: -1 and NaN.
typedef struct sameside_nearest_polygon_outputs {
  uint64_t struct_size;
  int64_t size;
  int32_t* polygon;
  const sameside_mutable_view* distance;
  const sameside_mutable_view* point;
} sameside_nearest_polygon_outputs;

/// The polygon that `sameside_find` gives, with a distance of 0. Failing that, the one with the
/// closest edge, if that is within `max_distance`, which may be infinite.
SAMESIDE_C_API int32_t sameside_nearest_polygon(const sameside_view* points,
                                                const sameside_shape* set,
                                                const sameside_view* max_distance,
                                                const sameside_nearest_polygon_outputs* out,
                                                const sameside_options* options,
                                                sameside_error* error);

// From here to the mesh's queries, `shape` is a polygon or a set. A set's edges are those of all
// its polygons, and its inside is their union.

/// A shape with no edge gives NaN, infinity and -1.
typedef struct sameside_closest_outputs {
  uint64_t struct_size;
  int64_t size;
  const sameside_mutable_view* point;
  const sameside_mutable_view* distance;
  /// The index, among the vertices that the shape was built from, of the edge's first.
  int32_t* edge;
  /// The polygon of a set that has that edge, or 0.
  int32_t* polygon;
} sameside_closest_outputs;

/// The closest point of any edge, from inside as from outside.
SAMESIDE_C_API int32_t sameside_closest_point(const sameside_view* points,
                                              const sameside_shape* shape,
                                              const sameside_closest_outputs* out,
                                              const sameside_options* options,
                                              sameside_error* error);

/// The distance to it: negative inside, and zero exactly when the point is on an edge.
SAMESIDE_C_API int32_t sameside_signed_distance(const sameside_view* points,
                                                const sameside_shape* shape,
                                                const sameside_mutable_view* out,
                                                const sameside_options* options,
                                                sameside_error* error);

/// 1 if the exact signed distance is at most `margin`, which may be negative, else 0.
SAMESIDE_C_API int32_t sameside_within_distance(const sameside_view* points,
                                                const sameside_shape* shape,
                                                const sameside_view* margin, uint8_t* out,
                                                int64_t out_size, const sameside_options* options,
                                                sameside_error* error);

/// The point itself if it is contained, else one that is, next to the closest. NaN if there is
/// none.
SAMESIDE_C_API int32_t sameside_clamp_inside(const sameside_view* points,
                                             const sameside_shape* shape,
                                             const sameside_mutable_view* out,
                                             const sameside_options* options,
                                             sameside_error* error);

/// A miss gives 0, NaN and -1. `edge` and `polygon` are as in sameside_closest_outputs.
typedef struct sameside_raycast_outputs {
  uint64_t struct_size;
  int64_t size;
  uint8_t* hit;
  const sameside_mutable_view* t;
  const sameside_mutable_view* point;
  int32_t* edge;
  int32_t* polygon;
} sameside_raycast_outputs;

/// The first edge that `origin + t * direction` hits, from inside or outside. Grazing counts.
SAMESIDE_C_API int32_t sameside_raycast(const sameside_view* origin, const sameside_view* direction,
                                        const sameside_shape* shape,
                                        const sameside_raycast_outputs* out,
                                        const sameside_options* options, sameside_error* error);

/// The same for the part of each ray from `t_min` to `t_max`, both included.
SAMESIDE_C_API int32_t sameside_raycast_range(
    const sameside_view* origin, const sameside_view* direction, const sameside_view* t_min,
    const sameside_view* t_max, const sameside_shape* shape, const sameside_raycast_outputs* out,
    const sameside_options* options, sameside_error* error);

/// 1 if the segment between the two points touches no edge, else 0.
SAMESIDE_C_API int32_t sameside_line_of_sight(const sameside_view* from, const sameside_view* to,
                                              const sameside_shape* shape, uint8_t* out,
                                              int64_t out_size, const sameside_options* options,
                                              sameside_error* error);

typedef struct sameside_ground_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// How far below and above the agent the ground may be. NULL means no limit.
  const double* max_below;
  const double* max_above;
  /// If not NULL, one byte a face: those with 0 are ignored.
  const uint8_t* face_filter;
  int64_t face_filter_size;
} sameside_ground_options;

/// With no ground in range: -1 and NaN. `height` may be the agents' own height column.
typedef struct sameside_ground_outputs {
  uint64_t struct_size;
  int64_t size;
  int32_t* face;
  const sameside_mutable_view* height;
} sameside_ground_outputs;

/// Of the faces straight under or over each agent and in range, the one nearest to it in height;
/// the lowest number on a tie.
SAMESIDE_C_API int32_t sameside_locate_ground(const sameside_view* agents,
                                              const sameside_shape* mesh,
                                              const sameside_ground_outputs* out,
                                              const sameside_ground_options* options,
                                              sameside_error* error);

typedef struct sameside_nearest_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// If not NULL, one byte a face: those with 0 are ignored.
  const uint8_t* face_filter;
  int64_t face_filter_size;
} sameside_nearest_options;

/// With no face in range: -1, NaN and 0.
typedef struct sameside_nearest_outputs {
  uint64_t struct_size;
  int64_t size;
  int32_t* face;
  const sameside_mutable_view* point;
  const sameside_mutable_view* distance;
  /// 1 if, seen from above, the agent is on that face or its edge.
  uint8_t* over;
} sameside_nearest_outputs;

/// The closest point of the mesh, in space, if it is within `radius`, which may be infinite.
SAMESIDE_C_API int32_t sameside_nearest(const sameside_view* agents, const sameside_shape* mesh,
                                        const sameside_view* radius,
                                        const sameside_nearest_outputs* out,
                                        const sameside_nearest_options* options,
                                        sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
