// Long random walks of discs and agents. None may end in a wall, off the mesh or on another island.
#include <cmath>
#include <map>
#include <numeric>
#include <vector>

#include "oracle/shared_folder.hpp"
#include "sameside/sameside.hpp"
#include "support/hard_batches.hpp"
#include "support/kernel_call.hpp"

namespace sameside::test {
namespace {

constexpr std::size_t walker_count = 1000, few_frames = 200, many_frames = 1000;

/// A grid with many cells left out. Its lines are unevenly spaced, which makes slivers, and its
/// nodes are shaken, which makes sharp corners. A second storey lies just above the first.
Mesh maze(double offset, Precision precision, Random& random) {
  constexpr int side = 24;
  Mesh mesh("maze", precision);
  std::vector<double> lines{0};
  while (lines.size() <= side)
    lines.push_back(lines.back() + random.pick(std::array{1.0, 1.0, 2.0, 0.01}));
  for (int storey = 0; storey < 2; ++storey) {
    std::vector<std::vector<double>> nodes;
    for (int node = 0; node < (side + 1) * (side + 1); ++node) {
      const double x = lines[node % (side + 1)] + random.integer(0, 1) * random.between(0, 0.004);
      const double y = lines[node / (side + 1)] + random.integer(0, 1) * random.between(0, 0.004);
      nodes.push_back({offset + x, offset + y + 0.7 * x, storey * 0.5 + std::sin(x / 3)});
    }
    for (int cell = 0; cell < side * side; ++cell) {
      const int a = cell + cell / side, b = a + 1, c = b + side + 1, d = c - 1;
      for (const auto& corners : {std::array{a, b, c}, std::array{a, d, c}}) {
        std::vector<double> face;
        for (const int node : corners)
          face.insert(face.end(), nodes[node].begin(), nodes[node].end());
        if (random.below(5) != 0) mesh.add_face(face);
      }
    }
  }
  return mesh;
}

/// What follows from the edges that faces share, in a mesh that has no T-junction.
struct Topology {
  explicit Topology(const Mesh& mesh)
      : parents(mesh.size()), walls("walls", mesh.plan.vertices.precision()) {
    std::iota(parents.begin(), parents.end(), 0);
    std::map<std::pair<Tuple, Tuple>, std::vector<std::size_t>> faces_of_edge;
    const auto vertex = [&](std::size_t i) {
      return Tuple{mesh.plan.vertices.x()[i], mesh.plan.vertices.y()[i], mesh.z[i]};
    };
    for (std::size_t face = 0; face < mesh.size(); ++face) {
      for (std::size_t i = mesh.plan.ring_offsets[face]; i < mesh.plan.ring_offsets[face + 1];
           ++i) {
        const Tuple a = vertex(i), b = vertex(mesh.plan.vertex_after(i));
        faces_of_edge[{std::min(a, b), std::max(a, b)}].push_back(face);
      }
    }
    for (const auto& [ends, faces] : faces_of_edge) {
      parents[island_of(faces.front())] = island_of(faces.back());
      if (faces.size() == 1)
        walls.add(outline_of({{ends.first[0], ends.first[1], ends.second[0], ends.second[1]}},
                             mesh.plan.vertices.precision()));
    }
  }

  [[nodiscard]] std::size_t island_of(std::size_t face) const {
    while (parents[face] != face) face = parents[face];
    return face;
  }

