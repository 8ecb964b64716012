#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <random>
#include <thread>
#include <vector>

#include "command_fixture.hpp"

namespace sameside::cli {
namespace {

constexpr const char* sample = "n,x,y\nin,1,1\nedge,4,2\nleft,0,2\nout,7,8\nnone,,1\nnan,nan,1\n";

TEST_F(Command, KeepsAndCountsUnderEachRule) {
  write("p.csv", sample);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"locate --keep inside", "n,location in,inside edge,boundary left,boundary "},
      {"locate --keep outside", "n,location out,outside "},
      {"locate --keep outside --boundary open",
       "n,location edge,outside left,outside out,outside "},
      {"locate --keep inside --boundary half-open", "n,location in,inside left,inside "},
      {"locate --keep outside --within 5", "n,location "},
      {"locate --keep outside --within 4.999999999999999", "n,location out,outside "},
      {"locate --keep inside --within -1", "n,location in,inside "},
      {"join --keep outside --all", "n,polygon out, "},
      {"join --keep inside --boundary open", "n,polygon in,0 "},
      {"distance", "n,distance in,-1 edge,0 left,0 out,5 none, nan, "},
      {"distance --keep inside --within -0.5", "n,distance in,-1 "}};
  for (const auto& [flags, rows] : cases) {
    EXPECT_EQ(run("sameside " + flags + " square.wkt p.csv | cut -d, -f1,4 | tr '\\n' ' '").out,
              rows)
        << flags;
  }
  EXPECT_EQ(run("sameside locate square.wkt p.csv --count").out,
            "location,count\ninside,1\nboundary,2\noutside,2\n");
  EXPECT_EQ(run("sameside locate square.wkt p.csv --count --keep outside").out,
            "location,count\noutside,1\n");
  EXPECT_EQ(run("sameside join square.wkt p.csv --count --keep outside").out,
            "polygon,count\n,1\n");
}

TEST_F(Command, FillAndWherePickWhatIsFilled) {
  write("twice.wkt", "MULTIPOLYGON (((0 0, 4 0, 0 4)), ((0 0, 5 0, 0 5)))");
  write("z.csv", "name,wkt\na,\"POLYGON ((0 0, 4 0, 0 4))\"\nb,\"POLYGON ((0 0, 9 0, 0 9))\"\n");
  write("floor.obj", "v 0 0 7\nv 4 0 7\nv 0 4 7\nf 1 2 3\n");
  write("p.csv", "1,1\n");
  EXPECT_EQ(run("sameside locate twice.wkt p.csv").out, "1,1,outside\n");
  EXPECT_EQ(run("sameside locate twice.wkt p.csv --fill non-zero").out, "1,1,inside\n");
  EXPECT_EQ(run("sameside join --where name=b z.csv p.csv --count").out, "polygon,count\n1,1\n");
  EXPECT_EQ(run("sameside locate floor.obj p.csv --up z").out, "1,1,inside\n");
  expect_failure("sameside distance z.csv p.csv --where name=c", 2, "'a', 'b'");
}

TEST_F(Command, MarginsAgreeWithArithmeticAndPreferTheNearest) {
  constexpr int margin = 5;
  std::mt19937 random(1);
  const auto below = [&](unsigned end) { return static_cast<int>(random() % end); };
  std::vector<std::array<int, 2>> corners(40);
  std::ostringstream shapes;
  for (auto& [x, y] : corners) {
    x = below(100);
    y = below(100);
    shapes << "POLYGON ((" << x << ' ' << y << ',' << x + 6 << ' ' << y << ',' << x + 6 << ' '
           << y + 6 << ',' << x << ' ' << y + 6 << "))\n";
  }
  std::ostringstream points;
  std::ostringstream all;
  std::ostringstream first;
  for (int n = 0; n < 3000; ++n) {
    const int x = below(110);
    const int y = below(110);
    const std::string row = std::to_string(x) + "," + std::to_string(y);
    std::string nearest;
    int least = margin * margin + 1;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const int dx = std::max(std::abs(x - corners[i][0] - 3) - 3, 0);
      const int dy = std::max(std::abs(y - corners[i][1] - 3) - 3, 0);
      const int square = dx * dx + dy * dy;
      if (square <= margin * margin) all << row << ',' << i << '\n';
      if (square < least) nearest = std::to_string(i);
      least = std::min(least, square);
    }
    points << row << '\n';
    first << row << ',' << nearest << '\n';
  }
  write("z.wkt", shapes.str());
  write("p.csv", points.str());
  EXPECT_EQ(run("sameside join z.wkt p.csv --within 5").out, first.str());
  EXPECT_EQ(run("sameside join z.wkt p.csv --within 5 --all --keep inside").out, all.str());
  EXPECT_EQ(run("sameside locate z.wkt p.csv --within 1e308 --keep outside --count").out,
            "location,count\noutside,0\n");
}

