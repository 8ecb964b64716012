#include "build/validate.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "base/block.hpp"
#include "build/checksum.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/saved.hpp"

namespace sameside::build {
namespace {

bool is_kind(const BlockOptions& options, ShapeKind kind) {
  return options.kind == static_cast<std::uint8_t>(kind);
}

/// Whether the test passes for every element. It has no early exit, so compilers vectorise it.
template <class T, class Test>
bool all_pass(std::span<const T> elements, Test test) {
  unsigned failed = 0;
  for (const T& element : elements) failed |= test(element) ? 0 : 1;
  return failed == 0;
}

/// Whether every magnitude is less than 2^`power`. NaN is not.
bool are_below(std::span<const double> numbers, std::uint64_t power) {
  // Adding this to the exponent carries into the sign bit for just the numbers that are too large.
  const std::uint64_t exponent = 0x7ff0000000000000, step = (1025 - power) << 52;
  std::uint64_t carries = 0;
  for (const double number : numbers)
    carries |= (std::bit_cast<std::uint64_t>(number) & exponent) + step;
  return carries >> 63 == 0;
}

constexpr std::uint64_t finite_power = 1024;

bool are_finite(std::span<const double> numbers) { return are_below(numbers, finite_power); }

/// A search for the nearest child finds none if a box has a NaN side.
bool has_sound_boxes(const TreeNode& node) {
  unsigned failed = 0;
  for (std::uint32_t k = 0; k < tree_width; ++k) {
    const bool is_box = (node.low[0][k] <= node.high[0][k]) & (node.low[1][k] <= node.high[1][k]);
    failed |= ((k < node.count) & !is_box) ? 1 : 0;
  }
  return failed == 0;
}

bool are_closed(const EdgesView& edges) {
  for (std::size_t ring = 0; ring < edges.ring_count; ++ring) {
    if (!formula::equal(edges.vertex(edges.offsets[ring]),
                        edges.vertex(edges.offsets[ring + 1] - 1)))
      return false;
  }
  return true;
}

/// Whether offsets run from 0 to `total`, in steps of at least `step`.
bool ascend(std::span<const std::uint32_t> offsets, std::uint64_t total, std::uint32_t step) {
  if (offsets.empty()) return total == 0;
  return offsets.front() == 0 && offsets.back() == total &&
         all_pass(offsets.first(offsets.size() - 1), [step](const std::uint32_t& offset) {
           const std::uint32_t next = (&offset)[1];
           return (next >= offset) & (next - offset >= step);
         });
}

/// Nodes are stored in the order of this walk, so that none has two parents.
template <class Node, class IsLeaf>
bool is_subtree(std::span<const Node> nodes, std::size_t& next, std::uint32_t depth,
                const IsLeaf& is_leaf) {
  if (next == nodes.size() || depth == 0) return false;
  const Node& node = nodes[next++];
  constexpr std::size_t lead = 16;
  if (next + lead < nodes.size()) __builtin_prefetch(nodes[next + lead].items);
  if (node.count - 1 >= tree_width) return false;
  unsigned leaves = 0;
  for (std::uint32_t k = 0; k < node.count; ++k) {
    leaves |= (node.items[k] != 0 ? 1U : 0U) << k;
    if (node.items[k] == 0 ? node.child[k] != next || !is_subtree(nodes, next, depth - 1, is_leaf)
                           : !is_leaf(node.child[k], node.items[k]))
      return false;
  }
  return leaves == node.leaves;
}

/// `is_leaf(first, items)` says whether a leaf's items are in range.
template <class Node, class IsLeaf>
bool is_tree(std::span<const Node> nodes, const IsLeaf& is_leaf) {
  std::size_t next = 0;
  return nodes.empty() || is_subtree(nodes, next, max_tree_depth, is_leaf);
}

class BlockCheck {
 public:
  explicit BlockCheck(std::span<const std::byte> block)
      : block_(block), header_(load_unaligned<BlockHeader>(block.data())) {}

