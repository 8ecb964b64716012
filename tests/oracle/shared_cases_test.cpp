// Answers that others worked out, from the folder that SAMESIDE_SHARED names.
#include <simdjson.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <pugixml.hpp>
#include <sstream>
#include <string>

#include "oracle/rational.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

class SharedCases : public IsaTest {
 protected:
  void SetUp() override {
    IsaTest::SetUp();
    const char* shared = std::getenv("SAMESIDE_SHARED");
    if (shared == nullptr) GTEST_SKIP() << "SAMESIDE_SHARED is not set";
    folder = shared;
  }

  std::string folder;
};
SAMESIDE_ON_EVERY_ISA(SharedCases);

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
  std::ifstream file(folder + "/cases/locate.jsonl");
  simdjson::dom::parser parser;
  int case_count = 0;
  for (std::string line; std::getline(file, line); ++case_count) {
    const simdjson::dom::element entry = parser.parse(line);
    Scene scene{wkt_outline(std::string_view(entry["wkt"])), Cloud()};
    for (simdjson::dom::element pair : simdjson::dom::array(entry["points"])) {
      scene.points.add(double(pair.at(0)), double(pair.at(1)));
    }
    std::vector<Location> expected;
    for (simdjson::dom::element code : simdjson::dom::array(entry["expect"])) {
      expected.push_back(static_cast<Location>(std::int64_t(code)));
    }
    EXPECT_EQ(agreed_locations(scene), expected) << std::string_view(entry["fault"]);
  }
  EXPECT_GT(case_count, 0);
}

/// The coordinates of a POINT or MULTIPOINT.
Cloud wkt_points(std::string text, Precision precision) {
  text.erase(0, text.find('('));
  std::ranges::replace_if(
      text, [](char c) { return c == '(' || c == ')' || c == ','; }, ' ');
  std::istringstream numbers(text);
  Cloud cloud(precision);
  for (double x = 0, y = 0; numbers >> x >> y;) cloud.add(x, y);
  return cloud;
}

TEST_P(SharedCases, JtsPointAreaSuite) {
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file((folder + "/outside/jts_relate_point_area.xml").c_str()));
  const pugi::xpath_node_set cases = document.select_nodes("/run/case");
  EXPECT_FALSE(cases.empty());
  for (const pugi::xpath_node& found : cases) {
    const pugi::xml_node entry = found.node();
    SCOPED_TRACE(entry.child_value("desc"));
    const std::string matrix =
        entry.select_node("test/op[@name='relate']/@arg3").attribute().value();
    for (Precision precision : precisions) {
      const std::vector<Location> locations =
          agreed_locations({wkt_outline(entry.child_value("b"), precision),
                            wkt_points(entry.child_value("a"), precision)});
      // The first row of a DE-9IM matrix: is any point in the interior, boundary, exterior?
      std::string row;
      for (Location part : {Location::inside, Location::boundary, Location::outside}) {
        row += std::ranges::count(locations, part) > 0 ? '0' : 'F';
      }
      EXPECT_EQ(row, matrix.substr(0, 3));
    }
  }
}

}  // namespace
}  // namespace sameside::test
