// Every kernel refuses bad views and options, names the argument, and writes nothing.
#include "sameside/tangents.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"

namespace sameside::test {
namespace {

constexpr std::size_t batch_size = 40;
using Views = std::vector<std::vector<RawView>>;

void for_each_batch(const std::function<void(const Batch&)>& visit) {
  for_each_kernel([&](const Kernel& kernel, Precision precision, Random& random) {
    SCOPED_TRACE(kernel.name);
    visit(hard_batch(kernel, precision, Family::uniform, batch_size, 0, random));
  });
}

void expect_refused(const KernelCall& call, ErrorCode code) {
  const Result<void> result = call.run();
  ASSERT_TRUE(fails_with(result, code));
  EXPECT_STRNE(result.error().argument(), "");
  EXPECT_TRUE(call.outputs_untouched());
}

/// Spoils each axis of each input or output in turn.
void expect_each_axis_refused(const Batch& batch, Views RawArguments::*side, ErrorCode code,
                              const std::function<void(RawView&, const RawArguments&)>& spoil) {
  KernelCall call(batch);
  for (std::vector<RawView>& views : call.arguments.*side) {
    for (RawView& view : views) {
      const RawView sound = view;
      spoil(view, call.arguments);
      expect_refused(call, code);
      view = sound;
    }
  }
}

TEST(KernelErrors, AnAxisOfAnotherSize) {
  for_each_batch([](const Batch& batch) {
    for (auto side : {&RawArguments::inputs, &RawArguments::outputs}) {
      for (std::size_t size : {batch_size - 1, std::size_t{0}}) {
        expect_each_axis_refused(batch, side, ErrorCode::size_mismatch,
                                 [&](RawView& view, const RawArguments&) { view.size = size; });
      }
    }
  });
}

TEST(KernelErrors, AWholeArgumentOfAnotherSize) {
  for_each_batch([](const Batch& batch) {
    for (std::size_t i = 0; i < batch.kernel->inputs.size(); ++i) {
      KernelCall call(batch);
      for (RawView& view : call.arguments.inputs[i]) view.size = 2;
      expect_refused(call, ErrorCode::size_mismatch);
    }
    for (std::size_t i = 0; i < batch.kernel->outputs.size(); ++i) {
      KernelCall call(batch);
      for (RawView& view : call.arguments.outputs[i]) view.size = 1;
      expect_refused(call, ErrorCode::size_mismatch);
    }
  });
}

TEST(KernelErrors, TheOnlyOutputLeftOut) {
  for_each_batch([](const Batch& batch) {
    if (batch.kernel->outputs.size() > 1) return;
    KernelCall call(batch);
    call.leave_out(0);
    expect_refused(call, ErrorCode::size_mismatch);
  });
}

TEST(KernelErrors, ANullAxis) {
  for_each_batch([](const Batch& batch) {
    for (auto side : {&RawArguments::inputs, &RawArguments::outputs}) {
      expect_each_axis_refused(batch, side, ErrorCode::null_pointer,
                               [](RawView& view, const RawArguments&) { view.data = nullptr; });
    }
  });
}

TEST(KernelErrors, AnInputThatPartlyOverlapsAnOutput) {
  for_each_batch([](const Batch& batch) {
    for (std::size_t i = 0; i < batch.kernel->outputs.size(); ++i) {
      expect_each_axis_refused(batch, &RawArguments::inputs, ErrorCode::overlapping_views,
                               [&](RawView& view, const RawArguments& arguments) {
                                 auto* output =
                                     static_cast<char*>(arguments.outputs[i].back().data);
                                 view.data = output + view.stride;
                               });
    }
  });
}

TEST(KernelErrors, ABroadcastInputInsideAnOutput) {
  for_each_batch([](const Batch& batch) {
    KernelCall call(batch);
    for (RawView& view : call.arguments.inputs.back()) view.size = 1;
    call.arguments.inputs.back()[0].data = call.arguments.outputs.back()[0].data;
    expect_refused(call, ErrorCode::overlapping_views);
  });
}

TEST(KernelErrors, TwoOutputsInOnePlace) {
  for_each_batch([](const Batch& batch) {
    KernelCall call(batch);
    RawView &first = call.arguments.outputs.front().front(),
            &last = call.arguments.outputs.back().back();
    if (&first == &last) return;
    first.data = last.data;
    expect_refused(call, ErrorCode::overlapping_views);
  });
}

TEST(KernelErrors, ANegativeOrNanDistance) {
  for_each_batch([](const Batch& batch) {
    if (!batch.kernel->takes_distance) return;
    KernelCall call(batch);
    for (double distance : {-1.0, step(0, -1, Precision::binary64), -infinity, not_a_number}) {
      call.arguments.distance = distance;
      expect_refused(call, ErrorCode::invalid_argument);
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
