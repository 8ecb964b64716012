// The table of kernels: one entry each, for float and double alike.
#include <algorithm>
#include <optional>
#include <string_view>

#include "call.hpp"

namespace sameside::python {
namespace {

/// A call's arguments by position, as the views that the library takes.
template <class T, int Axes>
struct Views {
  const Call& call;
  const Settings& settings = call.settings;
  const Threads threads = settings.match.threads;
  const FindOptions find{settings.match.boundary, threads, settings.distance};

  [[nodiscard]] std::conditional_t<Axes == 2, Points2<T>, Points3<T>> operator[](
      std::size_t i) const {
    return call.inputs.view<T, Axes>(i);
  }
  [[nodiscard]] Values<T> numbers(std::size_t i) const { return call.inputs.values<T>(i); }
  [[nodiscard]] Quaternions<T> rotations(std::size_t i) const { return call.inputs.view<T, 4>(i); }
  [[nodiscard]] Offsets offsets(std::size_t i) const { return call.inputs.span<std::int64_t>(i); }
  [[nodiscard]] auto faces(std::size_t i) const { return call.inputs.span<std::uint8_t>(i); }
  [[nodiscard]] auto balls(std::size_t i) const {
    if constexpr (Axes == 2) return circles((*this)[i], numbers(i + 1));
    if constexpr (Axes == 3) return spheres((*this)[i], numbers(i + 1));
  }
  [[nodiscard]] auto maps(std::size_t i) const {
    const Views& c = *this;
    if constexpr (Axes == 2) return affines(c[i], c[i + 1], c[i + 2]);
    if constexpr (Axes == 3) return affines(c[i], c[i + 1], c[i + 2], c[i + 3]);
  }
  [[nodiscard]] CloudFilter<T> filter() const {
    const auto map = call.inputs.width(1) == 0 ? std::nullopt : std::optional(maps(1));
    return {map, settings.low, settings.high, settings.up};
  }