  const char* run(Workers workers) {
    if (const char* fault = check_headers()) return fault;
    std::atomic<const char*> found{nullptr};
    const std::uint64_t checksum =
        checksum_of(block_, workers, [&](std::size_t first, std::size_t end) {
          if (const char* fault = check_piece(first, end)) found = fault;
        });
    if (checksum != header_.checksum) return "the bytes are damaged: the checksum does not match";
    if (found != nullptr) return found;
    if (has_index_ && !has_sound_face_tree())
      return "the bytes are damaged: the tree of faces is out of order";
    if (is_solid())
      return has_sound_triangles() ? nullptr : "the bytes are damaged: a triangle is out of range";
    if (!ascend(in(header_.ring_offsets), vertices_, 2) ||
        !ascend(in(header_.first_rings), rings_, 0))
      return "the bytes are damaged: the offsets of rings or polygons are out of order";
    if (has_index_ && is_on_surface()) return first_fault_of_surface(workers);
    if (is_kind(header_.options, ShapeKind::navmesh) && !has_sound_facets())
      return "the bytes are damaged: a facet is not a triangle of a face";
    // Only a build relies on closed rings, and the check is a second pass over the vertices.
    if (!has_index_) {
      return are_closed(geometry_of(header_, block_.data()).set().edges)
                 ? nullptr
                 : "the bytes are damaged: a ring is not closed";
    }
    if (!has_sound_grids()) return "the bytes are damaged: a grid is out of range";
    if (!is_tree(in(index_.tree), [this](std::uint64_t first, unsigned items) {
          return first + std::bit_width(items) < vertices_;
        }))
      return "the bytes are damaged: the tree is out of order";
    return nullptr;
  }

 private:
  template <class T>
  [[nodiscard]] std::span<const T> in(const Section<T>& section) const {
    return section.in(block_.data());
  }

  const char* check_headers() {
    const char* const out_of_range = "the bytes are damaged: a section is out of range";
    has_index_ = header_.index_version == IndexHeader::current_version;
    if (has_index_ && block_.size() < sizeof(BlockHeaders)) return out_of_range;
    bool fits = block_.size() % Section<std::byte>::alignment == 0;
    const auto check = [&]<class T>(const Section<T>& section) {
      fits = fits && section.offset % section.alignment == 0 && section.offset >= sizeof(header_) &&
             section.offset <= block_.size() &&
             section.count <= (block_.size() - section.offset) / sizeof(T);
    };
    BlockHeader::for_each_section(header_, check);
    if (has_index_) {
      index_ = load_unaligned<BlockHeaders>(block_.data()).index;
      IndexHeader::for_each_section(index_, check);
    }
    if (!fits) return out_of_range;
    vertices_ = header_.x.count - std::min<std::uint64_t>(header_.x.count, edges_per_leaf);
    rings_ = std::max<std::uint64_t>(header_.ring_offsets.count, 1) - 1;
    polygons_ = std::max<std::uint64_t>(header_.first_rings.count, 1) - 1;
    if (is_solid()
            ? !has_sound_solid_header()
            : !has_sound_options() || (has_index_ && !is_on_surface() && !has_sound_index_header()))
      return "the bytes are damaged: the header does not describe a shape";
    return nullptr;
  }

  [[nodiscard]] bool is_solid() const { return is_kind(header_.options, ShapeKind::triangle_mesh); }

  [[nodiscard]] bool is_on_surface() const { return header_.options.surface != 0; }

