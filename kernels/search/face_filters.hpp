// The filters of the probes (see tree_search.hpp) in space. They work in floats, in the tree's
// frame, and allow for the rounding of the mesh, of the query and of their own arithmetic.
#pragma once

#include <cstddef>
#include <cstdint>

#include "layout/space_tree.hpp"
#include "math/formulas/points.hpp"
#include "search/tree_search.hpp"

namespace sameside::SAMESIDE_ISA {

using NodePoints = Vec3<NodeFloats>;

SAMESIDE_INLINE Vec3<float> narrowed(V3 v) {
  return each(SAMESIDE_OF_ONE(static_cast<float>(p)), v);
}
SAMESIDE_INLINE NodePoints broadcast(Vec3<float> p) { return {p.x, p.y, p.z}; }
SAMESIDE_INLINE double largest_of(V3 v) { return max(max(abs(v.x), abs(v.y)), abs(v.z)); }

/// The mapped triangles of a leaf.
class LeafRows {
 public:
  SAMESIDE_INLINE LeafRows(const FaceTree& tree, std::uint32_t first, unsigned present)
      : first_(tree.corners + first * FaceTree::floats_per_triangle),
        size_(32 - __builtin_clz(present)) {}

  [[nodiscard]] SAMESIDE_INLINE std::size_t size() const { return size_; }
  /// For the triangles from k on.
  [[nodiscard]] SAMESIDE_INLINE NodeFloats row(std::size_t corner, std::size_t axis,
                                               std::size_t k) const {
    return NodeFloats::load(first_ + (3 * corner + axis) * size_ + k);
  }
  [[nodiscard]] SAMESIDE_INLINE NodePoints corner(std::size_t which, std::size_t k) const {
    return {row(which, 0, k), row(which, 1, k), row(which, 2, k)};
  }

 private:
  const float* first_;
  std::size_t size_;
};

/// Skips what is certainly outside a box.
struct BoxFilter {
  Vec3<float> low, high;

  /// From corners in the frame, which may be infinite.
  SAMESIDE_INLINE static BoxFilter between(V3 low, V3 high) {
    constexpr V3 slack{0x1p-22, 0x1p-22, 0x1p-22};
    return {narrowed(low - slack), narrowed(high + slack)};
  }

  [[nodiscard]] SAMESIDE_INLINE NodeMask may_hold(const NodePoints& box_low,
                                                  const NodePoints& box_high) const {
    return formula::all_at_most(box_low, broadcast(high)) &
           formula::all_at_most(broadcast(low), box_high);
  }

  /// Sets a bit for each triangle whose own box may meet this one.
  [[nodiscard]] SAMESIDE_INLINE unsigned triangles_in(const LeafRows& leaf) const {
    unsigned found = 0;
    for (std::size_t k = 0; k < tree_width && (k == 0 || k < leaf.size()); k += NodeFloats::size) {
      const NodePoints a = leaf.corner(0, k), b = leaf.corner(1, k), c = leaf.corner(2, k);
      found |= bits(may_hold(formula::lower(formula::lower(a, b), c),
                             formula::upper(formula::upper(a, b), c)))
               << k;
    }
    return found;
  }
};

/// What a line does at the triangles of a leaf.
struct LineCrossings {
  /// A bit for each triangle that it may meet, and for each that it certainly passes through.
  unsigned possible = 0, certain = 0;
  /// Bounds on the depth at which it does so.
  float soonest[tree_width], latest[tree_width];
};

/// A line, seen along the axis on which it is steepest. *Depth* is how far it has gone along that
/// axis.
struct LineFilter {
  /// The two other axes, and then that one.
  std::uint8_t axes[3];
  /// Where its depth is 0, on those axes.
  float origin[3];
  /// How far it goes on each for a unit of depth. The last is 1 or -1.
  float slope[3];
  /// A bound on the error of a corner's offset from the line, and of its depth.
  float error;

