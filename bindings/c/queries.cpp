// The functions of queries.h and crop.h that polygon.cpp lacks.
#include <array>
#include <utility>

#include "call.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {

/// On the stack, since queries allocate nothing.
class Zones {
 public:
  Zones(Arguments& in, const sameside_zone* given, std::int64_t size) {
    if (size > SAMESIDE_MAX_ZONES) {
      in.fail(SAMESIDE_ERROR_TOO_LARGE, "zones", "a call takes at most 32 zones", max_zones);
      return;
    }
    for (const sameside_zone& zone : in.array(given, size, "zones"))
      zones_[size_++] = in.zone(&zone);
  }
  operator std::span<const Zone>() const { return {zones_.data(), size_}; }

 private:
  static_assert(SAMESIDE_MAX_ZONES == max_zones);
  template <std::size_t... Index>
  static std::array<Zone, max_zones> blanks(std::index_sequence<Index...> /*all*/) {
    return {(static_cast<void>(Index), Disc())...};
  }

  std::array<Zone, max_zones> zones_ = blanks(std::make_index_sequence<max_zones>());
  std::size_t size_ = 0;
};

}  // namespace

int32_t sameside_locate_rings(const sameside_view* points, const sameside_rings* rings, int8_t* out,
                              int64_t out_size, const sameside_options* options,
                              sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(locate, in.points(points), in.rings(rings), in.codes(out, out_size),
                                in.options(options)));
}

int32_t sameside_contains_rings(const sameside_view* points, const sameside_rings* rings,
                                uint8_t* out, int64_t out_size,
                                const sameside_match_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(contains, in.points(points), in.rings(rings),
                                in.array(out, out_size), in.options(options)));
}

int32_t sameside_contains_bits_rings(const sameside_view* points, const sameside_rings* rings,
                                     uint8_t* out, int64_t out_size,
                                     const sameside_match_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(contains, in.points(points), in.rings(rings),
                                Bits(in.array(out, out_size)), in.options(options)));
}

int32_t sameside_count_rings(const sameside_view* points, const sameside_rings* rings,
                             int64_t* total, const sameside_match_options* options,
                             sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL_INTO(count, in.required(total, "total"), in.points(points),
                                     in.rings(rings), in.options(options)));
}

int32_t sameside_select_rings(const sameside_view* points, const sameside_rings* rings,
                              uint32_t* out, int64_t out_size, int64_t* total,
                              const sameside_match_options* options, sameside_error* error) {
  return in_plane(
      points, error,
      SAMESIDE_CALL_INTO(sameside::select, in.required(total, "total"), in.points(points),
                         in.rings(rings), in.array(out, out_size), in.options(options)));
}

int32_t sameside_contains_cloud(const sameside_view* cloud, const sameside_zone* zone,
                                const sameside_cloud_filter* filter, uint8_t* out, int64_t out_size,
                                const sameside_match_options* options, sameside_error* error) {
  return in_space(cloud, error,
                  SAMESIDE_CALL(contains, in.points(cloud, "cloud"), in.zone(zone),
                                in.filter(filter), in.array(out, out_size), in.options(options)));
}

int32_t sameside_contains_bits_cloud(const sameside_view* cloud, const sameside_zone* zone,
                                     const sameside_cloud_filter* filter, uint8_t* out,
                                     int64_t out_size, const sameside_match_options* options,
                                     sameside_error* error) {
  return in_space(
      cloud, error,
      SAMESIDE_CALL(contains, in.points(cloud, "cloud"), in.zone(zone), in.filter(filter),
                    Bits(in.array(out, out_size)), in.options(options)));
}

int32_t sameside_count_cloud(const sameside_view* cloud, const sameside_zone* zone,
                             const sameside_cloud_filter* filter, int64_t* total,
                             const sameside_match_options* options, sameside_error* error) {
  return in_space(cloud, error,
                  SAMESIDE_CALL_INTO(count, in.required(total, "total"), in.points(cloud, "cloud"),
                                     in.zone(zone), in.filter(filter), in.options(options)));
}

int32_t sameside_select_cloud(const sameside_view* cloud, const sameside_zone* zone,
                              const sameside_cloud_filter* filter, uint32_t* out, int64_t out_size,
                              int64_t* total, const sameside_match_options* options,
                              sameside_error* error) {
  return in_space(cloud, error,
                  SAMESIDE_CALL_INTO(sameside::select, in.required(total, "total"),
                                     in.points(cloud, "cloud"), in.zone(zone), in.filter(filter),
                                     in.array(out, out_size), in.options(options)));
}

int32_t sameside_count_by_zone(const sameside_view* cloud, const sameside_zone* zones,
                               int64_t zones_size, const sameside_cloud_filter* filter,
                               uint64_t* out, int64_t out_size,
                               const sameside_match_options* options, sameside_error* error) {
  return in_space(cloud, error,
                  SAMESIDE_CALL(count, in.points(cloud, "cloud"), Zones(in, zones, zones_size),
                                in.filter(filter), in.array(out, out_size), in.options(options)));
}

