// Every element-wise query of a built shape, described as a kernel, and hard inputs for it.
#pragma once

#include <array>
#include <cstdint>
#include <variant>

#include "sameside/point_set.hpp"
#include "support/hard_layers.hpp"
#include "support/kernel_call.hpp"

namespace sameside::test {

/// Inputs and outputs are in the order of the public declaration. A mesh's have z up.
enum class Ask : std::uint8_t {
  closest_point,
  signed_distance,
  within_distance,
  clamp_inside,
  raycast,
  line_of_sight,
  raycast_range,
  sweep,
  slide,
  overlaps,
  find,
  find_within,
  nearest_polygon,
  overlaps_cloud,
  count_in_cloud,
  locate,
  nearest,
  move,
  sight_on_mesh,
  locate_in_solid,
  half_open_in_solid,
  closest_on_solid,
  distance_to_solid,
  within_solid,
  raycast_on_solid,
  sight_past_solid
};
inline constexpr std::array edge_asks{
    Ask::closest_point, Ask::signed_distance, Ask::within_distance, Ask::clamp_inside,
    Ask::raycast,       Ask::line_of_sight,   Ask::raycast_range,   Ask::sweep,
    Ask::slide,         Ask::overlaps};
inline constexpr std::array set_asks{Ask::find, Ask::find_within, Ask::nearest_polygon};
/// Their cloud is a layer's vertices.
inline constexpr std::array cloud_asks{Ask::overlaps_cloud, Ask::count_in_cloud};
inline constexpr std::array mesh_asks{Ask::locate, Ask::nearest};
inline constexpr std::array walk_asks{Ask::move, Ask::sight_on_mesh};
inline constexpr std::array solid_asks{
    Ask::locate_in_solid, Ask::half_open_in_solid, Ask::closest_on_solid, Ask::distance_to_solid,
    Ask::within_solid,    Ask::raycast_on_solid,   Ask::sight_past_solid};
const Kernel& kernel_for(Ask ask);

struct Target {
  std::variant<Polygon, PolygonSet, NavMesh, PointSet, TriangleMesh> shape;
  /// For a mesh. All its queries take what they can from this.
  GroundOptions ground{};
  /// For `find_within`.
  double margin = 0.5;
  /// Floats hold it, so that it serves both precisions.
  Cloud footprint{{-0.5, 1, 1, 0, 0, -0.5}, {-0.5, -0.5, 0, 0, 0.5, 0.5}, Precision::binary32};

  [[nodiscard]] WalkOptions walk_options(Threads threads = {}) const {
    return {ground.max_below, ground.max_above, 0, ground.face_filter, threads};
  }
};

PointSet cloud_of(const Layer& layer);

/// Options for a shape that has neither an index nor a tree.
constexpr BuildOptions unindexed(FillRule fill_rule = FillRule::even_odd) {
  return {.fill_rule = fill_rule, .index = IndexKind::none, .edge_tree = false};
}

struct Question : Batch {
  Question(Ask what, const Target& shape, Precision type, const Rows& inputs = {})
      : Batch{&kernel_for(what), type, inputs, 0, 0, &shape}, ask(what) {}

  [[nodiscard]] Rows answers() const { return KernelCall(*this).answers(); }

  Ask ask;
};

/// A margin or radius: mostly `distance` or next to it.
double reach_near(double distance, Precision precision, Random& random);

/// Hard points; rays and sight lines that graze; and margins at and next to the distance.
Question hard_question(Ask ask, const Outline& outline, const Target& target, std::size_t count,
                       Precision precision, Random& random);
/// Agents over hard points, on and between storeys; and radii at and next to the distance.
Question hard_question(Ask ask, const Mesh& mesh, const Target& target, std::size_t count,
                       Precision precision, Random& random);

}  // namespace sameside::test
