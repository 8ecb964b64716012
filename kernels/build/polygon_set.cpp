#include "build/polygon_set.hpp"

#include "build/given_rings.hpp"

namespace sameside::build {
namespace {

/// The memory that a set may hold, its vertices included, besides an offset for each polygon.
constexpr std::size_t max_bytes_per_vertex = 96;
constexpr std::size_t max_fixed_bytes = 65536;

IndexKind choose_index(std::size_t vertices, const BuildOptions& options) {
  if (vertices == 0) return IndexKind::none;
  if (options.index != IndexKind::automatic) return options.index;
  // Testing this many points against every edge costs about what a coarse index does.
  constexpr std::size_t points_for_coarse = 32;
  if (options.expected_points < points_for_coarse) return IndexKind::none;
  return options.expected_points / 8 < vertices ? IndexKind::coarse : IndexKind::fine;
}

}  // namespace

bool BuiltSet::fill(const RingsView& given, const Offsets& polygon_offsets,
                    const BuildOptions& options, double expected_edges_per_run) noexcept {
  const std::size_t polygons = piece_count(polygon_offsets);
  if (!rings.copy_from(heap, given, options.edge_tree) || !first_rings.allocate(heap, polygons + 1))
    return false;
  // Empty rings were dropped from the copy.
  std::uint32_t kept = first_rings[0] = 0;
  for (std::size_t polygon = 0, ring = 0; polygon < polygons; ++polygon) {
    const auto end = static_cast<std::size_t>(polygon_offsets[polygon + 1] - polygon_offsets[0]);
    for (; ring < end; ++ring) kept += given.ring_start(ring) < given.ring_start(ring + 1) ? 1 : 0;
    first_rings[polygon + 1] = kept;
  }
  view = {nullptr, rings.edges, first_rings.data(), polygons, given.non_zero};
  vertex_count = given.vertex_count;
  index_kind = choose_index(vertex_count, options);
  if (index_kind == IndexKind::none) return true;

  const std::size_t max_bytes =
      max_bytes_per_vertex * vertex_count + max_fixed_bytes - sizeof(BuiltSet) - rings.bytes();
  // The plan is an estimate, so even a fine index aims at less than it may take.
  const double share = index_kind == IndexKind::fine ? 0.85 : 0.25;
  if (!build_set_cells(rings, view, expected_edges_per_run * share * static_cast<double>(max_bytes),
                       max_bytes, cells))
    return false;
  view.index = &cells.view;
  return true;
}

}  // namespace sameside::build
