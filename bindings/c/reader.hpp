// The conversions that depend on a call's type of number, T, and on its points' axes, N.
#pragma once

#include <array>
#include <type_traits>

#include "arguments.hpp"
#include "sameside/sameside.hpp"

namespace sameside::c {

using View = const sameside_view*;
using Out = const sameside_mutable_view*;

inline bool holds_floats(View view) { return view != nullptr && view->type == SAMESIDE_FLOAT; }

/// Values, Points2, Points3 or Quaternions, by the number of axes.
template <class T, int Axes>
auto as_points(const sameside_view& view) {
  const auto axis = [&](int k) {
    return Values<T>(view.data[k], static_cast<std::size_t>(view.size),
                     static_cast<std::ptrdiff_t>(view.stride[k]));
  };
  if constexpr (Axes == 1) return axis(0);
  if constexpr (Axes == 2) return Points2<T>{axis(0), axis(1)};
  if constexpr (Axes == 3) return Points3<T>{axis(0), axis(1), axis(2)};
  if constexpr (Axes == 4) return Quaternions<T>{axis(0), axis(1), axis(2), axis(3)};
}

template <class T, int N>
class Reader : public Arguments {
  template <template <class> class InPlane, template <class> class InSpace>
  using ByAxes = std::conditional_t<N == 2, InPlane<T>, InSpace<T>>;
  template <int Axes>
  using Input = decltype(as_points<T, Axes>({}));

  template <int Axes>
  [[gnu::noinline]] Input<Axes> input(const void* given, const char* name) {
    constexpr std::int32_t type = std::is_same_v<T, float> ? SAMESIDE_FLOAT : SAMESIDE_DOUBLE;
    return as_points<T, Axes>(view(given, name, type, Axes));
  }
  template <int Axes>
  auto output(Out given, const char* name) {
    const Input<Axes> axes = input<Axes>(given, name);
    if constexpr (Axes == 4) {
      return MutableQuaternions<T>{writable(axes.x), writable(axes.y), writable(axes.z),
                                   writable(axes.w)};
    } else if constexpr (Axes == 3) {
      return MutablePoints3<T>{writable(axes.x), writable(axes.y), writable(axes.z)};
    } else if constexpr (Axes == 2) {
      return MutablePoints2<T>{writable(axes.x), writable(axes.y)};
    } else {
      return writable(axes);
    }
  }
  static MutableValues<T> writable(const Values<T>& axis) {
    return {const_cast<std::byte*>(axis.address()), axis.size(), axis.stride()};
  }
  template <int Axes>
  auto optional(Out given, const char* name) {
    return given == nullptr ? decltype(output<Axes>(given, name))() : output<Axes>(given, name);
  }
  template <class Outputs>
  Codes kind(const Outputs& all) {
    return {optional_array(all.kind, all.size, "out.kind")};
  }

 public:
  using Arguments::Arguments;
  using Arguments::options;

  Input<N> points(View given, const char* name = "points") { return input<N>(given, name); }
  Values<T> values(View given, const char* name) { return input<1>(given, name); }
  Quaternions<T> quaternions(View given, const char* name) { return input<4>(given, name); }

  auto out_points(Out given) { return output<N>(given, "out"); }
  auto out_values(Out given) { return output<1>(given, "out"); }
  auto out_quaternions(Out given) { return output<4>(given, "out"); }
  auto out_cross(Out given) { return output < N == 2 ? 1 : 3 > (given, "out"); }
  auto out_weights(Out given) { return output<3>(given, "weights"); }

