// The kernel that lists where segments enter and leave polygons.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/flat_shape.hpp"

namespace sameside {

template <class T>
struct CrossingList {
  /// Any may be left out.
  OutputArray<std::uint32_t> segments;
  OutputArray<std::int32_t> polygons;
  OutputArray<T> t;
  OutputArray<std::uint8_t> enters;
  std::size_t capacity;
  /// Where the next crossing goes. Past the capacity, crossings are counted but not written.
  std::size_t next;

  SAMESIDE_INLINE void add(std::size_t segment, std::uint32_t polygon, double time, bool is_entry) {
    const std::size_t at = next++;
    if (at >= capacity) return;
    segments.store(at, static_cast<std::uint32_t>(segment));
    polygons.store(at, static_cast<std::int32_t>(polygon));
    t.store(at, rounded_result<T>(time));
    enters.store(at, is_entry ? 1 : 0);
  }
};

template <class T>
struct ListCrossings {
  /// A polygon is a set of one.
  const SetView& set;
  PointBlock<T> starts, ends;
  /// The number of the block's first segment.
  std::size_t first;
  CrossingList<T>& list;
};
SAMESIDE_DECLARE_KERNEL(list_crossings, ListCrossings)

}  // namespace sameside
