// One point against a line, and points in range. elementwise.h has the other tests of incidence.
#ifndef SAMESIDE_C_INCIDENCE_H
#define SAMESIDE_C_INCIDENCE_H

#include "sameside/c/elementwise.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// The side of one point p of the line from a to b, or SAMESIDE_INVALID. These return no status.
SAMESIDE_C_API int32_t sameside_orientation(double ax, double ay, double bx, double by, double px,
                                            double py);
SAMESIDE_C_API int32_t sameside_orientation_float(float ax, float ay, float bx, float by, float px,
                                                  float py);

/// 2D or 3D: 1 if any part of the target is within `radius` of `center`, else 0. The targets are
/// circles or spheres, or points if `target_radius` is NULL. A negative radius matches nothing.
SAMESIDE_C_API int32_t sameside_within_radius(const sameside_view* targets,
                                              const sameside_view* target_radius,
                                              const sameside_view* center,
                                              const sameside_view* radius, uint8_t* out,
                                              int64_t out_size, const sameside_options* options,
                                              sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
