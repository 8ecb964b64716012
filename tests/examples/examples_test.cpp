#include <algorithm>

#include "arena.hpp"
#include "cli/command_fixture.hpp"
#include "support/allocation_watch.hpp"

namespace {

using Example = sameside::cli::Command;

void play(Arena& arena, int frames = Arena::frame_count) {
  for (int frame = 0; frame < frames; ++frame) arena.step(frame);
}

/// From the plan alone: whether a wall stands between the blast and a point.
bool is_hidden(double x, double z) {
  for (int step = 0; step < 4000; ++step) {
    const auto tile = [&](double from, double to) {
      return static_cast<std::size_t>(std::max(std::lerp(from, to, step / 4e3), 0.0) / Level::tile);
    };
    const std::size_t row = tile(Arena::blast.y[0], z), column = tile(Arena::blast.x[0], x);
    if (row < Level::plan.size() && column < Level::plan[row].size() &&
        Level::plan[row][column] == '#') {
      return true;
    }
  }
  return false;
}

TEST(ArenaExample, TheFrameLoopAllocatesNothing) {
  const sameside::test::AllocationWatch watch;
  Arena arena;
  const std::size_t to_build = watch.attempts();
  play(arena);
  const std::size_t in_all = watch.attempts();
  EXPECT_GT(to_build, 0U);
  EXPECT_EQ(in_all, to_build);
}

TEST(ArenaExample, AgentsStayOnTheMeshAndReachWaypoints) {
  Arena arena;
  Arena::PerAgent<bool> arrived{};
  for (int frame = 0; frame < Arena::frame_count; ++frame) {
    arena.step(frame);
    Arena::PerAgent<std::int32_t> faces{};
    check(ss::locate(arena.position.view(), arena.level.mesh, {.face = faces},
                     {.max_below = 1e-4, .max_above = 1e-4}));
    ASSERT_EQ(std::ranges::count(faces, -1), 0) << "frame " << frame;
    for (std::size_t i = 0; i < arrived.size(); ++i) {
      arrived[i] |= std::hypot(arena.position.x[i] - Arena::waypoint_x[1],
                               arena.position.z[i] - Arena::waypoint_z[1]) < 8;
    }
  }
  EXPECT_GT(std::ranges::count(arrived, true), 40);
}

TEST(ArenaExample, TheCursorDragsAnAgentAndTheTurretHitsSome) {
  Arena arena;
  play(arena, 890);
  ASSERT_GE(arena.picked, 0);
  EXPECT_NEAR(arena.position.x[arena.picked], 0.12 * 889, 2);
  EXPECT_NEAR(arena.position.z[arena.picked], 74, 2);
  EXPECT_GT(*std::ranges::max_element(arena.times_shot), 0);
}

TEST_F(Example, TheBlastHurtsThoseInRangeThatItCanSee) {
  Arena arena;
  play(arena);
  int hurt = 0, sheltered = 0, distant = 0;
  for (std::size_t i = 0; i < Arena::agent_count; ++i) {
    const double x = arena.position.x[i], z = arena.position.z[i];
    const double to_x = Arena::blast.x[0] - x, to_z = Arena::blast.y[0] - z;
    const double distance = std::hypot(to_x, to_z);
    const auto side_is_hidden = [&](double side) {
      const double angle = std::atan2(to_z, to_x) + side * std::acos(1 / distance);
      return is_hidden(x + std::cos(angle), z + std::sin(angle));
    };
    int& tally = distance > 51                             ? distant
                 : side_is_hidden(1) && side_is_hidden(-1) ? sheltered
                                                           : hurt;
    ++tally;
    EXPECT_EQ(arena.hurt[i] == 1, &tally == &hurt) << "agent " << i;
  }
  EXPECT_GT(std::min({hurt, sheltered, distant}), 0);

  const std::string caption = ">hurt by the blast: " + std::to_string(hurt) + "<";
  EXPECT_NE(run("sameside_arena a.svg && cat a.svg").out.find(caption), std::string::npos);
}

TEST_F(Example, TheRobotPassesUnderTheBeamAndStopsAtTheCrate) {
  const Outcome outcome =
      run("sameside_lidar_crop l.svg >table && grep -q '</svg>' l.svg && tail -n +2 table");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  std::istringstream table(outcome.out);
  std::string states;
  double driven = 0;
  for (int stop = 0, slow = 0, warn = 0; table >> driven >> stop >> slow >> warn;) {
    EXPECT_TRUE(stop <= slow && slow <= warn) << driven;
    states += stop > 0 ? '!' : slow > 0 ? 's' : warn > 0 ? 'w' : '.';
  }
  // The crate is 9.03 m ahead, and the zones reach 2.2, 1.7 and 0.75 m.
  EXPECT_EQ(states, ".......wss!");
  EXPECT_EQ(driven, 8.5);
}

TEST_F(Example, WrongArgumentsAndFailedWritesAreReported) {
  EXPECT_EQ(run("sameside_arena").status, 2);
  EXPECT_EQ(run("sameside_lidar_crop missing/l.svg").err, "error: cannot write missing/l.svg\n");
}

#ifdef SAMESIDE_HAS_GEOFENCE
TEST_F(Example, GeofenceFindsTheAreaOfSwitzerland) {
  // The shoelace formula gives the outline 0.5465 of its box; the error is 500 points at one sigma.
  const Outcome outcome = run("sameside_geofence '" SAMESIDE_DATA_DIR "/switzerland.wkt' s.svg");
  EXPECT_NEAR(std::stod(outcome.out), 1e6 * (1 - 0.5465), 2500);
  EXPECT_TRUE(outcome.out.ends_with(" in polygon 0\n")) << outcome.out;
}

TEST_F(Example, GeofenceFindsTheLargestCountyAndNoGapsBetweenCounties) {
  if (std::getenv("SAMESIDE_SHARED") == nullptr) GTEST_SKIP() << "SAMESIDE_SHARED is not set";
  const std::string command =
      "sameside_geofence \"$SAMESIDE_SHARED/data/us_counties.geojson\" c.svg ";
  // It has 52,073 km^2, where a square degree has 10,140; the error is 58 points at one sigma.
  const std::string largest = run(command + "-125 24 -66 50 | grep 'in San Bernardino$'").out;
  EXPECT_NEAR(std::stod(largest), 1e6 * 52'073 / 10'140 / (59 * 26), 250);
  EXPECT_TRUE(run(command + "-104 37 -95 43").out.starts_with("0 in no polygon\n"));
}

TEST_F(Example, GeofenceEscapesNamesAndRefusesBadArguments) {
  write("z.json", R"({"type":"Feature","properties":{"name":"<b>&\u0001\u00e9)"
                  "\xE9"
                  R"("},"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1],[0,1]]]}})");
  const std::string svg = run("sameside_geofence z.json z.svg >log && cat z.svg").out;
  EXPECT_NE(svg.find(">1000000 in &#60;b&#62;&#38;\uFFFDé\uFFFD</text>"), std::string::npos) << svg;

  EXPECT_NE(svg.find(">entries along the trip: 0<"), std::string::npos);
  EXPECT_NE(run("sameside_geofence z.json z.svg -1 0 2 1 >log && cat z.svg")
                .out.find(">entries along the trip: 1<"),
            std::string::npos);

  write("empty.wkt", "POLYGON EMPTY");
  EXPECT_EQ(run("sameside_geofence empty.wkt e.svg").err, "error: the polygons cover no area\n");
  EXPECT_EQ(run("sameside_geofence z.json e.svg 0 0 one 1").status, 1);
  EXPECT_EQ(run("sameside_geofence z.json ./z.json").status, 1);
}
#endif

}  // namespace
