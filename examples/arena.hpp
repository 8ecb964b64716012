// A game's frame loop, which allocates nothing. Metres, with y up. arena.cpp runs and draws it.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <sameside/sameside.hpp>

#include "check.hpp"

/// Rolling ground, one face a tile, with a gap under each wall.
struct Level {
  static constexpr int tile = 10;
  static constexpr std::array<std::string_view, 8> plan{"............",  // z = 0 to 10
                                                        "............",  //
                                                        "....#.......",  //
                                                        "......#.....",  //
                                                        "............",  //
                                                        "....#.......",  //
                                                        "........#...",  //
                                                        "............"};

  Level() {
    std::vector<float> x, y, z;
    std::vector<std::uint32_t> corners, face_offsets{0}, ring_offsets{0};
    for (int row = 0; row < std::ssize(plan); ++row) {
      for (int column = 0; column < std::ssize(plan[row]); ++column) {
        const bool is_wall = plan[row][column] == '#';
        for (const auto& [right, ahead] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
          if (!is_wall) corners.push_back(x.size());
          (is_wall ? wall_x : x).push_back(static_cast<float>(tile * (column + right)));
          (is_wall ? wall_z : z).push_back(static_cast<float>(tile * (row + ahead)));
          if (!is_wall) y.push_back(std::sin(x.back() / 15) + std::cos(z.back() / 20));
        }
        if (is_wall) ring_offsets.push_back(wall_x.size());
        if (!is_wall) face_offsets.push_back(corners.size());
      }
    }
    mesh = check(ss::NavMesh::build(ss::points(x, y, z), corners, face_offsets));
    walls = check(ss::Polygon::build(ss::points(wall_x, wall_z), ring_offsets));
  }

  std::vector<float> wall_x, wall_z;
  ss::NavMesh mesh;
  ss::Polygon walls;
};

class Arena {
 public:
  static constexpr std::size_t agent_count = 48;
  static constexpr int frame_count = 900;
  static constexpr float agent_radius = 1, blast_radius = 50;
  static constexpr std::array<float, 3> waypoint_x{18, 108, 55}, waypoint_z{14, 16, 72};
  static constexpr ss::Points2<float> turret = ss::point(78.F, 27.F);
  static constexpr ss::Points2<float> blast = ss::point(55.F, 44.F);

  template <class T>
  using PerAgent = std::array<T, agent_count>;
  /// One array for each axis is the quickest layout.
  struct Vectors {
    PerAgent<float> x{}, y{}, z{};

    [[nodiscard]] ss::Points3<float> view() const { return ss::points(x, y, z); }
    ss::MutablePoints3<float> out() { return ss::mutable_points(x, y, z); }
  };
  struct Rotations {
    PerAgent<float> x{}, y{}, z{}, w{};

    ss::MutableQuaternions<float> view() { return ss::mutable_quaternions(x, y, z, w); }
  };

  Arena() {
    heading.w.fill(1);
    for (std::size_t i = 0; i < agent_count; ++i) {
      position.x[i] = 4 + 2.4F * static_cast<float>(i);
      position.z[i] = i % 2 == 0 ? 5 : 75;
      goal_[i] = i % waypoint_x.size();
    }
    check(ss::locate(position.view(), level.mesh, {.face = face_, .height = position.y}));
  }

  void step(int frame) {
    Vectors wanted = swim();
    // In place of a mouse: click on the first agent, then pull away to the right and let go.
    if (frame == 800) pick(position.view().slice(0, 1));
    if (frame > 800 && frame < 890)
      drag(ss::point(0.12F * static_cast<float>(frame), 0.F, 74.F), wanted);
    walk_toward(wanted);
    check(ss::rotate(ss::points(aim_x_, aim_z_), ss::point(0.F, 0.F), ss::degrees(0.9F),
                     ss::mutable_points(aim_x_, aim_z_)));
    if (frame % 10 == 0) shoot();
    if (frame == frame_count - 1) explode();
  }

  Level level;
  Vectors position;
  Rotations heading;
  int picked = -1;
  /// Where the last shot ended, and how many have hit each agent.
  std::array<float, 1> shot_x{}, shot_z{};
  PerAgent<int> times_shot{};
  PerAgent<std::uint8_t> in_range{}, hurt{};

 private:
  static constexpr ss::Points3<float> up = ss::point(0.F, 1.F, 0.F);
  static constexpr ss::Points3<float> camera = ss::point(60.F, 90.F, -30.F);

