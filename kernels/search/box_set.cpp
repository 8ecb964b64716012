// A point's voxel names the one box that may hold it, or none. Where there are several, the tree
// finds them.
#include "search/box_set.hpp"

#include "base/region_code.hpp"
#include "base/sorted_window.hpp"
#include "search/face_filters.hpp"
#include "search/voxel_lanes.hpp"
#include "simd/position_list.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// 1 or 0.
SAMESIDE_INLINE std::uint32_t holds(const math::OrientedBox& box, V3 p, AcceptedCodes accepted) {
  const V3 arm = p - box.center;
  const double beyond = max(max(abs(dot(arm, box.axes[0])) - box.half_extents.x,
                                abs(dot(arm, box.axes[1])) - box.half_extents.y),
                            abs(dot(arm, box.axes[2])) - box.half_extents.z);
  // This bound is infinite before any of those sums can overflow.
  if (abs(beyond) > (abs(arm.x) + abs(arm.y) + abs(arm.z)) * 2 * 0x1p-49 + 0x1p-1000) [[likely]]
    return beyond < 0 ? 1 : 0;
  return formula::all_finite(p) ? accepted.has(math::code_in_box(p, box)) : 0;
}

struct Match {
  std::uint32_t box;

  void merge(const Match& /*same*/) {}
};

/// A probe (see tree_search.hpp) that calls `take(box)` for each box that holds a point.
template <class Take>
struct HolderProbe : BoxFilter {
  const BoxSetView& set;
  V3 p;
  AcceptedCodes accepted;
  Take take;

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    for (; present != 0; present >>= 1, ++first)
      take(set.order[first], holds(set.boxes[set.order[first]], p, accepted));
    return false;
  }
};

template <class Take>
void try_boxes_near(const BoxSetView& set, V3 p, AcceptedCodes accepted, Take take) {
  const V3 local = set.frame.local(p);
  HolderProbe<Take> probe{BoxFilter::between(local, local), set, p, accepted, take};
  visit_below(set.nodes, set.nodes[0], probe);
}

/// Writes what each point's voxel holds, lists the points for which that is not `no_box`, and
/// returns how many.
template <class T>
SAMESIDE_INLINE std::size_t look_up_boxes(const BoxSetView& set, const PointBlock3<T>& points,
                                          std::int32_t* found, std::uint16_t* listed) {
  const VoxelGrid grid = set.grid;
  const std::int32_t* const table = set.voxels;
  for (std::size_t first = 0; first < points.xy.size; first += block_step)
    find_voxels(grid, points, first, reinterpret_cast<std::uint32_t*>(found + first));
  return list_where(points.xy.size, listed, [=](std::size_t k) SAMESIDE_INLINE_LAMBDA {
    const Ints boxes =
        table == nullptr ? Ints{} + BoxSetView::no_box : as_ints(look_up(table, found + k));
    store(boxes, found + k);
    return boxes != BoxSetView::no_box;
  });
}

}  // namespace

template <class T>
void find_in_boxes(const FindInBoxes<T>& call) {
  const BoxSetView& set = call.set;
  const AcceptedCodes accepted = AcceptedCodes::under(call.rule);
  const std::size_t size = call.points.xy.size;
  alignas(64) std::int32_t padded[max_block_size];
  std::int32_t* const found =
      size % block_step == 0 && call.lowest.is_packed() ? call.lowest.elements : padded;
  BlockPositions listed;
  const std::size_t count = look_up_boxes(set, call.points, found, listed);
  for (std::size_t k = 0; k < count; ++k) {
    const V3 p = call.points[listed[k]];
    std::int32_t& box = found[listed[k]];
    if (box != BoxSetView::several_boxes) {
      box |= static_cast<std::int32_t>(holds(set.boxes[box], p, accepted) - 1);
      continue;
    }
    std::uint32_t lowest = UINT32_MAX;
    try_boxes_near(set, p, accepted, [&](std::uint32_t tried, std::uint32_t is_held) {
      const std::uint32_t own = tried | (is_held - 1);
      lowest = own < lowest ? own : lowest;
    });
    box = static_cast<std::int32_t>(lowest);
  }
  for (std::size_t i = 0; i < size && found == padded; ++i) call.lowest.store(i, padded[i]);
}
SAMESIDE_COMPILE_KERNEL(find_in_boxes, FindInBoxes)

template <class T>
void match_boxes(const MatchBoxes<T>& call) {
  const AcceptedCodes accepted = AcceptedCodes::under(call.rule);
  alignas(64) std::int32_t found[max_block_size];
  BlockPositions listed;
  const std::size_t count = look_up_boxes(call.set, call.points, found, listed);
  const auto by_number = [](Match a, Match b) { return static_cast<int>(a.box - b.box); };
  for (std::size_t k = 0; k < count; ++k) {
    const std::size_t i = listed[k];
    if (found[i] != BoxSetView::several_boxes) {
      if (holds(call.set.boxes[found[i]], call.points[i], accepted) != 0) call.take(i, found[i]);
      continue;
    }
    SortedWindow<Match, 1024, decltype(by_number)> window(by_number);
    do {
      try_boxes_near(call.set, call.points[i], accepted,
                     [&](std::uint32_t tried, std::uint32_t is_held) {
                       if (is_held != 0) window.offer({tried});
                     });
    } while (window.flush([&](Match match) { call.take(i, match.box); }));
  }
}
SAMESIDE_COMPILE_KERNEL(match_boxes, MatchBoxes)

}  // namespace sameside::SAMESIDE_ISA
