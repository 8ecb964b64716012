#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/region_code.hpp"
#include "core/rings_view.hpp"
#include "exact/polynomials.hpp"
#include "exact/sign.hpp"
#include "scalar/any_magnitude.hpp"
#include "scalar/locate_point.hpp"

namespace sameside::scalar {

inline std::uint8_t same_side_of_edges(const ConvexRing& convex, Vec2<double> p) {
  if (convex.winding == 0 || !all_finite(p)) return locate_point(convex.ring, p);
  std::uint8_t code = region_code::filled;
  Vec2<double> head = convex.ring.vertex(convex.ring.vertex_count - 1);
  for (std::size_t i = 0; i < convex.ring.vertex_count; ++i) {
    const Vec2<double> tail = head;
    head = convex.ring.vertex(i);
    if (formula::equal(tail, head)) continue;
    const int side = exact::sign(polynomial::side, tail, head, p) * convex.winding;
    if (side < 0) return 0;
    if (side == 0) code = region_code::on_edge;
  }
  return code;
}

/// In: x, y. Shape: ConvexRing. Out: region codes, whose `filled` bit means nothing on an edge.
template <class T>
void locate_in_convex(const Block<T>& block) {
  const auto& convex = *static_cast<const ConvexRing*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i) {
    block.codes[i] = same_side_of_edges(convex, {block.in[0][i], block.in[1][i]});
  }
}

}  // namespace sameside::scalar
