#include "formats/point_table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <random>

#include "checks.hpp"
#include "formats/advice.hpp"
#include "formats/text.hpp"
#include "formats/text_decoder.hpp"

namespace sameside::formats {
namespace {

using namespace std::literals;

/// The header and the rows, a line each.
std::string table_of(std::string_view bytes, const PointOptions& options = {}) {
  const auto reader = open_points(ByteInput::from_bytes(bytes, "file"), options);
  std::string table = reader->form().header + "\n";
  PointBatch batch;
  for (RawBlock block; reader->next_block(block); batch.clear()) {
    reader->parse(block, batch);
    for (const TableRow& row : batch.rows) table.append(row.text).append("\n");
  }
  return table;
}

std::string refusal_of(std::string_view bytes, const PointOptions& options = {}) {
  return thrown_by([&] { table_of(bytes, options); });
}

std::vector<std::string> warnings_of(std::string_view bytes) {
  return open_points(ByteInput::from_bytes(bytes, "file"))->form().warnings;
}

PointColumns parse_points(std::string_view bytes, PointOptions options = {}) {
  options.needs_rows = false;
  RowNotes notes;
  return all_points(*open_points(ByteInput::from_bytes(bytes, "file"), options), notes);
}

void expect_points(std::string_view bytes, const PointOptions& options = {},
                   const PointColumns& expected = {{1.5, -3.25}, {2, 4}}) {
  SCOPED_TRACE(bytes);
  PointColumns points;
  EXPECT_EQ(thrown_by([&] { points = parse_points(bytes, options); }), "accepted");
  EXPECT_EQ(points.x, expected.x);
  EXPECT_EQ(points.y, expected.y);
}

void read_all(std::string_view bytes, std::string_view /*name*/) { parse_points(bytes); }

std::string wide(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    for (const bool is_high : {is_big_endian, !is_big_endian}) {
      bytes += static_cast<char>(is_high ? unit >> 8 : unit & 0xFF);
    }
  }
  return bytes;
}

TEST(CsvPoints, EveryFormGivesTheSamePoints) {
  for (const char* text : {
           "x,y\n1.5,2\n-3.25,4\n",
           "x,y\r1.5,2\r-3.25,4",
           "\xEF\xBB\xBF\"X\",\"Y\"\r\n\"1.5\",\"2\"\r\n\"-3.25\",\"4\"\r\n",
           "\n y , x \n\n 2 ,\t+1.5\xC2\xA0\n  \n \" 4\" , -325e-2\n\n",
           "note,x,,y\n\"a,\"\"b\"\"\n7,7,7\",1.5,,2\n5\" pipe,-3.25,\"\",4\n",
           "x,y\n1.5°,2\xB0\n\u22123.25,\xA0+4\n",
           // Delimiters and decimal marks.
           "x;y\n1,5;2\n-3,25;4,0\n",
           "x;y\n1.5;2\n-3.25;4\n",
           "x;y\n1,500;2,000\n-3,25;4\n",
           "x\ty\tname, first\n1,5\t2\ta, b\n-3,25\t4\t\n",
           "x|y\n1.5|2\n-3.25|4\n",
           "x,y\n\"1,5\",2\n\"-3,25\",4\n",
           "  x   y\n 1.5  2 \n-3.25\t4\n",
           "sep=;\r\nx;y\r\n1,5;2\r\n-3,25;4\r\n",
           "\"sep=:\"\nx:y\n1.5:2\n-3.25:4\n",
           "Lat (deg, N);Lon (deg, E)\n2;1,5\n4;-3,25\n",
           "x,y,\n1.5,2,\n-3.25,4\n",
           "x,y\n1.5,2,\n-3.25,4,\n",
           // What stands around the table.
           "Survey of 2024\n\nname,x,y\na,1.5,2\n,,\nb,-3.25,4\n,,\n",
           "Wells; by x and y;\nDate;2024;\n;;\nname;x;y\na;1,5;2\n\"\";;\nb;-3,25;4\n",
           "\"Unclosed title\nx,y\n1.5,2\n-3.25,4\n",
           "lat, lon\nname,lon,lat\na,1.5,2\nb,-3.25,4\n",
           "Place,Position,\nname,x,y\na,1.5,2\nb,-3.25,4\n",
           "# lat, lon\nx,y\n1.5,2\n# moved\n# 7,7\n-3.25,4\n",
           "id,x,y\n#1,1.5,2\n# 2,-3.25,4\n",
           "```csv\nx,y\n1.5,2\n-3.25,4\n```\n",
           // R's row names.
           "\"y\" \"x\"\n\"1\" 2 1.5\n\"2\" 4 -3.25\n",
           "\"x\"\t\"y\"\n\"a\"\t1.5\t2\n\"b\"\t-3.25\t4\n",
           // No header.
           "1.5,2\n-3.25,4\n",
           "1.5, 2\n-3.25, 4",
           "1,5;2\n-3,25;4\n",
           "1,5\t2\n-3,25\t4\n",
           "1,5 2\n-3,25 4\n",
           "1.5,2,\n-3.25,4,\n",
           "# made by hand\n1.5e+00 2.0e+00\n-3.25e+00 4.0e+00\n",
           "My points,\n,\n1.5,2\n-3.25,4\n",
           "# y x\n2 1.5\n4 -3.25\n",
           "# lat lon\n2,1.5\n4,-3.25\n",
       }) {
    expect_points(text);
  }
}

TEST(CsvPoints, RoundsAsTheCLibraryDoesWithEitherMark) {
  std::mt19937_64 random(1);
  std::string text = "x;y\n0.5;0\n";
  std::vector<double> expected{0.5};
  for (int i = 0; i < 20'000; ++i) {
    std::string number = std::to_string(random()).substr(0, 1 + random() % 19);
    const std::size_t mark = random() % number.size();
    if (mark > 0) number.insert(mark, 1, '.');
    if (i % 2 == 0) number.insert(0, 1, '-');
    expected.push_back(std::stod(number));
    text.append(number).append(";0\n");
  }
  EXPECT_TRUE(parse_points(text).x == expected);
  std::replace(text.begin(), text.end(), '.', ',');
  EXPECT_TRUE(parse_points(text).x == expected);
}

TEST(CsvPoints, FindsColumnsByName) {
  for (const std::string header :
       {"LAT,LON", "lat,lng", "Lat,Long", "latitude,longitude", "Northing,Easting",
        "POINT_Y,POINT_X", "Latitude (deg),Longitude (deg)", "y [m],x [m]", "[m] y,[m] x",
        "decimalLatitude,decimalLongitude", "stop_lat,stop_lon", "Y-Coordinate,X-Coordinate",
        "Lat°,Lon°", "\"Lat\n(N)\",\"Lon\n(E)\"", "@lat,@lon"}) {
    expect_points(header + "\n2,1.5\n4,-3.25\n");
  }
  expect_points("lon,lat,lon_error,lat_error,size_x,size_y\n1.5,2,0,0,0,0\n-3.25,4,0,0,0,0\n");
}

TEST(CsvPoints, PrefersPlainXAndYWithAWarning) {
  const char* const text = "lon,lat,x,y\n0,0,1.5,2\n0,0,-3.25,4\n";
  expect_points(text);
  EXPECT_EQ(warnings_of(text).at(0),
            "the coordinates are taken from 'x' and 'y' (--x 3 --y 4), not from 'lon' and 'lat' "
            "(--x 1 --y 2)");
}

TEST(CsvPoints, WarnsWhenANameTellsOfWestOrSouth) {
  for (const std::string header :
       {"Longitude (W),Latitude (N)", "lon (°E),lat (°S)", "Long_W,Lat_N"}) {
    expect_points(header + "\n1.5,2\n-3.25,4\n");
    EXPECT_TRUE(warnings_of(header + "\n1,2\n").at(0).ends_with("need a minus sign")) << header;
  }
  EXPECT_TRUE(warnings_of("Lon (E/W),Lat (N/S)\n1,2\n").empty());
}

TEST(CsvPoints, WhatProgramsWriteForAMissingValueIsEmpty) {
  const char* const text = "lon,lat\nNA,NA\n\\N,1\n2,NULL\n3,4\n";
  EXPECT_EQ(table_of(text), text);
  const PointColumns points = parse_points(text);
  EXPECT_TRUE(std::isnan(points.x.at(0)) && std::isnan(points.x.at(1)) &&
              std::isnan(points.y.at(2)));
  EXPECT_REFUSAL(table_of("a,NA,NA\nb,2,2\n", {.x = "2", .y = "3"}), "--header-row");
}

TEST(CsvPoints, OptionsSettleWhatIsAmbiguous) {
  expect_points("a,b,c\n2,,1.5\n4,,-3.25\n", {.x = "C", .y = "1"});
  expect_points("Title\nid;a;b\np;1,5;2\nq;-3,25;4\n", {.x = "2", .y = "3"});
  expect_points("1,2,1.5\n2,4,-3.25\n", {.x = "3", .y = "2"});
  expect_points("a,lat\n1.5,2\n-3.25,4\n", {.x = "a"});
  expect_points("x,y,a,b\n0,0,1.5,2\n0,0,-3.25,4\n", {.x = "a", .y = "b"});
  expect_points("0,1\n1.5,2\n-3.25,4\n", {.x = "1", .y = "2", .header_row = 1});
  expect_points("7,7\n\nx,y\n1.5,2\n-3.25,4\n", {.header_row = 3});
  expect_points("#1,1.5,2\n#2,-3.25,4\n", {.x = "2", .y = "3"});
  expect_points("n/a,7\n1.5,2\n-3.25,4\n", {.header_row = 0, .skip_bad_rows = true});
  expect_points("x:y\n1.5:2\n-3.25:4\n", {.delimiter = ':'});
  expect_points("x\ty\n1,234\t5\n", {.decimal_mark = ','}, {{1.234}, {5}});
  expect_points("x\ty\n1,234\t1,234,567.5\n", {.decimal_mark = '.'}, {{1234}, {1234567.5}});
  expect_points("x;y\n-1.234,5;1.234\n", {.decimal_mark = ','}, {{-1234.5}, {1234}});
  expect_points("x;y\n1\u202F234,5;2'600'000\n", {}, {{1234.5}, {2600000}});
}

TEST(CsvPoints, WarnsWhenSemicolonsAloneSuggestTheDecimalMark) {
  for (const char* text : {"x;y\n8,541;47,376\n", "x;y\n8.541;47.376\n"}) {
    expect_points(text, {}, {{8.541}, {47.376}});
    EXPECT_NE(warnings_of(text).at(0).find("--decimal"), std::string::npos);
  }
  EXPECT_TRUE(warnings_of("x;y\n8,541;47,376\n0,541;1\n").empty());
  EXPECT_TRUE(warnings_of("x,y\n8.541,47.376\n").empty());
}

TEST(CsvPoints, LateEvidenceOfAnotherDecimalMarkIsNeverSkipped) {
  const std::string text = "x;y\n" + repeated("1.234;5\n", 1000) + "1,5;2\n";
  EXPECT_EQ(refusal_of(text, {.skip_bad_rows = true, .block_bytes = 64}),
            "file:1002: x is '1,5', but the rows before it were read with a decimal point; use one "
            "mark throughout, and name it with --decimal");
}

TEST(CsvPoints, ARowWithAnEmptyCoordinateKeepsItsPlace) {
  EXPECT_EQ(table_of("x,y\n,1\n2,\" \"\n,\nnan,3\n"), "x,y\n,1\n2,\" \"\n,\nnan,3\n");
  EXPECT_EQ(table_of("n,x,y\n,,\na,1,2\n,\n"), "n,x,y\n,,\na,1,2\n");
  EXPECT_EQ(table_of("n;lon;lat\n;;\na;;\nb;1;2\n"), "n;lon;lat\na;;\nb;1;2\n");
  EXPECT_EQ(table_of(",\n1,2\n"), "\n,\n1,2\n");
  EXPECT_TRUE(std::isnan(parse_points("x,y\n,1\n").x.at(0)));
}

TEST(CsvPoints, BlocksOfAnySizeGiveTheSameRowsAndLines) {
  const std::vector<std::u16string> notes{
      u"", u"東😀", u"5\"", u"\"\n1,2,3\r\n\"", u" \"\"\"\n\"\"\"", u"\",\""};
  const std::vector<std::u16string> line_ends{u"\n", u"\r\n", u"\r", u"\n\n"};
  std::mt19937 random(1);
  std::u16string text = u"x,y,note\n";
  std::u16string rows = text;
  for (int i = 0; i < 1000; ++i) {
    const std::u16string row = u"1,0," + notes[random() % notes.size()];
    text += row + line_ends[random() % line_ends.size()];
    rows += row + u"\n";
  }
  const auto narrow = [](const std::u16string& any) { return decoded_text(wide(any, false), ""); };
  const std::string bad = narrow(text) + "a,0,";
  const std::string line = std::to_string(Source{bad, ""}.line_at(&bad.back()));
  for (std::size_t bytes = 1; bytes < 40; ++bytes) {
    ASSERT_EQ(table_of(narrow(text), {.block_bytes = bytes}), narrow(rows)) << bytes;
    ASSERT_EQ(table_of(wide(text, bytes % 3 == 0), {.block_bytes = bytes}), narrow(rows)) << bytes;
    ASSERT_EQ(
        refusal_of(bad, {.block_bytes = bytes}),
        "file:" + line + ": x is 'a', which is not a number; --skip-bad-rows leaves such rows out");
  }
}

TEST(CsvPoints, RefusesBadTextWithLineAndCause) {
  expect_refusals(read_all,
                  {{"", 1, "the file is empty"},
                   {"1,2,3\n4,5,6\n", 1, "the columns' numbers with --x and --y"},
                   {"1,5,2,5\n", 1, "is not just two numbers"},
                   {"1 234,5\n", 1, "say which with --delimiter"},
                   {"\nx,z\n1,2\n", 2, "no column is named y"},
                   {"Title\na;b\n1;2\n", 2, "among 'a', 'b'; choose the columns with --x and --y"},
                   {"X (northing),Y (easting)\n1,2\n", 1, "no column is named x"},
                   {"POLYGON ((0 0, 4 0, 0 4))\n", 1, "they come first"},
                   {"x,y,X\n1,2,3\n", 1, "(--x 1 --y 2) or 'X' and 'y' (--x 3 --y 2)"},
                   {"from_lon,from_lat,to_lon,to_lat\n1,2,3,4\n", 1, "more than one pair"},
                   {"a,1,2\nn,x,y\nb,3,4\n", 1, "stands above the header"},
                   {"lon,lat\nbad,bad\nlon,lat\n1,2\n", 2, "x is 'bad'"},
                   {"x,y\n1,5,2,5\n", 2, "has 2 cells, but the row '1,5,2,5' has 4"},
                   {"x,y,n\n1,2,a\n1,5,2,\n", 3, "has 4"},
                   {"id,x,y,z\n1,2,3\n", 2, "has 4 cells"},
                   {"x,y\n\"1,234\",2\n", 2, "could be a fraction or thousands"},
                   {"x,y\n1.5,2\n\"1,234\",2\n", 3, "give --decimal point"},
                   {"x;y\n1.234,5;2\n", 2, "give --decimal comma"},
                   {"x;y\n1,5;2\n2.5;2\n", 3, "were read with a decimal comma"},
                   {"#DIV/0!,2\n3,4\n", 1, "among '#DIV/0!', '2'"},
                   {"x,y\n#N/A,2\n", 2, "x is '#N/A'"},
                   {"x,y\n12 34,2\n", 2, "not a number"},
                   {"x,y\n12°70,2\n", 2, "not a number"},
                   {"n,x,y\n\"a\nb\",1,2\nc,,N/A\n", 4, "y is 'N/A'"},
                   {"x,y,n\n1,2,\"a\n3,4,b\n", 2, "never closed"},
                   {"x,y,n\n1,2,\"a\n3,4,\"b\"\n", 2, "is followed by 'b'"},
                   {"x,y\n1,2\n\"" + repeated(std::string(1023, 'a') + "\n", 17 << 10), 3,
                    "longer than 16 MiB"},
                   {"\x1F\x8B\x08", 1, "gzip"},
                   {"\1\3\0\0\0"s, 1, "NUL bytes"}});
  EXPECT_THROW(table_of("x,y\n1,2\n", {.x = "lon"}), UnsuitableOption);
  EXPECT_THROW(table_of("x,y\n1,2\n", {.header_row = 9}), UnsuitableOption);
}

TEST(CsvPoints, ReadsAFile) {
  const std::string path = testing::TempDir() + std::to_string(std::random_device()()) + ".csv";
  std::ofstream(path) << "y,x\n";
  EXPECT_TRUE(read_points(path).x.empty());
  std::ofstream(path) << "y,x\n1,2\n3,4\n";
  EXPECT_EQ(read_points(path).x, (std::vector<double>{2, 4}));
  EXPECT_EQ(read_points(path, {.x = "y", .y = "x"}).x, (std::vector<double>{1, 3}));
  std::remove(path.c_str());
  EXPECT_THROW(read_points(path), ReadError);
}

TEST(TextDecoder, ReadsWideTextWithOrWithoutAMark) {
  for (const bool is_big_endian : {false, true}) {
    EXPECT_EQ(decoded_text(wide(u"x,é,東,😀", is_big_endian), ""), "x,é,東,😀");
    EXPECT_EQ(decoded_text(wide(u"\uFEFF東", is_big_endian), ""), "\uFEFF東");
    EXPECT_EQ(decoded_text(wide(u"x,y\xD800z", is_big_endian), ""), "x,y\uFFFDz");
  }
  EXPECT_EQ(decoded_text(wide(u"x,y\xDC00", false), ""), "x,y\uFFFD");
  EXPECT_EQ(decoded_text("\0\0\xFE\xFF\0\x11\0\0\0\0\xD8\0\0\0\0x"s, ""), "\uFEFF\uFFFD\uFFFDx");
  EXPECT_EQ(decoded_text("\xFF\xFE\0\0x\0\0\0"s, ""), "\uFEFFx");
  EXPECT_EQ(decoded_text("S\xE3o,1,2\0"s, ""), "S\xE3o,1,2\0"s);
  EXPECT_THROW(decoded_text(wide(u"x,y", false) + "z", ""), ReadError);
}

TEST(Printable, ReplacesWhatXmlCannotHold) {
  EXPECT_EQ(printable("~\u00A0é東😀\U0010FFFF\t\r\n"), "~\u00A0é東😀\U0010FFFF   ");
  for (const std::string& bad :
       {"\0"s, "\x7F"s, "\u009F"s, "\uFFFE"s, "\uFFFF"s, "\x80"s, "\xE9"s}) {
    EXPECT_EQ(printable(std::string("a").append(bad).append("z").append(bad)), "a\uFFFDz\uFFFD");
  }
  // An overlong form, half a character, and a number past Unicode's last.
  for (const char* bad : {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    const std::string text = printable(bad);
    EXPECT_TRUE(text.starts_with("\uFFFD"));
    EXPECT_EQ(text.find_first_not_of("\uFFFD"), text.npos);
  }
}

std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                bool is_fortran = false, char version = 1) {
  const std::string header = "{'descr': " + type +
                             ", 'fortran_order': " + (is_fortran ? "True" : "False") +
                             ", 'shape': " + shape + ", }  \n";
  return "\x93NUMPY"s + version + '\0' + static_cast<char>(header.size()) +
         std::string(version == 1 ? 1 : 3, '\0') + header + data;
}

TEST(NpyPoints, ReadsEveryTypeInEitherByteOrder) {
  const std::vector<std::array<std::string, 3>> cases{
      {"f8", "\x3F\xB9\x99\x99\x99\x99\x99\x9A", "0.1"},
      {"f8", "\x41\x1E\x84\x80\0\0\0\0"s, "500000"},
      {"f4", "\x3D\xCC\xCC\xCD", "0.10000000149011612"},
      {"f2", "\xBE\0"s, "-1.5"},
      {"f2", "\0\1"s, "5.960464477539063e-08"},
      {"i1", "\xFE", "-2"},
      {"u2", "\xFF\xFE", "65534"},
      {"i4", "\xFF\xFF\xFE\xFF", "-257"},
      {"i8", "\0\0\0\1\0\0\0\2"s, "4294967298"}};
  for (const auto& [type, big, text] : cases) {
    const std::string little(big.rbegin(), big.rend());
    const std::string zero(big.size(), '\0');
    for (const std::string& file : {npy("'>" + type + "'", "(1, 2)", big + zero),
                                    npy("'<" + type + "'", "(1, 2)", little + zero, false, 2)}) {
      EXPECT_EQ(table_of(file), "x,y\n" + text + ",0\n");
      expect_points(file, {}, {{std::stod(text)}, {0}});
    }
  }
}

TEST(NpyPoints, ReadsEveryLayout) {
  for (const std::size_t bytes : {1U, 24U, 999U}) {
    for (const std::string& file : {npy("'|u1'", "(3, 3)", "\1\2\3\4\5\6\7\10\11"),
                                    npy("'|u1'", "(3L, 3L)", "\1\4\7\2\5\10\3\6\11", true)}) {
      EXPECT_EQ(table_of(file, {.block_bytes = bytes}), "x,y,z\n1,2,3\n4,5,6\n7,8,9\n");
    }
  }
  EXPECT_EQ(table_of(npy("'<f8'", "(0, 4)", "")), "x,y,z,column4\n");
  EXPECT_EQ(table_of(npy("'|u1'", "(1, 3)", "\1\2\3"), {.x = "1", .y = "3"}),
            "x,column2,y\n1,2,3\n");
  const std::string records =
      npy("[('é', '<U2'), ('lat', '|i1'), ('', '|V1'), ('lon', '>u2'), ('s', '|S3'), ('b', '|b1')]",
          "(1,)", "\xE9\0\0\0\0\0\0\0\2?\0\1=A\0\1"s, false, 3);
  EXPECT_EQ(table_of(records), "é,lat,lon,s,b\né,2,1,'=A,true\n");
  expect_points(records, {}, {{1}, {2}});
}

TEST(NpyPoints, RefusesWhatIsNoTableOfItsStatedSize) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {npy("'<f8'", "(1000000000000, 2)", "1234"), "the file holds 0; is it cut short?"},
      {npy("'<f8'", "(18446744073709551615, 2)", ""), "more than any file holds"},
      {npy("'|u1'", "(1, 2)", "123"), "more follows"},
      {npy("'|u1'", "(2, 5)", "0123456789"), "save its transpose"},
      {npy("'|u1'", "(1, 99999999999)", ""), "save its transpose"},
      {npy("'|u1'", "(2,)", "12"), "shape is '(2)'"},
      {npy("'|u1'", "(-1, 2)", ""), "malformed near '-1"},
      {npy("'|O'", "(1, 2)", ""), "the type '|O'"},
      {npy("'<c16'", "(1, 2)", ""), "the type '<c16'"},
      {npy("[('p', '<f8', (2,))]", "(0,)", ""), "'p' has several values"},
      {npy("[('x', '|S1'), ('y', '|u1')]", "(0,)", ""), "'x' does not hold numbers"},
      {npy("'|u1'", "(0, 2)", "", false, 4), "version is 4"},
      {"\x93NUMPY\2\0\xFF\xFF\xFF\xFF"s, "longer than 1 MiB"},
      {"\x93NUMPY\1\0\x40\0{"s, "ends within its .npy header"}};
  for (const auto& [file, cause] : cases) {
    EXPECT_NE(refusal_of(file).find(cause), std::string::npos) << refusal_of(file);
  }
}

