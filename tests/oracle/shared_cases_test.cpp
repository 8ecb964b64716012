// Answers that others worked out, from the folder that SAMESIDE_SHARED names.
#include <simdjson.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "oracle/rational.hpp"
#include "oracle/shared_folder.hpp"
#include "sameside/intersection.hpp"
#include "support/hard_rings.hpp"

namespace sameside::test {
namespace {

using Json = simdjson::dom::element;

class SharedCases : public SharedFolderTest {
 protected:
  void for_each_case(const std::string& name, const std::function<void(Json)>& check) const {
    std::ifstream file(folder + "/cases/" + name);
    simdjson::dom::parser parser;
    int case_count = 0;
    for (std::string line; std::getline(file, line); ++case_count) {
      SCOPED_TRACE(line);
      check(parser.parse(line));
    }
    EXPECT_GT(case_count, 0);
  }

  /// Given the two shapes as WKT, `relate` gives the first row of their DE-9IM matrix: is any point
  /// of a in the interior, boundary, exterior of b?
  void expect_jts_suite(const std::string& file,
                        std::string (*relate)(const char* a, const char* b, Precision)) const {
    pugi::xml_document document;
    ASSERT_TRUE(document.load_file((folder + "/outside/" + file).c_str()));
    const pugi::xpath_node_set cases = document.select_nodes("/run/case");
    EXPECT_FALSE(cases.empty());
    for (const pugi::xpath_node& found : cases) {
      const pugi::xml_node entry = found.node();
      SCOPED_TRACE(entry.child_value("desc"));
      const std::string matrix =
          entry.select_node("test/op[@name='relate']/@arg3").attribute().value();
      for (Precision precision : precisions) {
        EXPECT_EQ(relate(entry.child_value("a"), entry.child_value("b"), precision),
                  matrix.substr(0, 3));
      }
    }
  }
};
SAMESIDE_ON_EVERY_ISA(SharedCases);

/// The coordinates of a POINT, MULTIPOINT or LINESTRING.
Cloud wkt_points(std::string text, Precision precision) {
  text.erase(0, text.find('('));
  std::ranges::replace_if(
      text, [](char c) { return c == '(' || c == ')' || c == ','; }, ' ');
  std::istringstream numbers(text);
  Cloud cloud(precision);
  for (double x = 0, y = 0; numbers >> x >> y;) cloud.add(x, y);
  return cloud;
}

/// Checks every path against the oracle, whose locations it returns to be checked in turn.
std::vector<Location> agreed_locations(const Scene& scene) {
  const Truths truths = rational_truths(scene).at(FillRule::even_odd);
  for (Path path : paths) {
    EXPECT_TRUE(answers_all({scene.outline, path}, every_query(), scene.points.view(), truths));
  }
  std::vector<Location> locations(truths.size());
  std::ranges::transform(truths, locations.begin(), &Truth::location);
  return locations;
}

TEST_P(SharedCases, InputsThatBrokeOtherLibraries) {
  for_each_case("locate.jsonl", [](Json entry) {
    Scene scene{wkt_outline(std::string_view(entry["wkt"])), Cloud()};
    for (Json pair : simdjson::dom::array(entry["points"])) {
      scene.points.add(double(pair.at(0)), double(pair.at(1)));
    }
    std::vector<Location> expected;
    for (Json code : simdjson::dom::array(entry["expect"])) {
      expected.push_back(static_cast<Location>(std::int64_t(code)));
    }
    EXPECT_EQ(agreed_locations(scene), expected);
  });
}

TEST_P(SharedCases, JtsPointAreaSuite) {
  expect_jts_suite(
      "jts_relate_point_area.xml", [](const char* a, const char* b, Precision precision) {
        const std::vector<Location> locations =
            agreed_locations({wkt_outline(b, precision), wkt_points(a, precision)});
        std::string row;
        for (Location part : {Location::inside, Location::boundary, Location::outside}) {
          row += std::ranges::count(locations, part) > 0 ? '0' : 'F';
        }
        return row;
      });
}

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
  EXPECT_EQ(measure_rings(outline_of({coordinates}).rings())[0][ring_output::convex][0] == 1,
            bool(expect));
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

TEST_P(SharedCases, KernelInputsThatBrokeOtherLibraries) {
  const std::map<std::string_view, void (*)(Json, Json)> checks{
      {"side", check_side},
      {"in_triangle", check_triangle},
      {"is_convex", check_convex},
      {"segment_intersect", check_segments},
      {"line_intersect", check_lines},
      {"ray_segment", check_ray}};
  for_each_case("kernels.jsonl", [&](Json entry) {
    checks.at(std::string_view(entry["op"]))(entry["input"], entry["expect"]);
  });
}

std::string relate(const Cloud& points, const Cloud& line) {
  const Tuple first = line[0], last = line[line.size() - 1];
  std::string row = "FFF";
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Tuple p = points[i];
    bool on_line = false;
    for (std::size_t k = 1; k < line.size(); ++k) {
      const Tuple a = line[k - 1], b = line[k];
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

TEST_P(SharedCases, JtsPointLineSuite) {
  expect_jts_suite("jts_relate_point_line.xml",
                   [](const char* a, const char* b, Precision precision) {
                     return relate(wkt_points(a, precision), wkt_points(b, precision));
                   });
}

}  // namespace
}  // namespace sameside::test
