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

/// The arguments are in the order of the members of the kernel's struct. No input broadcasts.
template <template <class> class Struct, class T, class... Arguments>
void run_kernel(void (*kernel)(const Struct<T>&), const Batch& batch, Nanoseconds cost,
                const Threads& threads, const Arguments&... arguments) {
  for_each_chunk(work_of(batch.size, cost), threads, [&](Range chunk) {
    for_each_block<T, Staging::small>(batch, chunk, [&](const Block<T>& block) {
      NextColumns next;
      kernel(Struct<T>{arguments.in_block(block, next)...});
    });
  });
}

/// `codes` is null if the caller wants none.
template <auto Reference, class T>
void run_elementwise(Isa isa, const Batch& batch, std::byte* codes, const double& distance,
                     const Threads& threads) {
  using Columns = Signature<decltype(Reference)>;
  const auto kernel = kernel::elementwise<Reference, T>.version_for(isa);
  for_each_chunk(
      work_of(batch.size, cost_of_elementwise(Columns::outputs)), threads, [&](Range chunk) {
        for_each_block<T, Staging::large>(batch, chunk, [&](const Block<T>& block) {
          // Kernels write whole steps, so a tail's codes go by way of the block's scratch space.
          const bool is_direct = codes != nullptr && block.size >= block_step;
          Elements<Reference, T> elements;
          elements.size = block.size;
          std::copy_n(block.in, Columns::inputs, elements.in);
          std::copy_n(block.index_mask, Columns::inputs, elements.index_mask);
          std::copy_n(block.out, Columns::outputs, elements.out);
          elements.codes =
              is_direct ? reinterpret_cast<std::uint8_t*>(codes + block.first) : block.codes;
          elements.distance = distance;
          elements.streams = block.streams;
          kernel(elements);
          if (codes != nullptr && !is_direct)
            std::memcpy(codes + block.first, block.codes, block.size);
        });
      });
}

}  // namespace sameside::runtime
