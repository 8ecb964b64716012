// What an element-wise kernel returns for one element, or for one vector of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside {

/// The `Code` of a kernel that returns only numbers.
struct NoCode {};

/// A code, which is a classification such as `Side`, and `Count` constructed numbers in the order
/// of the call's output columns.
template <class Code, std::size_t Count = 0, class N = double>
struct Answer {
  static constexpr std::size_t count = Count;
  static constexpr bool has_code = !std::is_same_v<Code, NoCode>;

  Code code;
  N values[Count == 0 ? 1 : Count];

  Answer() = default;
  /// A code alone. The numbers are set to NaN.
  SAMESIDE_INLINE Answer(const Code& only_code) : code(only_code) {
    for (std::size_t i = 0; i < Count; ++i) values[i] = N(not_a_number);
  }
  /// Each part is a number or a vector, whose axes become consecutive values.
  template <class... Parts>
  SAMESIDE_INLINE Answer(const Code& with_code, const Parts&... parts) : code(with_code) {
    std::size_t next = 0;
    (each([&](const N& value) SAMESIDE_INLINE_LAMBDA { return values[next++] = value; }, parts),
     ...);
  }
};

template <std::size_t Count, class N = double>
using Constructed = Answer<NoCode, Count, N>;

/// The code of an element with a NaN or infinite input.
template <class Code>
constexpr Code code_for_non_finite() {
  if constexpr (requires { Code::invalid; }) {
    return Code::invalid;
  } else if constexpr (requires { Code::outside; }) {
    return Code::outside;
  } else {
    return Code{};
  }
}

/// A parameter that comes from the call's options, so is the same for all elements. It is not
/// negative, and may be infinite.
struct Distance {
  double value;
};

}  // namespace sameside
