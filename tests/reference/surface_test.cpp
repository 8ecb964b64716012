// Shapes on the surfaces against oracles that share nothing with them: rationals in a projection,
// and GeographicLib.
#include <GeographicLib/Geodesic.hpp>
#include <algorithm>
#include <cmath>

#include "oracle/exact_vector.hpp"
#include "sameside/sameside.hpp"
#include "support/globe_layers.hpp"
#include "support/hard_batches.hpp"

namespace sameside::test {
namespace {

Location planar_location(const Vector& p, const std::vector<Vector>& ring) {
  bool is_inside = false;
  for (std::size_t k = 0; k < ring.size(); ++k) {
    const Vector &a = ring[k], &b = ring[(k + 1) % ring.size()];
    const Exact area = doubled_area(a, b, p);
    if (area == 0 && inner(a - p, b - p) <= 0) return Location::boundary;
    is_inside ^= (a[1] > p[1]) != (b[1] > p[1]) && (area > 0) == (b[1] > a[1]);
  }
  return is_inside ? Location::inside : Location::outside;
}

/// `project` gives a point of a plane in which the edges are straight, or nothing for a point far
/// from the ring.
template <class Project>
void expect_planar_answers(const Outline& outline, Surface surface, Project project,
                           Random& random) {
  const Layer layer("", Precision::binary64, {outline});
  const Polygon polygon = *layer.merged({.surface = surface});
  std::vector<Vector> ring;
  ring.reserve(outline.vertices.size());
  for (std::size_t k = 0; k < outline.vertices.size(); ++k)
    ring.push_back(project({outline.vertices.x()[k], outline.vertices.y()[k]}));
  for (int i = 0; i < 300; ++i) {
    const V2 p = globe_point(layer, Precision::binary64, random);
    if (!std::isfinite(p.x) || !(std::abs(p.y) <= 90)) continue;
    Location where[1];
    ASSERT_TRUE(locate(point(p.x, p.y), polygon, where));
    const Vector flat = project(p);
    ASSERT_EQ(where[0], flat.empty() ? Location::outside : planar_location(flat, ring))
        << describe(Row{{p.x, p.y}});
  }
}

TEST(LonLatOracle, AgreesAcrossTheSeam) {
  Random random = seeded_random();
  const auto east_of_greenwich = [](V2 p) {
    const double rest = std::fmod(p.x, 360);
    return Vector{Exact(rest) + (rest < 0 ? 360 : 0), p.y};
  };
  for (int round = 0; round < 20; ++round) {
    std::vector<double> ring;
    for (int k = 0; k < 7; ++k) {
      const double x = round % 2 == 0 ? random.integer(171, 190) + 0.5 : random.between(100, 260);
      ring.insert(ring.end(),
                  {x > 180 && round % 3 != 0 ? x - 360 : x, 8.0 * random.integer(-9, 9)});
    }
    expect_planar_answers(outline_of({ring}), Surface::lonlat, east_of_greenwich, random);
  }
}

// From the centre of the sphere, great circles project to lines on the plane that touches it at an
// axis.
TEST(SphereOracle, AgreesRoundThePolesAndAcrossTheSeam) {
  Random random = seeded_random();
  for (int round = 0; round < 30; ++round) {
    const auto project = [axis = round % 3](V2 p) {
      const V3 v = math::unit_vector({math::wrapped_longitude(p.x), p.y});
      EXPECT_NEAR(v.z, std::sin(p.y / math::degrees_per_radian), 1e-15);
      const Exact height = axis == 0 ? v.z : axis == 1 ? -v.z : -v.x;
      return height > 0 ? Vector{(axis == 2 ? v.z : v.x) / height, v.y / height} : Vector{};
    };
    std::vector<double> ring;
    for (int k = 0; k < 5; ++k) {
      const double latitude = round % 2 == 0
                                  ? 10 * random.integer(4, 8) + 0.25 * k
                                  : 90 - std::ldexp(random.between(1, 2), random.integer(-20, 4));
      if (round % 3 == 2) {
        ring.insert(ring.end(), {random.between(130, 230), random.between(-50, 50)});
      } else {
        ring.insert(ring.end(),
                    {round % 2 == 0 ? 45.0 * random.integer(-4, 4) : random.between(-180, 180),
                     round % 3 == 0 ? latitude : -latitude});
      }
    }
    expect_planar_answers(outline_of({ring}), Surface::sphere, project, random);
  }
}

/// The least geodesic distance to an edge, by sampling it ever more finely.
double geodesic_metres(V2 p, V2 a, V2 b, Surface surface) {
  const GeographicLib::Geodesic ball(1, 0);
  double length = 0, azimuth = 0, unused = 0;
  ball.Inverse(a.y, a.x, b.y, b.x, length, azimuth, unused);
  double best = 0, least = infinity;
  for (int level = 0; level < 15; ++level) {
    const double middle = level == 0 ? 0.5 : best;
    for (int k = -8; k <= 8; ++k) {
      const double share = std::clamp(middle + k * std::ldexp(1, -4 - 3 * level), 0.0, 1.0);
      V2 q = a + (b - a) * share;
      if (surface == Surface::sphere) ball.Direct(a.y, a.x, azimuth, length * share, q.y, q.x);
      double metres = 0;
      GeographicLib::Geodesic::WGS84().Inverse(p.y, p.x, q.y, q.x, metres);
      if (metres < least) std::tie(best, least) = std::pair(share, metres);
    }
  }
  return least;
}

TEST(GeodesicOracle, MetresKeepTheirBounds) {
  Random random = seeded_random();
  for (int i = 0; i < 1200; ++i) {
    const Surface surface = globe_surfaces[i % 2];
    const auto near = [&](V2 p, int most) {
      p = p + V2{random.between(-1, 1), random.between(-1, 1)} *
                  std::ldexp(1, random.integer(-18, most));
      return V2{p.x, std::clamp(p.y, -89.99, 89.99)};
    };
    const V2 a{random.between(-180, 180), random.between(-89.9, 89.9)}, b = near(a, 6);
    const V2 p =
        i % 5 == 0 ? near({a.x + 180, -a.y}, 7) : near(a + (b - a) * random.between(0, 1), 7);
    const std::array x{a.x, b.x}, y{a.y, b.y};
    double metres[1], east[1], north[1], to_point = 0;
    ASSERT_TRUE(closest_point(point(p.x, p.y), *Polygon::build(points(x, y), {.surface = surface}),
                              {mutable_points(east, north, 1), metres}));
    GeographicLib::Geodesic::WGS84().Inverse(p.y, p.x, north[0], east[0], to_point);
    const double truth = geodesic_metres(p, a, b, surface),
                 bound = truth * (truth <= 1e6 ? 1e-4 : 5e-3) + 1e-6;
    ASSERT_NEAR(metres[0], truth, bound) << i << describe(Row{{p.x, p.y}, {a.x, a.y}, {b.x, b.y}});
    ASSERT_NEAR(to_point, truth, bound) << i;
  }
}

}  // namespace
}  // namespace sameside::test
