// Cuts a navigation mesh into the triangles that a shape's block holds.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>

#include "base/heap_array.hpp"
#include "build/closed_rings.hpp"
#include "build/given_rings.hpp"
#include "layout/mesh_view.hpp"
#include "sameside/indices.hpp"
#include "sameside/points.hpp"

namespace sameside::build {

/// Equal numbers hash alike, -0 and 0 included.
inline std::uint64_t hash_of(std::initializer_list<double> numbers) {
  std::uint64_t hash = 0;
  for (const double number : numbers) {
    hash = (hash ^ std::rotr(std::bit_cast<std::uint64_t>(number + 0.0), 29)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return hash;
}

/// A mesh as its caller gave it. A navigation mesh is turned so that z is up.
template <class T>
struct Faces {
  Points3<T> vertices;
  Indices indices;
  /// Without them, each three indices are a face.
  std::optional<Offsets> offsets;

  [[nodiscard]] std::size_t count() const {
    return offsets ? piece_count(*offsets) : indices.size() / 3;
  }
  /// Where a face's indices start.
  [[nodiscard]] std::size_t start(std::size_t face) const {
    return offsets ? static_cast<std::size_t>((*offsets)[face] - (*offsets)[0]) : 3 * face;
  }
  [[nodiscard]] V3 vertex(std::size_t i) const {
    return {vertices.x[i], vertices.y[i], vertices.z[i]};
  }
};

struct MeshFacets {
  /// Each facet's outline on the ground, as a polygon.
  ClosedRings outlines;
  HeapArray<Facet> facets;

  /// From checked input, in the standard floating-point mode. False when memory is short.
  template <class T>
  [[nodiscard]] bool cut_from(const Heap& heap, const Faces<T>& faces) noexcept;
};

}  // namespace sameside::build
