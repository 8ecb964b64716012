// Answers do not depend on a batch's length, alignment or stride, and nothing is read past it.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <vector>

#include "support/isa_test.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

using Layout = IsaTest;
SAMESIDE_ON_EVERY_ISA(Layout);

/// Where one axis goes: its lowest address, and its stride.
struct Column {
  std::uint8_t* lowest;
  std::ptrdiff_t stride;
};

template <class T>
Values<T> store(const Values<T>& source, std::size_t count, Column column) {
  const auto last = static_cast<std::ptrdiff_t>(std::max<std::size_t>(count, 1) - 1);
  const MutableValues<T> copy(column.lowest - std::min<std::ptrdiff_t>(column.stride, 0) * last,
                              count, column.stride);
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(copy.address(i), source.address(i), sizeof(T));
  }
  return copy;
}

/// Copies the first `count` points to those columns.
AnyPoints store(const Cloud& cloud, std::size_t count, Column x, Column y) {
  return std::visit(
      [&](auto view) -> AnyPoints {
        return decltype(view){store(view.x, count, x), store(view.y, count, y)};
      },
      cloud.view());
}

/// A scene, its answers, and the two kernels: with and without an index.
struct Sample {
  Sample(std::size_t point_count, Precision precision)
      : scene(sample_scene(point_count, precision)) {}

  [[nodiscard]] testing::AssertionResult check(const AnyPoints& batch,
                                               std::size_t misalignment = 0) const {
    const auto expected = std::span(truths).first(size_of(batch));
    const auto result = answers_all(bare, each_form(), batch, expected, misalignment);
    return result ? answers_all(indexed, each_form(), batch, expected, misalignment) : result;
  }

  Scene scene;
  Truths truths = reference_truths(scene);
  Region bare{scene.outline, bare_rings};
  Region indexed{scene.outline, IndexKind::fine};
};

TEST_P(Layout, EveryTailLengthAtEveryMisalignment) {
  std::vector<std::size_t> lengths(131);
  std::iota(lengths.begin(), lengths.end(), 0);
  for (std::size_t block : {256, 512, 1024, 2048}) {
    lengths.insert(lengths.end(), {block - 1, block, block + 1});
  }
  for (Precision precision : precisions) {
    const Sample sample(lengths.back(), precision);
    const auto stride = static_cast<std::ptrdiff_t>(number_bytes(precision));
    for (std::size_t length : lengths) {
      const std::size_t size = length * number_bytes(precision);
      GuardedBytes x(size, length % 64), y(size, length % 16 * number_bytes(precision));
      const AnyPoints batch = store(sample.scene.points, length, {x.bytes().data(), stride},
                                    {y.bytes().data(), stride});
      ASSERT_TRUE(sample.check(batch, length % 13));
    }
  }
}

/// The place of x and y in a record, in bytes.
struct Record {
  std::ptrdiff_t stride;
  std::size_t x, y;
};

std::vector<Record> records_of(Precision precision) {
  const std::size_t width = number_bytes(precision);
  const auto step = static_cast<std::ptrdiff_t>(width);
  return {{2 * step, 0, width},     {2 * step, width, 0},     {3 * step, 0, width},
          {3 * step, 0, 2 * width}, {4 * step, 0, width},     {4 * step, 0, 2 * width},
          {18, 0, width},           {2 * step + 1, 0, width}, {-2 * step, 0, width},
          {-18, width, 0},          {100, 0, 7 * width}};
}

/// From the first byte of the lowest number to the last byte of the highest.
std::size_t extent(std::size_t count, std::ptrdiff_t stride, std::size_t last_record_size) {
  return (count - 1) * static_cast<std::size_t>(std::abs(stride)) + last_record_size;
}

/// The first `count` points in records, whose outermost number touches an unmapped page.
struct FencedRecords {
  FencedRecords(const Cloud& cloud, std::size_t count, Record record, Fence fence = Fence::after)
      : memory(extent(count, record.stride,
                      std::max(record.x, record.y) + number_bytes(cloud.precision())),
               0, fence),
        view(store(cloud, count, {&memory.bytes()[record.x], record.stride},
                   {&memory.bytes()[record.y], record.stride})) {}

  GuardedBytes memory;
  AnyPoints view;
};

