#include "oracle/rational.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>

namespace sameside::test {
namespace {

struct Point {
  double x, y;
};

/// The sign of the triangle's area, by the shoelace formula.
int area_sign(Point a, Point b, const mpq_class& px, const mpq_class& py) {
  const mpq_class ax(a.x), ay(a.y), bx(b.x), by(b.y);
  const mpq_class area = ax * (by - py) + bx * (py - ay) + px * (ay - by);
  return sgn(area);
}

/// The same for p + (e, e^2). Doubles are multiples of 2^-1074 and differ by less than 2^1025, so a
/// non-zero area is at least 2^-2148, and this e is as good as any smaller one.
int nudged_area_sign(Point a, Point b, Point p) {
  static const mpq_class e = mpq_class(1) >> 3200;
  static const mpq_class e_squared = e * e;
  return area_sign(a, b, p.x + e, p.y + e_squared);
}

struct Ray {
  bool on_edge;
  int winding;
};

/// Casts a ray upward from p + (e, e^2), which meets no vertex and starts on no edge.
Ray cast_ray(Point p, const Outline& outline) {
  const std::vector<double>&x = outline.vertices.x(), &y = outline.vertices.y();
  bool on_edge = false;
  int winding = 0;
  for (std::size_t ring = 0; ring + 1 < outline.ring_offsets.size(); ++ring) {
    const std::size_t first = outline.ring_offsets[ring], end = outline.ring_offsets[ring + 1];
    for (std::size_t i = first; i < end; ++i) {
      const std::size_t next = i + 1 < end ? i + 1 : first;
      const bool rightward = x[i] < x[next];
      Point left{x[i], y[i]}, right{x[next], y[next]};
      if (!rightward) std::swap(left, right);
      if (p.x < left.x || p.x > right.x || p.y > std::max(left.y, right.y)) continue;

      int side = p.y < std::min(left.y, right.y) ? -1 : area_sign(left, right, p.x, p.y);
      on_edge = on_edge || side == 0;
      if (p.x == right.x) continue;
      if (side == 0) side = nudged_area_sign(left, right, p);
      if (side < 0) winding += rightward ? -1 : 1;
    }
  }
  return {on_edge, winding};
}

Truth truth_of(Ray ray, FillRule fill_rule) {
  const bool filled = fill_rule == FillRule::even_odd ? ray.winding % 2 != 0 : ray.winding != 0;
  if (ray.on_edge) return {Location::boundary, filled};
  return {filled ? Location::inside : Location::outside, filled};
}

}  // namespace

Side rational_orientation(double ax, double ay, double bx, double by, double px, double py) {
  return static_cast<Side>(area_sign({ax, ay}, {bx, by}, px, py));
}

std::map<FillRule, Truths> rational_truths(const Scene& scene) {
  std::map<FillRule, Truths> truths;
  for (FillRule rule : fill_rules) truths[rule].assign(scene.points.size(), {.finite = false});
  for (std::size_t i = 0; i < scene.points.size(); ++i) {
    const Point p{scene.points.x()[i], scene.points.y()[i]};
    if (!std::isfinite(p.x) || !std::isfinite(p.y)) continue;
    const Ray ray = cast_ray(p, scene.outline);
    for (FillRule rule : fill_rules) truths[rule][i] = truth_of(ray, rule);
  }
  return truths;
}

}  // namespace sameside::test
