#include "runtime/column.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <type_traits>

#include "core/rings_view.hpp"

#if defined(__clang__)
#define SAMESIDE_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SAMESIDE_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, decltype((a) == (b)){__VA_ARGS__})
#endif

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

bool are_float_triples(const Column& x, const Column& y, const Column& z) {
  constexpr std::ptrdiff_t field = sizeof(float);
  const auto follows = [&x](const Column& column, std::ptrdiff_t offset) {
    return column.size == x.size && column.stride == x.stride &&
           reinterpret_cast<std::uintptr_t>(column.data) ==
               reinterpret_cast<std::uintptr_t>(x.data) + offset;
  };
  return x.element_bytes == field && x.stride >= 3 * field && follows(y, field) &&
         follows(z, 2 * field);
}

void read_float_triples(const Column& x, std::size_t first, std::size_t count,
                        float* const (&to)[3]) {
  using Four = float __attribute__((vector_size(16)));
  float* const xs = to[0];
  float* const ys = to[1];
  float* const zs = to[2];
  const std::ptrdiff_t stride = x.stride;
  const std::byte* from = x.address(first);
  std::size_t i = 0;
  // Each load takes the four bytes after z too, so the last record is left to the loop below.
  for (; i + 4 < count; i += 4, from += 4 * stride) {
    const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(from) + 128 * stride;
    __builtin_prefetch(reinterpret_cast<const void*>(ahead));  // NOLINT(performance-no-int-to-ptr)
    const Four a = load_unaligned<Four>(from), b = load_unaligned<Four>(from + stride);
    const Four c = load_unaligned<Four>(from + 2 * stride),
               d = load_unaligned<Four>(from + 3 * stride);
    const Four ab_low = SAMESIDE_SHUFFLE(a, b, 0, 4, 1, 5),
               cd_low = SAMESIDE_SHUFFLE(c, d, 0, 4, 1, 5);
    const Four ab_high = SAMESIDE_SHUFFLE(a, b, 2, 6, 3, 7),
               cd_high = SAMESIDE_SHUFFLE(c, d, 2, 6, 3, 7);
    const Four columns[] = {SAMESIDE_SHUFFLE(ab_low, cd_low, 0, 1, 4, 5),
                            SAMESIDE_SHUFFLE(ab_low, cd_low, 2, 3, 6, 7),
                            SAMESIDE_SHUFFLE(ab_high, cd_high, 0, 1, 4, 5)};
    std::memcpy(xs + i, &columns[0], sizeof(Four));
    std::memcpy(ys + i, &columns[1], sizeof(Four));
    std::memcpy(zs + i, &columns[2], sizeof(Four));
  }
  for (; i < count; ++i, from += stride) {
    for (std::size_t axis = 0; axis < 3; ++axis)
      to[axis][i] = load_unaligned<float>(from + axis * sizeof(float));
  }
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
