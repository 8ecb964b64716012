// Plays the game of arena.hpp and draws its last frame from above: sameside_arena arena.svg
#include "arena.hpp"

#include <cstdio>
#include <numeric>
#include <string>

#include "svg.hpp"

namespace {

constexpr const char* hurt_colour = "#c1121f";
constexpr const char* sheltered_colour = "#2a9d4b";
constexpr const char* far_colour = "#777777";

void run(const char* svg_path) {
  Arena arena;
  Svg svg({{0, 0}, {120, 80}});
  const double blast_x = Arena::blast.x[0], blast_z = Arena::blast.y[0];
  const double turret_x = Arena::turret.x[0], turret_z = Arena::turret.y[0];
  svg.circle(blast_x, blast_z, Arena::blast_radius, "#fff3e6", hurt_colour);

  for (int frame = 0; frame < Arena::frame_count; ++frame) {
    arena.step(frame);
    // Drawing allocates, so it stays outside `step`.
    if (frame < Arena::frame_count - 400 || frame % 10 != 0) continue;
    svg.line(turret_x, turret_z, arena.shot_x[0], arena.shot_z[0], "#a8c8ee");
    for (std::size_t i = 0; i < Arena::agent_count; ++i) {
      svg.circle(arena.position.x[i], arena.position.z[i], 0.12, "#bbbbbb");
    }
  }

  const auto walls = ss::points(arena.level.wall_x, arena.level.wall_z);
  for (std::size_t first = 0; first < walls.size(); first += 4) svg.path(walls.slice(first, 4));
  svg.fill("#333333");
  for (std::size_t i = 0; i < Arena::waypoint_x.size(); ++i) {
    svg.circle(Arena::waypoint_x[i], Arena::waypoint_z[i], 3, "none", "black");
  }
  for (int i = 0; i < std::ssize(arena.hurt); ++i) {
    const double x = arena.position.x[i], z = arena.position.z[i];
    const char* const safe_colour = arena.in_range[i] ? sheltered_colour : far_colour;
    if (arena.hurt[i]) svg.line(blast_x, blast_z, x, z, "#f0b0a8");
    svg.circle(x, z, Arena::agent_radius, arena.hurt[i] ? hurt_colour : safe_colour, "white");
    if (i == arena.picked) svg.circle(x, z, 2 * Arena::agent_radius, "none", "#8e24aa");
  }
  svg.circle(blast_x, blast_z, 1.5, "orange");
  svg.circle(turret_x, turret_z, 1.5, "#1d5fb4");

  const auto say = [&](const std::string& text, const char* colour) {
    std::puts(text.c_str());
    svg.caption(text, colour);
  };
  const auto sum = [](const auto& values) {
    return std::accumulate(values.begin(), values.end(), 0);
  };
  say("hurt by the blast: " + std::to_string(sum(arena.hurt)), hurt_colour);
  say("behind a wall: " + std::to_string(sum(arena.in_range) - sum(arena.hurt)), sheltered_colour);
  say("out of range: " + std::to_string(Arena::agent_count - sum(arena.in_range)), far_colour);
  say("hits by the turret: " + std::to_string(sum(arena.times_shot)), "#1d5fb4");
  say("dragged: agent " + std::to_string(arena.picked), "#8e24aa");
  svg.save(svg_path);
}

}  // namespace

int main(int argc, char** argv) {
  return run_example(argc == 2, "sameside_arena OUT.svg", [&] { run(argv[1]); });
}
