// Generated from bindings/kernels.toml by `tools/dev generate`. Do not edit.
// clang-format off
#include "call.hpp"
#include "constants.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {

static_assert(are<Side>({{Side::invalid, SAMESIDE_INVALID}, {Side::right, SAMESIDE_SIDE_RIGHT}, {Side::on, SAMESIDE_SIDE_ON}, {Side::left, SAMESIDE_SIDE_LEFT}}));
static_assert(are<SideRelation>({{SideRelation::invalid, SAMESIDE_INVALID}, {SideRelation::opposite, SAMESIDE_SIDES_OPPOSITE}, {SideRelation::on, SAMESIDE_SIDES_ON}, {SideRelation::same, SAMESIDE_SIDES_SAME}}));
static_assert(are<SegmentRelation>({{SegmentRelation::invalid, SAMESIDE_INVALID}, {SegmentRelation::none, SAMESIDE_SEGMENTS_NONE}, {SegmentRelation::crossing, SAMESIDE_SEGMENTS_CROSSING}, {SegmentRelation::touching, SAMESIDE_SEGMENTS_TOUCHING}, {SegmentRelation::overlap, SAMESIDE_SEGMENTS_OVERLAP}}));
static_assert(are<LineRelation>({{LineRelation::invalid, SAMESIDE_INVALID}, {LineRelation::parallel, SAMESIDE_LINES_PARALLEL}, {LineRelation::point, SAMESIDE_LINES_POINT}, {LineRelation::coincident, SAMESIDE_LINES_COINCIDENT}}));
auto convert(auto& in, const sameside_triangle_options* given) {
  const auto all = in.current(given);
  return in.for_axes(TriangleOptions{.max_plane_distance = given_or(all.max_plane_distance, TriangleOptions().max_plane_distance), .threads = in.threads(all.threads)});
}
auto convert(auto& in, const sameside_proximity_options* given) {
  const auto all = in.current(given);
  return ProximityOptions{.max_distance = all.max_distance, .threads = in.threads(all.threads)};
}
auto convert(auto& in, const sameside_tangent_options* given) {
  const auto all = in.current(given);
  return in.for_axes(TangentOptions{.up = in.up(all.up, UpAxis::y), .threads = in.threads(all.threads)});
}
auto convert(auto& in, const sameside_projection_outputs* given) {
  const auto all = in.outputs(given);
  return ByAxes<decltype(in), ProjectionOutputs2, ProjectionOutputs3>{.point = in.out_points(all.point, "out.point", Need::optional), .t = in.out_values(all.t, "out.t", Need::optional), .distance = in.out_values(all.distance, "out.distance", Need::optional)};
}
auto convert(auto& in, const sameside_segment_outputs* given) {
  const auto all = in.outputs(given);
  return ByAxes<decltype(in), SegmentOutputs>{.kind = Codes{in.optional_array(all.kind, all.size, "out.kind")}, .point = in.out_points(all.point, "out.point", Need::optional), .end = in.out_points(all.end, "out.end", Need::optional)};
}
auto convert(auto& in, const sameside_line_outputs* given) {
  const auto all = in.outputs(given);
  return ByAxes<decltype(in), LineOutputs>{.kind = Codes{in.optional_array(all.kind, all.size, "out.kind")}, .point = in.out_points(all.point, "out.point", Need::optional)};
}
auto convert(auto& in, const sameside_ray_outputs* given) {
  const auto all = in.outputs(given);
  return ByAxes<decltype(in), RayOutputs2, RayOutputs3>{.hit = in.optional_array(all.hit, all.size, "out.hit"), .t = in.out_values(all.t, "out.t", Need::optional), .point = in.out_points(all.point, "out.point", Need::optional)};
}
auto convert(auto& in, const sameside_tangent_outputs* given) {
  const auto all = in.outputs(given);
  return ByAxes<decltype(in), TangentOutputs2, TangentOutputs3>{.kind = Codes{in.optional_array(all.kind, all.size, "out.kind")}, .left = in.out_points(all.left, "out.left", Need::optional), .right = in.out_points(all.right, "out.right", Need::optional)};
}

}  // namespace

