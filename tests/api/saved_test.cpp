// Shapes to bytes and back.
#include "sameside/saved.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <iterator>
#include <numeric>
#include <string>

#include "api/shapes.hpp"
#include "build/checksum.hpp"
#include "support/counting_allocator.hpp"
#include "support/fails_with.hpp"
#include "support/guarded_memory.hpp"
#include "support/hard_numbers.hpp"
#include "support/isa_test.hpp"
#include "support/saved_shapes.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

template <class Shape>
constexpr ShapeKind kind_of = std::is_same_v<Shape, Polygon>      ? ShapeKind::polygon
                              : std::is_same_v<Shape, PolygonSet> ? ShapeKind::polygon_set
                              : std::is_same_v<Shape, NavMesh>    ? ShapeKind::navmesh
                                                                  : ShapeKind::triangle_mesh;

template <class T>
Bytes sealed_with(Bytes bytes, std::size_t offset, T value) {
  std::memcpy(&bytes[offset], &value, sizeof(value));
  seal(bytes);
  return bytes;
}

Bytes with_other_index(const Bytes& bytes) {
  return sealed_with(bytes, offsetof(BlockHeader, index_version), IndexHeader::current_version + 1);
}

template <class Shape>
testing::AssertionResult is_refused(const Bytes& bytes, const std::string& words) {
  const Result<Shape> loaded = Shape::from_bytes(bytes);
  testing::AssertionResult result = fails_with(loaded, ErrorCode::bad_bytes);
  if (!result || std::string(loaded.error().message()).find(words) != std::string::npos)
    return result;
  return testing::AssertionFailure() << loaded.error().message();
}

template <class Shape>
class Saved : public testing::Test {
 protected:
  const Shape shape_ = small_shape<Shape>();
  const Bytes bytes_ = copy_of(shape_.bytes());
  const BlockHeaders headers_ = load_unaligned<BlockHeaders>(bytes_.data());
};
using Shapes = testing::Types<Polygon, PolygonSet, NavMesh, TriangleMesh>;
TYPED_TEST_SUITE(Saved, Shapes);

TYPED_TEST(Saved, ACopyOutlivesItsBytes) {
  // A copy needs no alignment.
  Bytes shifted = this->bytes_;
  shifted.insert(shifted.begin(), std::byte{0});
  const Result<TypeParam> loaded = TypeParam::from_bytes(std::span(shifted).subspan(1));
  ASSERT_TRUE(loaded);
  std::ranges::fill(shifted, std::byte{0xff});
  EXPECT_EQ(copy_of(loaded->bytes()), this->bytes_);
  EXPECT_EQ(copy_of(loaded->metadata()), (Bytes{std::byte{'v'}, std::byte{0}, std::byte{0xff}}));
  EXPECT_EQ(all_answers(*loaded), all_answers(this->shape_));
}

TYPED_TEST(Saved, IsBorrowedAtAnyMultipleOfEight) {
  for (std::size_t shift = 0; shift < 64; shift += 4) {
    GuardedBytes memory(this->bytes_.size(), shift);
    const std::span bytes = std::as_writable_bytes(memory.bytes());
    std::ranges::copy(this->bytes_, bytes.begin());
    const Result<TypeParam> loaded = TypeParam::from_bytes(bytes, {.borrow = true});
    if (shift % 8 != 0) {
      EXPECT_TRUE(fails_with(loaded, ErrorCode::invalid_argument));
      continue;
    }
    ASSERT_TRUE(loaded);
    EXPECT_EQ(loaded->bytes().data(), bytes.data());
    EXPECT_LT(loaded->memory_bytes(), 2048U);
    EXPECT_EQ(all_answers(*loaded), all_answers(this->shape_));
  }
}

TYPED_TEST(Saved, AnEmptyOrMovedFromShapeLoadsAsEmpty) {
  TypeParam moved = small_shape<TypeParam>();
  const TypeParam taker = std::move(moved), empty;
  EXPECT_EQ(copy_of(taker.bytes()), this->bytes_);
  // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
  EXPECT_EQ(copy_of(moved.bytes()), copy_of(empty.bytes()));
  for (const Bytes& bytes : {copy_of(empty.bytes()), with_other_index(copy_of(empty.bytes()))}) {
    const Result<TypeParam> loaded = TypeParam::from_bytes(bytes);
    ASSERT_TRUE(loaded);
    EXPECT_TRUE(loaded->metadata().empty());
    EXPECT_EQ(all_answers(*loaded), all_answers(empty));
  }
}

TYPED_TEST(Saved, EveryOtherLengthIsRefused) {
  EXPECT_TRUE(is_refused<TypeParam>({}, "not a saved shape"));
  for (std::size_t size = 1; size < this->bytes_.size(); ++size) {
    const Bytes cut = copy_of(std::span(this->bytes_).first(size));
    ASSERT_TRUE(fails_with(TypeParam::from_bytes(cut), ErrorCode::bad_bytes, size));
  }
  Bytes longer = this->bytes_;
  longer.emplace_back();
  EXPECT_TRUE(fails_with(TypeParam::from_bytes(longer), ErrorCode::bad_bytes, this->bytes_.size()));
}

