#include "sameside/measures.hpp"

#include <cmath>

#include "api/run.hpp"
#include "runtime/bounds.hpp"
#include "simd/measures.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T, std::size_t Axes, class View>
Result<Bounds<T, Axes>> bounds_of(const Kernel<BoundPoints<T, Axes>>& kernel, const View& points,
                                  const Threads& threads) {
  const CallOf call(in("points", points));
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  return runtime::bound_points(kernel.version_for(*isa), call.batch(), threads);
}

template <class T>
Result<T> area_of(const Points2<T>& vertices) {
  T area = 0;
  SAMESIDE_TRY(run_on_rings(kernel::measure_rings<T>, ring(vertices), {},
                            into("area", MutableValues<T>(&area, 1, sizeof(T)))));
  // A second pass finds which vertex is not finite, for the error.
  if (std::isnan(area)) return check_rings(ring(vertices)).error();
  return area;
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<Bounds2<T>> bounds(const Points2<T>& points, const Options& options) noexcept {          \
    return bounds_of(kernel::bound_points_2d<T>, points, options.threads);                        \
  }                                                                                               \
  Result<Bounds3<T>> bounds(const Points3<T>& points, const Options& options) noexcept {          \
    return bounds_of(kernel::bound_points_3d<T>, points, options.threads);                        \
  }                                                                                               \
  Result<void> bounds(const Points2<T>& vertices, Offsets ring_offsets,                           \
                      const BoundsOutputs2<T>& out, const Options& options) noexcept {            \
    return run_on_rings(kernel::bound_rings<T>, rings(vertices, ring_offsets), options.threads,   \
                        maybe_into("out.low", out.low), maybe_into("out.high", out.high));        \
  }                                                                                               \
  Result<T> signed_area(const Points2<T>& ring) noexcept { return area_of(ring); }                \
  Result<void> signed_area(const Points2<T>& vertices, Offsets ring_offsets,                      \
                           const MutableValues<T>& out, const Options& options) noexcept {        \
    return run_on_rings(kernel::measure_rings<T>, rings(vertices, ring_offsets), options.threads, \
                        into("out", out));                                                        \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
