// `sameside index`, and saved shapes in place of POLYGONS.
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "command_fixture.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::cli {
namespace {

class Index : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    // The third feature has two members, and the last one's parts overlap.
    write("zones.json", R"([
{"type":"Feature","properties":{"name":"a \"b\"\\\n","size":1.50,"tags":[1, {}],"odd":NaN},
 "geometry":{"type":"Polygon","coordinates":[[[0,0],[4,0],[4,4],[0,4],[0,0]]]}},
{"type":"Feature","properties":{"name":"none"},"geometry":null},
{"type":"Feature","properties":{"name":"Zürich","size":2},
 "geometry":{"type":"GeometryCollection","geometries":[
  {"type":"Polygon","coordinates":[[[2,2],[6,2],[6,6]]]},
  {"type":"Polygon","coordinates":[[[8,0],[9,0],[9,1]]]}]}},
{"type":"Feature","properties":{"name":"Gen)"
                        "\xE8"
                        R"(ve","size":null},
 "geometry":{"type":"MultiPolygon","coordinates":[[[[0,7],[4,7],[0,11]]],[[[0,7],[3,7],[0,10]]]]}}
])");
    write("p.csv", "x,y\n1,1\n4,2\n3.5,2.5\n8.9,0.1\n0.5,7.5\n3.5,7.1\n7,7\n");
  }

  template <class Shape>
  void save(const std::string& name, const Result<Shape>& shape) const {
    write(name, {reinterpret_cast<const char*>(shape->bytes().data()), shape->bytes().size()});
  }

  /// Three polygons, of which the second is empty.
  void save_set(const std::string& metadata, BuildOptions options = {}) const {
    options.metadata = std::as_bytes(std::span(metadata));
    const std::vector<std::uint32_t> rings{0, 4, 7}, polygons{0, 1, 1, 2};
    save("set.ssi", PolygonSet::build(points(x_, y_), rings, polygons, options));
  }

  void expect_same(const std::string& command, const std::string& source,
                   const std::string& saved) const {
    SCOPED_TRACE(command + " " + saved);
    const Outcome wanted = run("sameside " + command + " " + source + " p.csv");
    const Outcome found = run("sameside " + command + " " + saved + " p.csv");
    EXPECT_EQ(wanted.status, 0) << wanted.err;
    EXPECT_EQ(found.status, 0) << found.err;
    EXPECT_EQ(found.out, wanted.out);
  }

  const std::vector<double> x_{0, 4, 4, 0, 2, 6, 6}, y_{0, 0, 4, 4, 2, 2, 6};
  const std::vector<std::string> commands_{
      "locate",       "locate --within 0.5",   "join --all",
      "join --count", "join --boundary open",  "join --within=-0.2",
      "distance",     "distance --keep inside"};
};

TEST_F(Index, EveryCommandAnswersAsFromTheSource) {
  ASSERT_EQ(run("sameside index zones.json -o zones.ssi").status, 0);
  for (const std::string& command : commands_) expect_same(command, "zones.json", "zones.ssi");
  for (const char* command : {"join --all --id name", "join --id size", "join --id tags",
                              "join --id odd", "join --count --where size=1.5 --where size=2",
                              "distance --where name=Zürich", "locate --fill non-zero"})
    expect_same(command, "zones.json", "zones.ssi");
}

TEST_F(Index, KeepsWhatWasPickedAndTheFillRule) {
  const std::string flags = " --fill non-zero --where size=2 --where size=";
  ASSERT_EQ(run("sameside index zones.json -o some.ssi" + flags).status, 0);
  for (const char* command : {"join --count", "join --id name", "locate"})
    expect_same(command, "zones.json" + flags, "some.ssi");
  expect_same("locate --fill even-odd", "zones.json --where size=2 --where size=", "some.ssi");
  expect_same("join --count --where size=2", "zones.json", "some.ssi");
}

TEST_F(Index, GivesTheSameBytesOnAnyThreadsAndFromItself) {
  EXPECT_EQ(run("sameside index zones.json --threads 1 -o a.ssi && "
                "sameside index zones.json --threads 3 -o - | cmp - a.ssi && "
                "sameside index a.ssi -o b.ssi && cmp a.ssi b.ssi")
                .status,
            0);
}

TEST_F(Index, SavesAFileWithNoPolygons) {
  write("empty.wkt", "POLYGON EMPTY");
  ASSERT_EQ(run("sameside index empty.wkt -o empty.ssi").status, 0);
  for (const std::string& command : commands_) expect_same(command, "empty.wkt", "empty.ssi");
}

