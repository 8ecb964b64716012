#include "peers/cgal_solid.hpp"

#include <CGAL/AABB_traits.h>
#include <CGAL/AABB_tree.h>
#include <CGAL/AABB_triangle_primitive.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Side_of_triangle_mesh.h>
#include <CGAL/Surface_mesh.h>

#include <cmath>
#include <memory>
#include <stdexcept>
#include <vector>

namespace sameside::bench {

using Exact = CGAL::Exact_predicates_inexact_constructions_kernel;
using Plain = CGAL::Simple_cartesian<double>;

std::function<void()> prepare_cgal_locations(const formats::Mesh& mesh, const SpaceColumns& points,
                                             std::span<Location> out) {
  using Surface = CGAL::Surface_mesh<Exact::Point_3>;
  const auto surface = std::make_shared<Surface>();
  for (std::size_t i = 0; i < mesh.x.size(); ++i)
    surface->add_vertex({mesh.x[i], mesh.y[i], mesh.z[i]});
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return Surface::Vertex_index(mesh.indices[i + k]); };
    if (surface->add_face(corner(0), corner(1), corner(2)) == Surface::null_face())
      throw std::runtime_error("CGAL refused a face");
  }
  const auto side = std::make_shared<CGAL::Side_of_triangle_mesh<Surface, Exact>>(*surface);
  // The first query in the box is what builds the tree.
  (*side)({mesh.x[0], mesh.y[0], mesh.z[0]});
  return [surface, side, points, out] {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = static_cast<Location>((*side)({points[0][i], points[1][i], points[2][i]}));
  };
}

std::function<void()> prepare_cgal_distances(const formats::Mesh& mesh, const SpaceColumns& points,
                                             std::span<double> out) {
  using Triangles = std::vector<Plain::Triangle_3>;
  using Tree = CGAL::AABB_tree<
      CGAL::AABB_traits<Plain, CGAL::AABB_triangle_primitive<Plain, Triangles::iterator>>>;
  const auto triangles = std::make_shared<Triangles>();
  const auto vertex = [&](std::size_t i) {
    return Plain::Point_3(mesh.x[mesh.indices[i]], mesh.y[mesh.indices[i]],
                          mesh.z[mesh.indices[i]]);
  };
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    if (const Plain::Triangle_3 triangle(vertex(i), vertex(i + 1), vertex(i + 2));
        !triangle.is_degenerate())
      triangles->push_back(triangle);
  }
  const auto tree = std::make_shared<Tree>(triangles->begin(), triangles->end());
  tree->build();
  tree->accelerate_distance_queries();
  return [triangles, tree, points, out] {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = std::sqrt(
          tree->squared_distance(Plain::Point_3(points[0][i], points[1][i], points[2][i])));
  };
}

}  // namespace sameside::bench
