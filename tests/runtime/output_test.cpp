// The limits on an output: the threshold of `count`, and the length of `select`'s buffer.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "sameside/products.hpp"
#include "support/guarded_memory.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

using Output = IsaTest;
SAMESIDE_ON_EVERY_ISA(Output);

/// Enough for threads to share the work.
constexpr std::size_t point_count = 70'001;

std::vector<std::uint32_t> matching_indices(const Truths& truths) {
  std::vector<std::uint32_t> indices;
  for (std::uint32_t i = 0; i < truths.size(); ++i) {
    if (matches(truths[i], {})) indices.push_back(i);
  }
  return indices;
}

std::vector<std::size_t> limits_around(std::size_t total) {
  return {0, 1, 7, 17, 1000, total / 2, total - 1, total, total + 1};
}

TEST_P(Output, CountReturnsTheLesserOfTheMatchesAndTheThreshold) {
  const Scene scene = sample_scene(point_count);
  const Truths truths = reference_truths(scene);
  const Region region(scene.outline, IndexKind::fine);
  for (unsigned threads : {1, 3}) {
    for (std::size_t threshold : limits_around(matching_indices(truths).size())) {
      const Query query{Form::count, {.threshold = threshold, .threads = Threads{threads}}};
      EXPECT_TRUE(answers(region, query, scene.points.view(), truths)) << threshold;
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

TEST_P(Output, SelectFillsAShortBufferAndReturnsTheTotal) {
  const Scene scene = sample_scene(point_count);
  const std::vector<std::uint32_t> expected = matching_indices(reference_truths(scene));
  const Region region(scene.outline, IndexKind::fine);
  for (unsigned threads : {1, 3}) {
    for (std::size_t room : limits_around(expected.size())) {
      SCOPED_TRACE(testing::Message() << threads << " threads, room for " << room);
      GuardedBytes out(output_bytes(Form::select, room));
      const Result<std::size_t> total =
          region.run({Form::select, Threads{threads}}, scene.points.view(), out.bytes());
      ASSERT_TRUE(total.ok());
      EXPECT_EQ(*total, expected.size());
      const std::size_t written = output_bytes(Form::select, std::min(room, expected.size()));
      EXPECT_EQ(std::memcmp(out.bytes().data(), expected.data(), written), 0);
      EXPECT_TRUE(out.guards_intact());
    }
  }
}

TEST_P(Output, AllOrNoneMayMatch) {
  const Outline triangle = outline_of({{0, 0, 4, 0, 0, 4}});
  const std::vector<float> ones(2051, 1);
  for (Path path : paths) {
    EXPECT_TRUE(answers_all({triangle, path}, every_query(), points(ones, ones),
                            Truths(ones.size(), {Location::inside, true})));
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