  /// Turns the agents, and returns where they want to be.
  Vectors swim() {
    Vectors way;
    for (std::size_t i = 0; i < agent_count; ++i) {
      way.x[i] = waypoint_x[goal_[i]] - position.x[i];
      way.z[i] = waypoint_z[goal_[i]] - position.z[i];
      if (std::hypot(way.x[i], way.z[i]) < 8) goal_[i] = (goal_[i] + 1) % waypoint_x.size();
    }
    Rotations wanted;
    check(ss::look_rotation(way.view(), up, wanted.view()));
    check(ss::slerp(heading.view(), wanted.view(), 0.03F, heading.view()));
    check(ss::rotate(ss::point(0.F, 0.F, 0.25F), heading.view(), way.out()));
    for (std::size_t i = 0; i < agent_count; ++i) {
      way.x[i] += position.x[i];
      way.z[i] += position.z[i];
    }
    return way;
  }

  /// Their bodies slide along the walls, and then their feet follow the ground.
  void walk_toward(Vectors& wanted) {
    check(ss::slide(position.view().xz(), wanted.view().xz(), agent_radius, level.walls,
                    ss::mutable_points(wanted.x, wanted.z)));
    check(ss::move(position.view(), wanted.view(), face_, level.mesh,
                   {.point = position.out(), .face = face_}));
  }

  /// Of the agents on the camera's ray through `cursor`, the first.
  void pick(const ss::Points3<float>& cursor) {
    PerAgent<float> t{}, distance{};
    check(ss::project_on_line(position.view(), ss::lines(camera, cursor),
                              {.t = t, .distance = distance}));
    for (int i = 0; i < std::ssize(t); ++i) {
      if (distance[i] <= agent_radius && t[i] > 0 && (picked < 0 || t[i] < t[picked])) picked = i;
    }
  }

  /// To where the camera's ray through `cursor` meets the level plane through the agent.
  void drag(const ss::Points3<float>& cursor, Vectors& wanted) {
    if (picked < 0) return;
    const auto direction =
        ss::point(cursor.x[0] - camera.x[0], cursor.y[0] - camera.y[0], cursor.z[0] - camera.z[0]);
    const auto goal =
        ss::mutable_points(&wanted.x[picked], &wanted.y[picked], &wanted.z[picked], 1);
    check(ss::intersect_ray_plane(ss::rays(camera, direction),
                                  ss::planes(position.view().slice(picked, 1), up),
                                  {.point = goal}));
  }

  /// A shot passes through agents, and ends at a wall or after 40 m.
  void shoot() {
    constexpr float range = 40;
    std::array<float, 1> t{};
    check(ss::raycast(ss::rays(turret, ss::points(aim_x_, aim_z_)), 0.F, range, level.walls,
                      {.t = t}));
    const float length = std::fmin(t[0], range);  // A miss is NaN, which fmin ignores.
    shot_x[0] = turret.x[0] + length * aim_x_[0];
    shot_z[0] = turret.y[0] + length * aim_z_[0];

    PerAgent<std::uint8_t> hit{};
    check(ss::on_segment(position.view().xz(), ss::segments(turret, ss::points(shot_x, shot_z)),
                         hit, {.max_distance = agent_radius}));
    for (std::size_t i = 0; i < agent_count; ++i) times_shot[i] += hit[i];
  }

  /// An agent is safe only if walls hide both of its sides.
  void explode() {
    const auto bodies = ss::circles(position.view().xz(), agent_radius);
    check(ss::within_radius(bodies, ss::circles(blast, blast_radius), in_range));

    Vectors left, right;
    check(ss::tangent_points(blast, bodies,
                             {.left = ss::mutable_points(left.x, left.z),
                              .right = ss::mutable_points(right.x, right.z)}));
    PerAgent<std::uint8_t> sees_left{}, sees_right{};
    check(ss::line_of_sight(blast, left.view().xz(), level.walls, sees_left));
    check(ss::line_of_sight(blast, right.view().xz(), level.walls, sees_right));
    for (std::size_t i = 0; i < agent_count; ++i) {
      hurt[i] = in_range[i] & (sees_left[i] | sees_right[i]);
    }
  }

  PerAgent<std::size_t> goal_{};
  PerAgent<std::int32_t> face_{};
  std::array<float, 1> aim_x_{1}, aim_z_{0};
};