  template <class Element>
  [[nodiscard]] std::span<Element> out(std::size_t i = 0) const {
    return call.outputs.span<Element>(i);
  }
  [[nodiscard]] auto out_flags(std::size_t i = 0) const { return out<std::uint8_t>(i); }
  [[nodiscard]] auto out_indices(std::size_t i = 0) const { return out<std::int32_t>(i); }
  [[nodiscard]] auto out_numbers(std::size_t i = 0) const { return call.outputs.values<T>(i); }
  template <int OutAxes = Axes>
  [[nodiscard]] auto out_points(std::size_t i = 0) const {
    return call.outputs.view<T, OutAxes>(i);
  }
};

/// The few calls that return their answer write it as the others do.
template <class T, std::size_t Axes>
Result<void> write(const Result<Bounds<T, Axes>>& box, const Arguments& out) {
  if (!box) return box.error();
  for (std::size_t axis = 0; axis < Axes; ++axis) {
    std::ranges::fill(out.column(0, axis).span<T>(), box->low[axis]);
    std::ranges::fill(out.column(1, axis).span<T>(), box->high[axis]);
  }
  return {};
}
template <class T>
Result<void> write(const Result<T>& area, const Arguments& out) {
  if (!area) return area.error();
  std::ranges::fill(out.span<T>(0), *area);
  return {};
}
template <class T>
Result<void> write(const Result<Affines3<T>>& map, const Arguments& out) {
  if (!map) return map.error();
  std::size_t column = 0;
  for (const Points3<T>& part : {map->x_axis, map->y_axis, map->z_axis, map->translation}) {
    std::size_t row = 0;
    for (const T value : {part.x[0], part.y[0], part.z[0]})
      std::ranges::fill(out.column(column, row++).span<T>(), value);
    ++column;
  }
  return {};
}
Result<void> write(const Result<Convexity>& ring, const Arguments& out) {
  if (!ring) return ring.error();
  std::ranges::fill(out.span<std::uint8_t>(0), ring->convex);
  std::ranges::fill(out.span<Winding>(1), ring->winding);
  return {};
}

std::size_t count_of(Result<std::size_t> result) { return require(result); }
std::size_t count_of(Result<void> result) {
  require(result);
  return 0;
}

using Count = std::optional<std::size_t>;

/// Each table below returns nothing when it has no kernel of that name.
#define SAMESIDE_KERNEL(key, ...) \
  if (name == #key) return count_of(__VA_ARGS__)
/// The generated rows are each for one number of axes.
#define SAMESIDE_ROW(key, axes, ...) \
  if constexpr (Axes == axes) SAMESIDE_KERNEL(key, __VA_ARGS__)

template <class T, int Axes>
Count any_axes(std::string_view name, const Views<T, Axes>& c) {
#include "elementwise.inc"
  SAMESIDE_KERNEL(within_radius, within_radius(c[0], c.balls(1), c.out_flags(), c.threads));
  SAMESIDE_KERNEL(targets_within_radius,
                  within_radius(c.balls(0), c.balls(2), c.out_flags(), c.threads));
  SAMESIDE_KERNEL(transform, transform(c[0], c.maps(1), c.out_points(), c.threads));
  SAMESIDE_KERNEL(bounds, write(bounds(c[0], c.threads), c.call.outputs));
  SAMESIDE_KERNEL(gather,
                  gather(c[0], c.call.inputs.template span<std::uint32_t>(1), c.out_points()));
  return {};
}

template <class T>
Count planar(std::string_view name, const Views<T, 2>& c) {
  SAMESIDE_KERNEL(rotate_by_degrees,
                  rotate(c[0], c[1], degrees(c.numbers(2)), c.out_points(), c.threads));
  SAMESIDE_KERNEL(rotate_by_radians,
                  rotate(c[0], c[1], radians(c.numbers(2)), c.out_points(), c.threads));
  SAMESIDE_KERNEL(rotate_by_cos_sin,
                  rotate(c[0], c[1], cos_sin(c[2].x, c[2].y), c.out_points(), c.threads));
  SAMESIDE_KERNEL(in_convex, in_convex(c[0], c[1], c.template out<Location>(), c.threads));
  SAMESIDE_KERNEL(convexity, write(is_convex(c[0]), c.call.outputs));
  SAMESIDE_KERNEL(signed_area, write(signed_area(c[0]), c.call.outputs));
  SAMESIDE_KERNEL(
      convexity_of_rings,
      is_convex(c[0], c.offsets(1), {c.out_flags(0), c.template out<Winding>(1)}, c.threads));
  SAMESIDE_KERNEL(signed_area_of_rings,
                  signed_area(c[0], c.offsets(1), c.out_numbers(), c.threads));
  SAMESIDE_KERNEL(bounds_of_rings,
                  bounds(c[0], c.offsets(1), {c.out_points(0), c.out_points(1)}, c.threads));
  return any_axes(name, c);
}

template <class T>
Count spatial(std::string_view name, const Views<T, 3>& c) {
  SAMESIDE_KERNEL(rotate_by_rotation,
                  rotate(c[0], c[1], c.rotations(2), c.out_points(), c.threads));
  SAMESIDE_KERNEL(rigid, write(rigid(c.rotations(0), c[1]), c.call.outputs));
  return any_axes(name, c);
}

template <class T, class Shape>
Count on_boundary(std::string_view name, const Views<T, 2>& c, const Shape& shape) {
  SAMESIDE_KERNEL(closest_point, closest_point(c[0], shape,
                                               {c.out_points(0), c.out_numbers(1), c.out_indices(2),
                                                c.out_indices(3)},
                                               c.threads));
  SAMESIDE_KERNEL(signed_distance, signed_distance(c[0], shape, c.out_numbers(), c.threads));
  SAMESIDE_KERNEL(within_distance,
                  within_distance(c[0], shape, c.numbers(1), c.out_flags(), c.threads));
  SAMESIDE_KERNEL(clamp_inside, clamp_inside(c[0], shape, c.out_points(), c.threads));
  SAMESIDE_KERNEL(raycast, raycast(rays(c[0], c[1]), c.numbers(2), c.numbers(3), shape,
                                   {c.out_flags(0), c.out_numbers(1), c.out_points(2),
                                    c.out_indices(3), c.out_indices(4)},
                                   c.threads));
  SAMESIDE_KERNEL(line_of_sight, line_of_sight(c[0], c[1], shape, c.out_flags(), c.threads));
  SAMESIDE_KERNEL(sweep, sweep(c[0], c[1], c.numbers(2), shape,
                               {c.out_flags(0), c.out_numbers(1), c.out_points(2), c.out_points(3),
                                c.out_indices(4), c.out_indices(5)},
                               c.threads));
  SAMESIDE_KERNEL(slide, slide(c[0], c[1], c.numbers(2), shape, c.out_points(), c.threads));
  SAMESIDE_KERNEL(overlaps, overlaps(c[0], c.numbers(1), c[2], shape, c.out_flags(), c.threads));
  SAMESIDE_KERNEL(crossings, crossings(c[0], c[1], shape,
                                       {c.template out<std::uint32_t>(0), c.out_indices(1),
                                        c.out_numbers(2), c.out_flags(3)},
                                       c.threads));
  return {};
}

template <class T>
Count on_boundary(std::string_view name, const Views<T, 3>& c, const TriangleMesh& mesh) {
  SAMESIDE_KERNEL(
      closest_point,
      closest_point(c[0], mesh, {c.out_points(0), c.out_numbers(1), c.out_indices(2)}, c.threads));
  SAMESIDE_KERNEL(signed_distance, signed_distance(c[0], mesh, c.out_numbers(), c.threads));
  SAMESIDE_KERNEL(within_distance,
                  within_distance(c[0], mesh, c.numbers(1), c.out_flags(), c.threads));
  SAMESIDE_KERNEL(raycast, raycast(rays(c[0], c[1]), c.numbers(2), c.numbers(3), mesh,
                                   {c.out_flags(0), c.out_numbers(1), c.out_points(2),
                                    c.out_indices(3), c.out_points(4)},
                                   c.threads));
  SAMESIDE_KERNEL(line_of_sight, line_of_sight(c[0], c[1], mesh, c.out_flags(), c.threads));
  return {};
}

template <class T>
Count on_boxes(std::string_view name, const Views<T, 3>& c, const BoxSet& boxes) {
  const BoxFindOptions options{c.find.boundary, c.threads};
  SAMESIDE_KERNEL(find, find(c[0], boxes, c.out_indices(), options));
  SAMESIDE_KERNEL(
      find_all,
      find_all(c[0], boxes, {c.template out<std::uint32_t>(0), c.out_indices(1)}, options));
  SAMESIDE_KERNEL(count, count(c[0], boxes, c.template out<std::uint64_t>(), options));
  return {};
}

template <class T>
Count on_cloud(std::string_view name, const Views<T, 2>& c, const PointSet& cloud) {
  SAMESIDE_KERNEL(overlaps, overlaps(c[0], c.numbers(1), c[2], cloud, c.out_flags(), c.threads));
  SAMESIDE_KERNEL(count, count(c[0], c.numbers(1), c[2], cloud, c.out_indices(), c.threads));
  return {};
}

template <class T, int Axes, class Shape>
Count on_region(std::string_view name, const Views<T, Axes>& c, const Shape& region) {
  const MatchOptions& match = c.settings.match;
  SAMESIDE_KERNEL(locate, locate(c[0], region, c.template out<Location>(), c.threads));
  SAMESIDE_KERNEL(contains, contains(c[0], region, c.out_flags(), match));
  SAMESIDE_KERNEL(contains_packed, contains(c[0], region, Bits(c.out_flags()), match));
  SAMESIDE_KERNEL(count, count(c[0], region, match));
  SAMESIDE_KERNEL(select, select(c[0], region, c.template out<std::uint32_t>(), match));
  return on_boundary(name, c, region);
}

template <class T>
Count on_set(std::string_view name, const Views<T, 2>& c, const PolygonSet& set) {
  SAMESIDE_KERNEL(find, find(c[0], set, c.out_indices(), c.find));
  SAMESIDE_KERNEL(
      find_all, find_all(c[0], set, {c.template out<std::uint32_t>(0), c.out_indices(1)}, c.find));
  SAMESIDE_KERNEL(count, count(c[0], set, c.template out<std::uint64_t>(), c.find));
  SAMESIDE_KERNEL(nearest,
                  nearest(c[0], set, c.numbers(1),
                          {c.out_indices(0), c.out_numbers(1), c.out_points(2)}, c.threads));
  return on_boundary(name, c, set);
}

template <class T>
Count on_mesh(std::string_view name, const Views<T, 3>& c, const NavMesh& mesh) {
  SAMESIDE_KERNEL(locate, locate(c[0], mesh, {c.out_indices(0), c.out_numbers(1)},
                                 {c.settings.low, c.settings.high, c.faces(1), c.threads}));
  SAMESIDE_KERNEL(nearest,
                  nearest(c[0], mesh, c.numbers(1),
                          {c.out_indices(0), c.out_points(1), c.out_numbers(2), c.out_flags(3)},
                          {c.faces(2), c.threads}));
  const auto walk = [&] {
    return WalkOptions{c.settings.low, c.settings.high, c.settings.distance, c.faces(2), c.threads};
  };
  SAMESIDE_KERNEL(move, move(c[0], c[1], c.call.inputs.template span<std::int32_t>(3), mesh,
                             {c.out_points(0), c.out_indices(1), c.out_flags(2)}, walk()));
  SAMESIDE_KERNEL(line_of_sight, line_of_sight(c[0], c[1], mesh, c.out_flags(), walk()));
  return {};
}

template <class T>
Count on_zones(std::string_view name, const Views<T, 3>& c, std::span<const Zone> zones) {
  const MatchOptions& match = c.settings.match;
  SAMESIDE_KERNEL(contains, contains(c[0], zones[0], c.filter(), c.out_flags(), match));
  SAMESIDE_KERNEL(contains_packed,
                  contains(c[0], zones[0], c.filter(), Bits(c.out_flags()), match));
  SAMESIDE_KERNEL(count, count(c[0], zones[0], c.filter(), match));
  SAMESIDE_KERNEL(select,
                  select(c[0], zones[0], c.filter(), c.template out<std::uint32_t>(), match));
  SAMESIDE_KERNEL(count_each,
                  count(c[0], zones, c.filter(), c.template out<std::uint64_t>(), match));
  return {};
}

template <class T>
Count run_as(std::string_view name, const Call& call) {
  if (call.polygon != nullptr) return on_region<T, 2>(name, {call}, *call.polygon);
  if (call.solid != nullptr) return on_region<T, 3>(name, {call}, *call.solid);
  if (call.boxes != nullptr) return on_boxes<T>(name, {call}, *call.boxes);
  if (call.set != nullptr) return on_set<T>(name, {call}, *call.set);
  if (call.mesh != nullptr) return on_mesh<T>(name, {call}, *call.mesh);
  if (call.cloud != nullptr) return on_cloud<T>(name, {call}, *call.cloud);
  if (!call.zones.empty()) return on_zones<T>(name, {call}, call.zones);
  return call.inputs.width(0) == 2 ? planar<T>(name, {call}) : spatial<T>(name, {call});
}

}  // namespace

std::size_t run_kernel(std::string_view name, const Call& call) {
  const Count count =
      call.inputs.column(0).holds_floats() ? run_as<float>(name, call) : run_as<double>(name, call);
  if (!count) throw std::invalid_argument("there is no such kernel: " + std::string(name));
  return *count;
}

}  // namespace sameside::python
