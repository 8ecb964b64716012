// The queries of a NavMesh.
#include "api/run.hpp"
#include "api/shapes.hpp"
#include "api/up_axis.hpp"
#include "search/mesh.hpp"

namespace sameside {
namespace {

using namespace api;

Result<void> check_filter(std::span<const std::uint8_t> face_filter, const NavMesh& mesh) {
  if (face_filter.data() == nullptr && face_filter.empty()) return {};
  return runtime::check_size(runtime::column("face_filter", face_filter), mesh.face_count(),
                             "a face filter needs one byte for each face");
}

template <class T>
Result<void> find_ground(const Points3<T>& agents, const NavMesh& mesh, const GroundOutputs<T>& out,
                         const GroundOptions& options) {
  SAMESIDE_TRY(check_distance("max_below", options.max_below));
  SAMESIDE_TRY(check_distance("max_above", options.max_above));
  SAMESIDE_TRY(check_filter(options.face_filter, mesh));
  const MeshView& view = detail::data_of(mesh).mesh;
  return run(kernel::locate_on_mesh<T>, runtime::cost_of_finding_ground(*view.ground),
             options.threads, shared(view), in("agents", with_z_up(agents, mesh.up())),
             table("face_filter", options.face_filter), shared(options.max_below),
             shared(options.max_above), unless_empty_into("out.face", out.face),
             maybe_into("out.height", out.height));
}

template <class T>
Result<void> find_nearest(const Points3<T>& agents, const NavMesh& mesh, const Values<T>& radius,
                          const NearestOutputs<T>& out, const NearestOptions& options) {
  SAMESIDE_TRY(check_filter(options.face_filter, mesh));
  const MeshView& view = detail::data_of(mesh).mesh;
  return run(kernel::nearest_on_mesh<T>, runtime::cost_of_searching(view.tree), options.threads,
             shared(view), in("agents", with_z_up(agents, mesh.up())), in("radius", radius),
             table("face_filter", options.face_filter), unless_empty_into("out.over", out.over),
             unless_empty_into("out.face", out.face),
             maybe_into("out.point", with_z_up(out.point, mesh.up())),
             maybe_into("out.distance", out.distance));
}

template <class Struct, class T, class... Rest>
Result<void> walk(const Kernel<Struct>& kernel, const Points3<T>& start, const Points3<T>& end,
                  const NavMesh& mesh, const WalkOptions& options, const Rest&... rest) {
  SAMESIDE_TRY(check_distance("max_below", options.max_below));
  SAMESIDE_TRY(check_distance("max_above", options.max_above));
  SAMESIDE_TRY(check_distance("max_gap", options.max_gap));
  if (!is_finite(options.max_gap))
    return Error(ErrorCode::invalid_argument, "max_gap", "a gap must be finite");
  SAMESIDE_TRY(check_filter(options.face_filter, mesh));
  const MeshView& view = detail::data_of(mesh).mesh;
  const WalkLimits limits{options.max_below, options.max_above, options.max_gap};
  return run(kernel, runtime::cost_of_finding_ground(*view.ground), options.threads, shared(view),
             table("face_filter", options.face_filter), shared(limits),
             in("start", with_z_up(start, mesh.up())), in("end", with_z_up(end, mesh.up())),
             rest...);
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> locate(const Points3<T>& agents, const NavMesh& mesh, const GroundOutputs<T>& out, \
                      const GroundOptions& options) noexcept {                                    \
    return find_ground(agents, mesh, out, options);                                               \
  }                                                                                               \
  Result<void> nearest(const Points3<T>& agents, const NavMesh& mesh, const Values<T>& radius,    \
                       const NearestOutputs<T>& out, const NearestOptions& options) noexcept {    \
    return find_nearest(agents, mesh, radius, out, options);                                      \
  }                                                                                               \
  Result<void> move(const Points3<T>& start, const Points3<T>& end,                               \
                    const Elements<const std::int32_t>& face, const NavMesh& mesh,                \
                    const MoveOutputs<T>& out, const WalkOptions& options) noexcept {             \
    return walk(kernel::move_on_mesh<T>, start, end, mesh, options, maybe_in("face", face),       \
                maybe_into("out.point", with_z_up(out.point, mesh.up())),                         \
                maybe_into("out.face", out.face), maybe_into("out.blocked", out.blocked));        \
  }                                                                                               \
  Result<void> line_of_sight(const Points3<T>& start, const Points3<T>& end, const NavMesh& mesh, \
                             const Elements<std::uint8_t>& out,                                   \
                             const WalkOptions& options) noexcept {                               \
    return walk(kernel::sight_on_mesh<T>, start, end, mesh, options, into("out", out));           \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
