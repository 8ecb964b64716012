#include <algorithm>
#include <optional>

#include "oracle/kernel_oracles.hpp"
#include "sameside/intersection.hpp"
#include "sameside/location.hpp"

namespace sameside::test {
namespace {

struct Foot {
  Exact t;
  Vector point, offset;
};

Foot foot_at(const Exact& t, const Vector& p, const Vector& a, const Vector& b) {
  const Vector point = a + (b - a) * t;
  return {t, point, p - point};
}

Foot foot_on_line(const Vector& p, const Vector& a, const Vector& b) {
  return foot_at(a == b ? Exact(0) : inner(p - a, b - a) / squared(b - a), p, a, b);
}

Foot foot_on_segment(const Vector& p, const Vector& a, const Vector& b) {
  return foot_at(std::clamp<Exact>(foot_on_line(p, a, b).t, 0, 1), p, a, b);
}

bool lies_on_segment(const Vector& p, const Vector& a, const Vector& b) {
  return is_zero(foot_on_segment(p, a, b).offset);
}

/// The s and t that bring s u + t v nearest to the target, unless u and v are parallel.
std::optional<Vector> least_squares(const Vector& u, const Vector& v, const Vector& target) {
  const Exact uu = squared(u), uv = inner(u, v), vv = squared(v);
  const Exact gram = uu * vv - uv * uv;
  if (gram == 0) return std::nullopt;
  const Exact along_u = inner(target, u), along_v = inner(target, v);
  return Vector{(vv * along_u - uv * along_v) / gram, (uu * along_v - uv * along_u) / gram};
}

struct Triangle {
  const Vector &a, &b, &c;

