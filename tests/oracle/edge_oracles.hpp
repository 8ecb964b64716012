// What docs/shapes.md promises of distances and casts, in GMP rationals.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "oracle/rational.hpp"
#include "oracle/verdict.hpp"
#include "support/shape_queries.hpp"

namespace sameside::test {

/// Among subnormals an error is absolute.
inline const Exact underflow = power_of_two(-1073);

inline bool all_finite(const Tuple& tuple) {
  return std::ranges::all_of(tuple, [](double value) { return std::isfinite(value); });
}

inline Vector closest_between(const Vector& p, const Vector& a, const Vector& b) {
  const Vector step = b - a;
  const Exact along = inner(p - a, step), whole = squared(step);
  if (along <= 0) return a;
  return along >= whole ? b : a + step * (along / whole);
}

/// The least t at which the ray is on the segment.
inline std::optional<Exact> first_contact(const Vector& origin, const Vector& direction,
                                          const Vector& a, const Vector& b) {
  const Vector ahead = origin + direction;
  const Exact side_a = doubled_area(origin, ahead, a), side_b = doubled_area(origin, ahead, b);
  if (sgn(side_a) * sgn(side_b) > 0) return std::nullopt;
  if (closest_between(origin, a, b) == origin) return 0;
  if (is_zero(direction)) return std::nullopt;
  const auto time = [&](const Vector& p) -> Exact {
    return inner(p - origin, direction) / squared(direction);
  };
  const Exact t = side_a == side_b ? std::min(time(a), time(b))
                                   : time(a + (b - a) * (side_a / (side_a - side_b)));
  return t >= 0 ? std::optional(t) : std::nullopt;
}

/// A layer's edges in rationals.
class ExactLayer {
 public:
  ExactLayer(const Layer& layer, FillRule fill_rule) : fill_rule_(fill_rule) {
    const Outline& all = layer.outline;
    const auto vertex = [&](std::size_t i) { return exactly(all.vertices[i]); };
    for (std::size_t polygon = 0; polygon < layer.size(); ++polygon) {
      polygons_.push_back(layer.polygon(polygon));
      for (auto ring = layer.polygon_offsets[polygon]; ring < layer.polygon_offsets[polygon + 1];
           ++ring) {
        const std::size_t first = all.ring_offsets[ring], end = all.ring_offsets[ring + 1];
        const std::size_t before = edges_.size();
        for (std::size_t i = first; i < end; ++i) {
          const Edge edge{vertex(i), vertex(i + 1 < end ? i + 1 : first), i, polygon};
          if (edge.a != edge.b) edges_.push_back(edge);
        }
        if (first < end && edges_.size() == before)
          edges_.push_back({vertex(first), vertex(first), first, polygon});
      }
    }
    for (const Edge& edge : edges_) longest_ = std::max(longest_, length(edge.b - edge.a));
  }

 protected:
  struct Edge {
    Vector a, b;
    std::size_t number, polygon;

    [[nodiscard]] Vector closest(const Vector& p) const { return closest_between(p, a, b); }
    [[nodiscard]] bool is_twin_of(const Edge& other) const {
      return std::minmax(a, b) == std::minmax(other.a, other.b);
    }
  };

  [[nodiscard]] Location location(const Tuple& p, const Outline& polygon) const {
    return rational_truths({polygon, Cloud({p[0]}, {p[1]})})[fill_rule_][0].location;
  }
  [[nodiscard]] bool contains(const Tuple& p) const {
    return std::ranges::any_of(polygons_, [&](const Outline& polygon) {
      return location(p, polygon) != Location::outside;
    });
  }

  [[nodiscard]] Exact least_squared(const Vector& p) const {
    Exact least = squared(p - edges_[0].a);
    for (const Edge& edge : edges_) least = std::min(least, squared(p - edge.closest(p)));
    return least;
  }

  /// The greatest distance of an edge that may be taken for the closest.
  [[nodiscard]] Exact tolerated(const Exact& least) const {
    return least + guaranteed_error * (least + longest_) + underflow;
  }

  /// The edge that the outputs from `first` on name.
  const Edge* reported_edge(Verdict& out, std::size_t first) const {
    const auto edge = std::ranges::find(edges_, out.given(first)[0], [](const Edge& each) {
      return static_cast<double>(each.number);
    });
    out.require(edge != edges_.end(), "the edge exists and has length");
    if (edge == edges_.end()) return nullptr;
    out.is_exactly(first + 1, {edge->polygon});
    out.require(std::none_of(edges_.begin(), edge,
                             [&](const Edge& lower) { return lower.is_twin_of(*edge); }),
                "of edges with the same ends, the lowest wins");
    return &*edge;
  }

