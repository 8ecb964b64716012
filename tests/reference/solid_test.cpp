// The references for solids against GMP, on lattices where most rays meet edges and vertices. The
// oracle works on the whole numbers, and the reference on those times a power of two.
#include "reference/solid.hpp"

#include <array>
#include <cmath>
#include <optional>

#include "oracle/exact_vector.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_solids.hpp"

namespace sameside::test {
namespace {

using Corners = std::array<Vector, 3>;

Vector exact_of(V3 v) { return {v.x, v.y, v.z}; }

Exact squared_distance(const Vector& p, const Corners& t) {
  const Vector normal = outer(t[1] - t[0], t[2] - t[0]);
  Exact least = squared(p - t[0]);
  bool is_over = !is_zero(normal);
  for (std::size_t k = 0; k < 3; ++k) {
    const Vector edge = t[(k + 1) % 3] - t[k], arm = p - t[k];
    is_over = is_over && inner(outer(edge, arm), normal) >= 0;
    if (is_zero(edge)) continue;
    const Exact share = std::clamp<Exact>(inner(arm, edge) / squared(edge), 0, 1);
    least = std::min(least, squared(arm - edge * share));
  }
  const Exact height = inner(p - t[0], normal);
  return is_over ? Exact(height * height / squared(normal)) : least;
}

/// A ray first meets a triangle at its start, on the plane, at a corner or on an edge's line.
std::optional<Exact> first_hit(const Vector& origin, const Vector& way, const Corners& t,
                               const Exact& from) {
  std::vector<Exact> times{from};
  const auto add_plane = [&](const Vector& on, const Vector& normal) {
    if (inner(way, normal) != 0)
      times.emplace_back(inner(on - origin, normal) / inner(way, normal));
  };
  add_plane(t[0], outer(t[1] - t[0], t[2] - t[0]));
  for (std::size_t k = 0; k < 3; ++k) {
    const Vector edge = t[(k + 1) % 3] - t[k];
    add_plane(t[k], way);
    add_plane(t[k], outer(edge, outer(way, edge)));
  }
  std::ranges::sort(times);
  for (const Exact& time : times) {
    if (time >= from && squared_distance(origin + way * time, t) == 0) return time;
  }
  return std::nullopt;
}

struct SolidTruth {
  SolidTruth(const std::vector<reference::FaceTriangle>& mesh, V3 p, V3 way, double from) {
    // This ray starts where the half-open rule puts the point, and meets no edge of a small
    // lattice.
    const Vector shifted = exact_of(p) + exact_of({0x1p-20, 0x1p-40, 0x1p-60});
    const Vector slanted{Exact(1, 1009), Exact(1, 1000003), 1};
    for (const reference::FaceTriangle& triangle : mesh) {
      const Corners t{exact_of(triangle.a), exact_of(triangle.b), exact_of(triangle.c)};
      if (const Exact own = squared_distance(exact_of(p), t); face < 0 || own < square) {
        square = own;
        face = triangle.face;
      }
      is_filled ^= first_hit(shifted, slanted, t, 0).has_value();
      const std::optional<Exact> own = first_hit(exact_of(p), exact_of(way), t, from);
      if (own && (!hit || *own < *hit)) hit = own;
    }
  }