TYPED_TEST(Saved, EveryAlteredByteIsRefused) {
  Bytes bytes = this->bytes_;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    bytes[at] ^= std::byte{1} << at % 8;
    ASSERT_FALSE(TypeParam::from_bytes(bytes, {.borrow = true})) << at;
    bytes[at] = this->bytes_[at];
  }
}

TYPED_TEST(Saved, ANewerFormatIsNamed) {
  const Bytes newer = sealed_with(this->bytes_, offsetof(BlockHeader, version), std::uint64_t{7});
  EXPECT_TRUE(fails_with(TypeParam::from_bytes(newer), ErrorCode::newer_format, 7));
  EXPECT_TRUE(fails_with(shape_kind(newer), ErrorCode::newer_format, 7));
}

TYPED_TEST(Saved, OnlyItsOwnClassLoadsIt) {
  const ShapeKind kind = *shape_kind(this->bytes_);
  EXPECT_EQ(kind, kind_of<TypeParam>);
  const std::string words = "not the class asked for";
  EXPECT_EQ(bool(is_refused<Polygon>(this->bytes_, words)), kind != ShapeKind::polygon);
  EXPECT_EQ(bool(is_refused<PolygonSet>(this->bytes_, words)), kind != ShapeKind::polygon_set);
  EXPECT_EQ(bool(is_refused<NavMesh>(this->bytes_, words)), kind != ShapeKind::navmesh);
}

TYPED_TEST(Saved, AnotherIndexIsIgnoredAndBuiltAgain) {
  Bytes bytes = this->bytes_;
  std::fill_n(&bytes[sizeof(BlockHeader)], sizeof(IndexHeader), std::byte{0xff});
  bytes = with_other_index(bytes);
  const Result<TypeParam> loaded = TypeParam::from_bytes(bytes, {.borrow = true});
  ASSERT_TRUE(loaded);
  std::ranges::fill(bytes, std::byte{0});
  // A mesh is saved in the order of its tree, and a build from that order may choose another.
  EXPECT_TRUE(kind_of<TypeParam> == ShapeKind::triangle_mesh ||
              copy_of(loaded->bytes()) == this->bytes_);
  EXPECT_EQ(all_answers(*loaded), all_answers(this->shape_));
}

TYPED_TEST(Saved, NumbersThatWouldMisleadASearchOrABuildAreRefused) {
  const std::size_t first_x = this->headers_.block.x.offset,
                    root = this->headers_.index.tree.offset;
  EXPECT_TRUE(is_refused<TypeParam>(sealed_with(this->bytes_, first_x, not_a_number), "a vertex"));
  if (kind_of<TypeParam> == ShapeKind::triangle_mesh) return;
  if (kind_of<TypeParam> != ShapeKind::navmesh) {
    // The header says that squared distances are safe.
    EXPECT_TRUE(is_refused<TypeParam>(sealed_with(this->bytes_, first_x, 1e300), "a vertex"));
    EXPECT_TRUE(is_refused<TypeParam>(sealed_with(this->bytes_, root, not_a_number), "a box"));
  }
  EXPECT_TRUE(is_refused<TypeParam>(with_other_index(sealed_with(this->bytes_, first_x, -0.5)),
                                    "not closed"));
}

TYPED_TEST(Saved, AFailedAllocationLeaksNothing) {
  for (const Bytes& bytes : {this->bytes_, with_other_index(this->bytes_)}) {
    for (std::size_t failing = 0, attempts = 1; failing < attempts; ++failing) {
      CountingAllocator heap;
      heap.failing = failing;
      {
        const Result<TypeParam> loaded =
            TypeParam::from_bytes(bytes, {.allocator = heap.allocator()});
        if (heap.attempts > failing) {
          EXPECT_TRUE(fails_with(loaded, ErrorCode::out_of_memory));
          attempts = failing + 2;
        } else {
          ASSERT_TRUE(loaded && failing > 0);
          EXPECT_EQ(heap.bytes_held, loaded->memory_bytes());
        }
      }
      EXPECT_EQ(heap.bytes_held, 0U);
    }
  }
}

// Users keep files like these, so they are never made again.
TYPED_TEST(Saved, AFileOfVersion1Loads) {
  constexpr std::array names{"polygon", "set", "navmesh", "solid"};
  std::ifstream file(SAMESIDE_DATA_DIR "/../tests/api/saved/" +
                         std::string(names[static_cast<int>(kind_of<TypeParam>) - 1]) + "-1.ssi",
                     std::ios::binary);
  const std::string content(std::istreambuf_iterator<char>(file), {});
  const Result<TypeParam> loaded = TypeParam::from_bytes(std::as_bytes(std::span(content)));
  ASSERT_TRUE(loaded) << loaded.error().message();
  const auto contents = [](const TypeParam& shape) {
    const build::Geometry& geometry = detail::data_of(shape).geometry;
    const auto all = [](auto... arrays) { return std::vector{copy_of(std::as_bytes(arrays))...}; };
    std::vector offsets(geometry.ring_offsets.begin(), geometry.ring_offsets.end());
    std::ranges::sort(offsets);
    return all(std::span(&geometry.options, 1), geometry.x, geometry.y, std::span(offsets),
               geometry.first_rings, geometry.facets, geometry.metadata);
  };
  EXPECT_EQ(contents(*loaded), contents(this->shape_));
  EXPECT_EQ(all_answers(*loaded), all_answers(this->shape_));
}

