// A batch of more than 2^32 points is answered rightly, or refused.
#include <sys/mman.h>

#include "sameside/sameside.hpp"
#include "support/fails_with.hpp"
#include "support/guarded_memory.hpp"

namespace sameside::test {
namespace {

constexpr std::size_t huge = (std::size_t{1} << 32) + 1000;
constexpr std::array marked{std::size_t{7}, (std::size_t{1} << 31) + 1, std::size_t{1} << 32,
                            huge - 1};
constexpr std::array<float, 4> square_x{1, 3, 3, 1}, square_y{1, 1, 3, 3};
constexpr std::array<std::uint32_t, 2> one_ring{0, 4}, one_polygon{0, 1};

/// Zeros that take no memory until they are written.
template <class T>
std::span<T> zeros(FencedPages& pages, std::size_t size) {
  madvise(pages.bytes().data(), pages.bytes().size(), MADV_HUGEPAGE);
  return {reinterpret_cast<T*>(pages.bytes().data()), size};
}

TEST(HugeBatch, IsRefusedWhereIndicesAreReturned) {
  constexpr std::size_t most = std::size_t{1} << 32;
  const float two = 2;
  const Points2<float> flat = points(&two, &two, most + 1, 0);
  const Rings square = ring(points(square_x, square_y));
  const PolygonSet set = *PolygonSet::build(points(square_x, square_y), one_ring, one_polygon);
  std::array<std::uint32_t, 1> index{9};
  EXPECT_TRUE(fails_with(select(flat, square, index), ErrorCode::too_large, most));
  EXPECT_TRUE(fails_with(find_all(flat, set, {index}), ErrorCode::too_large, most));
  EXPECT_TRUE(fails_with(select(points(&two, &two, &two, most + 1, 0), square, {}, index),
                         ErrorCode::too_large, most));
  EXPECT_EQ(index[0], 9U);
}

TEST(SlowHugeBatch, IsAnsweredInPlace) {
  FencedPages input(huge * sizeof(float)), output(huge);
  const std::span diagonal = zeros<float>(input, huge);
  for (const std::size_t i : marked) diagonal[i] = i == huge - 1 ? 2.5 : 2;
  const Points2<float> batch = points(diagonal, diagonal);
  const Polygon square = *Polygon::build(points(square_x, square_y), {.index = IndexKind::fine});
  const Threads all{0};

  EXPECT_EQ(*count(batch, square, all), marked.size());
  EXPECT_EQ(*count(batch, square, {.invert = true, .threads = all}), huge - marked.size());
  EXPECT_EQ(*count(points(diagonal, diagonal, diagonal), square, {}, all), marked.size());
  EXPECT_EQ(bounds(batch, all)->high[0], 2.5);

  const std::array<float, 4> around{-1, 3, 3, -1}, above{-1, -1, 3, 3};
  std::array<std::uint64_t, 1> held{};
  ASSERT_TRUE(
      count(batch, *PolygonSet::build(points(around, above), one_ring, one_polygon), held, all));
  EXPECT_EQ(held[0], huge);

  const std::span bytes = zeros<std::uint8_t>(output, huge);
  const auto expect_only_marked = [&](std::span<const std::uint8_t> out, std::size_t per_byte) {
    for (const std::size_t i : marked) EXPECT_EQ(out[i / per_byte], 1 << i % per_byte) << i;
    EXPECT_EQ(out.size() - std::count(out.begin(), out.end(), 0), marked.size());
  };
  ASSERT_TRUE(contains(batch, square, Bits(bytes.first(huge / 8)), all));
  expect_only_marked(bytes.first(huge / 8), 8);
  ASSERT_TRUE(contains(batch, square, bytes, all));
  expect_only_marked(bytes, 1);
  std::ranges::fill(bytes, 9);
  ASSERT_TRUE(within_radius(batch, circles(point(2.0F, 2.0F), 1.0F), bytes, all));
  expect_only_marked(bytes, 1);
}

}  // namespace
}  // namespace sameside::test
