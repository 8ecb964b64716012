// An element-wise kernel is named by its reference function, whose signature gives its columns.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/answer.hpp"
#include "base/block.hpp"
#include "base/kernel.hpp"
#include "base/signature.hpp"

namespace sameside {

/// One block of a call. Every array can be read and written to the end of the last step.
template <auto Reference, class T>
struct ElementBlock {
  using Columns = Signature<decltype(Reference)>;
  using Result = typename Columns::Result;

  std::size_t size;
  const T* in[Columns::inputs];
  /// All ones, or 0 for an input that broadcasts: that one holds a step of copies of its value.
  std::size_t index_mask[Columns::inputs];
  /// Null for an output that is left out. An output may be the same array as an input.
  T* out[Columns::outputs == 0 ? 1 : Columns::outputs];
  std::uint8_t* codes;
  /// The reference's `Distance` parameter, if it has one.
  double distance;
  /// The outputs are aligned to 16 bytes, and too large to be worth caching.
  bool streams;

  [[nodiscard]] SAMESIDE_INLINE const T* input(std::size_t column, std::size_t i) const {
    return in[column] + (i & index_mask[column]);
  }

  /// The reference never sees a NaN or an infinity.
  [[nodiscard]] SAMESIDE_INLINE Result ask_reference(std::size_t i) const {
    double columns[Columns::inputs];
    for (std::size_t column = 0; column < Columns::inputs; ++column) {
      columns[column] = *input(column, i);
      if (!is_finite(columns[column])) return Result(Columns::non_finite_code);
    }
    return Columns::apply(Reference, columns, Distance{distance});
  }

  SAMESIDE_INLINE void store(std::size_t i, const Result& answer) const {
    if constexpr (Result::has_code) codes[i] = static_cast<std::uint8_t>(answer.code);
    for (std::size_t column = 0; column != Columns::outputs; ++column) {
      if (out[column] != nullptr) out[column][i] = rounded_result<T>(answer.values[column]);
    }
  }
};

// lanewise.hpp defines this for the vector instruction sets.
SAMESIDE_IN_EVERY_ISA(template <auto Reference, class T>
                      void elementwise(const ElementBlock<Reference, T>& elements))

/// With one lane there is nothing to gain over the reference.
template <auto Reference, class T>
void scalar::elementwise(const ElementBlock<Reference, T>& elements) {
  for (std::size_t i = 0; i < elements.size; ++i) elements.store(i, elements.ask_reference(i));
}

namespace kernel {
template <auto Reference, class T>
inline constexpr Kernel<ElementBlock<Reference, T>> elementwise{
    {SAMESIDE_VERSIONS_OF(elementwise<Reference, T>)}};
}

}  // namespace sameside