/// Enough triangles, in clusters, that a build and a load share out their work.
template <class Shape>
Bytes large_bytes(Threads threads) {
  constexpr std::uint32_t count = 20000;
  Random random(2);
  std::vector<double> x, y;
  std::vector<std::uint32_t> numbers(3 * count), rings{0};
  std::iota(numbers.begin(), numbers.end(), 0);
  for (std::uint32_t i = 0; i < count; ++i) {
    const double left = i % 7 * 1000 + random.between(0, 60);
    const double bottom = i % 5 * 1000 + random.between(0, 60);
    x.insert(x.end(), {left, left + 1, left + random.between(0, 1)});
    y.insert(y.end(), {bottom, bottom, bottom + 1});
    rings.push_back(3 * i + 3);
  }
  if constexpr (kind_of<Shape> == ShapeKind::polygon) {
    return copy_of(Polygon::build(points(x, y), rings, threads)->bytes());
  } else if constexpr (kind_of<Shape> == ShapeKind::polygon_set) {
    const std::span polygons(numbers.data(), count + 1);
    return copy_of(PolygonSet::build(points(x, y), rings, polygons, threads)->bytes());
  } else if constexpr (kind_of<Shape> == ShapeKind::triangle_mesh) {
    return copy_of(
        TriangleMesh::build(points(x, x, y), numbers, TriangleMeshOptions{.threads = threads})
            ->bytes());
  } else {
    return copy_of(
        NavMesh::build(points(x, x, y), numbers, NavMeshOptions{.threads = threads})->bytes());
  }
}

TYPED_TEST(Saved, HasTheSameBytesOnAnyThreads) {
  const Bytes alone = large_bytes<TypeParam>(Threads());
  for (const unsigned count : {2, 5}) EXPECT_TRUE(large_bytes<TypeParam>(Threads(count)) == alone);
  for (const auto order : {TestScheduler::Order::reversed, TestScheduler::Order::concurrent}) {
    TestScheduler builder{order}, loader{order};
    EXPECT_TRUE(large_bytes<TypeParam>(builder.threads(3)) == alone);
    EXPECT_GT(builder.most_tasks, 1U);
    EXPECT_TRUE(TypeParam::from_bytes(alone, loader.threads(3)));
    EXPECT_GT(loader.most_tasks, 1U);
  }
}

TEST(Checksum, IsTheSumOfXxh64OverPieces) {
  Bytes bytes(65536 + 128);
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::byte>(i % 251);
  const auto alone = [](std::size_t /*most*/, FunctionRef<> work) { work(); };
  // From libxxhash 0.8.1.
  EXPECT_EQ(build::checksum_of(std::span(bytes).first(128), alone), 0x607a7810fcebd406U);
  EXPECT_EQ(build::checksum_of(bytes, alone), 0x3b3e923ad2d1a553U + 0xbe8585d9b51cf493U);
}

using SealedDamage = IsaTest;
SAMESIDE_ON_EVERY_ISA(SealedDamage);

// A short ray passes boxes that a longer one misses, and a cast may try both.
TEST_P(SealedDamage, ABoxThatMissesItsEdgesDoesNotStallACast) {
  const Bytes bytes = copy_of(small_shape<PolygonSet>().bytes());
  const std::size_t root = load_unaligned<BlockHeaders>(bytes.data()).index.tree.offset;
  int loaded = 0;
  for (std::size_t at = 0; at < offsetof(TreeNode, child); at += sizeof(double)) {
    for (const double side : {2.0, 5.0, 8.0, 11.0, 14.0}) {
      const Result<PolygonSet> set = PolygonSet::from_bytes(sealed_with(bytes, root + at, side));
      loaded += set && !all_answers(*set).empty() ? 1 : 0;
    }
  }
  EXPECT_GT(loaded, 0);
}

TEST_P(SealedDamage, IsRefusedOrHarmless) {
  constexpr int trials = 1000;
  Random random(static_cast<std::uint64_t>(GetParam().isa));
  int loaded = 0;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<std::uint8_t> edits(1 + 8 * (1 + random.below(3)));
    for (std::uint8_t& byte : edits) byte = static_cast<std::uint8_t>(random.below(256));
    loaded += load_and_ask_after(edits) ? 1 : 0;
  }
  EXPECT_GT(loaded, trials / 10);
  EXPECT_LT(loaded, trials - trials / 10);
}

}  // namespace
}  // namespace sameside::test
