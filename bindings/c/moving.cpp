// The functions of moving.h.
#include "call.hpp"

using namespace sameside;
using namespace sameside::c;

int32_t sameside_sweep(const sameside_view* start, const sameside_view* end,
                       const sameside_view* radius, const sameside_shape* shape,
                       const sameside_sweep_outputs* out, const sameside_options* options,
                       sameside_error* error) {
  return in_plane(
      start, error,
      either_shape(shape, SAMESIDE_CALL(sweep, in.points(start, "start"), in.points(end, "end"),
                                        in.values(radius, "radius"), in.edges(shape), in.out(out),
                                        in.options(options))));
}

int32_t sameside_slide(const sameside_view* start, const sameside_view* end,
                       const sameside_view* radius, const sameside_shape* shape,
                       const sameside_mutable_view* out, const sameside_options* options,
                       sameside_error* error) {
  return in_plane(
      start, error,
      either_shape(shape, SAMESIDE_CALL(slide, in.points(start, "start"), in.points(end, "end"),
                                        in.values(radius, "radius"), in.edges(shape),
                                        in.out_points(out), in.options(options))));
}

int32_t sameside_overlaps(const sameside_view* position, const sameside_view* heading,
                          const sameside_view* footprint, const sameside_shape* shape, uint8_t* out,
                          int64_t out_size, const sameside_options* options,
                          sameside_error* error) {
  const auto call = SAMESIDE_CALL(overlaps, in.points(position, "position"),
                                  in.values(heading, "heading"), in.points(footprint, "footprint"),
                                  in.edges(shape), in.array(out, out_size), in.options(options));
  if (!holds<PointSet>(shape)) return in_plane(position, error, either_shape(shape, call));
  return in_plane(position, error,
                  [&]<class Base>(const Base& in) { return call(EdgeReader<Base, PointSet>(in)); });
}

int32_t sameside_count_in_footprint(const sameside_view* position, const sameside_view* heading,
                                    const sameside_view* footprint, const sameside_shape* cloud,
                                    int32_t* out, int64_t out_size, const sameside_options* options,
                                    sameside_error* error) {
  return in_plane(position, error,
                  SAMESIDE_CALL(count, in.points(position, "position"),
                                in.values(heading, "heading"), in.points(footprint, "footprint"),
                                in.cloud(cloud), in.array(out, out_size), in.options(options)));
}

int32_t sameside_crossings(const sameside_view* start, const sameside_view* end,
                           const sameside_shape* shape, const sameside_crossing_outputs* out,
                           int64_t* total, const sameside_options* options, sameside_error* error) {
  return in_plane(
      start, error,
      either_shape(shape, SAMESIDE_CALL_INTO(crossings, in.required(total, "total"),
                                             in.points(start, "start"), in.points(end, "end"),
                                             in.edges(shape), in.out(out), in.options(options))));
}

int32_t sameside_move(const sameside_view* start, const sameside_view* end, const int32_t* face,
                      int64_t face_size, const sameside_shape* mesh,
                      const sameside_move_outputs* out, const sameside_walk_options* options,
                      sameside_error* error) {
  return in_space(start, error,
                  SAMESIDE_CALL(sameside::move, in.points(start, "start"), in.points(end, "end"),
                                in.array(face, face_size, "face"), in.mesh(mesh), in.out(out),
                                in.options(options)));
}

int32_t sameside_line_of_sight_on_ground(const sameside_view* start, const sameside_view* end,
                                         const sameside_shape* mesh, uint8_t* out, int64_t out_size,
                                         const sameside_walk_options* options,
                                         sameside_error* error) {
  return in_space(start, error,
                  SAMESIDE_CALL(line_of_sight, in.points(start, "start"), in.points(end, "end"),
                                in.mesh(mesh), in.array(out, out_size), in.options(options)));
}
