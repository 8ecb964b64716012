// What docs/moving-things.md promises of discs, footprints and tracks, in GMP rationals.
#pragma once

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "oracle/edge_oracles.hpp"
#include "support/references.hpp"

namespace sameside::test {

inline Exact squared_gap(const Vector& p, const Vector& a, const Vector& b) {
  return squared(p - closest_between(p, a, b));
}

/// Between the segments pq and ab.
inline Exact squared_gap(const Vector& p, const Vector& q, const Vector& a, const Vector& b) {
  if (first_contact(p, q - p, a, b).value_or(2) <= 1) return 0;
  return std::min(
      {squared_gap(p, a, b), squared_gap(q, a, b), squared_gap(a, p, q), squared_gap(b, p, q)});
}

/// A `Judge` of one query.
class MovingOracle : ExactLayer {
 public:
  MovingOracle(const Question& question, const Layer& layer, FillRule fill_rule)
      : ExactLayer(layer, fill_rule), ask_(question.ask), target_(question.target) {}

  void operator()(const Row& in, Verdict& out) const {
    if (ask_ == Ask::overlaps) return out.code_is(overlaps(in));
    const bool is_valid = std::ranges::all_of(in, all_finite) && in[2][0] >= 0;
    if (ask_ == Ask::slide) return is_valid ? slide(in, out) : out.is_nan_from(0);
    if (is_valid && touches_by(1, in)) return sweep(in, out);
    const Tuple no_point{not_a_number, not_a_number};
    out.require(same_row({out.given(0), out.given(1), out.given(2), out.given(3), out.given(4),
                          out.given(5)},
                         {{0}, {not_a_number}, no_point, no_point, {-1}, {-1}}),
                "a miss");
  }

  struct Passage {
    std::size_t polygon;
    Exact t;
    bool enters;
  };

  /// It asks which polygons hold a point between each two places where the segment meets an edge.
  [[nodiscard]] std::vector<Passage> crossings(const Tuple& from, const Tuple& to) const {
    std::vector<Passage> passages;
    if (!all_finite(from) || !all_finite(to) || from == to) return passages;
    const Vector start = exactly(from), step = exactly(to) - start;
    std::set<Exact> times{0, 1};
    for (const Edge& edge : edges_) {
      for (const Vector& end : {edge.a, edge.b}) {
        if (const auto t = first_contact(start, step, end, end); t && *t < 1) times.insert(*t);
      }
      if (const auto t = first_contact(start, step, edge.a, edge.b); t && *t < 1) times.insert(*t);
    }
    std::vector<bool> before = holders(start);
    for (auto t = times.begin(); t != times.end(); ++t) {
      const std::vector<bool> after =
          holders(start + step * (*t == 1 ? Exact(1) : Exact((*t + *std::next(t)) / 2)));
      for (const bool enters : {false, true}) {
        for (std::size_t polygon = 0; polygon < after.size(); ++polygon) {
          if (after[polygon] == enters && before[polygon] != enters)
            passages.push_back({polygon, *t, enters});
        }
      }
      before = after;
    }
    return passages;
  }

 private:
  /// Under the half-open rule.
  [[nodiscard]] std::vector<bool> holders(const Vector& p) const {
    std::vector<int> windings(polygons_.size());
    for (const Edge& edge : edges_) {
      const int rise = (edge.b[1] > p[1] ? 1 : 0) - (edge.a[1] > p[1] ? 1 : 0);
      if (rise != 0 && sgn(doubled_area(edge.a, edge.b, p)) == rise) windings[edge.polygon] += rise;
    }
    std::vector<bool> holds(windings.size());
    for (std::size_t i = 0; i < holds.size(); ++i)
      holds[i] = (fill_rule_ == FillRule::non_zero ? windings[i] : windings[i] % 2) != 0;
    return holds;
  }