  [[nodiscard]] const char* first_fault_of_surface(Workers workers) const {
    const std::uint64_t edges = index_.surface_edges.count;
    const auto is_vertex = [](V2 p) { return abs(p.x) <= 180 && abs(p.y) <= 90; };
    const std::span polygons = in(index_.surface_polygons);
    if (polygons.size() != polygons_ + 1 || polygons.back().first_edge != edges ||
        !std::ranges::is_sorted(polygons, {}, &SurfacePolygon::first_edge) ||
        !all_pass(polygons, [](const SurfacePolygon& own) { return abs(own.base) <= 0x1p30; }) ||
        !all_pass(in(index_.surface_edges),
                  [&](const SurfaceEdge& edge) {
                    return is_vertex(edge.tail) && is_vertex(edge.head) && abs(edge.turns) <= 1 &&
                           edge.polygon < polygons_;
                  }) ||
        !all_pass(in(index_.pieces),
                  [edges](BorderPiece piece) { return piece.edge < edges && piece.piece < 720; }) ||
        !all_pass(in(index_.edge_order), [edges](std::uint32_t edge) { return edge < edges; }) ||
        !is_tree(in(index_.edge_nodes), [this](std::uint64_t first, unsigned items) {
          return first + std::bit_width(items) <= index_.edge_order.count;
        }))
      return "the bytes are damaged: an edge of the surface is out of range";
    if (index_.chart.count == 0) return nullptr;
    const char* const bad_chart = "the bytes are damaged: the chart does not fit the shape";
    if (index_.chart.count < sizeof(BlockHeaders)) return bad_chart;
    const auto [chart, cells] = load_unaligned<BlockHeaders>(in(index_.chart).data());
    const bool is_polygon = is_kind(header_.options, ShapeKind::polygon);
    if (chart.index_version != IndexHeader::current_version || chart.options.surface != 0 ||
        !is_kind(chart.options, is_polygon && index_.band_polygons.count == 0
                                    ? ShapeKind::polygon
                                    : ShapeKind::polygon_set) ||
        chart.first_rings.count != index_.band_polygons.count + polygons_ + 1 ||
        !all_pass(in(index_.band_polygons),
                  [this](std::uint32_t own) { return own < polygons_; }) ||
        (index_.tiles.count > 0 &&
         (index_.tiles.count != cells.top.cell_count() + 3 ||
          cells.index_kind == static_cast<std::uint8_t>(IndexKind::none))) ||
        !all_pass(in(index_.tiles), [](std::uint8_t tile) { return tile <= Tiles::marked; }))
      return bad_chart;
    return BlockCheck(in(index_.chart)).run(workers);
  }

  [[nodiscard]] bool has_sound_solid_header() const {
    const BlockOptions& options = header_.options;
    const VoxelGrid& grid = index_.voxel_grid;
    const bool has_sound_grid =
        formula::all_finite(grid.origin) && grid.scale > 0 && is_finite(grid.scale) &&
        std::ranges::all_of(grid.size,
                            [](std::uint32_t size) { return size - 1 < VoxelGrid::max_size; }) &&
        index_.voxels.count == grid.count() + 3 && index_.face_tree.count > 0;
    return std::max({options.vertex_count, options.ring_count, options.face_count}) <=
               NavMesh::max_indices &&
           options.edge_tree <= 1 && options.surface == 0 &&
           header_.x.count == 3 * options.vertex_count && header_.y.count == 0 &&
           header_.facets.count == 0 &&
           header_.ring_offsets.count == options.ring_count * MeshTriangle::words &&
           (header_.first_rings.count == 0 ? options.ring_count : header_.first_rings.count) ==
               options.face_count &&
           (!has_index_ ||
            ((index_.voxels.count == 0 || has_sound_grid) && index_.open_edge.corner < 3 &&
             (index_.open_edge.slot == no_edge || index_.open_edge.slot < options.ring_count)));
  }

  [[nodiscard]] bool has_sound_triangles() const {
    const std::span words = in(header_.ring_offsets);
    unsigned failed = 0;
    for (std::size_t k = 0; k < words.size(); k += MeshTriangle::words) {
      failed |=
          std::max({words[k], words[k + 1], words[k + 2]}) >= header_.options.vertex_count ? 1 : 0;
      failed |= words[k + 3] >= header_.options.ring_count ? 1 : 0;
    }
    return failed == 0;
  }

  [[nodiscard]] bool has_sound_face_tree() const {
    const std::uint64_t count = is_solid()        ? header_.options.ring_count
                                : is_on_surface() ? index_.pieces.count
                                                  : header_.facets.count;
    if (index_.face_tree.count == 0) return index_.slot_facets.count == 0;
    const auto& [origin, scale, reach] = index_.frame;
    return formula::all_finite(origin) && scale > 0 && is_finite(scale) &&
           formula::in_box(reach, V3{}, V3{2, 2, 2}) &&
           index_.face_corners.count == count * FaceTree::floats_per_triangle + tree_width &&
           index_.slot_facets.count == header_.facets.count &&
           all_pass(in(index_.slot_facets),
                    [count](std::uint32_t facet) { return facet < count; }) &&
           is_tree(in(index_.face_tree), [count](std::uint64_t first, unsigned items) {
             return std::has_single_bit(items + 1) && first + std::bit_width(items) <= count;
           });
  }

