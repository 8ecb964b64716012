#include "runtime/column_copies.hpp"

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "base/rings_view.hpp"

#if defined(__clang__)
#define SAMESIDE_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SAMESIDE_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, decltype((a) == (b)){__VA_ARGS__})
#endif

namespace sameside::runtime {
namespace {

using Four = float __attribute__((vector_size(16)));
using Two = double __attribute__((vector_size(16)));

template <class Vector, class T>
void store(Vector values, T* to) {
  std::memcpy(to, &values, sizeof(values));
}

/// Whether `column` is a field `offset` bytes after `x` in the same records.
bool follows(const Column& x, const Column& column, std::size_t offset) {
  return column.size == x.size && column.stride == x.stride &&
         reinterpret_cast<std::uintptr_t>(column.data) ==
             reinterpret_cast<std::uintptr_t>(x.data) + offset;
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

bool are_first_and_last_fields(const Column& x, const Column& y) {
  const auto field = static_cast<std::ptrdiff_t>(x.element_bytes);
  return (x.stride == 2 * field || x.stride == 3 * field) && follows(x, y, x.stride - field);
}

void read_record_ends(const Column& x, std::size_t first, std::size_t count,
                      double* const (&to)[2]) {
  double* const xs = to[0];
  double* const ys = to[1];
  const std::byte* from = x.address(first);
  const auto two = [from](std::size_t field) { return load_unaligned<Two>(from + 8 * field); };
  if (x.stride == 2 * sizeof(double)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += 2) {
      const Two a = two(2 * i), b = two(2 * i + 2);
      store(SAMESIDE_SHUFFLE(a, b, 0, 2), xs + i);
      store(SAMESIDE_SHUFFLE(a, b, 1, 3), ys + i);
    }
    return;
  }
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; i += 2) {
    const Two a = two(3 * i), b = two(3 * i + 2), c = two(3 * i + 4);
    store(SAMESIDE_SHUFFLE(a, b, 0, 3), xs + i);
    store(SAMESIDE_SHUFFLE(b, c, 0, 3), ys + i);
  }
}

void read_record_ends(const Column& x, std::size_t first, std::size_t count,
                      float* const (&to)[2]) {
  float* const xs = to[0];
  float* const ys = to[1];
  const std::byte* from = x.address(first);
  const auto four = [from](std::size_t field) { return load_unaligned<Four>(from + 4 * field); };
  if (x.stride == 2 * sizeof(float)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += 4) {
      const Four a = four(2 * i), b = four(2 * i + 4);
      store(SAMESIDE_SHUFFLE(a, b, 0, 2, 4, 6), xs + i);
      store(SAMESIDE_SHUFFLE(a, b, 1, 3, 5, 7), ys + i);
    }
    return;
  }
  // A load that starts at a field of one record ends with the same field of the next record.
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; i += 4) {
    const Four a = four(3 * i), b = four(3 * i + 6), c = four(3 * i + 2), d = four(3 * i + 8);
    store(SAMESIDE_SHUFFLE(a, b, 0, 3, 4, 7), xs + i);
    store(SAMESIDE_SHUFFLE(c, d, 0, 3, 4, 7), ys + i);
  }
}

bool are_float_triples(const Column& x, const Column& y, const Column& z) {
  constexpr std::ptrdiff_t field = sizeof(float);
  return x.element_bytes == field && x.stride >= 3 * field && follows(x, y, field) &&
         follows(x, z, 2 * field);
}

void read_float_triples(const Column& x, std::size_t first, std::size_t count,
                        float* const (&to)[3]) {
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
    store(SAMESIDE_SHUFFLE(ab_low, cd_low, 0, 1, 4, 5), xs + i);
    store(SAMESIDE_SHUFFLE(ab_low, cd_low, 2, 3, 6, 7), ys + i);
    store(SAMESIDE_SHUFFLE(ab_high, cd_high, 0, 1, 4, 5), zs + i);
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