constexpr std::array fenced_lengths{1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 32, 64, 65, 1024};

TEST_P(Layout, RecordsAreReadUpToAnUnmappedPage) {
  for (Precision precision : precisions) {
    const Sample sample(fenced_lengths.back(), precision);
    for (const Record& record : records_of(precision)) {
      SCOPED_TRACE(testing::Message() << type_name(precision) << ", stride " << record.stride);
      for (std::size_t length : fenced_lengths) {
        for (Fence fence : fences)
          ASSERT_TRUE(sample.check(FencedRecords(sample.scene.points, length, record, fence).view));
      }
    }
  }
}

// An index takes arrays and tight records in blocks of 8,192, and holds back the points in marked
// tiles until it has enough.
TEST_P(Layout, WideBlocksOfFewOrManyPointsNearEdges) {
  constexpr std::size_t length = 8192 + 2048 + 17;
  for (Precision precision : precisions) {
    const Scene near = sample_scene(length, precision);
    const Region region(near.outline, IndexKind::fine);
    for (const std::size_t every : {1U, 9U, 3000U}) {
      Scene scene{near.outline, Cloud(precision)};
      for (std::size_t i = 0; i < length; ++i)
        scene.points.add(i % every == 0 ? near.points.x()[i] : -1000, near.points.y()[i]);
      const Truths truths = reference_truths(scene);
      EXPECT_TRUE(answers_all(region, each_form(), scene.points.view(), truths));
      for (const Record& record : {records_of(precision)[0], records_of(precision)[3]}) {
        const FencedRecords records(scene.points, length, record);
        EXPECT_TRUE(answers_all(region, each_form(), records.view, truths)) << record.stride;
      }
    }
  }
}

TEST_P(Layout, SeparateAxesAreReadUpToAnUnmappedPage) {
  for (Precision precision : precisions) {
    const Sample sample(fenced_lengths.back(), precision);
    const std::size_t width = number_bytes(precision);
    const auto step = static_cast<std::ptrdiff_t>(width);
    FencedPages x_pages(3 * width * fenced_lengths.back()), y_pages(x_pages.bytes().size());
    for (auto [x_steps, y_steps] : {std::pair{1, 1}, {-1, -1}, {1, -1}, {2, 2}, {3, 3}, {3, 1}}) {
      for (std::size_t length : fenced_lengths) {
        const auto at_end = [&](FencedPages& pages, std::ptrdiff_t stride) {
          return Column{pages.bytes().last(extent(length, stride, width)).data(), stride};
        };
        ASSERT_TRUE(sample.check(store(sample.scene.points, length, at_end(x_pages, x_steps * step),
                                       at_end(y_pages, y_steps * step))))
            << x_steps << ", " << y_steps;
      }
    }
  }
}

TEST_P(Layout, AZeroStrideRepeatsOneNumber) {
  const std::vector<double> x = sample_scene(1100).points.x();
  const double level = 2;
  const Scene scene{sample_scene(0).outline, {x, std::vector(x.size(), level)}};
  const Truths truths = reference_truths(scene);
  const Values<double> repeated(&level, x.size(), 0);
  for (Path path : paths) {
    const Region region(scene.outline, path);
    EXPECT_TRUE(
        answers_all(region, each_form(), Points2<double>{scene.points.x(), repeated}, truths));
    EXPECT_TRUE(answers_all(region, each_form(), Points2<double>{repeated, repeated},
                            Truths(x.size(), {Location::boundary, false})));
  }
}

TEST_P(Layout, VerticesAreReadAtAnyStrideUpToAnUnmappedPage) {
  Random random(5);
  for (Precision precision : precisions) {
    for (std::size_t length : {1, 3, 8, 17, 300}) {
      const Scene scene{star(static_cast<int>(length), precision, random),
                        star(40, precision, random).vertices};
      const Truths truths = reference_truths(scene);
      for (const Record& record : records_of(precision)) {
        const FencedRecords records(scene.outline.vertices, length, record);
        const Rings strided{records.view};
        for (Path path : paths) {
          ASSERT_TRUE(answers({strided, path}, {}, scene.points.view(), truths)) << record.stride;
        }
      }
    }
  }
}

}  // namespace
}  // namespace sameside::test
