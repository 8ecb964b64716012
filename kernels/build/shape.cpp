#include "build/shape.hpp"

#include <algorithm>

#include "base/block.hpp"
#include "build/block_writer.hpp"
#include "build/face_tree_builder.hpp"
#include "build/index_builder.hpp"
#include "build/mesh_links.hpp"
#include "build/surface.hpp"
#include "build/tree_builder.hpp"
#include "math/edge_ranking.hpp"
#include "sameside/saved.hpp"

namespace sameside::build {
namespace {

/// A build of fewer vertices takes less time than waking a thread saves.
constexpr std::size_t vertices_worth_a_thread = 16384;

bool can_square_distances(const EdgesView& edges, const Box& box) {
  math::EdgeMagnitudes magnitudes;
  edges.for_each_edge(
      [&](std::uint32_t edge) { magnitudes.add(edges.tail(edge), edges.head(edge)); });
  return magnitudes.can_square_distances(
      std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}));
}

std::size_t empty_polygons(const SetView& set) {
  std::size_t count = 0;
  for (std::size_t k = 0; k < set.polygon_count; ++k)
    count += set.first_rings[k] == set.first_rings[k + 1] ? 1 : 0;
  return count;
}

Frame frame_of_facets(const Geometry& geometry) {
  const auto& [low, high] = geometry.box;
  return frame_for(
      {low.x, low.y, std::ranges::min(geometry.facets, {}, &Facet::lowest).lowest},
      {high.x, high.y, std::ranges::max(geometry.facets, {}, &Facet::highest).highest});
}

void write_run_heights(std::span<const Facet> facets, const IndexHeader& index, std::byte* block) {
  const std::span<const EdgeRun> runs = index.runs.in(block);
  const std::span<HeightRange> ranges = index.run_heights.to_write(block);
  for (std::size_t i = 0; i < index.run_heights.count; ++i)
    ranges[i] = HeightRange::round(i < runs.size() ? facets[runs[i].polygon] : Facet{});
}

bool has_empty_rim(const CellIndex& index) {
  const auto is_empty = [&](std::size_t cell) {
    return index.tiles.bytes != nullptr ? index.tiles.bytes[cell] == 0
                                        : index.entries[cell] == entry::none;
  };
  const std::size_t columns = index.top.columns(), last_row = index.top.last_row * columns;
  bool empty = true;
  for (std::size_t column = 0; column < columns; ++column)
    empty = empty && is_empty(column) && is_empty(last_row + column);
  for (std::size_t row = 0; row < last_row; row += columns)
    empty = empty && is_empty(row) && is_empty(row + columns - 1);
  return empty;
}

/// The view of a planar block. If that has an index, the view points at `cells`.
SetView open_set(const std::byte* start, CellIndex& cells) {
  const auto [header, index] = load_unaligned<BlockHeaders>(start);
  SetView set = geometry_of(header, start).set();
  set.edges.box = index.box;
  set.edges.nodes = or_null(index.tree.in(start));
  set.edges.can_square_distances = index.can_square_distances != 0;
  if (static_cast<IndexKind>(index.index_kind) == IndexKind::none) return set;

  constexpr std::size_t second_level_cache = std::size_t{512} * 1024;
  cells = {index.top,
           {or_null(index.tiles.in(start)), index.tile_ranks.in(start).data(), index.tile_x_depth,
            index.tile_y_depth},
           index.entries.in(start).data(),
           or_null(index.grids.in(start)),
           {index.runs.in(start).data(), set.edges.x, set.edges.y, set.non_zero,
            header.x.count * sizeof(V2) > second_level_cache},
           false};
  cells.has_empty_rim = has_empty_rim(cells);
  set.index = &cells;
  return set;
}

}  // namespace

SetView Geometry::set() const noexcept {
  const auto pieces = [](std::span<const std::uint32_t> offsets) {
    return offsets.empty() ? 0 : offsets.size() - 1;
  };
  return {nullptr,
          {x.data(), y.data(), ring_offsets.data(), pieces(ring_offsets), nullptr, false, box},
          first_rings.data(),
          pieces(first_rings),
          options.fill_rule == static_cast<std::uint8_t>(FillRule::non_zero)};
}

RingsView Geometry::rings() const noexcept {
  const SetView view = set();
  return {.x = std::as_bytes(x).data(),
          .y = std::as_bytes(y).data(),
          .x_stride = sizeof(double),
          .y_stride = sizeof(double),
          .vertex_count = ring_offsets.empty() ? 0 : ring_offsets.back(),
          .offsets = std::as_bytes(ring_offsets).data(),
          .ring_count = view.edges.ring_count,
          .has_wide_offsets = false,
          .has_float_vertices = false,
          .fits_float = fits_float,
          .non_zero = view.non_zero,
          .box = box};
}

Geometry geometry_of(const BlockHeader& header, const std::byte* block) noexcept {
  return {header.options,
          header.x.in(block),
          header.y.in(block),
          header.ring_offsets.in(block),
          header.first_rings.in(block),
          header.facets.in(block),
          header.metadata.in(block)};
}

