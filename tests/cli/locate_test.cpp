#include <algorithm>
#include <array>
#include <random>
#include <vector>

#include "command_fixture.hpp"

namespace sameside::cli {
namespace {

/// Enough rows for several blocks, and more than a pipe holds.
std::string many_rows() {
  std::string rows;
  for (int i = 0; i < 300'000; ++i) rows += "1.25,2.5\n";
  return rows;
}

TEST_F(Command, LocatesCitiesInARealOutlineWithAHole) {
  write("p.csv", "city,x,y\nPretoria,28.19,-25.75\nMokhotlong,29.07,-29.29\nParis,2.35,48.86\n");
  const Outcome outcome = run("sameside locate '" SAMESIDE_DATA_DIR "/south_africa.wkt' p.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out,
            "city,x,y,location\nPretoria,28.19,-25.75,inside\nMokhotlong,29.07,-29.29,outside\n"
            "Paris,2.35,48.86,outside\n");
}

TEST_F(Command, LocatesInASolidFromObjAndBothKindsOfStl) {
  const std::array<std::array<float, 3>, 4> corners{{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}}};
  std::string text = "SOLID vertex\r\n",
              binary = "solid" + std::string(75, ' ') + '\4' + std::string(3, '\0');
  for (std::size_t left_out = 0; left_out < 4; ++left_out) {
    text += "facet normal 0 0 0\r\nouter loop\r\n";
    binary += std::string(12, '\0');
    for (std::size_t k = 1; k < 4; ++k) {
      const std::array<float, 3>& corner = corners[(left_out + k) % 4];
      text += "vertex";
      for (const float number : corner) text += " " + std::to_string(number);
      text += "\r\n";
      binary.append(reinterpret_cast<const char*>(corner.data()), sizeof(corner));
    }
    text += "endloop\r\nendfacet\r\n";
    binary += std::string(2, '\0');
  }
  const std::string open = "v 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 4\nf 1 2 3\nf 1 2 4\nf 1 3 4\n";
  write("a.stl", text), write("b.stl", binary), write("c.obj", open + "f 2 3 4\n"),
      write("open.obj", open);
  write("p.csv", "Z (m);x;y\n0,5;1;1\n0;1;1\n-2;1;1\n;1;1\n");
  for (const std::string mesh : {"a.stl", "b.stl", "c.obj"}) {
    EXPECT_EQ(run("sameside locate --solid " + mesh + " p.csv | cut -d';' -f4").out,
              "location\ninside\nboundary\noutside\n\n");
  }
  EXPECT_EQ(
      run("printf '1 1 -2\\n1 1 -3\\n' | sameside distance --solid c.obj --keep inside --within 2")
          .out,
      "1 1 -2 2\n");
  expect_failure("sameside locate --solid open.obj p.csv", 1,
                 "the edge from (4, 0, 0) to (0, 4, 0)");
  expect_failure("head -c 200 b.stl > cut.stl; sameside locate --solid cut.stl p.csv", 1,
                 "cut short");
  expect_failure("printf 'x,y\\n1,1\\n' | sameside locate --solid c.obj", 2, "--z");
}

TEST_F(Command, PlacesPointsInSpaceOnTheGroundOfAMesh) {
  write("floor.obj", "v 0 7 0\nv 4 7 0\nv 0 7 4\nf 1 2 3\n");
  write("p.csv", "x,y,z\n1,7,1\n1,1,7\n");
  EXPECT_EQ(run("sameside locate floor.obj p.csv").out,
            "x,y,z,location\n1,7,1,inside\n1,1,7,outside\n");
  EXPECT_EQ(run("sameside locate floor.obj p.csv --x x --y y --keep inside").out,
            "x,y,z,location\n1,1,7,inside\n");
}

TEST_F(Command, TellsNeighbouringDoublesApartOnAPipe) {
  EXPECT_EQ(run("printf 'x,y\\n3.9999999999999996,1\\n4,1\\n4.000000000000001,1\\n' | "
                "sameside locate square.wkt /dev/stdin")
                .out,
            "x,y,location\n3.9999999999999996,1,inside\n4,1,boundary\n"
            "4.000000000000001,1,outside\n");
}

TEST_F(Command, RowsPassThroughByteForByte) {
  write("p.csv", "\xEF\xBB\xBFnote, Y,\"x\"\r\n\"a\n\"\"b\"\",\",1.0, 01 \r\n\r\n\xE9,9,9");
  EXPECT_EQ(run("sameside locate square.wkt p.csv").out,
            "\xEF\xBB\xBFnote, Y,\"x\",location\r\n\"a\n\"\"b\"\",\",1.0, 01 ,inside\r\n"
            "\xE9,9,9,outside\r\n");
}

TEST_F(Command, AHeaderAloneGivesAHeader) {
  write("p.csv", "x,y");
  EXPECT_EQ(run("sameside locate square.wkt p.csv").out, "x,y,location\n");
}

TEST_F(Command, OverlappingMembersOfACollectionDoNotCancel) {
  write("zone.json", R"({"type": "GeometryCollection", "geometries": [
    {"type": "Polygon", "coordinates": [[[0, 0], [4, 0], [4, 4], [0, 4]]]},
    {"type": "Polygon", "coordinates": []},
    {"type": "Polygon", "coordinates": [[[2, 2], [6, 2], [6, 6], [2, 6]]]}]})");
  write("p.csv", "x,y\n3,3\n4,3\n4,2\n5,5\n5,1\n");
  EXPECT_EQ(run("sameside locate zone.json p.csv").out,
            "x,y,location\n3,3,inside\n4,3,inside\n4,2,boundary\n5,5,inside\n5,1,outside\n");
}

