// CGAL's exact containment in a mesh, and its tree of triangles.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "formats/obj.hpp"
#include "sameside/location.hpp"

namespace sameside::bench {

using SpaceColumns = std::array<std::span<const double>, 3>;

// Each builds its index, and returns a pass over the first `out.size()` points.

std::function<void()> prepare_cgal_locations(const formats::Mesh& mesh, const SpaceColumns& points,
                                             std::span<Location> out);
std::function<void()> prepare_cgal_distances(const formats::Mesh& mesh, const SpaceColumns& points,
                                             std::span<double> out);

}  // namespace sameside::bench
