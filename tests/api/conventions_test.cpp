// The examples of the kernel reference, called as a user would.
#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "sameside/sameside.hpp"

namespace sameside::test {
namespace {

struct Vector3 {
  double x = 7, y = 7, z = 7;

  bool operator==(const Vector3&) const = default;
};

class Conventions : public testing::Test {
 protected:
  std::array<Side, 1> sides{Side::invalid};
  std::array<Vector3, 1> out{};
  const MutablePoints2<double> out_xy = mutable_points(out, &Vector3::x, &Vector3::y);
  const MutablePoints3<double> out_xyz = mutable_points(out, &Vector3::x, &Vector3::y, &Vector3::z);
};

TEST_F(Conventions, LeftIsCounterClockwiseAndOne) {
  ASSERT_TRUE(side(point(0.0, 1.0), lines(point(0.0, 0.0), point(1.0, 0.0)), sides).ok());
  EXPECT_EQ(sides[0], Side::left);
  EXPECT_EQ(static_cast<int>(Side::left), 1);
}

TEST_F(Conventions, APositiveAngleIsCounterClockwise) {
  ASSERT_TRUE(rotate(point(1.0, 0.0), point(0.0, 0.0), degrees(90.0), out_xy).ok());
  EXPECT_EQ(out[0], (Vector3{0, 1}));
  ASSERT_TRUE(rotate(point(1.0, 0.0), point(0.0, 0.0), cos_sin(0.0, 2.0), out_xy).ok());
  EXPECT_EQ(out[0], (Vector3{0, 2}));
  ASSERT_TRUE(rotate(point(1.0, 0.0), point(0.0, 0.0), radians(1e-20), out_xy).ok());
  EXPECT_EQ(out[0], (Vector3{1, 1e-20}));
}

TEST_F(Conventions, LeftOfAPlaneIsWhereItsNormalPoints) {
  const auto origin = point(0.0, 0.0, 0.0), up = point(0.0, 0.0, 1.0);
  ASSERT_TRUE(side(up, triangles(origin, point(1.0, 0.0, 0.0), point(0.0, 1.0, 0.0)), sides).ok());
  EXPECT_EQ(sides[0], Side::left);
  ASSERT_TRUE(side(origin, planes(up, up), sides).ok());
  EXPECT_EQ(sides[0], Side::right);
}

TEST_F(Conventions, WithYUpNegativeXIsLeftWhenFacingZ) {
  const auto facing_z = lines(point(0.0, 0.0, 0.0).xz(), point(0.0, 0.0, 1.0).xz());
  ASSERT_TRUE(side(point(-1.0, 9.0, 0.0).xz(), facing_z, sides).ok());
  EXPECT_EQ(sides[0], Side::left);
}

TEST_F(Conventions, QuaternionsAreXyzwOfAnyLength) {
  ASSERT_TRUE(rotate(point(1.0, 0.0, 0.0), quaternion(0.0, 0.0, 1.0, 1.0), out_xyz).ok());
  EXPECT_EQ(out[0], (Vector3{0, 1, 0}));
}

TEST_F(Conventions, ATangentIsLeftAsSeenFromTheSource) {
  ASSERT_TRUE(
      tangent_points(point(0.0, -5.0), circles(point(0.0, 0.0), 3.0), {.left = out_xy}).ok());
  EXPECT_DOUBLE_EQ(out[0].x, -2.4);
  EXPECT_DOUBLE_EQ(out[0].y, -1.8);
}

TEST_F(Conventions, CapsulesStandAlongYByDefault) {
  const auto capsule = spheres(point(0.0, 1.0, 0.0), 3.0);
  ASSERT_TRUE(tangent_points(point(0.0, 9.0, -5.0), capsule, {.left = out_xyz}).ok());
  EXPECT_DOUBLE_EQ(out[0].x, -2.4);
  EXPECT_EQ(out[0].y, 1);
  EXPECT_DOUBLE_EQ(out[0].z, -1.8);
}

TEST_F(Conventions, SegmentsThatShareOnlyAnEndAreTouching) {
  std::array kind{SegmentRelation::invalid};
  ASSERT_TRUE(intersect_segments(segments(point(0.0, 0.0), point(1.0, 0.0)),
                                 segments(point(1.0, 0.0), point(2.0, 0.0)),
                                 {.kind = kind, .point = out_xy})
                  .ok());
  EXPECT_EQ(kind[0], SegmentRelation::touching);
  EXPECT_EQ(out[0], (Vector3{1, 0}));
}

TEST_F(Conventions, AnAffineMapIsGivenByRows) {
  ASSERT_TRUE(
      transform(point(1.0, 10.0), affine({1.0, 2.0, 300.0}, {4.0, 5.0, 600.0}), out_xy).ok());
  EXPECT_EQ(out[0], (Vector3{321, 654}));
  const auto map = affine({1.0, 2.0, 3.0, 4e3}, {5.0, 6.0, 7.0, 8e3}, {9.0, 0.0, 1.0, 2e3});
  ASSERT_TRUE(transform(point(1.0, 10.0, 100.0), map, out_xyz).ok());
  EXPECT_EQ(out[0], (Vector3{4321, 8765, 2109}));
}

TEST_F(Conventions, AHoveringPointIsInATriangleByDefault) {
  const auto floor = triangles(point(0.0, 0.0, 0.0), point(4.0, 0.0, 0.0), point(0.0, 4.0, 0.0));
  std::array where{Location::boundary};
  ASSERT_TRUE(in_triangle(point(1.0, 1.0, 1e300), floor, where).ok());
  EXPECT_EQ(where[0], Location::inside);
}

TEST_F(Conventions, HeadingsTurnInPlaceInAnArrayOfStructs) {
  struct Quat {
    float x, y, z, w;
  };
  std::vector<Quat> headings(20, Quat{0, 0, 0, 1});
  const auto view = mutable_quaternions(headings, &Quat::x, &Quat::y, &Quat::z, &Quat::w);
  ASSERT_TRUE(slerp(view, quaternion(0.0F, 1.0F, 0.0F, 0.0F), 1.0F / 3, view).ok());
  for (const Quat& heading : headings) {
    EXPECT_FLOAT_EQ(heading.y, 0.5F);
    EXPECT_FLOAT_EQ(heading.w * heading.w, 0.75F);
  }
}

}  // namespace
}  // namespace sameside::test
