// What a Polygon keeps, reports and chooses.
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

// A square with a square hole, both counter-clockwise.
const std::vector<double> frame_x{0, 6, 6, 0, 2, 4, 4, 2}, frame_y{0, 0, 6, 6, 2, 2, 4, 4};
const std::vector<std::int32_t> frame_offsets{0, 4, 8};

Location location_of(double x, double y, const Polygon& polygon) {
  Location where{};
  EXPECT_TRUE(locate(point(x, y), polygon, std::span(&where, 1)).ok());
  return where;
}

void expect_empty(const Polygon& polygon) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.Move): a moved-from polygon is promised to be empty.
  EXPECT_EQ(polygon.vertex_count(), 0U);
  EXPECT_EQ(polygon.ring_count(), 0U);
  EXPECT_EQ(polygon.memory_bytes(), 0U);
  EXPECT_EQ(polygon.index_kind(), IndexKind::none);
  EXPECT_EQ(location_of(0, 0, polygon), Location::outside);
  EXPECT_EQ(*count(point(0.0F, 0.0F), polygon, {.invert = true}), 1U);
}

TEST(Polygon, ReportsHowItWasBuilt) {
  for (IndexKind index : {IndexKind::none, IndexKind::coarse, IndexKind::fine}) {
    const Result<Polygon> polygon = Polygon::build(
        points(frame_x, frame_y), frame_offsets, {.fill_rule = FillRule::non_zero, .index = index});
    ASSERT_TRUE(polygon.ok());
    EXPECT_EQ(polygon->vertex_count(), 8U);
    EXPECT_EQ(polygon->ring_count(), 2U);
    EXPECT_EQ(polygon->fill_rule(), FillRule::non_zero);
    EXPECT_EQ(polygon->index_kind(), index);
    EXPECT_GE(polygon->memory_bytes(), 8 * 2 * sizeof(double));
    EXPECT_EQ(location_of(3, 3, *polygon), Location::inside);
  }
}

TEST(Polygon, KeepsItsOwnCopyOfTheInput) {
  std::vector<double> x = frame_x;
  std::vector<std::int32_t> offsets = frame_offsets;
  const Polygon polygon = *Polygon::build(points(x, frame_y), offsets);
  std::ranges::fill(x, not_a_number);
  std::ranges::fill(offsets, -1);
  EXPECT_EQ(location_of(1, 3, polygon), Location::inside);
  EXPECT_EQ(location_of(2, 3, polygon), Location::boundary);
  EXPECT_EQ(location_of(3, 3, polygon), Location::outside);
}

TEST(Polygon, IsEmptyByDefaultAndAfterAMove) {
  expect_empty(Polygon());
  Polygon first = *Polygon::build(points(frame_x, frame_y), frame_offsets);
  Polygon second(std::move(first));
  Polygon third = *Polygon::build(point(9.0, 9.0));
  third = std::move(second);
  // NOLINTBEGIN(bugprone-use-after-move): that state is promised.
  expect_empty(first);
  expect_empty(second);
  // NOLINTEND(bugprone-use-after-move)
  EXPECT_EQ(location_of(1, 3, third), Location::inside);
}

template <class Integer>
void expect_frame(const std::vector<Integer>& offsets) {
  const std::vector<double> diagonal{1, 2, 3};
  const Truths truths{{Location::inside, true}, {Location::boundary, false}, {}};
  for (Path path : paths) {
    EXPECT_TRUE(answers_all({rings(points(frame_x, frame_y), offsets), path}, each_form(),
                            points(diagonal, diagonal), truths));
  }
}

TEST(Polygon, TakesOffsetsOfAnyTypeFromAnyStart) {
  expect_frame<std::int32_t>({100, 104, 108});
  expect_frame<std::uint32_t>({UINT32_MAX - 8, UINT32_MAX - 4, UINT32_MAX});
  expect_frame<std::int64_t>({INT64_MAX - 8, INT64_MAX - 4, INT64_MAX});
  expect_frame<std::uint64_t>({0, 0, 4, 8, 8});
}

Polygon brazil(const BuildOptions& options) {
  const Outline outline = bundled_outline("brazil");
  return *Polygon::build(points(outline.vertices.x(), outline.vertices.y()), options);
}

TEST(Polygon, SpendsMoreOnItsIndexAsMorePointsAreExpected) {
  EXPECT_EQ(brazil({.expected_points = 1}).index_kind(), IndexKind::none);
  EXPECT_EQ(brazil({.expected_points = 5000}).index_kind(), IndexKind::coarse);
  EXPECT_EQ(brazil({}).index_kind(), IndexKind::fine);
  EXPECT_EQ(brazil({.expected_points = 1, .index = IndexKind::fine}).index_kind(), IndexKind::fine);
  EXPECT_LT(brazil({.index = IndexKind::none}).memory_bytes(),
            brazil({.index = IndexKind::coarse}).memory_bytes());
  EXPECT_LT(brazil({.index = IndexKind::coarse}).memory_bytes(), brazil({}).memory_bytes());
}

TEST(Polygon, TakesAtMost48BytesAVertexAnd64KiBForARealOutline) {
  for (const char* name : {"brazil", "switzerland", "south_africa"}) {
    const Outline outline = bundled_outline(name);
    const Polygon polygon =
        *Polygon::build(points(outline.vertices.x(), outline.vertices.y()), outline.ring_offsets);
    EXPECT_EQ(polygon.index_kind(), IndexKind::fine);
    EXPECT_LE(polygon.memory_bytes(), 48 * polygon.vertex_count() + 65536) << name;
  }
}

}  // namespace
}  // namespace sameside::test
