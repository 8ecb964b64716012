#include "build/surface.hpp"

#include <algorithm>

#include "base/region_code.hpp"
#include "build/block_writer.hpp"
#include "build/chart.hpp"
#include "build/face_tree_builder.hpp"
#include "build/index_plan.hpp"
#include "build/solid.hpp"
#include "math/metres.hpp"

namespace sameside::build {
namespace {

constexpr std::size_t most_tree_items = std::size_t{1} << 28;

bool build_edge_tree(const Heap& heap, std::span<const SurfaceEdge> edges, bool is_sphere,
                     Workers workers, SpaceTreeBuilder& tree) {
  HeapArray<FloatBox> boxes;
  if (edges.size() > most_tree_items || !boxes.allocate(heap, edges.size())) return false;
  for (std::size_t k = 0; k < edges.size(); ++k) {
    const auto [low, high] = math::box_of(edges[k].way(), is_sphere);
    boxes[k] = {as_floats(V3{low.x, low.y, 0} * SurfaceView::box_scale),
                as_floats(V3{high.x, high.y, 0} * SurfaceView::box_scale)};
  }
  return tree.build(heap, boxes.span(), workers);
}

struct Borders {
  bool list(const Heap& heap, std::span<const SurfaceEdge> edges, bool is_sphere) {
    for (std::uint32_t edge = 0; edge < edges.size(); ++edge) {
      if (edges[edge].is_border == 0) continue;
      const math::GlobeCurve curve(edges[edge].way(), is_sphere);
      if (pieces.size() + curve.piece_count() > most_tree_items ||
          !pieces.make_room(heap, curve.piece_count()) ||
          !hulls.make_room(heap, curve.piece_count()))
        return false;
      for (std::uint32_t piece = 0; piece < curve.piece_count(); ++piece) {
        pieces.push({edge, piece});
        const auto [a, b, c] = hulls.push(curve.hull_of(piece));
        low = formula::lower(formula::lower(low, a), formula::lower(b, c));
        high = formula::upper(formula::upper(high, a), formula::upper(b, c));
      }
    }
    return true;
  }
  /// With this margin, floats can square the distance to any point of the globe.
  [[nodiscard]] Frame frame() const {
    return frame_for(low - V3{50, 50, 50}, high + V3{50, 50, 50});
  }

