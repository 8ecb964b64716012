// The output forms of a point-in-region query, written once for every kind of region.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>

#include "base/function_ref.hpp"
#include "runtime/chunks.hpp"
#include "sameside/locate.hpp"

namespace sameside::runtime {

/// Takes the region codes of the points in a range, which starts at a multiple of 16. It may
/// overwrite them, up to the next multiple of 16.
using CodeSink = FunctionRef<std::uint8_t*, Range>;

/// A checked query: `classify(range, sink)` hands the sink the range's codes, piece by piece.
struct RegionQuery {
  Work work;
  FunctionRef<Range, CodeSink> classify;
};

struct CountOnly {};

/// A location for each point, a byte for each, a bit for each, no output, or the matches' indices.
using RegionOutput = std::variant<std::span<Location>, std::span<std::uint8_t>, Bits, CountOnly,
                                  std::span<std::uint32_t>>;

/// Returns the number of matches for `CountOnly` and for indices, and otherwise 0.
std::size_t write_answers(const RegionQuery& query, const RegionOutput& out,
                          const MatchOptions& options);

/// How many of a block's codes match. It overwrites them.
std::size_t count_codes(std::uint8_t* codes, std::size_t size, const MatchOptions& options);

}  // namespace sameside::runtime