FaceTree face_tree_of(const IndexHeader& index, const std::byte* block,
                      std::size_t count) noexcept {
  if (index.face_tree.count == 0) return {nullptr, nullptr, static_cast<std::uint32_t>(count), {}};
  return {index.face_tree.in(block).data(), index.face_corners.in(block).data(),
          static_cast<std::uint32_t>(count), index.frame};
}

SolidView solid_view(const Geometry& geometry, const IndexHeader& index,
                     const std::byte* block) noexcept {
  return {geometry.x.data(),
          geometry.ring_offsets.data(),
          or_null(geometry.first_rings),
          geometry.options.face_count,
          face_tree_of(index, block, geometry.options.ring_count),
          index.voxel_grid,
          index.voxels.count == 0 ? nullptr : index.voxels.in(block).data()};
}

void Shape::open(std::span<const std::byte> bytes) noexcept {
  const std::byte* const start = bytes.data();
  const auto [header, index] = load_unaligned<BlockHeaders>(start);
  block = bytes;
  geometry = geometry_of(header, start);
  if (geometry.is_solid()) {
    solid = solid_view(geometry, index, start);
    open_edge = index.open_edge;
    return;
  }
  geometry.box = index.box;
  geometry.fits_float = index.fits_float != 0;
  rings = geometry.rings();
  index_kind = static_cast<IndexKind>(index.index_kind);
  if (!is_planar()) {
    set = geometry.set();
    surface = surface_view(geometry, index, start);
    if (index.chart.count == 0) return;
    chart = open_set(index.chart.in(start).data(), cells);
    surface.chart = &chart;
    return;
  }
  set = open_set(start, cells);
  mesh = {&set,
          geometry.facets.data(),
          index.run_heights.in(start).data(),
          index.links.in(start).data(),
          index.first_facets.in(start).data(),
          index.first_facets.count,
          face_tree_of(index, start, geometry.facets.size()),
          or_null(index.slot_facets.in(start))};
}

bool build_block(const Geometry& geometry, const Heap& heap, Workers workers,
                 HeapArray<std::byte>& memory) noexcept {
  SAMESIDE_ASSERT(!geometry.is_solid());
  if (geometry.surface() != Surface::plane)
    return build_surface_block(geometry, heap, workers, memory);
  LockedHeap locked(heap);
  const Heap scratch = locked.heap();
  const SetView set = geometry.set();
  const std::size_t most_workers = geometry.x.size() / vertices_worth_a_thread + 1;
  BlockHeaders headers = headers_for(geometry);

  TreeBuilder tree;
  const MeshView mesh{&set, geometry.facets.data()};
  FaceTreeBuilder faces([&](std::uint32_t facet) { return mesh.triangle(facet); });
  if (geometry.options.edge_tree != 0 &&
      !(geometry.facets.empty() ? tree.list_leaves(scratch, set.edges)
                                : faces.build(scratch, mesh.facet_count(),
                                              frame_of_facets(geometry), workers, headers.index)))
    return false;
  headers.index.slot_facets.count = faces.order().size();
  headers.index.tree.count = tree.node_count();
  headers.index.links.count = geometry.facets.size();
  // There may be any number of faces that have no facet.
  headers.index.first_facets.count =
      std::min<std::uint64_t>(geometry.options.face_count, geometry.facets.size());
  place_sections(headers);
  // The index's own sections may need this much padding. The bound on memory leaves out the
  // metadata and the offsets of empty polygons, of which there may be any amount, and a mesh's
  // floats.
  constexpr std::size_t padding = 6 * Section<std::byte>::alignment;
  const std::size_t held = block_start + headers.block.size + padding -
                           padded(geometry.metadata.size()) -
                           headers.index.face_corners.count * sizeof(float) -
                           empty_polygons(set) * sizeof(std::uint32_t);
  IndexBuilder index(scratch, set, plan_index(geometry.options, held));
  bool has_top = false;
  for_each_task(workers, 2, most_workers, [&](std::size_t task) {
    if (task == 0) {
      has_top = index.lay_top();
    } else {
      tree.group_at_root();
      headers.index.can_square_distances = can_square_distances(set.edges, geometry.box) ? 1 : 0;
    }
  });
  if (!has_top || !index.write_batches(workers, headers.index)) return false;
  if (!geometry.facets.empty() && headers.index.runs.count > 0)
    headers.index.run_heights.count = headers.index.runs.count + block_step;
  place_sections(headers);

  if (!memory.allocate(heap, block_start + headers.block.size)) return false;
  std::byte* const block = memory.data() + block_start;
  write_geometry(geometry, headers, block, workers, most_workers);
  index.copy_to(block, headers.index, workers);
  write_run_heights(geometry.facets, headers.index, block);
  tree.write(headers.index.tree.to_write(block).data(), workers);
  faces.write(headers.index, block,
              [&](std::uint32_t slot) { return mesh.triangle(faces.order()[slot]); });
  std::ranges::copy(faces.order(), headers.index.slot_facets.to_write(block).begin());
  if (!geometry.facets.empty() &&
      !link_facets(scratch, mesh, headers.index.links.to_write(block).data(),
                   headers.index.first_facets.to_write(block)))
    return false;
  write_checksum({block, headers.block.size}, workers);
  return true;
}

}  // namespace sameside::build
