// Meshes in space, and points and rays around them.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "formats/obj.hpp"
#include "harness/column.hpp"
#include "workloads/random.hpp"

namespace sameside::bench {

/// `name`.obj from SAMESIDE_SHARED, or for "blob" a closed, bumpy ring of about that many
/// triangles. Its faces are triangles, and floats hold its vertices. Throws RowSkipped.
formats::Mesh solid(const std::string& name, std::size_t blob_triangles);

using SpacePoints = std::array<Column<double>, 3>;

/// `workload` is "uniform", "near", "on-face", "on-edge" or "on-vertex".
SpacePoints points_around(const formats::Mesh& mesh, const std::string& workload, std::size_t size,
                          Random& random);

}  // namespace sameside::bench
