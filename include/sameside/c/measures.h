// Boxes, areas and convexity, and copying a selection. A ring is 2D, and may be closed or not.
#ifndef SAMESIDE_C_MEASURES_H
#define SAMESIDE_C_MEASURES_H

#include "sameside/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// 2D or 3D: `out` gets two points, the low and high corners of the box of the finite points.
/// With none of those, they are +infinity and -infinity.
SAMESIDE_C_API int32_t sameside_bounds(const sameside_view* points,
                                       const sameside_mutable_view* out,
                                       const sameside_options* options, sameside_error* error);

typedef struct sameside_bounds_outputs {
  uint64_t struct_size;
  const sameside_mutable_view* low;
  const sameside_mutable_view* high;
} sameside_bounds_outputs;

/// The box of each ring.
SAMESIDE_C_API int32_t sameside_bounds_rings(const sameside_view* vertices,
                                             const sameside_offsets* ring_offsets,
                                             const sameside_bounds_outputs* out,
                                             const sameside_options* options,
                                             sameside_error* error);

/// `out` gets one number, positive for a counter-clockwise ring. A non-finite vertex is an error.
SAMESIDE_C_API int32_t sameside_signed_area(const sameside_view* ring,
                                            const sameside_mutable_view* out,
                                            sameside_error* error);
/// The area of each ring. One with a non-finite vertex gives NaN.
SAMESIDE_C_API int32_t sameside_signed_area_rings(const sameside_view* vertices,
                                                  const sameside_offsets* ring_offsets,
                                                  const sameside_mutable_view* out,
                                                  const sameside_options* options,
                                                  sameside_error* error);

/// The exact sign of a ring's area.
enum {
  SAMESIDE_WINDING_CLOCKWISE = -1,
  SAMESIDE_WINDING_NONE = 0,
  SAMESIDE_WINDING_COUNTER_CLOCKWISE = 1
};

/// A ring is convex when it goes exactly once round its convex hull, which must have area. Either
/// output may be NULL. A non-finite vertex is an error.
SAMESIDE_C_API int32_t sameside_is_convex(const sameside_view* ring, uint8_t* convex,
                                          int8_t* winding, sameside_error* error);

typedef struct sameside_convexity_outputs {
  uint64_t struct_size;
  int64_t size;
  uint8_t* convex;
  int8_t* winding;
} sameside_convexity_outputs;

/// The same for each ring. One with a non-finite vertex gives 0 and SAMESIDE_INVALID.
SAMESIDE_C_API int32_t sameside_is_convex_rings(const sameside_view* vertices,
                                                const sameside_offsets* ring_offsets,
                                                const sameside_convexity_outputs* out,
                                                const sameside_options* options,
                                                sameside_error* error);

/// The location in one convex ring. A ring on one line is boundary only. Any other that is not
/// convex is an error: use `sameside_locate_rings` for it.
SAMESIDE_C_API int32_t sameside_in_convex(const sameside_view* points, const sameside_view* ring,
                                          int8_t* out, int64_t out_size,
                                          const sameside_options* options, sameside_error* error);

/// 2D or 3D: copies point `indices[i]` to element i of `out`, which may not overlap `points`.
SAMESIDE_C_API int32_t sameside_gather(const sameside_view* points, const uint32_t* indices,
                                       int64_t indices_size, const sameside_mutable_view* out,
                                       sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
