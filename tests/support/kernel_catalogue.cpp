#include "support/kernel_catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/signature.hpp"
#include "reference/cross_product.hpp"
#include "reference/headings.hpp"
#include "reference/intersection.hpp"
#include "reference/projection.hpp"
#include "reference/proximity.hpp"
#include "reference/rays.hpp"
#include "reference/same_side.hpp"
#include "reference/tangents.hpp"
#include "reference/transform.hpp"
#include "reference/triangle.hpp"
#include "sameside/sameside.hpp"
#include "support/hard_layers.hpp"

namespace sameside::test {

// It covers every kernel, so it changes when one is added or rounds another way. The failing test
// prints the new value. A change of rounding is for a new release.
const std::uint64_t stored_hash = 0xb32c914ac9dfde03;

namespace {

using namespace parameters;

template <auto Reference>
std::vector<double> call_reference(const std::vector<double>& columns, double distance) {
  const auto answer =
      Signature<decltype(Reference)>::apply(Reference, columns.data(), Distance{distance});
  std::vector<double> numbers(answer.values, answer.values + answer.count);
  if constexpr (answer.has_code)
    numbers.insert(numbers.begin(), static_cast<std::int8_t>(answer.code));
  return numbers;
}

struct Catalogue {
  template <auto Reference, class Call>
  void add(const std::string& name, const std::vector<Input>& inputs,
           const std::vector<Output>& outputs, Call /*call*/) {
    Kernel& kernel = kernels.emplace_back(kernel_of<Call>(name, inputs, outputs));
    kernel.takes_distance = Signature<decltype(Reference)>::has_distance;
    kernel.reference = call_reference<Reference>;
  }

