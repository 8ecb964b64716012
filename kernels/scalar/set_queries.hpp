// The kernels of a set of polygons. Inputs: x, y.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/region_code.hpp"
#include "core/set_index.hpp"
#include "scalar/set_scan.hpp"

namespace sameside::scalar {

/// All ones unless the query counts the code as contained.
SAMESIDE_INLINE std::uint32_t refusal(const SetQuery& query, std::uint32_t code) {
  return (query.accepts >> code & 1) - 1;
}

/// Shape: SetQuery.
template <class Path, class T>
[[gnu::flatten]] void find_in_set(const Block<T>& block) {
  const SetQuery query = *static_cast<const SetQuery*>(block.shape);
  const std::size_t size = block.size;
  std::int32_t* lowest = query.lowest + block.first;
  for (std::size_t i = 0; i < size; i += block_step) __builtin_prefetch(lowest + i, 1);
  alignas(64) std::int32_t owners[max_block_size];
  const SetScan<Path, T> scan(block, *query.set, owners);
  const auto start = [lowest](std::size_t i) { lowest[i] = -1; };
  const auto search = [&](std::size_t i) {
    scan.for_each_polygon(i, [&](std::uint32_t polygon, std::uint8_t code) {
      lowest[i] = static_cast<std::int32_t>(polygon | refusal(query, code));
      return lowest[i] >= 0;
    });
  };
  for (std::size_t i = 0; i < size; ++i) lowest[i] = owners[i] >> 1;
  const auto take = [lowest](std::size_t i, std::uint32_t polygon, std::uint32_t /*code*/) {
    lowest[i] = static_cast<std::int32_t>(polygon);
  };
  scan.test_marked(query.accepts, start, take, search);
}

/// Shape: SetQuery.
template <class Path, class T>
[[gnu::flatten]] void match_in_set(const Block<T>& block) {
  const SetQuery query = *static_cast<const SetQuery*>(block.shape);
  const std::size_t size = block.size;
  // As in the index: twice the only polygon, -2 for none, or odd if there may be several.
  std::int32_t owners[max_block_size];
  const SetScan<Path, T> scan(block, *query.set, owners);
  const auto leave = [&](std::size_t i) { owners[i] = 1; };
  const auto take = [&](std::size_t i, std::uint32_t polygon, std::uint32_t /*code*/) {
    owners[i] = owners[i] < 0 ? static_cast<std::int32_t>(2 * polygon) : 1;
  };
  const auto start = [&](std::size_t i) { owners[i] = -2; };
  scan.test_marked(query.accepts, start, take, leave);

  constexpr std::size_t capacity = 256;
  std::uint16_t points[capacity];
  std::int32_t polygons[capacity];
  const auto add = [&](std::size_t count, std::size_t i, std::int32_t polygon) {
    points[count] = static_cast<std::uint16_t>(i);
    polygons[count] = polygon;
    count += polygon >= 0 ? 1 : 0;
    if (count < capacity) return count;
    query.visit(query.context, {block.first, points, polygons, count});
    return std::size_t{0};
  };
  std::size_t count = 0;
  for (std::size_t i = 0; i < size; ++i) {
    if ((owners[i] & 1) == 0) [[likely]] {
      count = add(count, i, owners[i] >> 1);
      continue;
    }
    std::size_t with_these = count;
    scan.for_each_polygon(i, [&, i](std::uint32_t polygon, std::uint8_t code) {
      with_these = add(with_these, i, static_cast<std::int32_t>(polygon | refusal(query, code)));
      return false;
    });
    count = with_these;
  }
  query.visit(query.context, {block.first, points, polygons, count});
}

/// Shape: SetView. Out: the bits of every polygon's region code.
template <class Path, class T>
void locate_in_set(const Block<T>& block) {
  const SetView& set = *static_cast<const SetView*>(block.shape);
  std::int32_t owners[max_block_size];
  const SetScan<Path, T> scan(block, set, owners);
  std::uint8_t* codes = block.codes;
  const auto start = [codes](std::size_t i) { codes[i] = 0; };
  const auto search = [&](std::size_t i) {
    scan.for_each_polygon(i, [&](std::uint32_t /*polygon*/, std::uint8_t code) {
      codes[i] |= code;
      return false;
    });
  };
  for (std::size_t i = 0; i < block.size; ++i) codes[i] = owners[i] >= 0 ? region_code::filled : 0;
  const auto take = [codes](std::size_t i, std::uint32_t /*polygon*/, std::uint32_t code) {
    codes[i] |= code;
  };
  scan.test_marked(~1U, start, take, search);
}

}  // namespace sameside::scalar