  /// Of p's foot in the plane, unless the triangle is flat.
  [[nodiscard]] std::optional<Vector> weights(const Vector& p) const {
    const std::optional<Vector> st = least_squares(b - a, c - a, p - a);
    if (!st) return std::nullopt;
    return Vector{1 - (*st)[0] - (*st)[1], (*st)[0], (*st)[1]};
  }
  [[nodiscard]] Vector at(const Vector& weights) const {
    return a * weights[0] + b * weights[1] + c * weights[2];
  }
};

void side_of_line(const Inputs& in, Verdict& verdict) {
  verdict.code_is(sgn(doubled_area(in[1], in[2], in[0])));
}

void side_of_plane(const Inputs& in, Verdict& verdict) {
  verdict.code_is(sgn(inner(in[0], in[2]) - inner(in[1], in[2])));
}

void side_of_triangle(const Inputs& in, Verdict& verdict) {
  const Vector normal = outer(in[1], in[2]) + outer(in[2], in[3]) + outer(in[3], in[1]);
  side_of_plane({in[0], in[1], normal}, verdict);
}

void same_side(const Inputs& in, Verdict& verdict) {
  if (in[2] == in[3]) return verdict.code_is(0);
  verdict.code_is(sgn(
      inner(foot_on_line(in[0], in[2], in[3]).offset, foot_on_line(in[1], in[2], in[3]).offset)));
}

void in_triangle(const Inputs& in, Verdict& verdict) {
  const Vector& p = in[0];
  const Triangle triangle{in[1], in[2], in[3]};
  if (const std::optional<Vector> weights = triangle.weights(p)) {
    if (!verdict.reaches(squared(p - triangle.at(*weights)))) return verdict.code_is(-1);
    return verdict.code_is(sgn(std::ranges::min(*weights)));
  }
  const bool on_edge = lies_on_segment(p, in[1], in[2]) || lies_on_segment(p, in[2], in[3]) ||
                       lies_on_segment(p, in[3], in[1]);
  verdict.code_is(on_edge ? Location::boundary : Location::outside);
}

void barycentric(const Inputs& in, Verdict& verdict) {
  const std::optional<Vector> weights = Triangle{in[1], in[2], in[3]}.weights(in[0]);
  if (!weights) return verdict.is_nan_from(0);
  for (std::size_t i = 0; i < 3; ++i) {
    const Exact& weight = (*weights)[i];
    verdict.axis_is_near(0, i, weight, guaranteed_error * abs(weight));
    verdict.require(!(verdict.given(0)[i] * sgn(weight) < 0), "no weight has the wrong sign");
  }
}

void on_line(const Inputs& in, Verdict& verdict) {
  verdict.code_is(verdict.reaches(squared(foot_on_line(in[0], in[1], in[2]).offset)));
}

void on_segment(const Inputs& in, Verdict& verdict) {
  verdict.code_is(verdict.reaches(squared(foot_on_segment(in[0], in[1], in[2]).offset)));
}

void ball_within_radius(const Inputs& in, Verdict& verdict) {
  const Exact &own = in[1][0], &range = in[3][0];
  verdict.code_is(own >= 0 && range >= 0 && squared(in[0] - in[2]) <= squared(in[1] + in[3]));
}

void point_within_radius(const Inputs& in, Verdict& verdict) {
  ball_within_radius({in[0], Vector(1), in[1], in[2]}, verdict);
}

void judge_foot(const Foot& foot, const Vector& a, Verdict& verdict) {
  const Exact distance = length(foot.offset);
  verdict.is_near(1, {foot.t}, guaranteed_error * abs(foot.t));
  verdict.is_near(2, {distance}, guaranteed_error * distance);
  if (distance == 0 || foot.t == 0) {
    verdict.is_exactly(0, foot.point);
  } else {
    verdict.is_near(0, foot.point, guaranteed_error * length(foot.point - a));
  }
}

void project_on_line(const Inputs& in, Verdict& verdict) {
  judge_foot(foot_on_line(in[0], in[1], in[2]), in[1], verdict);
}

void closest_on_segment(const Inputs& in, Verdict& verdict) {
  const Foot foot = foot_on_segment(in[0], in[1], in[2]);
  judge_foot(foot, in[1], verdict);
  verdict.is_in_box(0, {in[1], in[2]});
  verdict.require(verdict.given(1)[0] >= 0 && verdict.given(1)[0] <= 1, "t is from 0 to 1");
  if (foot.t == 1) verdict.is_exactly(0, in[2]);
}

bool on_one_line(const Inputs& points) {
  const auto [first, last] = std::ranges::minmax_element(points);
  return std::ranges::all_of(points, [&a = *first, &b = *last](const Vector& p) {
    return is_zero(foot_on_line(p, a, b).offset);
  });
}

/// The ends that lie on both segments, ascending.
Inputs shared_ends(const Inputs& in) {
  Inputs ends;
  for (const Vector& p : in) {
    if (lies_on_segment(p, in[0], in[1]) && lies_on_segment(p, in[2], in[3])) ends.push_back(p);
  }
  std::sort(ends.begin(), ends.end());
  return ends;
}

void collinear(const Inputs& in, Verdict& verdict) { verdict.code_is(on_one_line(in)); }

void overlap(const Inputs& in, Verdict& verdict) {
  verdict.code_is(on_one_line(in) && !shared_ends(in).empty());
}

/// In homogeneous coordinates, a cross product both joins two points and meets two lines.
std::optional<Vector> meeting_of_lines(const Inputs& in) {
  const auto lifted = [&](std::size_t i) { return Vector{in[i][0], in[i][1], 1}; };
  const Vector meeting = outer(outer(lifted(0), lifted(1)), outer(lifted(2), lifted(3)));
  if (meeting[2] == 0) return std::nullopt;
  return Vector{meeting[0] / meeting[2], meeting[1] / meeting[2]};
}

void intersect_segments(const Inputs& in, Verdict& verdict) {
  if (const Inputs ends = shared_ends(in); !ends.empty()) {
    verdict.code_is(ends.front() == ends.back() ? SegmentRelation::touching
                                                : SegmentRelation::overlap);
    verdict.is_exactly(1, ends.front());
    return verdict.is_exactly(2, ends.back());
  }
  const std::optional<Vector> p = meeting_of_lines(in);
  if (!p || !lies_on_segment(*p, in[0], in[1]) || !lies_on_segment(*p, in[2], in[3])) {
    verdict.code_is(SegmentRelation::none);
    return verdict.is_nan_from(1);
  }
  verdict.code_is(SegmentRelation::crossing);
  verdict.is_near(1, *p, guaranteed_error * std::max(length(in[1] - in[0]), length(in[3] - in[2])));
  verdict.is_in_box(1, {in[0], in[1]});
  verdict.is_in_box(1, {in[2], in[3]});
  verdict.require(verdict.given(1) == verdict.given(2), "a crossing ends where it starts");
}

void intersect_lines(const Inputs& in, Verdict& verdict) {
  const std::optional<Vector> p = meeting_of_lines(in);
  if (!p) {
    verdict.is_nan_from(1);
    if (in[0] == in[1] || in[2] == in[3]) return verdict.code_is(LineRelation::invalid);
    return verdict.code_is(on_one_line(in) ? LineRelation::coincident : LineRelation::parallel);
  }
  verdict.code_is(LineRelation::point);
  verdict.is_near(1, *p, guaranteed_error * length(*p - in[0]));
  for (std::size_t axis : {0, 1}) {
    if (in[0][axis] == in[1][axis] || in[2][axis] == in[3][axis]) {
      verdict.axis_is_exactly(1, axis, (*p)[axis]);
    }
  }
}

/// The t of a ray's first contact, if it has one.
using Contact = std::optional<Exact>;

Contact earlier(const Contact& a, const Contact& b) { return !a || (b && *b < *a) ? b : a; }

struct Ray {
  const Vector &origin, &direction;

