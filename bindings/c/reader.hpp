// The conversions that depend on a call's type of number, T, and on its points' axes, N.
#pragma once

#include <tuple>
#include <type_traits>

#include "arguments.hpp"
#include "sameside/sameside.hpp"

namespace sameside::c {

using View = const sameside_view*;
using Out = const sameside_mutable_view*;

inline bool holds_floats(View view) { return view != nullptr && view->type == SAMESIDE_FLOAT; }

/// Numbers, points or quaternions, by the number of axes. An input converts to its read-only form.
template <class T, int Axes>
auto as_mutable(const sameside_view& view) {
  const auto axis = [&](int k) {
    return MutableValues<T>(const_cast<void*>(view.data[k]), static_cast<std::size_t>(view.size),
                            static_cast<std::ptrdiff_t>(view.stride[k]));
  };
  if constexpr (Axes == 1) return axis(0);
  if constexpr (Axes == 2) return MutablePoints2<T>{axis(0), axis(1)};
  if constexpr (Axes == 3) return MutablePoints3<T>{axis(0), axis(1), axis(2)};
  if constexpr (Axes == 4) return MutableQuaternions<T>{axis(0), axis(1), axis(2), axis(3)};
}

/// The C++ type for the numbers and axes of the Reader `In`.
template <class In, template <class> class InPlane, template <class> class InSpace = InPlane,
          class T = typename std::remove_reference_t<In>::Number>
using ByAxes = std::conditional_t<std::remove_reference_t<In>::is_planar, InPlane<T>, InSpace<T>>;

/// Whether NULL may leave an output out.
enum class Need { required, optional };

template <class T, int N>
class Reader : public Arguments {
  static constexpr std::int32_t type = std::is_same_v<T, float> ? SAMESIDE_FLOAT : SAMESIDE_DOUBLE;
  template <int Axes>
  using Input =
      std::tuple_element_t<Axes - 1, std::tuple<Values<T>, Points2<T>, Points3<T>, Quaternions<T>>>;

  template <int Axes>
  [[gnu::noinline]] Input<Axes> input(View given, const char* name) {
    return as_mutable<T, Axes>(view(given, name, type, Axes));
  }
  template <int Axes>
  [[gnu::noinline]] auto output(Out given, const char* name, Need need = Need::optional) {
    const bool is_left_out = need == Need::optional && given == nullptr;
    return as_mutable<T, Axes>(is_left_out ? sameside_view{} : view(given, name, type, Axes));
  }

 public:
  using Number = T;
  static constexpr bool is_planar = N == 2;

  using Arguments::Arguments;

  Input<N> points(View given, const char* name = "points") { return input<N>(given, name); }
  Values<T> values(View given, const char* name) { return input<1>(given, name); }
  Quaternions<T> quaternions(View given, const char* name) { return input<4>(given, name); }

  auto out_points(Out given, const char* name = "out", Need need = Need::required) {
    return output<N>(given, name, need);
  }
  auto out_values(Out given, const char* name = "out", Need need = Need::required) {
    return output<1>(given, name, need);
  }
  auto out_triples(Out given, const char* name = "out", Need need = Need::required) {
    return output<3>(given, name, need);
  }
  auto out_quaternions(Out given, const char* name = "out", Need need = Need::required) {
    return output<4>(given, name, need);
  }
  auto out_cross(Out given, const char* name = "out", Need need = Need::required) {
    return output<(is_planar ? 1 : 3)>(given, name, need);
  }

  auto circles(View center, View radius, const char* center_name, const char* radius_name) {
    return ByAxes<Reader, Circles, Spheres>{points(center, center_name),
                                            values(radius, radius_name)};
  }
  auto rays(View origin, View direction) {
    return ByAxes<Reader, Rays2, Rays3>{points(origin, "rays.origin"),
                                        points(direction, "rays.direction")};
  }
  CosSin<T> cos_sin(View cosine, View sine) {
    return {values(cosine, "angles.cos"), values(sine, "angles.sin")};
  }
  auto affines(View x_axis, View y_axis, View z_axis, View translation) {
    const Input<N> x = points(x_axis, "maps.x_axis"), y = points(y_axis, "maps.y_axis");
    if constexpr (N == 3) {
      return Affines3<T>{x, y, points(z_axis, "maps.z_axis"),
                         points(translation, "maps.translation")};
    } else {
      if (z_axis != nullptr)
        fail(SAMESIDE_ERROR_WRONG_AXES, "maps.z_axis", "a 2D map has no z axis");
      return Affines2<T>{x, y, points(translation, "maps.translation")};
    }
  }

