#include "workloads/column_pool.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "workloads/random.hpp"

namespace sameside::bench {
namespace {

constexpr std::size_t page_bytes = 4096;
// Columns at one offset within a page would compete for the same cache sets. An odd number of
// lines visits every offset.
constexpr std::size_t stagger_bytes = 23 * cache_line_bytes;

enum class Spread : std::uint8_t { uniform, rails, rings };

struct Source {
  Spread spread;
  double low = 0, high = 0;
  std::array<double, most_axes> single{};
};

Source source_of(std::size_t number) {
  constexpr double pi = std::numbers::pi;
  constexpr std::array<Source, input_columns / most_axes> sources{{
      {Spread::uniform, -1, 1},                     // p
      {Spread::uniform, -1, 1},                     // q
      {Spread::uniform, 0, 0.5},                    // own_radius
      {Spread::rails},                              // rail_p
      {Spread::rails},                              // rail_q
      {Spread::rings, 0.6, 1},                      // ring_vertex
      {Spread::uniform, -1, 1, {-0.4, -0.3, 0.2}},  // a
      {Spread::uniform, -1, 1, {0.7, 0.5, -0.6}},   // b
      {Spread::uniform, -2, 2, {-1.1, -0.8, 0.3}},  // corner_a
      {Spread::uniform, -2, 2, {1.2, -0.5, -0.4}},  // corner_b
      {Spread::uniform, -2, 2, {-0.1, 1.3, 0.2}},   // corner_c
      {Spread::uniform, 0, 1.5, {0.75}},            // radius
      {Spread::uniform, 0, 1, {0.3}},               // fraction
      {Spread::uniform, -180, 180, {37}},           // in_degrees
      {Spread::uniform, -pi, pi, {0.65}},           // in_radians
      {Spread::rails, 0, 0, {200, 0}},              // rail_a
      {Spread::rails, 0, 0, {800, 0}},              // rail_b
  }};
  return sources.at(number / most_axes);
}

template <class T>
void fill(std::span<T> column, std::size_t number, std::uint64_t seed) {
  const Source source = source_of(number);
  const std::size_t axis = number % most_axes;
  // Both axes of a ring's vertex draw the same radius.
  Random random(seed * input_columns + (source.spread == Spread::rings ? number - axis : number));
  for (std::size_t i = 0; i < column.size(); ++i) {
    double value = source.spread == Spread::rails
                       ? static_cast<double>(random.below(axis == 0 ? 1000 : 2))
                       : random.between(source.low, source.high);
    if (source.spread == Spread::rings) value *= regular_vertex(i % ring_vertices, axis);
    column[i] = static_cast<T>(value);
  }
}

}  // namespace

double single_value(std::size_t number) { return source_of(number).single[number % most_axes]; }

double regular_vertex(std::size_t vertex, std::size_t axis) {
  const double angle = 2 * std::numbers::pi * static_cast<double>(vertex) / ring_vertices;
  return axis == 0 ? std::cos(angle) : std::sin(angle);
}

template <class T>
T* ColumnPool<T>::column(std::size_t number) {
  Column<T>& storage = storage_[number];
  const bool is_new = storage.empty();
  if (is_new) storage.resize(size_ + page_bytes / sizeof(T));
  const auto address = reinterpret_cast<std::uintptr_t>(storage.data());
  const std::size_t skipped = (number * stagger_bytes - address) % page_bytes / sizeof(T);
  T* const first = storage.data() + skipped;
  if (is_new && number < input_columns) fill(std::span(first, size_), number, seed_);
  return first;
}

template class ColumnPool<float>;
template class ColumnPool<double>;

}  // namespace sameside::bench