TEST(GeoJsonPoints, EveryWrappingGivesTheSameTable) {
  const std::vector<std::string> features{
      R"({"type":"Feature","id":7,"properties":{"n":"a]\"},","features":[]},"geometry":{"type":"Point","coordinates":[1.5,2,9]}})",
      R"({"geometry":null,"type":"feature","properties":null})",
      R"({"type":"MultiPoint","coordinates":[[1,2],[3,4]]})",
      R"({"type":"Feature","properties":{"late":"=A1"},"geometry":{"type":"Point","coordinates":[]}})"};
  const std::vector<std::array<std::string, 3>> wrappings{
      {R"({"type":"FeatureCollection","crs":{"features":[]},"features" : [)", ",\r\n",
       R"(],"bbox":[0,0,1,1]})"},
      {"\xEF\xBB\xBF", "\n", "\n"},
      {"\x1E", "\n\x1E", ""},
      {"[\n", ",", "]"}};
  for (const auto& [opening, between, closing] : wrappings) {
    std::string text = opening;
    for (const std::string& feature : features)
      text += feature + (&feature == &features.back() ? closing : between);
    for (const std::size_t bytes : {1U, 150U, 9999U}) {
      EXPECT_EQ(
          table_of(text, {.block_bytes = bytes}),
          "id,n,features,late,x,y\n7,\"a]\"\"},\",[],,1.5,2\n,,,,,\n,,,,1,2\n,,,,3,4\n,,,'=A1,,\n");
    }
  }
  EXPECT_EQ(table_of(R"({"type":"FeatureCollection","features":[]})"), "x,y\n");
  EXPECT_EQ(table_of(R"({"type":"Point","coordinates":[1,2],"properties":{"X":0}})"),
            "X,geometry_x,geometry_y\n0,1,2\n");
}

