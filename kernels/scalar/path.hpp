// The plain way to do the few steps of a search that an instruction set can do across lanes.
// set_scan.hpp and tree_search.hpp take this, or simd/path.hpp.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/cell_index.hpp"
#include "scalar/run_test.hpp"

namespace sameside::scalar {

struct Path {
  using Numbers = double;
  static constexpr std::size_t width = 1;

  static double load(const double* from) { return *from; }
  static void store(double number, double* to) { *to = number; }
  static unsigned bits_of(bool condition) { return condition ? 1 : 0; }

  /// For one step of coordinates.
  template <class T>
  static void find_bins(const GridAxis& axis, const T* coordinates, std::uint32_t* bins) {
    for (std::size_t k = 0; k < block_step; ++k) bins[k] = axis.slot(coordinates[k]);
  }

  static RunTally test_run(const double* x, const double* y, const EdgeRun& run, Vec2<double> p) {
    return scalar::test_run(x, y, run, p);
  }
};

}  // namespace sameside::scalar
