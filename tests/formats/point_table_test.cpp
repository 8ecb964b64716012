#include "formats/point_table.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <fstream>
#include <random>

#include "refusal.hpp"

namespace sameside::formats {
namespace {

PointRows read_whole(std::string_view text, std::string_view name) {
  const PointTable table({text, name});
  return table.read(table.blocks(SIZE_MAX).at(0));
}

TEST(PointTable, EverySpellingGivesTheSamePoints) {
  for (const char* text : {
           "x,y\n1,2\n-3.5,4\n",
           "x,y\r1,2\r-3.5,4",
           "\xEF\xBB\xBF\"X\",\"Y\"\r\n\"1\",\"2\"\r\n\"-3.5\",\"4\"\r\n",
           "\n y , x \n\n 2 ,\t+1\xC2\xA0\n  \n \" 4\" , -35e-1\n\n",
           "note,x,,y\n\"a,\"\"b\"\"\n7,7,7\",1,,2\n5\" pipe,-3.5,\"\",4\n",
       }) {
    SCOPED_TRACE(text);
    const PointColumns points = read_whole(text, "file").points;
    EXPECT_EQ(points.x, (std::vector<double>{1, -3.5}));
    EXPECT_EQ(points.y, (std::vector<double>{2, 4}));
  }
}

TEST(PointTable, AnEmptyCoordinateKeepsItsRow) {
  const PointRows read = read_whole("x,y\n,1\n2,\" \"\n,\nnan,3\n", "file");
  EXPECT_EQ(read.complete, (std::vector<bool>{false, false, false, true}));
  EXPECT_TRUE(std::isnan(read.points.x[0]));
  EXPECT_TRUE(std::isnan(read.points.y[1]));
}

TEST(PointTable, BlocksOfAnySizeGiveTheSameRows) {
  const std::vector<std::string> notes{"",     "a", "5\"", "\"\n1,2,3\r\n\"", "\"\"\"\n\"\"\"",
                                       "\",\""};
  const std::vector<std::string> line_ends{"\n", "\r\n", "\r", "\n\n"};
  std::mt19937 random(1);
  std::string text = "x,y,note\n";
  std::vector<std::string> rows;
  for (int i = 0; i < 200; ++i) {
    rows.push_back(std::to_string(i) + ",0," + notes[random() % notes.size()]);
    text += rows.back() + line_ends[random() % line_ends.size()];
  }

  const PointTable table({text, "file"});
  for (std::size_t bytes = 1; bytes < 80; ++bytes) {
    std::vector<std::string> found;
    const std::vector<std::string_view> blocks = table.blocks(bytes);
    for (const std::string_view block : blocks) {
      for (const std::string_view row : table.read(block).rows) found.emplace_back(row);
    }
    ASSERT_GT(blocks.size(), 10U);
    ASSERT_EQ(found, rows) << bytes;
  }
}

TEST(PointTable, RefusesBadTextWithLineAndCause) {
  expect_refusals(read_whole, {{"", 1, "the file is empty"},
                               {"1,2\n3,4\n", 1, "no column is named x in '1,2'"},
                               {"\nx,z\n1,2\n", 2, "no column is named y"},
                               {"x,y,X\n1,2,3\n", 1, "more than one column is named x"},
                               {"\"x\";\"y\"\n1,5;2,5\n", 1, "separated by ';'"},
                               {"x\ty\n1\t2\n", 1, "separated by tabs"},
                               {"{\"type\":\"Point\"}", 1, "points must be CSV"},
                               {"x,y\n1,5,2,5\n", 2, "has 2 cells, but the row '1,5,2,5' has 4"},
                               {"id,x,y,z\n1,2,3\n", 2, "has 4 cells"},
                               {"x,y\r\n1,2\r\n\"1,5\",2\r\n", 3, "use a decimal point"},
                               {"n,x,y\n\"a\nb\",1,2\nc,,N/A\n", 4, "y is 'N/A'"},
                               {"x,y,n\n1,2,\"a\n3,4,b\n", 2, "never closed"},
                               {"x,y,n\n1,2,\"a\n3,4,\"b\"\n", 2, "is followed by 'b'"}});
}

TEST(PointTable, ReadsAFile) {
  const std::string path = testing::TempDir() + std::to_string(std::random_device()()) + ".csv";
  std::ofstream(path) << "y,x\n";
  EXPECT_TRUE(read_points(path).x.empty());
  std::ofstream(path) << "y,x\n1,2\n3,4\n";
  EXPECT_EQ(read_points(path).x, (std::vector<double>{2, 4}));
  std::filesystem::remove(path);
  EXPECT_THROW(read_points(path), ReadError);
}

}  // namespace
}  // namespace sameside::formats
