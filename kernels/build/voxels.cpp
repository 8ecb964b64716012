#include "build/voxels.hpp"

#include <bit>
#include <cmath>
#include <cstring>

#include "math/solid.hpp"

namespace sameside::build {
namespace {

constexpr std::uint8_t touched = VoxelExit::far_byte;

/// Halves a triangle until each piece is about as small as a voxel, and marks the pieces' boxes.
void mark_triangle(const VoxelMarker& marker, Float4 a, Float4 b, Float4 c, std::uint8_t* voxels) {
  for (;;) {
    FloatBox box{a, a};
    box.add({b, b});
    box.add({c, c});
    const Float4 sides = (box.high - box.low) * marker.scale();
    if (std::max({sides[0], sides[1], sides[2]}) <= 2) {
      return marker.for_each_row(box, [=](std::size_t first, std::size_t last) {
        voxels[first] = voxels[last] = voxels[(first + last) / 2] = voxels[(first + last + 1) / 2] =
            touched;
      });
    }
    const auto length_of = [](Float4 edge) {
      return edge[0] * edge[0] + edge[1] * edge[1] + edge[2] * edge[2];
    };
    if (length_of(c - b) > length_of(b - a)) std::swap(a, c);
    if (length_of(c - a) > length_of(b - a)) std::swap(b, c);
    const Float4 middle = (a + b) * 0.5F;
    mark_triangle(marker, a, middle, c, voxels);
    a = middle;
  }
}

void mark_triangles(const SolidView& mesh, std::span<const SpaceNode> nodes, std::uint8_t* voxels) {
  const VoxelMarker marker(mesh.grid, mesh.tree.frame);
  for (const SpaceNode& node : nodes) {
    for (unsigned leaves = node.leaves; leaves != 0; leaves &= leaves - 1) {
      const std::size_t size = std::bit_width(node.items[std::countr_zero(leaves)]);
      const float* rows =
          mesh.tree.corners + node.child[std::countr_zero(leaves)] * FaceTree::floats_per_triangle;
      for (const float* at = rows; at < rows + size; ++at) {
        const auto corner = [&](std::size_t k) {
          return Float4{at[3 * k * size], at[(3 * k + 1) * size], at[(3 * k + 2) * size], 0};
        };
        mark_triangle(marker, corner(0), corner(1), corner(2), voxels);
      }
    }
  }
}

/// Whether an odd number of the triangles under a node cross the way from p down the x axis to
/// `end`.
bool crosses_oddly(const SolidView& mesh, const SpaceNode& node, V3 p, double end) {
  constexpr double slack = 0x1p-22;
  const V3 high = mesh.tree.frame.local(p), low = mesh.tree.frame.local({end, p.y, p.z});
  bool is_odd = false;
  for (std::uint32_t k = 0; k < node.count; ++k) {
    bool meets = true;
    for (std::size_t axis = 0; axis < 3; ++axis)
      meets = meets && node.low[axis][k] <= on_axis(high, axis) + slack &&
              node.high[axis][k] >= on_axis(low, axis) - slack;
    if (meets && node.items[k] == 0)
      is_odd ^= crosses_oddly(mesh, mesh.tree.nodes[node.child[k]], p, end);
    for (int item = 0; meets && node.items[k] >> item != 0; ++item)
      is_odd ^= math::cross_way(mesh.triangle_at(node.child[k] + item), p, 0, end, false).crosses;
  }
  return is_odd;
}

/// Gives each untouched voxel its code. A run of them shares that with any untouched neighbour in
/// an earlier row, so few runs need a count of crossings.
void fill_untouched(const SolidView& mesh, std::uint8_t* voxels) {
  const VoxelGrid& grid = mesh.grid;
  const std::size_t columns = grid.size[0], layer = columns * grid.size[1];
  const auto middle_of = [&](std::size_t voxel) {
    const std::size_t at[] = {voxel % columns, voxel % layer / columns, voxel / layer};
    const V3 position{static_cast<double>(at[0]), static_cast<double>(at[1]),
                      static_cast<double>(at[2])};
    return grid.origin + (position + (V3{1, 1, 1} - grid.extent()) * 0.5) * (1 / grid.scale);
  };
  const std::size_t total = grid.count();
  const auto next_touched = [&](std::size_t from) -> std::size_t {
    const void* found = std::memchr(voxels + from, touched, total - from);
    return found == nullptr ? total : static_cast<const std::uint8_t*>(found) - voxels;
  };
  for (std::size_t wall = next_touched(0), end = 0; wall < total; wall = end) {
    std::size_t first = wall;
    while (voxels[first] == touched) ++first;
    end = next_touched(first);
    // A run that reaches the end of its row is outside.
    if (end >= first - first % columns + columns) continue;
    std::uint8_t code = touched;
    for (std::size_t k = first; k < end && code == touched; ++k)
      code = std::min(voxels[k - columns], voxels[k - layer]);
    if (code == touched)
      code = voxels[wall - 1] ^
             (crosses_oddly(mesh, mesh.tree.nodes[0], middle_of(first), middle_of(wall - 1).x) ? 1
                                                                                               : 0);
    std::memset(voxels + first, code, end - first);
  }
}

void point_to_exits(const VoxelGrid& grid, std::span<std::uint8_t> voxels) {
  const std::ptrdiff_t strides[] = {1, grid.size[0], std::ptrdiff_t{grid.size[0]} * grid.size[1]};
  std::uint8_t* const end = voxels.data() + grid.count();
  for (std::uint8_t* voxel = voxels.data();
       (voxel = static_cast<std::uint8_t*>(std::memchr(voxel, touched, end - voxel))) != nullptr;
       ++voxel) {
    // The outermost voxels are untouched, so no way leaves the grid.
    for (int steps = 1; steps <= VoxelExit::max_steps && *voxel == touched; ++steps) {
      for (std::uint32_t axis = 0; axis < 3; ++axis) {
        for (const int way : {steps, -steps}) {
          const std::uint8_t code = voxel[way * strides[axis]];
          *voxel = code < VoxelExit::first_byte ? VoxelExit{code, axis, way}.byte() : *voxel;
        }
      }
    }
  }
}

}  // namespace

VoxelGrid grid_for(const Frame& frame, std::size_t most_voxels, double most_across) noexcept {
  const double widest = std::max({frame.reach.x, frame.reach.y, frame.reach.z});
  const double farthest = std::max({abs(frame.origin.x), abs(frame.origin.y), abs(frame.origin.z)});
  // The middle of a voxel must be a finite number, and stay well inside it when it is rounded.
  if (farthest * frame.scale > 0x1p28 || frame.scale > 0x1p900 || frame.scale < 0x1p-900)
    return {frame.origin, 1, {1, 1, 1}, 0};
  for (double across = std::min({most_across, (VoxelGrid::max_size / 2.0 - 4) / widest, 1024.0});;
       across *= 0.97) {
    across = static_cast<float>(across);
    const auto size = [&](double reach) {
      return static_cast<std::uint32_t>(2 * (reach * across + 4 * VoxelGrid::margin)) + 3;
    };
    const VoxelGrid grid{frame.origin,
                         across * frame.scale,
                         {size(frame.reach.x), size(frame.reach.y), size(frame.reach.z)},
                         0};
    if (grid.count() <= std::max<std::size_t>(most_voxels, 64)) return grid;
  }
}

void fill_voxels(const SolidView& mesh, std::span<const SpaceNode> nodes,
                 std::span<std::uint8_t> voxels) noexcept {
  std::ranges::fill(voxels, 0);
  if (mesh.grid.count() == 1) {
    voxels[0] = VoxelExit::far_byte;
    return;
  }
  mark_triangles(mesh, nodes, voxels.data());
  fill_untouched(mesh, voxels.data());
  point_to_exits(mesh.grid, voxels);
}

}  // namespace sameside::build