TEST(GeoJsonPoints, RefusesBadTextWithLineAndCause) {
  const std::string good = "{\"type\":\"Point\",\r\n\"coordinates\":[1,2]}\r\n\r\n";
  expect_refusals(read_all,
                  {{good + R"({"type":"Polygon"})", 4, "expected a Point, found 'Polygon'"},
                   {good + R"({"type":"Point","coordinates":[1]})", 4, "needs 2 numbers"},
                   {good + R"({"type":"Point","coordinates":[1,"a"]})", 4, "expected a number"},
                   {good + R"({"type":"Point" "coordinates":[1,2]})", 4, "invalid JSON"},
                   {good + R"({"x":1,"y":2})", 4, "with a \"type\""},
                   {good + R"({"type":"Point)", 4, "cut short"},
                   {"{\"features\":[" + good, 4, "cut short"},
                   {good + "oops", 4, "expected a GeoJSON feature"},
                   {"{\"a\":" + repeated("[", 200) + repeated("]", 200) + "}", 1, "nested"}});
}

std::string advice_on(const Extent& shapes, const PointColumns& points) {
  PointAdvisor advisor(shapes, Surface::plane, "--surface lonlat");
  for (std::size_t i = 0; i < points.x.size(); ++i)
    advisor.observe({&points.x[i], 1}, {&points.y[i], 1});
  return advisor.warning().value_or("none");
}

