// Each operation of kernels/simd/lanes on one step of plain arrays. lane_operations.cpp is compiled
// once for each instruction set; the test that checks the results is not, and so needs no wide
// code.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "layout/grid_axis.hpp"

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
  GridAxis axis;
  std::uint32_t depth, factor;
  double coordinates[block_step];
  /// Indexed by slots.
  const std::uint8_t* table;
  std::uint32_t slots[block_step], parts[block_step], products[block_step];
  /// Of `products`, the second shifted by `slots` modulo 32.
  std::uint32_t bit_counts[block_step], shifted[block_step];
  std::uint8_t looked_up[block_step], gathered[block_step];
  std::uint32_t looked_up_words[block_step], loaded[block_step];
  unsigned marked_bits, sign_bits;
  bool any_part;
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