  FillRule fill_rule_;
  Outlines polygons_;
  std::vector<Edge> edges_;
  Exact longest_;
};

/// A `Judge` of one query.
class EdgeOracle : ExactLayer {
 public:
  EdgeOracle(Ask ask, const Layer& layer, FillRule fill_rule)
      : ExactLayer(layer, fill_rule), ask_(ask) {}

  void operator()(const Row& in, Verdict& out) const {
    if (ask_ == Ask::raycast || ask_ == Ask::raycast_range) return raycast(in, out);
    if (ask_ == Ask::line_of_sight) return out.code_is(sees(in[0], in[1]));
    if (ask_ == Ask::within_distance) return out.code_is(is_within(in[0], in[1][0]));
    if (ask_ == Ask::nearest_polygon) return nearest_polygon(in[0], in[1][0], out);
    if (!all_finite(in[0]) || edges_.empty()) return find_nothing(all_finite(in[0]), out);
    if (ask_ == Ask::closest_point) return closest_point(in[0], out);
    if (ask_ == Ask::signed_distance) return signed_distance(in[0], out);
    clamp_inside(in[0], out.precision(), out);
  }

 private:
  void nearest_polygon(const Tuple& given, double reach, Verdict& out) const {
    if (!(reach >= 0) || !is_within(given, reach)) {
      out.code_is(-1);
      return out.is_nan_from(1);
    }
    const auto holder = std::ranges::find_if(polygons_, [&](const Outline& polygon) {
      return location(given, polygon) != Location::outside;
    });
    const Vector p = exactly(given);
    if (holder != polygons_.end()) {
      out.code_is(holder - polygons_.begin());
      out.is_exactly(1, {0});
      return out.is_exactly(2, p);
    }
    const Exact least = root(least_squared(p));
    out.is_near(1, {least}, tolerated(least) * (1 + guaranteed_error) - least);
    out.require(
        std::ranges::any_of(edges_,
                            [&](const Edge& edge) {
                              const Vector gap = p - edge.closest(p);
                              return static_cast<double>(edge.polygon) == out.given(0)[0] &&
                                     length(gap) <= tolerated(least) &&
                                     (reach == infinity || squared(gap) <= Exact(reach) * reach);
                            }),
        "that polygon is the nearest, and is within reach");
  }

  /// Edges that meet at a vertex tie when that is the answer.
  template <class Answer>
  void require_lowest_at_vertex(const Edge& edge, Verdict& out, Answer answer) const {
    const Vector point = answer(edge);
    if (point != edge.a && point != edge.b) return;
    out.require(std::none_of(edges_.data(), &edge,
                             [&](const Edge& lower) {
                               return (lower.a == point || lower.b == point) &&
                                      answer(lower) == point;
                             }),
                "of edges that share the vertex, the lowest wins");
  }

  void find_nothing(bool is_finite, Verdict& out) const {
    double distance = not_a_number;
    if (is_finite) distance = infinity;
    if (ask_ == Ask::clamp_inside) return out.is_nan_from(0);
    if (ask_ == Ask::signed_distance)
      return out.require(same_row({out.given(0)}, {{distance}}), "no distance");
    out.require(same_row({out.given(0), out.given(1), out.given(2), out.given(3)},
                         {{not_a_number, not_a_number}, {distance}, {-1}, {-1}}),
                "no closest point");
  }

  void closest_point(const Tuple& given, Verdict& out) const {
    const Edge* edge = reported_edge(out, 2);
    if (edge == nullptr) return;
    const Vector p = exactly(given), point = edge->closest(p);
    const Exact least = root(least_squared(p)), distance = length(p - point);
    out.require(distance <= tolerated(least), "the edge is the closest");
    if (least == 0) {
      out.is_exactly(0, p);
      return out.is_exactly(1, {0});
    }
    require_lowest_at_vertex(*edge, out, [&](const Edge& each) {
      const Vector step = each.b - each.a;
      const Exact past_an_end = std::max(inner(each.a - p, step), inner(p - each.b, step));
      const bool is_clear =
          past_an_end >= guaranteed_error * length(step) * (length(step) + distance);
      return is_clear ? each.closest(p) : Vector();
    });
    out.is_near(0, point, guaranteed_error * length(point - edge->a) + underflow);
    out.is_near(1, {distance}, guaranteed_error * distance);
  }

