// Built shapes as bytes, to save, map or send. A shape's `bytes()` gives them, and its class's
// `from_bytes` takes them back. docs/saved-shapes.md describes the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sameside/allocator.hpp"
#include "sameside/export.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

enum class ShapeKind : std::uint8_t {
  polygon = 1,
  polygon_set = 2,
  navmesh = 3,
  triangle_mesh = 4
};

struct LoadOptions {
  /// Query the bytes where they are, in place of a copy. They must then start at a multiple of 8,
  /// and stay as they are for as long as the shape lives.
  bool borrow = false;
  Allocator allocator{};
  /// For checking the bytes, and for building the index again if another release made it.
  Threads threads{};
};

/// Which class's `from_bytes` takes these bytes. It reads only their header.
SAMESIDE_API Result<ShapeKind> shape_kind(std::span<const std::byte> bytes) noexcept;

}  // namespace sameside
