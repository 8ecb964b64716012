// Answers that others worked out for the kernels, from the folder that SAMESIDE_SHARED names.
#include <simdjson.h>

#include <cmath>
#include <fstream>
#include <map>

#include "oracle/shared_folder.hpp"
#include "sameside/intersection.hpp"
#include "support/hard_rings.hpp"

namespace sameside::test {
namespace {

using Json = simdjson::dom::element;
using SharedKernelCases = SharedFolderTest;
SAMESIDE_ON_EVERY_ISA(SharedKernelCases);

Tuple tuple_of(Json numbers) {
  Tuple tuple;
  for (Json number : simdjson::dom::array(numbers)) tuple.push_back(double(number));
  return tuple;
}

Row row_of(Json input, std::initializer_list<const char*> keys) {
  Row row;
  for (const char* key : keys) row.push_back(tuple_of(input[key]));
  return row;
}

double distance(const Tuple& a, const Tuple& b) { return std::hypot(a[0] - b[0], a[1] - b[1]); }

/// Within e times `scale`, and a rounding each for the answer and the expectation.
void expect_within_bound(const Tuple& actual, const Tuple& expected, double scale) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_NEAR(actual[i], expected[i], 0x1p-40 * scale + 0x1p-52 * std::abs(expected[i]));
  }
}

void check_side(Json input, Json expect) {
  EXPECT_EQ(answer_of("side_of_line", row_of(input, {"p", "a", "b"}))[0][0], double(expect));
}

void check_triangle(Json input, Json expect) {
  const Row row = row_of(input, {"p", "a", "b", "c"});
  EXPECT_EQ(answer_of(row[0].size() == 2 ? "in_triangle_2d" : "in_triangle_3d", row)[0][0],
            double(expect));
}

void check_convex(Json input, Json expect) {
  Tuple coordinates;
  for (Json vertex : simdjson::dom::array(input["ring"])) {
    for (double value : tuple_of(vertex)) coordinates.push_back(value);
  }
  EXPECT_EQ(measure_rings(outline_of({coordinates}))[0][ring_output::convex][0] == 1, bool(expect));
}

void check_segments(Json input, Json expect) {
  const Row row = row_of(input, {"a", "b", "c", "d"});
  const Row answer = answer_of("intersect_segments", row);
  const auto kind = static_cast<SegmentRelation>(answer[0][0]);
  const bool is_collinear = bool(expect["collinear"]);
  EXPECT_EQ(answer_of("collinear", row)[0][0] == 1, is_collinear);
  if (std::string_view(expect["kind"]) == "none") {
    EXPECT_EQ(kind, SegmentRelation::none);
    return;
  }
  ASSERT_EQ(std::string_view(expect["kind"]), "point");
  EXPECT_EQ(kind, bool(expect["proper"]) ? SegmentRelation::crossing : SegmentRelation::touching);
  EXPECT_EQ(answer_of("overlap", row)[0][0] == 1, is_collinear);
  expect_within_bound(answer[1], tuple_of(expect["point"]),
                      std::max(distance(row[0], row[1]), distance(row[2], row[3])));
}

void check_lines(Json input, Json expect) {
  const std::map<std::string_view, LineRelation> kinds{{"point", LineRelation::point},
                                                       {"parallel", LineRelation::parallel},
                                                       {"coincident", LineRelation::coincident}};
  const Row row = row_of(input, {"a", "b", "c", "d"});
  const Row answer = answer_of("intersect_lines", row);
  const LineRelation kind = kinds.at(std::string_view(expect["kind"]));
  EXPECT_EQ(static_cast<LineRelation>(answer[0][0]), kind);
  if (kind != LineRelation::point) return;
  const Tuple point = tuple_of(expect["point"]);
  expect_within_bound(answer[1], point, distance(point, row[0]));
}

void check_ray(Json input, Json expect) {
  const Row row = row_of(input, {"origin", "dir", "a", "b"});
  const Row answer = answer_of("intersect_ray_segment", row);
  EXPECT_EQ(answer[0][0] == 1, bool(expect["hit"]));
  if (!bool(expect["hit"])) return;
  const Tuple point = tuple_of(expect["point"]);
  expect_within_bound(answer[1], {double(expect["t"])}, double(expect["t"]));
  expect_within_bound(answer[2], point, distance(point, row[0]));
}

TEST_P(SharedKernelCases, InputsThatBrokeOtherLibraries) {
  const std::map<std::string_view, void (*)(Json, Json)> checks{
      {"side", check_side},
      {"in_triangle", check_triangle},
      {"is_convex", check_convex},
      {"segment_intersect", check_segments},
      {"line_intersect", check_lines},
      {"ray_segment", check_ray}};
  std::ifstream file(folder + "/cases/kernels.jsonl");
  simdjson::dom::parser parser;
  int case_count = 0;
  for (std::string line; std::getline(file, line); ++case_count) {
    SCOPED_TRACE(line);
    const Json entry = parser.parse(line);
    checks.at(std::string_view(entry["op"]))(entry["input"], entry["expect"]);
  }
  EXPECT_GT(case_count, 0);
}

std::string relate(const Cloud& points, const Cloud& line) {
  const auto at = [](const Cloud& cloud, std::size_t i) {
    return Tuple{cloud.x()[i], cloud.y()[i]};
  };
  const Tuple first = at(line, 0), last = at(line, line.size() - 1);
  std::string row = "FFF";
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Tuple p = at(points, i);
    bool on_line = false;
    for (std::size_t k = 1; k < line.size(); ++k) {
      const Tuple a = at(line, k - 1), b = at(line, k);
      const bool on = answer_of("on_segment_2d", {p, a, b}, 0, line.precision())[0][0] == 1;
      EXPECT_EQ(answer_of("intersect_segments", {p, p, a, b}, 0, line.precision())[0][0] != 0, on);
      EXPECT_EQ(answer_of("closest_on_segment_2d", {p, a, b}, 0, line.precision())[2][0] == 0, on);
      on_line |= on;
    }
    // A closed line has no boundary.
    const bool is_end = first != last && (p == first || p == last);
    row[on_line ? (is_end ? 1 : 0) : 2] = '0';
  }
  return row;
}

TEST_P(SharedKernelCases, JtsPointLineSuite) {
  expect_jts_suite("jts_relate_point_line.xml",
                   [](const char* a, const char* b, Precision precision) {
                     return relate(wkt_points(a, precision), wkt_points(b, precision));
                   });
}

}  // namespace
}  // namespace sameside::test
