// The checks of a mesh's vertices and faces.
#pragma once

#include <algorithm>

#include "api/checks.hpp"
#include "build/mesh.hpp"
#include "runtime/float_mode.hpp"
#include "sameside/navmesh.hpp"

namespace sameside::api {

template <class T>
Result<void> check_faces(const build::Faces<T>& faces) {
  const auto& [vertices, indices, offsets] = faces;
  if (std::max(indices.size(), faces.count()) > NavMesh::max_indices) {
    return Error(ErrorCode::too_large, "indices", "a mesh has at most 2^28 indices and faces",
                 NavMesh::max_indices);
  }
  SAMESIDE_TRY(check_axes(columns("vertices", vertices)));
  const std::span first_bytes(static_cast<const std::byte*>(indices.data()), indices.size());
  SAMESIDE_TRY(check_axes(std::array{runtime::column("indices", first_bytes)}));
  if (offsets) {
    SAMESIDE_TRY(check_offsets("face_offsets", *offsets, indices.size()));
  } else if (indices.size() % 3 != 0) {
    return Error(ErrorCode::size_mismatch, "indices", "triangles need three indices each",
                 indices.size());
  }
  const runtime::StandardFloatMode mode;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const V3 vertex = faces.vertex(i);
    if (!is_finite(vertex.x) || !is_finite(vertex.y) || !is_finite(vertex.z))
      return non_finite_vertex(i);
  }
  for (std::size_t i = 0; i < indices.size(); ++i) {
    if (indices[i] < vertices.size()) continue;
    return Error(
        ErrorCode::invalid_argument, "indices",
        indices[i] >> 63 != 0 ? "an index is negative" : "an index is past the last vertex", i);
  }
  return {};
}

}  // namespace sameside::api
