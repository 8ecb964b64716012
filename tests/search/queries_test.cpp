// What holds for every element-wise query of a built shape: an index, an instruction set, a layout
// or a thread never changes an answer.
#include <functional>
#include <vector>

#include "support/allocation_watch.hpp"
#include "support/fails_with.hpp"
#include "support/float_modes.hpp"
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"
#include "support/stack_use.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

void expect_reference_answers(std::vector<Layer> (*family)(Precision, Random&), std::size_t count) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (const Layer& layer : family(precision, random)) {
      SCOPED_TRACE(layer.name + " in " + type_name(precision));
      const BuildOptions options{
          .fill_rule = random.pick(fill_rules),
          .index = random.pick(std::array{IndexKind::coarse, IndexKind::fine})};
      const BuildOptions bare = unindexed(options.fill_rule);
      const Layer shapes[] = {layer, layer.as_one_polygon()};
      const Target targets[][2] = {{{*layer.set(options)}, {*layer.set(bare)}},
                                   {{*layer.merged(options)}, {*layer.merged(bare)}}};
      for (Ask ask : edge_asks) {
        const std::size_t kind = random.below(2);
        const auto& [indexed, plain] = targets[kind];
        for (Precision asked : precisions) {
          const Question question =
              hard_question(ask, layer.outline, indexed, count, asked, random);
          const Rows expected = reference_answers(question, shapes[kind], options.fill_rule);
          EXPECT_TRUE(same_on_every_isa(question, {&indexed}, expected));
          EXPECT_TRUE(family == large_layers || same_on_every_isa(question, {&plain}, expected));
        }
      }
    }
  }
}

TEST(IndexedEdges, AnswerAsTheReferenceOnSmallShapes) {
  expect_reference_answers(small_layers, 50);
}

TEST(IndexedEdges, AnswerAsTheReferenceOnLargeShapes) {
  expect_reference_answers(large_layers, 25);
}

TEST(IndexedMesh, AnswersAsTheReferenceWhicheverAxisIsUp) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    std::vector<Mesh> meshes = small_meshes(precision, random);
    meshes.push_back(storeys(4, 6, 0.2, precision, random));
    meshes.push_back(storeys(150, 1, 0, precision, random));
    for (const Mesh& mesh : meshes) {
      SCOPED_TRACE(mesh.name + " in " + type_name(precision));
      std::vector<std::uint8_t> filter(mesh.size());
      for (std::uint8_t& byte : filter) byte = random.pick(std::array<std::uint8_t, 3>{0, 1, 128});
      for (UpAxis up : {UpAxis::x, UpAxis::y, UpAxis::z}) {
        GroundOptions ground;
        if (up == UpAxis::x) ground.face_filter = filter;
        if (up == UpAxis::y) ground = {.max_below = 1, .max_above = 0};
        const Target indexed{*mesh.build({.up = up}), ground};
        const Target plain{*mesh.build({.up = up, .indexed = false}), ground};
        for (Precision asked : precisions) {
          for (Ask ask : mesh_asks) {
            const Question question =
                hard_question(ask, mesh, indexed, ask == Ask::locate ? 60 : 12, asked, random);
            const Rows expected = reference_answers(question, mesh, ground);
            EXPECT_TRUE(same_on_every_isa(question, {&indexed}, expected));
            EXPECT_TRUE(mesh.size() > 100 || same_on_every_isa(question, {&plain}, expected));
          }
        }
      }
    }
  }
}

using Check = std::function<void(const Question&, const Target&, const Rows& expected)>;

