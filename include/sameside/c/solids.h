// Triangle meshes and oriented boxes in space. docs/solids.md describes the answers. All points
// are 3D.
#ifndef SAMESIDE_C_SOLIDS_H
#define SAMESIDE_C_SOLIDS_H

#include "sameside/c/queries.h"
#include "sameside/c/shapes.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

typedef struct sameside_triangle_mesh_options {
  uint64_t struct_size;
  const sameside_allocator* allocator;
  /// If not 0, queries test every face. Their answers stay the same.
  int64_t no_index;
  const sameside_threads* threads;
  /// Bytes of your own, which are copied into the shape and saved with it.
  const void* metadata;
  int64_t metadata_size;
} sameside_triangle_mesh_options;

/// `face_offsets` cut the indices, at most 2^28, into fans of triangles. If it is NULL, each three
/// are a face.
SAMESIDE_C_API int32_t sameside_triangle_mesh_build(const sameside_view* vertices,
                                                    const uint32_t* indices, int64_t indices_size,
                                                    const sameside_offsets* face_offsets,
                                                    sameside_shape** out,
                                                    const sameside_triangle_mesh_options* options,
                                                    sameside_error* error);

// These are as for a polygon. They fail with SAMESIDE_ERROR_OPEN_MESH unless the mesh is closed.

SAMESIDE_C_API int32_t sameside_locate_mesh(const sameside_view* points, const sameside_shape* mesh,
                                            int8_t* out, int64_t out_size,
                                            const sameside_options* options, sameside_error* error);
SAMESIDE_C_API int32_t sameside_contains_mesh(const sameside_view* points,
                                              const sameside_shape* mesh, uint8_t* out,
                                              int64_t out_size,
                                              const sameside_match_options* options,
                                              sameside_error* error);
SAMESIDE_C_API int32_t sameside_contains_bits_mesh(const sameside_view* points,
                                                   const sameside_shape* mesh, uint8_t* out,
                                                   int64_t out_size,
                                                   const sameside_match_options* options,
                                                   sameside_error* error);
SAMESIDE_C_API int32_t sameside_count_mesh(const sameside_view* points, const sameside_shape* mesh,
                                           int64_t* total, const sameside_match_options* options,
                                           sameside_error* error);
SAMESIDE_C_API int32_t sameside_select_mesh(const sameside_view* points, const sameside_shape* mesh,
                                            uint32_t* out, int64_t out_size, int64_t* total,
                                            const sameside_match_options* options,
                                            sameside_error* error);
SAMESIDE_C_API int32_t sameside_signed_distance_mesh(const sameside_view* points,
                                                     const sameside_shape* mesh,
                                                     const sameside_mutable_view* out,
                                                     const sameside_options* options,
                                                     sameside_error* error);
SAMESIDE_C_API int32_t sameside_within_distance_mesh(
    const sameside_view* points, const sameside_shape* mesh, const sameside_view* margin,
    uint8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error);

// The next three take any mesh.

/// An empty mesh gives NaN, infinity and -1.
typedef struct sameside_mesh_closest_outputs {
  uint64_t struct_size;
  int64_t size;
  const sameside_mutable_view* point;
  const sameside_mutable_view* distance;
  int32_t* face;
} sameside_mesh_closest_outputs;

SAMESIDE_C_API int32_t sameside_closest_point_mesh(const sameside_view* points,
                                                   const sameside_shape* mesh,
                                                   const sameside_mesh_closest_outputs* out,
                                                   const sameside_options* options,
                                                   sameside_error* error);

/// A miss gives 0, NaN and -1.
typedef struct sameside_mesh_raycast_outputs {
  uint64_t struct_size;
  int64_t size;
  uint8_t* hit;
  const sameside_mutable_view* t;
  const sameside_mutable_view* point;
  int32_t* face;
  /// The unit normal from which the face's corners run counter-clockwise.
  const sameside_mutable_view* normal;
} sameside_mesh_raycast_outputs;

/// The first face that `origin + t * direction` hits, from either side. If `t_min` and `t_max` are
/// both NULL, the whole ray counts.
SAMESIDE_C_API int32_t sameside_raycast_mesh(const sameside_view* origin,
                                             const sameside_view* direction,
                                             const sameside_view* t_min, const sameside_view* t_max,
                                             const sameside_shape* mesh,
                                             const sameside_mesh_raycast_outputs* out,
                                             const sameside_options* options,
                                             sameside_error* error);

/// 1 if the segment between the two points touches no face, else 0.
SAMESIDE_C_API int32_t sameside_line_of_sight_mesh(
    const sameside_view* start, const sameside_view* end, const sameside_shape* mesh, uint8_t* out,
    int64_t out_size, const sameside_options* options, sameside_error* error);

typedef struct sameside_box_set_options {
  uint64_t struct_size;
  const sameside_allocator* allocator;
  const sameside_threads* threads;
} sameside_box_set_options;

/// Each box is turned about its centre by a quaternion. A box set has no bytes to save.
SAMESIDE_C_API int32_t sameside_box_set_build(const sameside_view* centers,
                                              const sameside_view* half_extents,
                                              const sameside_view* rotations, sameside_shape** out,
                                              const sameside_box_set_options* options,
                                              sameside_error* error);

typedef struct sameside_box_find_options {
  uint64_t struct_size;
  const sameside_threads* threads;
  /// A SAMESIDE_RULE_ value.
  int64_t boundary;
} sameside_box_find_options;

/// Match k is of the point `point[k]` with the box `box[k]`.
typedef struct sameside_box_match_outputs {
  uint64_t struct_size;
  int64_t size;
  uint32_t* point;
  int32_t* box;
} sameside_box_match_outputs;

/// The lowest index of a box that holds each point, or -1.
SAMESIDE_C_API int32_t sameside_find_box(const sameside_view* points, const sameside_shape* boxes,
                                         int32_t* out, int64_t out_size,
                                         const sameside_box_find_options* options,
                                         sameside_error* error);

/// Every match, by point and then by box, and how many there are. Short outputs get the first that
/// fit.
SAMESIDE_C_API int32_t sameside_find_all_boxes(
    const sameside_view* points, const sameside_shape* boxes, const sameside_box_match_outputs* out,
    int64_t* total, const sameside_box_find_options* options, sameside_error* error);

/// How many points each box holds. `out` has one element a box.
SAMESIDE_C_API int32_t sameside_count_by_box(const sameside_view* points,
                                             const sameside_shape* boxes, uint64_t* out,
                                             int64_t out_size,
                                             const sameside_box_find_options* options,
                                             sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
