// Draws the chart of a shape on a surface. layout/surface_view.hpp says what a chart is.
#pragma once

#include <cstdint>
#include <span>

#include "base/growing_array.hpp"
#include "build/shape.hpp"
#include "build/surface_edges.hpp"

namespace sameside::build {

class Chart {
 public:
  Chart(const Heap& heap, const Geometry& given) noexcept;

  /// False when memory is short, or if the chart has more vertices than a shape can.
  [[nodiscard]] bool draw(const SurfaceEdges& shape) noexcept;
  /// It has no options yet.
  [[nodiscard]] Geometry geometry() const noexcept;
  [[nodiscard]] std::span<const std::uint32_t> band_polygons() const noexcept {
    return band_polygons_.span();
  }

 private:
  struct Rings {
    GrowingArray<double> x, y;
    GrowingArray<std::uint32_t> ends;
  };
  /// Its longitude is wrapped, and lies `turns` full turns east of its edge's tail.
  struct Stop {
    V2 degrees;
    std::int32_t turns;
    V3 vector;
  };

  template <class T>
  void add(GrowingArray<T>& list, T value);
  void add_vertex(Rings& rings, V2 p);
  void end_ring(Rings& rings);
  void add_box(Rings& rings, V2 first, V2 opposite);

  void draw_polygon(std::span<const SurfaceEdge> edges, std::int32_t base);
  void draw_arc(const Stop& from, const Stop& to, double middle_longitude);
  void draw_step(V2 to, std::int32_t turns, double width);
  void cover_pole(double side, double width);
  void end_group();
  void add_band(V2 from, V2 to, double width);
  void add_band(const V2 (&corners)[4]);

  const Heap& heap_;
  const bool is_sphere_;
  /// Steps that fit in a box of this size share a band.
  const double grain_;
  bool is_short_ = false;
  Rings bands_, rings_;
  GrowingArray<std::uint32_t> band_polygons_, ring_counts_, first_rings_;

  std::uint32_t polygon_ = 0;
  /// How many degrees the polygon's bands must cover at the south pole, and at the north.
  double cap_widths_[2]{};
  V2 pen_{};
  /// The steps since the last vertex: how many, where they began, their box and their greatest
  /// width.
  std::uint32_t grouped_ = 0;
  V2 group_start_{};
  Box group_box_{};
  double group_width_ = 0;
};

}  // namespace sameside::build
