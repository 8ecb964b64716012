// A built BoxSet.
#pragma once

#include <cstddef>
#include <span>

#include "base/heap_array.hpp"
#include "base/workers.hpp"
#include "layout/box_set_view.hpp"

namespace sameside::build {

/// A default-made one is empty.
struct IndexedBoxes {
  /// The allocation that starts with this struct. The arrays follow.
  Heap heap;
  std::size_t heap_bytes = 0;

  BoxSetView view{};
};

/// For at least one box, in the standard floating-point mode. The caller gives the memory back to
/// the heap. Null when memory is short.
IndexedBoxes* index_boxes(std::span<const math::OrientedBox> boxes, const Heap& heap,
                          Workers workers) noexcept;

}  // namespace sameside::build
