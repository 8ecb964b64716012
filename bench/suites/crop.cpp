// Cropping a LiDAR scan in place: a rigid map, a height band and a ring.
#include "sameside/crop.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "baselines/textbook.hpp"
#include "suites/suites.hpp"
#include "workloads/random.hpp"
#include "workloads/scan.hpp"
#include "workloads/shapes.hpp"

namespace sameside::bench {
namespace {

constexpr std::size_t standard_records = 130'000;

CropRegion region_around_sensor() {
  constexpr float yaw = 0.5F, pitch = 0.02F, radius = 12;
  const float cy = std::cos(yaw), sy = std::sin(yaw), cp = std::cos(pitch), sp = std::sin(pitch);
  CropRegion region{
      .pose = {{cy * cp, -sy, cy * sp, 3}, {sy * cp, cy, sy * sp, -2}, {-sp, 0, cp, 1.7F}},
      .low = 0.1F,
      .high = 1.8F};
  const Shape octagon = regular_ring(CropRegion::vertices);
  for (std::size_t i = 0; i < CropRegion::vertices; ++i) {
    region.ring_x[i] = region.pose[0][3] + radius * static_cast<float>(octagon.x[i]);
    region.ring_y[i] = region.pose[1][3] + radius * static_cast<float>(octagon.y[i]);
  }
  return region;
}

/// One turn in firing order. Each beam ends on the ground or on a wall, or is lost.
Column<ScanRecord> scan_from(const CropRegion& region, std::size_t size, Random random) {
  constexpr std::size_t beams = 64;
  constexpr std::size_t records_a_wall = 32 * beams;
  constexpr double lowest_beam = -0.43, beam_step = 0.0074;  // radians: -25 to 2 degrees
  constexpr double lost_share = 0.05, range_noise = 0.02;
  const auto& up = region.pose[2];
  Column<ScanRecord> scan(size);
  double wall = 0;
  for (std::size_t i = 0; i < size; ++i) {
    if (i % records_a_wall == 0) wall = random.between(3, 40);
    const double azimuth =
        2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(size);
    const double elevation = lowest_beam + beam_step * static_cast<double>(i % beams);
    const double level = std::cos(elevation);
    const double x = level * std::cos(azimuth), y = level * std::sin(azimuth),
                 z = std::sin(elevation);
    const double rise = up[0] * x + up[1] * y + up[2] * z;
    double range = rise < 0 ? std::min(wall / level, up[3] / -rise) : wall / level;
    range += range_noise * random.gaussian();
    if (random.unit() < lost_share) range = std::numeric_limits<double>::quiet_NaN();
    const float position[] = {static_cast<float>(range * x), static_cast<float>(range * y),
                              static_cast<float>(range * z)};
    std::memcpy(scan[i].bytes.data(), position, sizeof(position));
  }
  return scan;
}

/// The textbook loop's time depends on how many records pass the band, so the report says.
void note_shares(Row& row, const Points3<float>& cloud, const Zone& zone,
                 const CloudFilter<float>& filter) {
  const auto share = [&](const Zone& where, const CloudFilter<float>& heights) {
    const auto kept = static_cast<double>(checked(count(cloud, where, heights)));
    return kept / static_cast<double>(cloud.size());
  };
  const Disc everywhere{.radius = 1e6};
  const CloudFilter<float> any_height{.map = filter.map};
  const double hits = share(zone, filter);
  row.result.hit_share = hits;
  row.note("of the records, " + rounded(100 * (1 - share(everywhere, any_height))) + "% are NaN, " +
           rounded(100 * share(everywhere, filter)) + "% are in the band, " +
           rounded(100 * share(zone, any_height)) + "% in the ring, and " + rounded(100 * hits) +
           "% in both");
}

void fill_crop_row(Row& row) {
  const std::size_t size = row.settings.count.value_or(standard_records);
  row.describe(grouped(size) + " float records of " + grouped(sizeof(ScanRecord)) +
                   " bytes, a ring of " + grouped(CropRegion::vertices) + " vertices",
               size, "record");
  const CropRegion& region = row.keep(region_around_sensor());
  const auto scan = row.input(scan_from(region, size, Random(row.settings.seed)));
  const auto out = row.output<std::uint8_t>();

  const auto cloud = points<float>(Records{scan.data(), size, sizeof(ScanRecord)}, 0, 4, 8);
  const Zone zone = ring(points(region.ring_x, region.ring_y));
  const CloudFilter<float> filter{.map = affine(region.pose[0], region.pose[1], region.pose[2]),
                                  .low = region.low,
                                  .high = region.high};
  note_shares(row, cloud, zone, filter);
  row.add_sameside("sameside", [=](Threads threads) {
    return contains(cloud, zone, filter, out, {.threads = threads});
  });
  row.add_peer(textbook_name, [=, &region] { textbook_crop(scan, region, out); });
}

}  // namespace

void plan_crop(Plans& plans) {
  plans.push_back({"crop/scan", fill_crop_row, {at_least_speedup(4, textbook_name)}});
}

}  // namespace sameside::bench
