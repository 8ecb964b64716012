// Any number of located points, gathered in bounded memory and drawn as markers or as densities.
// Nothing here depends on the order in which they come.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include "plot/scene.hpp"
#include "plot/view.hpp"
#include "sameside/location.hpp"

namespace sameside::plot {

struct PointCounts {
  std::uint64_t inside = 0, outside = 0, boundary = 0;
  /// Rows whose coordinates are empty or not finite. They are in no other count.
  std::uint64_t no_position = 0;

  [[nodiscard]] std::uint64_t placed() const { return inside + outside + boundary; }
};

struct PointDrawing {
  std::uint64_t out_of_view = 0;
  /// The points in a pixel that get the darkest tone, or 0 if they are drawn as markers.
  std::uint64_t densest = 0;
};

/// Appends markers for one location.
void draw_markers(std::vector<Xy> centres, Location location, double radius,
                  std::vector<Mark>& out);

class PointLayer {
 public:
  static constexpr std::size_t max_markers = 20000;

  /// Points can be drawn only within `reach`'s frame. Each of its pixels is a bin.
  explicit PointLayer(const View& reach);

  /// One call at a time. A row without a position has a NaN.
  void add(std::span<const double> x, std::span<const double> y, std::span<const Location> where);

  [[nodiscard]] const PointCounts& counts() const { return counts_; }
  /// Of all points with a position.
  [[nodiscard]] const Rect& box() const { return box_; }
  /// The local box of the points within reach, less the outermost thousandth on each side.
  [[nodiscard]] Rect bulk() const;

  /// `view` lies within reach. A density image goes `below` the outlines, and markers `above`.
  PointDrawing draw(const View& view, double pen, std::vector<Mark>& below,
                    std::vector<Mark>& above) const;

 private:
  struct Bin {
    std::uint32_t inside, outside, boundary;

    [[nodiscard]] std::uint64_t total() const { return std::uint64_t{inside} + outside + boundary; }
  };
  struct Marker {
    Xy at;
    Location location;
  };
  struct Free {
    void operator()(Bin* bins) const { std::free(bins); }
  };

  /// Calls `visit(column, row, bin)` for each bin that holds a point.
  template <class Visit>
  void for_each_bin(const Visit& visit) const;
  [[nodiscard]] Xy local_of_corner(std::size_t column, std::size_t row) const;
  PointDrawing draw_few(const View& view, double pen, std::vector<Mark>& out) const;

  View reach_;
  std::size_t columns_, rows_;
  /// From calloc, so that the parts no point falls in take no memory.
  std::unique_ptr<Bin, Free> bins_;
  /// The bins that hold points lie in this box, in bins.
  Rect used_ = empty_box;
  std::uint64_t within_reach_ = 0;
  /// The first of the points within reach.
  std::vector<Marker> markers_;
  PointCounts counts_;
  Rect box_ = empty_box;
};

}  // namespace sameside::plot
