// Shapes made to exhaust an index, at any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace sameside::test {

/// As a PolygonSet takes them. Without `polygon_offsets`, the rings are one Polygon.
struct HostileRings {
  std::vector<double> x, y;
  std::vector<std::uint32_t> ring_offsets{0}, polygon_offsets{0};
};

struct HostileShape {
  const char* name;
  /// The size that is tested, and also ten times over.
  std::size_t vertices;
  HostileRings (*make)(std::size_t vertices);
};

std::span<const HostileShape> hostile_shapes();

}  // namespace sameside::test
