// The box of a block's points. Its padding repeats the last point, so does no harm.
#include <cstddef>

#include "simd/interval.hpp"
#include "simd/measures.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

template <class T, std::size_t Axes>
void bound_points(const BoundPoints<T, Axes>& call) {
  using L = Lanes<T>;
  Interval<T> box[Axes];
  for (std::size_t first = 0; first < call.size; first += block_step) {
    for (std::size_t axis = 0; axis < Axes; ++axis) prefetch_ahead(call.axes[axis] + first);
    for (std::size_t i = first; i < first + block_step; i += L::size) {
      Mask<T> finite = is_finite(L::load(call.axes[0] + i));
      for (std::size_t axis = 1; axis < Axes; ++axis)
        finite = finite & is_finite(L::load(call.axes[axis] + i));
      for (std::size_t axis = 0; axis < Axes; ++axis)
        box[axis].widen(finite, L::load(call.axes[axis] + i));
    }
  }
  for (std::size_t axis = 0; axis < Axes; ++axis)
    box[axis].merge_into(call.low[axis], call.high[axis]);
}

}  // namespace

template <class T>
void bound_points_2d(const BoundPoints2<T>& call) {
  bound_points(call);
}
SAMESIDE_COMPILE_KERNEL(bound_points_2d, BoundPoints2)

template <class T>
void bound_points_3d(const BoundPoints3<T>& call) {
  bound_points(call);
}
SAMESIDE_COMPILE_KERNEL(bound_points_3d, BoundPoints3)

}  // namespace sameside::SAMESIDE_ISA
