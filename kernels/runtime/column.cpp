#include "runtime/column.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace sameside::runtime {
namespace {

struct Extent {
  std::uintptr_t begin, end;
};

Extent extent_of(const Column& column) {
  const auto first = reinterpret_cast<std::uintptr_t>(column.data);
  const std::uintptr_t last =
      first + (column.size - 1) * static_cast<std::uintptr_t>(column.stride);
  return {std::min(first, last), std::max(first, last) + column.element_bytes};
}

}  // namespace

bool overlap(const Column& a, const Column& b) {
  if (a.size == 0 || b.size == 0) return false;
  const Extent of_a = extent_of(a);
  const Extent of_b = extent_of(b);
  if (of_a.end <= of_b.begin || of_b.end <= of_a.begin) return false;
  // Both repeat with this period, so it is enough to compare their offsets within one period.
  const auto period =
      static_cast<std::size_t>(std::gcd(a.size > 1 ? a.stride : 0, b.size > 1 ? b.stride : 0));
  if (period == 0) return true;
  const std::size_t gap = (of_b.begin % period + period - of_a.begin % period) % period;
  return gap < a.element_bytes || period - gap < b.element_bytes;
}

Result<void> check_apart(const Column& output, std::span<const Column> others) {
  for (const Column& other : others) {
    if (overlap(output, other)) {
      return Error(ErrorCode::overlapping_views, output.name,
                   "an output overlaps an input or another output");
    }
  }
  return {};
}

}  // namespace sameside::runtime
