// Entries and exits: the reference against GMP, and the library against the reference.
#include "reference/crossings.hpp"

#include <tuple>
#include <vector>

#include "oracle/moving_oracles.hpp"
#include "sameside/crossings.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

/// Segment, polygon, t, and whether it enters.
using Listed = std::vector<std::tuple<std::size_t, int, double, bool>>;

template <class T, class Shape>
Listed listed(const Rows& rows, const Shape& shape, Threads threads = {}) {
  std::vector<T> ends;
  for (const Row& row : rows) {
    for (const double number : {row[0][0], row[0][1], row[1][0], row[1][1]})
      ends.push_back(static_cast<T>(number));
  }
  const auto from = [&](std::size_t k) {
    return points(&ends[k], &ends[k + 1], rows.size(), 4 * sizeof(T));
  };
  struct Item {
    T t;
    std::int32_t polygon;
    bool enters;
  };
  std::vector<Item> items(*crossings(from(0), from(2), shape, {}, threads));
  std::vector<std::uint32_t> segment(items.size());
  EXPECT_EQ(*crossings(from(0), from(2), shape,
                       {segment, mutable_values(items, &Item::polygon),
                        mutable_values(items, &Item::t), mutable_values(items, &Item::enters)},
                       threads),
            items.size());
  Listed all;
  for (std::size_t k = 0; k < items.size(); ++k)
    all.emplace_back(segment[k], items[k].polygon, items[k].t, items[k].enters);
  return all;
}

std::vector<reference::Passage> passages_of(const Row& row, const reference::PlainShape& shape) {
  return reference::crossings({{row[0][0], row[0][1]}, {row[1][0], row[1][1]}}, shape);
}

template <class T>
Listed expected(const Rows& rows, const Layer& layer, FillRule fill_rule) {
  const reference::PlainShape shape = plain_set(layer, fill_rule);
  Listed all;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const auto& [polygon, t, enters] : passages_of(rows[i], shape))
      all.emplace_back(i, polygon, static_cast<T>(t), enters);
  }
  return all;
}

TEST(CrossingsReference, GivesEachChangeOfTheHalfOpenRule) {
  Random random = seeded_random();
  std::size_t total = 0;
  for (Precision precision : precisions) {
    for (const Layer& layer : small_layers(precision, random)) {
      const FillRule fill_rule = random.pick(fill_rules);
      const Target target{*layer.set()};
      const Question question =
          hard_question(Ask::line_of_sight, layer.outline, target, 25, precision, random);
      const MovingOracle oracle(question, layer, fill_rule);
      for (const Row& row : question.rows) {
        SCOPED_TRACE(layer.name + ": " + describe(row));
        const std::vector truths = oracle.crossings(row[0], row[1]);
        const std::vector found = passages_of(row, plain_set(layer, fill_rule));
        ASSERT_EQ(found.size(), truths.size());
        for (std::size_t k = 0; k < found.size(); ++k, ++total) {
          ASSERT_EQ(found[k].polygon, truths[k].polygon);
          ASSERT_EQ(found[k].enters, truths[k].enters);
          ASSERT_TRUE(abs(found[k].t - truths[k].t) <= power_of_two(-39));
        }
      }
    }
  }
  EXPECT_GT(total, 1000U);
}

template <class T>
void expect_reference_crossings() {
  Random random = seeded_random();
  for (const auto family : {small_layers, large_layers}) {
    for (const Layer& layer : family(random.pick(precisions), random)) {
      SCOPED_TRACE(layer.name);
      const FillRule fill_rule = random.pick(fill_rules);
      const Target target{*layer.set({fill_rule})};
      const Rows rows = hard_question(Ask::line_of_sight, layer.outline, target,
                                      family == small_layers ? 40 : 5, precision_of<T>, random)
                            .rows;
      const Listed wanted = expected<T>(rows, layer, fill_rule);
      EXPECT_TRUE(on_every_isa([&] {
        return testing::AssertionResult(listed<T>(rows, std::get<PolygonSet>(target.shape)) ==
                                        wanted);
      }));
      EXPECT_EQ(listed<T>(rows, *layer.set(unindexed(fill_rule))), wanted);
      EXPECT_EQ(listed<T>(rows, *layer.merged({fill_rule})),
                expected<T>(rows, layer.as_one_polygon(), fill_rule));
    }
  }
}

TEST(Crossings, AreTheReferencesInFloat) { expect_reference_crossings<float>(); }
TEST(Crossings, AreTheReferencesInDouble) { expect_reference_crossings<double>(); }

TEST(Crossings, OfATrackPairUpAndAgreeWithFind) {
  Random random = seeded_random();
  const PolygonSet set = *tiling(6, 0, Precision::binary64, random).set();
  Rows rows;
  Tuple at{-1, -1};
  for (int i = 0; i < 20'000; ++i) {
    const Tuple next{random.integer(-2, 14) / 2.0, random.integer(-2, 14) / 2.0};
    rows.push_back({std::exchange(at, next), next});
  }
  const Listed all = listed<double>(rows, set, Threads{2});
  auto next = all.begin();
  std::int32_t owner = -1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (; next != all.end() && std::get<0>(*next) == i; ++next) {
      const auto [segment, polygon, t, enters] = *next;
      ASSERT_EQ(owner, enters ? -1 : polygon);
      owner = enters ? polygon : -1;
    }
    std::int32_t found[1];
    ASSERT_TRUE(find(point(rows[i][1][0], rows[i][1][1]), set, found,
                     {.boundary = BoundaryRule::half_open}));
    ASSERT_EQ(found[0], owner);
  }
}

TEST(Crossings, FillThePrefixThatFitsAndRefuseUnequalOutputs) {
  const Polygon comb =
      *Layer("comb", Precision::binary64, {outline_of({{1, 0, 2, 0, 2, 2}, {4, 0, 6, 0, 6, 2}})})
           .merged();
  std::vector<double> t(3);
  std::vector<std::uint8_t> enters(3), forgotten;
  EXPECT_EQ(*crossings(point(0.0, 1.0), point(8.0, 1.0), comb, {.t = t, .enters = enters}), 4U);
  EXPECT_EQ(t, (std::vector{1.5 / 8, 2.0 / 8, 5.0 / 8}));
  EXPECT_EQ(enters, (std::vector<std::uint8_t>{1, 0, 1}));
  EXPECT_TRUE(
      fails_with(crossings(point(0.0, 1.0), point(8.0, 1.0), comb, {.t = t, .enters = forgotten}),
                 ErrorCode::size_mismatch, 0));
}

}  // namespace
}  // namespace sameside::test
