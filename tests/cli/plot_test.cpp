#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "command_fixture.hpp"
#include "plot_files.hpp"

namespace sameside::cli {
namespace {

constexpr std::uint32_t white = 0xFFFFFF, pale = 0xE8EEF3;
constexpr std::uint32_t green = 0x0F7B45, red = 0xF56C62, yellow = 0xFFDD1F;
constexpr std::uint32_t inside_cell = 0xB4DDC1, outside_cell = 0xFDF1EF, leaf_cell = 0x8FA8E0;

/// One picture in both formats.
struct Drawing {
  [[nodiscard]] std::uint32_t at(double x, double y) const { return png.at(svg.pixel_of({x, y})); }
  [[nodiscard]] double lightness(double x, double y) const {
    return png.lightness(svg.pixel_of({x, y}));
  }
  [[nodiscard]] double pixels_a_unit() const {
    return svg.pixel_of({1, 0}).x - svg.pixel_of({0, 0}).x;
  }
  /// A cell's colour, clear of the grid's lines and the outline.
  [[nodiscard]] bool has_near(double x, double y, std::uint32_t colour) const {
    const Spot p = svg.pixel_of({x, y});
    for (int step = -3; step <= 3; ++step) {
      if (png.at({p.x + step, p.y + step}) == colour) return true;
    }
    return false;
  }

  std::string warnings;
  Svg svg;
  Png png;
};

class Plot : public Command {
 protected:
  [[nodiscard]] Drawing draw(const std::string& arguments) const {
    const std::string command = "sameside plot " + arguments;
    const Outcome svg = run(command + " -o out.svg && cat out.svg");
    const Outcome png = run(command + " -o out.png && cat out.png");
    EXPECT_EQ(svg.status, 0) << svg.err;
    EXPECT_EQ(png.status, 0) << png.err;
    return {svg.err, Svg(svg.out), Png(png.out)};
  }

