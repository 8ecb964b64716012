// Finds which facets of a navigation mesh share an edge. Exporters repeat vertices, so edges are
// matched by position.
#pragma once

#include <cstdint>
#include <span>

#include "base/heap_array.hpp"
#include "layout/mesh_view.hpp"

namespace sameside::build {

/// Writes the two arrays of a mesh that has the rest. False when memory is short.
[[nodiscard]] bool link_facets(const Heap& heap, MeshView mesh, FacetLinks* links,
                               std::span<std::uint32_t> first_facets) noexcept;

}  // namespace sameside::build
