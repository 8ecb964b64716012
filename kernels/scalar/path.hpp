// The plain way to do the few steps of a search that an instruction set can do across lanes.
// set_scan.hpp and tree_search.hpp take this, or simd/path.hpp.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/edge_run.hpp"
#include "core/region_code.hpp"
#include "core/set_index.hpp"
#include "scalar/run_test.hpp"

namespace sameside::scalar {

struct Path {
  using Numbers = double;
  static constexpr std::size_t width = 1;

  static double load(const double* from) { return *from; }
  static void store(double number, double* to) { *to = number; }
  static unsigned bits_of(bool condition) { return condition ? 1 : 0; }

  /// Writes `base + k` for each set bit k of a byte, and returns how many. It may write eight.
  static std::size_t list_bits(unsigned byte, std::uint32_t base, std::uint32_t* to) {
    std::size_t count = 0;
    for (; byte != 0; byte &= byte - 1) to[count++] = base + __builtin_ctz(byte);
    return count;
  }

  /// Lists the bytes that are 2, not 0, and returns how many. Both arrays have room for a step
  /// more.
  static std::size_t list_marked(const std::uint8_t* bytes, std::size_t size, std::uint16_t* to) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < size; ++i) {
      if (bytes[i] != 0) to[count++] = static_cast<std::uint16_t>(i);
    }
    return count;
  }

  /// Of a step of ranges, a bit for each that meets the one from `bottom` to `top`.
  static unsigned overlapping(const float* lows, const float* highs, float bottom, float top) {
    unsigned found = 0;
    for (std::size_t k = 0; k < block_step; ++k)
      found |= bits_of(lows[k] <= top && highs[k] >= bottom) << k;
    return found;
  }

  /// Of eight numbers, where the first least is among those `present`, which are finite.
  static std::uint32_t first_least(const double* numbers, unsigned present) {
    std::uint32_t least = __builtin_ctz(present);
    for (std::uint32_t k = least + 1; k < 8; ++k) {
      if ((present >> k & 1) != 0 && numbers[k] < numbers[least]) least = k;
    }
    return least;
  }

  /// Fills a SetScan's places, and its owners unless null, up to a whole step.
  template <class T>
  static void find_places(const SetIndex& index, const Block<T>& block, std::uint32_t* places,
                          std::int32_t* owners) {
    for (std::size_t i = 0; i < whole_steps(block.size); ++i) {
      const std::uint32_t cell = index.cell({block.in[0][i], block.in[1][i]});
      places[i] = 2 * index.marked_before(cell) + (index.is_marked(cell) ? 1 : 0);
      if (owners != nullptr) owners[i] = index.owners[places[i] / 2];
    }
  }

  template <class T>
  static void test_runs(const RunsView& view, const Block<T>& block, RunTests& tests) {
    for (std::size_t k = 0; k < tests.count; ++k) {
      const EdgeRun& run = view.runs[tests.runs[k]];
      const RunTally tally =
          test_run(view, run, {block.in[0][tests.points[k]], block.in[1][tests.points[k]]});
      tests.windings[k] += run.base + tally.winding;
      tests.codes[k] |= tally.touches ? region_code::on_edge : 0;
      tests.links[k] = run.link;
      tests.masks[k] = run.masks();
    }
    for (std::size_t k = tests.count; k < tests.padded_count(); ++k)
      tests.links[k] = tests.masks[k] = 0;
  }
};

}  // namespace sameside::scalar
