#include "support/scenes.hpp"

#include <gtest/gtest.h>

#include <array>

#include "support/hard_points.hpp"

namespace sameside::test {
namespace {

struct SceneFamily {
  const char* name;
  Outlines (*outlines)(Precision, Random&);
  std::size_t points_per_outline;
};

constexpr std::size_t whole_lattice = 0;

constexpr std::array scene_families{
    SceneFamily{"small_lattice_rings", small_lattice_rings, whole_lattice},
    SceneFamily{"lattice_scribbles", lattice_scribbles, whole_lattice},
    SceneFamily{"everyday_shapes", everyday_shapes, 500},
    SceneFamily{"degenerate_shapes", degenerate_shapes, 300},
    SceneFamily{"every_vertex_count", every_vertex_count, 200},
    SceneFamily{"scaled_shapes", scaled_shapes, 200},
    SceneFamily{"rounded_differences", rounded_differences, 1000},
    SceneFamily{"underflowing_slopes", underflowing_slopes, 200},
    SceneFamily{"mixed_magnitudes", mixed_magnitudes, 200},
    SceneFamily{"specks_and_slivers", specks_and_slivers, 200},
    SceneFamily{"fans_and_combs", fans_and_combs, 400},
    SceneFamily{"deep_windings", deep_windings, 80},
    SceneFamily{"long_rings", long_rings, 400},
    SceneFamily{"bundled_outlines", bundled_outlines, 400},
};

}  // namespace

std::vector<std::string> scene_family_names() {
  std::vector<std::string> names;
  names.reserve(scene_families.size());
  for (const SceneFamily& family : scene_families) names.emplace_back(family.name);
  return names;
}

void for_each_scene(std::size_t family_index, const std::function<void(const Scene&)>& visit) {
  const SceneFamily& family = scene_families.at(family_index);
  Random random(family_index);
  for (Precision vertex_precision : precisions) {
    const Outlines outlines = family.outlines(vertex_precision, random);
    ASSERT_FALSE(outlines.empty());
    for (std::size_t i = 0; i < outlines.size(); ++i) {
      SCOPED_TRACE("outline " + std::to_string(i));
      for (Precision precision : precisions) {
        visit({outlines[i],
               family.points_per_outline == whole_lattice
                   ? half_lattice_points(outlines[i], precision)
                   : hard_points(outlines[i], family.points_per_outline, precision, random)});
        if (testing::Test::HasFailure()) return;
      }
    }
  }
}

Scene sample_scene(std::size_t point_count, Precision precision) {
  const Outline outline =
      outline_of({{0, 5, 3, -4, -5, 2, 5, 2, -3, -4}, {-6, -5, 6, -5, 6, 1, -6, 3}}, precision);
  Random random(point_count);
  return {outline, hard_points(outline, point_count, precision, random)};
}

}  // namespace sameside::test