  /// `may_lean` is false for a line along its axis.
  template <bool MayLean>
  [[nodiscard]] SAMESIDE_INLINE LineCrossings cross(const LeafRows& leaf) const {
    LineCrossings found;
    for (std::size_t k = 0; k < tree_width && (k == 0 || k < leaf.size()); k += NodeFloats::size) {
      const auto seen = [&](std::size_t corner) SAMESIDE_INLINE_LAMBDA {
        const auto offset = [&](std::size_t axis) SAMESIDE_INLINE_LAMBDA {
          return leaf.row(corner, axes[axis], k) - origin[axis];
        };
        const NodeFloats depth = offset(2) * slope[2];
        if constexpr (!MayLean) return NodePoints{offset(0), offset(1), depth};
        return NodePoints{multiply_add(depth, NodeFloats(-slope[0]), offset(0)),
                          multiply_add(depth, NodeFloats(-slope[1]), offset(1)), depth};
      };
      const NodePoints a = seen(0), b = seen(1), c = seen(2);
      const NodePoints weights{b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x};
      // Each of a weight's two products is off by twice the error times the size, and a little
      // more.
      const NodeFloats size =
          max(max(max(abs(a.x), abs(a.y)), max(abs(b.x), abs(b.y))), max(abs(c.x), abs(c.y)));
      const NodeFloats bound =
          multiply_add(size, NodeFloats(5 * error), NodeFloats(3 * error * error));
      const NodeFloats least = min(min(weights.x, weights.y), weights.z),
                       greatest = max(max(weights.x, weights.y), weights.z);
      const NodeMask passes_through = (least > bound) | (greatest < -bound);
      found.possible |= bits(~((least < -bound) & (greatest > bound))) << k;
      found.certain |= bits(passes_through) << k;

      const NodeFloats nearest = min(min(a.z, b.z), c.z), farthest = max(max(a.z, b.z), c.z);
      const NodeFloats share = NodeFloats(1) / sum(weights);
      const NodeFloats depth = dot(weights, NodePoints{a.z, b.z, c.z}) * share;
      const NodeFloats spread = (farthest - nearest) * abs(share) * (bound * 6);
      (select(passes_through, max(nearest, depth - spread), nearest) - 3 * error)
          .store(found.soonest + k);
      (select(passes_through, min(farthest, depth + spread), farthest) + 3 * error)
          .store(found.latest + k);
    }
    return found;
  }
};

/// Sets a bit for each of a leaf's numbers for which the test holds.
template <class Test>
SAMESIDE_INLINE unsigned bits_where(const LeafRows& leaf, const float* numbers, Test test) {
  unsigned found = 0;
  for (std::size_t k = 0; k < tree_width && (k == 0 || k < leaf.size()); k += NodeFloats::size)
    found |= bits(test(NodeFloats::load(numbers + k))) << k;
  return found;
}

/// Triangles that may be the answer to a query, each with a lower bound on its key. Most are ruled
/// out by later ones before they need an exact test.
struct Candidates {
  static constexpr std::uint32_t capacity = 16;

  std::uint32_t size;
  std::uint32_t slots[capacity + tree_width];
  float keys[capacity + tree_width];

  SAMESIDE_INLINE void add(std::uint32_t first, unsigned items, const float* leaf_keys) {
    for (; items != 0; items &= items - 1, ++size) {
      slots[size] = first + __builtin_ctz(items);
      keys[size] = leaf_keys[__builtin_ctz(items)];
    }
  }
  SAMESIDE_INLINE void keep_within(float limit) {
    const std::uint32_t before = size;
    size = 0;
    for (std::uint32_t k = 0; k < before; ++k) {
      slots[size] = slots[k];
      size += (keys[size] = keys[k]) <= limit ? 1 : 0;
    }
  }
  /// Whether there is no room for another leaf, even with only those within the limit.
  SAMESIDE_INLINE bool is_full(float limit) {
    if (size > capacity) keep_within(limit);
    return size > capacity;
  }
};

}  // namespace sameside::SAMESIDE_ISA
