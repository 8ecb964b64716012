// WKB and Shapefiles.
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "checks.hpp"
#include "formats/shapefile.hpp"
#include "formats/wkb.hpp"
#include "sample_bytes.hpp"

namespace sameside::formats {
namespace {

using Texts = std::vector<std::string>;
constexpr std::endian big = std::endian::big;
constexpr std::uint32_t huge = 0xFFFFFFFF;

TEST(Wkb, EverySpellingGivesTheSameTriangle) {
  const std::vector<double> xyz{1, 2, 9, 3, 4, NAN, 5, -6, 9};
  const std::vector<double> xyzm{1, 2, 9, 8, 3, 4, 9, 8, 5, -6, 9, 8};
  for (const std::string& bytes : Texts{
           wkb_triangle(),
           wkb({3, 1, 3}, big) + doubles({1, 2, 3, 4, 5, -6}, big),
           wkb({1003, 1, 3}) + doubles(xyz),
           wkb({2017, 1, 3}) + doubles(xyz),
           wkb({3003, 1, 3}) + doubles(xyzm),
           wkb({0x80000003, 1, 3}) + doubles(xyz),
           wkb({0x40000003, 1, 3}, big) + doubles(xyz, big),
           wkb({0xE0000003, 4326, 1, 3}) + doubles(xyzm),
           wkb({6, 2}, big) + wkb({3, 1, 0}) + wkb_triangle(),
           wkb({7, 2}) + wkb({4, 1}) + wkb({1}) + doubles({7, 7}) + wkb({7, 1}) + wkb_triangle(),
           repeated(wkb({7, 1}), 128) + wkb({6, 1}) + wkb_triangle(),
       }) {
    EXPECT_EQ(described(parse_wkb_sequence(bytes, "file")), "(1 2,3 4,5 -6)") << hex(bytes);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      EXPECT_REFUSAL(parse_wkb(bytes.substr(0, size), "file"), "cut short") << size;
    }
  }
}

TEST(Wkb, KeepsIndicesMembersAndSrid) {
  const std::vector<Shape> shapes =
      parse_wkb_sequence(wkb({3, 0}) + wkb({2, 1}) + doubles({7, 7}) + wkb({0x20000007, 2263, 2}) +
                             wkb_triangle() + wkb_triangle(),
                         "file");
  ASSERT_EQ(described(shapes), "empty | skipped | (1 2,3 4,5 -6)(1 2,3 4,5 -6)");
  EXPECT_EQ(shapes[2].member_starts, (std::vector<std::uint32_t>{0, 1}));
  EXPECT_EQ(shapes[2].srid, 2263);
}

TEST(Wkb, ReadsAPoint) {
  const WkbPoint point =
      parse_wkb_point(wkb({0xA0000001, 4326}, big) + doubles({1, 2, 3}, big), "p");
  EXPECT_EQ(point.x, 1);
  EXPECT_EQ(point.y, 2);
  EXPECT_REFUSAL(parse_wkb_point(wkb_triangle(), "p"), "found a POLYGON");
}

TEST(Wkb, RefusesBadBytesWithPlaceAndCause) {
  for (const auto& refusal : std::vector<std::pair<std::string, std::string>>{
           {wkb({3, huge}), "file: WKB byte 5: the count of rings is 4294967295"},
           {wkb({3, 1, huge}), "byte 9: the count of points"},
           {wkb({2, huge}), "byte 5: the count of points"},
           {wkb({7, huge}), "byte 5: the count of parts"},
           {wkb({99, 0}), "byte 0: expected a byte order and a geometry type"},
           {wkb({10, 0}), "CURVEPOLYGON is not supported"},
           {wkb({4, 1}) + wkb_triangle(), "byte 9: a MULTIPOINT holds a POLYGON"},
           {wkb({3, 1, 2}) + doubles({0, 0, 1, INFINITY}), "byte 29: a coordinate is not finite"},
           {wkb_triangle() + "x", "byte 61: more bytes follow"},
           {repeated(wkb({7, 1}), 129) + wkb_triangle(), "nested more than 128 deep"},
           {repeated(wkb({6, 1}), 100'000), "nested more than 128 deep"}}) {
    EXPECT_REFUSAL(parse_wkb(refusal.first, "file"), refusal.second);
  }
}

struct Sample {
  std::string shp{}, shx{}, dbf{}, cpg{};

  [[nodiscard]] ShapeFile read() const {
    return parse_shapefile({{shp, "a.shp"}, {shx, "a.shx"}, {dbf, "a.dbf"}, {cpg, "a.cpg"}});
  }
};

Sample layer() {
  auto [shp, shx] = shp_files({shp_polygon(5, {0, 2}, {0, 0, 1, 1, 2, 2}), bytes_of(0),
                               bytes_of(1) + doubles({7, 7}), shp_polygon(15, {0}, {3, 4}),
                               shp_polygon(25, {0}, {5, 6}), shp_polygon(5, {0}, {8, 8})});
  return {shp, shx,
          dbf_file({{"name", 'C', 2}, {"n", 'N', 5}, {"ok", 'L', 1}, {"day", 'D', 8}},
                   {" a  7.00T20240229", " b *****?", " c -0.50n", " d   100", " e", "*f"})};
}

TEST(Shapefile, ReadsEveryKindOfRecordWithOrWithoutItsIndex) {
  Sample sample = layer();
  for (const std::string& shx : {sample.shx, std::string()}) {
    sample.shx = shx;
    const ShapeFile file = sample.read();
    EXPECT_EQ(described(file.shapes),
              "(0 0,1 1)(2 2) name=a n=7 ok=true day=2024-02-29 | empty name=b | "
              "skipped name=c n=-0.5 ok=false | (3 4) name=d n=100 | (5 6) name=e | empty");
    EXPECT_EQ(file.warnings, Texts{"skipped 1 deleted record"});
  }
}

TEST(Shapefile, FollowsTheIndexPastAStrayRecord) {
  const auto [shp, shx] = shp_files({shp_polygon(5, {0}, {1, 1}), shp_polygon(5, {0}, {2, 2})});
  const std::string second_only = patched(shx.substr(0, 100), 24, shp_words(108)) + shx.substr(108);
  EXPECT_EQ(described(Sample{shp, second_only}.read().shapes), "(2 2)");
}

TEST(Shapefile, NamesComeOutAsUtf8) {
  struct Case {
    std::string bytes, cpg;
    char driver;
    std::string wanted;
    std::size_t warnings = 0;
  };
  for (const Case& test : std::vector<Case>{{"São", "UTF-8\r\n", '\xC9', "São"},
                                            {"São", "", '\x57', "São"},
                                            {"Bogot\xE1", "", 0, "Bogotá", 1},
                                            {"S\xE3o \x80", "ANSI 1252", 0, "São €"},
                                            {"\xA3\xF3\x64\xBC", "88592", 0, "Łódź"},
                                            {"\xCE\xEC\xF1\xEA", "", '\xC9', "Омск"},
                                            {"\x93\x8C\x8B\x9E", "Shift_JIS", 0, "東京"},
                                            {"\xF2\xEB\xE5", "1255", 0, "עכו"},
                                            {"東\xE4\xBA", "65001", 0, "東"},
                                            {"S\xE3o", "utf8", 0, "S\uFFFDo", 1},
                                            {"S\xE3o", "Martian", 0, "São", 1}}) {
    const ShapeFile file =
        Sample{shp_files({bytes_of(0)}).shp, "",
               dbf_file({{"name", 'C', 9}}, {" " + test.bytes}, test.driver), test.cpg}
            .read();
    EXPECT_EQ(described(file.shapes), "empty name=" + test.wanted);
    EXPECT_EQ(file.warnings.size(), test.warnings) << test.wanted;
  }
}

TEST(Shapefile, RefusesFalseCountsWithPlaceAndCause) {
  struct Damage {
    std::string Sample::*part;
    std::size_t offset;
    std::string patch, cause;
  };
  for (const Damage& damage : std::vector<Damage>{
           {&Sample::shp, 24, bytes_of(huge), "a.shp: the header states 8589934590 bytes"},
           {&Sample::shp, 104, bytes_of(huge), "a.shp: feature 0: the record at byte 100 does not"},
           {&Sample::shp, 108, bytes_of(31), "feature 0: MultiPatch is not supported"},
           {&Sample::shp, 108, bytes_of(77), "feature 0: no shape has the type 77"},
           {&Sample::shp, 144, bytes_of(huge), "4294967295 rings and 3 points do not fit"},
           {&Sample::shp, 148, bytes_of(40'000'000), "2 rings and 40000000 points do not fit"},
           {&Sample::shp, 152, bytes_of(1), "feature 0: the first point is in no ring"},
           {&Sample::shp, 156, bytes_of(3), "a.shp: feature 0: "},
           {&Sample::shp, 176, doubles({NAN}), "feature 0: vertex 1 is not finite"},
           {&Sample::shx, 24, bytes_of(huge), "a.shx: the header states"},
           {&Sample::shx, 108, bytes_of(huge), "feature 1: the record at byte 8589934590"},
           {&Sample::shx, 108, repeated(shp_words(100), 10), "does not fit in the file"},
           {&Sample::dbf, 4, bytes_of(huge), "a.dbf: the header states 4294967295 records"},
           {&Sample::dbf, 4, bytes_of(5), "a.dbf: it has 5 records where the .shp has 6"},
           {&Sample::dbf, 48, "\xFF", "a.dbf: the header's list of fields is damaged"}}) {
    Sample sample = layer();
    sample.*damage.part = patched(sample.*damage.part, damage.offset, damage.patch);
    testing::internal::CaptureStderr();
    EXPECT_REFUSAL(sample.read(), damage.cause) << damage.cause;
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  }
}

TEST(Shapefile, RefusesEveryTruncationOfEveryPart) {
  for (const auto part : {&Sample::shp, &Sample::shx, &Sample::dbf}) {
    for (Sample sample = layer(); (sample.*part).size() > 1;) {
      (sample.*part).pop_back();
      EXPECT_REFUSAL(sample.read(), "cut short") << (sample.*part).size();
    }
  }
}

TEST(Shapefile, DamagedBytesAreRefusedOrGiveWellFormedShapes) {
  const Sample whole = layer();
  std::mt19937 random(1);
  int refused = 0;
  for (int i = 0; i < 3000; ++i) {
    Sample sample = whole;
    std::string& bytes = i % 3 == 0 ? sample.shp : i % 3 == 1 ? sample.shx : sample.dbf;
    for (int edit = 0; edit < 3; ++edit)
      bytes[random() % bytes.size()] = static_cast<char>(random());
    refused += refuses_or_gives_whole_shapes([&] { return sample.read().shapes; });
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace sameside::formats
