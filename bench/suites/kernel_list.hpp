// Every batch kernel, as one call on the shared columns.
#pragma once

#include <array>
#include <cstdint>

#include "baselines/predicate_job.hpp"
#include "sameside/sameside.hpp"
#include "workloads/arguments.hpp"

namespace sameside::bench {

enum class Use : std::uint8_t {
  one_and_pairwise,
  /// Only one-against-many.
  one,
  /// It has no second argument.
  batch,
  /// The batch is cut into rings.
  rings,
};

template <class T>
struct Kernel {
  const char* name;
  Result<void> (*call)(Arguments<T>&);
  Use use = Use::one_and_pairwise;
  /// If set, the kernel also races this loop of each peer, in cache.
  PredicateLoop Predicates::*peer_loop = nullptr;
};

using enum Operand;

/// The distance allowed, in the kernels that take one.
inline constexpr double reach = 0.4;

#define SAMESIDE_CALL(kernel, ...) [](Arguments<T>& in) { return kernel(__VA_ARGS__, in.threads); }
#define SAMESIDE_CALL_NEAR(kernel, ...) \
  [](Arguments<T>& in) { return kernel(__VA_ARGS__, {reach, in.threads}); }

template <class T>
inline constexpr auto kernel_list = std::to_array<Kernel<T>>({
    {"dot-2d", SAMESIDE_CALL(dot, in.xy(p), in.xy(a), in.out())},
    {"dot-3d", SAMESIDE_CALL(dot, in.xyz(p), in.xyz(a), in.out())},
    {"cross-2d", SAMESIDE_CALL(cross, in.xy(p), in.xy(a), in.out())},
    {"cross-3d", SAMESIDE_CALL(cross, in.xyz(p), in.xyz(a), in.out3())},
    {"side-2d", SAMESIDE_CALL(side, in.xy(p), in.lines2(a, b), in.codes()), Use::one_and_pairwise,
     &Predicates::side},
    {"side-plane", SAMESIDE_CALL(side, in.xyz(p), planes(in.xyz(a), in.xyz(b)), in.codes())},
    {"side-triangle", SAMESIDE_CALL(side, in.xyz(p), in.triangles3(), in.codes())},
    {"same_side-2d",
     SAMESIDE_CALL(same_side, in.xy(p), in.xy(corner_c), in.lines2(a, b), in.codes())},
    {"same_side-3d",
     SAMESIDE_CALL(same_side, in.xyz(p), in.xyz(corner_c), in.lines3(a, b), in.codes())},
    {"in_triangle-2d", SAMESIDE_CALL(in_triangle, in.xy(p), in.triangles2(), in.codes()),
     Use::one_and_pairwise, &Predicates::in_triangle},
    {"in_triangle-3d", SAMESIDE_CALL(in_triangle, in.xyz(p), in.triangles3(), in.codes())},
    {"in_triangle-3d-near",
     SAMESIDE_CALL_NEAR(in_triangle, in.xyz(p), in.triangles3(), in.codes())},
    {"barycentric-2d", SAMESIDE_CALL(barycentric, in.xy(p), in.triangles2(), in.out3())},
    {"barycentric-3d", SAMESIDE_CALL(barycentric, in.xyz(p), in.triangles3(), in.out3())},
    {"in_convex", SAMESIDE_CALL(in_convex, in.xy(p), in.convex_ring(), in.codes()), Use::one},
    {"is_convex",
     SAMESIDE_CALL(is_convex, in.rings(), in.ring_offsets(), {in.codes(0), in.codes(1)}),
     Use::rings},
    {"on_line-2d", SAMESIDE_CALL_NEAR(on_line, in.xy(p), in.lines2(a, b), in.codes())},
    {"on_line-3d", SAMESIDE_CALL_NEAR(on_line, in.xyz(p), in.lines3(a, b), in.codes())},
    {"on_line-rails", SAMESIDE_CALL(on_line, in.xy(rail_p), in.lines2(rail_a, rail_b), in.codes())},
    {"on_segment-2d", SAMESIDE_CALL_NEAR(on_segment, in.xy(p), in.segments2(a, b), in.codes())},
    {"on_segment-3d", SAMESIDE_CALL_NEAR(on_segment, in.xyz(p), in.segments3(a, b), in.codes())},
    {"on_segment-rails",
     SAMESIDE_CALL(on_segment, in.xy(rail_p), in.segments2(rail_a, rail_b), in.codes())},
    {"project_on_line-2d",
     SAMESIDE_CALL(project_on_line, in.xy(p), in.lines2(a, b), {in.out2(), in.out(2), in.out(3)})},
    {"project_on_line-3d",
     SAMESIDE_CALL(project_on_line, in.xyz(p), in.lines3(a, b), {in.out3(), in.out(3), in.out(4)})},
    {"closest_on_segment-2d", SAMESIDE_CALL(closest_on_segment, in.xy(p), in.segments2(a, b),
                                            {in.out2(), in.out(2), in.out(3)})},
    {"closest_on_segment-3d", SAMESIDE_CALL(closest_on_segment, in.xyz(p), in.segments3(a, b),
                                            {in.out3(), in.out(3), in.out(4)})},
    {"collinear", SAMESIDE_CALL(collinear, in.segments2(p, q), in.segments2(a, b), in.codes())},
    {"collinear-rails", SAMESIDE_CALL(collinear, in.segments2(rail_p, rail_q),
                                      in.segments2(rail_a, rail_b), in.codes())},
    {"overlap", SAMESIDE_CALL(overlap, in.segments2(p, q), in.segments2(a, b), in.codes())},
    {"overlap-rails", SAMESIDE_CALL(overlap, in.segments2(rail_p, rail_q),
                                    in.segments2(rail_a, rail_b), in.codes())},
    {"intersect_segments", SAMESIDE_CALL(intersect_segments, in.segments2(p, q), in.segments2(a, b),
                                         {in.codes(), in.out2(0), in.out2(2)})},
    {"intersect_segments-kind",
     SAMESIDE_CALL(intersect_segments, in.segments2(p, q), in.segments2(a, b), {in.codes()}),
     Use::one_and_pairwise, &Predicates::intersect_segments},
    {"intersect_lines",
     SAMESIDE_CALL(intersect_lines, in.lines2(p, q), in.lines2(a, b), {in.codes(), in.out2()})},
    {"intersect_ray_segment",
     SAMESIDE_CALL(intersect_ray_segment, rays(in.xy(p), in.xy(q)), in.segments2(a, b),
                   {in.codes(), in.out(0), in.out2(1)})},
    {"intersect_ray_plane",
     SAMESIDE_CALL(intersect_ray_plane, rays(in.xyz(p), in.xyz(q)), planes(in.xyz(a), in.xyz(b)),
                   {in.codes(), in.out(0), in.out3(1)})},
    {"intersect_ray_triangle", SAMESIDE_CALL(intersect_ray_triangle, rays(in.xyz(p), in.xyz(q)),
                                             in.triangles3(), {in.codes(), in.out(0), in.out3(1)})},
    {"rotate-degrees",
     SAMESIDE_CALL(rotate, in.xy(p), in.xy(a), degrees(in.values(in_degrees)), in.out2())},
    {"rotate-radians",
     SAMESIDE_CALL(rotate, in.xy(p), in.xy(a), radians(in.values(in_radians)), in.out2())},
    {"rotate-cos_sin", SAMESIDE_CALL(rotate, in.xy(p), in.xy(a),
                                     cos_sin(in.values(b, 0), in.values(b, 1)), in.out2())},
    {"rotate-3d", SAMESIDE_CALL(rotate, in.xyz(p), in.xyzw(a, b), in.out3())},
    {"rotate-3d-pivot",
     SAMESIDE_CALL(rotate, in.xyz(p), in.xyz(corner_a), in.xyzw(a, b), in.out3())},
    {"transform-2d", SAMESIDE_CALL(transform, in.xy(p),
                                   affines(in.xy(corner_a), in.xy(corner_b), in.xy(a)), in.out2())},
    {"transform-3d",
     SAMESIDE_CALL(transform, in.xyz(p),
                   affines(in.xyz(corner_a), in.xyz(corner_b), in.xyz(corner_c), in.xyz(a)),
                   in.out3())},
    {"look_rotation", SAMESIDE_CALL(look_rotation, in.xyz(p), in.xyz(a), in.out4())},
    {"slerp", SAMESIDE_CALL(slerp, in.xyzw(p, q), in.xyzw(a, b), in.values(fraction), in.out4())},
    {"tangent_points-2d",
     SAMESIDE_CALL(tangent_points, in.xy(p), circles(in.xy(a), in.values(radius)),
                   {in.codes(), in.out2(0), in.out2(2)})},
    {"tangent_points-3d",
     SAMESIDE_CALL(tangent_points, in.xyz(p), spheres(in.xyz(a), in.values(radius)),
                   {in.codes(), in.out3(0), in.out3(3)})},
    {"within_radius-2d",
     SAMESIDE_CALL(within_radius, in.xy(p), circles(in.xy(a), in.values(radius)), in.codes())},
    {"within_radius-3d",
     SAMESIDE_CALL(within_radius, in.xyz(p), spheres(in.xyz(a), in.values(radius)), in.codes())},
    {"within_radius-2d-bodies",
     SAMESIDE_CALL(within_radius, circles(in.xy(p), in.values(own_radius)),
                   circles(in.xy(a), in.values(radius)), in.codes())},
    {"within_radius-3d-bodies",
     SAMESIDE_CALL(within_radius, spheres(in.xyz(p), in.values(own_radius)),
                   spheres(in.xyz(a), in.values(radius)), in.codes())},
    {"bounds-2d", SAMESIDE_CALL(in.keep_bounds, in.xy(p)), Use::batch},
    {"bounds-3d", SAMESIDE_CALL(in.keep_bounds, in.xyz(p)), Use::batch},
    {"bounds", SAMESIDE_CALL(bounds, in.rings(), in.ring_offsets(), {in.out2(0), in.out2(2)}),
     Use::rings},
    {"signed_area", SAMESIDE_CALL(signed_area, in.rings(), in.ring_offsets(), in.out()),
     Use::rings},
});

}  // namespace sameside::bench
