// Shapes prepared for many queries: polygons, sets of polygons and navigation meshes.
#ifndef SAMESIDE_C_SHAPES_H
#define SAMESIDE_C_SHAPES_H

#include "sameside/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// Immutable, so any number of threads may query it at once. It has its own copy of the vertices.
/// A function that is given the wrong kind fails with SAMESIDE_ERROR_WRONG_TYPE.
typedef struct sameside_shape sameside_shape;

enum {
  SAMESIDE_SHAPE_POLYGON = 1,
  SAMESIDE_SHAPE_POLYGON_SET = 2,
  SAMESIDE_SHAPE_NAVMESH = 3,
  SAMESIDE_SHAPE_TRIANGLE_MESH = 4,
  SAMESIDE_SHAPE_POINT_SET = 5,
  SAMESIDE_SHAPE_BOX_SET = 6
};

enum {
  SAMESIDE_FILL_EVEN_ODD = 0,  ///< Winding is ignored, and overlaps cancel.
  SAMESIDE_FILL_NON_ZERO = 1   ///< A hole must be wound against its shell.
};

/// How much is spent on the index. It changes the speed, never an answer.
enum {
  SAMESIDE_INDEX_AUTOMATIC = 0,
  SAMESIDE_INDEX_NONE = 1,
  SAMESIDE_INDEX_COARSE = 2,  ///< Quick to build.
  SAMESIDE_INDEX_FINE = 3     ///< Quick to query.
};

/// On the last two, x and y are degrees of longitude and latitude, and distances are metres.
enum {
  SAMESIDE_SURFACE_PLANE = 0,
  SAMESIDE_SURFACE_LONLAT = 1,  ///< Edges are straight on the map, and go the short way round.
  SAMESIDE_SURFACE_SPHERE = 2   ///< Edges are great circles.
};

/// The source of all of a shape's memory, its handle included. The struct is copied, and `context`
/// must outlive the shape. `bytes` is a positive multiple of `alignment`, a power of two.
/// `allocate` returns NULL to fail. `deallocate` may be NULL, for an arena that is freed whole.
typedef struct sameside_allocator {
  void* (*allocate)(void* context, size_t bytes, size_t alignment);
  void (*deallocate)(void* context, void* memory, size_t bytes, size_t alignment);
  void* context;
} sameside_allocator;

typedef struct sameside_build_options {
  uint64_t struct_size;
  const sameside_allocator* allocator;
  /// A SAMESIDE_FILL_ value.
  int64_t fill_rule;
  /// A SAMESIDE_INDEX_ value.
  int64_t index;
  /// A hint: roughly how many points will be queried over the shape's life. 0 means many.
  int64_t expected_points;
  /// If not 0, skip the tree that speeds up distances and casts. Their answers stay the same.
  int64_t no_edge_tree;
  /// The shape's bytes are the same on any number of threads.
  const sameside_threads* threads;
  /// Bytes of your own, which are copied into the shape and saved with it.
  const void* metadata;
  int64_t metadata_size;
  /// A SAMESIDE_SURFACE_ value.
  int64_t surface;
} sameside_build_options;

/// From 2D vertices, cut into rings, or one ring if `ring_offsets` is NULL. Shells, holes and parts
/// are all just rings: either winding, closed or not, self-crossing or collapsed. A shape has at
/// most 2^30 vertices, rings and polygons together.
SAMESIDE_C_API int32_t sameside_polygon_build(const sameside_view* vertices,
                                              const sameside_offsets* ring_offsets,
                                              sameside_shape** out,
                                              const sameside_build_options* options,
                                              sameside_error* error);

/// `polygon_offsets` cut the rings into polygons, which may overlap, nest, leave gaps or be empty.
SAMESIDE_C_API int32_t sameside_polygon_set_build(const sameside_view* vertices,
                                                  const sameside_offsets* ring_offsets,
                                                  const sameside_offsets* polygon_offsets,
                                                  sameside_shape** out,
                                                  const sameside_build_options* options,
                                                  sameside_error* error);

