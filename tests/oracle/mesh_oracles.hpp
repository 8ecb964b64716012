// What docs/moving-things.md promises of meshes, in GMP rationals.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "oracle/edge_oracles.hpp"

namespace sameside::test {

/// A `Judge` of one query.
class MeshOracle {
 public:
  MeshOracle(Ask ask, const Mesh& mesh, const GroundOptions& options)
      : ask_(ask), options_(options) {
    const auto vertex = [&](std::size_t i) {
      return Vector{mesh.plan.vertices.x()[i], mesh.plan.vertices.y()[i], mesh.z[i]};
    };
    const std::vector<std::uint32_t>& starts = mesh.plan.ring_offsets;
    for (std::size_t face = 0; face < mesh.size(); ++face) {
      if (!options.face_filter.empty() && options.face_filter[face] == 0) continue;
      for (std::size_t i = starts[face] + 2; i < starts[face + 1]; ++i) {
        const Triangle triangle{vertex(starts[face]), vertex(i - 1), vertex(i),
                                static_cast<double>(face)};
        if (doubled_area(triangle.a, triangle.b, triangle.c) != 0) triangles_.push_back(triangle);
      }
    }
  }

  void operator()(const Row& in, Verdict& out) const {
    if (out.given(0)[0] == -1) {
      const Tuple& measure = out.given(ask_ == Ask::locate ? 1 : 2);
      out.require(std::isnan(measure[0]), "NaN with no face");
    }
    if (!all_finite(in[0])) return out.code_is(-1);
    if (ask_ == Ask::locate) return locate(exactly(in[0]), out.precision(), out);
    nearest(exactly(in[0]), in[1][0], out.precision(), out);
  }

 private:
  struct Triangle {
    Vector a, b, c;
    double face;

    [[nodiscard]] std::optional<Exact> height_under(const Vector& p) const {
      const auto [left, right] = std::minmax({a[0].get_d(), b[0].get_d(), c[0].get_d()});
      if (p[0] < left || p[0] > right) return std::nullopt;
      const Exact area = doubled_area(a, b, c);
      const Vector weights{doubled_area(p, b, c) / area, doubled_area(a, p, c) / area,
                           doubled_area(a, b, p) / area};
      if (std::ranges::min(weights) < 0) return std::nullopt;
      return inner(weights, {a[2], b[2], c[2]});
    }

    [[nodiscard]] Vector closest(const Vector& p) const {
      const Vector normal = outer(b - a, c - a);
      Vector best = p - normal * (inner(p - a, normal) / squared(normal));
      if (height_under(best)) return best;
      best = a;
      for (const Vector& each :
           {closest_between(p, a, b), closest_between(p, b, c), closest_between(p, c, a)}) {
        if (squared(p - each) < squared(p - best)) best = each;
      }
      return best;
    }

    [[nodiscard]] Exact longest_edge() const {
      return root(std::max({squared(a - b), squared(b - c), squared(c - a)}));
    }

    /// The bound on the error of its height under p, before rounding.
    [[nodiscard]] Exact height_error(const Vector& p) const {
      for (const Vector* corner : {&a, &b, &c}) {
        if ((*corner)[0] == p[0] && (*corner)[1] == p[1]) return 0;
      }
      return guaranteed_error * (std::max({a[2], b[2], c[2]}) - std::min({a[2], b[2], c[2]}));
    }
  };

  static Exact rounding_of(const Exact& value, Precision precision) {
    const ExponentRange range = exponent_range(precision);
    return abs(value) * power_of_two(-range.digits) + power_of_two(range.lowest);
  }

  [[nodiscard]] bool is_in_range(const Exact& rise) const {
    const double limit = rise < 0 ? options_.max_below : options_.max_above;
    return limit == infinity || abs(rise) <= limit;
  }

