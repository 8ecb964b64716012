// The face and ground height under each agent.
#include "sameside/navmesh.hpp"

#include <memory>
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

}  // namespace

void plan_navmesh(Plans& plans) {
  plans.push_back({"navmesh/storeys", fill_navmesh_row, {at_least_speedup(10, "detour")}});
}

}  // namespace sameside::bench
