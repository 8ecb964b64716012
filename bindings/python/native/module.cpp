// sameside._native, which is private. The package around it checks and converts arguments.
#include <nanobind/ndarray.h>
#include <nanobind/stl/string_view.h>

#include <cstdint>
#include <memory>
#include <string_view>

#include "api/shapes.hpp"
#include "call.hpp"
#include "interrupts.hpp"

namespace sameside::python {
namespace {

using namespace nb::literals;

Zone zone_of(nb::handle zone) {
  if (nb::isinstance<Polygon>(zone)) return nb::cast<const Polygon&>(zone);
  return Disc{nb::cast<double>(zone[0]), nb::cast<double>(zone[1]), nb::cast<double>(zone[2])};
}

void take_shape(Call& call, nb::handle shape) {
  if (shape.is_none() || nb::try_cast(shape, call.polygon) || nb::try_cast(shape, call.set) ||
      nb::try_cast(shape, call.mesh) || nb::try_cast(shape, call.cloud) ||
      nb::try_cast(shape, call.solid) || nb::try_cast(shape, call.boxes))
    return;
  for (const nb::handle zone : nb::cast<nb::tuple>(shape)) call.zones.push_back(zone_of(zone));
}

std::size_t run(std::string_view kernel, nb::handle shape, const nb::list& inputs,
                const nb::list& outputs, unsigned threads, std::uint8_t boundary, bool invert,
                std::size_t threshold, std::uint8_t up, double distance, double low, double high) {
  const MatchOptions match{BoundaryRule{boundary}, invert, threshold, Threads(threads)};
  Call call{{inputs, Array::Access::read},
            {outputs, Array::Access::write},
            {match, UpAxis{up}, distance, low, high}};
  take_shape(call, shape);
  const std::size_t count = [&] {
    const nb::gil_scoped_release released;
    return run_kernel(kernel, call);
  }();
  throw_if_interrupted();
  return count;
}

template <class Shape, class Build>
Shape build_interruptibly(const nb::list& parts, const Build& build) {
  // The task shares the shape, since it may outlive this call.
  const auto shape = std::make_shared<Shape>();
  run_abandonable(parts, [shape, build](const Arguments& in) { *shape = require(build(in)); });
  return std::move(*shape);
}

/// A read-only array, which keeps the shape alive.
template <class Shape, class T>
nb::object view_of(const Shape& shape, std::span<const T> array) {
  using Element = std::conditional_t<std::is_same_v<T, std::byte>, std::uint8_t, T>;
  return nb::ndarray<nb::numpy, const Element>(array.data(), {array.size()}, nb::find(shape))
      .cast();
}

template <class Shape>
nb::object borrow(const nb::list& parts, unsigned threads) {
  return nb::cast(build_interruptibly<Shape>(parts, [threads](const Arguments& in) {
    return Shape::from_bytes(in.span<std::byte>(0), {.borrow = true, .threads = Threads(threads)});
  }));
}

/// `data` is a memoryview, since that stops what it views from being closed or resized.
nb::object load(nb::handle data, unsigned threads) {
  const ShapeKind kind = require(shape_kind(Array(data, Array::Access::read).span<std::byte>()));
  nb::list parts;
  parts.append(nb::make_tuple(data));
  if (kind == ShapeKind::polygon) return borrow<Polygon>(parts, threads);
  if (kind == ShapeKind::polygon_set) return borrow<PolygonSet>(parts, threads);
  if (kind == ShapeKind::triangle_mesh) return borrow<TriangleMesh>(parts, threads);
  return borrow<NavMesh>(parts, threads);
}

template <class Shape>
nb::class_<Shape> bind_shape(nb::module_& module, const char* name) {
  return nb::class_<Shape>(module, name).def("block", [](const Shape& shape) {
    return view_of(shape, shape.bytes());
  });
}

/// The x and y of the rings that are not empty, each with its first vertex again at its end. Then
/// the offsets that cut those into rings, and the rings into polygons.
template <class Shape>
nb::tuple closed_rings(const Shape& shape) {
  const build::Shape& data = detail::data_of(shape);
  const std::size_t size = data.rings.vertex_count;
  return nb::make_tuple(
      view_of(shape, data.geometry.x.first(size)), view_of(shape, data.geometry.y.first(size)),
      view_of(shape, data.geometry.ring_offsets), view_of(shape, data.geometry.first_rings));
}

/// `parts` are the vertices, the ring offsets and, for a set, the polygon offsets and any metadata.
template <class Shape>
Shape build_outlines(const nb::list& parts, std::uint8_t fill_rule, std::size_t expected_points,
                     std::uint8_t index, bool edge_tree, unsigned threads, std::uint8_t surface) {
  return build_interruptibly<Shape>(parts, [=](const Arguments& in) {
    const BuildOptions options{.fill_rule = FillRule{fill_rule},
                               .expected_points = expected_points,
                               .index = IndexKind{index},
                               .edge_tree = edge_tree,
                               .threads = Threads(threads),
                               .metadata = in.span<std::byte>(3),
                               .surface = Surface{surface}};
    const Points2<double> vertices = in.view<double, 2>(0);
    const auto rings = in.span<std::int64_t>(1);
    if constexpr (std::is_same_v<Shape, Polygon>) {
      return Polygon::build(vertices, rings, options);
    } else {
      return PolygonSet::build(vertices, rings, in.span<std::int64_t>(2), options);
    }
  });
}

template <class Shape>
nb::class_<Shape> bind_outlines(nb::module_& module, const char* name) {
  const auto options = [](const Shape& shape) {
    const BlockOptions& given = detail::data_of(shape).geometry.options;
    return nb::make_tuple(given.fill_rule, given.expected_points, given.index,
                          given.edge_tree != 0);
  };
  const auto box = [](const Shape& shape) {
    const auto [low, high] = detail::data_of(shape).geometry.box;
    return nb::make_tuple(low.x, low.y, high.x, high.y);
  };
  return bind_shape<Shape>(module, name)
      .def_static("build", build_outlines<Shape>, "parts"_a, "fill_rule"_a, "expected_points"_a,
                  "index"_a, "edge_tree"_a, "threads"_a, "surface"_a = 0)
      .def("surface", [](const Shape& shape) { return static_cast<int>(shape.surface()); })
      .def("options", options)
      .def("box", box)
      .def("closed_rings", closed_rings<Shape>)
      .def("vertex_count", &Shape::vertex_count)
      .def("ring_count",
           [](const Shape& shape) { return detail::data_of(shape).geometry.options.ring_count; })
      .def("index_kind", [](const Shape& shape) { return static_cast<int>(shape.index_kind()); });
}

/// `parts` are the vertices, the indices and, unless the faces are triangles, the face offsets.
template <class Mesh, class MeshOptions>
Mesh build_faces(const nb::list& parts, const MeshOptions& options) {
  return build_interruptibly<Mesh>(parts, [options](const Arguments& in) {
    const Points3<double> vertices = in.view<double, 3>(0);
    const auto indices = in.span<std::uint32_t>(1);
    if (in.width(2) == 0) return Mesh::build(vertices, indices, options);
    return Mesh::build(vertices, indices, in.span<std::int64_t>(2), options);
  });
}

NavMesh build_mesh(const nb::list& parts, std::uint8_t up, bool indexed, unsigned threads) {
  return build_faces<NavMesh>(
      parts, NavMeshOptions{.up = UpAxis{up}, .indexed = indexed, .threads = Threads(threads)});
}

TriangleMesh build_solid(const nb::list& parts, bool indexed, unsigned threads) {
  return build_faces<TriangleMesh>(
      parts, TriangleMeshOptions{.indexed = indexed, .threads = Threads(threads)});
}

nb::tuple open_edge_of(const TriangleMesh& mesh) {
  const auto [face, from, to] = mesh.open_edge();
  return nb::make_tuple(face, nb::make_tuple(from[0], from[1], from[2]),
                        nb::make_tuple(to[0], to[1], to[2]));
}

BoxSet build_boxes(const nb::list& parts, unsigned threads) {
  return build_interruptibly<BoxSet>(parts, [threads](const Arguments& in) {
    return BoxSet::build(in.view<double, 3>(0), in.view<double, 3>(1), in.view<double, 4>(2),
                         {.threads = Threads(threads)});
  });
}

PointSet build_cloud(const nb::list& parts, unsigned threads) {
  return build_interruptibly<PointSet>(parts, [threads](const Arguments& in) {
    return PointSet::build(in.view<double, 2>(0), {.threads = Threads(threads)});
  });
}

nb::tuple points_of(const PointSet& cloud) {
  const build::PointCloud& data = detail::data_of(cloud);
  return nb::make_tuple(view_of(cloud, std::span(data.points.x, data.size)),
                        view_of(cloud, std::span(data.points.y, data.size)));
}

int locate_one(const Polygon& polygon, double x, double y) {
  Location where{};
  require(locate(point(x, y), polygon, {&where, 1}));
  return static_cast<int>(where);
}

std::int32_t find_one(const PolygonSet& set, double x, double y) {
  std::int32_t found = -1;
  require(find(point(x, y), set, std::span(&found, 1)));
  return found;
}

nb::list isa_names() {
  nb::list names;
  for (const Isa isa : available_isas()) names.append(isa_name(isa));
  return names;
}

void bind(nb::module_& module) {
  // DuckDB and other hosts keep a user's function, and its shapes, until after the interpreter
  // ends.
  nb::set_leak_warnings(false);
  watch_for_interrupts();
  module.def("run", run, "kernel"_a, "shape"_a.none(), "inputs"_a, "outputs"_a, "threads"_a,
             "boundary"_a = 0, "invert"_a = false, "threshold"_a = SIZE_MAX, "up"_a = 0,
             "distance"_a = 0.0, "low"_a = 0.0, "high"_a = 0.0);
  bind_outlines<Polygon>(module, "Polygon").def("locate_one", locate_one);
  bind_outlines<PolygonSet>(module, "PolygonSet")
      .def("find_one", find_one)
      .def("polygon_count", &PolygonSet::polygon_count)
      .def("metadata", [](const PolygonSet& set) { return view_of(set, set.metadata()); });
  bind_shape<NavMesh>(module, "NavMesh")
      .def_static("build", build_mesh, "parts"_a, "up"_a, "indexed"_a, "threads"_a)
      .def("face_count", &NavMesh::face_count)
      .def("up", [](const NavMesh& mesh) { return static_cast<int>(mesh.up()); });
  bind_shape<TriangleMesh>(module, "TriangleMesh")
      .def_static("build", build_solid, "parts"_a, "indexed"_a, "threads"_a)
      .def("face_count", &TriangleMesh::face_count)
      .def("open_edge", open_edge_of);
  nb::class_<BoxSet>(module, "BoxSet")
      .def_static("build", build_boxes, "parts"_a, "threads"_a)
      .def("box_count", &BoxSet::box_count)
      .def("memory_bytes", &BoxSet::memory_bytes);
  nb::class_<PointSet>(module, "PointSet")
      .def_static("build", build_cloud, "parts"_a, "threads"_a)
      .def("points", points_of)
      .def("memory_bytes", &PointSet::memory_bytes);
  module.def("load", load, "data"_a, "threads"_a, nb::keep_alive<0, 1>());
  bind_formats(module);

  module.def("version", version);
  module.def("available_threads", available_threads);
  module.def("available_isas", isa_names);
  module.def("active_isa", [] { return isa_name(require(active_isa())); });
  module.def(
      "force_isa", [](std::string_view name) { require(force_isa(require(parse_isa(name)))); },
      "name"_a);
}

}  // namespace
}  // namespace sameside::python

NB_MODULE(_native, module) { sameside::python::bind(module); }
