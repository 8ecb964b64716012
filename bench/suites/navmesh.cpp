// The face and ground height under each agent, and agents that walk.
#include "sameside/navmesh.hpp"

#include <array>
#include <memory>
#include <numbers>
#include <utility>

#include "suites/suites.hpp"
#include "workloads/storeys.hpp"

#ifdef SAMESIDE_PEER_DETOUR
#include "peers/detour.hpp"
#endif

namespace sameside::bench {
namespace {

constexpr std::size_t standard_agents = 100'000;
constexpr float vertical_range = 1;
// In metres. Detour interpolates in float.
constexpr double height_tolerance = 1e-4;

void fill_navmesh_row(Row& row) {
  Random random(row.settings.seed);
  const Storeys storeys(random);
  const Positions& vertices = storeys.vertices;
  const NavMesh& mesh = row.keep(
      checked(NavMesh::build(points(vertices.x, vertices.y, vertices.z), storeys.triangles)));
  const std::size_t size = row.settings.count.value_or(standard_agents);
  row.describe(grouped(mesh.face_count()) + " faces on " + grouped(Storeys::count) + " storeys, " +
                   grouped(size) + " float agents",
               size, "agent");
  Positions agents = Storeys::agents(size, random);
  const auto x = row.input(std::move(agents.x));
  const auto y = row.input(std::move(agents.y));
  const auto z = row.input(std::move(agents.z));
  const auto face = row.output<std::int32_t>();
  const auto height = row.output<float>(height_tolerance);

  row.add_sameside("sameside", [=, &mesh](Threads threads) {
    return locate(points(x, y, z), mesh, {.face = face, .height = height},
                  {.max_below = vertical_range, .max_above = vertical_range, .threads = threads});
  });
#ifdef SAMESIDE_PEER_DETOUR
  const auto detour = std::make_shared<DetourMesh>(storeys, vertical_range);
  row.add_peer("detour", [=] { detour->locate(x, y, z, face, height); });
#endif
}

/// A frame of 1/30 s, at up to 6 m/s. Each agent knows its face.
void fill_move_row(Row& row) {
  Random random(row.settings.seed);
  const Storeys storeys(random, true);
  const Positions& vertices = storeys.vertices;
  const NavMesh& mesh = row.keep(
      checked(NavMesh::build(points(vertices.x, vertices.y, vertices.z), storeys.triangles)));
  const std::size_t size = row.settings.count.value_or(standard_agents / 10);
  row.describe(grouped(mesh.face_count()) + " faces round pillars, " + grouped(size) +
                   " float agents that step up to 0.2 m",
               size, "agent");
  Positions starts, ends;
  Column<std::int32_t> faces;
  while (faces.size() < size) {
    Positions agent = Storeys::agents(1, random);
    std::int32_t face[1];
    checked(locate(points(agent.x, agent.y, agent.z), mesh, {face, agent.y},
                   {vertical_range, vertical_range}));
    if (face[0] < 0) continue;
    const double length = random.between(0, 0.2), angle = random.between(0, 2 * std::numbers::pi);
    faces.push_back(face[0]);
    starts.add(agent.x[0], agent.y[0], agent.z[0]);
    ends.add(agent.x[0] + length * std::cos(angle), agent.y[0],
             agent.z[0] + length * std::sin(angle));
  }
  const auto add_input = [&](Positions& from) {
    return std::array{row.input(std::move(from.x)), row.input(std::move(from.y)),
                      row.input(std::move(from.z))};
  };
  const auto start = add_input(starts), end = add_input(ends);
  const auto stood_on = row.input(std::move(faces));
  const auto x = row.output<float>(height_tolerance), y = row.output<float>(height_tolerance),
             z = row.output<float>(height_tolerance);
  const auto face = row.output<std::int32_t>();
  row.add_sameside("sameside", [=, &mesh](Threads threads) {
    return move(points(start[0], start[1], start[2]), points(end[0], end[1], end[2]), stood_on,
                mesh, {mutable_points(x, y, z), face}, threads);
  });
#ifdef SAMESIDE_PEER_DETOUR
  row.add_peer("detour", [=, detour = std::make_shared<DetourMesh>(storeys, vertical_range)] {
    for (std::size_t i = 0; i < size; ++i) {
      const float from[] = {start[0][i], start[1][i], start[2][i]};
      float to[] = {end[0][i], end[1][i], end[2][i]};
      face[i] = detour->move(stood_on[i], from, to);
      x[i] = to[0];
      y[i] = to[1];
      z[i] = to[2];
    }
  });
  row.note(
      "Detour goes round a corner that the straight way meets, where sameside slides along it");
#endif
}

}  // namespace

void plan_navmesh(Plans& plans) {
  plans.push_back({"navmesh/storeys", fill_navmesh_row, {at_least_speedup(10, "detour")}});
  plans.push_back({"navmesh/move", fill_move_row, {at_least_speedup(2, "detour")}});
}

}  // namespace sameside::bench
