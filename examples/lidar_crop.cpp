// A robot drives down a corridor until a crate is in its stop zone: sameside_lidar_crop lidar.svg
// Metres, with z up. The scan is in the world's frame, and the zones are in the robot's.
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>
#include <vector>

#include <sameside/sameside.hpp>

#include "check.hpp"
#include "svg.hpp"

namespace {

/// x, y, z and intensity as floats, then a 16-bit ring number: every other record is misaligned.
constexpr std::size_t record_bytes = 18;

std::vector<std::byte> make_scan() {
  std::vector<std::byte> bytes;
  std::mt19937 random(1);
  const auto add_box = [&](int count, std::array<float, 3> low, std::array<float, 3> high) {
    for (int i = 0; i < count; ++i) {
      std::array<float, 3> point{};
      for (std::size_t axis = 0; axis < 3; ++axis) {
        point[axis] = std::lerp(low[axis], high[axis], static_cast<float>(random()) * 0x1p-32F);
      }
      if (i % 20 == 0) point.fill(NAN);  // A dropped return.
      bytes.resize(bytes.size() + record_bytes);
      std::memcpy(&bytes[bytes.size() - record_bytes], point.data(), sizeof point);
    }
  };
  add_box(80'000, {-2, -3, -0.02F}, {12, 3, 0.02F});  // The floor
  add_box(20'000, {-2, -3.1F, 0}, {12, -3, 3});       // The walls
  add_box(20'000, {-2, 3, 0}, {12, 3.1F, 3});
  add_box(6'000, {3, -3, 2.2F}, {3.4F, 3, 2.5F});  // A beam overhead
  add_box(4'000, {9, 0, 0.2F}, {10, 1.5F, 1});     // The crate
  return bytes;
}

void run(const char* svg_path) {
  const std::vector<std::byte> bytes = make_scan();
  const auto scan =
      ss::points<float>({bytes.data(), bytes.size() / record_bytes, record_bytes}, 0, 4, 8);

  const float stop_x[] = {-0.375, 0.5, 0.75, 0.75, 0.5, -0.375},
              stop_y[] = {-0.5, -0.5, -0.25, 0.25, 0.5, 0.5};
  const float slow_x[] = {-0.6, 1.7, 1.7, -0.6}, slow_y[] = {-0.6, -0.9, 0.9, 0.6};
  const ss::Disc warn{.radius = 2.2};
  const ss::Zone zones[] = {ss::ring(ss::points(stop_x, stop_y)),
                            ss::ring(ss::points(slow_x, slow_y)), warn};

  Svg svg({{-2, -3.5}, {12, 3.5}});
  for (std::size_t i = 0; i < scan.size(); i += 7) {
    if (std::isnan(scan.x[i]) || scan.z[i] < 0.1F) continue;
    svg.circle(scan.x[i], scan.y[i], 0.015, scan.z[i] > 1.8F ? "#cccccc" : "#444444");
  }

  constexpr float yaw = 0.08F;
  const auto facing = ss::quaternion(0.F, 0.F, std::sin(yaw / 2), std::cos(yaw / 2));
  const auto undo_facing = ss::quaternion(0.F, 0.F, -facing.z[0], facing.w[0]);
  ss::CloudFilter<float> filter{.low = 0.1, .high = 1.8};
  std::array<std::uint64_t, 3> counts{};
  std::puts("metres  stop  slow  warn");
  for (float driven = 0; counts[0] == 0 && driven<12; driven += counts[1]> 0 ? 0.25F : 1) {
    // The robot drives straight ahead from the origin, so in its frame the origin is right behind.
    filter.map = check(ss::rigid(undo_facing, ss::point(-driven, 0.F, 0.F)));
    check(ss::count(scan, zones, filter, counts));
    std::printf("%6.2f", driven);
    for (const std::size_t count : counts) std::printf(" %5zu", count);
    std::puts("");

    const auto at = ss::point(driven * std::cos(yaw), driven * std::sin(yaw));
    const auto in_world = ss::affine<float>({std::cos(yaw), -std::sin(yaw), at.x[0]},
                                            {std::sin(yaw), std::cos(yaw), at.y[0]});
    const auto draw = [&](const ss::Points2<float>& ring, const char* colour) {
      auto moved = check(ss::PointBuffer2<float>::create(ring.size()));
      check(ss::transform(ring, in_world, moved));
      svg.path(moved.view()).fill(colour);
    };
    const char* const unhindered = counts[2] > 0 ? "#e9c46a" : "#2a9d4b";
    draw(ss::points(stop_x, stop_y), counts[0] > 0   ? "#c1121f"
                                     : counts[1] > 0 ? "#f4852b"
                                                     : unhindered);
    if (counts[0] > 0) {
      svg.circle(at.x[0], at.y[0], warn.radius, "none", "#e9c46a");
      draw(ss::points(slow_x, slow_y), "#f4852b30");
    }
  }

  std::vector<std::uint32_t> obstacles(counts[0]);
  check(ss::select(scan, zones[0], filter, obstacles));
  for (const std::uint32_t i : obstacles) svg.circle(scan.x[i], scan.y[i], 0.015, "black");
  svg.caption(
      "The stop zone at each step: green is clear, yellow warned, orange slowed, red stopped.");
  svg.caption(
      "Dark returns are in the band of heights, and light ones above it. The floor is not drawn.");
  svg.save(svg_path);
}

}  // namespace

int main(int argc, char** argv) {
  return run_example(argc == 2, "sameside_lidar_crop OUT.svg", [&] { run(argv[1]); });
}
