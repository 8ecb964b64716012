#include "build/mesh_links.hpp"

#include <algorithm>
#include <bit>

#include "build/mesh.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

/// A hash table of edges by their ends. They are numbered as in `FacetLinks`.
struct EdgeTable {
  const MeshView& mesh;
  std::span<std::uint32_t> slots;

  /// The slot that holds such an edge, or else the free one for it.
  [[nodiscard]] std::uint32_t& slot_of(V3 tail, V3 head) const {
    for (std::uint64_t at = hash_of({tail.x, tail.y, tail.z, head.x, head.y, head.z});; ++at) {
      std::uint32_t& slot = slots[at & (slots.size() - 1)];
      if (slot == no_edge || (formula::equal(mesh.corner(slot / 4, slot % 4), tail) &&
                              formula::equal(mesh.corner(slot / 4, slot % 4 + 1), head)))
        return slot;
    }
  }
};

}  // namespace

bool link_facets(const Heap& heap, MeshView mesh, FacetLinks* links,
                 std::span<std::uint32_t> first_facets) noexcept {
  const std::uint32_t count = mesh.facet_count();
  HeapArray<std::uint32_t> slots;
  if (!slots.allocate(heap, std::bit_ceil(std::size_t{6} * count))) return false;
  std::ranges::fill(slots.span(), no_edge);
  mesh.links = links;
  const EdgeTable table{mesh, slots.span()};
  for (std::uint32_t facet = 0; facet < count; ++facet) {
    const auto [a, b, c] = mesh.triangle(facet);
    links[facet].is_clockwise =
        exact::sign(polynomial::side, on_ground(a), on_ground(b), on_ground(c)) < 0 ? 1 : 0;
    for (std::uint32_t k = 0; k < 3; ++k) {
      std::uint32_t& slot = table.slot_of(mesh.corner(facet, k), mesh.corner(facet, k + 1));
      slot = std::min(slot, 4 * facet + k);
    }
  }
  for (std::uint32_t facet = 0; facet < count; ++facet) {
    for (std::uint32_t k = 0; k < 3; ++k) {
      links[facet].across[k] = table.slot_of(mesh.corner(facet, k + 1), mesh.corner(facet, k));
    }
  }
  for (std::uint32_t face = 0, facet = 0; face < first_facets.size(); ++face) {
    while (facet + 1 < count && mesh.facets[facet].face < face) ++facet;
    first_facets[face] = facet;
  }
  return true;
}

}  // namespace sameside::build
