// A built PointSet: its points in the order of their leaves, and the tree over them.
#pragma once

#include <cstddef>

#include "base/heap_array.hpp"
#include "base/workers.hpp"
#include "layout/edge_tree.hpp"
#include "sameside/points.hpp"

namespace sameside::build {

/// A default-made one is empty.
struct PointCloud {
  /// The allocation that starts with this struct. The arrays follow.
  Heap heap;
  std::size_t heap_bytes = 0;

  std::size_t size = 0;
  /// It has no rings. Each point is the tail of an edge, whose head means nothing.
  EdgesView points{};
};

/// Leaves out the points that are not finite, in the standard floating-point mode. The caller gives
/// the memory back to the heap. Null when memory is short.
template <class T>
PointCloud* build_cloud(const Points2<T>& points, const Heap& heap, Workers workers) noexcept;

}  // namespace sameside::build
