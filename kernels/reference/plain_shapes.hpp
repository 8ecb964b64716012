// Shapes as the references take them: lists of finite vertices, with nothing built on top.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/vec.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "sameside/rings.hpp"

namespace sameside::reference {

struct PlainPolygon {
  /// An edge joins each ring's last vertex to its first.
  std::vector<std::vector<V2>> rings;
  FillRule fill_rule = FillRule::even_odd;
};

struct Edge {
  V2 tail, head;
  /// The number of its tail among all the shape's vertices.
  std::int32_t number;
  std::int32_t polygon;
};

/// One polygon, or a set of them.
struct PlainShape {
  explicit PlainShape(std::vector<PlainPolygon> given) : polygons(std::move(given)) {
    std::int32_t number = 0;
    for (std::int32_t polygon = 0; polygon < std::ssize(polygons); ++polygon) {
      for (const std::vector<V2>& ring : polygons[polygon].rings) {
        const std::size_t edges_before = edges.size();
        for (std::size_t i = 0; i < ring.size(); ++i, ++number) {
          const V2 tail = ring[i], head = ring[(i + 1) % ring.size()];
          if (!formula::equal(tail, head)) edges.push_back({tail, head, number, polygon});
        }
        if (edges.size() == edges_before && !ring.empty())
          edges.push_back({ring[0], ring[0], number - static_cast<int>(ring.size()), polygon});
      }
    }
  }

  std::vector<PlainPolygon> polygons;
  /// The edges that have length, and one edge for each ring that is a single point.
  std::vector<Edge> edges;
};

struct FaceTriangle : Triangle {
  std::int32_t face;
};

/// Each face is a fan of triangles round its first vertex.
inline std::vector<FaceTriangle> fans_of(const std::vector<std::vector<V3>>& faces) {
  std::vector<FaceTriangle> triangles;
  for (std::int32_t face = 0; face < std::ssize(faces); ++face) {
    for (std::size_t i = 2; i < faces[face].size(); ++i)
      triangles.push_back({{faces[face][0], faces[face][i - 1], faces[face][i]}, face});
  }
  return triangles;
}

/// A mesh with z up.
struct PlainMesh {
  explicit PlainMesh(const std::vector<std::vector<V3>>& faces) : triangles(fans_of(faces)) {
    std::erase_if(triangles, [](const Triangle& t) {
      return exact::sign(polynomial::side, on_ground(t.a), on_ground(t.b), on_ground(t.c)) == 0;
    });
  }

  /// Those that have area when seen from above.
  std::vector<FaceTriangle> triangles;
};

}  // namespace sameside::reference
