// CGAL: a constrained Delaunay triangulation with exact predicates, each face marked inside or
// outside, and a hierarchy over it to find a point's face. Also its predicates by themselves,
// which share this file because CGAL's headers are slow to compile.
#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Constrained_triangulation_plus_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_hierarchy_2.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "peers/peers.hpp"
#include "sameside/intersection.hpp"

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

// These build on `orientation` and stop as soon as they can, which is quicker than CGAL's own
// `bounded_side` and `do_intersect`.
using Point = Kernel::Point_2;

constexpr auto side_of_line = [](const Point& p, const Point& a, const Point& b) {
  return CGAL::orientation(a, b, p);
};

constexpr auto place_in_triangle = [](const Point& p, const Point& a, const Point& b,
                                      const Point& c) {
  const int ab = CGAL::orientation(a, b, p);
  const int bc = CGAL::orientation(b, c, p);
  if (ab * bc < 0) return Location::outside;
  const int ca = CGAL::orientation(c, a, p);
  if (ca * (ab + bc) < 0) return Location::outside;
  if (ab * bc * ca != 0) return Location::inside;
  const bool is_flat = ab == 0 && bc == 0 && ca == 0;
  return is_flat && (p < std::min({a, b, c}) || std::max({a, b, c}) < p) ? Location::outside
                                                                         : Location::boundary;
};

constexpr auto relate_segments = [](const Point& p, const Point& q, const Point& a,
                                    const Point& b) {
  const int p_side = CGAL::orientation(a, b, p);
  const int q_side = CGAL::orientation(a, b, q);
  if (p_side * q_side > 0) return SegmentRelation::none;
  const int a_side = CGAL::orientation(p, q, a);
  const int b_side = CGAL::orientation(p, q, b);
  if (a_side * b_side > 0) return SegmentRelation::none;
  if (p_side * q_side * a_side * b_side != 0) return SegmentRelation::crossing;
  if ((p_side | q_side | a_side | b_side) != 0) return SegmentRelation::touching;
  const Point& start = std::max(std::min(p, q), std::min(a, b));
  const Point& end = std::min(std::max(p, q), std::max(a, b));
  if (end < start) return SegmentRelation::none;
  return start < end ? SegmentRelation::overlap : SegmentRelation::touching;
};

/// CGAL is quicker on its own points, made beforehand, than on floats converted as it goes.
template <std::size_t BatchPoints, std::size_t Points, const auto& Predicate>
Pass prepare(const PredicateJob<float>& job) {
  const auto points = std::make_shared<std::array<std::vector<Point>, Points>>();
  std::array<const Point*, Points> starts{};
  for (std::size_t k = 0; k < Points; ++k) {
    const std::size_t shapes = job.is_pairwise ? job.size + shift_limit : 1;
    const std::size_t size = k < BatchPoints ? job.size : shapes;
    for (std::size_t i = 0; i < size; ++i) {
      (*points)[k].emplace_back(job.columns[2 * k][i], job.columns[2 * k + 1][i]);
    }
    starts[k] = (*points)[k].data();
  }
  const auto point_at = [points, starts](std::size_t k, std::size_t i) -> const Point& {
    return starts[k][i];
  };
  return pass_over<BatchPoints>(job, point_at, Predicate, std::make_index_sequence<Points>{});
}

}  // namespace

Predicates cgal_predicates() {
  return {prepare<1, 3, side_of_line>, prepare<1, 4, place_in_triangle>,
          prepare<2, 4, relate_segments>};
}

std::unique_ptr<Locator> make_cgal_locator(const Shape& shape) {
  return std::make_unique<CgalLocator>(shape);
}

}  // namespace sameside::bench