  static bool touches_by(const Exact& t, const Row& in, const Edge& edge) {
    const Vector start = exactly(in[0]), step = exactly(in[1]) - start;
    const Exact reach = Exact(in[2][0]) * in[2][0];
    if (squared_gap(start, edge.a, edge.b) <= reach)
      return inner(edge.closest(start) - start, step) > 0;
    return squared_gap(start, start + step * t, edge.a, edge.b) <= reach;
  }
  [[nodiscard]] bool touches_by(const Exact& t, const Row& in) const {
    return std::ranges::any_of(edges_, [&](const Edge& edge) { return touches_by(t, in, edge); });
  }

  void sweep(const Row& in, Verdict& out) const {
    out.code_is(1);
    const Edge* edge = reported_edge(out, 4);
    if (edge == nullptr) return;
    const bool is_float = out.precision() == Precision::binary32;
    const Exact t = out.given(1)[0], radius = in[2][0];
    const Exact slack = t * power_of_two(is_float ? -23 : -37) + out.least_normal();
    out.require(t >= 0 && t <= 1 && touches_by(t + slack, in, *edge),
                "that edge is touched by then");
    out.require(t <= slack || !touches_by(t - slack, in), "no edge is touched sooner");
    const Vector start = exactly(in[0]), step = exactly(in[1]) - start, centre = start + step * t;
    const Exact rounding =
        (length(start) + length(step) + length(edge->a) + length(edge->b)) * power_of_two(-49);
    const Exact error = length(step) * slack + rounding + underflow;
    out.is_near(2, edge->closest(centre), error);
    const Vector normal = exactly(out.given(3)), arm = centre - edge->closest(centre);
    const Exact unit_error = power_of_two(is_float ? -22 : -37);
    out.require(abs(length(normal) - 1) <= unit_error, "the normal has unit length");
    out.require(length(normal * length(arm) - arm) <= 4 * error + radius * unit_error,
                "the normal points to the centre");
  }

  void slide(const Row& in, Verdict& out) const {
    if (!all_finite(out.given(0))) return out.require(false, "the result is finite");
    if (!touches_by(1, in)) return out.is_exactly(0, exactly(in[1]));
    const Vector start = exactly(in[0]), end = exactly(out.given(0));
    const Exact reach = Exact(in[2][0]) * in[2][0];
    const bool starts_clear = least_squared(start) > reach;
    for (const Edge& edge : edges_) {
      const Exact before = squared_gap(start, edge.a, edge.b),
                  after = squared_gap(end, edge.a, edge.b);
      out.require(starts_clear ? after > reach : after >= std::min(before, reach),
                  "it ends clear, or no deeper");
    }
    if (least_squared(start) > 0)
      out.require(holders(start) == holders(end), "it passes through no wall");
  }

  [[nodiscard]] bool overlaps(const Row& in) const {
    const reference::PlainShape placed = placed_footprint(*target_, {in[0][0], in[0][1]}, in[1][0]);
    if (placed.edges.empty()) return false;
    Outline ring(Precision::binary64);
    for (const reference::Edge& own : placed.edges) {
      ring.vertices.add(own.tail.x, own.tail.y);
      const Vector tail{own.tail.x, own.tail.y}, step = Vector{own.head.x, own.head.y} - tail;
      for (const Edge& edge : edges_) {
        if (first_contact(tail, step, edge.a, edge.b).value_or(2) <= 1) return true;
      }
    }
    ring.end_ring();
    Scene scene{ring, Cloud()};
    for (const Edge& edge : edges_) scene.points.add(edge.a[0].get_d(), edge.a[1].get_d());
    return contains(ring.vertices[0]) ||
           std::ranges::any_of(rational_truths(scene)[FillRule::even_odd], [](const auto& truth) {
             return truth.location != Location::outside;
           });
  }

  Ask ask_;
  const Target* target_;
};

/// The judge of any of `edge_asks`, or of `nearest_polygon`.
inline Judge judge_of(const Question& question, const Layer& layer, FillRule fill_rule) {
  if (question.ask == Ask::sweep || question.ask == Ask::slide || question.ask == Ask::overlaps)
    return MovingOracle(question, layer, fill_rule);
  return EdgeOracle(question.ask, layer, fill_rule);
}

}  // namespace sameside::test
