// The output forms of a point-in-region query, written once for every kind of region.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/chunks.hpp"
#include "runtime/function_ref.hpp"
#include "sameside/locate.hpp"

namespace sameside::runtime {

/// The region codes of the points in `range`, which starts at a multiple of 16. They may be
/// overwritten, up to the next multiple of 16.
using CodeSink = FunctionRef<std::uint8_t*, Range>;

/// A checked query: `classify(range, sink)` hands the sink the range's codes, piece by piece.
struct RegionQuery {
  std::size_t size;
  FunctionRef<Range, CodeSink> classify;
};

void to_locations(const std::uint8_t* codes, std::size_t size, Location* out);
/// How many of a block's codes match. It overwrites them.
std::size_t count_codes(std::uint8_t* codes, std::size_t size, const MatchOptions& options);

void write_locations(const RegionQuery& query, const Threads& threads, Location* out);
void write_bytes(const RegionQuery& query, const MatchOptions& options, std::uint8_t* out);
void write_bits(const RegionQuery& query, const MatchOptions& options, std::uint8_t* out);
std::size_t count_matches(const RegionQuery& query, const MatchOptions& options);
std::size_t select_matches(const RegionQuery& query, const MatchOptions& options,
                           std::span<std::uint32_t> out);

}  // namespace sameside::runtime
