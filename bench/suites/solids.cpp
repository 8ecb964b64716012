// Triangle meshes and oriented boxes.
#include "workloads/solids.hpp"

#include <algorithm>
#include <memory>
#include <numbers>
#include <utility>

#include "baselines/textbook.hpp"
#include "peers/cgal_solid.hpp"
#include "sameside/sameside.hpp"
#include "suites/suites.hpp"

#ifdef SAMESIDE_PEER_EMBREE
#include "peers/embree.hpp"
#endif

namespace sameside::bench {
namespace {

// CGAL takes microseconds a point, so a whole batch would take minutes.
constexpr std::size_t most_peer_points = 20'000;

const formats::Mesh& source_of(Row& row, const std::string& name) {
  constexpr std::size_t million = 1'000'000;
  return row.keep(solid(name, std::min(million, row.settings.count.value_or(million) * 5)));
}

TriangleMesh build(const formats::Mesh& source, Threads threads = {}) {
  return checked(TriangleMesh::build(points(source.x, source.y, source.z), source.indices,
                                     {.threads = threads}));
}

SpaceColumns add_points(Row& row, const formats::Mesh& source, const std::string& workload,
                        std::size_t size) {
  Random random(row.settings.seed);
  size = row.settings.count.value_or(size);
  row.describe(grouped(source.indices.size() / 3) + " faces, " + grouped(size) + " double points",
               size, "point");
  SpacePoints made = points_around(source, workload, size, random);
  return {row.input(std::move(made[0])), row.input(std::move(made[1])),
          row.input(std::move(made[2]))};
}

void fill_locate_row(Row& row, const std::string& name, const std::string& workload) {
  const formats::Mesh& source = source_of(row, name);
  const TriangleMesh& mesh = row.keep(build(source));
  const SpaceColumns at = add_points(row, source, workload,
                                     workload == "uniform" ? standard_count : standard_count / 10);
  const auto out = row.output<Location>();
  row.add_sameside("sameside", [=, &mesh](Threads threads) {
    return locate(points(at[0], at[1], at[2]), mesh, out, threads);
  });
#ifdef SAMESIDE_PEER_CGAL
  const std::size_t prefix = std::min(out.size(), most_peer_points);
  if (row.settings.wants("cgal"))
    row.add_peer("cgal", prefix, prepare_cgal_locations(source, at, out.first(prefix)));
#endif
}

void fill_closest_row(Row& row, const std::string& name) {
  const formats::Mesh& source = source_of(row, name);
  const TriangleMesh& mesh = row.keep(build(source));
  const SpaceColumns at = add_points(row, source, "uniform", 5 * most_peer_points);
  const auto distance = row.output<double>(1e-7);
  const std::size_t size = distance.size();
  double* const point = row.keep(Column<double>(3 * size)).data();
  row.add_sameside("sameside", [=, &mesh](Threads threads) {
    return closest_point(points(at[0], at[1], at[2]), mesh,
                         {mutable_points(point, point + size, point + 2 * size, size), distance},
                         threads);
  });
#ifdef SAMESIDE_PEER_CGAL
  const std::size_t prefix = std::min(size, most_peer_points);
  if (row.settings.wants("cgal"))
    row.add_peer("cgal", prefix, prepare_cgal_distances(source, at, distance.first(prefix)));
#endif
}

/// Origins are uniform in the box, and directions uniform on the sphere.
void fill_ray_row(Row& row, const std::string& name) {
  const formats::Mesh& source = source_of(row, name);
  const TriangleMesh& mesh = row.keep(build(source));
  Random random(row.settings.seed);
  const std::size_t size = row.settings.count.value_or(standard_count / 10);
  row.describe(grouped(mesh.face_count()) + " faces, " + grouped(size) + " float rays", size,
               "ray");
  const SpacePoints origins = points_around(source, "uniform", size, random);
  std::array<std::span<const float>, 3> from, way;
  for (std::size_t k = 0; k < 3; ++k) {
    Column<float> axis(size);
    for (float& each : axis) each = static_cast<float>(random.gaussian());
    from[k] = row.input(as_floats(origins[k]));
    way[k] = row.input(std::move(axis));
  }
  const auto face = row.output<std::int32_t>();
  const auto t = row.output<float>();
  row.add_sameside("sameside", [=, &mesh](Threads threads) {
    return raycast(rays(points(from[0], from[1], from[2]), points(way[0], way[1], way[2])), mesh,
                   {.t = t, .face = face}, threads);
  });
#ifdef SAMESIDE_PEER_EMBREE
  if (!row.settings.wants("embree")) return;
  const auto embree = std::make_shared<EmbreeMesh>(source);
  embree->build();
  row.add_peer("embree", [=] {
    for (std::size_t i = 0; i < size; ++i) {
      const RTCRayHit cast =
          embree->cast({from[0][i], from[1][i], from[2][i]}, {way[0][i], way[1][i], way[2][i]});
      face[i] = static_cast<std::int32_t>(cast.hit.primID);
      t[i] = cast.ray.tfar;
    }
  });
#endif
}

void fill_build_row(Row& row, const std::string& name) {
  const formats::Mesh& source = source_of(row, name);
  TriangleMesh& built = row.keep(build(source));
  row.describe(grouped(built.face_count()) + " faces", built.face_count(), "face");
  row.add({Label{.role = Role::sameside,
                 .name = "sameside",
                 .isa = available_isas().back(),
                 .bytes = built.memory_bytes()},
           [&] { built = build(source); }, [&] { built = TriangleMesh(); }});
#ifdef SAMESIDE_PEER_EMBREE
  const auto embree = std::make_shared<EmbreeMesh>(source);
  if (row.settings.wants("embree"))
    row.add({Label{.name = "embree"}, [=] { embree->build(); }, [=] { embree->drop(); }});
#endif
}

/// Cars and people on a square of 100 m, turned about z. A fifth of the points are on or beside
/// one.
void fill_boxes_row(Row& row) {
  Random random(row.settings.seed);
  std::vector<TextbookBox>& boxes = row.keep(std::vector<TextbookBox>(100));
  for (TextbookBox& box : boxes) {
    const auto draw = [&](double low, double high) {
      return static_cast<float>(random.between(low, high));
    };
    const bool is_car = random.below(4) != 0;
    const float half_turn = draw(0, std::numbers::pi);
    box = {{draw(-50, 50), draw(-50, 50), 0.9F},
           {is_car ? draw(2, 2.5) : 0.4F, is_car ? 1 : 0.4F, 0.85F},
           {0, 0, std::sin(half_turn), std::cos(half_turn)}};
  }
  const std::size_t size = row.settings.count.value_or(130'000);
  row.describe("100 boxes, which are indexed on the clock, and " + grouped(size) + " float points",
               size, "point");
  Column<float> axes[3];
  for (std::size_t i = 0; i < size; ++i) {
    const TextbookBox& box = boxes[random.below(boxes.size())];
    const bool is_near = random.below(5) == 0;
    for (std::size_t k = 0; k < 2; ++k)
      axes[k].push_back(
          static_cast<float>(is_near ? box.center[k] + random.gaussian() : 25 * random.gaussian()));
    axes[2].push_back(static_cast<float>(is_near ? random.between(0, 2)
                                                 : 3 * random.unit() * random.unit() - 0.05));
  }
  const auto x = row.input(std::move(axes[0])), y = row.input(std::move(axes[1])),
             z = row.input(std::move(axes[2]));
  const auto out = row.output<std::int32_t>();
  row.add_sameside("sameside", [=, &boxes](Threads threads) {
    const auto part = [&](std::size_t k) {
      return Values<float>(&boxes[0].rotation[k], boxes.size(), sizeof(TextbookBox));
    };
    const BoxSet set = checked(BoxSet::build(points(boxes, &TextbookBox::center),
                                             points(boxes, &TextbookBox::half_extents),
                                             {part(0), part(1), part(2), part(3)}));
    return find(points(x, y, z), set, out, threads);
  });
  row.add_peer(textbook_name, [=, &boxes] { textbook_boxes(boxes, x, y, z, out); });
}

}  // namespace

void plan_solids(Plans& plans) {
  for (const std::string name : {"spot", "wingnut", "dungeon", "blob"}) {
    const std::string prefix = "solid/" + name + "/";
    for (const std::string workload : {"uniform", "near", "on-face", "on-edge", "on-vertex"}) {
      if (name == "dungeon") break;
      plans.push_back({prefix + workload,
                       [=](Row& row) { fill_locate_row(row, name, workload); },
                       {at_least_speedup(workload == "uniform" ? 50 : 10, "cgal")}});
    }
    plans.push_back({prefix + "raycast",
                     [=](Row& row) { fill_ray_row(row, name); },
                     {at_most_times_peer(1.5, "embree")}});
    plans.push_back({prefix + "closest",
                     [=](Row& row) { fill_closest_row(row, name); },
                     {at_least_speedup(5, "cgal")}});
    plans.push_back({prefix + "build",
                     [=](Row& row) { fill_build_row(row, name); },
                     {at_most_times_peer(2, "embree"), at_most_bytes_each(128, 0)}});
  }
  plans.push_back({"boxes/scan", fill_boxes_row, {at_least_speedup(2, textbook_name)}});
}

}  // namespace sameside::bench