/// Every query, of every kind of shape, in both precisions.
void for_each_question(const Check& check, std::size_t count = 70) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    const auto visit = [&](Ask ask, const auto& source, const Target& target) {
      SCOPED_TRACE(name_of(ask));
      const Question question = hard_question(ask, source, target, count, precision, random);
      check(question, target, ShapeCall(question, target).answers());
    };
    const Layer layer("everyday", precision, everyday_shapes(precision, random));
    const Target polygon{*layer.merged()}, set{*layer.set()};
    for (Ask ask : edge_asks) {
      visit(ask, layer.outline, polygon);
      visit(ask, layer.outline, set);
    }
    visit(Ask::find, layer.outline, set);
    const Mesh mesh = storeys(2, 3, 0.2, precision, random);
    for (Ask ask : mesh_asks) visit(ask, mesh, {*mesh.build()});
  }
}

Question first_rows(Question question, std::size_t count) {
  question.rows.resize(count);
  return question;
}

using ShapeQueries = IsaTest;
SAMESIDE_ON_EVERY_ISA(ShapeQueries);

TEST_P(ShapeQueries, TakeAnyLengthAndLayout) {
  for_each_question([](const Question& question, const Target& target, const Rows& expected) {
    for (std::size_t size : {0, 1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 33, 63, 65}) {
      const Placement placement{size % 4, size % 3 * 5, size % 5 == 2};
      const ShapeCall call(first_rows(question, size), target, placement);
      EXPECT_TRUE(same_answers(question, call.answers(), expected)) << size;
    }
    const ShapeCall blocks(question, target, {1, 6, true}, 1100);
    EXPECT_TRUE(same_answers(question, blocks.answers(), expected));
  });
}

TEST_P(ShapeQueries, BroadcastEitherInput) {
  for_each_question([](const Question& question, const Target& target, const Rows& /*expected*/) {
    if (question.rows[0].size() < 2) return;
    for (std::size_t trial = 0; trial < 6; ++trial) {
      const std::size_t input = trial % 2;
      Question repeated = question;
      for (Row& row : repeated.rows) row[input] = question.rows[trial][input];
      ShapeCall call(repeated, target, {}, trial < 2 ? 1100 : 0);
      for (RawView& axis : call.arguments.inputs[input]) axis.size = 1;
      EXPECT_TRUE(same_answers(repeated, call.answers(), ShapeCall(repeated, target).answers()));
    }
  });
}

TEST_P(ShapeQueries, WriteOverTheirInputs) {
  for_each_question([](const Question& question, const Target& target, const Rows& expected) {
    for (std::size_t gap : {0, 4}) {
      ShapeCall call(question, target, {.gap = gap});
      auto& [inputs, outputs, distance, threads] = call.arguments;
      switch (question.ask) {
        case Ask::closest_point:
        case Ask::clamp_inside:
          outputs[0] = inputs[0];
          break;
        case Ask::signed_distance:
          outputs[0] = {inputs[0][0]};
          break;
        case Ask::raycast:
          outputs[1] = {inputs[1][0]};
          outputs[2] = inputs[0];
          break;
        case Ask::locate:
          outputs[1] = {inputs[0][2]};
          break;
        case Ask::nearest:
          outputs[1] = inputs[0];
          outputs[2] = inputs[1];
          break;
        default:
          return;
      }
      EXPECT_TRUE(same_answers(question, call.answers(), expected));
    }
  });
}

TEST_P(ShapeQueries, GiveEachOutputAlone) {
  for_each_question([](const Question& question, const Target& target, const Rows& expected) {
    for (std::size_t kept = 0; kept < expected[0].size(); ++kept) {
      ShapeCall call(question, target);
      for (std::size_t output = 0; output < expected[0].size(); ++output) {
        if (output != kept) std::ranges::fill(call.arguments.outputs[output], RawView{});
      }
      EXPECT_TRUE(same_answers(question, call.answers(), expected)) << kept;
    }
  });
}