  [[nodiscard]] bool has_sound_options() const {
    const BlockOptions& options = header_.options;
    const bool is_mesh = is_kind(options, ShapeKind::navmesh);
    constexpr std::size_t most = Polygon::max_vertices;
    return options.fill_rule <= static_cast<std::uint8_t>(FillRule::non_zero) &&
           options.index <= static_cast<std::uint8_t>(IndexKind::fine) &&
           options.up <= static_cast<std::uint8_t>(UpAxis::z) && options.edge_tree <= 1 &&
           options.surface <= (is_mesh ? 0 : static_cast<std::uint8_t>(Surface::sphere)) &&
           header_.y.count == header_.x.count && options.vertex_count <= most &&
           options.vertex_count + rings_ == vertices_ && options.ring_count <= most &&
           rings_ <= options.ring_count && polygons_ < most &&
           (polygons_ <= 1 || !is_kind(options, ShapeKind::polygon)) &&
           options.face_count <= (is_mesh ? NavMesh::max_indices : 0) &&
           header_.facets.count == (is_mesh ? polygons_ : 0);
  }

  [[nodiscard]] bool has_sound_index_header() const {
    const auto& [low, high] = index_.box;
    const bool is_box =
        formula::all_finite(low) && formula::all_finite(high) && low.x <= high.x && low.y <= high.y;
    const bool is_empty =
        formula::equal(low, empty_box.low) && formula::equal(high, empty_box.high);
    const auto kind = static_cast<IndexKind>(index_.index_kind);
    if (index_.links.count != header_.facets.count) return false;
    if (vertices_ == 0) return is_empty && kind == IndexKind::none && index_.tree.count == 0;
    if (!is_box || kind < IndexKind::none || kind > IndexKind::fine) return false;
    if (kind == IndexKind::none) return index_.tiles.count == 0;
    const std::uint64_t cells = index_.top.cell_count();
    if (std::max({index_.entries.count, index_.runs.count, cells}) > entry::max_target ||
        index_.grids.count > entry::max_target || index_.entries.count == 0)
      return false;
    if (header_.facets.count > 0 && index_.run_heights.count != index_.runs.count + block_step)
      return false;
    if (!is_kind(header_.options, ShapeKind::polygon))
      return index_.tiles.count == 0 && cells <= index_.entries.count;
    return index_.tiles.count >= cells + 3 &&
           index_.tile_ranks.count * Tiles::group_size == index_.tiles.count &&
           std::max(index_.tile_x_depth, index_.tile_y_depth) <= Tiles::max_depth;
  }

  /// Checks the elements of the long arrays that start from `first` up to `end`.
  [[nodiscard]] const char* check_piece(std::size_t first, std::size_t end) const {
    const auto part_of = [&]<class T>(const Section<T>& section) {
      const auto before = [&](std::uint64_t offset) {
        offset -= std::min(offset, section.offset);
        return std::min((offset + sizeof(T) - 1) / sizeof(T), section.count);
      };
      return in(section).subspan(before(first), before(end) - before(first));
    };
    // Past the bound of `math::EdgeMagnitudes`, a squared distance could be NaN.
    const std::uint64_t power = index_.can_square_distances != 0 ? 201 : finite_power;
    if (!are_below(part_of(header_.x), power) || !are_below(part_of(header_.y), power))
      return "the bytes are damaged: a vertex is NaN or out of range";
    if (!has_index_ || is_on_surface()) return nullptr;
    if (!all_pass(part_of(index_.tree), has_sound_boxes))
      return "the bytes are damaged: a box of the tree is NaN or inside out";
    if (!are_sound(part_of(index_.entries)))
      return "the bytes are damaged: an entry is out of range";
    const auto is_facet = [this](std::uint32_t facet) { return facet < header_.facets.count; };
    const auto has_sound_links = [&](const FacetLinks& links) {
      return std::ranges::all_of(links.across, [&](std::uint32_t to) {
        return to == no_edge || (is_facet(to / vertices_per_facet) && to % vertices_per_facet < 3);
      });
    };
    if (!all_pass(part_of(index_.links), has_sound_links) ||
        !all_pass(part_of(index_.first_facets), is_facet))
      return "the bytes are damaged: a link between facets is out of range";
    if (!are_sound(part_of(index_.runs))) return "the bytes are damaged: a run is out of range";
    return nullptr;
  }