TEST_F(Index, NumbersThePolygonsIfTheLastFeaturesAreEmpty) {
  write("few.wkt", "POLYGON ((0 0, 4 0, 0 4)) POLYGON EMPTY POLYGON EMPTY");
  EXPECT_EQ(
      run(R"(sameside index few.wkt -o - | grep -acF '{"feature_count":3,"feature":[0],')").out,
      "1\n");
}

TEST_F(Index, RefusesMisleadingNamesAndWarnsOfIdleFlags) {
  expect_failure("sameside index square.wkt -o keep.GeoJSON", 2, "may not end in .geojson");
  expect_failure("sameside index square.wkt -o table.csv", 2, "may not end in .csv");
  expect_failure("sameside join square.wkt p.csv -o out.ssi", 2, "may not end in .ssi");
  ASSERT_EQ(run("sameside index square.wkt -o square.ssi").status, 0);
  EXPECT_EQ(run("sameside locate square.ssi p.csv --up z 2>&1 | grep -c 'no effect'").out, "1\n");
}

TEST_F(Index, ShapesThatAProgramSavedWorkToo) {
  write("set.wkt", "POLYGON ((0 0, 4 0, 4 4, 0 4)) POLYGON EMPTY POLYGON ((2 2, 6 2, 6 6))");
  for (const bool is_bare : {false, true}) {
    const BuildOptions options{.index = is_bare ? IndexKind::none : IndexKind::fine,
                               .edge_tree = !is_bare};
    save("square.ssi", Polygon::build(points(x_, y_).slice(0, 4), options));
    save_set("", options);
    for (const std::string& command : commands_) {
      expect_same(command, "square.wkt", "square.ssi");
      expect_same(command, "set.wkt", "set.ssi");
    }
  }
}

TEST_F(Index, MetadataThatDoesNotFitMeansNoProperties) {
  save_set(R"({"python":{},"properties":[{"n":"a"},{"n":7}],"feature":[0,1,1],"feature_count":2})");
  EXPECT_EQ(run("sameside join set.ssi p.csv --id n --count").out, "polygon,count\na,3\n7,2\n");
  for (const char* metadata :
       {"", "\xFF", "[]", "{", R"({"feature":[0,1]})", R"({"feature":[2,1,0]})",
        R"({"feature":[0,1,3]})", R"({"feature":[-1,0,1]})", R"({"feature_count":"3"})",
        R"({"picked":[3]})", R"({"latin1":[3]})", R"({"properties":[{"n":1}]})"}) {
    SCOPED_TRACE(metadata);
    save_set(metadata);
    EXPECT_EQ(run("sameside join set.ssi p.csv --count").out, "polygon,count\n0,3\n1,0\n2,2\n");
    expect_failure("sameside join set.ssi p.csv --id n", 2, "set.ssi: no feature has the property");
  }
}

TEST_F(Index, AFileThatCannotServeIsNamed) {
  ASSERT_EQ(run("sameside index zones.json -o zones.ssi").status, 0);
  const auto altered_at = [](const std::string& offset) {
    return "cp zones.ssi bad.ssi; printf Z | dd of=bad.ssi bs=1 conv=notrunc 2>dd.log seek=" +
           offset + "; sameside join bad.ssi p.csv";
  };
  expect_failure(altered_at("8"), 1, "bad.ssi: a newer release of sameside saved this");
  expect_failure(altered_at("1000"), 1, "bad.ssi: the bytes are damaged");
  expect_failure("head -c 999 zones.ssi >cut.ssi; sameside locate cut.ssi p.csv", 1,
                 "cut.ssi: the bytes are cut short");
  expect_failure("cat zones.ssi | sameside locate /dev/stdin p.csv", 1, "not through a pipe");
  const std::vector<std::uint32_t> corners{0, 1, 2};
  save("mesh.ssi", NavMesh::build(points(x_, x_, y_), corners));
  expect_failure("sameside distance mesh.ssi p.csv", 1, "mesh.ssi: this is a saved NavMesh");
}

TEST_F(Index, AFailureLeavesTheOutputAsItWas) {
  write("old.ssi", "old");
  write("bad.wkt", "POLYGON ((0 0, 1");
  expect_failure("sameside index bad.wkt -o old.ssi", 1, "bad.wkt:1");
  EXPECT_EQ(run("cat old.ssi; ls -A | grep -c old").out, "old1\n");
  expect_failure("sameside index square.wkt -o square.wkt", 2, "square.wkt");
  expect_failure("sameside index square.wkt", 2, "--output is required");
}

}  // namespace
}  // namespace sameside::cli