  CloudFilter<T> filter(const sameside_cloud_filter* given) {
    const auto all = current(given, "filter");
    CloudFilter<T> kept;
    if (all.map != nullptr) {
      const Points3<T> map = input<3>(all.map, "filter.map");
      if (map.size() != 4) {
        fail(SAMESIDE_ERROR_SIZE_MISMATCH, "filter.map", "a map is four points", all.map->size);
      }
      kept.map = {map.slice(0, 1), map.slice(1, 1), map.slice(2, 1), map.slice(3, 1)};
    }
    return {kept.map, given_or(all.low, kept.low), given_or(all.high, kept.high),
            up(all.up, kept.up)};
  }

  /// For options that matter only in space. In the plane, C++ takes just their threads.
  template <class SpaceOptions>
  static auto for_axes(const SpaceOptions& all) {
    if constexpr (N == 2) return Options{all.threads};
    if constexpr (N == 3) return all;
  }

  BoundsOutputs2<T> out(const sameside_bounds_outputs* given) {
    const auto all = outputs(given);
    return {output<2>(all.low, "out.low"), output<2>(all.high, "out.high")};
  }
  ConvexityOutputs out(const sameside_convexity_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.convex, all.size, "out.convex"),
            Codes{optional_array(all.winding, all.size, "out.winding")}};
  }
  FindOutputs out(const sameside_find_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.point, all.size, "out.point"),
            optional_array(all.polygon, all.size, "out.polygon")};
  }
  ClosestOutputs<T> out(const sameside_closest_outputs* given) {
    const auto all = outputs(given);
    return {output<2>(all.point, "out.point"), output<1>(all.distance, "out.distance"),
            optional_array(all.edge, all.size, "out.edge"),
            optional_array(all.polygon, all.size, "out.polygon")};
  }
  RaycastOutputs<T> out(const sameside_raycast_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.hit, all.size, "out.hit"), output<1>(all.t, "out.t"),
            output<2>(all.point, "out.point"), optional_array(all.edge, all.size, "out.edge"),
            optional_array(all.polygon, all.size, "out.polygon")};
  }
  NearestPolygonOutputs<T> out(const sameside_nearest_polygon_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.polygon, all.size, "out.polygon"),
            output<1>(all.distance, "out.distance"), output<2>(all.point, "out.point")};
  }
  SweepOutputs<T> out(const sameside_sweep_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.hit, all.size, "out.hit"),
            output<1>(all.t, "out.t"),
            output<2>(all.point, "out.point"),
            output<2>(all.normal, "out.normal"),
            optional_array(all.edge, all.size, "out.edge"),
            optional_array(all.polygon, all.size, "out.polygon")};
  }
  CrossingOutputs<T> out(const sameside_crossing_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.segment, all.size, "out.segment"),
            optional_array(all.polygon, all.size, "out.polygon"), output<1>(all.t, "out.t"),
            optional_array(all.enters, all.size, "out.enters")};
  }
  MoveOutputs<T> out(const sameside_move_outputs* given) {
    const auto all = outputs(given);
    return {output<3>(all.point, "out.point"), optional_array(all.face, all.size, "out.face"),
            optional_array(all.blocked, all.size, "out.blocked")};
  }
  MeshClosestOutputs<T> out(const sameside_mesh_closest_outputs* given) {
    const auto all = outputs(given);
    return {output<3>(all.point, "out.point"), output<1>(all.distance, "out.distance"),
            optional_array(all.face, all.size, "out.face")};
  }
  MeshRaycastOutputs<T> out(const sameside_mesh_raycast_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.hit, all.size, "out.hit"), output<1>(all.t, "out.t"),
            output<3>(all.point, "out.point"), optional_array(all.face, all.size, "out.face"),
            output<3>(all.normal, "out.normal")};
  }
  BoxMatchOutputs out(const sameside_box_match_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.point, all.size, "out.point"),
            optional_array(all.box, all.size, "out.box")};
  }
  GroundOutputs<T> out(const sameside_ground_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.face, all.size, "out.face"), output<1>(all.height, "out.height")};
  }
  NearestOutputs<T> out(const sameside_nearest_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.face, all.size, "out.face"), output<3>(all.point, "out.point"),
            output<1>(all.distance, "out.distance"),
            optional_array(all.over, all.size, "out.over")};
  }
};

}  // namespace sameside::c