  [[nodiscard]] bool are_sound(std::span<const Entry> entries) const {
    const auto end_of = [](Entry kind, std::uint64_t count, std::uint64_t size = 1) {
      return kind + static_cast<Entry>(std::min<std::uint64_t>(
                        count + 1 - std::min(count + 1, size), entry::max_target));
    };
    const std::uint64_t count = index_.entries.count;
    const auto polygons = static_cast<Entry>(polygons_);
    const Entry covers = end_of(entry::cover, index_.runs.count),
                leaves = end_of(entry::leaf, index_.runs.count),
                strips = end_of(entry::strip, count, Strip::in_band + 1),
                splits = end_of(entry::split, count, Strip::in_band + Strip::split_cells),
                grids = end_of(entry::grid, index_.grids.count);
    return all_pass(entries, [=](Entry at) {
      const auto is_in = [at](Entry first, Entry end) { return (at >= first) & (at < end); };
      return (at < strips) | is_in(entry::split, splits) | is_in(entry::grid, grids) |
             is_in(entry::first_none, polygons) | is_in(entry::cover, covers) |
             is_in(entry::leaf, leaves);
    });
  }

  [[nodiscard]] bool are_sound(std::span<const EdgeRun> runs) const {
    const EdgeRun* const end = in(index_.runs).data() + index_.runs.count;
    std::uint32_t vertex = 0, polygon = 0;
    for (const EdgeRun& run : runs) {
      vertex = std::max(vertex, run.first);
      polygon = std::max(polygon, run.polygon);
    }
    const std::span last = runs.last(std::min<std::size_t>(runs.size(), EdgeRun::max_runs_after));
    return runs.empty() ||
           (vertex < vertices_ && polygon < polygons_ &&
            all_pass(last, [end](const EdgeRun& run) { return end - &run > run.runs_after(); }));
  }

  [[nodiscard]] bool has_sound_facets() const {
    if (rings_ != polygons_ || vertices_ != polygons_ * vertices_per_facet) return false;
    for (std::uint32_t k = 0; k < polygons_; ++k) {
      const Facet& facet = in(header_.facets)[k];
      const auto [lowest, highest] = std::ranges::minmax(facet.heights);
      const auto corner = [&](std::uint32_t i) {
        return V2{in(header_.x)[k * vertices_per_facet + i],
                  in(header_.y)[k * vertices_per_facet + i]};
      };
      if (in(header_.first_rings)[k] != k ||
          in(header_.ring_offsets)[k] != k * vertices_per_facet ||
          facet.face >= header_.options.face_count || !are_finite(facet.heights) ||
          facet.lowest != lowest || facet.highest != highest ||
          exact::sign(polynomial::side, corner(0), corner(1), corner(2)) == 0)
        return false;
    }
    return true;
  }

  [[nodiscard]] bool has_sound_grids() const {
    const std::span bytes = in(index_.tiles);
    const Tiles tiles{bytes.data(), in(index_.tile_ranks).data(), index_.tile_x_depth,
                      index_.tile_y_depth};
    for (std::size_t tile = 0; tile < bytes.size(); ++tile) {
      if (bytes[tile] > 1 &&
          ((bytes[tile] & 3) != Tiles::marked ||
           tiles.first_entry(tile) + (1U << tiles.depth()) > index_.entries.count))
        return false;
    }
    return all_pass(in(index_.grids), [&](const Grid& grid) {
      return grid.first_entry + grid.cell_count() <= index_.entries.count;
    });
  }

