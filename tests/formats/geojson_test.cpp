#include <gtest/gtest.h>

#include <random>

#include "checks.hpp"
#include "formats/shapes.hpp"

namespace sameside::formats {
namespace {

using Indices = std::vector<std::uint32_t>;

const std::string triangle = R"({"type":"Polygon","coordinates":[[[1,2],[3,4],[5,-6]]]})";

std::string feature(const std::string& geometry, const std::string& properties = "null") {
  return R"({"properties":)" + properties + R"(,"geometry":)" + geometry + R"(,"type":"Feature"})";
}
std::string collection(const std::string& features) {
  return R"({"type":"FeatureCollection","features":[)" + features + "]}";
}
std::string polygon(const std::string& coordinates) {
  return R"({"type":"Polygon","coordinates":)" + coordinates + "}";
}

TEST(GeoJson, EverySpellingGivesTheSameTriangle) {
  for (
      const std::string& text : std::vector<std::string>{
          triangle,
          "\xEF\xBB\xBF\r\n" + triangle + "\r\n",
          R"({ "Coordinates" : [[[1.0, 2e0, 9], [3, 4, null], [5, -6, 9, 8]]], "TYPE": "polygon" })",
          R"({"type":"MultiPolygon","coordinates":[[],[[[1,2],[3,4],[5,-6]],[]]]})",
          R"({"type":"GeometryCollection","geometries":[)" + triangle + "]}",
          feature(triangle, R"({"type":"Point","geometry":[{}],"a":"\"}\\","b":NaN,"c":true})"),
          feature(triangle, "{\"name\":\"S\xE3o Paulo in Latin-1\"}"),
          collection(feature(triangle)),
      }) {
    std::vector<Shape> shapes = parse_geojson(text, "file");
    shapes.at(0).properties.clear();
    EXPECT_EQ(described(shapes), "(1 2,3 4,5 -6)") << text;
  }
}

TEST(GeoJson, ReadsIntegersWiderThan64Bits) {
  EXPECT_EQ(parse_geojson(polygon("[[[100000000000000000000000,0]]]"), "file")[0].x[0], 1e23);
}

TEST(GeoJson, KeepsPropertiesThatStrictJsonLacks) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("\u00e9\ud83d\ude00\n")", "é😀\n"},
      {R"("\ud83d-\ude00\u0000\ud83d")", "\uFFFD-\uFFFD\uFFFD\uFFFD"},
      {R"("C:\data\u12")", R"(C:\data\u12)"},
      {"\"S\xE3o\"", "S\xE3o"},
      {"-Infinity", "-Infinity"},
      {"1.50", "1.50"},
      {"[ NaN , { \"a b\" : \"\xE3\\n\" } , [ ] ] ", "[NaN,{\"a b\":\"\xE3\\n\"},[]]"}};
  for (const auto& [json, text] : cases) {
    const Shape shape = parse_geojson(feature("null", "{\"p\":" + json + "}"), "file").at(0);
    EXPECT_EQ(shape.properties.at(0).text, text);
  }
}

TEST(GeoJson, NullEmptyAndSkippedFeaturesKeepTheirIndex) {
  const std::vector<Shape> shapes =
      parse_geojson(collection(feature("null") + "," + feature(polygon("[]")) + "," +
                               feature(R"({"type":"Point","coordinates":[1,2]})") + "," +
                               feature(R"({"type":"GeometryCollection","geometries":[)" + triangle +
                                       "," + triangle + "]}")),
                    "file");
  ASSERT_EQ(described(shapes), "empty | empty | skipped | (1 2,3 4,5 -6)(1 2,3 4,5 -6)");
  EXPECT_EQ(shapes[2].skipped_geometries, 1U);
  EXPECT_EQ(shapes[3].member_starts, (Indices{0, 1}));
}

TEST(GeoJson, RefusesBadGeometryWithLineAndCause) {
  expect_refusals(parse_geojson,
                  {{collection("\n\n{}"), 3, "has no \"type\""},
                   {collection("\n7"), 2, "expected a GeoJSON object"},
                   {R"({"type":"Feature"})", 1, "has no \"geometry\""},
                   {R"({"type":"Topology"})", 1, "found '\"Topology\"'"},
                   {polygon("[],\n\"coordinates\":[]"), 2, "\"coordinates\" twice"},
                   {polygon("[\n[1,2]]"), 2, "expected a position"},
                   {polygon("[[[[1,2],[3,4]]]]"), 1, "expected a finite number, found '['"},
                   {polygon("[[[1,2],\r\n[3]]]"), 2, "this has 1"},
                   {polygon("[[[1,\n\"two\"]]]"), 2, "expected a finite number"},
                   {polygon("[[[1e999,2]]]"), 1, "expected a finite number"}});
}

TEST(GeoJson, RefusesBadJsonWithLineAndCause) {
  expect_refusals(parse_geojson,
                  {{"[1, 2]", 1, "expected a JSON object"},
                   {polygon("[[[1,2]\n[3,4]]]\n"), 2, "invalid JSON"},
                   {polygon("[[[1,2],\n]]\n"), 2, "expected a value, found ']'"},
                   {polygon("[[[1,\n2.2.2]]]"), 2, "found '2.2.2'"},
                   {feature(triangle, "{\n\"a\" 1}\n"), 2, "invalid JSON"},
                   {feature(triangle, "{\n\"a\":\"open}\n"), 2, "string is not closed"},
                   {"{\"type\":\"Polygon\",\n\"coordinates\":[[[1,", 2, "cut short"},
                   {"{\"features\":[\n" + triangle + "\n", 2, "cut short"},
                   {"{\"unread\":\n[1 2]," + triangle.substr(1), 2, "invalid JSON"},
                   {triangle + "\n}", 2, "expected a JSON object"},
                   {polygon(repeated("[", 100'000)), 1, "nested more than 128 deep"}});
}

TEST(GeoJson, RefusesEveryTruncation) {
  const std::string text = collection(feature(triangle, R"({"a":{"b":"}"}})"));
  for (std::size_t size = 0; size < text.size(); ++size) {
    EXPECT_THROW(parse_geojson(text.substr(0, size), "file"), ReadError) << size;
  }
}

TEST(GeoJson, DamagedTextIsRefusedOrGivesAWellFormedShape) {
  constexpr std::string_view marks = "{}[],:\"\\ 1";
  std::mt19937 random(1);
  int refused = 0;
  for (int i = 0; i < 3000; ++i) {
    std::string text = collection(feature(triangle, R"({"a":["b",{}]})"));
    for (int edit = 0; edit <= i % 3; ++edit) {
      text[random() % text.size()] = marks[random() % marks.size()];
    }
    SCOPED_TRACE(text);
    refused += refuses_or_gives_whole_shapes([&] { return parse_geojson(text, "file"); });
  }
  EXPECT_GT(refused, 2000);
}

}  // namespace
}  // namespace sameside::formats
