#include "math/clamp_candidates.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "math/formulas/points.hpp"
#include "math/segment.hpp"

namespace sameside::math {

template <class T>
ClampCandidates<T>::ClampCandidates(V2 p, V2 tail, V2 head) {
  const Projection<V2> closest = closest_on_segment(p, tail, head);
  closest_ = closest.point;
  nearer_end_ = closest.t > 0.5 ? head : tail;
  farther_end_ = closest.t > 0.5 ? tail : head;
  const double largest = std::max({abs(tail.x), abs(tail.y), abs(head.x), abs(head.y)});
  ulp_ = max(largest * std::numeric_limits<T>::epsilon(), std::numeric_limits<T>::denorm_min());
}

template <class T>
bool ClampCandidates<T>::next(T* x, T* y) {
  constexpr int spacings = std::is_same_v<T, float> ? 3 : 15;
  // The targets along the edge go from t = 2^-24 to t = 1.
  constexpr int last_target = 26;
  const int target_number = groups_ / spacings;
  if (target_number > last_target) return false;
  V2 target = target_number == 0 ? closest_ : nearer_end_;
  if (target_number > 1) {
    const double t = std::ldexp(1.0, target_number - last_target);
    target = nearer_end_ * (1 - t) + farther_end_ * t;
  }
  const double spacing = ulp_ * (1 << groups_++ % spacings);
  for (std::size_t k = 0; k < group_size; ++k) {
    const V2 candidate = target + formula::neighbours[k] * spacing;
    x[k] = static_cast<T>(candidate.x);
    y[k] = static_cast<T>(candidate.y);
  }
  return true;
}

template class ClampCandidates<float>;
template class ClampCandidates<double>;

}  // namespace sameside::math
