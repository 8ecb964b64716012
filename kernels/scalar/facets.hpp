// A point against one triangle of a mesh. Out of line, so that every instruction set can call them.
#pragma once

#include <cstdint>

#include "core/mesh_view.hpp"
#include "scalar/elementwise.hpp"

namespace sameside::scalar {

/// For a point that is over the triangle.
double height_on(const MeshView& mesh, std::uint32_t facet, V2 p);

/// Exactly whether `upper - lower <= limit`, where the limit may be infinite.
bool rises_at_most(double lower, double upper, double limit);

/// Whether `height` is strictly nearer to `z` than `other` is, exactly.
bool is_nearer(double height, double other, double z);

/// The vertex, edge or inside of a triangle that is closest to a point.
struct Feature {
  /// 1, 2 or 3 corners; those after them are zero.
  int size;
  V3 a, b, c;
  /// Within 2^-40, relatively.
  double distance;
};
Feature closest_feature(const MeshView& mesh, std::uint32_t facet, V3 p);
/// The exact sign of the first's distance from p, less the second's.
int compare_features(const Feature& first, const Feature& second, V3 p);
V3 closest_on(const Feature& feature, V3 p);

/// A point of the triangle, moved if need be so that it is still over it once rounded to T.
template <class T>
V3 keep_on_facet(const MeshView& mesh, std::uint32_t facet, V3 point);

/// Whether p is on any triangle of the facet's face.
bool is_over_face(const MeshView& mesh, std::uint32_t facet, V2 p);

}  // namespace sameside::scalar
