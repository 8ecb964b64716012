// The kernels that find which polygons of a set contain each point.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/set_view.hpp"
#include "sameside/locate.hpp"
#include "simd/regions.hpp"

namespace sameside {

/// A point's code has the bits of its region codes in all the polygons.
template <class T>
using LocateInSet = Locate<SetView, T>;
SAMESIDE_DECLARE_KERNEL(locate_in_set, LocateInSet)

template <class T>
struct FindInSet {
  const SetView& set;
  BoundaryRule rule;
  PointBlock<T> points;
  /// The lowest polygon that contains each point, or -1.
  OutputArray<std::int32_t> lowest;
};
SAMESIDE_DECLARE_KERNEL(find_in_set, FindInSet)

/// A list of matches, each a point and a polygon that contains it.
struct MatchList {
  /// Either may be left out.
  OutputArray<std::uint32_t> points;
  OutputArray<std::int32_t> polygons;
  std::size_t capacity;
  /// Where the next match goes. Past the capacity, matches are counted but not written.
  std::size_t next;
};

template <class T>
struct ListMatches {
  const SetView& set;
  BoundaryRule rule;
  PointBlock<T> points;
  /// The number of the block's first point.
  std::size_t first;
  MatchList& list;
};
SAMESIDE_DECLARE_KERNEL(list_matches, ListMatches)

/// One thread's recent counts, held back so that threads do not fight over a few busy polygons.
class PendingCounts {
 public:
  SAMESIDE_INLINE void add_one(std::uint32_t polygon, std::uint64_t* totals) {
    Entry& entry = entries_[polygon % size];
    if (entry.polygon != polygon) {
      flush(entry, totals);
      entry = {polygon, 0};
    }
    ++entry.count;
  }

  SAMESIDE_INLINE void flush_all(std::uint64_t* totals) const {
    for (const Entry& entry : entries_) flush(entry, totals);
  }

 private:
  static constexpr std::size_t size = 512;
  struct Entry {
    std::uint32_t polygon, count;
  };

  SAMESIDE_INLINE static void flush(const Entry& entry, std::uint64_t* totals) {
    if (entry.count > 0) __atomic_fetch_add(totals + entry.polygon, entry.count, __ATOMIC_RELAXED);
  }

  Entry entries_[size] = {};
};

template <class T>
struct CountMatches {
  const SetView& set;
  BoundaryRule rule;
  PointBlock<T> points;
  /// One for each polygon, which its matches are added to.
  std::uint64_t* totals;
  /// Null if no other thread adds to the totals.
  PendingCounts* pending;
};
SAMESIDE_DECLARE_KERNEL(count_matches, CountMatches)

}  // namespace sameside
