// Kernels whose elements are rings. Shape: RingsView, with vertices unchecked and no box.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/answer.hpp"
#include "core/block.hpp"
#include "core/rings_view.hpp"
#include "scalar/elementwise.hpp"

namespace sameside::scalar {

/// The signed area, or NaN.
Constructed<1> measure_ring(const RingsView& rings, std::size_t ring);
/// A ring code.
Answer<std::uint8_t> classify_ring(const RingsView& rings, std::size_t ring);
/// The low corner and the high one.
Constructed<4> bound_ring(const RingsView& rings, std::size_t ring);

template <auto OfRing, class T>
SAMESIDE_INLINE void ringwise(const Block<T>& block) {
  const RingsView rings = *static_cast<const RingsView*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i)
    store_answer(block, i, OfRing(rings, block.first + i));
}

template <class T>
void measure_rings(const Block<T>& block) {
  ringwise<measure_ring>(block);
}
template <class T>
void classify_rings(const Block<T>& block) {
  ringwise<classify_ring>(block);
}
template <class T>
void bound_rings(const Block<T>& block) {
  ringwise<bound_ring>(block);
}

}  // namespace sameside::scalar
