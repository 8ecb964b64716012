// A call on one point. Cutting it into blocks would cost several times what answering it does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "layout/cell_index.hpp"
#include "runtime/column.hpp"
#include "runtime/float_mode.hpp"
#include "sameside/isa.hpp"
#include "sameside/points.hpp"
#include "simd/elementwise.hpp"

namespace sameside::runtime {

/// Whether both are one element and lie apart. Other calls take the full checks.
SAMESIDE_INLINE bool are_single(const Column& input, const Column& output) {
  const auto gap =
      reinterpret_cast<std::uintptr_t>(input.data) - reinterpret_cast<std::uintptr_t>(output.data);
  return input.size == 1 && output.size == 1 && input.data != nullptr && output.data != nullptr &&
         gap >= output.element_bytes && 0 - gap >= input.element_bytes;
}

/// The entry that a point ends at: a polygon, `entry::none`, a cover or a leaf. It takes the same
/// steps as search/descend.cpp.
SAMESIDE_INLINE Entry entry_at(const CellIndex& index, V2 p) {
  std::uint32_t x = index.top.x().fraction(p.x), y = index.top.y().fraction(p.y);
  std::uint64_t cell = index.top.cell_of(p);
  if (const Tiles& tiles = index.tiles; tiles.bytes != nullptr) {
    if ((tiles.bytes[cell] & Tiles::marked) == 0) return tiles.bytes[cell] == 0 ? entry::none : 0;
    cell = tiles.first_entry(cell) + (y >> 16 >> (16 - tiles.y_depth) << tiles.x_depth) +
           (x >> 16 >> (16 - tiles.x_depth));
    x <<= tiles.x_depth;
    y <<= tiles.y_depth;
  }
  Entry found = index.entries[cell];
  for (std::uint32_t level = 0; found < entry::first_none; ++level) {
    if (level == CellIndex::max_levels) return entry::leaf;
    if (entry::kind(found) == entry::grid) {
      const Grid& grid = index.grids[entry::target(found)];
      x = grid.x().fraction(p.x);
      y = grid.y().fraction(p.y);
      found = index.entries[grid.first_entry + grid.cell_of(p)];
      continue;
    }
    const Entry* const record = index.entries + entry::target(found);
    const auto byte = [record](int k) { return static_cast<std::int8_t>(record[0] >> 8 * k); };
    const int height = (byte(2) * static_cast<int>(x >> 24) +
                        (Strip::weight_sum - __builtin_abs(byte(2))) * static_cast<int>(y >> 24)) >>
                       8;
    const std::uint32_t part = entry::kind(found) == entry::split ? x >> 30 | y >> 30 << 2 : 0;
    found = record[height < byte(0)   ? Strip::below
                   : height > byte(1) ? Strip::above
                                      : Strip::in_band + part];
    x <<= Strip::split_depth;
    y <<= Strip::split_depth;
  }
  return found < 0 ? entry::none : found;
}

/// The entry of a call's only point, or `entry::leaf` if this is no such call. Anything from
/// `entry::cover` up leaves the answer to the kernels.
template <class T>
SAMESIDE_INLINE Entry look_up_one(const Points2<T>& points, const CellIndex* index,
                                  const Column& out) {
  if (index == nullptr || !are_single(column("", points.x), out) ||
      !are_single(column("", points.y), out) || !active_isa())
    return entry::leaf;
  const StandardFloatMode mode;
  T x = 0, y = 0;
  std::memcpy(&x, points.x.address(), sizeof x);
  std::memcpy(&y, points.y.address(), sizeof y);
  return entry_at(*index, {x, y});
}

/// Answers a call of one element whose only output is a code. Returns false if it is no such call.
template <auto Reference, class T, class... Arguments>
SAMESIDE_INLINE bool classify_one(const Column& out, const Arguments&... arguments) {
  using Elements = ElementBlock<Reference, T>;
  T numbers[Elements::Columns::inputs];
  std::size_t count = 0;
  const auto take = [&](const auto& argument) SAMESIDE_INLINE_LAMBDA {
    if constexpr (requires { argument.axes; }) {
#pragma GCC unroll 4
      for (const Column& axis : argument.axes) {
        if (!are_single(axis, out)) return false;
        std::memcpy(numbers + count++, axis.data, sizeof(T));
      }
    }
    return true;
  };
  if (!(take(arguments) && ...) || !active_isa()) return false;
  Elements elements{};
  elements.size = 1;
  for (std::size_t k = 0; k < count; ++k) elements.in[k] = numbers + k;
  elements.codes = reinterpret_cast<std::uint8_t*>(out.data);
  const StandardFloatMode mode;
  kernel::elementwise<Reference, T>.version_for(Isa::scalar)(elements);
  return true;
}

}  // namespace sameside::runtime