  const std::span<const std::byte> block_;
  const BlockHeader header_;
  IndexHeader index_{};
  bool has_index_ = false;
  std::uint64_t vertices_ = 0, rings_ = 0, polygons_ = 0;
};

/// Whether each box under a node holds all that is under it. Adds the edges that it finds to
/// `count`.
bool boxes_nest(const EdgesView& edges, const TreeNode& node, const Box& parent,
                std::size_t& count) {
  const auto holds = [](const Box& box, V2 p) { return formula::in_box(p, box.low, box.high); };
  for (std::uint32_t k = 0; k < node.count; ++k) {
    const Box box{{node.low[0][k], node.low[1][k]}, {node.high[0][k], node.high[1][k]}};
    if (!holds(parent, box.low) || !holds(parent, box.high)) return false;
    if (node.items[k] == 0 && !boxes_nest(edges, edges.nodes[node.child[k]], box, count))
      return false;
    for (unsigned rest = node.items[k]; rest != 0; rest &= rest - 1, ++count) {
      const std::uint32_t edge = node.child[k] + std::countr_zero(rest);
      if (!holds(box, edges.tail(edge)) || !holds(box, edges.head(edge))) return false;
    }
  }
  return true;
}

/// The same in space. The mapped corners are rounded as the boxes are.
template <class Mesh>
bool boxes_nest(const Mesh& mesh, const SpaceNode& node, V3 outer_low, V3 outer_high,
                std::size_t& count) {
  for (std::uint32_t k = 0; k < node.count; ++k) {
    const V3 low{node.low[0][k], node.low[1][k], node.low[2][k]},
        high{node.high[0][k], node.high[1][k], node.high[2][k]};
    if (!formula::all_at_most(outer_low, low) || !formula::all_at_most(high, outer_high))
      return false;
    if (node.items[k] == 0 && !boxes_nest(mesh, mesh.tree.nodes[node.child[k]], low, high, count))
      return false;
    for (std::uint32_t item = 0; node.items[k] >> item != 0; ++item, ++count) {
      const auto [a, b, c] = mesh.triangle_at(node.child[k] + item);
      for (const V3& corner : {a, b, c}) {
        if (!formula::in_box(
                each(SAMESIDE_OF_ONE(double{static_cast<float>(p)}), mesh.tree.frame.local(corner)),
                low, high))
          return false;
      }
    }
  }
  return true;
}

template <class Mesh>
bool holds_its_faces(const Mesh& mesh) {
  const FaceTree& tree = mesh.tree;
  std::size_t count = 0;
  return tree.nodes == nullptr ||
         (boxes_nest(mesh, tree.nodes[0], tree.frame.reach * -1.0, tree.frame.reach, count) &&
          count == tree.count);
}

const char* first_fault_of_runs(std::span<const EdgeRun> runs) {
  for (const EdgeRun& run : runs) {
    const std::uint32_t flagged =
        run.bits >> EdgeRun::tail_right_at | run.bits >> EdgeRun::head_right_at;
    if ((flagged & ~run.bits & ((1U << edges_per_run) - 1)) != 0)
      return "a run flags an edge that it does not have";
    const std::uint32_t next = run.runs_after() > 0 ? (&run)[1].polygon : UINT32_MAX;
    if (run.polygon > next || (run.bits >> EdgeRun::is_last_at & 1) != (run.polygon < next ? 1 : 0))
      return "a cell's runs are not grouped by polygon, in order";
  }
  return nullptr;
}

}  // namespace

const char* first_fault(std::span<const std::byte> block, Workers workers) noexcept {
  return BlockCheck(block).run(workers);
}

const char* first_fault(const Shape& shape) noexcept {
  if (shape.block.empty()) return nullptr;
  if (!holds_its_faces(shape.solid) || !holds_its_faces(shape.mesh))
    return "a box does not hold its contents";
  const EdgesView& edges = shape.set.edges;
  if (!are_closed(edges)) return "a ring does not end on a copy of its first vertex";
  if (edges.nodes != nullptr) {
    std::size_t in_rings = 0, in_tree = 0;
    edges.for_each_edge([&](std::uint32_t /*edge*/) { ++in_rings; });
    if (!boxes_nest(edges, edges.nodes[0], shape.rings.box, in_tree))
      return "a box does not hold its contents";
    if (in_tree != in_rings) return "the tree does not have each edge once";
  }
  const std::span runs =
      load_unaligned<BlockHeaders>(shape.block.data()).index.runs.in(shape.block.data());
  if (const char* fault = first_fault_of_runs(runs)) return fault;
  for (std::size_t k = 0; k < runs.size() && !shape.geometry.facets.empty(); ++k) {
    const Facet& facet = shape.geometry.facets[runs[k].polygon];
    if (shape.mesh.run_heights[k].low > facet.lowest ||
        shape.mesh.run_heights[k].high < facet.highest)
      return "a run's range of heights does not hold its facet";
  }
  return first_fault(shape.block, [](std::size_t /*most*/, FunctionRef<> work) { work(); });
}

}  // namespace sameside::build
