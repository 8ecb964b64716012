// Cropping a 3D point cloud in one pass: move it, keep a band of heights, and test the rest against
// zones on the ground.
#ifndef SAMESIDE_C_CROP_H
#define SAMESIDE_C_CROP_H

#include "sameside/c/queries.h"

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

/// Under SAMESIDE_RULE_HALF_OPEN it owns its edge left of the centre.
typedef struct sameside_disc {
  double x;
  double y;
  double radius;
} sameside_disc;

/// A region of the ground plane. Exactly one member is not NULL.
typedef struct sameside_zone {
  const sameside_shape* polygon;
  const sameside_rings* rings;
  const sameside_disc* disc;
} sameside_zone;

/// A NULL filter moves nothing, keeps every height, and has z up.
typedef struct sameside_cloud_filter {
  uint64_t struct_size;
  /// From the sensor to the zones' frame, or NULL: four 3D points, which are the x, y and z axes
  /// and the translation, as `sameside_rigid` writes them.
  const sameside_view* map;
  /// The heights to keep, after the map, both ends included. NULL means no limit.
  const double* low;
  const double* high;
  /// The default is SAMESIDE_UP_Z.
  int64_t up;
} sameside_cloud_filter;

enum { SAMESIDE_MAX_ZONES = 32 };

/// As in queries.h. A point is contained when it is in both the band and the zone.
SAMESIDE_C_API int32_t sameside_contains_cloud(
    const sameside_view* cloud, const sameside_zone* zone, const sameside_cloud_filter* filter,
    uint8_t* out, int64_t out_size, const sameside_match_options* options, sameside_error* error);
SAMESIDE_C_API int32_t sameside_contains_bits_cloud(
    const sameside_view* cloud, const sameside_zone* zone, const sameside_cloud_filter* filter,
    uint8_t* out, int64_t out_size, const sameside_match_options* options, sameside_error* error);
SAMESIDE_C_API int32_t sameside_count_cloud(const sameside_view* cloud, const sameside_zone* zone,
                                            const sameside_cloud_filter* filter, int64_t* total,
                                            const sameside_match_options* options,
                                            sameside_error* error);
SAMESIDE_C_API int32_t sameside_select_cloud(const sameside_view* cloud, const sameside_zone* zone,
                                             const sameside_cloud_filter* filter, uint32_t* out,
                                             int64_t out_size, int64_t* total,
                                             const sameside_match_options* options,
                                             sameside_error* error);

/// The count for each zone, still in one pass. `out` has one element a zone.
SAMESIDE_C_API int32_t sameside_count_by_zone(const sameside_view* cloud,
                                              const sameside_zone* zones, int64_t zones_size,
                                              const sameside_cloud_filter* filter, uint64_t* out,
                                              int64_t out_size,
                                              const sameside_match_options* options,
                                              sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
