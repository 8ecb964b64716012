// sameside._native, which is private. The package around it checks and converts arguments.
#include <nanobind/stl/string_view.h>

#include <cstdint>
#include <memory>
#include <string_view>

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
      nb::try_cast(shape, call.mesh))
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

BuildOptions build_options(std::uint8_t fill_rule, std::size_t expected_points, std::uint8_t index,
                           bool edge_tree) {
  return {FillRule{fill_rule}, expected_points, IndexKind{index}, edge_tree};
}

template <class Shape, class Build>
Shape build_interruptibly(const nb::list& parts, const Build& build) {
  // The task shares the shape, since it may outlive this call.
  const auto shape = std::make_shared<Shape>();
  run_abandonable(parts, [shape, build](const Arguments& in) { *shape = require(build(in)); });
  return std::move(*shape);
}

/// `parts` are the vertices, the ring offsets and, for a set, the polygon offsets.
template <class Shape>
nb::class_<Shape> bind_outlines(nb::module_& module, const char* name) {
  const auto build = [](const nb::list& parts, std::uint8_t fill_rule, std::size_t expected_points,
                        std::uint8_t index, bool edge_tree) {
    const BuildOptions options = build_options(fill_rule, expected_points, index, edge_tree);
    return build_interruptibly<Shape>(parts, [options](const Arguments& in) {
      const Points2<double> vertices = in.view<double, 2>(0);
      const auto rings = in.span<std::int64_t>(1);
      if constexpr (std::is_same_v<Shape, Polygon>) {
        return Polygon::build(vertices, rings, options);
      } else {
        return PolygonSet::build(vertices, rings, in.span<std::int64_t>(2), options);
      }
    });
  };
  return nb::class_<Shape>(module, name)
      .def_static("build", build, "parts"_a, "fill_rule"_a, "expected_points"_a, "index"_a,
                  "edge_tree"_a)
      .def("index_kind", [](const Shape& shape) { return static_cast<int>(shape.index_kind()); })
      .def("memory_bytes", &Shape::memory_bytes);
}

/// `parts` are the vertices, the indices and, unless the faces are triangles, the face offsets.
NavMesh build_mesh(const nb::list& parts, std::uint8_t up, bool indexed) {
  const NavMeshOptions options{UpAxis{up}, indexed};
  return build_interruptibly<NavMesh>(parts, [options](const Arguments& in) {
    const Points3<double> vertices = in.view<double, 3>(0);
    const auto indices = in.span<std::uint32_t>(1);
    if (in.width(2) == 0) return NavMesh::build(vertices, indices, options);
    return NavMesh::build(vertices, indices, in.span<std::int64_t>(2), options);
  });
}

nb::list isa_names() {
  nb::list names;
  for (const Isa isa : available_isas()) names.append(isa_name(isa));
  return names;
}

void bind(nb::module_& module) {
  watch_for_interrupts();
  module.def("run", run, "kernel"_a, "shape"_a.none(), "inputs"_a, "outputs"_a, "threads"_a,
             "boundary"_a = 0, "invert"_a = false, "threshold"_a = SIZE_MAX, "up"_a = 0,
             "distance"_a = 0.0, "low"_a = 0.0, "high"_a = 0.0);
  bind_outlines<Polygon>(module, "Polygon");
  bind_outlines<PolygonSet>(module, "PolygonSet");
  nb::class_<NavMesh>(module, "NavMesh")
      .def_static("build", build_mesh, "parts"_a, "up"_a, "indexed"_a)
      .def("face_count", &NavMesh::face_count)
      .def("memory_bytes", &NavMesh::memory_bytes);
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
