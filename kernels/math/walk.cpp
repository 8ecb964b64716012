#include "math/walk.hpp"

#include "math/exact/sign.hpp"
#include "math/segment.hpp"
#include "math/sweep.hpp"

namespace sameside::math {
namespace {

V2 inward_normal(const Rim& border) {
  const V2 along = direction_between(on_ground(border.tail), on_ground(border.head));
  return {-along.y, along.x};
}

}  // namespace

int exact_side(V2 a, V2 b, V2 p) { return exact::sign(polynomial::side, a, b, p); }

bool goes_past(const Track& track, V2 p) {
  return exact::sign(polynomial::along_line, track.start, track.end, p, track.end) > 0;
}

Obstacle obstacle_at_edge(const Track& track, const Rim& border) {
  return {true, time_to_cross(track, on_ground(border.tail), on_ground(border.head)),
          inward_normal(border)};
}

Obstacle obstacle_at_vertex(const Track& track, V2 p, const Rim& arriving, const Rim& leaving) {
  // The walker is to slide along the edge that turns it least.
  const V2 heading = direction_between(track.start, track.end);
  const auto alignment = [&](V3 far) { return dot(heading, direction_between(p, on_ground(far))); };
  return {true, closest_on_segment(p, track.start, track.end).t,
          inward_normal(alignment(arriving.tail) > alignment(leaving.head) ? arriving : leaving)};
}

}  // namespace sameside::math
