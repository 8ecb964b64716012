// Rotations and affine maps of points. Angles are counter-clockwise, and a quaternion may have any
// length but zero. elementwise.h has products of vectors, and the functions that make quaternions.
#ifndef SAMESIDE_C_MOTION_H
#define SAMESIDE_C_MOTION_H

#include "sameside/c/elementwise.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// 2D, about a pivot. Multiples of 90 turn exactly.
SAMESIDE_C_API int32_t sameside_rotate_degrees(
    const sameside_view* points, const sameside_view* pivots, const sameside_view* angle,
    const sameside_mutable_view* out, const sameside_options* options, sameside_error* error);
SAMESIDE_C_API int32_t sameside_rotate_radians(
    const sameside_view* points, const sameside_view* pivots, const sameside_view* angle,
    const sameside_mutable_view* out, const sameside_options* options, sameside_error* error);
/// A pair that is not of unit length scales as well.
SAMESIDE_C_API int32_t sameside_rotate_cos_sin(
    const sameside_view* points, const sameside_view* pivots, const sameside_view* cosine,
    const sameside_view* sine, const sameside_mutable_view* out, const sameside_options* options,
    sameside_error* error);
/// 3D, about a pivot, or the origin if `pivots` is NULL.
SAMESIDE_C_API int32_t sameside_rotate_quaternion(
    const sameside_view* points, const sameside_view* pivots, const sameside_view* rotations,
    const sameside_mutable_view* out, const sameside_options* options, sameside_error* error);

/// 2D or 3D: `x * x_axis + y * y_axis + z * z_axis + translation`. In 2D `z_axis` must be NULL.
SAMESIDE_C_API int32_t sameside_transform(const sameside_view* points, const sameside_view* x_axis,
                                          const sameside_view* y_axis, const sameside_view* z_axis,
                                          const sameside_view* translation,
                                          const sameside_mutable_view* out,
                                          const sameside_options* options, sameside_error* error);

/// The map that rotates about the origin and then translates. Both inputs have size 1. `out` gets
/// four 3D points: the x, y and z axes and the translation.
SAMESIDE_C_API int32_t sameside_rigid(const sameside_view* rotation,
                                      const sameside_view* translation,
                                      const sameside_mutable_view* out, sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