  std::vector<std::size_t> parents;
  /// Each edge of the border, as a wall with no thickness.
  Layer walls;
};

template <class T>
struct Walker {
  std::array<T, 3> position, goal;
  std::array<T, 2> velocity;
  std::int32_t face;
  bool blocked;
};

/// One in the middle of a random face for each walker.
template <class T>
std::vector<Walker<T>> walkers_on(const Mesh& mesh, Random& random) {
  std::vector<Walker<T>> walkers(walker_count);
  for (Walker<T>& walker : walkers) {
    const std::size_t first = mesh.plan.ring_offsets[random.below(mesh.size())];
    const auto middle = [&](const std::vector<double>& axis) {
      return static_cast<T>((axis[first] + axis[first + 1] + axis[first + 2]) / 3);
    };
    walker.position = {middle(mesh.plan.vertices.x()), middle(mesh.plan.vertices.y()),
                       middle(mesh.z)};
  }
  return walkers;
}

/// Most keep their course, and so press on into corners. Some aim straight at a vertex.
template <class T>
void choose_goals(std::vector<Walker<T>>& walkers, const Mesh& mesh, Random& random) {
  for (Walker<T>& walker : walkers) {
    const double speed = random.pick(std::array{1e-5, 0.05, 0.3, 1.0, 40.0});
    const bool turns = random.below(8) == 0, aims = random.below(20) == 0;
    const Tuple vertex = random.pick(mesh.plan.vertices);
    for (std::size_t axis = 0; axis < 2; ++axis) {
      if (turns) walker.velocity[axis] = static_cast<T>(speed * random.between(-1, 1));
      walker.goal[axis] =
          aims ? static_cast<T>(vertex[axis]) : walker.position[axis] + walker.velocity[axis];
    }
  }
}

template <class T>
void soak_move(const Mesh& source, std::size_t frames, Random& random) {
  using W = Walker<T>;
  const Topology topology(source);
  const NavMesh mesh = *source.build({.up = UpAxis::z});
  std::vector<W> walkers = walkers_on<T>(source, random);
  const auto position = mutable_points(walkers, &W::position);
  ASSERT_TRUE(locate(position, mesh, {mutable_values(walkers, &W::face), position.z}));
  std::erase_if(walkers, [](const W& walker) { return walker.face < 0; });
  const auto here = mutable_points(walkers, &W::position);
  std::vector<std::int32_t> found(walkers.size());
  std::vector<T> height(walkers.size());
  std::size_t slid = 0;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    choose_goals(walkers, source, random);
    const std::vector<W> before = walkers;
    ASSERT_TRUE(
        move(here, points(walkers, &W::goal), values(walkers, &W::face), mesh,
             {here, mutable_values(walkers, &W::face), mutable_values(walkers, &W::blocked)}));
    ASSERT_TRUE(locate(here, mesh, {found, height}, {.max_below = 0, .max_above = 0}));
    for (std::size_t i = 0; i < walkers.size(); ++i) {
      const W& walker = walkers[i];
      ASSERT_GE(walker.face, 0);
      ASSERT_EQ(topology.island_of(walker.face), topology.island_of(before[i].face));
      ASSERT_EQ(height[i], walker.position[2]);
      // Faces that only touch at a vertex are both under an agent who stands right on it.
      const bool is_at_vertex =
          found[i] != walker.face &&
          std::ranges::count(source.plan.vertices.x(), walker.position[0]) > 1;
      ASSERT_TRUE(found[i] == walker.face || is_at_vertex);
      ASSERT_TRUE(walker.blocked ||
                  (walker.position[0] == walker.goal[0] && walker.position[1] == walker.goal[1]));
      slid += walker.blocked && std::abs(walker.position[0] - before[i].position[0]) > 0.01 ? 1 : 0;
    }
  }
  EXPECT_GT(slid, walker_count * frames / 20);
}

/// The walls have no thickness, so only the parity of the faces underfoot shows a disc that has
/// passed through one.
template <class T>
void soak_slide(const Mesh& source, std::size_t frames, Random& random) {
  using W = Walker<T>;
  const PolygonSet walls = *Topology(source).walls.set();
  const Polygon floors = *Layer("floors", Precision::binary64, {source.plan}).merged();
  std::vector<W> walkers = walkers_on<T>(source, random);
  const auto plan_of = [&](auto member) {
    const auto all = mutable_points(walkers, member);
    return MutablePoints2<T>{all.x, all.y};
  };
  const auto here = plan_of(&W::position);
  std::vector<T> radius(walker_count);
  ASSERT_TRUE(signed_distance(here, walls, radius));
  for (T& each : radius)
    each = std::abs(each) * random.pick(std::array<T, 4>{0, 0.01F, 0.5F, 0.99F});
  std::vector<std::uint8_t> began_touching(walker_count), began_on_floor(walker_count),
      now(walker_count);
  const MatchOptions half_open{.boundary = BoundaryRule::half_open};
  ASSERT_TRUE(within_distance(here, walls, radius, began_touching));
  ASSERT_TRUE(contains(here, floors, began_on_floor, half_open));
  ASSERT_LT(std::ranges::count(began_touching, 1), 20);
  std::size_t slid = 0;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    choose_goals(walkers, source, random);
    const std::vector<W> before = walkers;
    ASSERT_TRUE(slide(here, plan_of(&W::goal), radius, walls, here));
    ASSERT_TRUE(within_distance(here, walls, radius, now));
    for (std::size_t i = 0; i < walker_count; ++i) ASSERT_LE(now[i], began_touching[i]);
    ASSERT_TRUE(contains(here, floors, now, half_open));
    for (std::size_t i = 0; i < walker_count; ++i) {
      ASSERT_TRUE(began_touching[i] != 0 || now[i] == began_on_floor[i]);
      const T x = walkers[i].position[0];
      slid += x != walkers[i].goal[0] && std::abs(x - before[i].position[0]) > 0.01 ? 1 : 0;
    }
  }
  EXPECT_GT(slid, walker_count * frames / 20);
}

using MazeSoak = testing::TestWithParam<std::size_t>;
INSTANTIATE_TEST_SUITE_P(, MazeSoak, testing::Values(few_frames));
INSTANTIATE_TEST_SUITE_P(Slow, MazeSoak, testing::Values(many_frames));

TEST_P(MazeSoak, MoveInFloat) {
  Random random = seeded_random();
  soak_move<float>(maze(100, Precision::binary32, random), GetParam(), random);
}
TEST_P(MazeSoak, MoveInDouble) {
  Random random = seeded_random();
  soak_move<double>(maze(1e6, Precision::binary64, random), GetParam(), random);
}
TEST_P(MazeSoak, SlideInFloat) {
  Random random = seeded_random();
  soak_slide<float>(maze(100, Precision::binary32, random), GetParam(), random);
}
TEST_P(MazeSoak, SlideInDouble) {
  Random random = seeded_random();
  soak_slide<double>(maze(1e6, Precision::binary64, random), GetParam(), random);
}

void soak_level(const std::string& shared_folder, std::size_t frames) {
  Random random = seeded_random();
  const Mesh level = read_level(shared_folder + "/outside/level_navmesh.obj");
  soak_move<float>(level, frames, random);
  soak_slide<float>(level, frames, random);
}

using LevelSoak = SharedFolderTest;
using SlowLevelSoak = SharedFolderTest;
SAMESIDE_ON_EVERY_ISA(LevelSoak);
SAMESIDE_ON_EVERY_ISA(SlowLevelSoak);

TEST_P(LevelSoak, MoveAndSlide) { soak_level(folder, few_frames); }
TEST_P(SlowLevelSoak, MoveAndSlide) { soak_level(folder, many_frames); }

}  // namespace
}  // namespace sameside::test
