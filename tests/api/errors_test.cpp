// Bad input to builds and queries: the code, the index, and nothing written.
#include <cstdint>
#include <utility>
#include <vector>

#include "support/fails_with.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

const std::vector<double> six{0, 4, 1, 3, 2, 5};

void expect_refusal(const Region& region, const Query& query, const AnyPoints& batch,
                    std::size_t out_size, ErrorCode code, std::optional<std::size_t> index = {}) {
  SCOPED_TRACE(testing::Message() << "form " << static_cast<int>(query.form));
  GuardedBytes out(out_size);
  EXPECT_TRUE(fails_with(region.run(query, batch, out.bytes()), code, index));
  EXPECT_TRUE(out.untouched());
}

void expect_bad_batch(const AnyPoints& batch, ErrorCode code,
                      std::optional<std::size_t> index = {}) {
  for (Path path : paths) {
    for (const Query& query : each_form()) {
      expect_refusal({ring(points(six, six)), path}, query, batch,
                     output_bytes(query.form, size_of(batch)), code, index);
    }
  }
}

/// Both as a Polygon and as bare rings, and even when there is no point to answer for.
void expect_bad_shape(const Rings& shape, ErrorCode code, std::optional<std::size_t> index = {}) {
  EXPECT_TRUE(fails_with(build_polygon(shape), code, index));
  for (const Query& query : each_form()) {
    for (std::size_t size : {0, 6}) {
      expect_refusal({shape, bare_rings}, query, points(six, six).slice(0, size),
                     output_bytes(query.form, size), code, index);
    }
  }
}

TEST(Errors, AxesOfDifferentSizesDoNotBroadcast) {
  for (std::size_t size : {0, 1, 5}) {
    const Points2<double> uneven{six, Values<double>(six).slice(0, size)};
    expect_bad_batch(uneven, ErrorCode::size_mismatch, size);
    expect_bad_shape(ring(uneven), ErrorCode::size_mismatch, size);
  }
  expect_bad_batch(Points2<double>{1.0, six}, ErrorCode::size_mismatch, six.size());
}

TEST(Errors, AnOutputMustHaveExactlyTheRightSize) {
  const std::vector<float> axis(17);
  for (Path path : paths) {
    for (Form form : {Form::locate, Form::bytes, Form::bits}) {
      const std::size_t right = output_bytes(form, axis.size());
      for (std::size_t size : {std::size_t{0}, std::size_t{1}, right - 1, right + 1}) {
        expect_refusal({ring(points(six, six)), path}, {form}, points(axis, axis), size,
                       ErrorCode::size_mismatch, size);
      }
    }
  }
}

TEST(Errors, AViewWithElementsNeedsAnAddress) {
  const Values<double> nowhere(nullptr, six.size(), sizeof(double));
  for (const Points2<double>& view : {Points2<double>{nowhere, six}, {six, nowhere}}) {
    expect_bad_batch(view, ErrorCode::null_pointer);
    expect_bad_shape(ring(view), ErrorCode::null_pointer);
  }
  const Region region(ring(points(six, six)), bare_rings);
  for (Form form : {Form::locate, Form::bytes, Form::bits, Form::select}) {
    const std::span out(static_cast<std::uint8_t*>(nullptr), output_bytes(form, six.size()));
    EXPECT_TRUE(fails_with(region.run({form}, points(six, six), out), ErrorCode::null_pointer));
  }
}

TEST(Errors, AnOutputMayNotOverlapAnInput) {
  std::vector<double> y = six;
  for (Form form : {Form::locate, Form::bytes, Form::bits, Form::select}) {
    const std::span out(reinterpret_cast<std::uint8_t*>(&y[1]), output_bytes(form, y.size()));
    for (const auto& [batch, vertices] :
         {std::pair{points(six, y), points(six, six)}, {points(six, six), points(six, y)}}) {
      EXPECT_TRUE(fails_with(Region(ring(vertices), bare_rings).run({form}, batch, out),
                             ErrorCode::overlapping_views));
    }
  }
  EXPECT_EQ(y, six);

  std::vector<std::uint32_t> offsets{0, 6};
  EXPECT_TRUE(fails_with(select(points(six, six), rings(points(six, six), offsets), offsets),
                         ErrorCode::overlapping_views));
}

