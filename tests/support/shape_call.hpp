// Calls any element-wise query of a built shape, in either precision and any memory layout.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <list>
#include <span>
#include <variant>
#include <vector>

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
  find,
  locate,
  nearest
};
inline constexpr std::array edge_asks{Ask::closest_point,   Ask::signed_distance,
                                      Ask::within_distance, Ask::clamp_inside,
                                      Ask::raycast,         Ask::line_of_sight};
inline constexpr std::array mesh_asks{Ask::locate, Ask::nearest};
const char* name_of(Ask ask);

struct Target {
  std::variant<Polygon, PolygonSet, NavMesh> shape;
  /// For a mesh. `nearest` takes the filter from it too.
  GroundOptions ground{};
};

/// Options for a shape that has neither an index nor a tree.
constexpr BuildOptions unindexed(FillRule fill_rule = FillRule::even_odd) {
  return {.fill_rule = fill_rule, .index = IndexKind::none, .edge_tree = false};
}

struct Question {
  Ask ask;
  Precision precision;
  Rows rows{};
};

/// Hard points; rays and sight lines that graze; and margins at and next to the distance.
Question hard_question(Ask ask, const Outline& outline, const Target& target, std::size_t count,
                       Precision precision, Random& random);
/// Agents over hard points, on and between storeys; and radii at and next to the distance.
Question hard_question(Ask ask, const Mesh& mesh, const Target& target, std::size_t count,
                       Precision precision, Random& random);

/// A question laid out in guarded memory. A test may alter `arguments` before it runs the call.
class ShapeCall {
 public:
  /// With a `size` greater than the question's, its rows repeat to fill it.
  ShapeCall(const Question& question, const Target& target, Placement placement = {},
            std::size_t size = 0);

  /// Does no arithmetic and no allocation of its own.
  [[nodiscard]] Result<void> run() const;
  /// What the outputs hold now. One that is left out is empty.
  [[nodiscard]] Rows written() const;
  /// Runs the call, which must succeed and stay within its views.
  [[nodiscard]] Rows answers() const;
  [[nodiscard]] bool outputs_untouched() const;

  RawArguments arguments;

 private:
  Ask ask_;
  Precision precision_;
  const Target& target_;
  std::size_t size_;
  std::list<GuardedBytes> input_memory_, output_memory_;
};

/// As `same_row`. The expected rows repeat if there are fewer.
testing::AssertionResult same_answers(const Question& question, const Rows& actual,
                                      const Rows& expected);

}  // namespace sameside::test
