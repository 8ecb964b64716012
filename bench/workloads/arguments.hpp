// Hands a kernel its arguments, and notes which columns it took: that is its floor's traffic.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "baselines/predicate_job.hpp"
#include "harness/column.hpp"
#include "sameside/measures.hpp"
#include "sameside/primitives.hpp"
#include "sameside/quaternions.hpp"
#include "workloads/column_pool.hpp"

namespace sameside::bench {

/// Room for one byte an element, which becomes a span of whichever code a kernel writes.
struct Codes {
  void* data;
  std::size_t size;

  template <class Code>
  operator std::span<Code>() const {
    static_assert(sizeof(Code) == 1);
    return {static_cast<Code*>(data), size};
  }
};

template <class T>
class Arguments {
 public:
  /// With `has_rings` the batch is cut into rings, and outputs have one element a ring.
  Arguments(ColumnPool<T>& pool, bool is_pairwise, bool has_rings)
      : pool_(pool), is_pairwise_(is_pairwise) {
    for (std::size_t number = 0; number < input_columns; ++number) {
      singles_[number] = static_cast<T>(single_value(number));
    }
    for (std::size_t vertex = 0; vertex < ring_vertices; ++vertex) {
      ring_x_[vertex] = static_cast<T>(regular_vertex(vertex, 0));
      ring_y_[vertex] = static_cast<T>(regular_vertex(vertex, 1));
    }
    for (std::size_t offset = 0; has_rings && offset <= pool.size(); offset += ring_vertices) {
      offsets_.push_back(static_cast<std::uint32_t>(offset));
    }
  }

  /// How many elements, or vertices of rings, the views hold: at most the pool's size.
  std::size_t size = 0;
  /// Where the views of pairwise shapes start.
  std::size_t shift = 0;
  Threads threads{};

  // This and `take` are not inlined, or the list of kernels would be slow to compile.
  [[gnu::noinline]] Values<T> values(Operand operand, std::size_t axis = 0) {
    const std::size_t number = column_number(operand, axis);
    if (is_single(number)) return *take(number);
    return {take(number) + (operand < Operand::a ? 0 : shift), size, sizeof(T)};
  }
  Points2<T> xy(Operand operand) { return {values(operand, 0), values(operand, 1)}; }
  Points3<T> xyz(Operand operand) {
    return {values(operand, 0), values(operand, 1), values(operand, 2)};
  }
  Quaternions<T> xyzw(Operand operand, Operand w) {
    return {values(operand, 0), values(operand, 1), values(operand, 2), values(w)};
  }
  Lines2<T> lines2(Operand a, Operand b) { return {xy(a), xy(b)}; }
  Lines3<T> lines3(Operand a, Operand b) { return {xyz(a), xyz(b)}; }
  Segments2<T> segments2(Operand a, Operand b) { return {xy(a), xy(b)}; }
  Segments3<T> segments3(Operand a, Operand b) { return {xyz(a), xyz(b)}; }
  Triangles2<T> triangles2() {
    return {xy(Operand::corner_a), xy(Operand::corner_b), xy(Operand::corner_c)};
  }
  Triangles3<T> triangles3() {
    return {xyz(Operand::corner_a), xyz(Operand::corner_b), xyz(Operand::corner_c)};
  }
  /// One regular ring.
  [[nodiscard]] Points2<T> convex_ring() const { return points(ring_x_, ring_y_); }
  [[nodiscard]] Offsets ring_offsets() const { return std::span(offsets_.data(), elements() + 1); }
  Points2<T> rings() {
    return xy(Operand::ring_vertex).slice(0, size / ring_vertices * ring_vertices);
  }

  /// Outputs are numbered by their first column.
  MutableValues<T> out(std::size_t column = 0) {
    return {take(first_output + column), elements(), sizeof(T)};
  }
  MutablePoints2<T> out2(std::size_t column = 0) { return {out(column), out(column + 1)}; }
  MutablePoints3<T> out3(std::size_t column = 0) {
    return {out(column), out(column + 1), out(column + 2)};
  }
  MutableQuaternions<T> out4() { return {out(0), out(1), out(2), out(3)}; }
  Codes codes(std::size_t column = 0) { return {take(first_codes + column), elements()}; }
  /// Keeps the answer of the kernel that returns one box for the whole batch.
  Result<void> keep_bounds(const auto& batch, const Options& options) {
    const auto box = bounds(batch, options);
    if (!box) return box.error();
    box_size_ = 2 * box->low.size();
    for (std::size_t axis = 0; axis < box->low.size(); ++axis) {
      box_[2 * axis] = box->low[axis];
      box_[2 * axis + 1] = box->high[axis];
    }
    return {};
  }

  // These describe the calls made so far.

  [[nodiscard]] Streams streams() {
    Streams streams{elements(), {}, {}};
    for (std::size_t number = 0; number < all_columns; ++number) {
      T* const column = taken_[number];
      if (column == nullptr || is_single(number)) continue;
      if (number < first_codes) {
        streams.inputs.push_back(stream_of(column));
        if (has_rings()) streams.inputs.back().element_bytes *= ring_vertices;
      } else if (number < first_output) {
        streams.outputs.push_back(stream_of(reinterpret_cast<std::int8_t*>(column)));
      } else {
        streams.outputs.push_back(stream_of(column));
      }
    }
    if (has_rings()) streams.inputs.push_back(stream_of(offsets_.data()));
    return streams;
  }
  /// What `keep_bounds` kept, as an output.
  Streams kept_box() { return {box_size_, {}, {stream_of(box_.data())}}; }
  /// The same columns, for a peer.
  [[nodiscard]] PredicateJob<T> predicate_job() const {
    PredicateJob<T> job{
        {}, is_pairwise_, reinterpret_cast<std::int8_t*>(taken_[first_codes]), size};
    std::size_t count = 0;
    for (std::size_t number = 0; number < input_columns; ++number) {
      if (taken_[number] != nullptr) job.columns.at(count++) = taken_[number];
    }
    return job;
  }

 private:
  static constexpr std::size_t first_codes = input_columns;
  static constexpr std::size_t first_output = first_codes + 2;
  static constexpr std::size_t all_columns = first_output + 2 * most_axes;

  [[nodiscard]] bool has_rings() const { return !offsets_.empty(); }
  [[nodiscard]] std::size_t elements() const { return has_rings() ? size / ring_vertices : size; }
  [[nodiscard]] bool is_single(std::size_t number) const {
    return !is_pairwise_ && number >= column_number(Operand::a, 0) && number < input_columns;
  }
  [[gnu::noinline]] T* take(std::size_t number) {
    T*& column = taken_.at(number);
    if (column == nullptr) column = is_single(number) ? &singles_[number] : pool_.column(number);
    return column;
  }

  ColumnPool<T>& pool_;
  bool is_pairwise_;
  /// By column number; null until taken.
  std::array<T*, all_columns> taken_{};
  std::array<T, input_columns> singles_{};
  std::array<T, ring_vertices> ring_x_{}, ring_y_{};
  Column<std::uint32_t> offsets_;
  std::array<T, 2 * most_axes> box_{};
  std::size_t box_size_ = 0;
};

}  // namespace sameside::bench
