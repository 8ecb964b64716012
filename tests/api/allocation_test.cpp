// Queries allocate nothing, and everything else survives a failed allocation.
#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "sameside/box_set.hpp"
#include "sameside/point_buffer.hpp"
#include "support/allocation_watch.hpp"
#include "support/counting_allocator.hpp"
#include "support/fails_with.hpp"
#include "support/hard_layers.hpp"
#include "support/hard_solids.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"
#include "support/stack_use.hpp"

namespace sameside::test {
namespace {

using QueryAllocation = IsaTest;
SAMESIDE_ON_EVERY_ISA(QueryAllocation);

void run_in_turn(void* /*context*/, std::size_t count, Scheduler::Task task, void* job) {
  for (std::size_t i = 0; i < count; ++i) task(job, i);
}

TEST_P(QueryAllocation, NeverHappensAndTheStackFitsAFiber) {
  const Threads scheduled(Scheduler{run_in_turn, nullptr, 4});
  for (Precision precision : precisions) {
    const Scene scene = sample_scene(precision == Precision::binary32 ? 2000 : 33'000, precision);
    std::vector<std::uint8_t> out(output_bytes(Form::select, scene.points.size()));
    for (Path path : paths) {
      const Region region(scene.outline, path);
      for (const Threads& threads : {Threads(), scheduled}) {
        for (const Query& query : each_form(threads)) {
          const auto bytes = std::span(out).first(output_bytes(query.form, scene.points.size()));
          expect_no_heap_and_little_stack(fiber_stack_bytes, [&] {
            EXPECT_TRUE(region.run(query, scene.points.view(), bytes).ok());
          });
        }
      }
    }
  }
}

template <class T>
Result<void> dropped(const Result<T>& result) {
  return result ? Result<void>() : result.error();
}

/// Fails each allocation of `make` in turn.
void expect_clean_failures(const std::function<Result<void>()>& make) {
  std::size_t allocations = 0;
  {
    const AllocationWatch watch;
    ASSERT_TRUE(make().ok());
    allocations = watch.attempts();
    EXPECT_EQ(watch.blocks_held(), 0);
  }
  ASSERT_GT(allocations, 0U);
  for (std::size_t failing = 0; failing < allocations; ++failing) {
    const AllocationWatch watch(failing);
    const Result<void> result = make();
    EXPECT_EQ(watch.blocks_held(), 0) << "allocation " << failing;
    EXPECT_TRUE(fails_with(result, ErrorCode::out_of_memory)) << "allocation " << failing;
  }
}

TEST(FailedAllocation, FailsABuildWithoutALeak) {
  Random random(7);
  for (const Outline& outline :
       {bundled_outline("south_africa"), fans_and_combs(Precision::binary32, random).front(),
        sample_scene(0).outline}) {
    for (FillRule fill_rule : fill_rules) {
      for (IndexKind index : {IndexKind::none, IndexKind::coarse, IndexKind::fine}) {
        expect_clean_failures(
            [&] { return dropped(build_polygon(outline.rings(fill_rule), index)); });
      }
    }
  }
}

TEST(FailedAllocation, FailsASetOrAMeshWithoutALeak) {
  Random random(7);
  // The stack of polygons overruns its first plans, so it is built several times over.
  for (const Layer& layer :
       {Layer("empty", Precision::binary64), tiling(4, 0.2, Precision::binary32, random),
        large_layers(Precision::binary64, random).front()}) {
    for (IndexKind index : {IndexKind::none, IndexKind::fine}) {
      expect_clean_failures([&] { return dropped(layer.set({.index = index})); });
    }
  }
  for (int count : {0, 3}) {
    const Mesh mesh = storeys(count, 3, 0.2, Precision::binary64, random);
    for (bool indexed : {false, true}) {
      expect_clean_failures([&] { return dropped(mesh.build({.indexed = indexed})); });
    }
  }
}

/// A build must take all its memory from the allocator, and give it all back.
template <class Build>
void expect_only_the_callers_memory(Build build) {
  CountingAllocator counter;
  {
    const AllocationWatch watch;
    auto shape = build(counter.allocator());
    ASSERT_TRUE(shape.ok());
    EXPECT_EQ(watch.attempts(), 0U);
    const auto moved = std::move(*shape);
    EXPECT_GE(counter.bytes_held, moved.memory_bytes());
  }
  EXPECT_EQ(counter.bytes_held, 0U);
  for (std::size_t failing = 0; failing < counter.attempts; ++failing) {
    CountingAllocator flaky{failing};
    EXPECT_TRUE(fails_with(dropped(build(flaky.allocator())), ErrorCode::out_of_memory));
    EXPECT_EQ(flaky.bytes_held, 0U) << "allocation " << failing;
  }
  EXPECT_TRUE(fails_with(dropped(build(Allocator{nullptr, counter.allocator().deallocate})),
                         ErrorCode::null_pointer));
}

TEST(CallersAllocator, ServesEveryKindOfShape) {
  Random random(7);
  const Layer layer = tiling(4, 0.2, Precision::binary64, random);
  const Mesh mesh = storeys(2, 3, 0.2, Precision::binary64, random);
  expect_only_the_callers_memory([&](Allocator own) { return layer.merged({.allocator = own}); });
  expect_only_the_callers_memory([&](Allocator own) { return layer.set({.allocator = own}); });
  expect_only_the_callers_memory([&](Allocator own) { return mesh.build({.allocator = own}); });
  expect_only_the_callers_memory(
      [&](Allocator own) { return layer.merged({.allocator = own, .surface = Surface::sphere}); });
  const Mesh closed = lattice_cubes(2, Precision::binary64, random);
  expect_only_the_callers_memory([&](Allocator own) { return closed.solid({.allocator = own}); });
  expect_only_the_callers_memory([&](Allocator own) {
    return BoxSet::build(point(0.0, 0.0, 0.0), point(1.0, 2.0, 3.0), quaternion(0.0, 0.0, 0.0, 1.0),
                         {.allocator = own});
  });
}

TEST(CallersAllocator, MayBeAnArenaThatIsFreedWhole) {
  struct Arena {
    alignas(64) std::byte bytes[8192];
    std::size_t used;
  } arena{};
  const auto take = [](void* context, std::size_t bytes, std::size_t /*alignment*/) -> void* {
    Arena& self = *static_cast<Arena*>(context);
    if (bytes > sizeof(self.bytes) - self.used) return nullptr;
    return self.bytes + std::exchange(self.used, self.used + bytes);
  };
  const std::array<double, 3> x{0, 4, 0}, y{0, 0, 4};
  const Polygon triangle = *Polygon::build(points(x, y), {.allocator = {take, nullptr, &arena}});
  EXPECT_EQ(*count(point(1.0, 1.0), triangle), 1U);
  EXPECT_GE(arena.used, triangle.memory_bytes());
}

TEST(FailedAllocation, FailsANewBufferWithoutALeak) {
  const std::array<std::uint32_t, 2> indices{};
  expect_clean_failures([] { return dropped(PointBuffer2<float>::create(10)); });
  expect_clean_failures(
      [] { return dropped(PointBuffer3<double>::copy_of(point(1.0, 2.0, 3.0))); });
  expect_clean_failures([&] { return dropped(gather(point(1.0, 2.0), indices)); });
}

TEST(FailedAllocation, LeavesAGrowingBufferAsItWas) {
  PointBuffer2<double> buffer = *PointBuffer2<double>::copy_of(point(1.0, 2.0));
  const std::vector<double> more(1000);
  const double* storage = buffer.x().data();
  const std::array<std::function<Result<void>()>, 3> ways_to_grow{
      [&] { return buffer.reserve(1000); }, [&] { return buffer.resize(1000); },
      [&] { return buffer.append(points(more, more)); }};
  for (const auto& grow : ways_to_grow) {
    const AllocationWatch watch(0);
    EXPECT_TRUE(fails_with(grow(), ErrorCode::out_of_memory));
    ASSERT_EQ(buffer.size(), 1U);
    EXPECT_EQ(buffer.x().data(), storage);
    EXPECT_EQ(buffer.y()[0], 2);
  }
}

TEST(BufferAllocation, IsAmortisedOverAppends) {
  PointBuffer2<float> buffer;
  const AllocationWatch watch;
  for (int i = 0; i < 10'000; ++i) ASSERT_TRUE(buffer.append(point(1.0F, 2.0F)).ok());
  EXPECT_LT(watch.attempts(), 30U);
  EXPECT_EQ(watch.blocks_held(), 1);
}

TEST(PolygonAllocation, IsFreedByAssignment) {
  const Outline outline = bundled_outline("switzerland");
  const AllocationWatch watch;
  Polygon polygon = *build_polygon({outline.vertices.view()});
  EXPECT_GT(watch.blocks_held(), 0);
  polygon = Polygon();
  EXPECT_EQ(watch.blocks_held(), 0);
}

}  // namespace
}  // namespace sameside::test
