// Runs a kernel that has one answer for each element, on every block of a checked batch.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/kernel.hpp"
#include "runtime/arguments.hpp"
#include "runtime/blocks.hpp"
#include "runtime/chunks.hpp"
#include "runtime/costs.hpp"
#include "simd/elementwise.hpp"

namespace sameside::runtime {

/// Whether the arguments have the types of the struct's members, in order.
template <class Struct, class T, class... Arguments>
concept Fill = requires(const Block<T>& block, NextColumns& next, const Arguments&... arguments) {
  Struct{arguments.in_block(block, next)...};
};

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"

/// The caller has expanded any input of size 1.
template <class Struct, class T, class... Arguments>
void run_kernel(void (*kernel)(const Struct&), const Batch& batch, Nanoseconds cost,
                const Threads& threads, const Arguments&... arguments) {
  for_each_chunk({batch.size, cost}, threads, [&](Range chunk) {
    for_each_block<T, Scratch::small>(batch, chunk, [&](const Block<T>& block) {
      NextColumns next;
      kernel(Struct{arguments.in_block(block, next)...});
    });
  });
}

#pragma GCC diagnostic pop

/// `codes` is null if the caller wants none.
template <auto Reference, class T>
void run_elementwise(Isa isa, const Batch& batch, std::uint8_t* codes, const double& distance,
                     const Threads& threads) {
  using Columns = Signature<decltype(Reference)>;
  const auto kernel = kernel::elementwise<Reference, T>.version_for(isa);
  Batch long_blocks = batch;
  long_blocks.may_be_long = true;
  for_each_chunk({batch.size, cost_of_elementwise(Columns::outputs)}, threads, [&](Range chunk) {
    for_each_block<T, Scratch::large>(long_blocks, chunk, [&](const Block<T>& block) {
      // Kernels write whole steps, so a tail's codes go by way of the block's scratch space.
      const bool is_direct = codes != nullptr && block.size >= block_step;
      ElementBlock<Reference, T> elements;
      elements.size = block.size;
      std::copy_n(block.in, Columns::inputs, elements.in);
      std::copy_n(block.index_mask, Columns::inputs, elements.index_mask);
      std::copy_n(block.out, Columns::outputs, elements.out);
      elements.codes = is_direct ? codes + block.first : block.codes;
      elements.distance = distance;
      elements.streams = block.streams;
      kernel(elements);
      if (codes != nullptr && !is_direct) std::memcpy(codes + block.first, block.codes, block.size);
    });
  });
}

}  // namespace sameside::runtime