TEST_P(ShapeQueries, AllocateNothingAndFitAFibersStack) {
  std::size_t deepest = 0;
  for_each_question([&](const Question& question, const Target& target, const Rows& /*expected*/) {
    const ShapeCall call(question, target, {.gap = 2});
    const std::size_t depth = stack_use([&] {
      const AllocationWatch watch;
      EXPECT_TRUE(call.run().ok());
      EXPECT_EQ(watch.attempts(), 0U);
    });
    EXPECT_TRUE(!stack_use_is_typical || depth < most_stack_bytes) << depth;
    deepest = std::max(deepest, depth);
  });
  RecordProperty("stack_bytes", static_cast<int>(deepest));
}

#if defined(__x86_64__) || defined(__aarch64__)
TEST_P(ShapeQueries, IgnoreTheCallersFloatMode) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    const auto check = [&](Ask ask, const auto& source, const std::function<Target()>& build) {
      Target target = build();
      const Question question = hard_question(ask, source, target, 20, precision, random);
      const Rows expected = ShapeCall(question, target).answers();
      const ShapeCall call(question, target);
      in_mode(random.below(2) == 0 ? mode_changes[0] : random.pick(mode_changes), [&] {
        target = build();
        EXPECT_TRUE(call.run().ok());
      });
      EXPECT_TRUE(same_answers(question, call.written(), expected));
    };
    for (const Layer& layer : small_layers(precision, random)) {
      if (layer.name != "subnormal" && layer.name != "needles") continue;
      for (Ask ask : edge_asks) check(ask, layer.outline, [&] { return Target{*layer.set()}; });
      check(Ask::find, layer.outline, [&] { return Target{*layer.set()}; });
    }
    for (const Mesh& mesh : small_meshes(precision, random)) {
      for (Ask ask : mesh_asks) check(ask, mesh, [&] { return Target{*mesh.build()}; });
    }
  }
}
#endif

