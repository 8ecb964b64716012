// The ring references against rationals. Convexity is judged by building the convex hull.
#include <algorithm>
#include <cmath>

#include "oracle/rational.hpp"
#include "oracle/verdict.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_points.hpp"
#include "support/hard_rings.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

using Ring = std::vector<Vector>;

Ring finite_vertices(const Outline& outline) {
  Ring ring;
  for (const Tuple& vertex : vertices_of(outline)) {
    if (std::isfinite(vertex[0]) && std::isfinite(vertex[1]))
      ring.push_back({vertex[0], vertex[1]});
  }
  return ring;
}

bool is_flat(const Ring& ring) {
  const auto [first, last] = std::ranges::minmax_element(ring);
  for (const Vector& vertex : ring) {
    if (doubled_area(*first, *last, vertex) != 0) return false;
  }
  return true;
}

/// Andrew's monotone chain: every point on the hull's edge, counter-clockwise from the least.
Ring hull_of(Ring points) {
  std::sort(points.begin(), points.end());
  points.erase(std::unique(points.begin(), points.end()), points.end());
  Ring hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Vector& p : points) {
      while (hull.size() >= start + 2 && doubled_area(hull.end()[-2], hull.back(), p) < 0) {
        hull.pop_back();
      }
      hull.push_back(p);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

bool goes_once_round_its_hull(Ring ring) {
  if (is_flat(ring)) return false;
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  if (ring.front() == ring.back()) ring.pop_back();
  const Ring hull = hull_of(ring);
  std::rotate(ring.begin(), std::ranges::min_element(ring), ring.end());
  if (ring == hull) return true;
  std::reverse(ring.begin() + 1, ring.end());
  return ring == hull;
}

void judge_bounds(const Ring& ring, Verdict& verdict) {
  Tuple low(2, infinity), high(2, -infinity);
  for (const Vector& vertex : ring) {
    for (std::size_t axis : {0, 1}) {
      low[axis] = std::min(low[axis], vertex[axis].get_d());
      high[axis] = std::max(high[axis], vertex[axis].get_d());
    }
  }
  verdict.require(verdict.given(ring_output::low) == low, "low is exact");
  verdict.require(verdict.given(ring_output::high) == high, "high is exact");
}

void judge_area(const Ring& ring, Verdict& verdict) {
  Exact area, sizes;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vector &tail = ring[i], &head = ring[(i + 1) % ring.size()];
    area += (tail[0] - head[0]) * (tail[1] + head[1]) / 2;
    const Vector a = tail - ring[0], b = head - ring[0];
    sizes += abs(a[0] * b[1]) + abs(a[1] * b[0]);
  }
  verdict.is_exactly(ring_output::winding, {sgn(area)});
  verdict.is_near(ring_output::area, {area}, (Exact(ring.size()) / 8 + 8) * unit_roundoff * sizes);
  const double given = verdict.given(ring_output::area)[0];
  verdict.require(
      (given > 0) - (given < 0) == sgn(area) || (given == 0 && abs(area) < verdict.least_normal()),
      "the sign is exact");
}

TEST(RingReference, MeasuresAgreeWithTheOracle) {
  Random random = seeded_random();
  std::size_t convex_count = 0;
  double bound_used = 0;
  for (Precision precision : precisions) {
    const Outline outline = hard_rings(1200, precision, random);
    const Rows answers = reference_measures(outline);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const Outline one = ring_of(outline, i);
      const Ring ring = finite_vertices(one);
      const bool is_finite = ring.size() == one.vertices.size();
      const bool convex = is_finite && goes_once_round_its_hull(ring);
      Verdict verdict(answers[i], precision);
      verdict.code_is(convex);
      judge_bounds(ring, verdict);
      if (is_finite) {
        judge_area(ring, verdict);
      } else {
        verdict.is_exactly(ring_output::winding, {static_cast<int>(Winding::invalid)});
        verdict.require(std::isnan(answers[i][ring_output::area][0]), "the area is NaN");
      }
      ASSERT_EQ(verdict.faults, "") << describe(vertices_of(one)) << "\n" << describe(answers[i]);
      convex_count += convex ? 1 : 0;
      bound_used = std::max(bound_used, verdict.bound_used[ring_output::area]);
    }
  }
  EXPECT_GT(convex_count, 400U);
  RecordProperty("bound_used_by_area", std::to_string(bound_used));
}

TEST(RingReference, InConvexAgreesWithTheOracleAndRefusesOtherRings) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    const Outline outline = hard_rings(300, precision, random);
    for (std::size_t i = 0; i < 300; ++i) {
      const Outline one = ring_of(outline, i);
      const Ring ring = finite_vertices(one);
      if (ring.size() != one.vertices.size()) continue;
      const Scene scene{one, hard_points(one, 40, precision, random)};
      const auto locations = locate_in_convex(scene.points, one.vertices);
      if (!is_flat(ring) && !goes_once_round_its_hull(ring)) {
        ASSERT_TRUE(fails_with(locations, ErrorCode::invalid_argument));
        continue;
      }
      ASSERT_TRUE(locations.ok()) << describe(vertices_of(one));
      ASSERT_TRUE(std::ranges::equal(*locations, rational_truths(scene).at(FillRule::even_odd), {},
                                     {}, &Truth::location))
          << describe(vertices_of(one));
    }
  }
}

}  // namespace
}  // namespace sameside::test
