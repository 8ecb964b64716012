// No answer of a kernel, or of a query of a shape, depends on the batch's length or where it lies.
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

using KernelLayout = IsaTest;
SAMESIDE_ON_EVERY_ISA(KernelLayout);

TEST_P(KernelLayout, EveryTailLengthAtAnyAlignment) {
  Random random = seeded_random();
  for_each_batch({{67, Family::built_on_lattice}}, [&](Batch batch, const Rows& expected) {
    while (!batch.rows.empty()) {
      batch.rows.pop_back();
      const Placement in{random.below(16) * 4}, out{random.below(16) * 4};
      ASSERT_TRUE(same_answers(batch, KernelCall(batch, in, out).answers(), expected));
      const std::size_t size = batch.rows.size();
      const Placement odd{size % 4, size % 3 * 5, size % 5 == 2};
      ASSERT_TRUE(same_answers(batch, KernelCall(batch, odd, odd).answers(), expected));
    }
  });
}

TEST_P(KernelLayout, MisalignedStridedAndBackwardOverSeveralBlocks) {
  for_each_batch({{37, Family::near_degenerate}}, [](const Batch& batch, const Rows& expected) {
    const std::size_t bytes = number_bytes(batch.precision);
    const std::array<Placement, 5> placements{
        {{}, {1}, {0, bytes}, {3, 18 - bytes}, {0, 2 * bytes, true}}};
    for (std::size_t i = 0; i < placements.size(); ++i) {
      const KernelCall call(batch, placements[i], placements[(i + 1) % placements.size()], 1100);
      ASSERT_TRUE(same_answers(batch, call.answers(), expected)) << "placement " << i;
    }
  });
}

TEST_P(KernelLayout, EitherOfTheFirstInputsMayBeBroadcast) {
  const auto check = [](const Batch& batch, const Rows& expected) {
    ASSERT_TRUE(gives(batch, expected));
    ASSERT_TRUE(same_answers(batch, KernelCall(batch, {}, {}, 1100).answers(), expected));
  };
  for (unsigned broadcast : {1, 2}) {
    for_each_batch(std::vector(3, Recipe{70, {}, broadcast}), check,
                   [](const Kernel& kernel) { return kernel.inputs.size() == 2; });
  }
}

/// Gives the outputs that are numbers the memory of the input columns, from column `first` on.
void write_over_inputs(const Kernel& kernel, RawArguments& arguments, std::size_t first) {
  std::vector<RawView> columns;
  for (const std::vector<RawView>& views : arguments.inputs) {
    columns.insert(columns.end(), views.begin(), views.end());
  }
  std::size_t taken = 0;
  for (std::size_t i = 0; i < kernel.outputs.size(); ++i) {
    if (kernel.outputs[i].non_finite_code) continue;
    for (RawView& view : arguments.outputs[i]) {
      if (taken < columns.size()) view = columns[(first + taken++) % columns.size()];
    }
  }
}

TEST_P(KernelLayout, AnyInputMayBeAnOutput) {
  const auto check = [](const Batch& batch, const Rows& expected) {
    std::size_t columns = 0;
    for (const Input& input : batch.kernel->inputs) columns += input.axes;
    for (std::size_t first = 0; first < columns; ++first) {
      for (Placement placement : {Placement{}, Placement{1, 6}}) {
        KernelCall call(batch, placement);
        write_over_inputs(*batch.kernel, call.arguments, first);
        ASSERT_TRUE(same_answers(batch, call.answers(), expected)) << "from column " << first;
      }
    }
  };
  for_each_batch({{75}}, check, [](const Kernel& kernel) {
    return kernel.outputs.size() > 1 || !kernel.outputs[0].non_finite_code;
  });
}

}  // namespace
}  // namespace sameside::test
