// The fixture for tests that read the folder that SAMESIDE_SHARED names.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <pugixml.hpp>
#include <sstream>
#include <string>

#include "support/cloud.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {

class SharedFolderTest : public IsaTest {
 protected:
  void SetUp() override {
    IsaTest::SetUp();
    const char* shared = std::getenv("SAMESIDE_SHARED");
    if (shared == nullptr) GTEST_SKIP() << "SAMESIDE_SHARED is not set";
    folder = shared;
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

  std::string folder;
};

/// The coordinates of a POINT, MULTIPOINT or LINESTRING.
inline Cloud wkt_points(std::string text, Precision precision) {
  text.erase(0, text.find('('));
  std::ranges::replace_if(
      text, [](char c) { return c == '(' || c == ')' || c == ','; }, ' ');
  std::istringstream numbers(text);
  Cloud cloud(precision);
  for (double x = 0, y = 0; numbers >> x >> y;) cloud.add(x, y);
  return cloud;
}

}  // namespace sameside::test
