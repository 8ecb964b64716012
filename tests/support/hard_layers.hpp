// Sets of polygons, and meshes, that break inexact geometry or strain an index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sameside/navmesh.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/triangle_mesh.hpp"
#include "support/hard_shapes.hpp"

namespace sameside::test {

/// What a PolygonSet is built from.
struct Layer {
  Layer(std::string label, Precision precision, const Outlines& polygons = {});

  void add(const Outline& polygon);
  [[nodiscard]] std::size_t size() const { return polygon_offsets.size() - 1; }
  [[nodiscard]] Outline polygon(std::size_t index) const;
  [[nodiscard]] Result<PolygonSet> set(const BuildOptions& options = {}) const;
  /// A layer with the same rings, all in one polygon.
  [[nodiscard]] Layer as_one_polygon() const {
    return {name, outline.vertices.precision(), {outline}};
  }
  /// All the rings as one Polygon.
  [[nodiscard]] Result<Polygon> merged(const BuildOptions& options = {}) const;

  std::string name;
  Outline outline;
  std::vector<std::uint32_t> polygon_offsets{0};
};

/// Quadrilaterals and triangles that tile the square from 0 to `side`. Inner corners are up to
/// `jitter` off the lattice.
Layer tiling(int side, double jitter, Precision precision, Random& random);
/// Of at most a hundred or so vertices each.
std::vector<Layer> small_layers(Precision precision, Random& random);
std::vector<Layer> large_layers(Precision precision, Random& random);

/// What a NavMesh, with z up, or a TriangleMesh is built from.
struct Mesh {
  Mesh(std::string label, Precision precision) : name(std::move(label)), plan(precision) {}

  /// A list of x, y, z, x, y, z...
  void add_face(const std::vector<double>& corners);
  [[nodiscard]] std::size_t size() const { return plan.ring_offsets.size() - 1; }
  /// Turned so that `options.up` is up.
  [[nodiscard]] Result<NavMesh> build(const NavMeshOptions& options = {}) const;
  [[nodiscard]] Result<TriangleMesh> solid(const TriangleMeshOptions& options = {}) const;

  std::string name;
  /// One ring a face.
  Outline plan;
  std::vector<double> z;
  /// Each vertex's own number.
  std::vector<std::uint32_t> indices;
};

/// Tilings three apart in height. The even ones are level and the odd ones hilly.
Mesh storeys(int count, int side, double jitter, Precision precision, Random& random);
/// Of a few dozen faces each.
std::vector<Mesh> small_meshes(Precision precision, Random& random);

/// A view that has z up, as a mesh with that up axis wants it.
template <class View>
View turned(const View& view, UpAxis up) {
  if (up == UpAxis::x) return {view.z, view.x, view.y};
  return up == UpAxis::y ? View{view.x, view.z, view.y} : view;
}

}  // namespace sameside::test