int32_t sameside_find(const sameside_view* points, const sameside_shape* set, int32_t* out,
                      int64_t out_size, const sameside_find_options* options,
                      sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(find, in.points(points), in.set(set), in.array(out, out_size),
                                in.options(options)));
}

int32_t sameside_find_all(const sameside_view* points, const sameside_shape* set,
                          const sameside_find_outputs* out, int64_t* total,
                          const sameside_find_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL_INTO(find_all, in.required(total, "total"), in.points(points),
                                     in.set(set), in.out(out), in.options(options)));
}

int32_t sameside_count_by_polygon(const sameside_view* points, const sameside_shape* set,
                                  uint64_t* out, int64_t out_size,
                                  const sameside_find_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(count, in.points(points), in.set(set), in.array(out, out_size),
                                in.options(options)));
}

int32_t sameside_nearest_polygon(const sameside_view* points, const sameside_shape* set,
                                 const sameside_view* max_distance,
                                 const sameside_nearest_polygon_outputs* out,
                                 const sameside_options* options, sameside_error* error) {
  return in_plane(
      points, error,
      SAMESIDE_CALL(nearest, in.points(points), in.set(set),
                    in.values(max_distance, "max_distance"), in.out(out), in.options(options)));
}

int32_t sameside_closest_point(const sameside_view* points, const sameside_shape* shape,
                               const sameside_closest_outputs* out, const sameside_options* options,
                               sameside_error* error) {
  return in_plane(
      points, error,
      either_shape(shape, SAMESIDE_CALL(closest_point, in.points(points), in.edges(shape),
                                        in.out(out), in.options(options))));
}

int32_t sameside_signed_distance(const sameside_view* points, const sameside_shape* shape,
                                 const sameside_mutable_view* out, const sameside_options* options,
                                 sameside_error* error) {
  return in_plane(
      points, error,
      either_shape(shape, SAMESIDE_CALL(signed_distance, in.points(points), in.edges(shape),
                                        in.out_values(out), in.options(options))));
}

int32_t sameside_within_distance(const sameside_view* points, const sameside_shape* shape,
                                 const sameside_view* margin, uint8_t* out, int64_t out_size,
                                 const sameside_options* options, sameside_error* error) {
  return in_plane(points, error,
                  either_shape(shape, SAMESIDE_CALL(within_distance, in.points(points),
                                                    in.edges(shape), in.values(margin, "margin"),
                                                    in.array(out, out_size), in.options(options))));
}

int32_t sameside_clamp_inside(const sameside_view* points, const sameside_shape* shape,
                              const sameside_mutable_view* out, const sameside_options* options,
                              sameside_error* error) {
  return in_plane(
      points, error,
      either_shape(shape, SAMESIDE_CALL(clamp_inside, in.points(points), in.edges(shape),
                                        in.out_points(out), in.options(options))));
}

int32_t sameside_raycast(const sameside_view* origin, const sameside_view* direction,
                         const sameside_shape* shape, const sameside_raycast_outputs* out,
                         const sameside_options* options, sameside_error* error) {
  return in_plane(
      origin, error,
      either_shape(shape, SAMESIDE_CALL(raycast, in.rays(origin, direction), in.edges(shape),
                                        in.out(out), in.options(options))));
}

int32_t sameside_raycast_range(const sameside_view* origin, const sameside_view* direction,
                               const sameside_view* t_min, const sameside_view* t_max,
                               const sameside_shape* shape, const sameside_raycast_outputs* out,
                               const sameside_options* options, sameside_error* error) {
  return in_plane(
      origin, error,
      either_shape(shape, SAMESIDE_CALL(raycast, in.rays(origin, direction),
                                        in.values(t_min, "t_min"), in.values(t_max, "t_max"),
                                        in.edges(shape), in.out(out), in.options(options))));
}

int32_t sameside_line_of_sight(const sameside_view* from, const sameside_view* to,
                               const sameside_shape* shape, uint8_t* out, int64_t out_size,
                               const sameside_options* options, sameside_error* error) {
  return in_plane(from, error,
                  either_shape(shape, SAMESIDE_CALL(line_of_sight, in.points(from, "from"),
                                                    in.points(to, "to"), in.edges(shape),
                                                    in.array(out, out_size), in.options(options))));
}

int32_t sameside_locate_ground(const sameside_view* agents, const sameside_shape* mesh,
                               const sameside_ground_outputs* out,
                               const sameside_ground_options* options, sameside_error* error) {
  return in_space(agents, error,
                  SAMESIDE_CALL(locate, in.points(agents, "agents"), in.mesh(mesh), in.out(out),
                                in.options(options)));
}

int32_t sameside_nearest(const sameside_view* agents, const sameside_shape* mesh,
                         const sameside_view* radius, const sameside_nearest_outputs* out,
                         const sameside_nearest_options* options, sameside_error* error) {
  return in_space(agents, error,
                  SAMESIDE_CALL(nearest, in.points(agents, "agents"), in.mesh(mesh),
                                in.values(radius, "radius"), in.out(out), in.options(options)));
}
