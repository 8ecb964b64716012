// The columns of the kernel rows: made when first asked for, and shared by all rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

#include "harness/column.hpp"

namespace sameside::bench {

/// Up to three columns, one an axis. Those before `a` belong to a kernel's first argument. The
/// others are a single value in one-against-many use.
enum class Operand : std::uint8_t {
  p,
  q,
  own_radius,
  rail_p,
  rail_q,
  ring_vertex,
  a,
  b,
  corner_a,
  corner_b,
  corner_c,
  radius,
  fraction,
  in_degrees,
  in_radians,
  rail_a,
  rail_b,
};

inline constexpr std::size_t most_axes = 3;
inline constexpr std::size_t input_columns =
    (static_cast<std::size_t>(Operand::rail_b) + 1) * most_axes;
inline constexpr std::size_t ring_vertices = 8;

constexpr std::size_t column_number(Operand operand, std::size_t axis) {
  return static_cast<std::size_t>(operand) * most_axes + axis;
}

/// What stands for an input column in one-against-many use.
double single_value(std::size_t number);
/// A coordinate of the regular ring of radius 1.
double regular_vertex(std::size_t vertex, std::size_t axis);

template <class T>
class ColumnPool {
 public:
  ColumnPool(std::size_t size, std::uint64_t seed) : size_(size), seed_(seed) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  /// Seeded numbers, or from `input_columns` on, room for outputs.
  T* column(std::size_t number);

 private:
  std::size_t size_;
  std::uint64_t seed_;
  std::map<std::size_t, Column<T>> storage_;
};

}  // namespace sameside::bench
