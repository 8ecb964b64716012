#include <algorithm>

#include "oracle/kernel_oracles.hpp"
#include "sameside/tangents.hpp"

namespace sameside::test {
namespace {

/// The inputs for which the reference promises its starred bounds.
bool is_moderate(const Inputs& in) {
  return std::ranges::all_of(in, [](const Vector& vector) {
    return std::ranges::all_of(
        vector, [](const Exact& a) { return a == 0 || (abs(a) >= 1e-100 && abs(a) <= 1e100); });
  });
}

/// One axis of the first output is the sum of the terms, within that many u of their sizes.
void judge_sum(std::size_t axis, const Vector& terms, int roundings, Verdict& verdict) {
  Exact sum, sizes;
  for (const Exact& term : terms) {
    sum += term;
    sizes += abs(term);
  }
  verdict.axis_is_near(0, axis, sum, roundings * unit_roundoff * sizes);
}

void dot(const Inputs& in, Verdict& verdict) {
  Vector terms;
  for (std::size_t i = 0; i < in[0].size(); ++i) terms.emplace_back(in[0][i] * in[1][i]);
  if (is_moderate(in)) judge_sum(0, terms, 3, verdict);
}

void cross(const Inputs& in, Verdict& verdict) {
  const std::size_t axes = in[0].size();
  for (std::size_t axis = 0; axis < verdict.given(0).size(); ++axis) {
    const std::size_t i = (axis + axes - 2) % axes, j = (i + 1) % axes;
    const Vector terms{in[0][i] * in[1][j], -in[0][j] * in[1][i]};
    if (is_moderate(in)) judge_sum(axis, terms, 3, verdict);
    const double value = verdict.given(0)[axis];
    const int sign = sgn(terms[0] + terms[1]);
    const bool is_wrong = (value > 0 && sign <= 0) || (value < 0 && sign >= 0);
    verdict.require(!is_wrong, "no wrong sign");
  }
}

void transform(const Inputs& in, Verdict& verdict) {
  if (!is_moderate(in)) return;
  for (std::size_t axis = 0; axis < in[0].size(); ++axis) {
    Vector terms{in.back()[axis]};
    for (std::size_t i = 0; i < in[0].size(); ++i) terms.emplace_back(in[0][i] * in[i + 1][axis]);
    judge_sum(axis, terms, 4, verdict);
  }
}

/// `turn` is the cosine and the sine.
void judge_turn(const Vector& p, const Vector& pivot, const Vector& turn, int roundings,
                Verdict& verdict) {
  if (turn == Vector{1, 0}) return verdict.is_exactly(0, p);
  if (!is_moderate({p, pivot})) return;
  const Vector arm = p - pivot;
  const Vector turned = arm * turn[0] + Vector{-arm[1], arm[0]} * turn[1];
  verdict.is_near(0, pivot + turned, roundings * unit_roundoff * length(turned));
}

void rotate_by_cos_sin(const Inputs& in, Verdict& verdict) {
  if (is_moderate({in[2], in[3]})) judge_turn(in[0], in[1], {in[2][0], in[3][0]}, 32, verdict);
}

void rotate_by_radians(const Inputs& in, Verdict& verdict) {
  judge_turn(in[0], in[1], {cosine(in[2][0]), sine(in[2][0])}, 32, verdict);
}

void rotate_by_degrees(const Inputs& in, Verdict& verdict) {
  Exact quarters = in[2][0] / 90;
  quarters -= 4 * mpz_class(quarters / 4);
  if (quarters.get_den() != 1) {
    static const Exact quarter_turn = arc_cosine(0);
    return rotate_by_radians({in[0], in[1], {quarters * quarter_turn}}, verdict);
  }
  const Inputs turns{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  // With exactly 0 and 1, only subtracting the pivot can round.
  judge_turn(in[0], in[1], turns[(quarters.get_num().get_si() + 4) % 4], is_zero(in[1]) ? 0 : 32,
             verdict);
}

Vector quaternion_of(Vector axis, const Exact& w) {
  axis.push_back(w);
  return axis;
}

Vector axis_of(const Vector& q) { return {q[0], q[1], q[2]}; }

/// Hamilton's product: first b, then a.
Vector compose(const Vector& a, const Vector& b) {
  const Vector u = axis_of(a), v = axis_of(b);
  return quaternion_of(v * a[3] + u * b[3] + outer(u, v), a[3] * b[3] - inner(u, v));
}

Vector turned_by(const Vector& q, const Vector& v) {
  const Vector conjugate = quaternion_of(axis_of(q) * -1, q[3]);
  return axis_of(compose(compose(q, quaternion_of(v, 0)), conjugate)) * (1 / squared(q));
}

void rotate_about_pivot(const Inputs& in, Verdict& verdict) {
  if (is_zero(in[2])) return verdict.is_nan_from(0);
  if (!is_moderate({in[0], in[1]})) return;
  const Vector arm = in[0] - in[1];
  verdict.is_near(0, in[1] + turned_by(in[2], arm), 32 * unit_roundoff * length(arm));
}

void rotate_about_origin(const Inputs& in, Verdict& verdict) {
  rotate_about_pivot({in[0], Vector(3), in[1]}, verdict);
}

/// Takes one unit vector to another. If they are far apart it starts with half a turn about
/// `square`, which is at right angles to `from`.
Vector swing(const Vector& from, const Vector& to, const Vector& square) {
  if (inner(from, to) < 0) return compose(swing(from * -1, to, square), quaternion_of(square, 0));
  return quaternion_of(outer(from, to), 1 + inner(from, to));
}

/// Swings +z to the front, then rolls about it until +x is level.
void look_rotation(const Inputs& in, Verdict& verdict) {
  if (is_zero(in[0])) return verdict.is_exactly(0, {0, 0, 0, 1});
  const Vector x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, forward = unit(in[0]);
  Vector level = outer(in[1], in[0]);
  if (is_zero(level)) level = outer(y, in[0]);
  if (is_zero(level)) level = x;
  const Vector aim = swing(z, forward, y);
  Vector q = unit(compose(swing(unit(turned_by(aim, x)), unit(level), forward), aim));
  if (q[3] < 0) q = q * -1;
  const Tuple& given = verdict.given(0);
  double agreement = 0;
  for (std::size_t i = 0; i < 4; ++i) agreement += q[i].get_d() * given[i];
  verdict.is_near(0, q[3] <= guaranteed_error && agreement < 0 ? q * -1 : q, guaranteed_error);
  verdict.require(given[3] >= 0, "w is not negative");
}

void slerp(const Inputs& in, Verdict& verdict) {
  if (is_zero(in[0]) || is_zero(in[1])) return verdict.is_nan_from(0);
  const Vector from = unit(in[0]), to = unit(in[1]) * (inner(in[0], in[1]) < 0 ? -1 : 1);
  const Exact angle = arc_cosine(std::min<Exact>(inner(from, to), 1));
  const Exact t = std::clamp<Exact>(in[2][0], 0, 1);
  const Vector q = angle == 0 ? from : unit(from * sine((1 - t) * angle) + to * sine(t * angle));
  verdict.is_near(0, q, 32 * unit_roundoff);
}

/// The ground plane has the axes `first` and `second`; any other is the height.
void judge_tangents(const Inputs& in, std::size_t first, std::size_t second, Verdict& verdict) {
  const Vector source{in[0][first], in[0][second]}, center{in[1][first], in[1][second]};
  const Exact& radius = in[2][0];
  if (radius < 0) {
    verdict.code_is(CircleRelation::invalid);
    return verdict.is_nan_from(1);
  }
  const Vector arm = source - center;
  const Exact power = squared(arm) - radius * radius;
  verdict.code_is(-sgn(power));
  Inputs points(2, source);
  if (power < 0) points.assign(2, center + (is_zero(arm) ? Vector{1, 0} : unit(arm)) * radius);
  if (power > 0) {
    // Both are on the source's polar line.
    const Vector across = Vector{-arm[1], arm[0]} * (radius * root(power) / squared(arm));
    const Vector middle = center + arm * (radius * radius / squared(arm));
    points = {middle + across, middle - across};
    if (doubled_area(source, center, points[0]) < 0) std::swap(points[0], points[1]);
  }
  for (std::size_t i : {0, 1}) {
    Vector point = in[1];
    point[first] = points[i][0];
    point[second] = points[i][1];
    verdict.is_near(i + 1, point, guaranteed_error * radius);
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      const bool is_height = axis != first && axis != second;
      if (is_height || power == 0) verdict.axis_is_exactly(i + 1, axis, point[axis]);
    }
  }
}

Oracles::mapped_type tangents_in(std::size_t first, std::size_t second) {
  return [=](const Inputs& in, Verdict& verdict) { judge_tangents(in, first, second, verdict); };
}

}  // namespace

Oracles motion_oracles() {
  return {{"dot", dot},
          {"cross", cross},
          {"transform", transform},
          {"rotate_by_cos_sin", rotate_by_cos_sin},
          {"rotate_by_radians", rotate_by_radians},
          {"rotate_by_degrees", rotate_by_degrees},
          {"rotate_about_pivot", rotate_about_pivot},
          {"rotate_about_origin", rotate_about_origin},
          {"look_rotation", look_rotation},
          {"slerp", slerp},
          {"tangent_points_2d", tangents_in(0, 1)},
          {"tangent_points_x_up", tangents_in(1, 2)},
          {"tangent_points_y_up", tangents_in(0, 2)},
          {"tangent_points_z_up", tangents_in(0, 1)}};
}

}  // namespace sameside::test