  std::vector<Kernel> kernels;
};

// The references of the calls that choose between kernels, or adapt one.

Answer<Location> in_triangle_within(V3 p, V3 a, V3 b, V3 c, Distance reach) {
  return reach.value == infinity ? reference::in_triangle_3d(p, a, b, c)
                                 : reference::in_triangle_slab(p, a, b, c, reach);
}

Constructed<3> rotate_about_origin(V3 p, V4 q) { return reference::rotate_by_quaternion(p, {}, q); }

template <UpAxis Up>
Answer<CircleRelation, 6> tangents_with_up(V3 source, V3 center, double size) {
  const auto upright = [](V3 v) {
    return Up == UpAxis::x ? V3{v.y, v.z, v.x} : Up == UpAxis::y ? V3{v.x, v.z, v.y} : v;
  };
  const auto [kind, v] = reference::tangents_3d(upright(source), upright(center), size);
  return {kind, turned(V3{v[0], v[1], v[2]}, Up), turned(V3{v[3], v[4], v[5]}, Up)};
}

void add_products(Catalogue& all) {
  all.add<reference::dot_2d>("dot_2d", {v2, v2}, {x},
                             [](auto a) { return dot(a.xy(0), a.xy(1), a.to_x(0), a.threads); });
  all.add<reference::dot_3d>("dot_3d", {v3, v3}, {x},
                             [](auto a) { return dot(a.xyz(0), a.xyz(1), a.to_x(0), a.threads); });
  all.add<reference::cross_2d>("cross_2d", {v2, v2}, {x}, [](auto a) {
    return cross(a.xy(0), a.xy(1), a.to_x(0), a.threads);
  });
  all.add<reference::cross_3d>("cross_3d", {v3, v3}, {xyz}, [](auto a) {
    return cross(a.xyz(0), a.xyz(1), a.to_xyz(0), a.threads);
  });
}

void add_sides(Catalogue& all) {
  all.add<reference::side_of_line>("side_of_line", {p2, p2, p2}, {relation}, [](auto a) {
    return side(a.xy(0), lines(a.xy(1), a.xy(2)), a.codes(), a.threads);
  });
  all.add<reference::side_of_plane>("side_of_plane", {p3, p3, v3}, {relation}, [](auto a) {
    return side(a.xyz(0), planes(a.xyz(1), a.xyz(2)), a.codes(), a.threads);
  });
  all.add<reference::side_of_triangle>(
      "side_of_triangle", {p3, p3, p3, p3}, {relation}, [](auto a) {
        return side(a.xyz(0), triangles(a.xyz(1), a.xyz(2), a.xyz(3)), a.codes(), a.threads);
      });
  all.add<reference::same_side_2d>("same_side_2d", {p2, p2, p2, p2}, {relation}, [](auto a) {
    return same_side(a.xy(0), a.xy(1), lines(a.xy(2), a.xy(3)), a.codes(), a.threads);
  });
  all.add<reference::same_side_3d>("same_side_3d", {p3, p3, p3, p3}, {relation}, [](auto a) {
    return same_side(a.xyz(0), a.xyz(1), lines(a.xyz(2), a.xyz(3)), a.codes(), a.threads);
  });
}

void add_triangles(Catalogue& all) {
  all.add<reference::in_triangle_2d>("in_triangle_2d", {p2, p2, p2, p2}, {location}, [](auto a) {
    return in_triangle(a.xy(0), triangles(a.xy(1), a.xy(2), a.xy(3)), a.codes(), a.threads);
  });
  all.add<in_triangle_within>("in_triangle_3d", {p3, p3, p3, p3}, {location}, [](auto a) {
    return in_triangle(a.xyz(0), triangles(a.xyz(1), a.xyz(2), a.xyz(3)), a.codes(),
                       {a.distance, a.threads});
  });
  all.add<reference::barycentric_2d>("barycentric_2d", {p2, p2, p2, p2}, {xyz}, [](auto a) {
    return barycentric(a.xy(0), triangles(a.xy(1), a.xy(2), a.xy(3)), a.to_xyz(0), a.threads);
  });
  all.add<reference::barycentric_3d>("barycentric_3d", {p3, p3, p3, p3}, {xyz}, [](auto a) {
    return barycentric(a.xyz(0), triangles(a.xyz(1), a.xyz(2), a.xyz(3)), a.to_xyz(0), a.threads);
  });
}

void add_proximity(Catalogue& all) {
  all.add<reference::on_line_2d>("on_line_2d", {p2, p2, p2}, {flag}, [](auto a) {
    return on_line(a.xy(0), lines(a.xy(1), a.xy(2)), a.codes(), {a.distance, a.threads});
  });
  all.add<reference::on_line_3d>("on_line_3d", {p3, p3, p3}, {flag}, [](auto a) {
    return on_line(a.xyz(0), lines(a.xyz(1), a.xyz(2)), a.codes(), {a.distance, a.threads});
  });
  all.add<reference::on_segment_2d>("on_segment_2d", {p2, p2, p2}, {flag}, [](auto a) {
    return on_segment(a.xy(0), segments(a.xy(1), a.xy(2)), a.codes(), {a.distance, a.threads});
  });
  all.add<reference::on_segment_3d>("on_segment_3d", {p3, p3, p3}, {flag}, [](auto a) {
    return on_segment(a.xyz(0), segments(a.xyz(1), a.xyz(2)), a.codes(), {a.distance, a.threads});
  });
  all.add<reference::point_in_range_2d>(
      "point_within_radius_2d", {p2, p2, radius}, {flag}, [](auto a) {
        return within_radius(a.xy(0), circles(a.xy(1), a.x(2)), a.codes(), a.threads);
      });
  all.add<reference::point_in_range_3d>(
      "point_within_radius_3d", {p3, p3, radius}, {flag}, [](auto a) {
        return within_radius(a.xyz(0), spheres(a.xyz(1), a.x(2)), a.codes(), a.threads);
      });
  all.add<reference::ball_in_range_2d>(
      "circle_within_radius", {p2, radius, p2, radius}, {flag}, [](auto a) {
        return within_radius(circles(a.xy(0), a.x(1)), circles(a.xy(2), a.x(3)), a.codes(),
                             a.threads);
      });
  all.add<reference::ball_in_range_3d>(
      "sphere_within_radius", {p3, radius, p3, radius}, {flag}, [](auto a) {
        return within_radius(spheres(a.xyz(0), a.x(1)), spheres(a.xyz(2), a.x(3)), a.codes(),
                             a.threads);
      });
}

void add_projections(Catalogue& all) {
  all.add<reference::project_on_line_2d>(
      "project_on_line_2d", {p2, p2, p2}, {xy, x, x}, [](auto a) {
        return project_on_line(a.xy(0), lines(a.xy(1), a.xy(2)), {a.to_xy(0), a.to_x(1), a.to_x(2)},
                               a.threads);
      });
  all.add<reference::project_on_line_3d>(
      "project_on_line_3d", {p3, p3, p3}, {xyz, x, x}, [](auto a) {
        return project_on_line(a.xyz(0), lines(a.xyz(1), a.xyz(2)),
                               {a.to_xyz(0), a.to_x(1), a.to_x(2)}, a.threads);
      });
  all.add<reference::closest_on_segment_2d>(
      "closest_on_segment_2d", {p2, p2, p2}, {xy, x, x}, [](auto a) {
        return closest_on_segment(a.xy(0), segments(a.xy(1), a.xy(2)),
                                  {a.to_xy(0), a.to_x(1), a.to_x(2)}, a.threads);
      });
  all.add<reference::closest_on_segment_3d>(
      "closest_on_segment_3d", {p3, p3, p3}, {xyz, x, x}, [](auto a) {
        return closest_on_segment(a.xyz(0), segments(a.xyz(1), a.xyz(2)),
                                  {a.to_xyz(0), a.to_x(1), a.to_x(2)}, a.threads);
      });
}

void add_intersections(Catalogue& all) {
  all.add<reference::collinear>("collinear", {p2, p2, p2, p2}, {flag}, [](auto a) {
    return collinear(segments(a.xy(0), a.xy(1)), segments(a.xy(2), a.xy(3)), a.codes(), a.threads);
  });
  all.add<reference::overlap>("overlap", {p2, p2, p2, p2}, {flag}, [](auto a) {
    return overlap(segments(a.xy(0), a.xy(1)), segments(a.xy(2), a.xy(3)), a.codes(), a.threads);
  });
  all.add<reference::intersect_segments>(
      "intersect_segments", {p2, p2, p2, p2}, {relation, xy, xy}, [](auto a) {
        return intersect_segments(segments(a.xy(0), a.xy(1)), segments(a.xy(2), a.xy(3)),
                                  {a.codes(), a.to_xy(1), a.to_xy(2)}, a.threads);
      });
  all.add<reference::intersect_lines>(
      "intersect_lines", {p2, p2, p2, p2}, {relation, xy}, [](auto a) {
        return intersect_lines(lines(a.xy(0), a.xy(1)), lines(a.xy(2), a.xy(3)),
                               {a.codes(), a.to_xy(1)}, a.threads);
      });
  all.add<reference::intersect_ray_segment>(
      "intersect_ray_segment", {p2, v2, p2, p2}, {flag, x, xy}, [](auto a) {
        return intersect_ray_segment(rays(a.xy(0), a.xy(1)), segments(a.xy(2), a.xy(3)),
                                     {a.codes(), a.to_x(1), a.to_xy(2)}, a.threads);
      });
  all.add<reference::intersect_ray_plane>(
      "intersect_ray_plane", {p3, v3, p3, v3}, {flag, x, xyz}, [](auto a) {
        return intersect_ray_plane(rays(a.xyz(0), a.xyz(1)), planes(a.xyz(2), a.xyz(3)),
                                   {a.codes(), a.to_x(1), a.to_xyz(2)}, a.threads);
      });
  all.add<reference::intersect_ray_triangle>(
      "intersect_ray_triangle", {p3, v3, p3, p3, p3}, {flag, x, xyz}, [](auto a) {
        return intersect_ray_triangle(rays(a.xyz(0), a.xyz(1)),
                                      triangles(a.xyz(2), a.xyz(3), a.xyz(4)),
                                      {a.codes(), a.to_x(1), a.to_xyz(2)}, a.threads);
      });
}

void add_motions(Catalogue& all) {
  constexpr Input fraction{Role::fraction, 1};
  all.add<reference::rotate_by_degrees>(
      "rotate_by_degrees", {p2, p2, {Role::degrees, 1}}, {xy},
      [](auto a) { return rotate(a.xy(0), a.xy(1), degrees(a.x(2)), a.to_xy(0), a.threads); });
  all.add<reference::rotate_by_radians>(
      "rotate_by_radians", {p2, p2, {Role::radians, 1}}, {xy},
      [](auto a) { return rotate(a.xy(0), a.xy(1), radians(a.x(2)), a.to_xy(0), a.threads); });
  all.add<reference::rotate_by_cos_sin>(
      "rotate_by_cos_sin", {p2, p2, fraction, fraction}, {xy}, [](auto a) {
        return rotate(a.xy(0), a.xy(1), cos_sin(a.x(2), a.x(3)), a.to_xy(0), a.threads);
      });
  all.add<rotate_about_origin>("rotate_about_origin", {p3, rotation}, {xyz}, [](auto a) {
    return rotate(a.xyz(0), a.xyzw(1), a.to_xyz(0), a.threads);
  });
  all.add<reference::rotate_by_quaternion>(
      "rotate_about_pivot", {p3, p3, rotation}, {xyz},
      [](auto a) { return rotate(a.xyz(0), a.xyz(1), a.xyzw(2), a.to_xyz(0), a.threads); });
  all.add<reference::transform_2d>("transform_2d", {p2, v2, v2, p2}, {xy}, [](auto a) {
    return transform(a.xy(0), affines(a.xy(1), a.xy(2), a.xy(3)), a.to_xy(0), a.threads);
  });
  all.add<reference::transform_3d>("transform_3d", {p3, v3, v3, v3, p3}, {xyz}, [](auto a) {
    return transform(a.xyz(0), affines(a.xyz(1), a.xyz(2), a.xyz(3), a.xyz(4)), a.to_xyz(0),
                     a.threads);
  });
  all.add<reference::look_rotation>("look_rotation", {v3, v3}, {xyzw}, [](auto a) {
    return look_rotation(a.xyz(0), a.xyz(1), a.to_xyzw(0), a.threads);
  });
  all.add<reference::slerp>("slerp", {rotation, rotation, fraction}, {xyzw}, [](auto a) {
    return slerp(a.xyzw(0), a.xyzw(1), a.x(2), a.to_xyzw(0), a.threads);
  });
}

template <UpAxis Up>
void add_capsule_tangents(Catalogue& all, const std::string& name) {
  all.add<tangents_with_up<Up>>(name, {p3, p3, radius}, {relation, xyz, xyz}, [](auto a) {
    return tangent_points(a.xyz(0), spheres(a.xyz(1), a.x(2)),
                          {a.codes(), a.to_xyz(1), a.to_xyz(2)}, {Up, a.threads});
  });
}

void add_tangents(Catalogue& all) {
  all.add<reference::tangents_2d>(
      "tangent_points_2d", {p2, p2, radius}, {relation, xy, xy}, [](auto a) {
        return tangent_points(a.xy(0), circles(a.xy(1), a.x(2)),
                              {a.codes(), a.to_xy(1), a.to_xy(2)}, a.threads);
      });
  add_capsule_tangents<UpAxis::x>(all, "tangent_points_x_up");
  add_capsule_tangents<UpAxis::y>(all, "tangent_points_y_up");
  add_capsule_tangents<UpAxis::z>(all, "tangent_points_z_up");
}

}  // namespace

const std::vector<Kernel>& kernel_catalogue() {
  static const std::vector<Kernel> kernels = [] {
    Catalogue all;
    for (auto add_family : {add_products, add_sides, add_triangles, add_proximity, add_projections,
                            add_intersections, add_motions, add_tangents}) {
      add_family(all);
    }
    return all.kernels;
  }();
  return kernels;
}

const Kernel& kernel_named(std::string_view name) {
  const auto found = std::ranges::find(kernel_catalogue(), name, &Kernel::name);
  if (found == kernel_catalogue().end()) {
    throw std::invalid_argument("no kernel is named " + std::string(name));
  }
  return *found;
}

}  // namespace sameside::test