TEST(ThreadedShapeQueries, ShareTenThousandElementsAndGiveTheSameAnswers) {
  for_each_question([](const Question& question, const Target& target, const Rows& expected) {
    if (question.precision == Precision::binary64 || target.shape.index() == 0) return;
    TestScheduler scheduler{.order = TestScheduler::Order::concurrent};
    // Searches are slow enough for this many to be shared, though so few simpler elements are not.
    ShapeCall call(question, target, {}, 10'000);
    call.arguments.threads = scheduler.threads(3);
    EXPECT_TRUE(same_answers(question, call.answers(), expected));
    EXPECT_GT(scheduler.most_tasks, 1U);
  });
}

TEST(ShapeQueryErrors, NameTheFaultAndWriteNothing) {
  for_each_question([](const Question& question, const Target& target, const Rows& /*expected*/) {
    const auto expect_refusal = [&](ErrorCode code, std::optional<std::size_t> index,
                                    const std::function<void(RawArguments&)>& spoil) {
      ShapeCall call(question, target);
      spoil(call.arguments);
      EXPECT_TRUE(fails_with(call.run(), code, index));
      EXPECT_TRUE(call.outputs_untouched());
    };
    const RawArguments shape = ShapeCall(question, target).arguments;
    for (const auto side : {&RawArguments::inputs, &RawArguments::outputs}) {
      for (std::size_t i = 0; i < (shape.*side).size(); ++i) {
        expect_refusal(ErrorCode::null_pointer, {},
                       [&](RawArguments& call) { (call.*side)[i].back().data = nullptr; });
        expect_refusal(ErrorCode::size_mismatch, {},
                       [&](RawArguments& call) { (call.*side)[i].back().size = 5; });
      }
    }
    for (std::size_t i = 0; i < shape.outputs.size(); ++i) {
      expect_refusal(ErrorCode::size_mismatch, 5, [&](RawArguments& call) {
        for (RawView& axis : call.outputs[i]) axis.size = 5;
      });
      expect_refusal(ErrorCode::overlapping_views, {}, [&](RawArguments& call) {
        call.outputs[i][0].data = static_cast<std::byte*>(call.inputs.back()[0].data) + 8;
      });
      for (std::size_t other = 0; other < i; ++other) {
        expect_refusal(ErrorCode::overlapping_views, {}, [&](RawArguments& call) {
          call.outputs[i][0].data = call.outputs[other][0].data;
        });
      }
    }
  });
}

TEST(MeshQueryErrors, RefuseABadRangeOrFilter) {
  Random random = seeded_random();
  const Mesh mesh = storeys(1, 2, 0, Precision::binary64, random);
  Target target{*mesh.build()};
  const ShapeCall ground({Ask::locate, Precision::binary64, {{{1, 1, 0}}}}, target);
  const ShapeCall closest({Ask::nearest, Precision::binary64, {{{1, 1, 0}, {1}}}}, target);
  for (double range : {-1.0, -0x1p-1074, -infinity, not_a_number}) {
    for (const GroundOptions& options : {GroundOptions{.max_below = range}, {.max_above = range}}) {
      target.ground = options;
      EXPECT_TRUE(fails_with(ground.run(), ErrorCode::invalid_argument));
    }
  }
  const std::vector<std::uint8_t> filter(mesh.size() + 1, 1);
  target.ground = {.face_filter = filter};
  for (const ShapeCall* call : {&ground, &closest}) {
    EXPECT_TRUE(fails_with(call->run(), ErrorCode::size_mismatch, filter.size()));
    EXPECT_TRUE(call->outputs_untouched());
  }
}

TEST(MeshBuild, NamesTheFault) {
  std::vector<float> x{0, 1, 0, 1}, y{0, 0, 0, 0}, z{0, 0, 1, 1};
  const std::vector<std::uint32_t> two{0, 1, 2, 2, 1, 3}, past{0, 1, 2, 2, 4, 3}, four{0, 1, 3, 2};
  const auto vertices = points(x, y, z);
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, past), ErrorCode::invalid_argument, 4));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, four), ErrorCode::size_mismatch, 4));
  const std::vector descending{0, 4, 3, 6}, stops_short{0, 3};
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two, descending), ErrorCode::bad_offsets, 2));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two, stops_short), ErrorCode::bad_offsets, 1));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two, {.up = static_cast<UpAxis>(3)}),
                         ErrorCode::invalid_argument));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, {two.data(), NavMesh::max_indices + 2}),
                         ErrorCode::too_large, NavMesh::max_indices));
  y[2] = std::numeric_limits<float>::infinity();
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two), ErrorCode::non_finite, 2));
}

TEST(MeshBuild, SharesVerticesKeepsItsOwnCopyAndMoves) {
  std::vector<float> x{0, 2, 0, 2}, y{1, 1, 3, 3}, z{0, 0, 2, 2};
  const std::vector<std::uint32_t> indices{0, 0, 0, 0, 1, 2, 3, 1, 2};
  NavMesh first = *NavMesh::build(points(x, y, z), indices);
  std::ranges::fill(y, 0.0F);
  const NavMesh second = std::move(first);
  EXPECT_EQ(second.face_count(), 3U);
  EXPECT_EQ(second.up(), UpAxis::y);
  EXPECT_GT(second.memory_bytes(), 0U);
  std::int32_t face[1];
  float height[1];
  ASSERT_TRUE(locate(point(1.5F, 9.0F, 1.5F), second, {face, height}));
  EXPECT_EQ(face[0], 2);
  EXPECT_EQ(height[0], 2.5F);
  // NOLINTBEGIN(bugprone-use-after-move): it is documented to be empty.
  ASSERT_TRUE(locate(point(1.5F, 9.0F, 1.5F), first, {face, height}));
  EXPECT_EQ(face[0], -1);
  ASSERT_TRUE(nearest(point(1.5F, 9.0F, 1.5F), first, 99.0F, {.face = face}));
  EXPECT_EQ(face[0], -1);
  EXPECT_EQ(first.face_count() + first.memory_bytes(), 0U);
  // NOLINTEND(bugprone-use-after-move)
}

}  // namespace
}  // namespace sameside::test
