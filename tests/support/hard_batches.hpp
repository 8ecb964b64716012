// Seeded inputs that are hard for a kernel, made from the roles of its arguments alone.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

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

/// The `broadcast` of one shape against many first arguments, or against many segments or rays.
inline constexpr unsigned all_but_first = ~1U, all_but_two = ~3U;

/// Every kernel, in both precisions.
void for_each_kernel(const std::function<void(const Kernel&, Precision, Random&)>& visit);

struct Recipe {
  std::size_t size;
  /// For a kernel. Without one, the batch is mixed.
  std::optional<Family> family{};
  unsigned broadcast = 0;
};

/// Visits a batch of each recipe, and the reference's answers to it, for every kernel and every
/// query of each kind of shape that is `wanted`, in both precisions. A query gets at most 70 rows.
void for_each_batch(
    const std::vector<Recipe>& recipes,
    const std::function<void(const Batch&, const Rows& expected)>& visit,
    bool (*wanted)(const Kernel&) = [](const Kernel&) { return true; });

}  // namespace sameside::test
