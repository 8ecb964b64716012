// The checks of a point-in-region call's output, in any of its forms.
#pragma once

#include <cstddef>
#include <span>

#include "api/checks.hpp"
#include "runtime/region_sinks.hpp"
#include "sameside/isa.hpp"

namespace sameside::api {

/// An output, and the size that it must have.
struct SizedOutput {
  Column column;
  std::size_t size;

  /// Fails if the output is 32-bit indices and there are too many points.
  static Result<SizedOutput> of(const runtime::RegionOutput& out, std::size_t points);

  /// Checks it along with the points' axes and the rule.
  [[nodiscard]] Result<void> check(std::span<const Column> axes, BoundaryRule rule) const;
};

/// For the forms that return no total.
inline Result<void> without_total(const Result<std::size_t>& result) {
  SAMESIDE_TRY(result);
  return {};
}

}  // namespace sameside::api
