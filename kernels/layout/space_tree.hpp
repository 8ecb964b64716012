// The tree of boxes in space. It holds floats, in a frame that fits the shape, so it only rules
// items out. Exact tests on the caller's own coordinates decide.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "layout/box_tree.hpp"

namespace sameside {

/// Maps a shape into the cube from -1 to 1. Rounded to floats, its points move by less than 2^-24
/// on each axis.
struct Frame {
  V3 origin;
  /// A power of two.
  double scale;
  /// The mapped shape reaches no farther from 0 than this.
  V3 reach;

  [[nodiscard]] SAMESIDE_INLINE V3 local(V3 p) const { return (p - origin) * scale; }
};

/// A leaf's items are the first few bits.
struct SpaceNode : BoxNode<float, 3> {
  /// Zeros, which fill four cache lines.
  std::uint32_t unused[4];
};
static_assert(sizeof(SpaceNode) == 256);

/// A tree over triangles. A triangle's place in the order of the leaves is its *slot*.
struct FaceTree {
  static constexpr std::size_t floats_per_triangle = 9;

  /// Null if there is no tree.
  const SpaceNode* nodes;
  /// The mapped triangles. A leaf of n has nine rows of n: x, y and z of each corner in turn. A
  /// whole row of `tree_width` can be read from anywhere.
  const float* corners;
  std::uint32_t count;
  Frame frame;
};

}  // namespace sameside
