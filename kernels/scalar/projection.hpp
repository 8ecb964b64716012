// Nearest points of lines and segments. Each gives the point, t and the distance.
#pragma once

#include <cstdint>

#include "core/answer.hpp"
#include "core/edge_tree.hpp"
#include "scalar/elementwise.hpp"

namespace sameside::scalar {

Constructed<4> project_on_line_2d(V2 p, V2 a, V2 b);
Constructed<5> project_on_line_3d(V3 p, V3 a, V3 b);
Constructed<4> closest_on_segment_2d(V2 p, V2 a, V2 b);
Constructed<5> closest_on_segment_3d(V3 p, V3 a, V3 b);

/// The distance that `closest_on_segment_2d` gives.
double distance_to_segment(V2 p, V2 a, V2 b);

/// By the accurate distance to every edge, for magnitudes that the quick one cannot take.
std::uint32_t closest_edge_at_any_magnitude(const EdgesView& edges, V2 p);

}  // namespace sameside::scalar
