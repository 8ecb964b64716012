// No kernel's answers depend on the batch's length or where it lies in memory.

#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

using KernelLayout = IsaTest;
SAMESIDE_ON_EVERY_ISA(KernelLayout);

TEST_P(KernelLayout, EveryTailLengthAtAnyAlignment) {
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    const Batch whole = hard_batch(kernel, precision, Family::built_on_lattice, 66, 0, random);
    const Rows expected = reference_answers(whole);
    for (std::size_t size = 0; size <= whole.rows.size(); ++size) {
      const Batch batch = whole.slice(0, size);
      const Placement in{random.below(16) * 4}, out{random.below(16) * 4};
      ASSERT_TRUE(same_answers(batch, KernelCall(batch, in, out).answers(), expected));
    }
  });
}

TEST_P(KernelLayout, MisalignedStridedAndBackwardOverSeveralBlocks) {
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    const Batch batch =
        hard_batch(kernel, precision, Family::near_degenerate, 37, 0, random).slice(0, 1100);
    const Rows expected = reference_answers(batch);
    const std::size_t bytes = number_bytes(precision);
    const std::array<Placement, 5> placements{
        {{}, {1}, {0, bytes}, {3, 18 - bytes}, {0, 2 * bytes, true}}};
    for (std::size_t i = 0; i < placements.size(); ++i) {
      const KernelCall call(batch, placements[i], placements[(i + 1) % placements.size()]);
      ASSERT_TRUE(same_answers(batch, call.answers(), expected)) << "placement " << i;
    }
  });
}

/// Gives the output columns the memory of the input columns, from column `first` on.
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
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    if (kernel.outputs.back().non_finite_code) return;
    const Batch batch = mixed_batch(kernel, precision, 75, 0, random);
    const Rows expected = reference_answers(batch);
    std::size_t first = 0;
    for (const Input& input : kernel.inputs) {
      for (Placement placement : {Placement{}, Placement{1, 6}}) {
        KernelCall call(batch, placement);
        write_over_inputs(kernel, call.arguments, first);
        ASSERT_TRUE(same_answers(batch, call.answers(), expected)) << "from column " << first;
      }
      first += input.axes;
    }
  });
}

}  // namespace
}  // namespace sameside::test
