#pragma once

#include <cstddef>
#include <cstdint>

#include "core/rings_view.hpp"
#include "core/vec.hpp"

namespace sameside {

/// The most points that `sift_cloud` takes at once, which keeps its callers' stack small.
inline constexpr std::size_t max_sieve_size = 512;

/// The shape of `sift_cloud`. In: x, y, z. It moves each point and keeps those in the band and the
/// box, packed into `out[0]` and `out[1]`. Codes become 0, or `non_finite`.
struct CloudSieve {
  bool has_map;
  /// Its rows are ordered so that the result's z is up. Without a map, the inputs' z is.
  Vec3<double> x_axis, y_axis, z_axis, translation;
  /// These are of the cloud's type, and let no infinite coordinate in.
  double low, high;
  Box box;
  /// Where in the block each kept point was, with room for a step more; and how many there are.
  std::uint16_t* positions;
  std::size_t* count;
};

/// The shape of `locate_in_disc`.
struct DiscView {
  Vec2<double> center;
  double radius;
};

}  // namespace sameside