  [[nodiscard]] Vector at(const Exact& t) const { return origin + direction * t; }

  [[nodiscard]] Contact reach_point(const Vector& p) const {
    const Foot foot = foot_on_line(p, origin, at(1));
    return is_zero(foot.offset) && foot.t >= 0 ? Contact(foot.t) : std::nullopt;
  }

  [[nodiscard]] Contact reach_segment(const Vector& a, const Vector& b) const {
    if (lies_on_segment(origin, a, b)) return 0;
    const std::optional<Vector> st = least_squares(direction, a - b, a - origin);
    if (!st) return earlier(reach_point(a), reach_point(b));
    const Exact& t = (*st)[0];
    return t >= 0 && lies_on_segment(at(t), a, b) ? Contact(t) : std::nullopt;
  }

  [[nodiscard]] Contact reach_plane(const Vector& point, const Vector& normal) const {
    if (is_zero(normal)) return std::nullopt;
    const Exact gap = inner(point - origin, normal), speed = inner(direction, normal);
    if (gap == 0) return 0;
    return sgn(gap) == sgn(speed) ? Contact(gap / speed) : std::nullopt;
  }

  /// Where it first meets the plane, if that is in the triangle, or else on an edge.
  [[nodiscard]] Contact reach_triangle(const Triangle& triangle) const {
    const auto& [a, b, c] = triangle;
    Contact t = reach_plane(a, outer(b - a, c - a));
    if (t && std::ranges::min(*triangle.weights(at(*t))) >= 0) return t;
    return earlier(reach_segment(a, b), earlier(reach_segment(b, c), reach_segment(c, a)));
  }

  void judge(const Contact& t, const Inputs& vertices, Verdict& verdict) const {
    verdict.code_is(t.has_value());
    if (!t) return verdict.is_nan_from(1);
    const Vector p = at(*t);
    verdict.is_near(1, {*t}, guaranteed_error * *t);
    if (!vertices.empty()) verdict.is_in_box(2, vertices);
    if (*t == 0 || std::ranges::count(vertices, p) > 0) return verdict.is_exactly(2, p);
    verdict.is_near(2, p, guaranteed_error * length(p - origin));
  }
};

void intersect_ray_segment(const Inputs& in, Verdict& verdict) {
  const Ray ray{in[0], in[1]};
  ray.judge(ray.reach_segment(in[2], in[3]), {in[2], in[3]}, verdict);
}

void intersect_ray_plane(const Inputs& in, Verdict& verdict) {
  const Ray ray{in[0], in[1]};
  const Contact t = ray.reach_plane(in[2], in[3]);
  ray.judge(t, {}, verdict);
  if (!t || std::ranges::count(in[3], Exact(0)) != 2) return;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (in[3][axis] != 0) verdict.axis_is_exactly(2, axis, in[2][axis]);
  }
}

void intersect_ray_triangle(const Inputs& in, Verdict& verdict) {
  const Ray ray{in[0], in[1]};
  ray.judge(ray.reach_triangle({in[2], in[3], in[4]}), {in[2], in[3], in[4]}, verdict);
}

}  // namespace

Oracles incidence_oracles() {
  return {{"side_of_line", side_of_line},
          {"side_of_plane", side_of_plane},
          {"side_of_triangle", side_of_triangle},
          {"same_side", same_side},
          {"in_triangle", in_triangle},
          {"barycentric", barycentric},
          {"on_line", on_line},
          {"on_segment", on_segment},
          {"point_within_radius", point_within_radius},
          {"circle_within_radius", ball_within_radius},
          {"sphere_within_radius", ball_within_radius},
          {"project_on_line", project_on_line},
          {"closest_on_segment", closest_on_segment},
          {"collinear", collinear},
          {"overlap", overlap},
          {"intersect_segments", intersect_segments},
          {"intersect_lines", intersect_lines},
          {"intersect_ray_segment", intersect_ray_segment},
          {"intersect_ray_plane", intersect_ray_plane},
          {"intersect_ray_triangle", intersect_ray_triangle}};
}

}  // namespace sameside::test