  GrowingArray<BorderPiece> pieces;
  GrowingArray<Triangle> hulls;
  V3 low{infinity, infinity, infinity}, high = low * -1.0;
};

bool build_chart(const Chart& chart, const BlockOptions& given, IndexKind kind, const Heap& heap,
                 Workers workers, HeapArray<std::byte>& memory) {
  Geometry geometry = chart.geometry();
  const std::size_t rings = geometry.ring_offsets.size() - 1;
  geometry.options = {.kind = chart.band_polygons().empty()
                                  ? given.kind
                                  : static_cast<std::uint8_t>(ShapeKind::polygon_set),
                      .fill_rule = given.fill_rule,
                      .index = static_cast<std::uint8_t>(kind),
                      .up = 0,
                      .edge_tree = 0,
                      .surface = 0,
                      .unused = 0,
                      .expected_points = given.expected_points,
                      .vertex_count = geometry.ring_offsets.back() - rings,
                      .ring_count = rings,
                      .face_count = 0};
  return build_block(geometry, heap, workers, memory);
}

void write_tiles(std::span<const Entry> top, Entry polygon, std::span<std::uint8_t> tiles) {
  for (std::size_t k = 0; k < tiles.size(); ++k) {
    const Entry own = k + 3 < tiles.size() ? top[k] : entry::none;
    tiles[k] = own == entry::none ? 0 : own == polygon ? region_code::filled : Tiles::marked;
  }
}

}  // namespace

VertexFault first_bad_vertex(const RingsView& rings, Surface surface) noexcept {
  for (std::size_t ring = 0; ring < rings.ring_count && surface != Surface::plane; ++ring) {
    for (std::size_t first = rings.ring_start(ring), end = rings.ring_start(ring + 1), k = first;
         k < end; ++k) {
      const V2 tail = rings.vertex(k), head = rings.vertex(k + 1 < end ? k + 1 : first);
      if (abs(tail.y) > 90)
        return {"a latitude is past 90 degrees; x is the longitude, and y the latitude", k};
      const auto vector = [](V2 p) {
        return math::unit_vector({math::wrapped_longitude(p.x), p.y});
      };
      if (surface == Surface::sphere && abs(tail.y + head.y) < 0x1p-20 &&
          math::are_antipodes(vector(tail), vector(head)))
        return {
            "an edge joins antipodes, so no one great circle is meant; add a vertex between them",
            k};
    }
  }
  return {nullptr, 0};
}

bool build_surface_block(const Geometry& geometry, const Heap& heap, Workers workers,
                         HeapArray<std::byte>& memory) noexcept {
  LockedHeap locked(heap);
  const Heap scratch = locked.heap();
  const bool is_sphere = geometry.surface() == Surface::sphere;
  BlockHeaders headers = headers_for(geometry);
  IndexHeader& index = headers.index;
  SurfaceEdges shape;
  if (!shape.list(scratch, geometry.set(), is_sphere)) return false;

  const IndexKind kind = plan_index(geometry.options, 0).kind;
  index.index_kind = static_cast<std::uint8_t>(kind);
  Chart chart(scratch, geometry);
  HeapArray<std::byte> chart_memory;
  std::span<const std::byte> chart_block;
  std::span<const Entry> top;
  if (kind != IndexKind::none) {
    if (!chart.draw(shape) ||
        !build_chart(chart, geometry.options, kind, scratch, workers, chart_memory))
      return false;
    chart_block = chart_memory.span().subspan(block_start);
    const IndexHeader own = load_unaligned<BlockHeaders>(chart_block.data()).index;
    top = own.entries.in(chart_block.data());
    if (geometry.options.kind == static_cast<std::uint8_t>(ShapeKind::polygon) &&
        !chart.band_polygons().empty() && !top.empty())
      index.tiles.count = own.top.cell_count() + 3;
  }

  SpaceTreeBuilder edge_tree;
  Borders borders;
  FaceTreeBuilder border_tree([&](std::uint32_t piece) { return borders.hulls[piece]; });
  if (geometry.options.edge_tree != 0 && !borders.list(scratch, shape.edges.span(), is_sphere))
    return false;
  if (borders.pieces.size() > 0 &&
      !border_tree.build(scratch, static_cast<std::uint32_t>(borders.pieces.size()),
                         borders.frame(), workers, index))
    return false;
  // The points in bands need this tree too.
  if (shape.edges.size() > 0 &&
      (geometry.options.edge_tree != 0 || !chart.band_polygons().empty())) {
    if (!build_edge_tree(scratch, shape.edges.span(), is_sphere, workers, edge_tree)) return false;
    index.edge_nodes.count = edge_tree.node_count();
  }
  const auto for_each_copy = [&](auto visit) {
    visit(chart_block, index.chart);
    visit(chart.band_polygons(), index.band_polygons);
    visit(shape.polygons.span(), index.surface_polygons);
    visit(shape.edges.span(), index.surface_edges);
    visit(edge_tree.order(), index.edge_order);
  };
  for_each_copy([](auto array, auto& section) { section.count = array.size(); });
  index.pieces.count = borders.pieces.size();
  place_sections(headers);

  if (!memory.allocate(heap, block_start + headers.block.size)) return false;
  std::byte* const block = memory.data() + block_start;
  write_geometry(geometry, headers, block, workers, 1);
  for_each_copy([block](auto array, auto& section) {
    std::ranges::copy(array, section.to_write(block).begin());
  });
  write_tiles(top, static_cast<Entry>(index.band_polygons.count), index.tiles.to_write(block));
  if (index.edge_nodes.count > 0) edge_tree.write(index.edge_nodes.to_write(block).data());
  border_tree.write(index, block,
                    [&](std::uint32_t slot) { return borders.hulls[border_tree.order()[slot]]; });
  std::ranges::transform(border_tree.order(), index.pieces.to_write(block).begin(),
                         [&](std::uint32_t piece) { return borders.pieces[piece]; });
  write_checksum({block, headers.block.size}, workers);
  return true;
}

SurfaceView surface_view(const Geometry& geometry, const IndexHeader& index,
                         const std::byte* block) noexcept {
  return {.is_sphere = geometry.surface() == Surface::sphere,
          .non_zero = geometry.set().non_zero,
          .polygon_count = static_cast<std::uint32_t>(index.surface_polygons.count - 1),
          .polygons = index.surface_polygons.in(block).data(),
          .edges = index.surface_edges.in(block).data(),
          .edge_nodes = or_null(index.edge_nodes.in(block)),
          .edge_order = index.edge_order.in(block).data(),
          .borders = face_tree_of(index, block, index.pieces.count),
          .pieces = index.pieces.in(block).data(),
          .chart = nullptr,
          .band_count = static_cast<std::uint32_t>(index.band_polygons.count),
          .band_polygons = index.band_polygons.in(block).data(),
          .tiles = or_null(index.tiles.in(block))};
}

}  // namespace sameside::build
