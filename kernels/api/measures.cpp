#include "sameside/measures.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "api/call.hpp"

namespace sameside {
namespace {

template <class T, std::size_t Axes, class View>
Result<Bounds<T, Axes>> bound_points(const View& points, KernelName<T> kernel,
                                     const Threads& threads) {
  Bounds<T, Axes> empty;
  empty.low.fill(infinity);
  empty.high.fill(-infinity);
  Bounds<T, Axes> all = empty;
  std::mutex merging;
  const auto add_block = [&](const Kernels<T>& kernels, Block<T>& block) {
    Bounds<T, Axes> part = empty;
    block.out[0] = part.low.data();
    block.out[1] = part.high.data();
    (kernels.*kernel)(block);
    const std::lock_guard lock(merging);
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      // Adding 0 turns -0 into 0, which makes the order of blocks irrelevant.
      all.low[axis] = std::min(all.low[axis], part.low[axis] + 0);
      all.high[axis] = std::max(all.high[axis], part.high[axis] + 0);
    }
  };
  SAMESIDE_TRY(api::Call<T>().in("points", points).run(threads, add_block));
  return all;
}

template <class T>
Result<T> area_of(const Points2<T>& vertices) {
  T area = 0;
  SAMESIDE_TRY(api::with_rings<T>(ring(vertices), [&](api::Call<T>& call) {
    return call.out("area", MutableValues<T>(&area, 1, sizeof(T)))
        .run(&Kernels<T>::measure_rings, {});
  }));
  // Only then is a second pass made, to name the vertex.
  if (std::isnan(area)) return api::check_rings(ring(vertices)).error();
  return area;
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                           \
  Result<Bounds2<T>> bounds(const Points2<T>& points, const Options& options) noexcept {   \
    return bound_points<T, 2>(points, &Kernels<T>::bound_points_2d, options.threads);      \
  }                                                                                        \
  Result<Bounds3<T>> bounds(const Points3<T>& points, const Options& options) noexcept {   \
    return bound_points<T, 3>(points, &Kernels<T>::bound_points_3d, options.threads);      \
  }                                                                                        \
  Result<void> bounds(const Points2<T>& vertices, Offsets ring_offsets,                    \
                      const BoundsOutputs2<T>& out, const Options& options) noexcept {     \
    return api::with_rings<T>(rings(vertices, ring_offsets), [&](api::Call<T>& call) {     \
      return call.optional_out("out.low", out.low)                                         \
          .optional_out("out.high", out.high)                                              \
          .run(&Kernels<T>::bound_rings, options.threads);                                 \
    });                                                                                    \
  }                                                                                        \
  Result<T> signed_area(const Points2<T>& ring) noexcept { return area_of(ring); }         \
  Result<void> signed_area(const Points2<T>& vertices, Offsets ring_offsets,               \
                           const MutableValues<T>& out, const Options& options) noexcept { \
    return api::with_rings<T>(rings(vertices, ring_offsets), [&](api::Call<T>& call) {     \
      return call.out("out", out).run(&Kernels<T>::measure_rings, options.threads);        \
    });                                                                                    \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
