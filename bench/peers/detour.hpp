// Detour: one tile with its bounding-volume tree. The work is all in the installed library.
#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <stdexcept>
#include <vector>

#include "workloads/storeys.hpp"

namespace sameside::bench {

class DetourMesh {
 public:
  DetourMesh(const Storeys& storeys, float vertical_range) : range_(vertical_range) {
    dtNavMeshCreateParams tile{};
    std::vector<std::uint16_t> vertices;
    const Positions& from = storeys.vertices;
    for (std::size_t i = 0; i < from.x.size(); ++i) {
      const float position[] = {from.x[i], from.y[i], from.z[i]};
      for (std::size_t axis = 0; axis < 3; ++axis) {
        vertices.push_back(static_cast<std::uint16_t>(position[axis] / Storeys::quantum));
        tile.bmax[axis] = std::max(tile.bmax[axis], position[axis]);
      }
    }
    // Three vertices, and then the neighbours across the edges that start at them.
    constexpr std::uint16_t no_neighbour = 0xffff;
    const std::vector<std::uint32_t>& corners = storeys.triangles;
    const std::size_t face_count = corners.size() / 3;
    const auto head_of = [&](std::size_t i) { return corners[i % 3 == 2 ? i - 2 : i + 1]; };
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint16_t> face_of_edge;
    for (std::size_t i = 0; i < corners.size(); ++i)
      face_of_edge[{corners[i], head_of(i)}] = static_cast<std::uint16_t>(i / 3);
    std::vector<std::uint16_t> faces(6 * face_count);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const auto twin = face_of_edge.find({head_of(i), corners[i]});
      faces[i / 3 * 6 + i % 3] = static_cast<std::uint16_t>(corners[i]);
      faces[i / 3 * 6 + i % 3 + 3] = twin == face_of_edge.end() ? no_neighbour : twin->second;
    }
    const std::vector<std::uint16_t> walkable(face_count, 1);
    const std::vector<std::uint8_t> areas(face_count, 0);

    tile.verts = vertices.data();
    tile.vertCount = static_cast<int>(from.x.size());
    tile.polys = faces.data();
    tile.polyFlags = walkable.data();
    tile.polyAreas = areas.data();
    tile.polyCount = static_cast<int>(face_count);
    tile.nvp = 3;
    // Within this height, Detour prefers the face under the agent to a nearer one beside it.
    tile.walkableClimb = vertical_range;
    tile.cs = tile.ch = Storeys::quantum;
    tile.buildBvTree = true;
    load(tile);
  }

  void locate(std::span<const float> x, std::span<const float> y, std::span<const float> z,
              std::span<std::int32_t> face, std::span<float> height) const {
    const float half_extents[] = {0, range_, 0};
    for (std::size_t i = 0; i < face.size(); ++i) {
      const float agent[] = {x[i], y[i], z[i]};
      dtPolyRef nearest = 0;
      float ground = 0;
      query_.findNearestPoly(agent, half_extents, &filter_, &nearest, nullptr);
      const bool is_found = nearest != 0 &&
                            dtStatusSucceed(query_.getPolyHeight(nearest, agent, &ground)) &&
                            std::abs(ground - y[i]) <= range_;
      face[i] = is_found ? static_cast<std::int32_t>(mesh_.decodePolyIdPoly(nearest)) : -1;
      height[i] = is_found ? ground : std::numeric_limits<float>::quiet_NaN();
    }
  }

  /// Moves one agent, writes where it ends over `end`, and returns its face.
  std::int32_t move(std::int32_t face, const float* start, float* end) const {
    constexpr int most_faces = 16;
    dtPolyRef visited[most_faces];
    int count = 0;
    float reached[3];
    query_.moveAlongSurface(first_face_ | static_cast<dtPolyRef>(face), start, end, &filter_,
                            reached, visited, &count, most_faces);
    std::copy_n(reached, 3, end);
    query_.getPolyHeight(visited[count - 1], reached, end + 1);
    return static_cast<std::int32_t>(mesh_.decodePolyIdPoly(visited[count - 1]));
  }

 private:
  void load(dtNavMeshCreateParams& tile) {
    constexpr int search_nodes = 64;  // for paths, so unused here
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&tile, &data, &size) ||
        dtStatusFailed(mesh_.init(data, size, DT_TILE_FREE_DATA)) ||
        dtStatusFailed(query_.init(&mesh_, search_nodes))) {
      throw std::runtime_error("Detour refused the mesh");
    }
    first_face_ = mesh_.getPolyRefBase(mesh_.getTileAt(0, 0, 0));
  }

  float range_;
  dtPolyRef first_face_ = 0;
  dtNavMesh mesh_;
  dtNavMeshQuery query_;
  dtQueryFilter filter_;
};

}  // namespace sameside::bench
