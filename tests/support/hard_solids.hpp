// Closed meshes, and the points and rays that meet their faces, edges and vertices.
#pragma once

#include <cstddef>
#include <vector>

#include "support/shape_queries.hpp"

namespace sameside::test {

/// Cubes of a lattice, some left out, as quadrilaterals wound either way. Neighbours both keep the
/// face between them. All coordinates are whole numbers from 0 to `side`.
Mesh lattice_cubes(int side, Precision precision, Random& random);
/// Tetrahedra on the same lattice. They cross each other, and some are flat or collapsed.
Mesh lattice_tetrahedra(int count, int side, Precision precision, Random& random);
/// Each coordinate becomes `x * scale + shift`, rounded, so the mesh stays closed.
Mesh transformed(const Mesh& mesh, double scale, double shift);
/// From subnormal to near overflow, with slivers and a mesh of mixed magnitudes.
std::vector<Mesh> hard_solids(Precision precision, Random& random);

/// For the `solid_asks`.
Question solid_question(Ask ask, const Mesh& mesh, const Target& target, std::size_t count,
                        Precision precision, Random& random);

}  // namespace sameside::test
