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
  Arguments(ColumnPool<T>& pool, bool is_pairwise, bool has_rings);

  /// How many elements, or vertices of rings, the views hold: at most the pool's size.
  std::size_t size = 0;
  /// Where the views of pairwise shapes start.
  std::size_t shift = 0;
  Threads threads{};

  Values<T> values(Operand operand, std::size_t axis = 0);
  Points2<T> xy(Operand operand);
  Points3<T> xyz(Operand operand);
  Quaternions<T> xyzw(Operand operand, Operand w);
  Triangles2<T> triangles2();
  Triangles3<T> triangles3();
  /// One regular ring.
  [[nodiscard]] Points2<T> convex_ring() const;
  [[nodiscard]] Offsets ring_offsets() const;
  Points2<T> rings();

  /// Outputs are numbered by their first column.
  MutableValues<T> out(std::size_t column = 0);
  MutablePoints2<T> out2(std::size_t column = 0);
  MutablePoints3<T> out3(std::size_t column = 0);
  MutableQuaternions<T> out4();
  Codes codes(std::size_t column = 0);
  /// Keeps the answer of a kernel that returns one box for the whole batch.
  template <std::size_t Axes>
  Result<void> keep(const Result<Bounds<T, Axes>>& box) {
    if (!box) return box.error();
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      box_[2 * axis] = box->low[axis];
      box_[2 * axis + 1] = box->high[axis];
    }
    box_size_ = 2 * Axes;
    return {};
  }

  // These describe the calls made so far.

  [[nodiscard]] Streams streams();
  /// What `keep` kept, as an output.
  Streams kept_box();
  /// The same columns, for a peer.
  [[nodiscard]] PredicateJob<T> predicate_job() const;

 private:
  static constexpr std::size_t first_codes = input_columns;
  static constexpr std::size_t first_output = first_codes + 2;
  static constexpr std::size_t all_columns = first_output + 2 * most_axes;

  [[nodiscard]] bool has_rings() const { return !offsets_.empty(); }
  [[nodiscard]] std::size_t elements() const { return has_rings() ? size / ring_vertices : size; }
  [[nodiscard]] bool is_single(std::size_t number) const;
  T* take(std::size_t number);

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
