#include "build/chart.hpp"

#include <algorithm>
#include <cstdlib>

#include "math/formulas/points.hpp"
#include "math/formulas/trigonometry.hpp"

namespace sameside::build {
namespace {

/// The least half width of a band, in degrees. It is far more than all rounding errors.
constexpr double least_width = 0x1p-26;
/// Within twice this many radians of a pole, longitudes change too quickly to follow. One band
/// covers all of that cap.
constexpr double cap = 0x1p-12;

/// The latitude of the lines that close rings beyond a pole. A band covers them.
constexpr double top = 90 + least_width / 2;

double radius_of(V3 v) { return sqrt(squared(on_ground(v))); }

}  // namespace

Chart::Chart(const Heap& heap, const Geometry& given) noexcept
    : heap_(heap),
      is_sphere_(given.surface() == Surface::sphere),
      grain_(max(
          min(max(given.box.high.x - given.box.low.x, given.box.high.y - given.box.low.y), 360) *
              0x1p-12,
          0x1p-18)) {}

template <class T>
void Chart::add(GrowingArray<T>& list, T value) {
  is_short_ = is_short_ || list.size() >= Polygon::max_vertices || !list.make_room(heap_, 1);
  if (!is_short_) list.push(value);
}

void Chart::add_vertex(Rings& rings, V2 p) {
  add(rings.x, p.x);
  add(rings.y, p.y);
}

void Chart::end_ring(Rings& rings) { add(rings.ends, static_cast<std::uint32_t>(rings.x.size())); }

void Chart::add_box(Rings& rings, V2 first, V2 opposite) {
  for (const V2 p : {first, V2{opposite.x, first.y}, opposite, V2{first.x, opposite.y}, first})
    add_vertex(rings, p);
  end_ring(rings);
}

void Chart::add_band(const V2 (&corners)[4]) {
  const auto [west, east] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  for (const double shift : {-360.0, 0.0, 360.0}) {
    if (east + shift < -180 || west + shift > 180) continue;
    for (std::size_t k = 0; k <= 4; ++k) add_vertex(bands_, corners[k % 4] + V2{shift, 0});
    end_ring(bands_);
    add(band_polygons_, polygon_);
  }
}

/// It holds all that is within `width` of the segment on both axes.
void Chart::add_band(V2 from, V2 to, double width) {
  const V2 step = to - from;
  const double length = max(abs(step.x), abs(step.y));
  const V2 along = length < width ? V2{2 * width, 0} : step * (width / length);
  const V2 aside = abs(along.x) >= abs(along.y) ? V2{0, 2 * width} : V2{2 * width, 0};
  if (length < width) to = from;
  add_band({from - along - aside, to + along - aside, to + along + aside, from - along + aside});
}

void Chart::cover_pole(double side, double width) {
  double& widest = cap_widths_[side > 0 ? 1 : 0];
  widest = max(widest, width);
}

void Chart::end_group() {
  if (grouped_ == 0) return;
  const V2 margin{group_width_, group_width_}, low = group_box_.low - margin,
                                               high = group_box_.high + margin;
  if (grouped_ == 1) {
    add_band(group_start_, pen_, group_width_);
  } else {
    add_band({low, {high.x, low.y}, high, {low.x, high.y}});
  }
  add_vertex(rings_, pen_);
  grouped_ = 0;
}

/// The true edge is within `width` of the step. If that is 0, the step needs no band of its own.
void Chart::draw_step(V2 to, std::int32_t turns, double width) {
  const Box box = merged(grouped_ > 0 ? group_box_ : Box{pen_, pen_}, {to, to});
  const bool may_group = is_sphere_ && turns == 0 && width > 0;
  if (may_group && grouped_ > 0 && max(box.high.x - box.low.x, box.high.y - box.low.y) <= grain_) {
    ++grouped_;
    group_box_ = box;
    group_width_ = max(group_width_, width);
    pen_ = to;
    return;
  }
  end_group();
  const V2 from = std::exchange(pen_, to);
  if (may_group) {
    grouped_ = 1;
    group_start_ = from;
    group_box_ = merged({from, from}, {to, to});
    group_width_ = width;
    return;
  }
  if (width > 0) add_band(from, to + V2{360.0 * turns, 0}, width);
  if (turns != 0) {
    // The ring goes on round the top of the map, where it is south of no point.
    cover_pole(1, least_width);
    const double seam = 180.0 * turns, beyond = 181.0 * turns;
    const double y =
        from.y + (to.y - from.y) * ((seam - from.x) / math::GlobeEdge{from, to, turns}.span());
    for (const V2 p :
         {V2{seam, y}, {beyond, y}, {beyond, top}, {-beyond, top}, {-beyond, y}, {-seam, y}})
      add_vertex(rings_, p);
  }
  add_vertex(rings_, to);
}

// Along a great circle whose unit normal has the z part k, the second derivatives of longitude and
// latitude are at most 2 k sin / cos^3 of the latitude. A curve of length L strays from its chord
// by at most L^2 / 8 times that, and k L is at most 1.05 times the z part of the ends' cross
// product.
void Chart::draw_arc(const Stop& from, const Stop& to, double middle_longitude) {
  const V3 a = from.vector, b = to.vector;
  const double chord = sqrt(squared(b - a)), length = 1.02 * chord;
  const auto [least, greatest] = std::minmax({radius_of(a), radius_of(b)});
  if (greatest + length < 2 * cap) {
    cover_pole(a.z, 2.01 * cap * math::degrees_per_radian);
    return draw_step(to.degrees, to.turns - from.turns, 0);
  }
  const double cosine = least - length / 2, sine = min(max(abs(a.z), abs(b.z)) + length / 2, 1);
  const double width = 0.27 * length * (abs(cross(a, b).z) + 0x1p-50) * sine /
                       (cosine * cosine * cosine) * math::degrees_per_radian;
  if (chord < 0.5 && cosine > cap / 2 && width <= grain_ / 32)
    return draw_step(to.degrees, to.turns - from.turns, width + least_width);
  const V3 middle = (a + b) * (1 / sqrt(squared(a + b)));
  const V2 degrees = math::degrees_of(middle);
  const Stop stop{
      degrees,
      static_cast<std::int32_t>(formula::round_to_whole((middle_longitude - degrees.x) / 360)),
      middle};
  draw_arc(from, stop, middle_longitude);
  if (!is_short_) draw_arc(stop, to, middle_longitude);
}

void Chart::draw_polygon(std::span<const SurfaceEdge> edges, std::int32_t base) {
  cap_widths_[0] = cap_widths_[1] = base != 0 ? least_width : 0;
  V2 start{};
  V3 vector{};
  bool is_open = false;
  for (const SurfaceEdge& edge : edges) {
    if (edge.counts == 0) break;
    if (!is_open) {
      add_vertex(rings_, pen_ = start = edge.tail);
      vector = math::unit_vector(start);
    }
    if (is_sphere_) {
      const Stop from{edge.tail, 0, vector};
      vector = math::unit_vector(edge.head);
      draw_arc(from, {edge.head, edge.turns, vector}, edge.tail.x + edge.way().span() / 2);
    } else {
      if (abs(edge.head.y) == 90) cover_pole(edge.head.y, least_width);
      draw_step(edge.head, edge.turns, edge.turns != 0 || edge.is_border == 0 ? least_width : 0);
    }
    // A ring that comes back to its start midway is drawn as two, which fill the same points.
    is_open = !formula::equal(edge.head, start);
    if (is_open) continue;
    end_group();
    end_ring(rings_);
  }
  for (std::int32_t k = 0; k < std::abs(base); ++k)
    add_box(rings_, {base > 0 ? -181.0 : 181.0, -top}, {base > 0 ? 181.0 : -181.0, top});
  for (const double side : {-1.0, 1.0}) {
    const double width = cap_widths_[side > 0 ? 1 : 0];
    if (width == 0) continue;
    add_box(bands_, {-181, (90 - width) * side}, {181, (90 + least_width) * side});
    add(band_polygons_, polygon_);
  }
}

bool Chart::draw(const SurfaceEdges& shape) noexcept {
  add(bands_.ends, 0U);
  for (polygon_ = 0; polygon_ + 1 < shape.polygons.size() && !is_short_; ++polygon_) {
    const auto [first, base] = shape.polygons[polygon_];
    draw_polygon(shape.edges.span().subspan(first, shape.polygons[polygon_ + 1].first_edge - first),
                 base);
    add(ring_counts_, static_cast<std::uint32_t>(rings_.ends.size()));
  }
  if (is_short_) return false;
  // The rings follow the bands, in the same arrays.
  const auto band_count = static_cast<std::uint32_t>(band_polygons_.size()),
             band_vertices = static_cast<std::uint32_t>(bands_.x.size());
  for (std::uint32_t band = 0; band <= band_count; ++band) add(first_rings_, band);
  for (const std::uint32_t count : ring_counts_.span()) add(first_rings_, band_count + count);
  for (const std::uint32_t end : rings_.ends.span()) add(bands_.ends, band_vertices + end);
  for (std::size_t k = 0; k < rings_.x.size() && !is_short_; ++k)
    add_vertex(bands_, {rings_.x[k], rings_.y[k]});
  for (std::uint32_t k = 0; k < edges_per_leaf; ++k) add_vertex(bands_, {});
  return !is_short_;
}

Geometry Chart::geometry() const noexcept {
  Geometry geometry{{},
                    bands_.x.span(),
                    bands_.y.span(),
                    bands_.ends.span(),
                    first_rings_.span(),
                    {},
                    {},
                    empty_box,
                    false};
  for (std::size_t k = 0; k + edges_per_leaf < geometry.x.size(); ++k)
    geometry.box =
        merged(geometry.box, {{geometry.x[k], geometry.y[k]}, {geometry.x[k], geometry.y[k]}});
  return geometry;
}

}  // namespace sameside::build
