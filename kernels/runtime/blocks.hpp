// The block driver: the one place that knows of strides, broadcasting and tails.
#pragma once

#include <cstddef>
#include <span>

#include "core/block.hpp"
#include "runtime/chunks.hpp"
#include "runtime/column.hpp"
#include "runtime/function_ref.hpp"

namespace sameside::runtime {

/// The checked arrays of one call.
struct Batch {
  std::size_t size;
  /// Each has `size` elements, or one that broadcasts.
  std::span<const Column> inputs;
  /// Each has `size` elements, or none if it is left out.
  std::span<const Column> outputs;
  const void* shape;
  /// The kernel has two inputs and no output column, and takes wide blocks.
  bool is_wide = false;
};

/// Cuts `range` into blocks and calls `visit(block)` on each in order. Blocks start at
/// multiples of `block_step`, and their `codes` are scratch space that `visit` may replace.
/// Afterwards each block's outputs are in the batch's.
template <class T>
void for_each_block(const Batch& batch, Range range, FunctionRef<Block<T>&> visit);

}  // namespace sameside::runtime
