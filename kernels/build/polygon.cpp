#include "build/polygon.hpp"

#include <algorithm>
#include <cmath>

#include "build/grid_plan.hpp"

namespace sameside::build {
namespace {

/// The bytes that an index may take: what brings the whole polygon to 48 bytes a vertex, plus 64
/// KiB. A polygon of tiny rings would have too few left, so it may go up to 64 bytes a vertex.
std::size_t index_budget(const BuiltPolygon& polygon) {
  const std::size_t vertices = polygon.vertex_count;
  const std::size_t held = sizeof(BuiltPolygon) + polygon.rings.bytes();
  return std::clamp(held + 24 * vertices, 48 * vertices + 65536, 64 * vertices + 65536) - held;
}

IndexKind choose_index(std::size_t vertices, std::size_t points) {
  // Testing this many points against every edge costs about what a coarse index does.
  constexpr std::size_t points_for_coarse = 64;
  // Up to here, testing every edge costs about what a look-up does.
  constexpr std::size_t few_vertices = 5;
  if (points < points_for_coarse || vertices <= few_vertices) return IndexKind::none;
  // A fine index costs, for each vertex, what it saves on some tens of points.
  return points / 32 < std::max<std::size_t>(vertices, 1024) ? IndexKind::coarse : IndexKind::fine;
}

/// How often the edges should cross the borders of cells, which sets how fine the grid is.
double wanted_crossings(IndexKind kind, std::size_t vertices, std::size_t points) {
  const auto count = static_cast<double>(vertices);
  // Two for each edge. A small polygon gets up to 4,096 more, which its 64 KiB can hold.
  if (kind == IndexKind::fine) return 2 * count + std::min(128 * count, 4096.0);
  // With c crossings, a point is tested against about 6 count / c^2 runs, and each crossing costs
  // as much to build as two such tests. This c makes the sum least.
  const double balanced = std::cbrt(6 * count * static_cast<double>(points));
  return std::clamp(balanced, 64.0, count / 4 + 64);
}

}  // namespace

bool BuiltPolygon::fill(const RingsView& given, const BuildOptions& options) noexcept {
  vertex_count = given.vertex_count;
  ring_count = given.ring_count;
  if (!rings.copy_from(heap, given, options.edge_tree)) return false;
  if (!can_have_grid(given)) return true;

  index_kind = options.index == IndexKind::automatic
                   ? choose_index(vertex_count, options.expected_points)
                   : options.index;
  if (index_kind == IndexKind::none) return true;
  const double crossings = wanted_crossings(index_kind, vertex_count, options.expected_points);
  const Outcome outcome = build_cells(rings, crossings, index_budget(*this), cells);
  if (outcome == Outcome::over_budget) index_kind = IndexKind::none;
  return outcome != Outcome::out_of_memory;
}

}  // namespace sameside::build
