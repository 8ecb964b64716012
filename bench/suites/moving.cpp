// Discs that sweep a level, and footprints at many poses.
#include <algorithm>
#include <memory>
#include <utility>

#include "baselines/textbook.hpp"
#include "peers/peers.hpp"
#include "sameside/sameside.hpp"
#include "suites/suites.hpp"
#include "workloads/level.hpp"

#ifdef SAMESIDE_PEER_BOX2D
#include "peers/box2d.hpp"
#endif

namespace sameside::bench {
namespace {

constexpr std::size_t standard_movers = 100'000;
constexpr float disc_radius = 0.4F;

/// The discs start clear of the obstacles, since Box2D's cast ignores an overlap at the start.
void fill_sweep_row(Row& row, double longest_move) {
  Random random(row.settings.seed);
  const Shape& level = row.keep(obstacles(random));
  const Polygon& walls = row.keep(build(level));
  const std::size_t size = row.settings.count.value_or(standard_movers);
  row.describe(grouped(level.x.size()) + " edges, " + grouped(size) +
                   " float discs that move up to " + shortest(longest_move) + " m",
               size, "disc");
  Column<float> ends[4];
  while (ends[0].size() < size) {
    const Poses pose(1, level_width, random);
    const double x = pose.x[0], y = pose.y[0], length = random.between(0, longest_move);
    std::uint8_t is_near[1];
    checked(within_distance(point(x, y), walls, disc_radius + 0.01, is_near));
    const double numbers[] = {x, y, x + length * std::cos(pose.heading[0]),
                              y + length * std::sin(pose.heading[0])};
    for (std::size_t k = 0; k < 4 && is_near[0] == 0; ++k)
      ends[k].push_back(static_cast<float>(numbers[k]));
  }
  const auto x = row.input(std::move(ends[0])), y = row.input(std::move(ends[1]));
  const auto to_x = row.input(std::move(ends[2])), to_y = row.input(std::move(ends[3]));
  const auto hit = row.output<std::uint8_t>();
  const auto t = row.output<float>();
  auto* const normal = row.keep(Column<float>(4 * size)).data();
  row.add_sameside("sameside", [=, &walls](Threads threads) {
    return sweep(points(x, y), points(to_x, to_y), disc_radius, walls,
                 {hit, t, mutable_points(normal, normal + size, size),
                  mutable_points(normal + 2 * size, normal + 3 * size, size)},
                 threads);
  });
  row.add_sameside(
      "sameside, slide",
      [=, &walls](Threads threads) {
        return slide(points(x, y), points(to_x, to_y), disc_radius, walls,
                     mutable_points(normal, normal + size, size), threads);
      },
      Job::other);
#ifdef SAMESIDE_PEER_BOX2D
  row.add_peer("box2d", [=, peer = std::make_shared<Box2dLevel>(level)] {
    for (std::size_t i = 0; i < size; ++i) {
      t[i] = peer->sweep({x[i], y[i]}, {to_x[i], to_y[i]}, disc_radius);
      hit[i] = t[i] >= 0 ? 1 : 0;
    }
  });
  row.note(
      "Box2D stops within 2.5 mm of a contact, so it differs on discs that end or pass that near");
#endif
}

PoseColumns add_poses(Row& row, const std::string& among, double width, Random& random) {
  const std::size_t size = row.settings.count.value_or(standard_movers);
  row.describe(grouped(size) + " poses of a cart of 8 vertices, among " + among, size, "pose");
  Poses poses(size, width, random);
  return {row.input(std::move(poses.x)), row.input(std::move(poses.y)),
          row.input(std::move(poses.heading))};
}

void fill_overlaps_row(Row& row) {
  Random random(row.settings.seed);
  const Shape &level = row.keep(obstacles(random)), &footprint = row.keep(cart());
  const Polygon& walls = row.keep(build(level));
  const PoseColumns poses = add_poses(row, grouped(level.x.size()) + " edges", level_width, random);
  const auto out = row.output<std::uint8_t>();
  row.add_sameside("sameside", [=, &walls, &footprint](Threads threads) {
    return overlaps(points(poses.x, poses.y), poses.heading, points(footprint.x, footprint.y),
                    walls, out, threads);
  });
  for (const Peer& peer : known_peers()) {
    if (peer.prepare_overlaps != nullptr && row.settings.wants(peer.name))
      row.add_peer(peer.name, peer.prepare_overlaps(level, footprint, poses, out));
  }
}

/// The scan is taken from the middle of a room 20 m wide, which has some of the obstacles in it.
template <class Answer>
void fill_scan_row(Row& row) {
  constexpr double room = 20;
  constexpr std::size_t returns = 1000;
  Random random(row.settings.seed);
  const Polygon walls = build(obstacles(random));
  PointBatch& scan = row.keep(PointBatch{Column<double>(returns), Column<double>(returns)});
  for (std::size_t i = 0; i < returns; ++i) {
    const double angle = static_cast<double>(i) * 2 * std::numbers::pi / returns,
                 x = std::cos(angle), y = std::sin(angle);
    double t[1];
    checked(raycast(rays(point(room / 2, room / 2), point(x, y)), walls, {.t = t}));
    const double range =
        std::fmin(t[0], room / 2 / std::max(std::abs(x), std::abs(y))) + 0.01 * random.gaussian();
    scan.x[i] = room / 2 + range * x;
    scan.y[i] = room / 2 + range * y;
  }
  const Shape& footprint = row.keep(cart());
  const PoseColumns poses =
      add_poses(row, "a scan of 1,000 points, which is indexed on the clock", room, random);
  const auto out = row.output<Answer>();
  row.add_sameside("sameside", [=, &scan, &footprint](Threads threads) {
    const PointSet cloud = checked(PointSet::build(points(scan.x, scan.y)));
    const auto position = points(poses.x, poses.y), ring = points(footprint.x, footprint.y);
    if constexpr (sizeof(Answer) == 1)
      return overlaps(position, poses.heading, ring, cloud, out, threads);
    if constexpr (sizeof(Answer) == 4)
      return count(position, poses.heading, ring, cloud, out, threads);
  });
  row.add_peer(textbook_name, [=, &scan, &footprint] {
    textbook_footprints(scan.x, scan.y, footprint, poses, out);
  });
}

}  // namespace

void plan_moving(Plans& plans) {
  plans.insert(
      plans.end(),
      {{"sweep/step", [](Row& row) { fill_sweep_row(row, 1); }, {at_least_speedup(3, "box2d")}},
       {"sweep/dash", [](Row& row) { fill_sweep_row(row, 10); }, {at_least_speedup(3, "box2d")}},
       {"overlaps/level", fill_overlaps_row, {at_least_speedup(20, "geos")}},
       {"overlaps/scan", fill_scan_row<std::uint8_t>, {at_least_speedup(2, textbook_name)}},
       {"overlaps/scan-count", fill_scan_row<std::int32_t>, {at_least_speedup(2, textbook_name)}}});
}

}  // namespace sameside::bench