  ByAxes<Lines2, Lines3> lines(View a, View b, const char* a_name = "lines.a",
                               const char* b_name = "lines.b") {
    return {points(a, a_name), points(b, b_name)};
  }
  ByAxes<Segments2, Segments3> segments(View a, View b, const char* a_name = "segments.a",
                                        const char* b_name = "segments.b") {
    return {points(a, a_name), points(b, b_name)};
  }
  ByAxes<Circles, Spheres> circles(View center, View radius, const char* center_name,
                                   const char* radius_name) {
    return {points(center, center_name), values(radius, radius_name)};
  }
  ByAxes<Rays2, Rays3> rays(View origin, View direction) {
    return {points(origin, "rays.origin"), points(direction, "rays.direction")};
  }
  ByAxes<Triangles2, Triangles3> triangles(View a, View b, View c) {
    return {points(a, "triangles.a"), points(b, "triangles.b"), points(c, "triangles.c")};
  }
  auto planes(View point, View normal) {
    return Planes<T>{points(point, "planes.point"), points(normal, "planes.normal")};
  }
  CosSin<T> cos_sin(View cosine, View sine) {
    return {values(cosine, "angles.cos"), values(sine, "angles.sin")};
  }
  ByAxes<Affines2, Affines3> affines(View x_axis, View y_axis, View z_axis, View translation) {
    const Input<N> x = points(x_axis, "maps.x_axis"), y = points(y_axis, "maps.y_axis");
    if constexpr (N == 3) {
      return {x, y, points(z_axis, "maps.z_axis"), points(translation, "maps.translation")};
    } else {
      if (z_axis != nullptr)
        fail(SAMESIDE_ERROR_WRONG_AXES, "maps.z_axis", "a 2D map has no z axis");
      return {x, y, points(translation, "maps.translation")};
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

  auto options(const sameside_triangle_options* given) {
    const auto all = current(given);
    const double limit = given_or(all.max_plane_distance, TriangleOptions().max_plane_distance);
    return for_axes(TriangleOptions{limit, threads(all.threads)});
  }
  auto options(const sameside_tangent_options* given) {
    const auto all = current(given);
    return for_axes(TangentOptions{up(all.up, TangentOptions().up), threads(all.threads)});
  }

  ByAxes<ProjectionOutputs2, ProjectionOutputs3> out(const sameside_projection_outputs* given) {
    const auto all = outputs(given);
    return {optional<N>(all.point, "out.point"), optional<1>(all.t, "out.t"),
            optional<1>(all.distance, "out.distance")};
  }
  SegmentOutputs<T> out(const sameside_segment_outputs* given) {
    const auto all = outputs(given);
    return {kind(all), optional<2>(all.point, "out.point"), optional<2>(all.end, "out.end")};
  }
  LineOutputs<T> out(const sameside_line_outputs* given) {
    const auto all = outputs(given);
    return {kind(all), optional<2>(all.point, "out.point")};
  }
  ByAxes<RayOutputs2, RayOutputs3> out(const sameside_ray_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.hit, all.size, "out.hit"), optional<1>(all.t, "out.t"),
            optional<N>(all.point, "out.point")};
  }
  ByAxes<TangentOutputs2, TangentOutputs3> out(const sameside_tangent_outputs* given) {
    const auto all = outputs(given);
    return {kind(all), optional<N>(all.left, "out.left"), optional<N>(all.right, "out.right")};
  }
  BoundsOutputs2<T> out(const sameside_bounds_outputs* given) {
    const auto all = outputs(given);
    return {optional<2>(all.low, "out.low"), optional<2>(all.high, "out.high")};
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
    return {optional<2>(all.point, "out.point"), optional<1>(all.distance, "out.distance"),
            optional_array(all.edge, all.size, "out.edge"),
            optional_array(all.polygon, all.size, "out.polygon")};
  }
  RaycastOutputs<T> out(const sameside_raycast_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.hit, all.size, "out.hit"), optional<1>(all.t, "out.t"),
            optional<2>(all.point, "out.point"), optional_array(all.edge, all.size, "out.edge"),
            optional_array(all.polygon, all.size, "out.polygon")};
  }
  GroundOutputs<T> out(const sameside_ground_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.face, all.size, "out.face"), optional<1>(all.height, "out.height")};
  }
  NearestOutputs<T> out(const sameside_nearest_outputs* given) {
    const auto all = outputs(given);
    return {optional_array(all.face, all.size, "out.face"), optional<3>(all.point, "out.point"),
            optional<1>(all.distance, "out.distance"),
            optional_array(all.over, all.size, "out.over")};
  }

 private:
  /// In the plane, C++ takes only the threads.
  template <class SpaceOptions>
  static auto for_axes(const SpaceOptions& all) {
    if constexpr (N == 2) return Options{all.threads};
    if constexpr (N == 3) return all;
  }
};

}  // namespace sameside::c