TEST_F(Command, ManyFeaturesGiveTheStrongestLocationOnAnyNumberOfThreads) {
  constexpr int size = 200;
  constexpr std::array names{"outside", "boundary", "inside"};
  std::mt19937 random(1);
  const auto between = [&](int low, int high) {
    return std::uniform_int_distribution(low, high)(random);
  };

  std::vector<int> strongest(size * size);
  std::ostringstream diamonds;
  for (int i = 0; i < 501; ++i) {
    const int radius = between(1, 9);
    const int cx = between(radius, size - 1 - radius);
    const int cy = between(radius, size - 1 - radius);
    diamonds << "POLYGON ((" << cx - radius << ' ' << cy << ',' << cx << ' ' << cy - radius << ','
             << cx + radius << ' ' << cy << ',' << cx << ' ' << cy + radius << "))\n";
    for (int x = cx - radius; x <= cx + radius; ++x) {
      for (int y = cy - radius; y <= cy + radius; ++y) {
        const int depth = radius - std::abs(x - cx) - std::abs(y - cy);
        strongest[x * size + y] = std::max(strongest[x * size + y], std::clamp(depth + 1, 0, 2));
      }
    }
  }
  write("diamonds.wkt", diamonds.str());

  std::string points = "note,x,y\n";
  std::string expected = "note,x,y,location\n";
  for (int i = 0; i < 150'000; ++i) {
    const int x = between(0, size - 1);
    const int y = between(0, size - 1);
    const std::string row = "\"two\nlines\"," + std::to_string(x) + "," + std::to_string(y);
    points += row + "\n";
    expected += row + "," + names.at(strongest[x * size + y]) + "\n";
  }
  write("p.csv", points);
  for (const std::string threads : {"", "--threads 1", "--threads 7"}) {
    // EXPECT_EQ would print megabytes.
    EXPECT_TRUE(run("sameside locate diamonds.wkt p.csv " + threads).out == expected) << threads;
  }
}

TEST_F(Command, CountsWhatItCannotLocateInWarnings) {
  write("mixed.wkt", "POINT (1 1)\nLINESTRING (0 0, 9 9)\nPOLYGON ((0 0, 4 0, 0 4))");
  write("p.csv", "x,y\n1,1\n,1\nNaN,1\n1, \n");
  const Outcome outcome = run("sameside locate mixed.wkt p.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "x,y,location\n1,1,inside\n,1,\nNaN,1,outside\n1, ,\n");
  EXPECT_EQ(outcome.err,
            "sameside: warning: mixed.wkt: skipped 2 geometries that are not polygons\n"
            "sameside: warning: p.csv: 2 rows have an empty coordinate, and so an empty location "
            "(first on line 3)\n"
            "sameside: warning: p.csv: 1 row has a NaN or infinite coordinate, which is outside "
            "(first on line 4)\n");
}

TEST_F(Command, WarnsOfNoPolygonsAndOfASecondLocationColumn) {
  write("empty.wkt", "POLYGON EMPTY");
  write("p.csv", "x,y,location\n1,1,home\n");
  const Outcome outcome = run("sameside locate empty.wkt p.csv");
  EXPECT_EQ(outcome.out, "x,y,location,location\n1,1,home,outside\n");
  EXPECT_NE(outcome.err.find("there are no polygons"), std::string::npos);
  EXPECT_NE(outcome.err.find("already named location"), std::string::npos);
}

TEST_F(Command, ALateBadRowLeavesNoOutputAndTheFirstIsReported) {
  write("p.csv", "x,y\n" + many_rows() + "one,2\n" + many_rows() + "two,2\n");
  expect_failure("sameside locate square.wkt p.csv --threads 8", 1, "p.csv:300002: x is 'one'");
}

TEST_F(Command, UnreadableFilesAreDataErrors) {
  write("p.csv", "x,y\n1,1\n");
  write("wide.csv", std::string("\xFF\xFEx\0,\0y", 7));
  write("binary", std::string("\1\3\0\0\0", 5));
  write("bad.json", "{\n\"type\": \"Polygon\",\n\"coordinates\": 7}");
  expect_failure("sameside locate missing.wkt p.csv", 1, "missing.wkt: cannot read: No such file");
  expect_failure("sameside locate square.wkt .", 1, "Is a directory");
  expect_failure("sameside locate square.wkt wide.csv", 1, "wide.csv: the UTF-16 text ends within");
  expect_failure("sameside locate square.wkt binary", 1, "NUL bytes");
  expect_failure("sameside locate bad.json p.csv", 1, "bad.json:3: expected an array of rings");
  expect_failure("sameside locate p.csv square.wkt", 1, "the polygons come first");
}

TEST_F(Command, ReportsAFailedWrite) {
  write("p.csv", "x,y\n" + many_rows());
  expect_failure("ulimit -f 8; sameside locate square.wkt p.csv >result", 1, "File too large");
  expect_failure("sameside info >&-", 1, "cannot write to standard output");
}

TEST_F(Command, AClosedPipeEndsQuietly) {
  write("p.csv", "x,y\n" + many_rows());
  const Outcome outcome = run("{ sameside locate square.wkt p.csv; echo $? >&2; } | head -n 1");
  EXPECT_EQ(outcome.out, "x,y,location\n");
  EXPECT_EQ(outcome.err, "0\n");
}

}  // namespace
}  // namespace sameside::cli
