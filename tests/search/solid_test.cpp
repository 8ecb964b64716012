// TriangleMesh and BoxSet against their references, and their errors.
#include "reference/solid.hpp"

#include <cmath>
#include <vector>

#include "sameside/box_set.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_solids.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

TEST(IndexedSolid, AnswersAsTheReference) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (const Mesh& mesh : hard_solids(precision, random)) {
      SCOPED_TRACE(mesh.name + " in " + type_name(precision));
      const Target indexed{*mesh.solid()}, plain{*mesh.solid({.indexed = false})};
      for (Ask ask : solid_asks) {
        const Question question = hard_question(
            ask, mesh, indexed, ask < Ask::closest_on_solid || ask > Ask::within_solid ? 100 : 20,
            random.below(4) == 0 ? random.pick(precisions) : precision, random);
        EXPECT_TRUE(gives_on_every_isa(question, reference_answers(question, mesh),
                                       mesh.size() > 100 ? nullptr : &plain));
      }
    }
  }
}

TEST(OpenMesh, NamesAnEdgeAndStillTakesRays) {
  std::vector<double> x{0, 1, 0, 0, 0}, y{0, 0, 1, 0, 0}, z{0, 0, 0, 1, 1};
  // The last two vertices are one by position.
  const std::vector<std::uint32_t> faces{0, 1, 2, 0, 1, 3, 0, 2, 4, 1, 2, 4}, past{0, 1, 5};
  EXPECT_TRUE(TriangleMesh::build(points(x, y, z), faces)->is_closed());
  const TriangleMesh open = *TriangleMesh::build(points(x, y, z), std::span(faces).first(9));
  const OpenEdge edge = open.open_edge();
  EXPECT_FALSE(open.is_closed());
  for (const double* end : {edge.from, edge.to}) EXPECT_EQ(end[0] + end[1] + end[2], 1);
  const auto p = point(0.25, 0.25, 2.0);
  double number[1];
  EXPECT_TRUE(fails_with(count(p, open), ErrorCode::open_mesh, edge.face));
  EXPECT_TRUE(fails_with(signed_distance(p, open, number), ErrorCode::open_mesh, edge.face));
  ASSERT_TRUE(raycast(rays(p, point(0.0, 0.0, -1.0)), open, {.t = number}));
  EXPECT_EQ(number[0], 2);

  EXPECT_TRUE(
      fails_with(TriangleMesh::build(points(x, y, z), past), ErrorCode::invalid_argument, 2));
  z[3] = not_a_number;
  EXPECT_TRUE(fails_with(TriangleMesh::build(points(x, y, z), faces), ErrorCode::non_finite, 3));
}

using Boxes = IsaTest;
SAMESIDE_ON_EVERY_ISA(Boxes);

// Quaternions of small whole numbers put many lattice points on faces.
TEST_P(Boxes, AnswerAsTheReference) {
  Random random = seeded_random();
  for (const double scale : {1.0, 0.1, 0x1p-1070, 0x1p1018}) {
    std::vector<double> numbers[10], axes[3];
    std::vector<math::OrientedBox> plain;
    for (int i = 0; i < 30; ++i) {
      for (int k = 0; k < 10; ++k)
        numbers[k].push_back(k < 6 ? random.integer(0, k < 3 ? 12 : 3) * scale
                                   : random.integer(k / 9, i % 3 + k / 9));
      const auto at = [&](int k) {
        return V3{numbers[k][i], numbers[k + 1][i], numbers[k + 2][i]};
      };
      plain.push_back(
          math::OrientedBox::of(at(0), at(3), {at(6).x, at(6).y, at(6).z, numbers[9][i]}));
    }
    for (std::vector<double>& axis : axes) {
      for (int i = 0; i < 500; ++i)
        axis.push_back(i % 97 == 0 ? random.pick(non_finite_numbers)
                                   : scale * random.integer(-2, 26) / 2);
    }
    const auto batch = points(axes[0], axes[1], axes[2]);
    const BoxSet boxes = *BoxSet::build(
        points(numbers[0], numbers[1], numbers[2]), points(numbers[3], numbers[4], numbers[5]),
        Quaternions<double>{numbers[6], numbers[7], numbers[8], numbers[9]});
    for (const BoundaryRule rule : boundary_rules) {
      std::vector<std::int32_t> first, matches;
      std::vector<std::uint32_t> rows;
      std::vector<std::uint64_t> counts(plain.size());
      for (std::uint32_t i = 0; i < batch.size(); ++i) {
        const auto found = reference::find_all({axes[0][i], axes[1][i], axes[2][i]}, plain, rule);
        first.push_back(found.empty() ? -1 : found[0]);
        for (const std::int32_t box : found)
          rows.push_back(i), matches.push_back(box), ++counts[box];
      }
      ASSERT_GT(matches.size(), 20U);
      std::vector<std::int32_t> our_first(first.size()), our_matches(matches.size());
      std::vector<std::uint32_t> our_rows(rows.size());
      std::vector<std::uint64_t> our_counts(counts.size());
      ASSERT_TRUE(find(batch, boxes, our_first, {rule}) && count(batch, boxes, our_counts, {rule}));
      EXPECT_EQ(*find_all(batch, boxes, {our_rows, our_matches}, {rule}), rows.size());
      EXPECT_EQ(std::tie(our_first, our_rows, our_matches, our_counts),
                std::tie(first, rows, matches, counts));
    }
  }
}

TEST(BoxBuild, NamesTheFault) {
  const std::vector<double> good{1, 1}, negative{1, -1}, lost{1, not_a_number}, zero{1, 0};
  const auto build = [&](const auto& center, const auto& half, const auto& w) {
    return BoxSet::build(points(good, good, center), points(good, good, half),
                         Quaternions<double>{zero, zero, zero, w});
  };
  EXPECT_TRUE(fails_with(build(lost, good, good), ErrorCode::non_finite, 1));
  EXPECT_TRUE(fails_with(build(good, negative, good), ErrorCode::invalid_argument, 1));
  EXPECT_TRUE(fails_with(build(good, good, zero), ErrorCode::invalid_argument, 1));
}

}  // namespace
}  // namespace sameside::test
