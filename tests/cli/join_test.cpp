#include <algorithm>
#include <random>
#include <utility>
#include <vector>

#include "command_fixture.hpp"

namespace sameside::cli {
namespace {

/// Feature i has the members `members[i]`, and is the unit square from x = 2 i.
std::string squares(const std::vector<std::string>& members) {
  std::ostringstream json;
  json << R"({"type":"FeatureCollection","features":[)";
  for (std::size_t i = 0; i < members.size(); ++i) {
    json << (i == 0 ? "" : ",") << R"({"type":"Feature",)" << members[i]
         << R"(,"geometry":{"type":"Polygon","coordinates":[[[)" << 2 * i << ",0],[" << 2 * i + 1
         << ",0],[" << 2 * i + 1 << ",1],[" << 2 * i << ",1]]]}}";
  }
  return json.str() + "]}";
}

TEST_F(Command, JoinNumbersFeaturesAndMatchesACollectionOnce) {
  write("z.wkt",
        "POINT (1 1)\nPOLYGON EMPTY\n"
        "GEOMETRYCOLLECTION (POLYGON ((0 0, 4 0, 0 4)), POLYGON EMPTY, POLYGON ((0 0, 5 0, 0 5)))\n"
        "POLYGON ((0 0, 9 0, 0 9))");
  write("p.csv", "x,y\n1,1\n8,8\n,1\n9,0\nnan,1");
  const Outcome first = run("sameside join z.wkt p.csv");
  EXPECT_EQ(first.status, 0);
  EXPECT_EQ(first.out, "x,y,polygon\n1,1,2\n8,8,\n,1,\n9,0,3\nnan,1,\n");
  EXPECT_NE(first.err.find("skipped 1 geometry"), std::string::npos);
  EXPECT_NE(first.err.find("and so an empty polygon (first on line 4)"), std::string::npos);
  EXPECT_EQ(run("sameside join z.wkt p.csv --all").out,
            "x,y,polygon\n1,1,2\n1,1,3\n8,8,\n,1,\n9,0,3\nnan,1,\n");
  for (const std::string flags : {"--count", "--count --all"}) {
    const Outcome counts = run("sameside join z.wkt p.csv " + flags);
    EXPECT_EQ(counts.out, "polygon,count\n0,0\n1,0\n2,1\n3,2\n");
    EXPECT_NE(counts.err.find("no part in the counts"), std::string::npos);
  }
}

TEST_F(Command, JoinWritesEveryKindOfPropertyAsASafeCell) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("Ada")", "Ada"},
      {"null", ""},
      {"-1.50", "-1.50"},
      {"12345678901234567890", "12345678901234567890"},
      {"false", "false"},
      {R"("007")", "007"},
      {R"("-99")", "-99"},
      {R"("a,b")", R"("a,b")"},
      {R"("5\" pipe\\")", R"("5"" pipe\")"},
      {R"("two\nlines")", "\"two\nlines\""},
      {R"(" padded")", R"(" padded")"},
      {R"("Do\u00f1a \u6771\ud83d\ude00")", "Doña 東😀"},
      {R"("\ud83d \u0000 C:\users")", "\uFFFD \uFFFD C:\\users"},
      {"\"S\xE3o\"", "S\xE3o"},
      {R"([1, {"a": null, "b": []}])", R"("[1,{""a"":null,""b"":[]}]")"},
      {R"("=1+1")", "'=1+1"},
      {R"("\u003d1,2")", R"("'=1,2")"},
      {R"("+A1")", "'+A1"},
      {R"("-1+2")", "'-1+2"},
      {R"("-inf")", "'-inf"},
      {R"("@A1")", "'@A1"},
      {R"("\t=A1")", "\"'\t=A1\""},
      {R"("a;=A1")", R"("a;=A1")"}};
  std::vector<std::string> members{R"("properties":null)"};
  std::string points = "x,y\n0,0\n";
  std::string rows = "x,y,polygon\n0,0,\n";
  std::string counts = "polygon,count\n,1\n";
  for (const auto& [json, cell] : cases) {
    const std::string row = std::to_string(2 * members.size()) + ",0";
    members.push_back(R"("properties":{"n\u0061me":)" + json + "}");
    points += row + "\n";
    rows.append(row).append(",").append(cell).append("\n");
    counts += cell + ",1\n";
  }
  write("z.json", squares(members));
  write("p.csv", points);
  const Outcome outcome = run("sameside join z.json p.csv --id name");
  EXPECT_EQ(outcome.out, rows);
  EXPECT_EQ(outcome.err,
            "sameside: warning: z.json: 2 features have no value for 'name', and so an empty "
            "polygon (first at index 0)\n");
  EXPECT_EQ(run("sameside join z.json p.csv --id NAME --count").out, counts);
}

TEST_F(Command, JoinTakesOwnIdsOnlyWhenNoPropertyIsNamedId) {
  write("own.json", squares({R"("id":"a","properties":{"ID":1})", R"("id":7)"}));
  write("both.json", squares({R"("id":"a","properties":{"id":"b"})", R"("id":7)"}));
  write("p.csv", "x,y\n0,0\n2,0\n");
  EXPECT_EQ(run("sameside join own.json p.csv --id id").out, "x,y,polygon\n0,0,a\n2,0,7\n");
  EXPECT_EQ(run("sameside join own.json p.csv --id ID").out, "x,y,polygon\n0,0,1\n2,0,\n");
  EXPECT_EQ(run("sameside join both.json p.csv --id id").out, "x,y,polygon\n0,0,b\n2,0,\n");
}

TEST_F(Command, JoinListsTheNamesWhenAPropertyIsUnknown) {
  write("z.json", squares({R"("id":1,"properties":{"ab":1})", R"("properties":{"AB":null})"}));
  write("p.csv", "x,y\n0,0\n");
  for (const std::string name : {"nmae", "Ab", "''"}) {
    expect_failure("sameside join z.json p.csv --id " + name, 2, "the names are 'AB', 'ab', 'id'");
  }
  expect_failure("sameside join square.wkt p.csv --id name", 2, "the file has no properties");
  expect_failure("sameside join z.json p.csv --id", 2, "--id");
}

TEST_F(Command, JoinKeepsTheFormOfThePointsFile) {
  write("p.csv", "\xEF\xBB\xBFx,y,Polygon\r\n1,1,\"a,b\"");
  const Outcome outcome = run("sameside join square.wkt p.csv");
  EXPECT_EQ(outcome.out, "\xEF\xBB\xBFx,y,Polygon,polygon\r\n1,1,\"a,b\",0\r\n");
  EXPECT_NE(outcome.err.find("already named polygon"), std::string::npos);
  EXPECT_EQ(run("sameside join square.wkt p.csv --count").out,
            "\xEF\xBB\xBFpolygon,count\r\n0,1\r\n");
}

TEST_F(Command, JoinTakesEmptyFilesAndWritesNothingForBadOnes) {
  write("none.json", squares({}));
  write("p.csv", "x,y\n1,1\n");
  write("header.csv", "x,y");
  write("bad.csv", "x,y\n1,1\none,1\n");
  EXPECT_EQ(run("sameside join none.json p.csv --id name --all").out, "x,y,polygon\n1,1,\n");
  EXPECT_EQ(run("sameside join square.wkt header.csv --count").out, "polygon,count\n0,0\n");
  expect_failure("sameside join square.wkt bad.csv --count", 1, "bad.csv:3: x is 'one'");
}

TEST_F(Command, JoinAgreesWithArithmeticOnOverlapsForAnyNumberOfThreads) {
  // Triangle i holds the points with x, y >= 0 and x + y <= 10 (i + 1).
  constexpr int triangles = 12;
  std::ostringstream shapes;
  for (int i = 1; i <= triangles; ++i) {
    shapes << "POLYGON ((0 0, " << 10 * i << " 0, 0 " << 10 * i << "))\n";
  }
  write("z.wkt", shapes.str());

  std::mt19937 random(1);
  std::string points = "note,x,y\n";
  std::string first = "note,x,y,polygon\n";
  std::string all = first;
  std::vector<int> counts(triangles);
  for (int n = 0; n < 50'000; ++n) {
    const int x = static_cast<int>(random() % 90);
    const int y = static_cast<int>(random() % 90);
    const std::string row =
        std::string(40, 'n') + "," + std::to_string(x) + "," + std::to_string(y);
    const int lowest = std::max(x + y - 1, 0) / 10;
    points += row + "\n";
    first += row + "," + (lowest < triangles ? std::to_string(lowest) : "") + "\n";
    if (lowest >= triangles) all += row + ",\n";
    for (int i = lowest; i < triangles; ++i) {
      all += row + "," + std::to_string(i) + "\n";
      ++counts[i];
    }
  }
  write("p.csv", points);
  std::string table = "polygon,count\n";
  for (int i = 0; i < triangles; ++i) {
    table += std::to_string(i) + "," + std::to_string(counts[i]) + "\n";
  }
  for (const std::string threads : {"1", "7"}) {
    const std::string command = "sameside join z.wkt p.csv --threads " + threads;
    // EXPECT_EQ would print megabytes.
    EXPECT_TRUE(run(command).out == first) << threads;
    EXPECT_TRUE(run(command + " --all").out == all) << threads;
    EXPECT_EQ(run(command + " --count").out, table);
  }
}

}  // namespace
}  // namespace sameside::cli
