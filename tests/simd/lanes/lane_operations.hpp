// Each operation of kernels/simd/lanes on one step of plain arrays. lane_operations.cpp is compiled
// once for each instruction set; the test that checks the results is not, and so needs no wide
// code.
#pragma once

#include <cstdint>

#include "core/block.hpp"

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
  double positions[block_step];
  std::uint32_t limit, factor;
  const std::uint64_t* pairs;
  std::uint32_t slots[block_step], products[block_step];
  std::uint8_t found[block_step];
  unsigned second_bits;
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
};

}  // namespace sameside::test
