#include "build/point_cloud.hpp"

#include <memory>

#include "build/tree_builder.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {

template <class T>
PointCloud* build_cloud(const Points2<T>& points, const Heap& heap, Workers workers) noexcept {
  HeapArray<LeafKey> finite;
  if (!finite.allocate(heap, points.size())) return nullptr;
  std::size_t size = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const V2 p{points.x[i], points.y[i]};
    finite[size] = {as_pair(p)};
    size += formula::all_finite(p) ? 1 : 0;
  }
  order_in_leaves(finite.span().first(size));
  TreeBuilder tree;
  if (!tree.list_points(heap, finite.span().first(size))) return nullptr;
  tree.group_at_root();

  constexpr std::size_t start = 2 * Heap::alignment;
  static_assert(sizeof(PointCloud) <= start);
  const std::size_t room = (size + edges_per_leaf - 1) / edges_per_leaf * edges_per_leaf;
  const std::size_t bytes =
      start + 2 * room * sizeof(double) + tree.node_count() * sizeof(TreeNode);
  auto* const memory = heap.allocate<std::byte>(bytes);
  if (memory == nullptr) return nullptr;
  auto* const x = reinterpret_cast<double*>(memory + start);
  double* const y = x + room;
  for (std::size_t i = 0; i < room; ++i) {
    x[i] = i < size ? finite[i].middle[0] : 0;
    y[i] = i < size ? finite[i].middle[1] : 0;
  }
  auto* const nodes = reinterpret_cast<TreeNode*>(y + room);
  tree.write(nodes, workers);
  const EdgesView view{x, y, nullptr, 0, size == 0 ? nullptr : nodes, false};
  return std::construct_at(reinterpret_cast<PointCloud*>(memory),
                           PointCloud{heap, bytes, size, view});
}

template PointCloud* build_cloud(const Points2<float>&, const Heap&, Workers) noexcept;
template PointCloud* build_cloud(const Points2<double>&, const Heap&, Workers) noexcept;

}  // namespace sameside::build
