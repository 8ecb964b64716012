#include "runtime/column.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <type_traits>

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

/// Calls `copy(stride)`, with a constant for the common strides: compilers vectorise those.
template <class T, class Copy>
void with_stride(std::ptrdiff_t stride, Copy copy) {
  switch (stride) {
    case sizeof(T):
      return copy(std::integral_constant<std::ptrdiff_t, sizeof(T)>{});
    case 2 * sizeof(T):
      return copy(std::integral_constant<std::ptrdiff_t, 2 * sizeof(T)>{});
    case 3 * sizeof(T):
      return copy(std::integral_constant<std::ptrdiff_t, 3 * sizeof(T)>{});
    case 4 * sizeof(T):
      return copy(std::integral_constant<std::ptrdiff_t, 4 * sizeof(T)>{});
    default:
      return copy(stride);
  }
}

}  // namespace

bool overlap(const Column& a, const Column& b) {
  if (a.size == 0 || b.size == 0) return false;
  const Extent of_a = extent_of(a);
  const Extent of_b = extent_of(b);
  if (of_a.end <= of_b.begin || of_b.end <= of_a.begin) return false;
  // Both repeat with this period, so it is enough to compare their places within one.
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

template <class T>
void read_column(const Column& column, std::size_t first, std::size_t count, T* __restrict to) {
  const std::byte* from = column.address(first);
  with_stride<T>(column.stride, [=](auto stride) {
    for (std::ptrdiff_t i = 0; i < static_cast<std::ptrdiff_t>(count); ++i) {
      std::memcpy(to + i, from + i * stride, sizeof(T));
    }
  });
}

template <class T>
void write_column(const T* __restrict from, std::size_t first, std::size_t count,
                  const Column& column) {
  std::byte* to = column.address(first);
  with_stride<T>(column.stride, [=](auto stride) {
    for (std::ptrdiff_t i = 0; i < static_cast<std::ptrdiff_t>(count); ++i) {
      std::memcpy(to + i * stride, from + i, sizeof(T));
    }
  });
}

template void read_column(const Column&, std::size_t, std::size_t, float*);
template void read_column(const Column&, std::size_t, std::size_t, double*);
template void write_column(const float*, std::size_t, std::size_t, const Column&);
template void write_column(const double*, std::size_t, std::size_t, const Column&);

}  // namespace sameside::runtime
