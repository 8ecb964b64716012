// Turns a reference function of one element into a kernel.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/answer.hpp"
#include "core/block.hpp"
#include "core/inline.hpp"
#include "core/numbers.hpp"
#include "core/signature.hpp"

namespace sameside::scalar {

/// Short names for the signatures of reference functions.
using V2 = Vec2<double>;
using V3 = Vec3<double>;
using V4 = Vec4<double>;

/// From two columns, starting at `column`.
template <class T>
SAMESIDE_INLINE V2 point_at(const Block<T>& block, std::size_t column, std::size_t index) {
  return {*block.input(column, index), *block.input(column + 1, index)};
}

/// The reference never sees a NaN or infinite column.
template <auto Reference, class T>
SAMESIDE_INLINE auto answer_element(const Block<T>& block, std::size_t index) {
  using Kernel = Signature<decltype(Reference)>;
  double columns[Kernel::inputs];
  for (std::size_t column = 0; column < Kernel::inputs; ++column) {
    columns[column] = *block.input(column, index);
    if (!is_finite(columns[column])) return typename Kernel::Result(Kernel::non_finite_code);
  }
  const Distance distance{Kernel::has_distance ? *static_cast<const double*>(block.shape) : 0};
  return Kernel::apply(Reference, columns, distance);
}

/// Rounds once, and turns -0 into 0.
template <class T, class Code, std::size_t Count>
SAMESIDE_INLINE void store_answer(const Block<T>& block, std::size_t index,
                                  const Answer<Code, Count>& answer) {
  if constexpr (Answer<Code, Count>::has_code)
    block.codes[index] = static_cast<std::uint8_t>(answer.code);
  for (std::size_t column = 0; column != Count; ++column) {
    if (block.out[column] != nullptr)
      block.out[column][index] = static_cast<T>(answer.values[column]) + T{0};
  }
}

template <auto Reference, class T>
void elementwise(const Block<T>& block) {
  for (std::size_t i = 0; i < block.size; ++i) {
    store_answer(block, i, answer_element<Reference>(block, i));
  }
}

}  // namespace sameside::scalar