int32_t sameside_side(const sameside_view* points, const sameside_view* a, const sameside_view* b, int8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_plane(points, error, SAMESIDE_CALL(sameside::side, in.points(points, "points"), ByAxes<decltype(in), Lines2, Lines3>{in.points(a, "lines.a"), in.points(b, "lines.b")}, Codes{in.array(out, out_size, "out")}, in.options(options)));
}
int32_t sameside_side_of_plane(const sameside_view* points, const sameside_view* point, const sameside_view* normal, int8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_space(points, error, SAMESIDE_CALL(sameside::side, in.points(points, "points"), ByAxes<decltype(in), Planes>{in.points(point, "planes.point"), in.points(normal, "planes.normal")}, Codes{in.array(out, out_size, "out")}, in.options(options)));
}
int32_t sameside_side_of_triangle(const sameside_view* points, const sameside_view* a, const sameside_view* b, const sameside_view* c, int8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_space(points, error, SAMESIDE_CALL(sameside::side, in.points(points, "points"), ByAxes<decltype(in), Triangles2, Triangles3>{in.points(a, "triangles.a"), in.points(b, "triangles.b"), in.points(c, "triangles.c")}, Codes{in.array(out, out_size, "out")}, in.options(options)));
}
int32_t sameside_same_side(const sameside_view* points, const sameside_view* references, const sameside_view* a, const sameside_view* b, int8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::same_side, in.points(points, "points"), in.points(references, "references"), ByAxes<decltype(in), Lines2, Lines3>{in.points(a, "lines.a"), in.points(b, "lines.b")}, Codes{in.array(out, out_size, "out")}, in.options(options)));
}
int32_t sameside_in_triangle(const sameside_view* points, const sameside_view* a, const sameside_view* b, const sameside_view* c, int8_t* out, int64_t out_size, const sameside_triangle_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::in_triangle, in.points(points, "points"), ByAxes<decltype(in), Triangles2, Triangles3>{in.points(a, "triangles.a"), in.points(b, "triangles.b"), in.points(c, "triangles.c")}, Codes{in.array(out, out_size, "out")}, convert(in, options)));
}
int32_t sameside_barycentric(const sameside_view* points, const sameside_view* a, const sameside_view* b, const sameside_view* c, const sameside_mutable_view* weights, const sameside_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::barycentric, in.points(points, "points"), ByAxes<decltype(in), Triangles2, Triangles3>{in.points(a, "triangles.a"), in.points(b, "triangles.b"), in.points(c, "triangles.c")}, in.out_triples(weights, "weights"), in.options(options)));
}
int32_t sameside_on_line(const sameside_view* points, const sameside_view* a, const sameside_view* b, uint8_t* out, int64_t out_size, const sameside_proximity_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::on_line, in.points(points, "points"), ByAxes<decltype(in), Lines2, Lines3>{in.points(a, "lines.a"), in.points(b, "lines.b")}, in.array(out, out_size, "out"), convert(in, options)));
}
int32_t sameside_on_segment(const sameside_view* points, const sameside_view* a, const sameside_view* b, uint8_t* out, int64_t out_size, const sameside_proximity_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::on_segment, in.points(points, "points"), ByAxes<decltype(in), Segments2, Segments3>{in.points(a, "segments.a"), in.points(b, "segments.b")}, in.array(out, out_size, "out"), convert(in, options)));
}
int32_t sameside_project_on_line(const sameside_view* points, const sameside_view* a, const sameside_view* b, const sameside_projection_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::project_on_line, in.points(points, "points"), ByAxes<decltype(in), Lines2, Lines3>{in.points(a, "lines.a"), in.points(b, "lines.b")}, convert(in, out), in.options(options)));
}
int32_t sameside_closest_on_segment(const sameside_view* points, const sameside_view* a, const sameside_view* b, const sameside_projection_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_either(points, error, SAMESIDE_CALL(sameside::closest_on_segment, in.points(points, "points"), ByAxes<decltype(in), Segments2, Segments3>{in.points(a, "segments.a"), in.points(b, "segments.b")}, convert(in, out), in.options(options)));
}
int32_t sameside_collinear(const sameside_view* first_a, const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b, uint8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_plane(first_a, error, SAMESIDE_CALL(sameside::collinear, ByAxes<decltype(in), Segments2, Segments3>{in.points(first_a, "first.a"), in.points(first_b, "first.b")}, ByAxes<decltype(in), Segments2, Segments3>{in.points(second_a, "second.a"), in.points(second_b, "second.b")}, in.array(out, out_size, "out"), in.options(options)));
}
int32_t sameside_overlap(const sameside_view* first_a, const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b, uint8_t* out, int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_plane(first_a, error, SAMESIDE_CALL(sameside::overlap, ByAxes<decltype(in), Segments2, Segments3>{in.points(first_a, "first.a"), in.points(first_b, "first.b")}, ByAxes<decltype(in), Segments2, Segments3>{in.points(second_a, "second.a"), in.points(second_b, "second.b")}, in.array(out, out_size, "out"), in.options(options)));
}
int32_t sameside_intersect_segments(const sameside_view* first_a, const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b, const sameside_segment_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_plane(first_a, error, SAMESIDE_CALL(sameside::intersect_segments, ByAxes<decltype(in), Segments2, Segments3>{in.points(first_a, "first.a"), in.points(first_b, "first.b")}, ByAxes<decltype(in), Segments2, Segments3>{in.points(second_a, "second.a"), in.points(second_b, "second.b")}, convert(in, out), in.options(options)));
}
int32_t sameside_intersect_lines(const sameside_view* first_a, const sameside_view* first_b, const sameside_view* second_a, const sameside_view* second_b, const sameside_line_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_plane(first_a, error, SAMESIDE_CALL(sameside::intersect_lines, ByAxes<decltype(in), Lines2, Lines3>{in.points(first_a, "first.a"), in.points(first_b, "first.b")}, ByAxes<decltype(in), Lines2, Lines3>{in.points(second_a, "second.a"), in.points(second_b, "second.b")}, convert(in, out), in.options(options)));
}
int32_t sameside_intersect_ray_segment(const sameside_view* origin, const sameside_view* direction, const sameside_view* a, const sameside_view* b, const sameside_ray_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_plane(origin, error, SAMESIDE_CALL(sameside::intersect_ray_segment, ByAxes<decltype(in), Rays2, Rays3>{in.points(origin, "rays.origin"), in.points(direction, "rays.direction")}, ByAxes<decltype(in), Segments2, Segments3>{in.points(a, "segments.a"), in.points(b, "segments.b")}, convert(in, out), in.options(options)));
}
int32_t sameside_intersect_ray_plane(const sameside_view* origin, const sameside_view* direction, const sameside_view* point, const sameside_view* normal, const sameside_ray_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_space(origin, error, SAMESIDE_CALL(sameside::intersect_ray_plane, ByAxes<decltype(in), Rays2, Rays3>{in.points(origin, "rays.origin"), in.points(direction, "rays.direction")}, ByAxes<decltype(in), Planes>{in.points(point, "planes.point"), in.points(normal, "planes.normal")}, convert(in, out), in.options(options)));
}
int32_t sameside_intersect_ray_triangle(const sameside_view* origin, const sameside_view* direction, const sameside_view* a, const sameside_view* b, const sameside_view* c, const sameside_ray_outputs* out, const sameside_options* options, sameside_error* error) {
  return in_space(origin, error, SAMESIDE_CALL(sameside::intersect_ray_triangle, ByAxes<decltype(in), Rays2, Rays3>{in.points(origin, "rays.origin"), in.points(direction, "rays.direction")}, ByAxes<decltype(in), Triangles2, Triangles3>{in.points(a, "triangles.a"), in.points(b, "triangles.b"), in.points(c, "triangles.c")}, convert(in, out), in.options(options)));
}
int32_t sameside_tangent_points(const sameside_view* sources, const sameside_view* center, const sameside_view* radius, const sameside_tangent_outputs* out, const sameside_tangent_options* options, sameside_error* error) {
  return in_either(sources, error, SAMESIDE_CALL(sameside::tangent_points, in.points(sources, "sources"), ByAxes<decltype(in), Circles, Spheres>{in.points(center, "circles.center"), in.values(radius, "circles.radius")}, convert(in, out), convert(in, options)));
}
int32_t sameside_dot(const sameside_view* a, const sameside_view* b, const sameside_mutable_view* out, const sameside_options* options, sameside_error* error) {
  return in_either(a, error, SAMESIDE_CALL(sameside::dot, in.points(a, "a"), in.points(b, "b"), in.out_values(out, "out"), in.options(options)));
}
int32_t sameside_cross(const sameside_view* a, const sameside_view* b, const sameside_mutable_view* out, const sameside_options* options, sameside_error* error) {
  return in_either(a, error, SAMESIDE_CALL(sameside::cross, in.points(a, "a"), in.points(b, "b"), in.out_cross(out, "out"), in.options(options)));
}
int32_t sameside_look_rotation(const sameside_view* forward, const sameside_view* up, const sameside_mutable_view* out, const sameside_options* options, sameside_error* error) {
  return in_space(forward, error, SAMESIDE_CALL(sameside::look_rotation, in.points(forward, "forward"), in.points(up, "up"), in.out_quaternions(out, "out"), in.options(options)));
}
int32_t sameside_slerp(const sameside_view* from, const sameside_view* to, const sameside_view* t, const sameside_mutable_view* out, const sameside_options* options, sameside_error* error) {
  return in_space(from, error, SAMESIDE_CALL(sameside::slerp, in.quaternions(from, "from"), in.quaternions(to, "to"), in.values(t, "t"), in.out_quaternions(out, "out"), in.options(options)));
}
