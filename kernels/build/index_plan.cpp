#include "build/index_plan.hpp"

#include <algorithm>

#include "sameside/saved.hpp"

namespace sameside::build {
namespace {

constexpr std::size_t fixed_bytes = 65536;

/// What brings the whole shape to 48 bytes a vertex, plus 64 KiB. If its rings are so tiny that
/// less than `least` is left, it may go up to `most_each` bytes a vertex.
std::size_t flat_budget(const BlockOptions& options, std::size_t held, std::size_t least,
                        std::size_t most_each) {
  const std::size_t vertices = options.vertex_count;
  const std::size_t total =
      std::clamp(held + least, 48 * vertices + fixed_bytes, most_each * vertices + fixed_bytes);
  return total - std::min(held, total);
}

IndexKind kind_for_polygon(std::size_t vertices, std::uint64_t points) {
  // Testing this many points against every edge costs about what a coarse index does.
  constexpr std::size_t points_for_coarse = 64;
  // Up to here, testing every edge costs about what a look-up does.
  constexpr std::size_t few_vertices = 5;
  if (points < points_for_coarse || vertices <= few_vertices) return IndexKind::none;
  // A fine index costs, for each vertex, what it saves on some tens of points.
  return points / 32 < std::max<std::size_t>(vertices, 1024) ? IndexKind::coarse : IndexKind::fine;
}

IndexKind kind_for_set(std::size_t vertices, std::uint64_t points) {
  constexpr std::size_t points_for_coarse = 32;
  if (points < points_for_coarse) return IndexKind::none;
  return points / 8 < vertices ? IndexKind::coarse : IndexKind::fine;
}

/// With c crossings, a point is tested against about 6 n / c^2 runs, and each crossing costs as
/// much to build as two such tests. The sum is least where c is the cube root of 6 n times the
/// points. A loop finds it, because the C library's roots differ between CPUs.
double coarse_crossings(double vertices, double points) {
  double crossings = 64;
  while (crossings * crossings * crossings < 6 * vertices * points) crossings *= 1.25;
  return std::min(crossings, vertices / 4 + 64);
}

IndexPlan plan_polygon(IndexKind kind, const BlockOptions& options, std::size_t held) {
  const auto vertices = static_cast<double>(options.vertex_count);
  const bool is_fine = kind == IndexKind::fine;
  const std::size_t bytes = flat_budget(options, held, 24 * options.vertex_count, 64);
  // A cell's own grid pays once some 16 points reach it. They are taken to be where the edges are.
  const auto coarse_runs = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
      4 * options.vertex_count / std::max<std::uint64_t>(options.expected_points, 1), 128,
      1 << 20));
  const auto points = static_cast<double>(options.expected_points);
  const bool is_automatic = options.index == static_cast<std::uint8_t>(IndexKind::automatic);
  // A fine index has two border crossings for each edge. A small polygon gets up to 4,096 more, for
  // as long as each saves its points more time than it takes to build.
  const double more_crossings =
      std::min({128 * vertices, 4096.0, is_automatic ? sqrt(points) : infinity});
  const double crossings =
      is_fine ? 2 * vertices + more_crossings : coarse_crossings(vertices, points);
  // Cutting a small polygon's tiles triples the time of its build, and saves about a twentieth of
  // a query's. So that is done only for a caller who asked for a fine index.
  const bool keeps_whole_tiles = is_automatic && vertices < 1024;
  return {.kind = kind,
          .max_bytes = bytes,
          // More than 32,768 tiles miss the first-level cache, which pays only for large polygons.
          .top_cells = std::clamp(static_cast<double>(bytes) / 16, 32768.0, 65535.0),
          .top_crossings = crossings,
          .top_share = 0.8,
          .has_tiles = true,
          .cell_crossings = keeps_whole_tiles ? 0 : crossings,
          .few_runs = is_fine ? 3U : coarse_runs,
          .many_runs = is_fine ? 24U : coarse_runs};
}

IndexPlan plan_set(IndexKind kind, const BlockOptions& options, std::size_t held) {
  const auto vertices = static_cast<double>(options.vertex_count);
  const bool is_fine = kind == IndexKind::fine;
  // Once the index outgrows the caches, each further level costs about the misses that it saves.
  const bool stays_in_cache = vertices < 0x1p19;
  return {.kind = kind,
          .max_bytes = flat_budget(options, held, 2 * sizeof(EdgeRun) * options.ring_count, 96),
          // A larger table no longer stays in the second-level cache.
          .top_cells = std::min(2 * vertices + 4096, 98304.0),
          .top_crossings = is_fine ? vertices + 1024 : vertices / 4 + 256,
          .top_share = 0.4,
          .few_runs = !is_fine         ? 32U
                      : stays_in_cache ? 12U
                                       : 6U,
          .many_runs = is_fine && !stays_in_cache ? 16U : 32U,
          .has_strips = is_fine,
          .thins_strips = is_fine && stays_in_cache};
}

/// A query of a mesh skips most of a cell's facets by their heights, and gains little from strips.
IndexPlan plan_mesh(IndexKind kind, const BlockOptions& options) {
  return {.kind = kind,
          .max_bytes = 64 * options.vertex_count + fixed_bytes,
          .top_cells = 2 * static_cast<double>(options.vertex_count) + 4096,
          .top_crossings = infinity,
          .top_share = 1.1,
          .few_runs = 32,
          .many_runs = 64};
}

}  // namespace

IndexPlan plan_index(const BlockOptions& options, std::size_t held_bytes) noexcept {
  const auto shape = static_cast<ShapeKind>(options.kind);
  auto kind = static_cast<IndexKind>(options.index);
  if (kind == IndexKind::automatic) {
    kind = (shape == ShapeKind::polygon ? kind_for_polygon : kind_for_set)(options.vertex_count,
                                                                           options.expected_points);
  }
  if (kind == IndexKind::none || options.vertex_count == 0) return {};
  IndexPlan plan = shape == ShapeKind::polygon       ? plan_polygon(kind, options, held_bytes)
                   : shape == ShapeKind::polygon_set ? plan_set(kind, options, held_bytes)
                                                     : plan_mesh(kind, options);
  // Every target must fit in an entry.
  plan.max_bytes = std::min<std::size_t>(plan.max_bytes, entry::max_target * sizeof(Entry));
  return plan;
}

}  // namespace sameside::build
