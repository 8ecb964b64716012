// Every input and output may end at an unmapped page, or start at one.
#include <cstring>
#include <list>

#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"
#include "support/shape_call.hpp"

namespace sameside::test {
namespace {

constexpr std::array<std::size_t, 5> sizes{1, 15, 64, 67, 1025};

/// Hands out memory that touches an unmapped page.
class Fences {
 public:
  Fences() {
    for (int i = 0; i < 24; ++i) pages_.emplace_back(sizes.back() * sizeof(double));
  }

  void start_again(bool at_end) {
    at_end_ = at_end;
    next_ = pages_.begin();
  }

  std::span<std::uint8_t> take(std::size_t size) {
    if (next_ == pages_.end()) throw std::length_error("out of fenced pages");
    const std::span all = (next_++)->bytes();
    return at_end_ ? all.last(size) : all.first(size);
  }

  template <class T>
  std::span<T> copy_of(const std::vector<T>& values) {
    const std::span bytes = take(values.size() * sizeof(T));
    std::memcpy(bytes.data(), values.data(), bytes.size());
    return {reinterpret_cast<T*>(bytes.data()), values.size()};
  }

  /// Moves every view, all of which are contiguous.
  void move(RawArguments& arguments) {
    for (auto* group : {&arguments.inputs, &arguments.outputs}) {
      for (std::vector<RawView>& views : *group) {
        for (RawView& view : views) {
          const std::span bytes = take(view.size * view.stride);
          view.data = std::memcpy(bytes.data(), view.data, bytes.size());
        }
      }
    }
  }

 private:
  std::list<FencedPages> pages_;
  std::list<FencedPages>::iterator next_;
  bool at_end_ = true;
};

using Fenced = IsaTest;
SAMESIDE_ON_EVERY_ISA(Fenced);

TEST_P(Fenced, Kernels) {
  Fences fences;
  for_each_kernel([&](const Kernel& kernel, Precision precision, Random& random) {
    for (const std::size_t size : std::span(sizes).first(4)) {
      const Batch batch =
          mixed_batch(kernel, precision, size, size == 64 ? all_but_first(kernel) : 0, random);
      const Rows expected = reference_answers(batch);
      for (const bool at_end : {true, false}) {
        KernelCall call(batch);
        fences.start_again(at_end);
        fences.move(call.arguments);
        ASSERT_TRUE(same_answers(batch, call.answers(), expected));
      }
    }
  });
}

TEST_P(Fenced, FormsOfARegionQuery) {
  Fences fences;
  for (const std::size_t size : sizes) {
    const Scene scene = sample_scene(size);
    for (const Path path : paths) {
      for (const Query& query : each_form()) {
        fences.start_again(path != IndexKind::coarse);
        const std::span offsets = fences.copy_of(scene.outline.ring_offsets);
        const Region region({scene.outline.vertices.view(), Offsets(offsets)}, path);
        std::vector<std::uint8_t> expected(output_bytes(query.form, size));
        const std::size_t total = *region.run(query, scene.points.view(), expected);
        if (query.form == Form::select) expected.resize(output_bytes(query.form, total));
        const std::span out = fences.take(expected.size());
        EXPECT_EQ(*region.run(query, scene.points.view(), out), total);
        EXPECT_TRUE(std::ranges::equal(out, expected));
      }
    }
  }
}

TEST_P(Fenced, ShapeQueries) {
  Fences fences;
  Random random(3);
  const auto check = [&](const Question& question, const Target& target) {
    for (const bool at_end : {true, false}) {
      ShapeCall call(question, target);
      fences.start_again(at_end);
      fences.move(call.arguments);
      EXPECT_TRUE(same_answers(question, call.answers(), ShapeCall(question, target).answers()));
    }
  };
  for (const Precision precision : precisions) {
    const Layer layer = tiling(3, 0.2, precision, random);
    const Mesh mesh = storeys(2, 3, 0.2, precision, random);
    Fences for_filter;
    for_filter.start_again(true);
    const std::span filter = for_filter.copy_of(std::vector<std::uint8_t>(mesh.size(), 1));
    const Target set{*layer.set()}, ground{*mesh.build(), {.face_filter = filter}};
    for (const std::size_t size : std::span(sizes).first(4)) {
      check(hard_question(Ask::find, layer.outline, set, size, precision, random), set);
      for (const Ask ask : edge_asks)
        check(hard_question(ask, layer.outline, set, size, precision, random), set);
      for (const Ask ask : mesh_asks)
        check(hard_question(ask, mesh, ground, size, precision, random), ground);
    }
  }
}

TEST_P(Fenced, ListsOfMatches) {
  Fences fences;
  Random random(4);
  const PolygonSet set = *tiling(3, 0.2, Precision::binary64, random).set();
  const Scene scene = sample_scene(sizes.back());
  const Points2<double> batch = points(scene.points.x(), scene.points.y());
  const std::size_t total = *find_all(batch, set, {});
  ASSERT_GT(total, 3U);
  for (const std::size_t room : {total, total - 3}) {
    std::vector<std::uint32_t> point(room);
    std::vector<std::int32_t> polygon(room);
    fences.start_again(true);
    const FindOutputs fenced{fences.copy_of(point), fences.copy_of(polygon)};
    EXPECT_EQ(*find_all(batch, set, fenced), *find_all(batch, set, {point, polygon}));
    EXPECT_TRUE(std::ranges::equal(fenced.point, point));
    EXPECT_TRUE(std::ranges::equal(fenced.polygon, polygon));
  }
}

}  // namespace
}  // namespace sameside::test
