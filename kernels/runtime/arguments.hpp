// The arguments of a call, each as its caller gave it. `in_block` turns one into the member of a
// kernel's struct that stands for it, so an argument of the wrong type does not compile.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/rings_view.hpp"
#include "runtime/blocks.hpp"
#include "runtime/column.hpp"
#include "sameside/rings.hpp"

namespace sameside::runtime {

/// The first input column and the first output column that the next argument takes.
struct NextColumns {
  std::size_t input = 0;
  std::size_t output = 0;
};

/// How many columns of each kind an argument has, unless it says otherwise.
struct Argument {
  static constexpr std::size_t inputs = 0, outputs = 0, arrays = 0, tables = 0;
};

/// Numbers, points or quaternions, in any layout.
template <class T, std::size_t Axes>
struct InputView : Argument {
  static constexpr std::size_t inputs = Axes;
  std::array<Column, Axes> axes;

  auto in_block(const Block<T>& block, NextColumns& next) const {
    const std::size_t x = next.input;
    next.input += Axes;
    if constexpr (Axes == 1) return block.numbers(x);
    if constexpr (Axes == 2) return block.points(x);
    if constexpr (Axes == 3) return PointBlock3<T>{block.points(x), block.numbers(x + 2)};
  }
};

template <class T, std::size_t Axes>
struct OutputView : Argument {
  static constexpr std::size_t outputs = Axes;
  std::array<Column, Axes> axes;
  bool is_optional;

  Output<T, Axes> in_block(const Block<T>& block, NextColumns& next) const {
    Output<T, Axes> output;
    for (T*& axis : output.axes) axis = block.out[next.output++];
    return output;
  }
};

/// Indices or codes, one an element, which the kernel writes in place.
template <class Element>
struct OutputSpan : Argument {
  static constexpr std::size_t arrays = 1;
  Column column;
  bool is_left_out;

  template <class T>
  OutputArray<Element> in_block(const Block<T>& block, NextColumns& /*next*/) const {
    return {column.size == 0 ? nullptr : reinterpret_cast<Element*>(column.address(block.first)),
            column.stride};
  }
};

/// Indices that the kernel reads in place: one an element, one for all, or none.
struct InputSpan : Argument {
  Column column;
  bool is_left_out;

  template <class T>
  InputIndices in_block(const Block<T>& block, NextColumns& /*next*/) const {
    if (column.size <= 1) return {column.size == 0 ? nullptr : column.data, 0};
    return {column.address(block.first), column.stride};
  }
};

/// An array of the caller's that any element may read from.
template <class Element>
struct LookupArray : Argument {
  static constexpr std::size_t tables = 1;
  Column column;

  template <class T>
  const Element* in_block(const Block<T>& /*block*/, NextColumns& /*next*/) const {
    return reinterpret_cast<const Element*>(column.data);
  }
};

/// A shape or an option, which is the same for all elements.
template <class Value>
struct Shared : Argument {
  const Value& value;

  template <class T>
  const Value& in_block(const Block<T>& /*block*/, NextColumns& /*next*/) const {
    return value;
  }
};

/// The `Distance` parameter of an element-wise kernel.
struct SharedDistance : Argument {
  const char* name;
  const double& value;
};

/// Makes the call's elements these rings.
struct EachRing : Argument {
  const Rings& given;
  const RingsView& view;

  template <class T>
  RingBlock in_block(const Block<T>& block, NextColumns& /*next*/) const {
    return {view, block.first, block.size};
  }
};

}  // namespace sameside::runtime