TEST_F(Command, TheOutputKeepsTheDialect) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Title\r\nlat;lon;\r\n 2 ;5,5\r\n", "lat;lon;;distance\r\n 2 ;5,5;;1,5\r\n"},
      {"x,y\n\"5,5\",2,\n", "x,y,distance\n\"5,5\",2,\"1,5\"\n"},
      {"5.5  2\nnan 1\n", "5.5  2 1.5\nnan 1 \"\"\n"},
      {std::string("x\0\t\0y\0\n\0"
                   "5\0\t\0"
                   "2\0",
                   14),
       "x\ty\tdistance\n5\t2\t1\n"},
      {R"({"type":"Point","coordinates":[5.5,2]})", "x,y,distance\n5.5,2,1.5\n"},
      {std::string("\x93NUMPY\1\0\x32\0", 10) +
           "{'descr':'|u1','fortran_order':True,'shape':(2,2)}\5\6\1\2",
       "x,y,distance\n5,1,1\n6,2,2\n"}};
  for (const auto& [points, result] : cases) {
    write("p", points);
    for (const char* script :
         {"sameside distance square.wkt p", "sameside distance square.wkt - <p",
          "cat p | sameside distance square.wkt"}) {
      EXPECT_EQ(run(script).out, result) << script;
    }
  }
}

TEST_F(Command, WarnsOfWhatItSkipsOrDoubts) {
  write("p.csv", "n,x,y\n# note\na,n/a,1\nb,1\nc,1,1\nTotal,9,9\n");
  const Outcome outcome = run("sameside locate square.wkt p.csv --skip-bad-rows");
  EXPECT_EQ(outcome.out, "n,x,y,location\nc,1,1,inside\nTotal,9,9,outside\n");
  EXPECT_EQ(outcome.err,
            "sameside: warning: p.csv: 1 comment is left out (first on line 2)\n"
            "sameside: warning: p.csv: 2 bad rows are skipped (first on line 3: x is 'n/a', which "
            "is not a number)\n"
            "sameside: warning: p.csv: the last row, on line 6, looks like a total, but is taken "
            "for a point\n");
  write("fiji.wkt", "POLYGON ((177 -19, -179 -19, -179 -16, 177 -16))");
  const std::string advice = run("echo -17,-178.5 | sameside join fiji.wkt").err;
  EXPECT_NE(advice.find("fiji.wkt: the edge from (177, -19)"), std::string::npos) << advice;
  EXPECT_NE(advice.find("x and y may be swapped"), std::string::npos) << advice;
}

TEST_F(Command, WrongFlagsAreUsageErrors) {
  write("p.csv", sample);
  for (const std::string flags :
       {"--keep both", "--boundary ajar", "--fill up", "--within nan", "--within 1 --boundary open",
        "--where name", "--delimiter ab", "--decimal x", "--header-row -1", "--x lon",
        "--x 2 --y 2", "--x y", "--up w", "-o out.geojson", "-o OUT.XLSX"}) {
    expect_failure("sameside locate square.wkt p.csv " + flags, 2,
                   flags.substr(0, flags.find(' ')));
  }
  expect_failure("sameside distance square.wkt p.csv --within 1", 2, "--keep");
  expect_failure("sameside locat square.wkt", 2, "'locat' is no command");
}

TEST_F(Command, NamesTakeTheEncodingOfTheRows) {
  const auto joined = [&](const std::string& name, const std::string& label) {
    write("z.csv", "name,wkt\n" + name + ",\"POLYGON ((0 0, 4 0, 0 4))\"\n");
    write("p.csv", "n,x,y\n" + label + ",1,1\n");
    const Outcome outcome = run("sameside join z.csv p.csv --id name | tail -n 1");
    return outcome.out + (outcome.err.empty() ? "" : "warned");
  };
  EXPECT_EQ(joined("é", "\xFC"), "\xFC,1,1,\xE9\nwarned");
  EXPECT_EQ(joined("\xE9", "ü"), "ü,1,1,é\nwarned");
  EXPECT_EQ(joined("東", "\xFC"), "\xFC,1,1,東\nwarned");
  EXPECT_EQ(joined("é", "ü"), "ü,1,1,é\n");
  EXPECT_EQ(joined("é", "u"), "u,1,1,é\n");
}

TEST_F(Command, WarnsOfEmptyRowsAndOfAMeshSeenEdgeOn) {
  write("p.csv", "lon,lat,z\n1,1,1\n,,\n\n");
  write("floor.obj", "v 0 0 0\nv 4 0 0\nv 0 4 0\nf 1 2 3\n");
  const Outcome upright = run("sameside join floor.obj p.csv --up z");
  EXPECT_EQ(upright.out, "lon,lat,z,polygon\n1,1,1,0\n");
  EXPECT_EQ(upright.err,
            "sameside: warning: p.csv: 1 row of empty cells is left out (first on line 3)\n");
  EXPECT_NE(run("sameside join floor.obj p.csv").err.find("give --up z"), std::string::npos);
}

