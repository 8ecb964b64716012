#include <gtest/gtest.h>

#include "checks.hpp"
#include "formats/shapes.hpp"

namespace sameside::formats {
namespace {

using Indices = std::vector<std::uint32_t>;

TEST(Wkt, EverySpellingGivesTheSameTriangle) {
  for (const char* text : {
           "POLYGON ((1 2, 3 4, 5 -6))",
           "polygon((1 2,3 4,5 -6))",
           "\xEF\xBB\xBF\r\n Polygon\t(\r\n( +1.0  2e0 ,\n3 4, 5 -6 ) ) ;\r\n",
           "POLYGON Z ((1 2 9, 3 4 9, 5 -6 9))",
           "POLYGONM((1 2 NaN, 3 4 9, 5 -6 9))",
           "POLYGON zm ((1 2 9 8, 3 4 9 8, 5 -6 9 8))",
           "POLYGON ((1 2 9, 3 4 9, 5 -6 9))",
           "SRID=4326;MULTIPOLYGON (EMPTY, ((1 2, 3 4, 5 -6), EMPTY))",
           "GEOMETRYCOLLECTION (POINT Z (7 7 7), GEOMETRYCOLLECTION (TRIANGLE ((1 2, 3 4, 5 -6))))",
       }) {
    EXPECT_EQ(described(parse_wkt(text, "file")), "(1 2,3 4,5 -6)") << text;
  }
}

TEST(Wkt, KeepsRingsAndCollectionMembersApart) {
  const Shape shape = parse_wkt(
      "GEOMETRYCOLLECTION (MULTIPOLYGON (((0 0, 1 1), (2 2)), ((3 3))), POLYGON ((4 4, 5 5)))",
      "file")[0];
  EXPECT_EQ(shape.ring_offsets, (Indices{0, 2, 3, 4, 6}));
  EXPECT_EQ(shape.member_starts, (Indices{0, 3}));
}

TEST(Wkt, EmptyAndSkippedGeometriesKeepTheirIndex) {
  const std::vector<Shape> shapes =
      parse_wkt("POLYGON Z EMPTY\nMULTIPOINT ((1 2), (3 4))\nPOLYGON ((1 2))\n", "file");
  ASSERT_EQ(described(shapes), "empty | skipped | (1 2)");
  EXPECT_EQ(shapes[1].skipped_geometries, 1U);
}

TEST(Wkt, RefusesBadTextWithLineAndCause) {
  expect_refusals(
      parse_wkt,
      {{"", 1, "found the end of the file"},
       {"POLYGON EMPTY\r\nPOLYGONE ((0 0))", 2, "found 'POLYGONE'"},
       {"POLYGON ((0 0,\r1 1)\n\n", 2, "expected ',' or ')', found the end"},
       {"POLYGON ((0 0, 1 1)))", 1, "found ')'"},
       {"POLYGON (0 0, 1 1)", 1, "expected '(' or EMPTY"},
       {"POLYGON ((0 0,\n1 0 1 1, 0 1))", 2, "has 4 numbers where this geometry has 2"},
       {"POLYGON Z ((0 0))", 1, "has 2 numbers where this geometry has 3"},
       {"POLYGON ((0,5 1,5))", 1, "expected a y coordinate"},
       {"POLYGON ((0 0,\n\nnan 1))", 3, "'nan' is not finite"},
       {"POLYGON ((0 1e999))", 1, "'1e999' is not finite"},
       {"CURVEPOLYGON (CIRCULARSTRING (0 0, 1 1, 0 0))", 1, "CURVEPOLYGON is not supported"},
       {"POINT (1 2\nPOLYGON ((0 0)))", 2, "expected ')', found 'POLYGON'"},
       {"POINT " + repeated("(", 100'000), 1, "expected ')'"},
       {repeated("GEOMETRYCOLLECTION (", 100'000), 1, "nested more than 128 deep"}});
}

}  // namespace
}  // namespace sameside::formats
