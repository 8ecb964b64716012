// CGAL: a constrained Delaunay triangulation with exact predicates, each face marked inside or
// outside, and a hierarchy over it to find a point's face.
#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Constrained_triangulation_plus_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_hierarchy_2.h>

#include <optional>
#include <utility>
#include <vector>

#include "peers/locator.hpp"

namespace sameside::bench {
namespace {

struct FaceMark {
  bool is_reached = false;
  bool is_inside = false;
};

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Vertex =
    CGAL::Triangulation_hierarchy_vertex_base_2<CGAL::Triangulation_vertex_base_2<Kernel>>;
using Face = CGAL::Constrained_triangulation_face_base_2<
    Kernel, CGAL::Triangulation_face_base_with_info_2<FaceMark, Kernel>>;
using Delaunay = CGAL::Constrained_Delaunay_triangulation_2<
    Kernel, CGAL::Triangulation_data_structure_2<Vertex, Face>, CGAL::Exact_predicates_tag>;
// The outer layer knows how many edges of the shape run along each edge of the triangulation.
using Mesh = CGAL::Constrained_triangulation_plus_2<CGAL::Triangulation_hierarchy_2<Delaunay>>;

/// Spreads inward from the infinite face by the even-odd rule.
void mark_faces(Mesh& mesh) {
  if (mesh.dimension() < 2) return;
  std::vector<Mesh::Face_handle> pending{mesh.infinite_face()};
  pending.back()->info().is_reached = true;
  while (!pending.empty()) {
    const Mesh::Face_handle face = pending.back();
    pending.pop_back();
    for (int side = 0; side < 3; ++side) {
      const Mesh::Face_handle beyond = face->neighbor(side);
      if (beyond->info().is_reached) continue;
      const bool flips = face->is_constrained(side) &&
                         mesh.number_of_enclosing_constraints(face->vertex(Mesh::cw(side)),
                                                              face->vertex(Mesh::ccw(side))) %
                                 2 ==
                             1;
      beyond->info() = {true, face->info().is_inside != flips};
      pending.push_back(beyond);
    }
  }
}

class CgalLocator final : public Locator {
 public:
  explicit CgalLocator(const Shape& shape) : shape_(shape), box_(bounds(shape)) {}

  void build_index() override {
    std::vector<Mesh::Point> vertices;
    vertices.reserve(shape_.x.size());
    for (std::size_t i = 0; i < shape_.x.size(); ++i) {
      vertices.emplace_back(shape_.x[i], shape_.y[i]);
    }
    std::vector<std::pair<std::size_t, std::size_t>> constraints;
    constraints.reserve(vertices.size());
    for (const auto [from, to] : edges_of(shape_)) constraints.emplace_back(from, to);
    // In bulk, so that CGAL sorts the vertices along a space-filling curve first.
    mesh_.emplace().insert_constraints(vertices.begin(), vertices.end(), constraints.begin(),
                                       constraints.end());
    mark_faces(*mesh_);
  }
  void drop_index() override { mesh_.reset(); }
  void locate(std::span<const double> x, std::span<const double> y,
              std::span<Location> out) override {
    locate_each(box_, x, y, out, [this](double px, double py) { return locate_one(px, py); });
  }

 private:
  [[nodiscard]] Location locate_one(double x, double y) const {
    Mesh::Locate_type found{};
    int side = 0;
    const Mesh::Face_handle face = mesh_->locate({x, y}, found, side);
    if (found == Mesh::VERTEX) return Location::boundary;
    if (found == Mesh::EDGE && face->is_constrained(side)) return Location::boundary;
    if (found != Mesh::EDGE && found != Mesh::FACE) return Location::outside;
    return face->info().is_inside ? Location::inside : Location::outside;
  }

  const Shape& shape_;
  Box box_;
  std::optional<Mesh> mesh_;
};

}  // namespace

std::unique_ptr<Locator> make_cgal_locator(const Shape& shape) {
  return std::make_unique<CgalLocator>(shape);
}

}  // namespace sameside::bench
