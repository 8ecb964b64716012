// The queries of a TriangleMesh.
#include "search/solid.hpp"

#include <limits>

#include "api/region_output.hpp"
#include "api/run.hpp"
#include "api/shapes.hpp"
#include "runtime/regions.hpp"

namespace sameside {
namespace {

using namespace api;

Result<void> check_closed(const TriangleMesh& mesh) {
  if (mesh.is_closed()) return {};
  return Error(
      ErrorCode::open_mesh, "mesh",
      "the mesh is not closed, since this face has an edge that an odd number of faces use",
      static_cast<std::size_t>(mesh.open_edge().face));
}

template <class T>
Result<std::size_t> ask(const Points3<T>& points, const TriangleMesh& mesh,
                        const runtime::RegionOutput& out, const MatchOptions& options) {
  SAMESIDE_TRY(check_closed(mesh));
  const Result<SizedOutput> sized = SizedOutput::of(out, points.size());
  SAMESIDE_TRY(sized);
  const auto axes = columns("points", points);
  SAMESIDE_TRY(sized->check(axes, options.boundary));
  const Result<Isa> isa = active_isa();
  SAMESIDE_TRY(isa);
  return runtime::locate_points<T>(*isa, detail::data_of(mesh).solid, axes, out, options);
}

template <class Struct, class... Arguments>
Result<void> search(const Kernel<Struct>& kernel, const TriangleMesh& mesh, const Options& options,
                    const Arguments&... arguments) {
  const SolidView& view = detail::data_of(mesh).solid;
  return run(kernel, runtime::cost_of_searching(view.tree), options.threads, shared(view),
             arguments...);
}

template <class T>
Result<void> measure(const Points3<T>& points, const TriangleMesh& mesh, bool is_signed,
                     const MeshClosestOutputs<T>& out, const Options& options) {
  return search(kernel::closest_on_solid<T>, mesh, options, shared(is_signed), in("points", points),
                maybe_into("out.point", out.point),
                into(is_signed ? "out" : "out.distance", out.distance, !is_signed),
                maybe_into("out.face", out.face));
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> locate(const Points3<T>& points, const TriangleMesh& mesh, std::span<Location> out, \
                      const Options& options) noexcept {                                           \
    return without_total(ask(points, mesh, out, {.threads = options.threads}));                    \
  }                                                                                                \
  Result<void> contains(const Points3<T>& points, const TriangleMesh& mesh,                        \
                        std::span<std::uint8_t> out, const MatchOptions& options) noexcept {       \
    return without_total(ask(points, mesh, out, options));                                         \
  }                                                                                                \
  Result<void> contains(const Points3<T>& points, const TriangleMesh& mesh, Bits out,              \
                        const MatchOptions& options) noexcept {                                    \
    return without_total(ask(points, mesh, out, options));                                         \
  }                                                                                                \
  Result<std::size_t> count(const Points3<T>& points, const TriangleMesh& mesh,                    \
                            const MatchOptions& options) noexcept {                                \
    return ask(points, mesh, runtime::CountOnly{}, options);                                       \
  }                                                                                                \
  Result<std::size_t> select(const Points3<T>& points, const TriangleMesh& mesh,                   \
                             std::span<std::uint32_t> out, const MatchOptions& options) noexcept { \
    return ask(points, mesh, out, options);                                                        \
  }                                                                                                \
  Result<void> signed_distance(const Points3<T>& points, const TriangleMesh& mesh,                 \
                               const MutableValues<T>& out, const Options& options) noexcept {     \
    SAMESIDE_TRY(check_closed(mesh));                                                              \
    return measure<T>(points, mesh, true, {.distance = out}, options);                             \
  }                                                                                                \
  Result<void> within_distance(const Points3<T>& points, const TriangleMesh& mesh,                 \
                               const Values<T>& margin, const Elements<std::uint8_t>& out,         \
                               const Options& options) noexcept {                                  \
    SAMESIDE_TRY(check_closed(mesh));                                                              \
    return search(kernel::within_solid<T>, mesh, options, in("points", points),                    \
                  in("margin", margin), into("out", out));                                         \
  }                                                                                                \
  Result<void> closest_point(const Points3<T>& points, const TriangleMesh& mesh,                   \
                             const MeshClosestOutputs<T>& out, const Options& options) noexcept {  \
    return measure(points, mesh, false, out, options);                                             \
  }                                                                                                \
  Result<void> raycast(const Rays3<T>& rays, const Values<T>& t_min, const Values<T>& t_max,       \
                       const TriangleMesh& mesh, const MeshRaycastOutputs<T>& out,                 \
                       const Options& options) noexcept {                                          \
    return search(kernel::raycast_on_solid<T>, mesh, options, in("rays.origin", rays.origin),      \
                  in("rays.direction", rays.direction), in("t_min", t_min), in("t_max", t_max),    \
                  maybe_into("out.hit", out.hit), maybe_into("out.t", out.t),                      \
                  maybe_into("out.point", out.point), maybe_into("out.face", out.face),            \
                  maybe_into("out.normal", out.normal));                                           \
  }                                                                                                \
  Result<void> raycast(const Rays3<T>& rays, const TriangleMesh& mesh,                             \
                       const MeshRaycastOutputs<T>& out, const Options& options) noexcept {        \
    return raycast(rays, T{0}, std::numeric_limits<T>::infinity(), mesh, out, options);            \
  }                                                                                                \
  Result<void> line_of_sight(const Points3<T>& start, const Points3<T>& end,                       \
                             const TriangleMesh& mesh, const Elements<std::uint8_t>& out,          \
                             const Options& options) noexcept {                                    \
    return search(kernel::sight_past_solid<T>, mesh, options, in("start", start), in("end", end),  \
                  into("out", out));                                                               \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
