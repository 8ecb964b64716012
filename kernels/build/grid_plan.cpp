#include "build/grid_plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "base/numbers.hpp"
#include "base/pair.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

/// Half a box's width and height, which cannot overflow.
V2 half_extent(const Box& box) { return box.high * 0.5 - box.low * 0.5; }

/// What the chains do within a box.
struct Survey {
  /// The box of the vertices that are in it, and how many those are.
  Box inner = empty_box;
  std::size_t inner_count = 0;
  /// The box of all vertices, once each is moved to the nearest point of the box.
  Box clamped = empty_box;
  std::size_t count = 0;
  /// Half of how far the edges then run along each axis.
  V2 half_travel{0, 0};
};

Survey survey(const EdgesView& edges, Chains chains, const Box& box) {
  const Pair low = as_pair(box.low), high = as_pair(box.high);
  Pair inner_low = as_pair(empty_box.low), inner_high = as_pair(empty_box.high);
  Pair outer_low = inner_low, outer_high = inner_high, travel{};
  std::size_t count = 0, outer_count = 0;
  for (std::size_t k = 0; k < chains.size(); ++k) {
    // A cell's chains may be from all over the shape, so their vertices are fetched ahead.
    const Chain &chain = chains[k], &later = chains[std::min(k + 6, chains.size() - 1)];
    for (const double* axis : {edges.x, edges.y}) {
      __builtin_prefetch(axis + later.first);
      __builtin_prefetch(axis + later.first + later.count / 2);
      __builtin_prefetch(axis + later.end());
    }
    if (chain.count == 0) continue;
    count += chain.count + 1;
    Pair before = min(max(as_pair(edges.vertex(chain.first)), low), high) * 0.5;
    for (std::uint32_t i = chain.first; i <= chain.end(); ++i) {
      const Pair vertex = as_pair(edges.vertex(i)), moved = min(max(vertex, low), high);
      if (const auto is_moved = moved != vertex; (is_moved[0] | is_moved[1]) != 0) {
        outer_low = min(outer_low, moved);
        outer_high = max(outer_high, moved);
        ++outer_count;
      } else {
        inner_low = min(inner_low, moved);
        inner_high = max(inner_high, moved);
      }
      travel += abs(moved * 0.5 - std::exchange(before, moved * 0.5));
    }
  }
  const Box inner{as_point(inner_low), as_point(inner_high)};
  return {inner, count - outer_count, merged(inner, {as_point(outer_low), as_point(outer_high)}),
          count, as_point(travel)};
}

/// The middle three quarters of the vertices on each axis, judged from a sample.
Box core_of(const EdgesView& edges, Chains chains, std::size_t vertex_count) {
  constexpr std::size_t size = 32, left_out = size / 8;
  double x[size] = {}, y[size] = {};
  std::size_t taken = 0, passed = 0;
  for (const Chain& chain : chains) {
    if (chain.count == 0) continue;
    for (; taken < size; ++taken) {
      // One from each 32nd of the vertices. Equal steps could hit the same corner of every ring.
      const std::uint64_t fraction = (taken + 1) * (taken + 1) * 40503 % 65536;
      const std::size_t wanted =
          (taken * 65536 + fraction) * vertex_count / (size * 65536) - passed;
      if (wanted > chain.count) break;
      // Adding zero turns -0 into 0, so that every sort gives the same bits.
      x[taken] = edges.x[chain.first + wanted] + 0.0;
      y[taken] = edges.y[chain.first + wanted] + 0.0;
    }
    passed += chain.count + 1;
  }
  std::ranges::sort(x);
  std::ranges::sort(y);
  return {{x[left_out], y[left_out]}, {x[size - 1 - left_out], y[size - 1 - left_out]}};
}

/// How many times larger one box is than another that it holds.
double area_ratio(const Box& outer, const Box& inner) {
  const auto ratio = [](double large, double small) { return large == small ? 1 : large / small; };
  const V2 large = half_extent(outer), small = half_extent(inner);
  return ratio(large.x, small.x) * ratio(large.y, small.y);
}

