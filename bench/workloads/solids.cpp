#include "workloads/solids.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formats/shape_file.hpp"
#include "workloads/shapes.hpp"

namespace sameside::bench {
namespace {

formats::Mesh blob(std::size_t triangles) {
  const auto around = static_cast<std::uint32_t>(std::sqrt(static_cast<double>(triangles))) + 3,
             across = around / 2 + 2;
  formats::Mesh mesh;
  for (std::uint32_t i = 0; i < around; ++i) {
    for (std::uint32_t j = 0; j < across; ++j) {
      const double u = 2 * std::numbers::pi * i / around, v = 2 * std::numbers::pi * j / across;
      const double tube =
          0.5 + 0.1 * std::sin(7 * u) * std::cos(5 * v) + 0.02 * std::sin(31 * u + 17 * v);
      mesh.x.push_back((1 + tube * std::cos(v)) * std::cos(u));
      mesh.y.push_back((1 + tube * std::cos(v)) * std::sin(u));
      mesh.z.push_back(tube * std::sin(v) + 0.2 * std::sin(3 * u));
      const auto at = [&](std::uint32_t di, std::uint32_t dj) {
        return (i + di) % around * across + (j + dj) % across;
      };
      mesh.indices.insert(mesh.indices.end(),
                          {at(0, 0), at(1, 0), at(1, 1), at(0, 0), at(1, 1), at(0, 1)});
    }
  }
  return mesh;
}

formats::Mesh triangulated(formats::Mesh mesh) {
  const std::vector<std::uint32_t> corners = std::move(mesh.indices);
  mesh.indices.clear();
  for (std::size_t face = 0; face < mesh.face_count(); ++face) {
    for (std::size_t first = mesh.face_offsets[face], i = first + 2;
         i < mesh.face_offsets[face + 1]; ++i)
      mesh.indices.insert(mesh.indices.end(), {corners[first], corners[i - 1], corners[i]});
  }
  return mesh;
}

}  // namespace

formats::Mesh solid(const std::string& name, std::size_t blob_triangles) {
  formats::Mesh mesh =
      name == "blob"
          ? blob(blob_triangles)
          : triangulated(formats::read_mesh_file(shared_file("outside/" + name + ".obj")));
  for (std::vector<double>* axis : {&mesh.x, &mesh.y, &mesh.z}) {
    const Column<float> narrow(axis->begin(), axis->end());
    axis->assign(narrow.begin(), narrow.end());
  }
  return mesh;
}

SpacePoints points_around(const formats::Mesh& mesh, const std::string& workload, std::size_t size,
                          Random& random) {
  const std::vector<double>* const axes[] = {&mesh.x, &mesh.y, &mesh.z};
  double low[3], width[3];
  for (std::size_t k = 0; k < 3; ++k) {
    low[k] = std::ranges::min(*axes[k]);
    width[k] = std::ranges::max(*axes[k]) - low[k];
  }
  const double noise = workload == "near" ? 1e-4 * std::hypot(width[0], width[1], width[2]) : 0;
  const bool is_uniform = workload == "uniform";
  const double most_v = workload == "on-vertex" ? 0 : 1,
               most_w = workload == "on-edge" ? 0 : most_v;
  SpacePoints points;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint32_t* corners = &mesh.indices[3 * random.below(mesh.indices.size() / 3)];
    const double v = random.between(0, most_v), w = random.between(0, most_w) * (1 - v);
    for (std::size_t k = 0; k < 3; ++k) {
      const double a = (*axes[k])[corners[0]], b = (*axes[k])[corners[1]],
                   c = (*axes[k])[corners[2]];
      points[k].push_back(is_uniform ? low[k] + width[k] * random.between(-0.05, 1.05)
                                     : a + (b - a) * v + (c - a) * w + noise * random.gaussian());
    }
  }
  return points;
}

}  // namespace sameside::bench
