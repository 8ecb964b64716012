// The functions of solids.h.
#include "call.hpp"

using namespace sameside;
using namespace sameside::c;

int32_t sameside_triangle_mesh_build(const sameside_view* vertices, const uint32_t* indices,
                                     int64_t indices_size, const sameside_offsets* face_offsets,
                                     sameside_shape** out,
                                     const sameside_triangle_mesh_options* options,
                                     sameside_error* error) {
  if (face_offsets == nullptr) {
    return in_space(
        vertices, error,
        SAMESIDE_CALL(build<TriangleMesh>, in.required(out, "out"), in.options(options),
                      in.points(vertices, "vertices"), in.array(indices, indices_size, "indices")));
  }
  return in_space(
      vertices, error,
      SAMESIDE_CALL(build<TriangleMesh>, in.required(out, "out"), in.options(options),
                    in.points(vertices, "vertices"), in.array(indices, indices_size, "indices"),
                    in.offsets(face_offsets, "face_offsets")));
}

int32_t sameside_locate_mesh(const sameside_view* points, const sameside_shape* mesh, int8_t* out,
                             int64_t out_size, const sameside_options* options,
                             sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(locate, in.points(points), in.solid(mesh), in.codes(out, out_size),
                                in.options(options)));
}

int32_t sameside_contains_mesh(const sameside_view* points, const sameside_shape* mesh,
                               uint8_t* out, int64_t out_size,
                               const sameside_match_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(contains, in.points(points), in.solid(mesh),
                                in.array(out, out_size), in.options(options)));
}

int32_t sameside_contains_bits_mesh(const sameside_view* points, const sameside_shape* mesh,
                                    uint8_t* out, int64_t out_size,
                                    const sameside_match_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(contains, in.points(points), in.solid(mesh),
                                Bits(in.array(out, out_size)), in.options(options)));
}

int32_t sameside_count_mesh(const sameside_view* points, const sameside_shape* mesh, int64_t* total,
                            const sameside_match_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL_INTO(count, in.required(total, "total"), in.points(points),
                                     in.solid(mesh), in.options(options)));
}

int32_t sameside_select_mesh(const sameside_view* points, const sameside_shape* mesh, uint32_t* out,
                             int64_t out_size, int64_t* total,
                             const sameside_match_options* options, sameside_error* error) {
  return in_space(
      points, error,
      SAMESIDE_CALL_INTO(sameside::select, in.required(total, "total"), in.points(points),
                         in.solid(mesh), in.array(out, out_size), in.options(options)));
}

int32_t sameside_signed_distance_mesh(const sameside_view* points, const sameside_shape* mesh,
                                      const sameside_mutable_view* out,
                                      const sameside_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(signed_distance, in.points(points), in.solid(mesh),
                                in.out_values(out), in.options(options)));
}

int32_t sameside_within_distance_mesh(const sameside_view* points, const sameside_shape* mesh,
                                      const sameside_view* margin, uint8_t* out, int64_t out_size,
                                      const sameside_options* options, sameside_error* error) {
  return in_space(
      points, error,
      SAMESIDE_CALL(within_distance, in.points(points), in.solid(mesh), in.values(margin, "margin"),
                    in.array(out, out_size), in.options(options)));
}

int32_t sameside_closest_point_mesh(const sameside_view* points, const sameside_shape* mesh,
                                    const sameside_mesh_closest_outputs* out,
                                    const sameside_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(closest_point, in.points(points), in.solid(mesh), in.out(out),
                                in.options(options)));
}

int32_t sameside_raycast_mesh(const sameside_view* origin, const sameside_view* direction,
                              const sameside_view* t_min, const sameside_view* t_max,
                              const sameside_shape* mesh, const sameside_mesh_raycast_outputs* out,
                              const sameside_options* options, sameside_error* error) {
  if (t_min == nullptr && t_max == nullptr) {
    return in_space(origin, error,
                    SAMESIDE_CALL(raycast, in.rays(origin, direction), in.solid(mesh), in.out(out),
                                  in.options(options)));
  }
  return in_space(
      origin, error,
      SAMESIDE_CALL(raycast, in.rays(origin, direction), in.values(t_min, "t_min"),
                    in.values(t_max, "t_max"), in.solid(mesh), in.out(out), in.options(options)));
}

int32_t sameside_line_of_sight_mesh(const sameside_view* start, const sameside_view* end,
                                    const sameside_shape* mesh, uint8_t* out, int64_t out_size,
                                    const sameside_options* options, sameside_error* error) {
  return in_space(start, error,
                  SAMESIDE_CALL(line_of_sight, in.points(start, "start"), in.points(end, "end"),
                                in.solid(mesh), in.array(out, out_size), in.options(options)));
}

int32_t sameside_box_set_build(const sameside_view* centers, const sameside_view* half_extents,
                               const sameside_view* rotations, sameside_shape** out,
                               const sameside_box_set_options* options, sameside_error* error) {
  return in_space(
      centers, error,
      SAMESIDE_CALL(build<BoxSet>, in.required(out, "out"), in.options(options),
                    in.points(centers, "centers"), in.points(half_extents, "half_extents"),
                    in.quaternions(rotations, "rotations")));
}

int32_t sameside_find_box(const sameside_view* points, const sameside_shape* boxes, int32_t* out,
                          int64_t out_size, const sameside_box_find_options* options,
                          sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(find, in.points(points), in.boxes(boxes), in.array(out, out_size),
                                in.options(options)));
}

int32_t sameside_find_all_boxes(const sameside_view* points, const sameside_shape* boxes,
                                const sameside_box_match_outputs* out, int64_t* total,
                                const sameside_box_find_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL_INTO(find_all, in.required(total, "total"), in.points(points),
                                     in.boxes(boxes), in.out(out), in.options(options)));
}

int32_t sameside_count_by_box(const sameside_view* points, const sameside_shape* boxes,
                              uint64_t* out, int64_t out_size,
                              const sameside_box_find_options* options, sameside_error* error) {
  return in_space(points, error,
                  SAMESIDE_CALL(count, in.points(points), in.boxes(boxes), in.array(out, out_size),
                                in.options(options)));
}
