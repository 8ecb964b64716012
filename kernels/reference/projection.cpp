#include "reference/projection.hpp"

#include "math/segment.hpp"

namespace sameside::reference {
namespace {

template <class V>
Constructed<V::axes + 2> answer_of(const math::Projection<V>& projection) {
  return {{}, projection.point, projection.t, projection.distance};
}

}  // namespace

Constructed<4> project_on_line_2d(V2 p, V2 a, V2 b) {
  return answer_of(math::project_on_line(p, a, b));
}

Constructed<5> project_on_line_3d(V3 p, V3 a, V3 b) {
  return answer_of(math::project_on_line(p, a, b));
}

Constructed<4> closest_on_segment_2d(V2 p, V2 a, V2 b) {
  return answer_of(math::closest_on_segment(p, a, b));
}

Constructed<5> closest_on_segment_3d(V3 p, V3 a, V3 b) {
  return answer_of(math::closest_on_segment(p, a, b));
}

}  // namespace sameside::reference
