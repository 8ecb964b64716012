#include "sameside/polygon.hpp"

#include <algorithm>
#include <cmath>

#include "api/checks.hpp"
#include "api/shapes.hpp"
#include "index/grid_plan.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

using detail::PolygonData;

/// What an index may take: as much as brings the polygon to 48 bytes a vertex and 64 KiB. Tiny
/// rings leave too little of that, so there it may go up to 64.
std::size_t index_budget(const PolygonData& data) {
  const std::size_t vertices = data.vertex_count;
  const std::size_t held = sizeof(PolygonData) + data.rings.bytes();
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

double wanted_crossings(IndexKind kind, std::size_t vertices, std::size_t points) {
  const auto count = static_cast<double>(vertices);
  if (kind == IndexKind::fine) return 2 * count + std::min(128 * count, 4096.0);
  // With c crossings a point takes about 6 count / c^2 run tests, and a crossing costs two to
  // build.
  const double balanced = std::cbrt(6 * count * static_cast<double>(points));
  return std::clamp(balanced, 64.0, count / 4 + 64);
}

[[gnu::noinline]] bool fill(PolygonData& data, const RingsView& rings,
                            const BuildOptions& options) {
  data.vertex_count = rings.vertex_count;
  data.ring_count = rings.ring_count;
  if (!data.rings.copy_from(data.heap, rings, options.edge_tree)) return false;
  if (!index::has_even_grid(rings)) return true;

  const std::size_t vertices = rings.vertex_count;
  data.index_kind = options.index == IndexKind::automatic
                        ? choose_index(vertices, options.expected_points)
                        : options.index;
  if (data.index_kind == IndexKind::none) return true;
  const index::Outcome outcome = index::build_cells(
      data.rings, wanted_crossings(data.index_kind, vertices, options.expected_points),
      index_budget(data), data.cells);
  if (outcome == index::Outcome::over_budget) data.index_kind = IndexKind::none;
  return outcome != index::Outcome::out_of_memory;
}

Result<Polygon> build_polygon(const Rings& rings, const BuildOptions& options) {
  SAMESIDE_TRY(api::check_build(rings, 0, options));
  const Result<RingsView> view = api::check_rings(rings);
  SAMESIDE_TRY(view);

  Polygon polygon;
  PolygonData* data = detail::PolygonAccess::allocate(polygon, options.allocator);
  const runtime::StandardFloatMode mode;
  if (data == nullptr || !fill(*data, *view, options)) return api::out_of_memory;
  return polygon;
}

}  // namespace

Result<Polygon> Polygon::build(const Points2<float>& vertices, Offsets ring_offsets,
                               const BuildOptions& options) noexcept {
  return build_polygon(rings(vertices, ring_offsets, options.fill_rule), options);
}
Result<Polygon> Polygon::build(const Points2<double>& vertices, Offsets ring_offsets,
                               const BuildOptions& options) noexcept {
  return build_polygon(rings(vertices, ring_offsets, options.fill_rule), options);
}
Result<Polygon> Polygon::build(const Points2<float>& vertices,
                               const BuildOptions& options) noexcept {
  return build_polygon(ring(vertices, options.fill_rule), options);
}
Result<Polygon> Polygon::build(const Points2<double>& vertices,
                               const BuildOptions& options) noexcept {
  return build_polygon(ring(vertices, options.fill_rule), options);
}

SAMESIDE_DEFINE_OWNERSHIP(Polygon)

std::size_t Polygon::vertex_count() const noexcept { return detail::data_of(*this).vertex_count; }
std::size_t Polygon::ring_count() const noexcept { return detail::data_of(*this).ring_count; }
FillRule Polygon::fill_rule() const noexcept {
  return detail::data_of(*this).rings.view.non_zero ? FillRule::non_zero : FillRule::even_odd;
}
IndexKind Polygon::index_kind() const noexcept { return detail::data_of(*this).index_kind; }
std::size_t Polygon::memory_bytes() const noexcept {
  return data_ == nullptr ? 0 : sizeof(PolygonData) + data_->rings.bytes() + data_->cells.bytes();
}

}  // namespace sameside
