// A copy of a caller's rings, laid out as a shape's block has them.
#pragma once

#include <cstdint>

#include "base/heap_array.hpp"
#include "base/rings_view.hpp"
#include "build/shape.hpp"
#include "sameside/rings.hpp"

namespace sameside::build {

/// Each ring is as given, and then repeats its first vertex. Empty rings are dropped.
class ClosedRings {
 public:
  /// Without `polygon_offsets`, all the rings are one polygon. False when memory is short.
  [[nodiscard]] bool copy_from(const Heap& heap, const RingsView& rings,
                               const Offsets* polygon_offsets) noexcept;
  /// It has no options, facets or metadata yet.
  [[nodiscard]] Geometry geometry() const noexcept {
    return {{}, x_.span(), y_.span(), ring_offsets_.span(), first_rings_.span(),
            {}, {},        box_,      fits_float_};
  }

 private:
  HeapArray<double> x_, y_;
  HeapArray<std::uint32_t> ring_offsets_, first_rings_;
  Box box_ = empty_box;
  bool fits_float_ = true;
};

}  // namespace sameside::build
