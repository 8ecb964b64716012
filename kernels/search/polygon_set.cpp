#include "search/polygon_set.hpp"

#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "search/set_scan.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// The polygon if its code is accepted, or else -1, without a branch.
SAMESIDE_INLINE std::int32_t if_accepted(AcceptedCodes accepted, std::uint32_t code,
                                         std::uint32_t polygon) {
  return static_cast<std::int32_t>(polygon | (accepted.has(code) - 1));
}

/// Point `points[k]` of the block is in the polygon `polygons[k]`.
struct Matches {
  static constexpr std::size_t capacity = 256;
  std::uint16_t points[capacity];
  std::int32_t polygons[capacity];
};

/// Gives each point that is tested with the others its only match, or -1. One that has several gets
/// its leaf back.
template <class T>
[[gnu::noinline, gnu::flatten]] void find_owners(SetScan<T>& scan, AcceptedCodes accepted,
                                                 Entry* owners) {
  Entry leaves[max_block_size];
  scan.test_the_rest(
      accepted,
      [&](std::size_t i) {
        leaves[i] = owners[i];
        owners[i] = entry::none;
      },
      [&](std::size_t i, std::uint32_t polygon, std::uint32_t /*code*/) {
        owners[i] = owners[i] < 0 ? static_cast<Entry>(polygon) : leaves[i];
      },
      [](std::size_t /*i*/) {});
}

/// Calls `take(matches, count)` until it has had all the block's matches, in order.
template <class T, class Take>
SAMESIDE_INLINE void for_each_match(const SetView& set, BoundaryRule rule,
                                    const PointBlock<T>& points, Take take) {
  const AcceptedCodes accepted = AcceptedCodes::under(rule);
  alignas(64) Entry owners[max_block_size];
  SetScan<T> scan(points, set, owners);
  find_owners(scan, accepted, owners);

  Matches matches;
  // Returns the new count. A polygon of -1 is written too, but the next match overwrites it.
  const auto add = [&](std::size_t count, std::size_t i, std::int32_t polygon) {
    matches.points[count] = static_cast<std::uint16_t>(i);
    matches.polygons[count] = polygon;
    count += polygon >= 0 ? 1 : 0;
    if (count < Matches::capacity) return count;
    take(matches, count);
    return std::size_t{0};
  };
  std::size_t count = 0;
  for (std::size_t i = 0, size = points.size; i < size; ++i) {
    if (owners[i] < entry::cover) [[likely]] {
      count = add(count, i, owners[i]);
      continue;
    }
    // The lambda gets a copy, so that `count` itself can stay in a register.
    std::size_t with_these = count;
    scan.for_each_polygon(i, owners[i], [&, i](std::uint32_t polygon, std::uint8_t code) {
      with_these = add(with_these, i, if_accepted(accepted, code, polygon));
      return false;
    });
    count = with_these;
  }
  take(matches, count);
}

}  // namespace

template <class T>
[[gnu::flatten]] void find_in_set(const FindInSet<T>& call) {
  const AcceptedCodes accepted = AcceptedCodes::under(call.rule);
  const std::size_t size = call.points.size;
  // The entries are the answers. They are found in place, unless the output has no room for a step.
  alignas(64) Entry padded[max_block_size];
  Entry* const lowest =
      size % block_step == 0 && call.lowest.is_packed() ? call.lowest.elements : padded;
  SetScan<T> scan(call.points, call.set, lowest);
  const auto clear = [lowest](std::size_t i) { lowest[i] = -1; };
  const auto take = [lowest](std::size_t i, std::uint32_t polygon, std::uint32_t /*code*/) {
    lowest[i] = static_cast<std::int32_t>(polygon);
  };
  const auto search_one_point = [&](std::size_t i) {
    const Entry found = lowest[i];
    clear(i);
    scan.for_each_polygon(i, found, [&](std::uint32_t polygon, std::uint8_t code) {
      lowest[i] = if_accepted(accepted, code, polygon);
      return lowest[i] >= 0;
    });
  };
  scan.test_the_rest(accepted, clear, take, search_one_point);
  if (lowest != padded) return;
  for (std::size_t i = 0; i < size; ++i) call.lowest.store(i, padded[i]);
}
SAMESIDE_COMPILE_KERNEL(find_in_set, FindInSet)

template <class T>
[[gnu::flatten]] void list_matches(const ListMatches<T>& call) {
  for_each_match(call.set, call.rule, call.points, [&](const Matches& matches, std::size_t count) {
    const auto [points, polygons, capacity, next] = call.list;
    const std::size_t written = at_most(count, capacity - at_most(next, capacity));
    for (std::size_t k = 0; k < written; ++k) {
      points.store(next + k, static_cast<std::uint32_t>(call.first + matches.points[k]));
      polygons.store(next + k, matches.polygons[k]);
    }
    call.list.next += count;
  });
}
SAMESIDE_COMPILE_KERNEL(list_matches, ListMatches)

template <class T>
[[gnu::flatten]] void count_matches(const CountMatches<T>& call) {
  std::uint64_t* const totals = call.totals;
  PendingCounts* const pending = call.pending;
  for_each_match(call.set, call.rule, call.points, [=](const Matches& matches, std::size_t count) {
    if (pending == nullptr) {
      for (std::size_t k = 0; k < count; ++k) ++totals[matches.polygons[k]];
    } else {
      for (std::size_t k = 0; k < count; ++k) pending->add_one(matches.polygons[k], totals);
    }
  });
}
SAMESIDE_COMPILE_KERNEL(count_matches, CountMatches)

template <class T>
void locate_in_set(const LocateInSet<T>& call) {
  std::uint8_t* const codes = call.codes;
  alignas(64) Entry entries[max_block_size];
  SetScan<T> scan(call.points, call.shape, entries);
  for (std::size_t i = 0, size = call.points.size; i < size; ++i)
    codes[i] = entries[i] >= 0 ? region_code::filled : 0;
  const auto clear = [codes](std::size_t i) { codes[i] = 0; };
  const auto take = [codes](std::size_t i, std::uint32_t /*polygon*/, std::uint32_t code) {
    codes[i] |= code;
  };
  const auto search_one_point = [&](std::size_t i) {
    clear(i);
    scan.for_each_polygon(i, entries[i], [&](std::uint32_t /*polygon*/, std::uint8_t code) {
      codes[i] |= code;
      return false;
    });
  };
  scan.test_the_rest(AcceptedCodes::under(BoundaryRule::closed), clear, take, search_one_point);
}
SAMESIDE_COMPILE_KERNEL(locate_in_set, LocateInSet)

}  // namespace sameside::SAMESIDE_ISA
