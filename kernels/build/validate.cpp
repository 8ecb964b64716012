#include "build/validate.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

/// Whether each box under a node holds all that is under it. Adds the edges that it finds to
/// `count`.
bool boxes_nest(const ClosedRings& rings, std::uint32_t number, const Box& parent,
                std::size_t& count) {
  if (number >= rings.tree.size()) return false;
  const TreeNode& node = rings.tree[number];
  const auto holds = [](const Box& box, V2 p) { return formula::in_box(p, box.low, box.high); };
  for (std::uint32_t k = 0; k < node.count; ++k) {
    const Box box{{node.low_x[k], node.low_y[k]}, {node.high_x[k], node.high_y[k]}};
    if (!holds(parent, box.low) || !holds(parent, box.high)) return false;
    if (node.edges[k] == 0 && !boxes_nest(rings, node.child[k], box, count)) return false;
    for (unsigned rest = node.edges[k]; rest != 0; rest &= rest - 1, ++count) {
      const std::uint32_t edge = node.child[k] + std::countr_zero(rest);
      if (!holds(box, rings.edges.tail(edge)) || !holds(box, rings.edges.head(edge))) return false;
    }
  }
  return true;
}

const char* first_fault(const ClosedRings& rings, const HeapArray<EdgeRun>& runs) {
  const EdgesView& edges = rings.edges;
  for (std::size_t ring = 0; ring < edges.ring_count; ++ring) {
    const std::uint32_t start = edges.offsets[ring], end = edges.offsets[ring + 1];
    if (start + 2 > end || !formula::equal(edges.vertex(start), edges.vertex(end - 1)))
      return "A ring does not end on a copy of its first vertex.";
  }
  if (edges.nodes != nullptr) {
    std::size_t in_rings = 0, in_tree = 0;
    edges.for_each_edge([&](std::uint32_t /*edge*/) { ++in_rings; });
    if (!boxes_nest(rings, 0, rings.view.box, in_tree)) return "A box does not hold its contents.";
    if (in_tree != in_rings) return "The tree does not have each edge once.";
  }
  for (const EdgeRun& run : std::span(runs.data(), runs.size())) {
    if (std::size_t{run.first} + edges_per_leaf >= rings.x.size())
      return "A run reads past the vertices.";
    if (run.edges >> edges_per_run != 0 || ((run.tail_right | run.head_right) & ~run.edges) != 0)
      return "A run flags an edge that it does not have.";
  }
  return nullptr;
}

}  // namespace

const char* first_fault(const BuiltPolygon& polygon) noexcept {
  const std::span runs(polygon.cells.runs.data(), polygon.cells.runs.size());
  if (std::ranges::any_of(runs, [&](const EdgeRun& run) { return run.link >= runs.size(); }))
    return "A run links past the last run.";
  return first_fault(polygon.rings, polygon.cells.runs);
}

const char* first_fault(const BuiltSet& set) noexcept {
  const SetStorage& cells = set.cells;
  for (std::size_t stretch = 0; stretch < cells.owners.size(); ++stretch) {
    const std::uint32_t start = cells.starts[stretch], end = cells.starts[stretch + 1];
    if (start > end || end > cells.runs.size()) return "A stretch's runs are out of range.";
    for (std::uint32_t k = start; k < end; ++k) {
      const std::size_t polygon = cells.runs[k].link;
      const std::size_t next = k + 1 < end ? cells.runs[k + 1].link : set.view.polygon_count;
      if (polygon > next || (cells.runs[k].is_last != 0) != (polygon < next))
        return "A stretch's runs are not grouped by polygon, in order.";
    }
  }
  return first_fault(set.rings, cells.runs);
}

const char* first_fault(const BuiltMesh& mesh) noexcept {
  if (mesh.ground.rings.view.vertex_count != mesh.facets.size() * vertices_per_facet)
    return "A facet is not one triangle of the ground.";
  for (std::size_t run = 0; run < mesh.ground.cells.runs.size(); ++run) {
    const Facet& facet = mesh.facets[mesh.ground.cells.runs[run].link];
    if (mesh.run_lows[run] > facet.lowest || mesh.run_highs[run] < facet.highest)
      return "A run's range of heights does not hold its facet.";
  }
  return first_fault(mesh.ground);
}

}  // namespace sameside::build