/// Leaves out the vertices that are far from the bulk, if that shrinks the box enough. They must be
/// very few, or else beyond a gap: the rim would cut a dense part into slivers.
Survey without_outliers(const EdgesView& edges, Chains chains, const Survey& all) {
  constexpr double least_gain = 2;
  const Box core = core_of(edges, chains, all.count);
  const auto widened = [&](double widths) {
    const V2 reach = half_extent(core) * (2 * widths);
    return Box{formula::upper(core.low - reach, all.inner.low),
               formula::lower(core.high + reach, all.inner.high)};
  };
  for (const double widths : {1, 2, 4, 8}) {
    const Box fence = widened(widths), before_gap = widened(0.75 * widths);
    if (before_gap.low.x > before_gap.high.x || before_gap.low.y > before_gap.high.y ||
        area_ratio(all.inner, fence) < 1.5)
      break;
    const Survey bulk = survey(edges, chains, fence);
    const bool has_gap = formula::in_box(bulk.inner.low, before_gap.low, before_gap.high) &&
                         formula::in_box(bulk.inner.high, before_gap.low, before_gap.high);
    if (all.inner_count - bulk.inner_count < all.inner_count / (has_gap ? 2 : 32))
      return area_ratio(all.inner, bulk.inner) > least_gain ? bulk : all;
  }
  return all;
}

/// The power of two at or below a number. The range keeps `CellAxis::border` from underflowing.
double scale_below(double value) {
  constexpr std::uint64_t exponent_bits = 0x7ff0000000000000;
  const double normal = std::clamp(value, 0x1p-1022, 0x1p980);
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(normal) & exponent_bits);
}

/// The slots along one axis of a box.
struct AxisPlan {
  double low, high, scale;

  AxisPlan(double from, double to)
      : low(from), high(to), scale(min(scale_below(0.5 / (to / 2 - from / 2)), greatest_scale())) {}

  /// No slot is narrower than the gap between neighbouring doubles.
  [[nodiscard]] double greatest_scale() const {
    return scale_below(0x1p52 / max(abs(low), abs(high)));
  }
  [[nodiscard]] double inner_slots() const { return high * scale - low * scale + 1; }
  /// With the rim, and one more where the box starts late in a slot.
  [[nodiscard]] double most_slots() const { return inner_slots() + 3; }
  [[nodiscard]] bool can_halve() const {
    return low < high && scale < greatest_scale() && 2 * most_slots() < UINT16_MAX;
  }
  [[nodiscard]] GridAxis axis() const {
    GridAxis axis{scale, GridAxis::bias + 1 - std::floor(low * scale), 0};
    axis.last_slot = static_cast<std::int32_t>(axis.position(high)) + 1;
    return axis;
  }
};

}  // namespace

GridPlan::GridPlan(const EdgesView& edges, Chains chains, const Box& cell) noexcept {
  // A small cell's outliers cost less than the search for them.
  constexpr std::size_t worth_a_search = 128;
  Survey found = survey(edges, chains, cell);
  // Where most edges only pass through, the grid must cover them and not just the vertices.
  const bool fits_vertices = 2 * found.inner_count > found.count;
  if (fits_vertices && found.count >= worth_a_search)
    found = without_outliers(edges, chains, found);
  box_ = fits_vertices ? found.inner : found.clamped;
  for (const Chain& chain : chains) runs_ += chain.count > 0 ? chain.runs() : 0;
  const auto spans = [&](double travel, double extent) {
    return extent == 0 ? 1 : std::clamp(travel / extent, 1.0, static_cast<double>(found.count));
  };
  const V2 extent = half_extent(box_);
  spans_ = {spans(found.half_travel.x, extent.x), spans(found.half_travel.y, extent.y)};
}

Grid GridPlan::finest(const GridLimits& limits) const noexcept {
  AxisPlan x(box_.low.x, box_.high.x), y(box_.low.y, box_.high.y);
  for (;;) {
    const V2 crossed = crossings({{x.scale, y.scale}, {}, 0, 0, 0});
    const bool across_x = x.can_halve() && (crossed.x < crossed.y || !y.can_halve());
    AxisPlan& halved = across_x ? x : y;
    const bool is_crowded =
        runs_ + sum(crossed) > limits.few_runs * x.inner_slots() * y.inner_slots();
    if (!halved.can_halve() || sum(crossed) + (across_x ? crossed.x : crossed.y) >
                                   (is_crowded ? limits.crossings_if_crowded : limits.crossings))
      break;
    halved.scale *= 2;
    if (x.most_slots() * y.most_slots() <= limits.cells) continue;
    halved.scale /= 2;
    break;
  }
  const GridAxis columns = x.axis(), rows = y.axis();
  return {{columns.scale, rows.scale},
          {columns.shift, rows.shift},
          static_cast<std::uint16_t>(columns.last_slot),
          static_cast<std::uint16_t>(rows.last_slot),
          0};
}

V2 GridPlan::crossings(const Grid& grid) const noexcept {
  const V2 extent = half_extent(box_);
  return {extent.x * grid.scale.x * 2 * spans_.x, extent.y * grid.scale.y * 2 * spans_.y};
}

}  // namespace sameside::build
