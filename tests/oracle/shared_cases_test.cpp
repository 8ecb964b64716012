// Answers that others worked out, from the folder that SAMESIDE_SHARED names.
#include <simdjson.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "oracle/rational.hpp"
#include "oracle/shared_folder.hpp"

namespace sameside::test {
namespace {

using SharedCases = SharedFolderTest;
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

}  // namespace
}  // namespace sameside::test