  Exact square;
  std::int32_t face = -1;
  bool is_filled = false;
  std::optional<Exact> hit;
};

std::vector<reference::FaceTriangle> triangles_of(const Mesh& mesh) {
  std::vector<std::vector<V3>> faces(mesh.size());
  for (std::size_t face = 0; face < mesh.size(); ++face) {
    for (auto i = mesh.plan.ring_offsets[face]; i < mesh.plan.ring_offsets[face + 1]; ++i)
      faces[face].push_back({mesh.plan.vertices.x()[i], mesh.plan.vertices.y()[i], mesh.z[i]});
  }
  return reference::fans_of(faces);
}

void expect_truth(const SolidTruth& truth, reference::Triangles mesh, V3 p, V3 way, double from,
                  double scale) {
  const reference::Membership found = reference::membership(p, mesh);
  EXPECT_EQ(found.is_filled, truth.is_filled);
  EXPECT_EQ(found.is_on_edge, truth.square == 0);
  const reference::ClosestFace closest = reference::closest_point<double>(p, mesh);
  EXPECT_EQ(closest.face, truth.face);
  EXPECT_NEAR(closest.distance / scale, root(truth.square).get_d(), 1e-11 + 0x1p-1073 / scale);
  EXPECT_EQ(reference::within_distance(p, mesh, scale), truth.is_filled || truth.square <= 1);
  const math::Contact<V3> contact = reference::raycast(p, way, {from, infinity}, mesh).contact;
  ASSERT_EQ(contact.hit, truth.hit.has_value());
  EXPECT_NEAR(contact.hit ? contact.t : 0, truth.hit.value_or(0).get_d(), 1e-10);
  const bool is_blocked = truth.hit.value_or(2) <= 1;
  EXPECT_EQ(reference::raycast(p, way, {from, 1}, mesh).contact.hit, is_blocked);
  EXPECT_EQ(reference::line_of_sight(p + way * from, p + way, mesh), !is_blocked);
}

TEST(SolidReference, IsExactOnLatticesAtEveryMagnitude) {
  Random random = seeded_random();
  const auto on_lattice = [&](int low, int high) {
    return V3{random.integer(low, high) / 2.0, random.integer(low, high) / 2.0,
              random.integer(low, high) / 2.0};
  };
  for (int round = 0; round < 6; ++round) {
    const Mesh mesh = round == 0 ? lattice_cubes(2, Precision::binary64, random)
                                 : lattice_tetrahedra(5, 2, Precision::binary64, random);
    for (int i = 0; i < 60; ++i) {
      const V3 p = on_lattice(-1, 5), way = on_lattice(-2, 2);
      const double from = random.integer(0, 1) / 2.0;
      const SolidTruth truth(triangles_of(mesh), p, way, from);
      for (const int exponent : {0, -1072, 1020, random.integer(-1072, 1020)}) {
        const double scale = std::ldexp(1, exponent);
        SCOPED_TRACE(testing::Message() << round << ", point " << i << ", 2^" << exponent);
        expect_truth(truth, triangles_of(transformed(mesh, scale, 0)), p * scale, way * scale, from,
                     scale);
      }
    }
  }
}

TEST(BoxReference, IsExactForTheRotationThatAQuaternionStandsFor) {
  Random random = seeded_random();
  const auto whole = [&](int low, int high) {
    return V3{1.0 * random.integer(low, high), 1.0 * random.integer(low, high),
              1.0 * random.integer(low, high)};
  };
  for (int i = 0; i < 2000; ++i) {
    const V3 p = whole(-2, 2), half = whole(0, 3), axis = whole(-1, 1);
    const double w = random.integer(1, 2), scale = std::ldexp(1, random.integer(-1074, 1020));
    const Vector back = exact_of(axis * -1.0), turn = outer(back, exact_of(p));
    const Vector local =
        exact_of(p) + (turn * w + outer(back, turn)) * (2 / (squared(back) + w * w));
    bool is_closed = true, is_half_open = true;
    for (std::size_t k = 0; k < 3; ++k) {
      is_closed = is_closed && abs(local[k]) <= exact_of(half)[k];
      is_half_open = is_half_open && local[k] != exact_of(half)[k];
    }
    const std::array box{math::OrientedBox::of({}, half * scale, {axis.x, axis.y, axis.z, w})};
    ASSERT_EQ(reference::find_all(p * scale, box, BoundaryRule::closed).size(), is_closed);
    ASSERT_EQ(reference::find_all(p * scale, box, BoundaryRule::half_open).size(),
              is_closed && is_half_open);
  }
}

}  // namespace
}  // namespace sameside::test
