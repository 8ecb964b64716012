// Telling formats apart, the text formats beyond plain WKT and GeoJSON, and picking features.
#include "formats/shape_file.hpp"

#include <gtest/gtest.h>

#include "checks.hpp"
#include "sample_bytes.hpp"

namespace sameside::formats {
namespace {

using Texts = std::vector<std::string>;

const std::string wkt = "POLYGON ((1 2, 3 4, 5 -6))";
const std::string quoted = '"' + wkt + '"';
const std::string hex_wkb = hex(wkb_triangle());
const std::string json = R"({"type":"Polygon","coordinates":[[[1,2],[3,4],[5,-6]]]})";
const std::string vertices = "v 1 0 2\nv 3 0 4\nv 5 0 -6\n";
const std::string triangle = "(1 2,3 4,5 -6)";

ShapeFile parse(std::string_view bytes, std::string_view name) {
  return parse_shape_file(bytes, name);
}

std::string read(std::string_view bytes, const ShapeOptions& options = {}) {
  try {
    return described(parse_shape_file(bytes, "file", options).shapes);
  } catch (const ReadError& error) {
    return error.what();
  }
}

/// `pattern` with `text` for each @.
std::string filled(std::string_view pattern, std::string_view text) {
  std::string result;
  for (const char& c : pattern) result += c == '@' ? text : std::string_view(&c, 1);
  return result;
}

void expect_in_every_encoding(const std::string& ascii, const std::string& wanted) {
  std::string little_endian;
  std::string big_endian;
  std::string crlf;
  for (const char c : ascii) {
    little_endian += {c, '\0'};
    big_endian += {'\0', c};
    if (c == '\n') crlf += '\r';
    crlf += c;
  }
  for (const std::string& bytes :
       {ascii, "\xEF\xBB\xBF" + crlf, "\xFF\xFE" + little_endian, big_endian}) {
    EXPECT_EQ(read(bytes), wanted) << ascii;
  }
}

TEST(ShapeFile, EveryFormatGivesTheSameTwoTriangles) {
  const std::string wanted = filled("@ | @", triangle);
  for (const std::string& text : Texts{
           filled("@\n@", wkt),
           filled("# zones\n@\n\nsrid=4326;@\n", wkt),
           filled("WKT\n@\n\"@\"\n", wkt),
           filled("@\n@\n", hex_wkb),
           filled("geom\n\\x@\n\\\\x@\n", hex(wkb_triangle(), "0123456789abcdef")),
           filled("0x@\n", hex_wkb) + wkt,
           filled("@\n\n@\n", json),
           filled("\x1E@\n\x1E@\n", json),
           filled("[@,\n@]", json),
           filled("// zones\n@\n@\n", json),
       }) {
    expect_in_every_encoding(text, wanted);
  }
  for (const std::string& text : Texts{
           vertices + "f 1 2 3\nf -3/1 -2//1 -1/1/1",
           "# made by hand\nmtllib a.mtl\nF 1 2 3 # early\n" + vertices +
               "usemtl b\n\tf 1 2 \\\n 3\n",
       }) {
    expect_in_every_encoding(text, filled("@ group=default | @ group=default", triangle));
  }
  EXPECT_EQ(read(wkb_triangle() + wkb_triangle()), wanted);
  const std::string record = shp_polygon(5, {0}, {1, 2, 3, 4, 5, -6});
  EXPECT_EQ(read(shp_files({record, record}).shp), wanted);
}

TEST(ShapeFile, EverySpellingOfARingGivesTheSameTriangle) {
  for (const std::string& text : Texts{
           "[[1,2],[3,4],[5,-6]]",
           "[[[1,2,7,8,9],[3,4],[5,-6]]]",
           R"([["1","2"],[" 3","4"],["5","-6.0"]])",
           R"({"Type":"zone","type":"Polygon","coordinates":[[[1,2],[3,4],[5,-6]]]})",
       }) {
    expect_in_every_encoding(text, triangle);
  }
  // A table of vertices takes its properties from each polygon's first row.
  expect_in_every_encoding("x,y\n1,2\n3,4\n5,-6\n", filled("@ x=1 y=2", triangle));
  expect_in_every_encoding("id;seq;Lat;Lon\na;2;4;3\na;1;2;1\na;3;-6;5\n",
                           filled("@ id=a seq=2 Lat=4 Lon=3", triangle));
}

TEST(ShapeFile, ATableOfVerticesIsCutIntoItsRings) {
  const auto offsets = [](const std::string& text) {
    return parse(text, "file").shapes.at(0).ring_offsets;
  };
  const std::string rows =
      "A,0,0,0,0\nA,0,0,4,0\nA,0,0,4,4\nA,1,0,10,10\nA,1,0,14,10\nA,1,0,14,14\n";
  using Offsets = decltype(Shape::ring_offsets);
  for (const char* names : {"part,ring", "ring,part", "vertex_part,vertex_part_ring"})
    EXPECT_EQ(offsets(filled("id,@,x,y\n", names) + rows), (Offsets{0, 3, 6})) << names;
  const std::string closed = "x,y\n0,0\n4,0\n4,4\n0,0\n";
  EXPECT_EQ(offsets(closed + "9,0\n9,4\n7,4\n9,0\n"), (Offsets{0, 4, 8}));
  EXPECT_EQ(offsets(closed + "-9,0\n-9,4\n-7,4\n"), (Offsets{0, 7}));
}

TEST(ShapeFile, EverySpellingOfATableGivesTheSameFeatures) {
  const std::string wanted = filled("empty name=a | @ name=b", triangle);
  for (const std::string& text : Texts{
           filled("name,WKT\na,\nb,@\n", quoted),
           filled("name,outline\na,NULL\nb,@", wkt),
           filled("Polygon (WKT),name\n\"\",a\n@,b\n", wkt),
           filled("name\tzone\na\t\\N\nb\t@\n", hex_wkb),
           filled("zone;name\nPOLYGON EMPTY;a\nSRID=4326;@;b\n", wkt),
           filled("sep=|\nname|zone\na|\nb|@\n", wkt),
           filled("Zones of 2024,\n,\nzone,name\n,a\n,\n\n@,b,,\n", quoted),
           filled("Zones; all, in full\n name , zone \n a , \n \"b\" , @ \n", quoted),
           "name,zone\na,\nb,\"POLYGON (\n(1 2,\n3 4, 5 -6))\"\n",
       }) {
    expect_in_every_encoding(text, wanted);
  }
  EXPECT_EQ(read(filled("@\t\"5\"\" (pipe)\"\n", wkt)), triangle + " column2=5\" (pipe)");
  EXPECT_EQ(read(filled("7,@\n", quoted)), triangle + " column1=7");
  EXPECT_EQ(read("name,wkt\n"), "");
  EXPECT_EQ(read(filled("wkt,name\n@,a", quoted) + std::string(3, '\0')), triangle + " name=a");
  EXPECT_EQ(read(filled("@;a\n", wkt)), triangle + " column2=a");
  EXPECT_EQ(read(filled("wkt,name\n@,S\xE3o", quoted), {.where = {{"name", "São"}}}),
            triangle + " name=S\xE3o");
}

TEST(ShapeFile, ChoosesTheColumnWithPolygons) {
  EXPECT_EQ(read(filled("geometry,zone\nPOINT (1 2),@\n", quoted)),
            triangle + " geometry=POINT (1 2)");
  EXPECT_EQ(read(filled("box,geom\nPOLYGON EMPTY,@\n", quoted)), triangle + " box=POLYGON EMPTY");
  const std::string two = filled("old,new\nPOLYGON EMPTY,@\n", quoted);
  EXPECT_EQ(
      read(two),
      "file:1: the columns 'old', 'new' each hold geometries; name one with --geometry-column");
  EXPECT_EQ(read(two, {.geometry_column = "NEW"}), triangle + " old=POLYGON EMPTY");
  EXPECT_THROW(parse_shape_file(two, "file", {.geometry_column = "newer"}), UnsuitableOption);
}

TEST(ShapeFile, ReadsVeryLongCellsAndLateGeometries) {
  const ShapeFile file = parse(
      "id,wkt\n" + repeated("1,\n", 2000) + "2,POLYGON ((" + repeated("1 2,", 100'000) + "3 4))",
      "file");
  ASSERT_EQ(file.shapes.size(), 2001U);
  EXPECT_EQ(file.shapes.back().x.size(), 100'001U);
}

TEST(ShapeFile, RefusesBadTextWithLineAndCause) {
  expect_refusals(
      parse,
      {{"", 1, "found an empty file"},
       {"\n// zones\n{", 2, "or GeoJSON, OBJ or a table, found '// zones'"},
       {"wkt\n" + ("POLYGON ((" + repeated("1 2,", 9000)).substr(0, 32'767), 2, "as Excel does"},
       {"a,b\n1,2\n", 1, "no column holds WKT or hex WKB; the columns are 'a', 'b'"},
       {"x,y\n1,2\n", 2, "seems to be a file of points"},
       {"POLYGN ((0 0, 1 1))\n", 1, "found 'POLYGN'"},
       {filled("POLYGN ((0 0))\n@\n", wkt), 1, "found 'POLYGN'"},
       {filled("@\tPOLYGN ((0 0))", wkt), 1, "expected one geometry a line"},
       {filled("id,zone\n1,circle\n2,@\n", quoted), 2, "found 'circle'"},
       {filled("id,wkt\n\"1\n\",@\n2,\"POLYGON ((0 0\"\n", quoted), 4, "found the end of the cell"},
       {filled("id,wkt\n1,\"@ @\"\n", wkt), 2, "expected the end of the cell"},
       {filled("wkt,name\n@,Bonaire, Saba\n", quoted), 2, "3 cells where the first has 2"},
       {filled("@\n@F\n", hex_wkb), 2, "expected two hex digits, found 'F'"},
       {filled("@\n\n0103000000FFFFFFFF\n", hex_wkb), 3, "WKB byte 5: the count of rings"},
       {repeated("n", 1025) + filled(",wkt\n1,@", quoted), 1, "longer than 1024 bytes"},
       {filled("@\n@\n{\"type\":\"Polygon\"}", json), 3, "has no \"coordinates\""},
       {filled("@\n@\nnull", json), 3, "expected a JSON object"},
       {"PK\x03\x04", 1, "zip archive"},
       {"<?xml version", 1, "KML"},
       {std::string(100, '\0'), 1, "NUL bytes"}});
}

TEST(ShapeFile, NoTruncationGivesAPartOfAGeometry) {
  for (const std::string& text : {filled("id,wkt\n1,@", quoted), filled("id,wkt\n1,@", wkt),
                                  hex_wkb, json, vertices + "f 1 2 3"}) {
    for (std::size_t size = 0; size < text.size(); ++size) {
      try {
        for (const Shape& shape : parse(text.substr(0, size), "file").shapes) {
          EXPECT_EQ(shape.ring_count(), 0U) << text.substr(0, size);
        }
      } catch (const ReadError& error) {
        EXPECT_TRUE(std::string_view(error.what()).starts_with("file:"));
      }
    }
  }
}

TEST(ShapeFile, CountsWhatItSkipsAndTellsTheCoordinateSystem) {
  const ShapeFile file = parse("wkt,id\nSRID=4326;POINT (1 2),1\nLINESTRING EMPTY,2\n", "file");
  EXPECT_EQ(file.warnings, Texts{"skipped 2 geometries that are not polygons"});
  EXPECT_EQ(file.coordinate_system, CoordinateSystem::geographic);
  EXPECT_EQ(parse("id,wkt\nTotal\n", "file").warnings, Texts{"1 row ends before the column 'wkt'"});
  const std::string crs = R"({"crs":{"properties":{"name":"urn:ogc:def:crs:EPSG::2263"}},)";
  EXPECT_EQ(parse(crs + json.substr(1), "file").coordinate_system, CoordinateSystem::projected);
  EXPECT_EQ(parse(json, "file").coordinate_system, CoordinateSystem::unknown);
}

TEST(Obj, KeepsFacesWholeAndNamesThem) {
  const std::string text =
      "o Box#2\nv 0 1 2\nv 3 4 5 1\nv 6 7 8 .5 .5 .5\nf 1 2 3\nl 1 2\ng a b\nv 9 9 9\nf 1 2 -2 "
      "-1\n";
  const Mesh mesh = parse_mesh_file(text, "file");
  EXPECT_EQ(mesh.indices, (std::vector<std::uint32_t>{0, 1, 2, 0, 1, 2, 3}));
  EXPECT_EQ(mesh.face_offsets, (std::vector<std::uint32_t>{0, 3, 7}));
  EXPECT_EQ(mesh.warnings, Texts{"skipped 1 statement that is not a face (first on line 6)"});
  EXPECT_EQ(read(text),
            "(0 2,3 5,6 8) object=Box#2 group=default | (0 2,3 5,6 8,9 9) object=Box#2 group=a b");
  EXPECT_EQ(read(vertices + "f 1 2 3", {.up = UpAxis::x}), "(0 2,0 4,0 -6) group=default");
  EXPECT_EQ(read(vertices + "f 1 2 3", {.up = UpAxis::z}), "(1 0,3 0,5 0) group=default");
}

TEST(Obj, RoundsCoordinatesCorrectly) {
  const Mesh mesh = parse_mesh_file("v 0.3 -73.985428000000001 4.9e-324", "file");
  EXPECT_EQ((std::vector{mesh.x[0], mesh.y[0], mesh.z[0]}),
            (std::vector{0.3, -73.985428000000001, 4.9e-324}));
}

TEST(Obj, CountsTheFacesThatAFanOvershoots) {
  const std::string arrow = "v 0 0 0\nv 2 0 1\nv 0 0 2\nv 1 0 1\n";
  EXPECT_EQ(count_concave_faces(parse_mesh_file(arrow + "f 1 2 3 4\nf 4 1 2 3\nf 1 2 3", "file")),
            1U);
}

TEST(Obj, RefusesBadTextWithLineAndCause) {
  expect_refusals(parse_mesh_file,
                  {{vertices + "f 1 2 4\nf 1 2 3", 4, "vertex 4, but the file has 3"},
                   {vertices + "f 1 2 -4", 4, "vertex -4, but only 3 come before"},
                   {vertices + "f 0 1 2", 4, "found '0'"},
                   {vertices + "f 1 2 4294967299", 4, "found '4294967299'"},
                   {vertices + "f 1 2 3x", 4, "found '3x'"},
                   {vertices + "f 1 2", 4, "this has 2"},
                   {"\r\nv 1,5 2 3", 2, "found '1,5'"},
                   {"v 1 2", 1, "found the end of the line"},
                   {"v 1 2 nan", 1, "found 'nan'"},
                   {vertices + "surf 0 1 0 1 1 2 3", 4, "not supported"},
                   {"g " + std::string(1025, 'a'), 1, "longer than 1024 bytes"},
                   {"v " + std::string(max_obj_line_bytes, '1'), 1, "longer than 16777216 bytes"}});
  EXPECT_REFUSAL(parse_mesh_file(wkt, "file"), "expected an OBJ file");
}

ShapeFile pick_from_sample(const std::vector<Condition>& where) {
  std::string text;
  for (const char* properties :
       {R"("name":"Aa","n":7.0,"code":"06")", R"("name":"aa","n":7,"code":"6.0")",
        R"("name":"Bb","n":9007199254740993,"code":"07")",
        R"("name":null,"n":9007199254740992.0)"}) {
    text += filled(R"({"type":"Feature","properties":{@},"geometry":)", properties) + json + "}\n";
  }
  return parse_shape_file(text, "file", {.where = where});
}

TEST(Where, PicksByTextOrNumberAndKeepsIndices) {
  for (const auto& [where, wanted] : std::vector<std::pair<std::vector<Condition>, std::string>>{
           {{}, "1111"},
           {{{"name", "aa"}}, "0100"},
           {{{"NAME", "AA"}}, "1100"},
           {{{"name", ""}}, "0001"},
           {{{"n", "7"}}, "1100"},
           {{{"n", "9007199254740992"}}, "0001"},
           {{{"code", "06"}}, "1000"},
           {{{"code", "7"}}, "0010"},
           {{{"name", "Aa"}, {"Name", "Bb"}}, "1010"},
           {{{"name", "Aa"}, {"name", "Bb"}, {"n", "7"}}, "1000"}}) {
    std::string picked;
    for (const Shape& shape : pick_from_sample(where).shapes) {
      picked += shape.picked ? '1' : '0';
      EXPECT_EQ(shape.ring_count(), shape.picked ? 1U : 0U);
    }
    EXPECT_EQ(picked, wanted);
  }
}

TEST(Where, ReportsWhatMatchesNothing) {
  EXPECT_THROW(pick_from_sample({{"nom", "Aa"}}), UnsuitableOption);
  EXPECT_THROW(pick_from_sample({{"name", "Cc"}}), NothingPicked);
  EXPECT_REFUSAL(pick_from_sample({{"nom", "Aa"}}), "the names are 'code', 'n', 'name'");
  EXPECT_REFUSAL(pick_from_sample({{"name", "Bb"}, {"n", "7"}}), "all the conditions");
  EXPECT_EQ(pick_from_sample({{"name", "Aa"}, {"name", "B"}}).warnings,
            Texts{"no feature has the value 'B' for 'name'; the values are 'Bb', 'Aa', 'aa', ''"});
}

TEST(Where, CutsAConditionAtItsFirstEqualsSign) {
  EXPECT_EQ(parse_condition("a =b=c")->name, "a");
  EXPECT_EQ(parse_condition("a =b=c")->value, "b=c");
  EXPECT_FALSE(parse_condition("a"));
  EXPECT_FALSE(parse_condition("=a"));
}

}  // namespace
}  // namespace sameside::formats
