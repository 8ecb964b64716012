// Every kernel and query of a shape refuses bad views, names the argument, and writes nothing.
#include "sameside/tangents.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"

namespace sameside::test {
namespace {

constexpr std::size_t batch_size = 40;
using Views = std::vector<RawView>;

/// Each check gets a sound call, which it may spoil and then expect to be refused.
void for_each_call(const std::function<void(KernelCall&, const Kernel&)>& check) {
  for_each_batch({{batch_size, Family::uniform}},
                 [&](const Batch& batch, const Rows& /*expected*/) {
                   KernelCall call(batch);
                   check(call, *batch.kernel);
                 });
}

/// Runs the call with other views for one argument, and then puts its own back.
void expect_refused(KernelCall& call, Views& argument, Views spoilt, ErrorCode code,
                    std::optional<std::size_t> index = {}) {
  std::swap(argument, spoilt);
  const Result<void> result = call.run();
  std::swap(argument, spoilt);
  ASSERT_TRUE(fails_with(result, code, index));
  EXPECT_STRNE(result.error().argument(), "");
  EXPECT_TRUE(call.outputs_untouched());
}

void expect_each_axis_refused(KernelCall& call, Views& argument, ErrorCode code,
                              const std::function<void(RawView&)>& spoil) {
  for (std::size_t axis = 0; axis < argument.size(); ++axis) {
    Views spoilt = argument;
    spoil(spoilt[axis]);
    expect_refused(call, argument, spoilt, code);
  }
}

Views resized(Views views, std::size_t size) {
  for (RawView& view : views) view.size = size;
  return views;
}

TEST(KernelErrors, AnAxisThatIsNullOrOfAnotherSize) {
  for_each_call([](KernelCall& call, const Kernel& /*kernel*/) {
    for (auto* side : {&call.arguments.inputs, &call.arguments.outputs}) {
      for (Views& argument : *side) {
        expect_each_axis_refused(call, argument, ErrorCode::null_pointer,
                                 [](RawView& view) { view.data = nullptr; });
        for (std::size_t size : {batch_size - 1, std::size_t{0}})
          expect_each_axis_refused(call, argument, ErrorCode::size_mismatch,
                                   [&](RawView& view) { view.size = size; });
      }
    }
  });
}

TEST(KernelErrors, AWholeArgumentOfAnotherSizeOrTheOnlyOutputLeftOut) {
  for_each_call([](KernelCall& call, const Kernel& kernel) {
    for (Views& input : call.arguments.inputs)
      expect_refused(call, input, resized(input, 2), ErrorCode::size_mismatch);
    for (Views& output : call.arguments.outputs) {
      for (std::size_t size : {1, 5})
        expect_refused(call, output, resized(output, size), ErrorCode::size_mismatch, size);
      if (kernel.outputs.size() == 1)
        expect_refused(call, output, Views(output.size()), ErrorCode::size_mismatch);
    }
  });
}

TEST(KernelErrors, AnInputThatPartlyOverlapsAnOutputOrIsBroadcastInsideOne) {
  for_each_call([](KernelCall& call, const Kernel& kernel) {
    for (const Views& output : call.arguments.outputs) {
      auto* start = static_cast<char*>(output.back().data);
      for (Views& input : call.arguments.inputs) {
        expect_each_axis_refused(call, input, ErrorCode::overlapping_views,
                                 [&](RawView& view) { view.data = start + view.stride; });
        Views one = resized(input, 1);
        one[0].data = output[0].data;
        if (kernel.inputs.size() > 1)
          expect_refused(call, input, one, ErrorCode::overlapping_views);
      }
    }
  });
}

TEST(KernelErrors, TwoOutputsInOnePlace) {
  for_each_call([](KernelCall& call, const Kernel& /*kernel*/) {
    for (Views& output : call.arguments.outputs) {
      for (const Views& other : call.arguments.outputs) {
        Views moved = output;
        moved[0].data = other.back().data;
        if (moved[0].data != output[0].data)
          expect_refused(call, output, moved, ErrorCode::overlapping_views);
      }
    }
  });
}

TEST(KernelErrors, ANegativeOrNanDistance) {
  for_each_call([](KernelCall& call, const Kernel& kernel) {
    if (!kernel.takes_distance) return;
    Views& input = call.arguments.inputs[0];
    for (double distance : {-1.0, step(0, -1, Precision::binary64), -infinity, not_a_number}) {
      call.arguments.distance = distance;
      expect_refused(call, input, input, ErrorCode::invalid_argument);
    }
    call.arguments.distance = -0.0;
    EXPECT_TRUE(call.run().ok());
  });
}

TEST(KernelErrors, AnUpAxisThatIsNone) {
  std::array kind{CircleRelation::on};
  EXPECT_TRUE(fails_with(tangent_points(point(5.0, 5.0, 5.0), spheres(point(0.0, 0.0, 0.0), 1.0),
                                        {.kind = kind}, {.up = static_cast<UpAxis>(3)}),
                         ErrorCode::invalid_argument));
  EXPECT_EQ(kind[0], CircleRelation::on);
}

}  // namespace
}  // namespace sameside::test
