#include "sameside/distance.hpp"

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "search/distance.hpp"
#include "search/surface.hpp"

namespace sameside {
namespace {

using namespace api;

template <class Struct, class Shape, class T, class... Rest>
Result<void> run_distance_kernel(const Kernel<Struct>& kernel, const Shape& shape,
                                 const Points2<T>& points, const Options& options,
                                 const Rest&... rest) {
  const FlatShape flat = detail::data_of(shape).flat_shape();
  return run(kernel, runtime::cost_of_searching(flat.edges), options.threads, shared(flat),
             in("points", points), rest...);
}

template <class Struct, class T, class... Rest>
Result<void> measure(const Kernel<Struct>& kernel, const SurfaceView& shape,
                     const Points2<T>& points, const Options& options, const Rest&... rest) {
  return run(kernel, runtime::cost_of_searching(shape), options.threads, shared(shape),
             in("points", points), rest...);
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                     \
  Result<void> closest_point(const Points2<T>& points, const Shape& shape,                         \
                             const ClosestOutputs<T>& out, const Options& options) noexcept {      \
    if (const SurfaceView* surface = detail::data_of(shape).surface_or_null())                     \
      return measure(kernel::closest_on_surface<T>, *surface, points, options,                     \
                     maybe_into("out.point", out.point), maybe_into("out.distance", out.distance), \
                     unless_empty_into("out.edge", out.edge),                                      \
                     unless_empty_into("out.polygon", out.polygon));                               \
    return run_distance_kernel(                                                                    \
        kernel::closest_point<T>, shape, points, options, maybe_into("out.point", out.point),      \
        maybe_into("out.distance", out.distance), unless_empty_into("out.edge", out.edge),         \
        unless_empty_into("out.polygon", out.polygon));                                            \
  }                                                                                                \
  Result<void> signed_distance(const Points2<T>& points, const Shape& shape,                       \
                               const MutableValues<T>& out, const Options& options) noexcept {     \
    if (const SurfaceView* surface = detail::data_of(shape).surface_or_null())                     \
      return measure(kernel::distance_on_surface<T>, *surface, points, options, into("out", out)); \
    return run_distance_kernel(kernel::signed_distance<T>, shape, points, options,                 \
                               into("out", out));                                                  \
  }                                                                                                \
  Result<void> within_distance(const Points2<T>& points, const Shape& shape,                       \
                               const Values<T>& margin, std::span<std::uint8_t> out,               \
                               const Options& options) noexcept {                                  \
    if (const SurfaceView* surface = detail::data_of(shape).surface_or_null())                     \
      return measure(kernel::within_on_surface<T>, *surface, points, options,                      \
                     in("margin", margin), into("out", out));                                      \
    return run_distance_kernel(kernel::within_distance<T>, shape, points, options,                 \
                               in("margin", margin), into("out", out));                            \
  }                                                                                                \
  Result<void> clamp_inside(const Points2<T>& points, const Shape& shape,                          \
                            const MutablePoints2<T>& out, const Options& options) noexcept {       \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                            \
    return run_distance_kernel(kernel::clamp_inside<T>, shape, points, options, into("out", out)); \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

#define SAMESIDE_SET_ENTRY_POINTS(T)                                                           \
  Result<void> nearest(const Points2<T>& points, const PolygonSet& set,                        \
                       const Values<T>& max_distance, const NearestPolygonOutputs<T>& out,     \
                       const Options& options) noexcept {                                      \
    if (const SurfaceView* surface = detail::data_of(set).surface_or_null())                   \
      return measure(kernel::nearest_on_surface<T>, *surface, points, options,                 \
                     in("max_distance", max_distance), maybe_into("out.polygon", out.polygon), \
                     maybe_into("out.distance", out.distance),                                 \
                     maybe_into("out.point", out.point));                                      \
    const SetView& view = detail::data_of(set).set;                                            \
    return run(kernel::nearest_polygon<T>, runtime::cost_of_searching(view.edges),             \
               options.threads, shared(view), in("points", points),                            \
               in("max_distance", max_distance), maybe_into("out.polygon", out.polygon),       \
               maybe_into("out.distance", out.distance), maybe_into("out.point", out.point));  \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_SET_ENTRY_POINTS)

}  // namespace sameside
