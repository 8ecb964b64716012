// Seeded inputs that are hard for a kernel, made from the roles of its arguments alone.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "support/kernel_call.hpp"

namespace sameside::test {

/// All but the first two often build an argument from the others: the same point again, or one that
/// is on or an ulp off their line, plane or circle, or nearly parallel.
enum class Family : std::uint8_t {
  uniform,
  lattice,
  built_on_lattice,
  wide_lattice,  ///< Degenerate cases are exact, but products and quotients round.
  repeated,
  near_degenerate,
  far_offset,      ///< Points near 1e7.
  scaled,          ///< One scale for a row, from subnormal to the largest.
  scaled_lattice,  ///< The same, so that degenerate cases are exact.
  spread,          ///< Numbers from 2^-40 to 2^40 in one row.
  moderate,        ///< Numbers from 1e-100 to 1e100 in one row, or the range of float.
  any_magnitude,
};
inline constexpr std::array families{
    Family::uniform,      Family::lattice,  Family::built_on_lattice,
    Family::wide_lattice, Family::repeated, Family::near_degenerate,
    Family::far_offset,   Family::scaled,   Family::scaled_lattice,
    Family::spread,       Family::moderate, Family::any_magnitude};

/// The same on each run, unless --gtest_random_seed asks for other numbers.
Random seeded_random();

Batch hard_batch(const Kernel& kernel, Precision precision, Family family, std::size_t size,
                 unsigned broadcast, Random& random);

/// Rows of all families side by side, so that neighbours take different paths.
Batch mixed_batch(const Kernel& kernel, Precision precision, std::size_t size, unsigned broadcast,
                  Random& random);

/// The `broadcast` of one shape against many first arguments.
unsigned all_but_first(const Kernel& kernel);

/// Every kernel, in both precisions.
void for_each_kernel(const std::function<void(const Kernel&, Precision, Random&)>& visit);

}  // namespace sameside::test
