#include "sameside/orientation.hpp"

#include "base/numbers.hpp"
#include "reference/same_side.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

template <class T>
Side side_of(T ax, T ay, T bx, T by, T px, T py) {
  // Volatile pins the arithmetic, widening included, between the changes of mode.
  const volatile T given[] = {ax, ay, bx, by, px, py};
  const runtime::StandardFloatMode mode;
  const Vec2<double> points[] = {{given[0], given[1]}, {given[2], given[3]}, {given[4], given[5]}};
  bool finite = true;
  for (const Vec2<double>& point : points) finite &= is_finite(point.x) && is_finite(point.y);
  const volatile Side side =
      finite ? reference::side_of_line(points[2], points[0], points[1]).code : Side::invalid;
  return side;
}

}  // namespace

Side orientation(double ax, double ay, double bx, double by, double px, double py) noexcept {
  return side_of(ax, ay, bx, by, px, py);
}

Side orientation(float ax, float ay, float bx, float by, float px, float py) noexcept {
  return side_of(ax, ay, bx, by, px, py);
}

}  // namespace sameside
