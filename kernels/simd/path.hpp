// scalar/path.hpp across lanes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/cell_index.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/locate_in_cells.hpp"
#include "simd/prefetch.hpp"
#include "simd/run_test.hpp"

namespace sameside::SAMESIDE_ISA {

struct Path {
  using Numbers = Doubles;
  static constexpr std::size_t width = Doubles::size;

  SAMESIDE_INLINE static Doubles load(const double* from) { return Doubles::load(from); }
  SAMESIDE_INLINE static void store(Doubles numbers, double* to) { numbers.store(to); }
  SAMESIDE_INLINE static unsigned bits_of(Mask<double> mask) { return bits(mask); }

  template <class T>
  SAMESIDE_INLINE static void find_bins(const GridAxis& axis, const T* coordinates,
                                        std::uint32_t* bins) {
    prefetch_ahead(coordinates);
    for (std::size_t k = 0; k < block_step; k += Words::size)
      slots(axis, coordinates + k).store_unaligned(bins + k);
  }

  SAMESIDE_INLINE static scalar::RunTally test_run(const double* x, const double* y,
                                                   const EdgeRun& run, Vec2<double> p) {
    const RunHits hits = quick_hits<RunLength::often_short>(x, y, run, {p.x, p.y});
    if ((run.edges & ~hits.sure) != 0) [[unlikely]]
      return test_run_carefully(x, y, run, p);
    return {hits.winding(run), false};
  }
};

}  // namespace sameside::SAMESIDE_ISA
