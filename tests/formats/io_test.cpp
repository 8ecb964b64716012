#include "sameside/io.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <fstream>

#include "sample_bytes.hpp"

namespace sameside::io {
namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;
using Indices = std::vector<std::int32_t>;

constexpr Buffer zones{
    "wkt;name;kind\n"
    "POINT (1 1);well;water\n"
    "POLYGON ((0 0, 4 0, 4 4, 0 4));park;land\n"
    "GEOMETRYCOLLECTION (POLYGON ((5 0, 7 0, 5 9)), POLYGON ((8 0, 9 0, 9 4, 8 4)));lakes;water\n",
    "zones"};

template <class Span>
auto copied(Span span) {
  return std::vector(span.begin(), span.end());
}

/// For four points: in the park, in each lake, and in nothing.
template <class Answer, class Query>
std::vector<Answer> answers(const Query& query) {
  const std::vector<double> x{1, 5.5, 8.5, 20};
  const std::vector<double> y{1, 1, 1, 1};
  std::vector<Answer> out(x.size());
  EXPECT_TRUE(query(points(x, y), out));
  return out;
}

Indices found_in(const Result<PolygonSet>& set) {
  return answers<std::int32_t>(
      [&](const auto& batch, auto& out) { return set && find(batch, *set, out).ok(); });
}

std::vector<std::uint8_t> held_by(const Result<Polygon>& polygon) {
  return answers<std::uint8_t>(
      [&](const auto& batch, auto& out) { return polygon && contains(batch, *polygon, out).ok(); });
}

TEST(Io, PolygonsKeepTheIndicesOfTheirFeatures) {
  const ReadResult<Shapes> shapes = parse_shapes(zones);
  ASSERT_TRUE(shapes) << shapes.error().message();
  EXPECT_EQ(found_in(shapes->polygon_set()), (Indices{1, 2, 2, -1}));
  EXPECT_EQ(held_by(shapes->polygon()), (std::vector<std::uint8_t>{1, 1, 1, 0}));
  EXPECT_EQ(held_by(shapes->polygon_of(2)), (std::vector<std::uint8_t>{0, 1, 1, 0}));
  EXPECT_EQ(copied(shapes->property_names()), (Texts{"name", "kind"}));
  EXPECT_EQ(shapes->property(2, "name"), "lakes");
  ASSERT_EQ(shapes->warnings().size(), 2U);
  EXPECT_EQ(shapes->warnings()[0], "zones: skipped 1 geometry that is not a polygon");

  const ReadResult<Shapes> water = parse_shapes(zones, {.where = {{"kind", "water"}}});
  ASSERT_TRUE(water);
  EXPECT_EQ(found_in(water->polygon_set()), (Indices{-1, 2, 2, -1}));
  EXPECT_TRUE(water->is_picked(0));
  EXPECT_FALSE(water->is_picked(1));
}

TEST(Io, WhatIsMovedFromOrPastTheEndIsEmpty) {
  ReadResult<Shapes> result = parse_shapes(zones);
  Shapes shapes;
  shapes = std::move(*result);
  EXPECT_EQ(shapes.feature_count(), 3U);
  EXPECT_EQ(shapes.vertices(3).size(), 0U);
  EXPECT_EQ(shapes.ring_offsets(3).size(), 1U);
  EXPECT_EQ(shapes.property(3, "name"), "");
  EXPECT_EQ(shapes.polygon_of(3).error().code(), ErrorCode::invalid_argument);
  EXPECT_EQ(found_in(result->polygon_set()), (Indices{-1, -1, -1, -1}));
  EXPECT_EQ(found_in(parse_shapes({"[]"})->polygon_set()), (Indices{-1, -1, -1, -1}));
  EXPECT_EQ(held_by(parse_shapes({"[]"})->polygon()), (std::vector<std::uint8_t>{0, 0, 0, 0}));
  EXPECT_TRUE(Mesh().navmesh());
  EXPECT_EQ(Mesh().group_name(0), "");
}

TEST(Io, ErrorsHaveACodeAndNameFilePlaceAndCause) {
  const ReadError error = parse_shapes({"\nPOLYGON ((0 0, 1))", "a.wkt"}).error();
  EXPECT_EQ(error.code(), ReadErrorCode::bad_input);
  EXPECT_STREQ(error.message(), "a.wkt:2: expected a y coordinate, found ')'");
  EXPECT_STREQ(read_mesh("no/such.obj").error().message(),
               "no/such.obj: cannot read: No such file or directory");
  EXPECT_EQ(parse_shapes(zones, {.where = {{"sort", "land"}}}).error().code(),
            ReadErrorCode::unsuitable_option);
  EXPECT_EQ(parse_shapes(zones, {.where = {{"kind", "air"}}}).error().code(),
            ReadErrorCode::nothing_picked);
}

TEST(Io, AMeshGivesANavMeshWithItsFaces) {
  const ReadResult<Mesh> mesh = parse_mesh(
      {"v 0 3 0\nv 4 3 0\nv 4 3 4\nv 0 3 4\nv 9 3 0\ng hall\nf 1 2 3 4\ng porch\nf 2 3 5\n"});
  ASSERT_TRUE(mesh) << mesh.error().message();
  EXPECT_EQ(mesh->group_name(1), "porch");
  const Result<NavMesh> ground = mesh->navmesh();
  ASSERT_TRUE(ground);
  const std::vector<double> x{1, 5, 20};
  const std::vector<double> ones(x.size(), 1);
  Indices faces(x.size());
  ASSERT_TRUE(locate(points(x, ones, ones), *ground, {.face = faces}));
  EXPECT_EQ(faces, (Indices{0, 1, -1}));
}

TEST(Io, ReadsPointsWithOptionsAndWarnings) {
  constexpr Buffer table{"b;a\n1,5;2\n3;\nfour;5\n", "table"};
  const ReadResult<PointList> list =
      parse_points(table, {.x = "a", .y = "b", .skip_bad_rows = true});
  ASSERT_TRUE(list) << list.error().message();
  EXPECT_EQ(copied(list->y()), (std::vector{1.5, 3.0}));
  EXPECT_EQ(list->x()[0], 2);
  EXPECT_TRUE(std::isnan(list->x()[1]));
  ASSERT_EQ(list->warnings().size(), 2U);
  EXPECT_TRUE(list->warnings()[0].starts_with("table: 1 row skipped (first on line 4): "));
  EXPECT_EQ(list->warnings()[1], "table: 1 row with an empty coordinate (first on line 3)");

  EXPECT_EQ(parse_points(table, {.x = "a", .y = "b"}).error().code(), ReadErrorCode::bad_input);
  for (const PointOptions& options :
       {PointOptions{.x = "a", .y = "c"}, PointOptions{.delimiter = '"'},
        PointOptions{.decimal_mark = '7'}}) {
    EXPECT_EQ(parse_points(table, options).error().code(), ReadErrorCode::unsuitable_option);
  }
  EXPECT_EQ(PointList().points().size(), 0U);
}

class IoFiles : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directories(folder);
    const auto [shp, shx] = formats::shp_files({formats::shp_polygon(5, {0}, {0, 0, 4, 0, 0, 4})});
    write("Zones.v2.SHP", shp);
    write("Zones.v2.shx", shx);
    write("ZONES.V2.DBF", formats::dbf_file({{"name", 'C', 4}}, {" \xCE\xEC\xF1\xEA"}));
    write("Zones.v2.cpg", "1251");
    write("Zones.v2.prj", R"(PROJCS["a",GEOGCS["b"]])");
  }
  void TearDown() override { fs::remove_all(folder); }
  void write(const char* name, const std::string& bytes) const {
    std::ofstream(folder / name, std::ios::binary) << bytes;
  }

  fs::path folder = testing::UnitTest::GetInstance()->current_test_info()->name();
};

