// Owning buffers, and `gather`.
#include "sameside/point_buffer.hpp"

#include <cstdint>
#include <utility>
#include <vector>

#include "sameside/locate.hpp"
#include "support/fails_with.hpp"

namespace sameside::test {
namespace {

using Doubles = std::vector<double>;
using Indices = std::vector<std::uint32_t>;

template <class T>
Doubles copy(std::span<T> axis) {
  return {axis.begin(), axis.end()};
}

const Doubles xs{1, 2, 3}, ys{4, 5, 6}, zs{7, 8, 9};

TEST(PointBuffer, StartsAtTheOriginWithEveryAxisAligned) {
  for (std::size_t size : {1, 15, 16, 17, 1000}) {
    const PointBuffer3<float> buffer = *PointBuffer3<float>::create(size);
    for (std::span<const float> axis : {buffer.x(), buffer.y(), buffer.z()}) {
      EXPECT_EQ(copy(axis), Doubles(size));
      EXPECT_EQ(reinterpret_cast<std::uintptr_t>(axis.data()) % 64, 0U);
    }
  }
  EXPECT_TRUE(PointBuffer2<double>::create(0)->empty());
}

TEST(PointBuffer, CopiesAnyLayout) {
  const Doubles interleaved{1, 2, 3, 4, 5, 6};
  const auto buffer =
      PointBuffer2<double>::copy_of(points(&interleaved[4], &interleaved[5], 3, -16));
  ASSERT_TRUE(buffer.ok());
  EXPECT_EQ(copy(buffer->x()), (Doubles{5, 3, 1}));
  EXPECT_EQ(copy(buffer->y()), (Doubles{6, 4, 2}));
}

TEST(PointBuffer, KeepsItsPointsAsItGrowsAndZeroesNewOnes) {
  PointBuffer3<double> buffer = *PointBuffer3<double>::copy_of(points(xs, ys, zs));
  ASSERT_TRUE(buffer.reserve(500).ok());
  EXPECT_GE(buffer.capacity(), 500U);
  ASSERT_TRUE(buffer.reserve(1).ok());
  EXPECT_EQ(copy(buffer.z()), zs);
  ASSERT_TRUE(buffer.resize(1).ok());
  ASSERT_TRUE(buffer.resize(2).ok());
  ASSERT_TRUE(buffer.append(point(-1.0, -2.0, -3.0)).ok());
  EXPECT_EQ(copy(buffer.x()), (Doubles{1, 0, -1}));
  EXPECT_EQ(copy(buffer.y()), (Doubles{4, 0, -2}));
  EXPECT_EQ(copy(buffer.z()), (Doubles{7, 0, -3}));
  buffer.clear();
  EXPECT_TRUE(buffer.empty());
  EXPECT_GE(buffer.capacity(), 500U);
}

TEST(PointBuffer, CanBeAppendedToItself) {
  PointBuffer2<double> buffer = *PointBuffer2<double>::copy_of(points(xs, ys));
  for (int i = 0; i < 8; ++i) ASSERT_TRUE(buffer.append(buffer).ok());
  ASSERT_EQ(buffer.size(), 3U << 8);
  for (std::size_t i = 0; i < buffer.size(); ++i) {
    ASSERT_EQ(buffer.x()[i], xs[i % 3]);
    ASSERT_EQ(buffer.y()[i], ys[i % 3]);
  }
}

TEST(PointBuffer, MovesItsStorage) {
  PointBuffer2<double> first = *PointBuffer2<double>::copy_of(points(xs, ys));
  const double* storage = first.x().data();
  PointBuffer2<double> second = *PointBuffer2<double>::create(9);
  second = PointBuffer2<double>(std::move(first));
  EXPECT_EQ(second.x().data(), storage);
  EXPECT_EQ(copy(second.y()), ys);
}

TEST(PointBuffer, RefusesBadInputAndStaysAsItWas) {
  PointBuffer3<double> buffer = *PointBuffer3<double>::copy_of(points(xs, ys, zs));
  const Points3<double> uneven{xs, ys, 1.0}, nowhere{xs, ys, {nullptr, 3, 8}};
  EXPECT_TRUE(fails_with(buffer.append(uneven), ErrorCode::size_mismatch, 1));
  EXPECT_TRUE(fails_with(buffer.append(nowhere), ErrorCode::null_pointer));
  EXPECT_TRUE(fails_with(PointBuffer3<double>::copy_of(uneven), ErrorCode::size_mismatch, 1));
  // Each of these wraps around when turned into bytes, or added to the size.
  for (std::size_t size : {SIZE_MAX, SIZE_MAX / 8 + 2, SIZE_MAX / 24 + 2}) {
    EXPECT_FALSE(buffer.reserve(size).ok());
    EXPECT_FALSE(buffer.resize(size).ok());
    EXPECT_FALSE(buffer.append(points(xs.data(), ys.data(), zs.data(), size, 0)).ok());
    EXPECT_FALSE(PointBuffer3<double>::create(size).ok());
  }
  EXPECT_EQ(copy(buffer.z()), zs);
}

TEST(Gather, TurnsASelectionIntoABuffer) {
  const std::vector<float> x{1, 9, 2, 0}, y{1, 9, 1, 4}, corner_x{0, 4, 0}, corner_y{0, 0, 4};
  Indices indices(x.size());
  indices.resize(*select(points(x, y), ring(points(corner_x, corner_y)), indices));
  const Result<PointBuffer2<float>> kept = gather(points(x, y), indices);
  ASSERT_TRUE(kept.ok());
  EXPECT_EQ(copy(kept->x()), (Doubles{1, 2, 0}));
  EXPECT_EQ(copy(kept->y()), (Doubles{1, 1, 4}));
  EXPECT_EQ(*count(*kept, ring(points(corner_x, corner_y))), 3U);
  EXPECT_TRUE(gather(points(x, y), Indices{})->empty());
}

TEST(Gather, WritesThroughAStridedViewInAnyOrder) {
  Doubles out(12, -1);
  const auto view = mutable_points(&out[0], &out[1], &out[2], std::size_t{3}, 32);
  ASSERT_TRUE(gather(points(xs, ys, zs), Indices{2, 0, 2}, view).ok());
  EXPECT_EQ(out, (Doubles{3, 6, 9, -1, 1, 4, 7, -1, 3, 6, 9, -1}));
}

TEST(Gather, WritesNothingWhenItFails) {
  Doubles x = xs, y = ys;
  const MutablePoints2<double> out = mutable_points(x, y);
  const Indices good{2, 1, 0}, past_the_end{1, 1, 3};
  EXPECT_TRUE(
      fails_with(gather(points(zs, zs), past_the_end, out), ErrorCode::invalid_argument, 2));
  EXPECT_TRUE(fails_with(gather(points(zs, zs), past_the_end), ErrorCode::invalid_argument, 2));
  EXPECT_TRUE(fails_with(gather(points(zs, zs), Indices{0, 1}, out), ErrorCode::size_mismatch, 3));
  EXPECT_TRUE(fails_with(gather(Points2<double>{zs, 1.0}, good, out), ErrorCode::size_mismatch, 1));
  EXPECT_TRUE(fails_with(gather(points(x, y), good, out), ErrorCode::overlapping_views));
  EXPECT_TRUE(fails_with(gather(points(zs, x), good, out), ErrorCode::overlapping_views));
  EXPECT_TRUE(
      fails_with(gather(points(zs, zs), good, mutable_points(x, x)), ErrorCode::overlapping_views));
  const MutablePoints2<double> crowded{x, {y.data(), 3, 4}};
  EXPECT_TRUE(fails_with(gather(points(zs, zs), good, crowded), ErrorCode::overlapping_views));
  EXPECT_EQ(x, xs);
  EXPECT_EQ(y, ys);
}

}  // namespace
}  // namespace sameside::test