typedef struct sameside_navmesh_options {
  uint64_t struct_size;
  const sameside_allocator* allocator;
  /// The default is SAMESIDE_UP_Y.
  int64_t up;
  /// If not 0, queries test every face. Their answers stay the same.
  int64_t no_index;
  /// The shape's bytes are the same on any number of threads.
  const sameside_threads* threads;
  /// Bytes of your own, which are copied into the shape and saved with it.
  const void* metadata;
  int64_t metadata_size;
} sameside_navmesh_options;

/// From 3D vertices. `face_offsets` cut the indices, at most 2^28, into convex faces; if it is
/// NULL, each three are a triangle. A face with no area seen from above is never found.
SAMESIDE_C_API int32_t sameside_navmesh_build(const sameside_view* vertices,
                                              const uint32_t* indices, int64_t indices_size,
                                              const sameside_offsets* face_offsets,
                                              sameside_shape** out,
                                              const sameside_navmesh_options* options,
                                              sameside_error* error);

typedef struct sameside_point_set_options {
  uint64_t struct_size;
  const sameside_allocator* allocator;
  const sameside_threads* threads;
} sameside_point_set_options;

/// A cloud of 2D points, for footprints to be tested against. NaN and infinite points are dropped.
/// It has no bytes to save.
SAMESIDE_C_API int32_t sameside_point_set_build(const sameside_view* points, sameside_shape** out,
                                                const sameside_point_set_options* options,
                                                sameside_error* error);

typedef struct sameside_load_options {
  uint64_t struct_size;
  const sameside_allocator* allocator;
  /// For checking the bytes, and for building the index again if another release made it.
  const sameside_threads* threads;
  /// If not 0, query the bytes where they are, in place of a copy. They must then start at a
  /// multiple of 8, and stay as they are until the shape is destroyed.
  int64_t borrow;
} sameside_load_options;

/// A shape of any kind, from the `bytes` that `sameside_shape_describe` gave in this release or an
/// earlier one. They are checked in full.
SAMESIDE_C_API int32_t sameside_shape_from_bytes(const void* bytes, int64_t bytes_size,
                                                 sameside_shape** out,
                                                 const sameside_load_options* options,
                                                 sameside_error* error);

/// The SAMESIDE_SHAPE_ value of a saved shape. It reads only the header of the bytes.
SAMESIDE_C_API int32_t sameside_shape_kind(const void* bytes, int64_t bytes_size, int32_t* kind,
                                           sameside_error* error);

/// NULL does nothing. No query may be running on the shape.
SAMESIDE_C_API void sameside_shape_destroy(sameside_shape* shape);

/// A member that the kind of shape lacks is 0.
typedef struct sameside_shape_info {
  uint64_t struct_size;
  /// A SAMESIDE_SHAPE_ value.
  int64_t kind;
  /// The heap memory held, the handle included. Borrowed bytes do not count.
  int64_t memory_bytes;
  /// Of a polygon or a set. The index is the one built, so never automatic. A point set has only
  /// the first, which counts its points.
  int64_t vertex_count;
  int64_t fill_rule;
  int64_t index;
  /// Of a polygon.
  int64_t ring_count;
  /// Of a set.
  int64_t polygon_count;
  /// Of a mesh.
  int64_t face_count;
  int64_t up;
  /// The whole shape, ready to be saved, and the metadata within it. Both last as long as it does.
  const void* bytes;
  int64_t bytes_size;
  const void* metadata;
  int64_t metadata_size;
  /// Of a triangle mesh. Unless it is closed, the other three name a face and an open edge of it.
  int64_t is_closed;
  int64_t open_face;
  double open_from[3];
  double open_to[3];
  /// Of a box set.
  int64_t box_count;
  /// Of a polygon or a set.
  int64_t surface;
} sameside_shape_info;

/// Set `out->struct_size` first: no more than that is written.
SAMESIDE_C_API int32_t sameside_shape_describe(const sameside_shape* shape,
                                               sameside_shape_info* out, sameside_error* error);

/// A polygon as a view of your vertices: no build and no allocation, but no index either.
typedef struct sameside_rings {
  /// 2D, and float or double whatever the points are.
  const sameside_view* vertices;
  /// NULL means one ring.
  const sameside_offsets* ring_offsets;
  int32_t fill_rule;
} sameside_rings;

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