TEST(Advice, NamesSwappedAxesAndMixedSystemsOnly) {
  const Extent swiss{6, 45, 11, 48};
  const Extent feet{9e5, 1e5, 1e6, 3e5};
  const Extent mercator{-2e7, -2e7, 2e7, 2e7};
  const std::vector<std::tuple<Extent, PointColumns, const char*>> cases{
      {swiss, {{0, 47}, {0, 8}}, "no point falls"},
      {swiss, {{47, 8}, {8, 47}}, "none"},
      {swiss, {{100}, {10}}, "none"},
      {swiss, {{NAN}, {NAN}}, "none"},
      {swiss, {{2.6e6}, {1.2e6}}, "the points look projected"},
      {feet, {{-74, NAN}, {40.7, 0}}, "the points look like degrees"},
      {swiss, {{2.6e6, 0, 2.7e6}, {1.2e6, 0, 1.2e6}}, "the points look projected"},
      {feet, {{-74, -9999, -73}, {40.7, -9999, 41}}, "the points look like degrees"},
      {feet, {{2e5}, {9.5e5}}, "no point falls"},
      {mercator, {{8}, {47}}, "the points look like degrees"},
      {mercator, {{8, 9e5}, {47, 6e6}}, "none"},
      {{0, 0, 1000, 1000}, {{8}, {47}}, "none"},
      {{}, {{8}, {47}}, "none"}};
  for (const auto& [shapes, points, start] : cases) {
    EXPECT_TRUE(advice_on(shapes, points).starts_with(start)) << advice_on(shapes, points);
  }
}

TEST(Advice, NamesAnEdgeAcrossTheAntimeridian) {
  const auto warning = [](const PointColumns& ring) {
    const std::vector<std::uint64_t> offsets{0, ring.x.size()};
    return long_edge_warning(ring.x, ring.y, offsets, "--surface lonlat").value_or("none");
  };
  EXPECT_TRUE(
      warning({{-170, 0, 170}, {0, 5, 1}}).starts_with("the edge from (170, 1) to (-170, 0)"));
  EXPECT_EQ(warning({{-180, 0, 180}, {-90, -70, -90}}), "none");
  EXPECT_EQ(warning({{0, 5000, 0}, {0, 0, 5000}}), "none");
}

}  // namespace
}  // namespace sameside::formats
