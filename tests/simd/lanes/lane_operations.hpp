// Each operation of kernels/simd/lanes on one step of plain arrays. lane_operations.cpp is compiled
// once for each instruction set; the test that checks the results is not, and so needs no wide
// code.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "layout/grid.hpp"

namespace sameside::test {

template <class T>
struct LaneRun {
  T a[block_step], b[block_step];
  T minimum[block_step], chosen[block_step], negated[block_step], stored[block_step];
  /// Bit i is lane i. The logic combines `a < b` with `a > 0`.
  unsigned less, at_most, equal, finite, both, either, differ, not_less;
  /// -128 where a < b, else 3.
  std::uint8_t codes[block_step];
};

struct WordRun {
  /// Each coordinate is both the x and the y of a point.
  Grid grid;
  std::uint32_t factor, packed_set;
  double coordinates[block_step];
  /// Indexed by slots.
  const std::uint8_t* table;
  std::uint32_t slots[block_step], cells[block_step], fractions[block_step], products[block_step];
  /// The first vector of `products`, packed by `packed_set`; and how many lanes that has.
  std::uint32_t packed[block_step], width;
  /// The products of the halves of `products` and `fractions`.
  std::uint32_t half_products[block_step];
  std::uint8_t looked_up[block_step], gathered[block_step];
  std::uint32_t looked_up_words[block_step], loaded[block_step];
  unsigned marked_bits, sign_bits, negative_products;
  bool any_fraction;
};

template <class T>
struct RecordRun {
  T fields[3 * block_step];
  /// For records of two fields and of three.
  double firsts[2][block_step], lasts[2][block_step];
};

struct ProductRun {
  double a[block_step], b[block_step], error[block_step];
  /// Given `set`: the least of the first vector of `a`, and that vector's lanes of `set`.
  unsigned set, width, lanes_set;
  double least[block_step];
};

struct LaneOperations {
  void (*floats)(LaneRun<float>&);
  void (*doubles)(LaneRun<double>&);
  void (*words)(WordRun&);
  void (*products)(ProductRun&);
  void (*float_records)(RecordRun<float>&);
  void (*double_records)(RecordRun<double>&);
};

}  // namespace sameside::test
