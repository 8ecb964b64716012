// Offsets here are real numbers from 0 to 256 across the cell. A query cuts its own down to a whole
// number, after an error of at most 2^-9. An offset of a vertex is used only up to 2^30, so that it
// and the clipped ends of its edges err by less than 2^-18. The weights of a height add up to 127,
// so `margin` covers all these errors four times over.
#include "build/strip_fit.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <utility>

#include "base/pair.hpp"
#include "base/region_code.hpp"
#include "math/crossing.hpp"

namespace sameside::build {
namespace {

constexpr double cell_width = 256, margin = 1, max_offset = 0x1p30;

double distance_from_middle(Pair offset) {
  const Pair distance = abs(offset - cell_width / 2);
  return max(distance[0], distance[1]);
}

/// Cuts a segment down to the cell and a little more. False if nothing is left.
bool clip(Pair& tail, Pair& head) {
  constexpr double overhang = 0x1p-4;
  const Pair step = head - tail;
  // A tiny step in place of a zero one leaves no division by zero, and moves no end that matters.
  const Pair per_step = 1 / (abs(step) > 0x1p-100 ? step : Pair{0x1p-100, 0x1p-100});
  const Pair at_low = (-overhang - tail) * per_step,
             at_high = (cell_width + overhang - tail) * per_step;
  const Pair first = min(at_low, at_high), last = max(at_low, at_high);
  const double enters = max(max(first[0], first[1]), 0), leaves = min(min(last[0], last[1]), 1);
  head = tail + step * leaves;
  tail = tail + step * enters;
  return enters <= leaves;
}

int weight_of_v(int a) { return Strip::weight_sum - std::abs(a); }
int least_height(int a) { return std::min(a, 0) * 255 >> 8; }
int greatest_height(int a) { return (std::max(a, 0) + weight_of_v(a)) * 255 >> 8; }

std::int8_t height_of(double weighted_sum) {
  // Shifted to be positive, so that the conversion rounds down.
  const double shifted = std::clamp(weighted_sum / 256 + 128, 0.0, 255.0);
  return static_cast<std::int8_t>(static_cast<int>(shifted) - 128);
}

/// The greatest double below a finite one or +infinity.
double double_below(double value) {
  if (value == 0) return -DBL_TRUE_MIN;
  return std::bit_cast<double>(std::bit_cast<std::int64_t>(value) + (value > 0 ? -1 : 1));
}

}  // namespace

Strip fit_strip(const EdgesView& edges, Chains chains, const Cell& cell) noexcept {
  constexpr std::size_t capacity = 256;
  const Pair scale{cell.x.grid.scale, cell.y.grid.scale};
  const Pair start{cell.x.scaled_start(0), cell.y.scaled_start(0)};
  const Pair factor = cell_width / Pair{cell.x.width, cell.y.width};
  const auto offset_of = [=](V2 vertex) { return (as_pair(vertex) * scale - start) * factor; };
  Pair corners[capacity];
  std::size_t count = 0;
  // The strip runs along the longest chord of a chain.
  V2 chord{1, 0};
  double chord_length = 0;
  for (const Chain& chain : chains) {
    if (chain.count == 0) continue;
    if (count + 2 * std::size_t{chain.count} > capacity) return whole_cell;
    const std::size_t first = count;
    Pair tail = offset_of(edges.vertex(chain.first));
    double tail_distance = distance_from_middle(tail);
    for (std::uint32_t edge = chain.first; edge < chain.end(); ++edge) {
      const Pair head = offset_of(edges.head(edge));
      const double head_distance = distance_from_middle(head);
      const double farther = max(tail_distance, head_distance);
      if (farther > max_offset) return whole_cell;
      corners[count] = tail;
      corners[count + 1] = head;
      if (farther <= cell_width / 2 || clip(corners[count], corners[count + 1])) count += 2;
      tail = head;
      tail_distance = head_distance;
    }
    if (count == first) continue;
    const V2 own = as_point(corners[count - 1] - corners[first]);
    if (const double length = abs(own.x) + abs(own.y); length > max(chord_length, 1)) {
      chord = own;
      chord_length = length;
    }
  }
  // The normal of the chord, turned so that it points up.
  const double slope = (chord.x < 0 ? chord.y : -chord.y) / max(chord_length, 1);
  const int a = static_cast<int>(slope * Strip::weight_sum + 128.5) - 128, b = weight_of_v(a);
  double least = infinity, greatest = -infinity;
  for (const Pair& corner : std::span(corners, count)) {
    const double weighted_sum = a * corner[0] + b * corner[1];
    least = min(least, weighted_sum);
    greatest = max(greatest, weighted_sum);
  }
  // With no corner, `low` is above every height. Cutting down an offset takes up to one weight off.
  return {static_cast<std::int8_t>(a), height_of(least - (std::max(a, 0) + b) - margin),
          count == 0 ? std::int8_t{INT8_MAX} : height_of(greatest - std::min(a, 0) + margin)};
}

int thickness_of(Strip strip) noexcept {
  return std::min<int>(strip.high, greatest_height(strip.a)) -
         std::max<int>(strip.low, least_height(strip.a)) + 1;
}

std::size_t polygons_beside(const EdgesView& edges, Chains chains, const Box& cell, bool non_zero,
                            Strip strip, std::uint32_t side, Chain* polygons) noexcept {
  const bool is_above = side == Strip::above;
  if (is_above ? strip.high >= greatest_height(strip.a) : strip.low <= least_height(strip.a))
    return 0;
  // No edge parts the points on one side, so any of them can be tested for all. If any is there,
  // the corner that is farthest in that direction is too.
  const V2 p{(strip.a > 0) == is_above ? double_below(cell.high.x) : max(cell.low.x, -DBL_MAX),
             is_above ? double_below(cell.high.y) : max(cell.low.y, -DBL_MAX)};
  const auto flagged_and_above = [&](std::uint32_t vertex) {
    return is_right_in_row(edges.vertex(vertex), cell) && edges.y[vertex] > p.y ? 1 : 0;
  };
  std::size_t count = 0;
  std::int32_t winding = 0;
  for (std::size_t k = 0; k < chains.size(); ++k) {
    const Chain& chain = chains[k];
    winding += chain.base + flagged_and_above(chain.first) - flagged_and_above(chain.end());
    for (std::uint32_t edge = chain.first; edge < chain.end(); ++edge) {
      const V2 tail = edges.tail(edge), head = edges.head(edge);
      if ((tail.y > p.y) == (head.y > p.y) || p.x > max(tail.x, head.x)) continue;
      winding += p.x < min(tail.x, head.x) ? (head.y > p.y ? 1 : -1)
                                           : math::crossing_at_height(tail, head, p).winding;
    }
    if (k + 1 < chains.size() && chains[k + 1].polygon == chain.polygon) continue;
    if ((std::exchange(winding, 0) & region_code::winding_mask(non_zero)) != 0)
      polygons[count++] = {chain.polygon, 0, 0, 1};
  }
  return count;
}

}  // namespace sameside::build