TEST(Errors, TheFirstNonFiniteVertexIsNamed) {
  for (Precision precision : precisions) {
    for (std::size_t place : {0, 1, 16, 1030, 1099}) {
      Cloud vertices(precision);
      for (std::size_t i = 0; i < 1100; ++i) {
        const double value = i == place || i == 1099 ? non_finite_numbers[i % 4] : 1;
        vertices.add_unrounded(place % 3 == 0 ? value : 0, place % 3 == 0 ? 0 : value);
      }
      const std::vector<std::int32_t> offsets{0, 10, 1100};
      expect_bad_shape({vertices.view()}, ErrorCode::non_finite, place);
      expect_bad_shape({vertices.view(), Offsets(offsets)}, ErrorCode::non_finite, place);
    }
  }
}

template <class Integer>
void expect_bad_offsets(const std::vector<Integer>& offsets, std::optional<std::size_t> index) {
  SCOPED_TRACE(testing::PrintToString(offsets));
  expect_bad_shape(rings(points(six, six), offsets), ErrorCode::bad_offsets, index);
}

TEST(Errors, TheOffsetAtFaultIsNamed) {
  expect_bad_offsets<std::int32_t>({}, {});
  expect_bad_offsets<std::int32_t>({0}, 0);
  expect_bad_offsets<std::int32_t>({0, 3, 5}, 2);
  expect_bad_offsets<std::int32_t>({0, 3, 7}, 2);
  expect_bad_offsets<std::int32_t>({0, 4, 3, 6}, 2);
  expect_bad_offsets<std::int32_t>({0, -1, 6}, 1);
  expect_bad_offsets<std::int32_t>({-3, 0, 3}, 0);
  expect_bad_offsets<std::uint32_t>({0, UINT32_MAX}, 1);
  expect_bad_offsets<std::int64_t>({0, (std::int64_t{1} << 32) + 6}, 1);
  expect_bad_offsets<std::int64_t>({INT64_MAX, INT64_MIN + 5}, 1);
  expect_bad_offsets<std::uint64_t>({0, UINT64_MAX, 6}, 1);
}

TEST(Errors, AnEnumOutsideItsRangeIsRefused) {
  const Rings shape = ring(points(six, six));
  expect_bad_shape(ring(points(six, six), static_cast<FillRule>(2)), ErrorCode::invalid_argument);
  EXPECT_TRUE(
      fails_with(build_polygon(shape, static_cast<IndexKind>(4)), ErrorCode::invalid_argument));
  for (Form form : {Form::bytes, Form::bits, Form::count, Form::select}) {
    expect_refusal({shape, bare_rings}, {form, {static_cast<BoundaryRule>(3)}}, points(six, six),
                   output_bytes(form, six.size()), ErrorCode::invalid_argument);
  }
}

TEST(Errors, TooManyVerticesAreRefused) {
  const auto repeated = points(six.data(), six.data(), Polygon::max_vertices + 1, 0);
  EXPECT_TRUE(fails_with(Polygon::build(repeated), ErrorCode::too_large, Polygon::max_vertices));
}

TEST(Errors, TheArgumentAtFaultIsNamed) {
  const Points2<double> good = points(six, six), uneven{six, 1.0};
  const std::vector<int> offsets{0, 7};
  EXPECT_STREQ(count(uneven, ring(good)).error().argument(), "points");
  EXPECT_STREQ(locate(good, ring(good), {}).error().argument(), "out");
  EXPECT_STREQ(Polygon::build(uneven).error().argument(), "vertices");
  EXPECT_STREQ(Polygon::build(good, offsets).error().argument(), "ring_offsets");
}

}  // namespace
}  // namespace sameside::test
