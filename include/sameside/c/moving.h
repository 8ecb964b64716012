// Discs, footprints, tracks and agents that move. docs/moving-things.md describes the answers.
// `shape` is a polygon or a set, and points are 2D, except on a mesh.
#ifndef SAMESIDE_C_MOVING_H
#define SAMESIDE_C_MOVING_H

#include "sameside/c/shapes.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// A miss gives 0, NaN and -1. `edge` and `polygon` are as in sameside_closest_outputs.
typedef struct sameside_sweep_outputs {
  uint64_t struct_size;
  int64_t size;
  uint8_t* hit;
  /// From 0 at the start to 1 at the end.
  const sameside_mutable_view* t;
  /// Where the disc touches the edge, and the unit vector from there toward its centre.
  const sameside_mutable_view* point;
  const sameside_mutable_view* normal;
  int32_t* edge;
  int32_t* polygon;
} sameside_sweep_outputs;

/// A moving disc's first contact with any edge. An edge that it touches at the start is hit only if
/// it moves closer.
SAMESIDE_C_API int32_t sameside_sweep(const sameside_view* start, const sameside_view* end,
                                      const sameside_view* radius, const sameside_shape* shape,
                                      const sameside_sweep_outputs* out,
                                      const sameside_options* options, sameside_error* error);

/// Where the disc ends up, sliding along walls. It never passes through one.
SAMESIDE_C_API int32_t sameside_slide(const sameside_view* start, const sameside_view* end,
                                      const sameside_view* radius, const sameside_shape* shape,
                                      const sameside_mutable_view* out,
                                      const sameside_options* options, sameside_error* error);

/// 1 if the ring `footprint`, turned by `heading` radians and moved to `position`, meets the filled
/// shape, else 0. Here `shape` may also be a point set.
SAMESIDE_C_API int32_t sameside_overlaps(const sameside_view* position,
                                         const sameside_view* heading,
                                         const sameside_view* footprint,
                                         const sameside_shape* shape, uint8_t* out,
                                         int64_t out_size, const sameside_options* options,
                                         sameside_error* error);

/// How many points of a point set the placed footprint holds.
SAMESIDE_C_API int32_t sameside_count_in_footprint(
    const sameside_view* position, const sameside_view* heading, const sameside_view* footprint,
    const sameside_shape* cloud, int32_t* out, int64_t out_size, const sameside_options* options,
    sameside_error* error);

/// Element k of each is crossing k.
typedef struct sameside_crossing_outputs {
  uint64_t struct_size;
  int64_t size;
  uint32_t* segment;
  int32_t* polygon;
  const sameside_mutable_view* t;
  /// 1 for an entry, and 0 for an exit.
  uint8_t* enters;
} sameside_crossing_outputs;

/// Every entry and exit under the half-open rule, by segment and then by t, and how many there are.
/// Short outputs get the first that fit. At most 2^32 segments.
SAMESIDE_C_API int32_t sameside_crossings(const sameside_view* start, const sameside_view* end,
                                          const sameside_shape* shape,
                                          const sameside_crossing_outputs* out, int64_t* total,
                                          const sameside_options* options, sameside_error* error);

typedef struct sameside_walk_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// How far below and above an agent its ground may be. NULL means
  /// no limit.
  const double* max_below;
  const double* max_above;
  /// Faces are also joined where their edges run no farther apart than this.
  double max_gap;
  /// If not NULL, one byte a face: those with 0 are not walked on.
  const uint8_t* face_filter;
  int64_t face_filter_size;
} sameside_walk_options;

/// An agent that is on no ground gets NaN, -1 and 1.
typedef struct sameside_move_outputs {
  uint64_t struct_size;
  int64_t size;
  const sameside_mutable_view* point;
  int32_t* face;
  /// 1 if the straight way left the connected ground, so that the agent slid or stopped.
  uint8_t* blocked;
} sameside_move_outputs;

/// Walks each agent over connected faces toward `end`, sliding along the border. `face` is where
/// each stood, and may be `out->face`, or NULL with a size of 0. An agent that is not on its face
/// is located afresh.
SAMESIDE_C_API int32_t sameside_move(const sameside_view* start, const sameside_view* end,
                                     const int32_t* face, int64_t face_size,
                                     const sameside_shape* mesh, const sameside_move_outputs* out,
                                     const sameside_walk_options* options, sameside_error* error);

/// 1 if the straight way from `start` to `end` stays on connected ground, else 0.
SAMESIDE_C_API int32_t sameside_line_of_sight_on_ground(
    const sameside_view* start, const sameside_view* end, const sameside_shape* mesh, uint8_t* out,
    int64_t out_size, const sameside_walk_options* options, sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