TEST_F(IoFiles, AnyNameOfAShapefileFindsAllItsParts) {
  for (const char* name :
       {"Zones.v2.SHP", "Zones.v2.shx", "ZONES.V2.DBF", "Zones.v2.prj", "Zones.v2", ""}) {
    const ReadResult<Shapes> shapes = read_shapes(folder / name);
    ASSERT_TRUE(shapes) << shapes.error().message();
    EXPECT_EQ(shapes->property(0, "name"), "Омск") << name;
    EXPECT_EQ(shapes->coordinate_system(), CoordinateSystem::projected);
  }
}

TEST_F(IoFiles, OnlyTheShpIsNeeded) {
  fs::remove(folder / "ZONES.V2.DBF");
  const ReadResult<Shapes> shapes = read_shapes(folder / "Zones.v2");
  ASSERT_TRUE(shapes);
  EXPECT_EQ(shapes->vertices(0).size(), 3U);
  EXPECT_EQ(shapes->warnings().size(), 1U);
  fs::remove(folder / "Zones.v2.SHP");
  EXPECT_TRUE(
      std::string(read_shapes(folder / "Zones.v2.shx").error().message()).ends_with("is missing"));
}

TEST_F(IoFiles, RefusesAFileOf4GiBUnread) {
  fs::resize_file(folder / "Zones.v2.SHP", std::uint64_t{1} << 32);
  EXPECT_TRUE(std::string(read_shapes(folder).error().message()).ends_with("smaller than 4 GiB"));
}

TEST(Io, ReadsOtherPeoplesFiles) {
  const char* const shared = std::getenv("SAMESIDE_SHARED");
  if (shared == nullptr) GTEST_SKIP() << "SAMESIDE_SHARED is not set";
  const fs::path folder = fs::path(shared) / "outside";
  for (const auto& [name, features] :
       std::vector<std::pair<const char*, std::size_t>>{{"taxi_zones", 263},
                                                        {"countries_110m.geojson", 177},
                                                        {"level_navmesh.obj", 552},
                                                        {"dungeon.obj", 10'133}}) {
    const ReadResult<Shapes> shapes = read_shapes(folder / name);
    ASSERT_TRUE(shapes) << shapes.error().message();
    EXPECT_EQ(shapes->feature_count(), features);
    EXPECT_EQ(copied(shapes->warnings()), Texts{});
  }

  // The Empire State Building, in State Plane feet.
  const std::vector<double> x{988'212};
  const std::vector<double> y{211'939};
  const Shapes taxi =
      *read_shapes(folder / "taxi_zones.shp", {.where = {{"borough", "manhattan"}}});
  Indices zone(1);
  ASSERT_TRUE(find(points(x, y), *taxi.polygon_set(), zone));
  EXPECT_EQ(taxi.property(static_cast<std::size_t>(zone[0]), "zone"), "Midtown South");
}

}  // namespace
}  // namespace sameside::io
