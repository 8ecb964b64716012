// The queries of a NavMesh.
#include "api/call.hpp"
#include "api/shapes.hpp"
#include "api/up_axis.hpp"

namespace sameside {
namespace {

Result<MeshQuery> query_for(const NavMesh& mesh, std::span<const std::uint8_t> face_filter,
                            std::span<std::int32_t> faces) {
  const detail::NavMeshData& data = detail::data_of(mesh);
  if (face_filter.data() != nullptr || !face_filter.empty()) {
    SAMESIDE_TRY(runtime::check_size(runtime::column("face_filter", face_filter), data.face_count,
                                     "a face filter needs one byte for each face"));
  }
  return MeshQuery{{&data.ground.view, &data.ground.rings.edges, data.facets.data(),
                    data.run_lows.data(), data.run_highs.data()},
                   face_filter.data(),
                   0,
                   0,
                   faces.data()};
}

template <class T>
Result<void> find_ground(const Points3<T>& agents, const NavMesh& mesh, const GroundOutputs<T>& out,
                         const GroundOptions& options) {
  SAMESIDE_TRY(api::check_distance("max_below", options.max_below));
  SAMESIDE_TRY(api::check_distance("max_above", options.max_above));
  Result<MeshQuery> query = query_for(mesh, options.face_filter, out.face);
  SAMESIDE_TRY(query);
  query->max_below = options.max_below;
  query->max_above = options.max_above;
  const Points3<T> upright = api::with_z_up(agents, mesh.up());
  return api::Call<T>(1, &*query, nullptr)
      .in("agents", upright)
      .reads(runtime::column("face_filter", options.face_filter))
      .optional_array("out.face", out.face)
      .optional_out("out.height", out.height)
      .run(&Kernels<T>::locate_on_mesh, options.threads);
}

template <class T>
Result<void> find_nearest(const Points3<T>& agents, const NavMesh& mesh, const Values<T>& radius,
                          const NearestOutputs<T>& out, const NearestOptions& options) {
  const Result<MeshQuery> query = query_for(mesh, options.face_filter, out.face);
  SAMESIDE_TRY(query);
  const Points3<T> upright = api::with_z_up(agents, mesh.up());
  return api::Call<T>(1, &*query, nullptr)
      .in("agents", upright)
      .in("radius", radius)
      .reads(runtime::column("face_filter", options.face_filter))
      .optional_codes("out.over", out.over)
      .optional_array("out.face", out.face)
      .optional_out("out.point", api::with_z_up(out.point, mesh.up()))
      .optional_out("out.distance", out.distance)
      .run(&Kernels<T>::nearest_on_mesh, options.threads);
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