  /// Requires that `check(triangle, verdict)` finds no fault for some triangle of the given face.
  template <class Check>
  void require_of_a_triangle(Verdict& out, Check check) const {
    std::string faults = "\n  promised: the face can be found";
    for (const Triangle& triangle : triangles_) {
      if (triangle.face != out.given(0)[0]) continue;
      Verdict trial = out;
      trial.faults.clear();
      check(triangle, trial);
      if (trial.faults.empty()) return;
      faults += trial.faults;
    }
    out.faults += faults;
  }

  void locate(const Vector& p, Precision precision, Verdict& out) const {
    const double face = out.given(0)[0];
    std::optional<Exact> gap;
    if (face != -1) {
      if (!all_finite(out.given(1))) return out.require(false, "the height is finite");
      gap = abs(out.given(1)[0] - p[2]);
      out.require(is_in_range(out.given(1)[0] - p[2]), "the height is in range");
      require_of_a_triangle(out, [&](const Triangle& triangle, Verdict& trial) {
        const std::optional<Exact> height = triangle.height_under(p);
        if (!height) return trial.require(false, "the agent is over the triangle");
        trial.is_near(1, {*height}, triangle.height_error(p));
        trial.is_in_box(1, {{triangle.a[2]}, {triangle.b[2]}, {triangle.c[2]}});
      });
    }
    for (const Triangle& triangle : triangles_) {
      const std::optional<Exact> height = triangle.height_under(p);
      if (!height) continue;
      Exact error = triangle.height_error(p);
      if (error != 0) error += rounding_of(abs(*height) + error, precision);
      const Exact rise = *height - p[2];
      if (!is_in_range(rise - error) || !is_in_range(rise + error)) continue;
      const Exact at_most = abs(rise) + error;
      out.require(gap && (*gap < at_most || (*gap == at_most && face <= triangle.face)),
                  "no worse than face " + describe({{triangle.face}}));
    }
  }

  void nearest(const Vector& p, double radius, Precision precision, Verdict& out) const {
    const double face = out.given(0)[0], reported = out.given(2)[0];
    if (face == -1) {
      out.require(std::ranges::all_of(out.given(1), [](double v) { return std::isnan(v); }) &&
                      out.given(3)[0] == 0,
                  "no point");
    }
    if (std::isnan(radius) || radius < 0) return out.code_is(-1);
    const int rounding = precision == Precision::binary32 ? -20 : -49;
    const auto error_of = [rounding](const Triangle& triangle, const Exact& distance) -> Exact {
      Exact largest;
      for (const Vector* corner : {&triangle.a, &triangle.b, &triangle.c}) {
        for (const Exact& axis : *corner) largest = std::max<Exact>(largest, abs(axis));
      }
      return power_of_two(-38) * (distance + triangle.longest_edge()) +
             power_of_two(rounding) * largest;
    };
    bool is_over = false;
    for (const Triangle& triangle : triangles_) {
      is_over = is_over || (triangle.face == face && triangle.height_under(p));
      const Exact distance = length(p - triangle.closest(p));
      Exact at_most = distance + guaranteed_error * distance;
      at_most += 2 * rounding_of(at_most, precision);
      if (at_most > nearest_finite(infinity, precision)) continue;
      out.require((face == -1 ? radius : reported) < infinity &&
                      (face == -1 ? at_most > radius : reported <= at_most),
                  "no worse than face " + describe({{triangle.face}}));
    }
    if (face == -1) return;
    out.require(reported <= radius, "the distance is within the radius");
    out.is_exactly(3, {is_over ? 1 : 0});
    require_of_a_triangle(out, [&](const Triangle& triangle, Verdict& trial) {
      const Vector point = triangle.closest(p);
      const Exact distance = length(p - point);
      trial.is_near(1, point, error_of(triangle, distance));
      trial.is_in_box(1, {triangle.a, triangle.b, triangle.c});
      trial.is_near(2, {distance}, guaranteed_error * distance);
    });
  }

  Ask ask_;
  GroundOptions options_;
  std::vector<Triangle> triangles_;
};

}  // namespace sameside::test
