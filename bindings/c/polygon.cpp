// Building and querying one polygon. A static program that does no more links no other kernel.
#include "call.hpp"

using namespace sameside;
using namespace sameside::c;

int32_t sameside_polygon_build(const sameside_view* vertices, const sameside_offsets* ring_offsets,
                               sameside_shape** out, const sameside_build_options* options,
                               sameside_error* error) {
  if (ring_offsets == nullptr) {
    return in_plane(vertices, error,
                    SAMESIDE_CALL(build<Polygon>, in.required(out, "out"), in.options(options),
                                  in.points(vertices, "vertices")));
  }
  return in_plane(
      vertices, error,
      SAMESIDE_CALL(build<Polygon>, in.required(out, "out"), in.options(options),
                    in.points(vertices, "vertices"), in.offsets(ring_offsets, "ring_offsets")));
}

void sameside_shape_destroy(sameside_shape* shape) {
  if (shape == nullptr) return;
  const Allocator allocator = shape->allocator;
  shape->destroy_built(*shape);
  if (allocator.allocate == nullptr) {
    ::operator delete(shape);
  } else if (allocator.deallocate != nullptr) {
    allocator.deallocate(allocator.context, shape, sizeof(sameside_shape), alignof(sameside_shape));
  }
}

int32_t sameside_locate(const sameside_view* points, const sameside_shape* polygon, int8_t* out,
                        int64_t out_size, const sameside_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(locate, in.points(points), in.polygon(polygon),
                                in.codes(out, out_size), in.options(options)));
}

int32_t sameside_contains(const sameside_view* points, const sameside_shape* polygon, uint8_t* out,
                          int64_t out_size, const sameside_match_options* options,
                          sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(contains, in.points(points), in.polygon(polygon),
                                in.array(out, out_size), in.options(options)));
}

int32_t sameside_contains_bits(const sameside_view* points, const sameside_shape* polygon,
                               uint8_t* out, int64_t out_size,
                               const sameside_match_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(contains, in.points(points), in.polygon(polygon),
                                Bits(in.array(out, out_size)), in.options(options)));
}

int32_t sameside_count(const sameside_view* points, const sameside_shape* polygon, int64_t* total,
                       const sameside_match_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL_INTO(count, in.required(total, "total"), in.points(points),
                                     in.polygon(polygon), in.options(options)));
}

int32_t sameside_select(const sameside_view* points, const sameside_shape* polygon, uint32_t* out,
                        int64_t out_size, int64_t* total, const sameside_match_options* options,
                        sameside_error* error) {
  return in_plane(
      points, error,
      SAMESIDE_CALL_INTO(sameside::select, in.required(total, "total"), in.points(points),
                         in.polygon(polygon), in.array(out, out_size), in.options(options)));
}
