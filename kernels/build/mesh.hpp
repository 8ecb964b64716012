// All that a built navigation mesh holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "build/given_rings.hpp"
#include "build/polygon_set.hpp"
#include "layout/mesh_view.hpp"
#include "sameside/navmesh.hpp"

namespace sameside::build {

/// A mesh as its caller gave it, but with z up.
template <class T>
struct Faces {
  Points3<T> vertices;
  std::span<const std::uint32_t> indices;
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

struct BuiltMesh {
  Heap heap;
  BuiltSet ground;
  HeapArray<Facet> facets;
  HeapArray<float> run_lows, run_highs;
  std::size_t face_count = 0;
  UpAxis up = UpAxis::y;

  /// From checked input, in the standard floating-point mode. False when memory is short.
  template <class T>
  [[nodiscard]] bool fill(const Faces<T>& faces, const NavMeshOptions& options) noexcept;

  [[nodiscard]] MeshView view() const noexcept {
    return {&ground.view, facets.data(), run_lows.data(), run_highs.data()};
  }
  [[nodiscard]] std::size_t heap_bytes() const noexcept {
    return ground.heap_bytes() + facets.bytes() + run_lows.bytes() + run_highs.bytes();
  }
};

}  // namespace sameside::build