  /// A lattice of 300 by 300 points over the square and around it, none on its boundary, and
  /// `more` rows.
  void write_lattice(const std::string& more) const {
    std::string rows = "x,y\n" + more;
    for (int y = -99; y < 500; y += 2) {
      for (int x = -99; x < 500; x += 2)
        rows += std::to_string(x) + "e-2," + std::to_string(y) + "e-2\n";
    }
    write("lattice.csv", rows);
  }
};

TEST_F(Plot, MarksEachPointInItsPlaceAndColour) {
  write("points.csv", "x,y\n1,3\n3,3.5\n5,1\n4,2\n,\nnan,1\n");
  const Drawing drawing = draw("square.wkt points.csv");
  EXPECT_EQ(drawing.svg.words(),
            "points.csv in square.wkt|2 inside|1 outside|1 on the boundary|2 with no position|");
  EXPECT_EQ(drawing.at(1, 3), green);
  EXPECT_EQ(drawing.at(5, 1), red);
  EXPECT_EQ(drawing.at(4, 2), yellow);
  EXPECT_EQ(drawing.at(1, 1), pale);
  EXPECT_EQ(drawing.at(4.5, 3), white);
  EXPECT_GT(drawing.lightness(5, 1), drawing.lightness(1, 3) + 50);
  EXPECT_GT(drawing.lightness(4, 2), drawing.lightness(5, 1) + 50);

  const Spot origin = drawing.svg.pixel_of({0, 0}), corner = drawing.svg.pixel_of({4, 4});
  EXPECT_GT(corner.x - origin.x, 600);
  EXPECT_NEAR(corner.x - origin.x, origin.y - corner.y, 2);
  EXPECT_EQ(drawing.svg.dots("#0f7b45").size(), 2U);
  for (const Spot dot : drawing.svg.dots("#0f7b45")) EXPECT_EQ(drawing.png.at(dot), green);
  EXPECT_EQ(drawing.png.at(drawing.svg.dots("#f56c62").at(0)), red);
  EXPECT_EQ(drawing.png.at(drawing.svg.dots("#ffdd1f").at(0)), yellow);
}

TEST_F(Plot, FillsByTheRuleAndEachFeatureAlone) {
  write("nested.wkt", "POLYGON ((0 0, 6 0, 6 6, 0 6), (2 2, 4 2, 4 4, 2 4))");
  write("middle.csv", "x,y\n3.5,3.5\n");
  const Drawing even_odd = draw("nested.wkt middle.csv");
  EXPECT_EQ(even_odd.at(1, 1), pale);
  EXPECT_EQ(even_odd.at(3, 3), white);
  EXPECT_EQ(even_odd.at(3.5, 3.5), red);
  EXPECT_TRUE(even_odd.svg.first("//g[@clip-path]/g[@fill-rule='evenodd']"));
  const Drawing non_zero = draw("nested.wkt middle.csv --fill non-zero");
  EXPECT_EQ(non_zero.at(3, 3), pale);
  EXPECT_EQ(non_zero.at(3.5, 3.5), green);
  EXPECT_TRUE(non_zero.svg.first("//g[@clip-path]/g[@fill-rule='nonzero']"));

  write("two.wkt", "POLYGON ((0 0, 6 0, 6 6, 0 6)) POLYGON ((2 2, 4 2, 4 4, 2 4))");
  const Drawing two = draw("two.wkt middle.csv");
  EXPECT_LT(two.lightness(3, 3), two.lightness(1, 1));
  EXPECT_EQ(two.at(3.5, 3.5), green);
}

TEST_F(Plot, FillsATangleByTheSameRules) {
  std::string ring = "0 0, 6 0, 6 6, 0 6, 0 0";
  for (int lap = 0; lap < 601; ++lap) ring += ", 2 1, 4 1, 4 5, 2 5";
  write("tangle.wkt", "POLYGON ((" + ring + ", 2 1, 0 0))");
  const Drawing even_odd = draw("tangle.wkt --size 400");
  EXPECT_EQ(even_odd.at(1, 3), pale);
  EXPECT_EQ(even_odd.at(3, 3), white);
  EXPECT_EQ(even_odd.at(6.1, 3), white);
  EXPECT_EQ(draw("tangle.wkt --size 400 --fill non-zero").at(3, 3), pale);
}

TEST_F(Plot, ManyPointsBecomeADensityImageInWhichTheBoundaryShows) {
  std::string crowd = "4,2\n1e9,0\n";
  for (int i = 0; i < 50; ++i) crowd += "1.01,1.01\n";
  write_lattice(crowd);
  const Drawing drawing = draw("square.wkt lattice.csv --title '' --size 300");
  EXPECT_EQ(drawing.svg.words(),
            "40,050 inside|50,001 outside|1 on the boundary|1 out of view|"
            "darkest shade: 3 points a pixel|");
  EXPECT_TRUE(std::string_view(drawing.svg.first("//image").attribute("xlink:href").value())
                  .starts_with("data:image/png;base64,iVBORw0KGgo"));
  EXPECT_TRUE(drawing.svg.dots("#0f7b45").empty());
  EXPECT_GT(drawing.png.lightness(drawing.svg.dots("#ffdd1f").at(0)), 170);
  const std::uint32_t inside = drawing.at(3, 3), outside = drawing.at(4.5, 3);
  EXPECT_GT(inside >> 8 & 0xFF, (inside >> 16) + 40);
  EXPECT_GT(outside >> 16, (outside >> 8 & 0xFF) + 40);
  EXPECT_GT(drawing.lightness(4.5, 3), drawing.lightness(3, 3) + 40);
  EXPECT_EQ(drawing.at(5.15, 3), white);
  const Spot crowded = drawing.svg.pixel_of({1.01, 1.01});
  double darkest = 255;
  for (int i = 0; i < 25; ++i) {
    const int row = i / 5;
    darkest =
        std::min(darkest, drawing.png.lightness({crowded.x + i % 5 - 2, crowded.y + row - 2}));
  }
  EXPECT_LT(darkest, drawing.lightness(3, 3) - 30);
}

TEST_F(Plot, DependsOnNeitherThreadsNorOrderNorAPipe) {
  write_lattice("4,2\n0,1\n");
  write("few.csv", "x,y\n1,3\n3,3.5\n5,1\n4,2\n");
  for (const std::string file : {"lattice.csv", "few.csv"}) {
    const Outcome outcome =
        run("f=" + file + R"(; plot() { sameside plot square.wkt --title t --size 300 "$@"; }
            plot $f --threads 1 -o one.svg && plot $f --threads 5 -o five.svg &&
            { echo x,y; tail -n +2 $f | tac; } | plot - -o piped.svg &&
            cmp one.svg five.svg && cmp one.svg piped.svg)");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  }
}

TEST_F(Plot, TheViewTakesInNearPointsButNotAStray) {
  write("stray.csv", "x,y\n1,1\n7,2\n1000,-5\n");
  const Drawing drawing = draw("square.wkt stray.csv");
  EXPECT_EQ(drawing.at(7, 2), red);
  EXPECT_GT(drawing.pixels_a_unit(), 100);
  EXPECT_TRUE(drawing.svg.words().ends_with("|2 outside|0 on the boundary|1 out of view|"));
  EXPECT_NE(drawing.warnings.find("1 point is out of view; --view=0,-5,1000,4 shows all"),
            std::string::npos)
      << drawing.warnings;

  const Drawing all = draw("square.wkt stray.csv --view=0,-5,1000,4");
  EXPECT_EQ(all.svg.dots("#f56c62").size(), 2U);
  EXPECT_EQ(all.warnings, "");
}

TEST_F(Plot, ZoomingFarInKeepsEdgesInPlace) {
  write("slope.wkt", "POLYGON ((-3e5 -1e5, 3e5 1e5, 3e5 -1e5))");
  const Drawing drawing = draw("slope.wkt --view -3e-6,-3e-6,3e-6,3e-6");
  for (const double x : {-2.4e-6, 2.4e-6}) {
    EXPECT_EQ(drawing.at(x, x / 3 - 3e-8), pale);
    EXPECT_EQ(drawing.at(x, x / 3 + 3e-8), white);
  }
  const Drawing within = draw("square.wkt --view 1,1,2,2");
  EXPECT_EQ(within.png.at(within.svg.centre()), pale);
  EXPECT_EQ(within.png.count_dark(within.svg.top_left, within.svg.bottom_right), 0);
}

TEST_F(Plot, DropsDetailUnderAPixelButNoIsland) {
  std::string circle = "POLYGON ((1 0";
  for (int i = 1; i < 50000; ++i) {
    const double angle = i * 6.283185307 / 50000;
    circle.append(",").append(std::to_string(std::cos(angle)));
    circle.append(" ").append(std::to_string(std::sin(angle)));
  }
  write("circle.wkt", circle + "), (0.9 0.9, 0.90001 0.9, 0.9 0.90001))");
  const Drawing drawing = draw("circle.wkt");
  EXPECT_LT(drawing.svg.bytes, 6000U);
  EXPECT_EQ(drawing.at(0.7, 0.7), pale);
  EXPECT_EQ(drawing.at(0.715, 0.715), white);
  const Spot island = drawing.svg.pixel_of({0.9, 0.9});
  EXPECT_GT(drawing.png.count_dark({island.x - 3, island.y - 3}, {island.x + 3, island.y + 3}), 0);
}

TEST_F(Plot, DrawsShapesOfAnySizeAndPlace) {
  // The box's low side, its middle and its high side.
  for (const std::string numbers :
       {"-1.7e308 0 1.7e308", "1e308 1.35e308 1.7e308", "1e-300 2e-300 3e-300", "-5e-324 0 5e-324",
        "1000000000000000 1000000000000000.5 1000000000000001"}) {
    SCOPED_TRACE(numbers);
    const Outcome written = run("set -- " + numbers + R"x(
        echo "POLYGON (($1 $1, $3 $1, $3 $3, $1 $3))" >box.wkt
        printf 'x,y\n%s,%s\n' $2 $2 >middle.csv)x");
    ASSERT_EQ(written.status, 0);
    const Drawing drawing = draw("box.wkt middle.csv --size 720x500 --cells");
    EXPECT_EQ(drawing.png.at(drawing.svg.centre()), green);
    EXPECT_TRUE(drawing.svg.first("(//g[@text-anchor]/text[@transform])[2]"));
    const Drawing bare = draw("box.wkt --size 720x500");
    const Spot centre = bare.svg.centre();
    EXPECT_EQ(bare.png.at({centre.x + 150, centre.y + 150}),
              numbers.ends_with("324") ? white : pale);
  }
}

TEST_F(Plot, DrawsShapesWithNoArea) {
  write("on.csv", "x,y\n5,7\n");
  for (const char* shape :
       {"POLYGON ((5 7, 5 7, 5 7))", "POLYGON ((5 6, 5 8, 5 7))", "POLYGON ((4 7, 6 7, 5 7))"}) {
    write("flat.wkt", shape);
    EXPECT_EQ(draw("flat.wkt on.csv --cells").at(5, 7), yellow) << shape;
  }
  write("far.csv", "x,y\n90,7\n");
  EXPECT_NE(run("sameside plot flat.wkt far.csv -o out.svg").err.find("--view=4,0,90,7 "),
            std::string::npos);
  write("empty.wkt", "POLYGON EMPTY");
  expect_failure("sameside plot empty.wkt on.csv -o out.svg", 1, "no polygon to draw");
  EXPECT_EQ(draw("empty.wkt on.csv --view 0,0,9,9").at(5, 7), red);
}

TEST_F(Plot, ShowsTheCellsOfAPolygonAndOfASet) {
  write("triangle.wkt", "POLYGON ((0 0, 8 0, 0 8))");
  const Drawing triangle = draw("triangle.wkt --cells=coarse");
  EXPECT_TRUE(triangle.has_near(2, 2, inside_cell));
  EXPECT_TRUE(triangle.has_near(6, 6, outside_cell));
  EXPECT_EQ(triangle.svg.words(), "triangle.wkt|inside cells|outside cells|split strips|leaves|");

  write("pair.wkt", "POLYGON ((0 0, 4 0, 0 4)) POLYGON ((8 8, 3 8, 8 3))");
  const Drawing pair = draw("pair.wkt --cells");
  EXPECT_EQ(pair.warnings, "");
  EXPECT_TRUE(pair.has_near(1, 1, inside_cell));
  EXPECT_TRUE(pair.has_near(7, 7, inside_cell));
  EXPECT_TRUE(pair.has_near(1, 6, outside_cell));
  EXPECT_NE(run("for kind in coarse fine; do sameside plot pair.wkt --cells=$kind -o $kind.svg; "
                "done; cmp coarse.svg fine.svg")
                .out.find("differ"),
            std::string::npos);

  // Only a leaf can answer a point this close to an edge.
  const std::string close = " --cells --view 3.4999999,-1e-7,3.5000001,1e-7";
  EXPECT_TRUE(draw("triangle.wkt" + close).has_near(3.5, 5e-8, leaf_cell));
  EXPECT_TRUE(draw("pair.wkt" + close).has_near(3.5, 5e-8, leaf_cell));
}

TEST_F(Plot, DrawsASavedShapeAsItsSource) {
  write("pair.wkt", "POLYGON ((0 0, 4 0, 0 4)) POLYGON ((8 8, 3 8, 8 3))");
  write("p.csv", "1,1\n5,1\n");
  EXPECT_EQ(run("sameside index pair.wkt -o pair.ssi && for cells in '' --cells=coarse; do "
                "sameside plot pair.wkt p.csv $cells --title '' -o a.svg && "
                "sameside plot pair.ssi p.csv $cells --title '' -o b.svg && "
                "cmp a.svg b.svg && echo same; done")
                .out,
            "same\nsame\n");
}

TEST_F(Plot, TextStaysText) {
  const Drawing drawing = draw(
      R"x(square.wkt --title "$(printf '<b>&amp;"\047]]>\tZ\303\274rich\001\377\355\240\200\357\277\277')")x");
  const std::string title = "<b>&amp;\"']]> Zürich\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD";
  EXPECT_EQ(drawing.svg.words(), title + "|");
  EXPECT_EQ(drawing.svg.first("/svg/title").child_value(), title);

  write("<a>&\x01.wkt", "POLYGON ((0 0, 1 0, 0 1))");
  EXPECT_EQ(draw("./?a*.wkt").svg.words(), "<a>&\uFFFD.wkt|");

  const Drawing cut = draw("square.wkt --title " + std::string(200, 'W'));
  EXPECT_TRUE(cut.svg.words().ends_with("W\u2026|"));
  EXPECT_EQ(cut.png.count_dark({990, 0}, {1000, cut.svg.top_left.y}), 0);
}

TEST_F(Plot, LettersAPngOnAMachineWithoutFonts) {
  write("fonts.conf", "<fontconfig><cachedir>cache</cachedir></fontconfig>");
  const Outcome outcome =
      run("FONTCONFIG_FILE=$PWD/fonts.conf sameside plot square.wkt -o out.png && cat out.png");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_GT(Png(outcome.out).count_dark({0, 0}, {300, 40}), 100);
}

TEST_F(Plot, HasTheSizeAskedFor) {
  const Drawing drawing = draw("square.wkt --size 640x200");
  EXPECT_EQ(drawing.png.width, 640);
  EXPECT_EQ(drawing.png.height, 200);
  EXPECT_STREQ(drawing.svg.first("/svg").attribute("viewBox").value(), "0 0 640 200");
  EXPECT_EQ(draw("square.wkt --size 333").png.width, 333);
}

TEST_F(Plot, RefusesBadArgumentsAndWritesNothing) {
  const std::string plot = "sameside plot square.wkt -o out.svg ";
  expect_failure("sameside plot square.wkt", 2, "--output");
  expect_failure("sameside plot square.wkt -o out.jpg", 2, ".svg or .png");
  for (const char* size : {"199", "4097", "500x", "500x99999999999", "5e2", "''"})
    expect_failure(plot + "--size " + size, 2, "from 200 to 4096");
  for (const char* view : {"0,0,1", "0,0,1,1,1", "0,0,1,inf", "0,0,nan,1", "a,0,1,1", "''"})
    expect_failure(plot + "--view " + view, 2, "four finite numbers");
  expect_failure(plot + "--view 0,1,1,1", 2, "below");
  expect_failure(plot + "--view 0,0,1e-13,1e-13", 2, "1e12 times smaller");
  expect_failure(plot + "--title " + std::string(201, 'a'), 2, "200 characters");
  expect_failure(plot + "--cells=huge", 2, "coarse");
  write("bad.csv", "x,y\n1,1\n1,oops\n");
  expect_failure(plot + "bad.csv", 1, "oops");
  EXPECT_EQ(run("ls -A | grep out.svg").out, "");
  expect_failure("cp square.wkt in.svg && sameside plot in.svg -o in.svg", 2, "input");
}

}  // namespace
}  // namespace sameside::cli
