// Warnings about input that is valid, but probably not what the user meant.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <optional>
#include <span>
#include <string>

#include "sameside/surface.hpp"

namespace sameside::formats {

/// Empty until a point is added.
struct Extent {
  static constexpr double far_away = std::numeric_limits<double>::infinity();
  double min_x = far_away, min_y = far_away, max_x = -far_away, max_y = -far_away;

  void add(double x, double y) { add(Extent{x, y, x, y}); }
  void add(const Extent& other) {
    *this = {std::min(min_x, other.min_x), std::min(min_y, other.min_y),
             std::max(max_x, other.max_x), std::max(max_y, other.max_y)};
  }
  [[nodiscard]] bool empty() const { return min_x > max_x; }
  [[nodiscard]] bool holds(double x, double y) const {
    return x >= min_x && x <= max_x && y >= min_y && y <= max_y;
  }
};

/// The vertices must be finite.
Extent extent_of(std::span<const double> x, std::span<const double> y);

bool is_like_degrees(const Extent& extent);

/// A warning if the vertices look like degrees, and an edge spans more than 180 of longitude.
/// `surface_option` is how the user would ask for `lonlat`.
std::optional<std::string> long_edge_warning(std::span<const double> x, std::span<const double> y,
                                             std::span<const std::uint64_t> ring_offsets,
                                             const std::string& surface_option);

/// Watches points pass, for swapped axes and for a coordinate system other than the shapes'. Any
/// number of threads may use it at once, and the order of the batches does not matter.
class PointAdvisor {
 public:
  PointAdvisor(const Extent& shapes, Surface surface, const char* surface_option)
      : shapes_(shapes), surface_(surface), surface_option_(surface_option) {}

  /// `point_at(i)` gives a pair of x and y. Once a point rules out the warnings about all points,
  /// it looks only at a sample.
  template <class PointAt>
  void observe(std::size_t count, const PointAt& point_at) {
    Evidence seen = evidence();
    seen.lead_of_degrees = 0;
    seen.sample = {};
    for (std::size_t i = 0; i < count && !rules_out_warning(seen); ++i) {
      const auto [x, y] = point_at(i);
      note(x, y, seen);
    }
    if (is_like_degrees(shapes_)) {
      const std::size_t size = std::min<std::size_t>(count, 128);
      // Steps of the golden ratio do not fall in with the rows of a grid.
      for (std::size_t k = 0; k < size; ++k) {
        const auto [x, y] = point_at(
            size == count ? k
                          : static_cast<std::size_t>(static_cast<std::uint32_t>(k * 0x9e3779b9U) *
                                                     0x1p-32 * static_cast<double>(count)));
        note_sampled(x, y, seen.sample);
      }
    }
    merge(seen);
  }
  void observe(std::span<const double> x, std::span<const double> y);

  /// About all the points so far.
  [[nodiscard]] std::optional<std::string> warning() const;

 private:
  /// How many of the sampled points are finite, and how many of those are so.
  struct Sample {
    std::uint64_t finite = 0, in_box_if_wrapped = 0, past_pole = 0, past_90_east_or_west = 0,
                  unlike_degrees = 0;
  };
  /// Each flag says that some finite point was so.
  struct Evidence {
    bool in_box = false;
    bool in_box_if_swapped = false;
    bool unlike_degrees = false;
    /// How many more look like degrees than do not. Exports hold placeholders such as 0 or -9999.
    std::int64_t lead_of_degrees = 0;
    Sample sample{};
  };

  [[nodiscard]] Evidence evidence() const;
  [[nodiscard]] bool rules_out_warning(const Evidence& seen) const;
  void note(double x, double y, Evidence& seen) const;
  void note_sampled(double x, double y, Sample& sample) const;
  void merge(const Evidence& seen);

  Extent shapes_;
  Surface surface_;
  const char* surface_option_;
  mutable std::mutex mutex_;
  Evidence seen_;
};

}  // namespace sameside::formats