  void signed_distance(const Tuple& given, Verdict& out) const {
    const Exact least = root(least_squared(exactly(given)));
    if (least == 0) return out.require(same_row({out.given(0)}, {{0}}), "+0 on an edge");
    const int sign = contains(given) ? -1 : 1;
    out.require(out.given(0)[0] * sign > 0, "the sign is exact");
    out.is_near(0, {least * sign}, tolerated(least) * (1 + guaranteed_error) - least);
  }

  [[nodiscard]] bool is_within(const Tuple& given, double margin) const {
    if (!all_finite(given) || edges_.empty()) return false;
    if (!std::isfinite(margin)) return margin > 0;
    const Exact least = least_squared(exactly(given)), reach = Exact(margin) * margin;
    if (margin >= 0) return least <= reach || contains(given);
    return least >= reach && contains(given);
  }

  void clamp_inside(const Tuple& given, Precision precision, Verdict& out) const {
    const Vector p = exactly(given);
    if (contains(given)) return out.is_exactly(0, p);
    const bool is_float = precision == Precision::binary32;
    const bool is_narrower = is_float && polygons_[0].vertices.precision() != precision;
    if (!all_finite(out.given(0))) {
      out.is_nan_from(0);
      return out.require(is_narrower, "a point is found");
    }
    out.require(contains(out.given(0)), "the result is contained");
    const Vector result = exactly(out.given(0));
    const Exact limit = tolerated(root(least_squared(p)));
    const Exact least_step = power_of_two(exponent_range(precision).lowest);
    const auto explains = [&](const Edge& edge) {
      const Exact largest =
          std::max<Exact>({abs(edge.a[0]), abs(edge.a[1]), abs(edge.b[0]), abs(edge.b[1])});
      const Exact bound = std::max<Exact>(largest * power_of_two(is_float ? -20 : -36),
                                          least_step * (is_float ? 8 : 1 << 16));
      const auto is_next_to = [&](const Vector& target) {
        return abs(result[0] - target[0]) <= bound && abs(result[1] - target[1]) <= bound;
      };
      return (is_next_to(edge.closest(p)) || is_next_to(edge.a) || is_next_to(edge.b) ||
              (is_narrower && is_next_to(edge.closest(result)))) &&
             length(p - edge.closest(p)) <= limit;
    };
    out.require(std::ranges::any_of(edges_, explains),
                "the result is next to the closest point, or a fallback on its edge");
  }

  void raycast(const Row& in, Verdict& out) const {
    std::optional<Exact> least;
    const double t_min = in.size() == 2 ? 0 : in[2][0],
                 t_max = in.size() == 2 ? infinity : in[3][0];
    const bool is_finite = all_finite(in[0]) && all_finite(in[1]) && t_min < infinity && t_max >= 0;
    const Vector origin = is_finite ? exactly(in[0]) : Vector();
    const Vector direction = is_finite ? exactly(in[1]) : Vector();
    const auto contact = [&](const Edge& edge) -> std::optional<Exact> {
      if (!is_finite) return std::nullopt;
      const Exact low = std::max(t_min, 0.0);
      const std::optional<Exact> more =
          first_contact(origin + direction * low, direction, edge.a, edge.b);
      if (!more || (t_max < infinity && low + *more > t_max)) return std::nullopt;
      return low + *more;
    };
    for (const Edge& edge : edges_) {
      if (const auto t = contact(edge); t && (!least || *t < *least)) least = t;
    }
    out.code_is(least.has_value());
    if (!least) {
      return out.require(same_row({out.given(1), out.given(2), out.given(3), out.given(4)},
                                  {{not_a_number}, {not_a_number, not_a_number}, {-1}, {-1}}),
                         "a miss");
    }
    const Edge* edge = reported_edge(out, 3);
    const std::optional<Exact> t = edge == nullptr ? std::nullopt : contact(*edge);
    if (!t) return out.require(false, "the ray hits that edge");
    out.require(*t <= *least * (1 + 2 * guaranteed_error) + underflow, "the edge is the first");
    require_lowest_at_vertex(*edge, out, [&](const Edge& each) {
      return origin + direction * contact(each).value_or(-1);
    });
    out.is_near(1, {*t}, guaranteed_error * *t);
    out.is_near(2, origin + direction * *t, guaranteed_error * *t * length(direction) + underflow);
  }

  [[nodiscard]] bool sees(const Tuple& from, const Tuple& to) const {
    if (!all_finite(from) || !all_finite(to)) return false;
    const Vector origin = exactly(from), direction = exactly(to) - origin;
    return std::ranges::none_of(edges_, [&](const Edge& edge) {
      return first_contact(origin, direction, edge.a, edge.b).value_or(2) <= 1;
    });
  }

  Ask ask_;
};

}  // namespace sameside::test