TEST_F(Command, AnOutputFileKeepsItsModeAndItsLinks) {
  write("p.csv", "1,1\n");
  EXPECT_EQ(run("umask 027; mkdir d; ln -s new d/link; sameside locate square.wkt p.csv -o d/link;"
                "stat -c %a d/new; chmod 604 d/new; sameside join square.wkt p.csv -o d/link;"
                "stat -c %a d/new; cat d/new; ls -AF d")
                .out,
            "640\n604\n1,1,0\nlink@\nnew\n");
  EXPECT_EQ(run("mkfifo f; sameside join square.wkt p.csv -o f & cat f; wait; ls -F f").out,
            "1,1,0\nf|\n");
  EXPECT_EQ(run("echo before; sameside join square.wkt p.csv -o /dev/stdout").out,
            "before\n1,1,0\n");
}

TEST_F(Command, TheOutputMayNotBeAnInput) {
  write("p.csv", "1,1\n");
  write("z.shp", std::string("\0\0\x27\x0A", 4));
  write("z.dbf", "table");
  ASSERT_EQ(run("ln p.csv hard; ln -s p.csv soft").status, 0);
  for (const std::string rest :
       {"square.wkt p.csv -o hard", "square.wkt p.csv -o soft", "square.wkt -o p.csv <p.csv",
        "square.wkt p.csv -o ./square.wkt", "square.wkt p.csv >>p.csv", "z.shp p.csv -o z.dbf"}) {
    expect_failure("sameside locate " + rest, 2, "is also an input");
  }
  EXPECT_EQ(run("cat p.csv z.dbf").out, "1,1\ntable");
}

TEST_F(Command, AFailureLeavesTheOldOutputAndNothingElse) {
  ASSERT_EQ(run("mkdir d; echo old >d/out; yes 1,1 | head -n 400000 >p.csv").status, 0);
  expect_failure("{ cat p.csv; echo a,1; } | sameside locate square.wkt -o d/out", 1,
                 ":400001: x is 'a'");
  expect_failure("ulimit -f 8; sameside locate square.wkt p.csv -o d/out", 1,
                 "d/out: File too large");
  expect_failure("sameside locate square.wkt p.csv -o /dev/full", 1, "No space left");
  expect_failure("sameside locate square.wkt p.csv -o no/out", 1, "no/out: No such file");
  expect_failure("sameside locate square.wkt p.csv -o d", 1, "Is a directory");
  // Once the pipe has taken all the rows, the command is under way, and waits for more.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const Outcome outcome = run(
        "rm -f f; mkfifo f; env --default-signal sameside locate square.wkt f -o d/out & exec 3>f;"
        "cat p.csv >&3; ls -A d | wc -l; kill -" +
        std::to_string(signal) + " $!; wait $!; echo $?");
    EXPECT_EQ(outcome.out, "2\n" + std::to_string(128 + signal) + "\n");
  }
  EXPECT_EQ(run("ls -A d; cat d/out").out, "out\nold\n");
}

TEST_F(Command, AnEndlessPipeStreams) {
  EXPECT_EQ(run("yes 1,1 | timeout 60 sameside locate square.wkt --threads 3 | head -n 1").out,
            "1,1,inside\n");
}

/// A pseudo-terminal, which a script reaches by its path.
class Terminal {
 public:
  Terminal() : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    EXPECT_TRUE(master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0);
    held_open_ = open(path().c_str(), O_RDWR | O_NOCTTY);
  }
  ~Terminal() {
    close(held_open_);
    close(master_);
  }

  [[nodiscard]] std::string path() const { return master_ < 0 ? "" : ptsname(master_); }

  /// All that is shown up to `wanted`, unless that never comes.
  [[nodiscard]] std::string read_until(std::string_view wanted) const {
    std::string shown;
    pollfd ready{master_, POLLIN, 0};
    for (char c = 0; !shown.ends_with(wanted) && shown.size() < 20'000; shown += c) {
      if (poll(&ready, 1, 60'000) != 1 || ::read(master_, &c, 1) != 1) break;
    }
    return shown;
  }

 private:
  int master_;
  int held_open_;
};

TEST_F(Command, ATerminalGetsAHintInPlaceOfAWait) {
  const Terminal terminal;
  expect_failure("timeout 60 sameside locate square.wkt <" + terminal.path(), 2, "pipe one in");
}

TEST_F(Command, ALongJobShowsProgressOnATerminalOnly) {
  const Terminal terminal;
  // Both jobs last until the test has seen the bar.
  const std::string rows = "{ yes 1,1 | head -n 900000; until [ -e seen ]; do sleep 0.05; done; }";
  const std::string job = rows + " | sameside locate square.wkt --count";
  std::string shown;
  std::jthread watcher([&] {
    shown = terminal.read_until("rows/s, 00:00:");
    write("seen", "");
  });
  const Outcome outcome = run(job + " & " + job + " 2>" + terminal.path() + "; wait");
  watcher.join();
  EXPECT_EQ(outcome.err, "");
  EXPECT_NE(outcome.out.find("inside,900000"), std::string::npos);
  EXPECT_TRUE(shown.starts_with("\r[")) << shown;
  EXPECT_NE(shown.find(" rows/s, 00:00:"), std::string::npos) << shown;
  EXPECT_TRUE(terminal.read_until("     \r").ends_with("     \r"));
}

}  // namespace
}  // namespace sameside::cli
