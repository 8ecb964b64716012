// An element-wise kernel's columns follow from the signature of its scalar reference: each number,
// and each axis of each vector, is the next input column.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>

#include "base/answer.hpp"
#include "base/inline.hpp"
#include "base/vec.hpp"

namespace sameside {

template <class Parameter>
SAMESIDE_INLINE constexpr std::size_t columns_of() {
  if constexpr (Vector<Parameter>) return Parameter::axes;
  return std::is_same_v<Parameter, Distance> ? 0 : 1;
}

template <class Function>
struct Signature;

template <class AnswerCode, std::size_t Outputs, class... Parameters>
struct Signature<Answer<AnswerCode, Outputs> (*)(Parameters...)> {
  using Code = AnswerCode;
  using Result = Answer<Code, Outputs>;
  static constexpr Code non_finite_code = code_for_non_finite<Code>();
  static constexpr bool has_distance = (std::is_same_v<Parameters, Distance> || ...);

  /// How many columns the first `parameters` take.
  SAMESIDE_INLINE static constexpr std::size_t columns_before(std::size_t parameters) {
    constexpr std::size_t sizes[] = {columns_of<Parameters>()...};
    std::size_t columns = 0;
    for (std::size_t i = 0; i < parameters; ++i) columns += sizes[i];
    return columns;
  }
  static constexpr std::size_t inputs = (columns_of<Parameters>() + ...);
  static constexpr std::size_t outputs = Outputs;

  /// Whether arguments with these numbers of input columns match the parameters, in order. An
  /// output or a `Distance` has 0.
  static consteval bool takes(std::initializer_list<std::size_t> given) {
    constexpr std::size_t sizes[] = {columns_of<Parameters>()...};
    std::size_t next = 0;
    for (const std::size_t columns : given) {
      if (columns != (next < sizeof...(Parameters) ? sizes[next] : 0)) return false;
      ++next;
    }
    return next >= sizeof...(Parameters);
  }

  /// Calls `function` with `columns` grouped into its parameters.
  template <class Function, class N, class D>
  SAMESIDE_INLINE static auto apply(const Function& function, const N* columns, const D& distance) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) SAMESIDE_INLINE_LAMBDA {
      return function(group<Parameters>(columns + columns_before(I), distance)...);
    }
    (std::index_sequence_for<Parameters...>{});
  }

  template <class Parameter, class N, class D>
  SAMESIDE_INLINE static auto group(const N* columns, const D& distance) {
    if constexpr (std::is_same_v<Parameter, Distance>) {
      return distance;
    } else {
      std::size_t next = 0;
      return each([&](double /*axis*/) SAMESIDE_INLINE_LAMBDA { return columns[next++]; },
                  Parameter{});
    }
  }
};

}  // namespace sameside
