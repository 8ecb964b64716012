// Making views, and what the compiler refuses.
#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

#include "sameside/sameside.hpp"

namespace sameside::test {
namespace {

using Doubles = std::vector<double>;

struct Vector3 {
  float x, y, z;
};

template <class... Arguments>
concept MakesPoints = requires {
  points(std::declval<Arguments>()...);
};
template <class... Arguments>
concept MakesMutablePoints = requires {
  mutable_points(std::declval<Arguments>()...);
};

// A view of a temporary would dangle.
static_assert(MakesPoints<Doubles&, const Doubles&>);
static_assert(MakesPoints<std::span<double>, std::span<const double>>);
static_assert(!MakesPoints<Doubles, Doubles&> && !MakesPoints<Doubles&, Doubles>);
static_assert(MakesPoints<std::vector<Vector3>&, float Vector3::*, float Vector3::*>);
static_assert(!MakesPoints<std::vector<Vector3>, float Vector3::*, float Vector3::*>);
static_assert(!MakesMutablePoints<Doubles, Doubles>);
static_assert(!std::is_constructible_v<Values<double>, Doubles>);
static_assert(std::is_constructible_v<Offsets, std::vector<int>&>);
static_assert(!std::is_constructible_v<Offsets, std::vector<int>>);
static_assert(std::is_convertible_v<const PointBuffer2<float>&, Points2<float>>);
static_assert(!std::is_convertible_v<PointBuffer2<float>, Points2<float>>);

// Nothing is converted, or written through const.
static_assert(!MakesPoints<Doubles&, std::vector<float>&>);
static_assert(!MakesPoints<std::vector<int>&, std::vector<int>&>);
static_assert(MakesMutablePoints<Doubles&, Doubles&>);
static_assert(!MakesMutablePoints<Doubles&, const Doubles&>);
static_assert(!std::is_convertible_v<const PointBuffer2<float>&, MutablePoints2<float>>);

static_assert(!std::is_copy_constructible_v<Polygon>);
static_assert(std::is_nothrow_move_constructible_v<Polygon>);
static_assert(std::is_convertible_v<Threads, Options> &&
              std::is_convertible_v<Threads, MatchOptions>);

TEST(MutableViews, ReachPackedFieldsAndParts) {
  std::byte bytes[3 * 18] = {};
  const MutablePoints3<float> all = mutable_points<float>(MutableRecords{bytes, 3, 18}, 0, 4, 8);
  const MutablePoints2<float> last = all.xz().slice(2, 5);
  EXPECT_EQ(last.size(), 1);
  EXPECT_EQ(last.y.address(), bytes + 44);
  EXPECT_EQ(all.slice(1, 1).xy().y.address(), bytes + 22);
  EXPECT_EQ(mutable_values<float>(MutableRecords{bytes, 3, 18}, 12).address(1), bytes + 30);
  EXPECT_FALSE(all.x.slice(3, 1).left_out());
  EXPECT_TRUE(MutableValues<float>().slice(0, 1).left_out());
}

TEST(Views, ReadAndWriteMembersOfStructsInPlace) {
  std::vector<Vector3> agents{{1, 2, 3}, {4, 5, 6}};
  const Points3<float> all = points(agents, &Vector3::x, &Vector3::y, &Vector3::z);
  EXPECT_EQ(all.size(), 2U);
  EXPECT_EQ(all.xy().y[1], 5);
  EXPECT_EQ(all.xz().y[1], 6);
  const std::array<std::uint32_t, 2> twice{};
  ASSERT_TRUE(
      gather(point(7.0F, 8.0F), twice, mutable_points(agents, &Vector3::x, &Vector3::z)).ok());
  EXPECT_EQ((Doubles{agents[1].x, agents[1].y, agents[1].z}), (Doubles{7, 5, 8}));
}

TEST(Views, ReadFieldsOfPackedRecords) {
  std::array<std::byte, 36> bytes{};
  const std::array<float, 3> second{1, 2, 3};
  std::memcpy(&bytes[18 + 1], second.data(), sizeof(second));
  const Points3<float> view = points<float>(Records{bytes.data(), 2, 18}, 1, 5, 9);
  EXPECT_EQ((Doubles{view.x[0], view.x[1], view.y[1], view.z[1]}), (Doubles{0, 1, 2, 3}));
}

TEST(Views, SlicesStopAtTheEnd) {
  const Doubles x{1, 2, 3}, y{4, 5, 6};
  const Points2<double> tail = points(x, y).slice(1, SIZE_MAX);
  EXPECT_EQ(tail.size(), 2U);
  EXPECT_EQ(tail.y[0], 5);
  EXPECT_EQ(points(x, y).slice(3, 1).size(), 0U);
}

TEST(Views, ACopyOfAPointCarriesItsOwnCoordinates) {
  Points2<double> original = point(1.0, 2.0);
  const Points2<double> copy = original.slice(0, 1);
  original = point(3.0, 4.0);
  EXPECT_EQ(copy.y[0], 2);
  EXPECT_EQ(original.y[0], 4);
}

}  // namespace
}  // namespace sameside::test
