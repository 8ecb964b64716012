// Roughly what one element of each kind of call costs, which decides when a batch is worth sharing
// between threads. An estimate that is off by a few times does no harm, and none changes an answer.
#pragma once

#include <cstddef>

#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"
#include "layout/edge_tree.hpp"
#include "layout/set_view.hpp"
#include "layout/solid_view.hpp"
#include "layout/surface_view.hpp"
#include "runtime/chunks.hpp"

namespace sameside::runtime {

constexpr Nanoseconds cost_of_elementwise(std::size_t outputs) { return 1 + outputs; }

inline Nanoseconds cost_of_locating(const CellIndex& /*index*/) { return 1; }
inline Nanoseconds cost_of_locating(const Circle& /*disc*/) { return 1; }
inline Nanoseconds cost_of_locating(const RingsView& rings) { return 1 + rings.vertex_count / 4; }
inline Nanoseconds cost_of_locating(const ConvexRing& convex) {
  return cost_of_locating(convex.ring);
}

inline std::size_t edge_count(const EdgesView& edges) {
  return edges.ring_count == 0 ? 0 : edges.offsets[edges.ring_count];
}

inline Nanoseconds cost_of_locating(const SetView& set) {
  return 4 + (set.index != nullptr ? 0 : 2 * edge_count(set.edges));
}

inline Nanoseconds cost_of_locating(const SolidView& mesh) {
  return 10 + (mesh.voxels != nullptr ? 0 : Nanoseconds{30} * mesh.tree.count);
}

inline Nanoseconds cost_of_locating(const SurfaceView& shape) {
  return 4 + (shape.chart != nullptr ? 0 : Nanoseconds{2} * shape.edge_count());
}

/// A distance or a cast.
inline Nanoseconds cost_of_searching(const SurfaceView& shape) {
  return 500 + (shape.borders.nodes != nullptr ? 0 : Nanoseconds{100} * shape.edge_count());
}
inline Nanoseconds cost_of_searching(const FaceTree& tree) {
  return 500 + (tree.nodes != nullptr ? 0 : Nanoseconds{50} * tree.count);
}
inline Nanoseconds cost_of_searching(const EdgesView& edges) {
  return 500 + (edges.nodes != nullptr ? 0 : 10 * edge_count(edges));
}

/// A step of a disc, a footprint, a track or an agent, which is short as a rule.
inline Nanoseconds cost_of_moving(const EdgesView& edges) {
  return 50 + (edges.nodes != nullptr ? 0 : 10 * edge_count(edges));
}

inline Nanoseconds cost_of_finding_ground(const SetView& ground) {
  return 40 + cost_of_locating(ground);
}

/// For a call whose elements are rings.
inline Nanoseconds cost_of_measuring(const RingsView& rings) {
  return 4 + rings.vertex_count / (rings.ring_count + 1);
}

}  // namespace sameside::runtime
