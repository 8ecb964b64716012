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
             shared(options.max_above), maybe_into("out.face", out.face),
             maybe_into("out.height", out.height));
}

template <class T>
Result<void> find_nearest(const Points3<T>& agents, const NavMesh& mesh, const Values<T>& radius,
                          const NearestOutputs<T>& out, const NearestOptions& options) {
  SAMESIDE_TRY(check_filter(options.face_filter, mesh));
  const MeshView& view = detail::data_of(mesh).mesh;
  return run(kernel::nearest_on_mesh<T>, runtime::cost_of_searching(view.ground->edges),
             options.threads, shared(view), in("agents", with_z_up(agents, mesh.up())),
             in("radius", radius), table("face_filter", options.face_filter),
             maybe_into("out.over", out.over), maybe_into("out.face", out.face),
             maybe_into("out.point", with_z_up(out.point, mesh.up())),
             maybe_into("out.distance", out.distance));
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
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
