// Every C kernel against its C++ twin, bit for bit, and with bad arguments.
#include "twins.hpp"

#include <cmath>
#include <memory>
#include <random>

namespace sameside::test {
namespace {

constexpr std::int64_t n = Twins::batch;

/// TWIN(C function, (its arguments but the error), the same call in C++)
#define TWIN(function, arguments, ...)                   \
  call_c(#function, function)(UNPACK arguments, &error); \
  expect_same(__VA_ARGS__)
#define UNPACK(...) __VA_ARGS__

/// A struct that can grow, from the members after `struct_size`. It lasts for the statement.
#define GIVEN(type, ...) &given(sameside_##type{sizeof(sameside_##type), __VA_ARGS__})
template <class Struct>
const Struct& given(const Struct& temporary) {
  return temporary;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

using Handle = std::unique_ptr<sameside_shape, decltype(&sameside_shape_destroy)>;

template <class T>
class Table : Twins {
 public:
  /// Most coordinates are on a small lattice, so that every class of answer occurs.
  /// On the narrowest lattice, points are often equal or collinear.
  explicit Table(unsigned lattice_width = 5) {
    std::mt19937 random(6);
    for (T& number : pool_) {
      const auto draw = random();
      number = static_cast<T>(draw % lattice_width) - 2 + (draw % 11 == 0 ? T(1) / 3 : 0);
      if (draw % 211 == 0) number = NAN;
    }
  }

  void elementwise() {
#include "elementwise_twins.inc"
  }

  template <int N>
  void in_either() {
    const auto p = in<N>(0), a = in<N>(1);
    const auto o = to<N>(0);
    const auto balls = [](const auto& center, const Values<T>& radius) {
      if constexpr (N == 2) return circles(center, radius);
      if constexpr (N == 3) return spheres(center, radius);
    };
    TWIN(sameside_within_radius, (c(p), nullptr, c(a), c(u_), bytes_, n, &plain_),
         within_radius(p, balls(a, u_), out.bytes));
    TWIN(sameside_within_radius, (c(p), c(v_), c(a), c(u_), bytes_, n, &plain_),
         within_radius(balls(p, v_), balls(a, u_), out.bytes));
    TWIN(sameside_gather, (c(p), corners_.data(), 6, w(o.slice(0, 6))),
         gather(p, corners_, o.slice(0, 6)));
    const auto box = *bounds(p);
    TWIN(sameside_bounds, (c(p), w(o.slice(0, 2)), &plain_), keep({box.low, box.high}));
  }

  void in_plane() {
    const auto p = in<2>(0), a = in<2>(1), b = in<2>(2), d = in<2>(3);
    const auto o = to<2>(0);
    TWIN(sameside_side, (c(p), c(a.slice(1, 1)), c(b), codes_, n, nullptr),
         side(p, lines(a.slice(1, 1), b), codes<Side>()));
    TWIN(sameside_rotate_degrees, (c(p), c(a), c(u_), w(o), &plain_), rotate(p, a, degrees(u_), o));
    TWIN(sameside_rotate_radians, (c(p), c(a), c(u_), w(o), &plain_), rotate(p, a, radians(u_), o));
    TWIN(sameside_rotate_cos_sin, (c(p), c(a), c(u_), c(v_), w(o), &plain_),
         rotate(p, a, cos_sin(u_, v_), o));
    TWIN(sameside_transform, (c(p), c(a), c(b), nullptr, c(d), w(o), &plain_),
         transform(p, affines(a, b, d), o));
  }

  void in_space() {
    const auto p = in<3>(0), a = in<3>(1), b = in<3>(2), d = in<3>(3), e = in<3>(4);
    const auto q = in<4>(2);
    const auto o = to<3>(0);
    TWIN(sameside_rotate_quaternion, (c(p), nullptr, c(q), w(o), &plain_), rotate(p, q, o));
    TWIN(sameside_rotate_quaternion, (c(p), c(a), c(q), w(o), &plain_), rotate(p, a, q, o));
    TWIN(sameside_transform, (c(p), c(a), c(b), c(d), c(e), w(o), &plain_),
         transform(p, affines(a, b, d, e), o));

    const Quaternions<T> turn{q.x.slice(0, 1), q.y.slice(0, 1), q.z.slice(0, 1), q.w.slice(0, 1)};
    const Affines3<T> map = *rigid(turn, a.slice(0, 1));
    const auto column = [](const Points3<T>& axis) {
      return std::array{axis.x[0], axis.y[0], axis.z[0]};
    };
    TWIN(sameside_rigid, (c(turn), c(a.slice(0, 1)), w(o.slice(0, 4))),
         keep({column(map.x_axis), column(map.y_axis), column(map.z_axis),
               column(map.translation)}));
  }

  void measures() {
    const auto square = vertices_.slice(0, 4);
    const auto low = to<2>(0).slice(0, 3), high = to<2>(1).slice(0, 3);
    const auto windings = codes<Winding>().first(3);
    TWIN(sameside_bounds_rings,
         (c(vertices_), &c_cuts_, GIVEN(bounds_outputs, w(low), w(high)), &plain_),
         bounds(vertices_, cuts_, {low, high}));
    TWIN(sameside_signed_area, (c(square), w(low.x.slice(0, 1))),
         keep({std::array{*signed_area(square)}}));
    TWIN(sameside_signed_area_rings, (c(vertices_), &c_cuts_, w(low.x), &plain_),
         signed_area(vertices_, cuts_, low.x));
    TWIN(sameside_is_convex, (c(square), bytes_, codes_),
         is_convex(square, std::span(cuts_).first(2),
                   {std::span(out.bytes).first(1), windings.first(1)}));
    TWIN(sameside_is_convex_rings,
         (c(vertices_), &c_cuts_, GIVEN(convexity_outputs, 3, bytes_, codes_), &plain_),
         is_convex(vertices_, cuts_, {std::span(out.bytes).first(3), windings}));
    TWIN(sameside_in_convex, (c(in<2>(0)), c(square), codes_, n, &plain_),
         in_convex(in<2>(0), square, codes<Location>()));
  }

  void regions() {
    const auto p = in<2>(0);
    const Polygon polygon = *Polygon::build(vertices_, cuts_, {.fill_rule = FillRule::non_zero});
    const Handle owner = built(
        [&](auto... rest) { return sameside_polygon_build(c(vertices_), rest...); }, &c_cuts_,
        GIVEN(build_options, nullptr, SAMESIDE_FILL_NON_ZERO, 0, 0, 0, nullptr, nullptr, 0, 0));
    const sameside_shape* shape = owner.get();
    TWIN(sameside_locate, (c(p), shape, codes_, n, &plain_), locate(p, polygon, codes<Location>()));
    TWIN(sameside_contains, (c(p), shape, bytes_, n, &c_match_),
         contains(p, polygon, out.bytes, match_));
    TWIN(sameside_contains_bits, (c(p), shape, bytes_, 8, &c_match_),
         contains(p, polygon, bits(), match_));
    TWIN(sameside_count, (c(p), shape, &out.total, nullptr), keep(count(p, polygon)));
    TWIN(sameside_count, (c(p), shape, &out.total, &c_match_), keep(count(p, polygon, match_)));
    TWIN(sameside_select, (c(p), shape, out.indices.data(), 3, &out.total, &c_match_),
         keep(select(p, polygon, std::span(out.indices).first(3), match_)));
    edges(shape, polygon);

    const Rings bare = rings(vertices_, cuts_, FillRule::non_zero);
    const sameside_rings c_bare{c(vertices_), &c_cuts_, SAMESIDE_FILL_NON_ZERO};
    const sameside_rings c_one{c(vertices_), nullptr, SAMESIDE_FILL_EVEN_ODD};
    TWIN(sameside_locate_rings, (c(p), &c_bare, codes_, n, &plain_),
         locate(p, bare, codes<Location>()));
    TWIN(sameside_contains_rings, (c(p), &c_one, bytes_, n, &c_match_),
         contains(p, ring(vertices_), out.bytes, match_));
    TWIN(sameside_contains_bits_rings, (c(p), &c_bare, bytes_, 8, &c_match_),
         contains(p, bare, bits(), match_));
    TWIN(sameside_count_rings, (c(p), &c_bare, &out.total, nullptr), keep(count(p, bare)));
    TWIN(sameside_select_rings, (c(p), &c_bare, out.indices.data(), n, &out.total, &c_match_),
         keep(select(p, bare, out.indices, match_)));

    const auto cloud = in<3>(0), map = in<3>(1).slice(0, 4);
    const double low = -2, high = 3;
    const CloudFilter<T> filter{
        affines(map.slice(0, 1), map.slice(1, 1), map.slice(2, 1), map.slice(3, 1)), low, high,
        UpAxis::y};
    const sameside_cloud_filter c_filter{sizeof(c_filter), c(map), &low, &high, SAMESIDE_UP_Y};
    const sameside_disc disc{1, -1, 2};
    const sameside_zone c_zones[] = {
        {shape, nullptr, nullptr}, {nullptr, &c_one, nullptr}, {nullptr, nullptr, &disc}};
    const Zone zones[] = {polygon, ring(vertices_), Disc{1, -1, 2}};
    TWIN(sameside_contains_cloud, (c(cloud), &c_zones[0], &c_filter, bytes_, n, &c_match_),
         contains(cloud, zones[0], filter, out.bytes, match_));
    TWIN(sameside_contains_bits_cloud, (c(cloud), &c_zones[1], &c_filter, bytes_, 8, &c_match_),
         contains(cloud, zones[1], filter, bits(), match_));
    TWIN(sameside_count_cloud, (c(cloud), &c_zones[2], nullptr, &out.total, nullptr),
         keep(count(cloud, zones[2], {})));
    TWIN(sameside_select_cloud,
         (c(cloud), &c_zones[2], &c_filter, out.indices.data(), n, &out.total, &c_match_),
         keep(select(cloud, zones[2], filter, out.indices, match_)));
    TWIN(sameside_count_by_zone, (c(cloud), c_zones, 3, &c_filter, out.counts.data(), 3, nullptr),
         count(cloud, zones, filter, out.counts));
  }

  void sets() {
    const auto p = in<2>(0);
    const std::array<std::int64_t, 4> parts{0, 1, 2, 3};
    const sameside_offsets c_parts{SAMESIDE_INT64, 4, parts.data()};
    const PolygonSet set = *PolygonSet::build(vertices_, cuts_, parts);
    const Handle owner = built(
        [&](auto... rest) { return sameside_polygon_set_build(c(vertices_), &c_cuts_, rest...); },
        &c_parts, nullptr);
    const sameside_find_options open{sizeof(open), nullptr, SAMESIDE_RULE_OPEN, 0};
    TWIN(sameside_find, (c(p), owner.get(), out.polygons.data(), n, &open),
         find(p, set, out.polygons, {.boundary = BoundaryRule::open}));
    TWIN(sameside_find_all,
         (c(p), owner.get(), GIVEN(find_outputs, n, out.indices.data(), out.polygons.data()),
          &out.total, nullptr),
         keep(find_all(p, set, {out.indices, out.polygons})));
    TWIN(sameside_count_by_polygon, (c(p), owner.get(), out.counts.data(), 3, &open),
         count(p, set, out.counts, {.boundary = BoundaryRule::open}));
    TWIN(sameside_find,
         (c(p), owner.get(), out.polygons.data(), n, GIVEN(find_options, nullptr, 0, 1.5)),
         find(p, set, out.polygons, {.within = 1.5}));
    TWIN(sameside_nearest_polygon,
         (c(p), owner.get(), c(u_),
          GIVEN(nearest_polygon_outputs, n, out.polygons.data(), w(t_), w(to<2>(0))), &plain_),
         nearest(p, set, u_, {out.polygons, t_, to<2>(0)}));
    edges(owner.get(), set);

    const PointSet cloud = *PointSet::build(in<2>(1));
    const Handle scan =
        built([](auto... all) { return sameside_point_set_build(all...); }, c(in<2>(1)), nullptr);
    TWIN(sameside_overlaps, (c(p), c(u_), c(vertices_), scan.get(), bytes_, n, &plain_),
         overlaps(p, u_, vertices_, cloud, out.bytes));
    TWIN(sameside_count_in_footprint,
         (c(p), c(u_), c(vertices_), scan.get(), out.edges.data(), n, &plain_),
         count(p, u_, vertices_, cloud, out.edges));
  }

  void meshes() {
    const auto p = in<3>(0);
    const auto o = to<3>(0);
    const Points3<T> ground{vertices_.x, vertices_.y, vertices_.x};
    const NavMesh mesh = *NavMesh::build(ground, corners_, {.up = UpAxis::z});
    const Handle owner = built(
        [&](auto... rest) {
          return sameside_navmesh_build(c(ground), corners_.data(), 6, rest...);
        },
        nullptr, GIVEN(navmesh_options, nullptr, SAMESIDE_UP_Z, 0, nullptr, nullptr, 0));
    const std::array<std::uint8_t, 2> faces{0, 1};
    const double below = 1, above = 2;
    TWIN(sameside_locate_ground,
         (c(p), owner.get(), GIVEN(ground_outputs, n, out.edges.data(), w(t_)), nullptr),
         locate(p, mesh, {out.edges, t_}));
    TWIN(sameside_locate_ground,
         (c(p), owner.get(), GIVEN(ground_outputs, n, out.edges.data(), nullptr),
          GIVEN(ground_options, nullptr, &below, &above, faces.data(), 2)),
         locate(p, mesh, {out.edges, {}}, {below, above, faces, {}}));
    TWIN(
        sameside_nearest,
        (c(p), owner.get(), c(u_), GIVEN(nearest_outputs, n, out.edges.data(), w(o), w(t_), bytes_),
         GIVEN(nearest_options, nullptr, faces.data(), 2)),
        nearest(p, mesh, u_, {out.edges, o, t_, out.bytes}, {.face_filter = faces}));
    const std::array<std::int32_t, 1> stood_on{1};
    TWIN(sameside_move,
         (c(p), c(in<3>(1)), stood_on.data(), 1, owner.get(),
          GIVEN(move_outputs, n, w(o), out.edges.data(), bytes_),
          GIVEN(walk_options, nullptr, &below, &above, 0.5, faces.data(), 2)),
         move(p, in<3>(1), stood_on, mesh, {o, out.edges, out.bytes},
              {below, above, 0.5, faces, {}}));
    TWIN(sameside_line_of_sight_on_ground, (c(p), c(in<3>(1)), owner.get(), bytes_, n, nullptr),
         line_of_sight(p, in<3>(1), mesh, out.bytes));
  }

  void solids() {
    const auto p = in<3>(0), a = in<3>(1);
    const auto o = to<3>(0);
    const std::array<T, 4> x{-3, 5, -3, -3}, y{-3, -3, 5, -3}, z{-3, -3, -3, 5};
    const std::array<std::uint32_t, 12> faces{0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3};
    const TriangleMesh mesh = *TriangleMesh::build(points(x, y, z), faces);
    const Handle owner = built(
        [&](auto... rest) {
          return sameside_triangle_mesh_build(c(points(x, y, z)), faces.data(), 12, rest...);
        },
        nullptr, nullptr);
    const sameside_shape* solid = owner.get();
    TWIN(sameside_locate_mesh, (c(p), solid, codes_, n, &plain_),
         locate(p, mesh, codes<Location>()));
    TWIN(sameside_contains_mesh, (c(p), solid, bytes_, n, &c_match_),
         contains(p, mesh, out.bytes, match_));
    TWIN(sameside_contains_bits_mesh, (c(p), solid, bytes_, 8, &c_match_),
         contains(p, mesh, bits(), match_));
    TWIN(sameside_count_mesh, (c(p), solid, &out.total, nullptr), keep(count(p, mesh)));
    TWIN(sameside_select_mesh, (c(p), solid, out.indices.data(), n, &out.total, nullptr),
         keep(select(p, mesh, out.indices)));
    TWIN(sameside_signed_distance_mesh, (c(p), solid, w(t_), &plain_),
         signed_distance(p, mesh, t_));
    TWIN(sameside_within_distance_mesh, (c(p), solid, c(u_), bytes_, n, &plain_),
         within_distance(p, mesh, u_, out.bytes));
    TWIN(sameside_closest_point_mesh,
         (c(p), solid, GIVEN(mesh_closest_outputs, n, w(o), w(t_), out.edges.data()), &plain_),
         closest_point(p, mesh, {o, t_, out.edges}));
    const sameside_mesh_raycast_outputs hits{sizeof(hits),     n,          bytes_, w(t_), w(o),
                                             out.edges.data(), w(to<3>(1))};
    TWIN(sameside_raycast_mesh, (c(p), c(a), nullptr, nullptr, solid, &hits, &plain_),
         raycast(rays(p, a), mesh, {out.bytes, t_, o, out.edges, to<3>(1)}));
    TWIN(sameside_raycast_mesh, (c(p), c(a), c(u_), c(v_), solid, &hits, &plain_),
         raycast(rays(p, a), u_, v_, mesh, {out.bytes, t_, o, out.edges, to<3>(1)}));
    TWIN(sameside_line_of_sight_mesh, (c(p), c(a), solid, bytes_, n, &plain_),
         line_of_sight(p, a, mesh, out.bytes));

    const std::array<T, 3> sizes{1, 2, 3};
    const Points3<T> half = points(sizes, sizes, sizes);
    const Quaternions<T> turns{half.x, half.x, half.x, half.x};
    const BoxSet boxes = *BoxSet::build(a.slice(0, 3), half, turns);
    const Handle set = built(
        [&](auto... rest) { return sameside_box_set_build(c(a.slice(0, 3)), c(half), rest...); },
        c(turns), nullptr);
    TWIN(sameside_find_box,
         (c(p), set.get(), out.polygons.data(), n,
          GIVEN(box_find_options, nullptr, SAMESIDE_RULE_OPEN)),
         find(p, boxes, out.polygons, {BoundaryRule::open}));
    TWIN(sameside_find_all_boxes,
         (c(p), set.get(), GIVEN(box_match_outputs, n, out.indices.data(), out.polygons.data()),
          &out.total, nullptr),
         keep(find_all(p, boxes, {out.indices, out.polygons})));
    TWIN(sameside_count_by_box, (c(p), set.get(), out.counts.data(), 3, nullptr),
         count(p, boxes, out.counts));
  }

 private:
  template <class Shape>
  void edges(const sameside_shape* handle, const Shape& shape) {
    const auto p = in<2>(0), a = in<2>(1);
    const auto o = to<2>(0);
    TWIN(sameside_closest_point,
         (c(p), handle,
          GIVEN(closest_outputs, n, w(o), w(t_), out.edges.data(), out.polygons.data()), &plain_),
         closest_point(p, shape, {o, t_, out.edges, out.polygons}));
    TWIN(sameside_signed_distance, (c(p), handle, w(t_), &plain_), signed_distance(p, shape, t_));
    TWIN(sameside_within_distance, (c(p), handle, c(u_), bytes_, n, &plain_),
         within_distance(p, shape, u_, out.bytes));
    TWIN(sameside_clamp_inside, (c(p), handle, w(o), &plain_), clamp_inside(p, shape, o));
    TWIN(sameside_raycast,
         (c(p), c(a), handle,
          GIVEN(raycast_outputs, n, bytes_, w(t_), w(o), out.edges.data(), out.polygons.data()),
          &plain_),
         raycast(rays(p, a), shape, {out.bytes, t_, o, out.edges, out.polygons}));
    TWIN(sameside_line_of_sight, (c(p), c(a), handle, bytes_, n, &plain_),
         line_of_sight(p, a, shape, out.bytes));
    TWIN(sameside_raycast_range,
         (c(p), c(a), c(u_), c(v_), handle,
          GIVEN(raycast_outputs, n, bytes_, w(t_), nullptr, nullptr, nullptr), &plain_),
         raycast(rays(p, a), u_, v_, shape, {.hit = out.bytes, .t = t_}));
    TWIN(sameside_sweep,
         (c(p), c(a), c(u_), handle,
          GIVEN(sweep_outputs, n, bytes_, w(t_), w(o), w(to<2>(1)), out.edges.data(),
                out.polygons.data()),
          &plain_),
         sweep(p, a, u_, shape, {out.bytes, t_, o, to<2>(1), out.edges, out.polygons}));
    TWIN(sameside_slide, (c(p), c(a), c(u_), handle, w(o), &plain_), slide(p, a, u_, shape, o));
    TWIN(sameside_overlaps, (c(p), c(u_), c(vertices_.slice(4, 3)), handle, bytes_, n, &plain_),
         overlaps(p, u_, vertices_.slice(4, 3), shape, out.bytes));
    TWIN(sameside_crossings,
         (c(p), c(a), handle,
          GIVEN(crossing_outputs, n, out.indices.data(), out.polygons.data(), w(t_), bytes_),
          &out.total, &plain_),
         keep(crossings(p, a, shape, {out.indices, out.polygons, t_, out.bytes})));
  }

  template <class Build, class Cuts, class ShapeOptions>
  static Handle built(Build build, Cuts cuts, ShapeOptions options) {
    sameside_shape* shape = nullptr;
    EXPECT_EQ(build(cuts, &shape, options, nullptr), SAMESIDE_OK);
    return {shape, sameside_shape_destroy};
  }

  /// Each axis has a stride of its own.
  template <class Axis, int Axes, class Pointer>
  static std::array<Axis, Axes> axes_from(Pointer first) {
    std::array<Axis, Axes> axes;
    for (int k = 0; k < Axes; first += ++k * n) axes[k] = Axis(first, n, (k + 1) * sizeof(T));
    return axes;
  }
  template <int Axes>
  [[nodiscard]] auto in(std::size_t which) const {
    const auto a = axes_from<Values<T>, Axes>(&pool_[which * 10 * n]);
    if constexpr (Axes == 1) return a[0];
    if constexpr (Axes == 2) return Points2<T>{a[0], a[1]};
    if constexpr (Axes == 3) return Points3<T>{a[0], a[1], a[2]};
    if constexpr (Axes == 4) return Quaternions<T>{a[0], a[1], a[2], a[3]};
  }
  template <int Axes>
  auto to(std::size_t which) {
    const auto a = axes_from<MutableValues<T>, Axes>(reinterpret_cast<T*>(&out.numbers[which]));
    if constexpr (Axes == 1) return a[0];
    if constexpr (Axes == 2) return MutablePoints2<T>{a[0], a[1]};
    if constexpr (Axes == 3) return MutablePoints3<T>{a[0], a[1], a[2]};
    if constexpr (Axes == 4) return MutableQuaternions<T>{a[0], a[1], a[2], a[3]};
  }
  template <class Enum>
  std::span<Enum> codes() {
    return {reinterpret_cast<Enum*>(codes_), n};
  }
  template <class Element>
  std::span<Element> array(std::size_t which) {
    return {reinterpret_cast<Element*>(&out.numbers[which]), n};
  }
  Bits bits() { return Bits(std::span(out.bytes).first(8)); }

  /// The C forms of a view to read, and of one to write.
  const sameside_view* c(const Values<T>& v) { return view<T>({v}); }
  const sameside_view* c(const Points2<T>& v) { return view<T>({v.x, v.y}); }
  const sameside_view* c(const Points3<T>& v) { return view<T>({v.x, v.y, v.z}); }
  const sameside_view* c(const Quaternions<T>& v) { return view<T>({v.x, v.y, v.z, v.w}); }
  const sameside_mutable_view* w(const auto& v) {
    return reinterpret_cast<const sameside_mutable_view*>(c(v));
  }

  /// These put what C++ returns where C writes it.
  Result<void> keep(const Result<std::size_t>& total) {
    if (!total) return total.error();
    out.total = static_cast<std::int64_t>(*total);
    return {};
  }
  template <std::size_t Axes>
  Result<void> keep(std::initializer_list<std::array<T, Axes>> rows) {
    const auto axes = axes_from<MutableValues<T>, Axes>(reinterpret_cast<T*>(&out.numbers[0]));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      for (std::size_t k = 0; k < Axes; ++k)
        std::memcpy(axes[k].address(i), &rows.begin()[i][k], sizeof(T));
    }
    return {};
  }

  std::array<T, 80 * n> pool_;
  const Values<T> u_ = in<1>(5), v_ = in<1>(6);
  const MutableValues<T> t_ = to<1>(2);
  std::int8_t* const codes_ = out.codes.data();
  std::uint8_t* const bytes_ = out.bytes.data();

  /// A square, a triangle that overlaps it, and a dart that is wound the other way.
  const std::array<T, 11> x_{-2, 1, 1, -2, -1, 2, -1, -2, 0, 2, 0},
      y_{-2, -2, 1, 1, -1, -1, 2, 1, 3, 1, 2};
  const Points2<T> vertices_ = points(x_, y_);
  const std::array<std::int32_t, 4> cuts_{0, 4, 7, 11};
  const sameside_offsets c_cuts_{SAMESIDE_INT32, 4, cuts_.data()};
  const std::array<std::uint32_t, 6> corners_{0, 1, 2, 0, 2, 3};

  const sameside_options plain_{sizeof(plain_), nullptr};
  const double distance_ = 0.75;
  const std::int64_t threshold_ = 5;
  const sameside_match_options c_match_{sizeof(c_match_), nullptr, SAMESIDE_RULE_HALF_OPEN, 1,
                                        &threshold_};
  const MatchOptions match_{.boundary = BoundaryRule::half_open, .invert = true, .threshold = 5};
};

#define FOR_BOTH_TYPES(name, rows) \
  TEST(CTwins, name) {             \
    Table<float>().rows();         \
    Table<double>().rows();        \
  }
FOR_BOTH_TYPES(EitherIn2D, in_either<2>)
FOR_BOTH_TYPES(EitherIn3D, in_either<3>)
FOR_BOTH_TYPES(Plane, in_plane)
FOR_BOTH_TYPES(Space, in_space)
FOR_BOTH_TYPES(Measures, measures)
FOR_BOTH_TYPES(Regions, regions)
FOR_BOTH_TYPES(Sets, sets)
FOR_BOTH_TYPES(Meshes, meshes)
FOR_BOTH_TYPES(Solids, solids)

TEST(CTwins, Elementwise) {
  for (const unsigned lattice_width : {2, 5}) {
    Table<float>(lattice_width).elementwise();
    Table<double>(lattice_width).elementwise();
  }
}

}  // namespace
}  // namespace sameside::test
