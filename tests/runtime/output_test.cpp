// The limits on an output: the threshold of `count`, and the length of `select`'s buffer.
#include <algorithm>
#include <cmath>
#include <vector>

#include "sameside/products.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

using Output = IsaTest;
SAMESIDE_ON_EVERY_ISA(Output);

TEST_P(Output, CountStopsAtItsThresholdAndSelectAtTheEndOfItsBuffer) {
  // Enough for threads to share the work.
  const Scene scene = sample_scene(70'001);
  const Truths truths = reference_truths(scene);
  const std::size_t total = count_matches(truths);
  const std::vector<std::size_t> limits{0, 1, 7, 17, 1000, total / 2, total - 1, total, total + 1};
  const Region region(scene.outline, IndexKind::fine);
  for (Threads threads : {Threads{1}, Threads{3}}) {
    for (std::size_t limit : limits) {
      const std::array queries{Query{Form::count, {.threshold = limit, .threads = threads}},
                               Query{Form::select, threads, limit}};
      EXPECT_TRUE(answers_all(region, queries, scene.points.view(), truths)) << limit;
    }
  }
}

TEST_P(Output, OtherFormsIgnoreTheThreshold) {
  const Scene scene = sample_scene(3000);
  const Truths truths = reference_truths(scene);
  for (Form form : {Form::bytes, Form::bits, Form::select}) {
    EXPECT_TRUE(answers({scene.outline, bare_rings}, {form, {.threshold = 1}}, scene.points.view(),
                        truths));
  }
}

// Batches this large bypass the caches on their way out, if their outputs are aligned.
TEST_P(Output, IsTheSameWhenStreamed) {
  constexpr std::size_t size = (std::size_t{1} << 21) + 21;
  std::vector<double> x(size), expected(size + 1), streamed(size);
  for (std::size_t i = 0; i < size; ++i)
    x[i] = i % 1000 == 7 ? not_a_number : static_cast<double>(i);
  ASSERT_TRUE(dot(points(x, x), point(0.5, 0.25), std::span(expected).subspan(1)));
  ASSERT_TRUE(dot(points(x, x), point(0.5, 0.25), streamed));
  EXPECT_EQ(streamed.back(), 0.75 * (size - 1));
  const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  EXPECT_TRUE(std::equal(streamed.begin(), streamed.end(), expected.begin() + 1, same));
}

}  // namespace
}  // namespace sameside::test
