// The output forms of a region query: what each checks, and which sink it runs.
//
// `run(request, sink)` is how a kind of region checks its own arguments and then calls the sink.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "api/checks.hpp"
#include "runtime/region_sinks.hpp"

namespace sameside::api {

using runtime::RegionQuery;
using RegionSink = runtime::FunctionRef<const RegionQuery&>;

/// What a query has besides its points and its region.
struct Request {
  Column out;
  /// The size that `out` must have.
  std::size_t out_size;
  const MatchOptions& options;

  [[nodiscard]] Result<void> check(std::span<const Column> axes) const {
    SAMESIDE_TRY(check_axes(axes));
    SAMESIDE_TRY(check_output({&out, 1}, out_size));
    SAMESIDE_TRY(runtime::check_apart(out, axes));
    return check_rule(options.boundary);
  }
};

struct RegionForms {
  std::size_t size;
  runtime::FallibleRef<const Request&, RegionSink> run;

  [[nodiscard]] Result<void> locations(std::span<Location> out, const Threads& threads) const;
  [[nodiscard]] Result<void> bytes(std::span<std::uint8_t> out, const MatchOptions& options) const;
  [[nodiscard]] Result<void> bits(Bits out, const MatchOptions& options) const;
  [[nodiscard]] Result<std::size_t> count(const MatchOptions& options) const;
  [[nodiscard]] Result<std::size_t> select(std::span<std::uint32_t> out,
                                           const MatchOptions& options) const;
};

}  // namespace sameside::api
