// An entry point that pairs a kernel with the wrong arguments does not compile.
#include <gtest/gtest.h>

#include "api/run.hpp"
#include "reference/same_side.hpp"
#include "search/casts.hpp"

namespace sameside::test {
namespace {

using runtime::InputView;
using runtime::OutputSpan;
using runtime::Shared;
using Xy = InputView<double, 2>;

template <class... Arguments>
constexpr bool runs_side = requires(const Arguments&... arguments) {
  api::elementwise<reference::side_of_line>({}, arguments...);
};

template <class... Arguments>
constexpr bool runs_sight = requires(const Arguments&... arguments) {
  api::run(sameside::Kernel<LineOfSight<double>>{}, 1, {}, arguments...);
};

TEST(Pairing, OfAnElementwiseKernelFollowsItsReference) {
  EXPECT_TRUE((runs_side<Xy, Xy, Xy, OutputSpan<Side>>));
  EXPECT_FALSE((runs_side<Xy, Xy, OutputSpan<Side>>));
  EXPECT_FALSE((runs_side<InputView<double, 3>, InputView<double, 3>, OutputSpan<Side>>));
  EXPECT_FALSE((runs_side<Xy, Xy, InputView<float, 2>, OutputSpan<Side>>));
  EXPECT_FALSE((runs_side<Xy, Xy, Xy, OutputSpan<SideRelation>>));
  EXPECT_FALSE((runs_side<Xy, Xy, Xy, OutputSpan<Side>, runtime::SharedDistance>));
}

TEST(Pairing, OfASearchFollowsItsStruct) {
  EXPECT_TRUE((runs_sight<Shared<FlatShape>, Xy, Xy, OutputSpan<std::uint8_t>>));
  EXPECT_FALSE((runs_sight<Shared<SetView>, Xy, Xy, OutputSpan<std::uint8_t>>));
  EXPECT_FALSE((runs_sight<Shared<FlatShape>, Xy, InputView<float, 2>, OutputSpan<std::uint8_t>>));
  EXPECT_FALSE((runs_sight<Shared<FlatShape>, Xy, Xy, OutputSpan<std::int32_t>>));
}

}  // namespace
}  // namespace sameside::test
